"""List models with stable keys and named roles: how a view of a game reaches its scene."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import QAbstractListModel, QByteArray, QModelIndex, QPersistentModelIndex, Qt

from parlour.engine.text import Text
from parlour.ui.system.language import say

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()

RECORD_ROLE = int(Qt.ItemDataRole.UserRole)  # the whole row; each field's role follows it


class Record(Struct, frozen=True):
    key: int | str
    label: Text  # what anyone watching could say of it: never a secret


Row = TypeVar("Row", bound=Record)


class RecordModel(QAbstractListModel, Generic[Row]):
    def __init__(self, row_type: type[Row]) -> None:
        super().__init__()
        self._fields = dict(enumerate(row_type.__struct_fields__, RECORD_ROLE + 1))
        self._rows: list[Row] = []
        # Kept here, where Python can collect them. Qt would keep a lambda, and its scene, for good.
        self._shows: list[Callable[[Row], object]] = []
        self._drops: list[Callable[[Row], object]] = []
        self.rowsInserted.connect(self._show_inserted)
        self.dataChanged.connect(self._show_changed)
        self.rowsAboutToBeRemoved.connect(self._drop)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def roleNames(self) -> dict[int, QByteArray]:
        names = {RECORD_ROLE: "record", **self._fields}
        return super().roleNames() | {role: QByteArray(n.encode()) for role, n in names.items()}

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self._rows[index.row()]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return say(row.label)
        if role in self._fields:
            return getattr(row, self._fields[role])
        return row if role == RECORD_ROLE else None

    def record(self, position: int = 0) -> Row:
        row: Row = self.data(self.index(position), RECORD_ROLE)
        return row

    def records(self) -> list[Row]:
        return list(self._rows)

    def publish(self, rows: Sequence[Row]) -> None:
        """Become these rows, telling listeners only what differs."""
        keys = {row.key for row in rows}
        for position in reversed(range(len(self._rows))):
            if self._rows[position].key not in keys:
                self.beginRemoveRows(_ROOT, position, position)
                del self._rows[position]
                self.endRemoveRows()
        for position, row in enumerate(rows):
            found = next((i for i, old in enumerate(self._rows) if old.key == row.key), None)
            if found is None:
                self.beginInsertRows(_ROOT, position, position)
                self._rows.insert(position, row)
                self.endInsertRows()
                continue
            if found != position:
                self.beginMoveRows(_ROOT, found, found, _ROOT, position)
                self._rows.insert(position, self._rows.pop(found))
                self.endMoveRows()
            if self._rows[position] != row:
                self._rows[position] = row
                self.dataChanged.emit(self.index(position), self.index(position))

    def follow(
        self, show: Callable[[Row], object], drop: Callable[[Row], object] | None = None
    ) -> None:
        """Call `show` for each row that is new or has changed, and `drop` for each that goes."""
        self._shows.append(show)
        if drop:
            self._drops.append(drop)

    def _show_inserted(self, parent: Index, first: int, last: int) -> None:
        self._show_changed(self.index(first))

    def _show_changed(self, index: Index) -> None:
        for show in self._shows:
            show(self.record(index.row()))

    def _drop(self, parent: Index, first: int, last: int) -> None:
        for drop in self._drops:
            drop(self.record(first))
