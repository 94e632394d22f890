"""List models with stable keys: how data reaches the pieces that show it."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import (
    QAbstractListModel,
    QByteArray,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from parlour.engine.text import Text
from parlour.ui.canvas.piece import Piece
from parlour.ui.system.language import say

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()

RECORD_ROLE = int(Qt.ItemDataRole.UserRole)  # the whole row, which is what views read
_MOST_TO_COMPARE, _MOST_TO_INSERT = 500, 30


class Record(Struct, frozen=True):
    key: int | str
    label: Text  # what anyone watching could say of it: never a secret


Row = TypeVar("Row", bound=Record)


class RecordModel(QAbstractListModel, Generic[Row]):
    """A list of records. `publish` changes it, and signals only what differs."""

    published = Signal()  # after the last of one publishing's changes

    def __init__(self, row_type: type[Row]) -> None:
        super().__init__()
        self.row_type = row_type
        self._rows: list[Row] = []
        # Kept here, where Python can collect them. Qt would keep a lambda, and its scene, for good.
        self._shows: list[Callable[[Row], object]] = []
        self._drops: list[Callable[[Row], object]] = []
        self._watchers: list[Callable[[], object]] = []
        self.rowsInserted.connect(self._show_inserted)
        self.dataChanged.connect(self._show_changed)
        self.rowsAboutToBeRemoved.connect(self._drop)
        self.published.connect(self._tell_watchers)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def roleNames(self) -> dict[int, QByteArray]:
        return super().roleNames() | {RECORD_ROLE: QByteArray(b"record")}

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self._rows[index.row()]
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return say(row.label)
        return row if role == RECORD_ROLE else None

    def record(self, position: int = 0) -> Row:
        row: Row = self.data(self.index(position), RECORD_ROLE)
        return row

    def records(self) -> list[Row]:
        return list(self._rows)

    def find(self, key: int | str) -> Row:
        return self.record(next(place for place, row in enumerate(self._rows) if row.key == key))

    def publish(self, rows: Sequence[Row]) -> None:
        """Become these rows, telling listeners only what differs."""
        if list(rows) == self._rows:
            return
        is_long = max(len(rows), len(self._rows)) > _MOST_TO_COMPARE
        if (is_long or len(rows) - len(self._rows) > _MOST_TO_INSERT) and not self._shows:
            self.beginResetModel()
            self._rows = list(rows)
            self.endResetModel()
        else:
            self._change_one_by_one(rows)
        self.published.emit()

    def _change_one_by_one(self, rows: Sequence[Row]) -> None:
        keys = {row.key for row in rows}
        for position in reversed(range(len(self._rows))):
            if self._rows[position].key not in keys:
                self.beginRemoveRows(_ROOT, position, position)
                del self._rows[position]
                self.endRemoveRows()
        for position, row in enumerate(rows):
            found = next(
                (i for i in range(position, len(self._rows)) if self._rows[i].key == row.key), None
            )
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

    def watch(self, piece: Piece, show: Callable[[], object]) -> None:
        """Call `show` now and after each change, for as long as the piece is on the stage."""
        self._watchers.append(show)
        piece.on_removed.append(lambda: self._watchers.remove(show))
        show()

    def _tell_watchers(self) -> None:
        for show in list(self._watchers):
            if show in self._watchers:
                show()

    def _show_inserted(self, parent: Index, first: int, last: int) -> None:
        self._show_changed(self.index(first))

    def _show_changed(self, index: Index) -> None:
        for show in self._shows:
            show(self.record(index.row()))

    def _drop(self, parent: Index, first: int, last: int) -> None:
        for drop in self._drops:
            drop(self.record(first))
