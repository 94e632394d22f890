"""Choosing which part of a photo is the face."""

from collections.abc import Callable
from functools import partial

from PIL.Image import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from parlour.engine.text import phrase
from parlour.storage.photos import Framing, framed
from parlour.ui.canvas import layout
from parlour.ui.canvas.page import Overlay
from parlour.ui.canvas.piece import Piece, Pointer
from parlour.ui.drawing import paint, theme
from parlour.ui.input.commands import DIRECTIONS, Request
from parlour.ui.widgets.buttons import DONE, Button, close_button

CLOSER = phrase("photo", "Closer")
FURTHER = phrase("photo", "Further away")
_MOST_ZOOM, _ZOOM_STEP, _KEY_STEP = 6, 1.25, 24


class _Window(Piece):
    """The photo behind a round hole. It is dragged, or moved with the arrows."""

    pointer_shape = Qt.CursorShape.OpenHandCursor

    def __init__(self, owner: Piece, area: QRectF, photo: Image) -> None:
        super().__init__(owner, area)
        self.label = phrase("photo", "The photo. Drag it, or move it with the arrow keys.")
        self.framing = Framing()
        self._image = QImage(
            photo.tobytes(), *photo.size, 3 * photo.width, QImage.Format.Format_RGB888
        ).copy()
        self._held_at = QPointF()
        self.keep_direction()

    def takes_input(self) -> bool:
        return True

    def press(self, pointer: Pointer) -> None:
        self._held_at = pointer.at

    def move(self, pointer: Pointer) -> None:
        self._slide(self.mapFromScene(pointer.at) - self.mapFromScene(self._held_at))
        self._held_at = pointer.at

    def obey(self, request: Request) -> bool:
        if request.command in DIRECTIONS:
            self._slide(DIRECTIONS[request.command] * _KEY_STEP)
        return request.command in DIRECTIONS

    def zoom(self, factor: float) -> None:
        middle = self._seen().center()
        self.framing = self.framing._replace(
            zoom=max(1, min(_MOST_ZOOM, self.framing.zoom * factor))
        )
        self._look_at(middle)

    def _seen(self) -> QRectF:
        left, top, right, bottom = self.framing.box(self._image.width(), self._image.height())
        return QRectF(QPointF(left, top), QPointF(right, bottom))

    def _slide(self, by: QPointF) -> None:
        seen = self._seen()
        self._look_at(seen.center() - by * seen.width() / self.area.width())

    def _look_at(self, middle: QPointF) -> None:
        side = self._seen().width()
        across, down = (
            max(0, min(1, (at - side / 2) / max(1, whole - side)))
            for at, whole in ((middle.x(), self._image.width()), (middle.y(), self._image.height()))
        )
        self.framing = Framing(across, down, self.framing.zoom)
        self.update()

    def draw(self, painter: QPainter) -> None:
        painter.drawImage(self.area, self._image, self._seen())
        painter.setClipRect(self.area)
        painter.fillPath(
            paint.outside(self.area, self.area.width() / 2), theme.see_through(theme.NIGHT, 0.7)
        )


class PhotoCrop(Overlay):
    def __init__(self, photo: Image, keep: Callable[[bytes], object]) -> None:
        super().__init__(phrase("photo", "Put the face in the circle"), 940, 640)
        close_button(self)
        picture, side = layout.row(self.body, self.body.height(), layout.REST, gap=30)
        self.photo = window = _Window(self, picture, photo)
        closer, further, _, done = layout.column(side, 76, 76, layout.REST, 84, gap=20)
        Button(self, closer, CLOSER, "plus", partial(window.zoom, _ZOOM_STEP)).repeats = True
        Button(self, further, FURTHER, "minus", partial(window.zoom, 1 / _ZOOM_STEP)).repeats = True
        finish = partial(self.close_then, lambda: keep(framed(photo, window.framing)))
        self.suggested = Button(self, done, DONE, "tick", finish, theme.GO, 32)
