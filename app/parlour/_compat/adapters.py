"""Old methods and hooks that need more than a new name, written in terms of today's."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QByteArray, QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from parlour.games.hangman.ui.scene import HangmanScene
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import Face, Labyrinth, Logic, Pictures, Pose
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.ui import keys
from parlour.games.puzzles.ui.centre_card import Deck
from parlour.games.puzzles.ui.scene import PuzzleScene
from parlour.screens.lobby.scoreboard import Scoreboard
from parlour.screens.models import ScoreRow, score_row
from parlour.screens.new_game.choosers import MoreOptions
from parlour.screens.new_game.model import OptionRow
from parlour.screens.shell.window import Window
from parlour.ui.canvas.page import Page
from parlour.ui.canvas.piece import Piece
from parlour.ui.canvas.stage import Stage
from parlour.ui.input import focus
from parlour.ui.input.commands import DIRECTIONS, KEYS, Command, Request, request_for
from parlour.ui.models.records import RECORD_ROLE, RecordModel
from parlour.ui.play.feel_pad import FeelPad


def install() -> None:
    _keys()
    _hooks()
    _cards()
    _feel_pad()
    _field_roles()
    _sheets_without_models()


def _give(owner: object, **names: object) -> None:
    for name, value in names.items():
        setattr(owner, name, value)


def _keys() -> None:
    """Pieces took keys, where they now obey commands."""

    def key(self: Any, event: QKeyEvent) -> bool:
        request = request_for(event)
        return bool(request and self.obey(request))

    def obey(self: Any, request: Request) -> bool:
        keys = [one for one in KEYS[request.command] if isinstance(one, Qt.Key)]
        if isinstance(self, Page) or not keys:
            return False  # a page has been offered the key itself
        plain = Qt.KeyboardModifier.NoModifier
        return bool(
            self.key(QKeyEvent(QEvent.Type.KeyPress, keys[0], plain, "", request.is_repeat))
        )

    def slap_key(self: PuzzleScene, event: QKeyEvent) -> bool:
        note_label(self, event)
        request = self.request_for(event)
        return bool(request and self.obey(request))

    note_label = PuzzleScene.key
    _give(Piece, key=lambda self, event: False, obey=obey)
    _give(PuzzleScene, key=slap_key)
    for kind in (focus.Focus, FeelPad, HangmanScene):
        _give(kind, key=key)
    arrows = {KEYS[command][0]: way for command, way in DIRECTIONS.items()}
    _give(focus, ARROWS=arrows, ENTER=(Qt.Key.Key_Return, Qt.Key.Key_Enter))


def _hooks() -> None:
    def obey(self: Any, request: Request) -> None:
        obey_now(self, request)
        if request.command is Command.MUTE:
            self.page.settings_changed()

    obey_now = Window.obey
    _give(Page, settings_changed=lambda self: None)
    _give(Window, obey=obey)
    for kind in (Stage, Window):
        _give(kind, furnish=kind.add_language_button)
        _give(kind, add_language_button=lambda self, page: self.furnish(page))


def _cards() -> None:
    def draw_face(painter: QPainter, face: Face) -> None:
        kinds: Any = {
            Pictures: "pair",
            Labyrinth: "labyrinth",
            Logic: "logic",
            Pose: "coordination",
        }
        list(faces.painter_of(kinds[type(face)]).drawing_face(painter, face))

    def show_key(self: Deck, as_key: bool) -> None:
        self.show_back_as_key("coordination" if as_key else None)

    colours = {kind: record.colour for kind, record in TYPES.items()}
    _give(faces, draw_face=draw_face, KIND_COLOURS=colours)
    _give(keys, USUAL_KEYS=keys.usual_keys())
    _give(Deck, show_key=show_key)
    _give(PuzzleScene, prompting=property(operator.attrgetter("controls")))


def _feel_pad() -> None:
    """It drew the patch and the hand itself, which are now its parts."""

    def draw(self: FeelPad, painter: QPainter) -> None:
        for part in self.walk():
            if part is not self and part.isVisibleTo(self):
                painter.save()
                painter.translate(part.pos())
                part.draw(painter)
                painter.restore()

    _give(FeelPad, draw=draw)


def _field_roles() -> None:
    """Each field of a record had a role of its own."""

    def fields(model: Any) -> dict[int, str]:
        return dict(enumerate(model.row_type.__struct_fields__, RECORD_ROLE + 1))

    def role_names(self: Any) -> dict[int, QByteArray]:
        return names_now(self) | {role: QByteArray(n.encode()) for role, n in fields(self).items()}

    def data(self: Any, index: Any, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role > RECORD_ROLE and index.isValid() and role in fields(self):
            return getattr(data_now(self, index, RECORD_ROLE), fields(self)[role])
        return data_now(self, index, role)

    names_now, data_now = RecordModel.roleNames, RecordModel.data
    _give(RecordModel, roleNames=role_names, data=data)


def _sheets_without_models() -> None:
    """Two sheets took plain data, where they now take models."""

    def scoreboard(self: Scoreboard, family: Any, games: Sequence[Any]) -> None:
        if not isinstance(family, RecordModel):
            members, family = family.members, RecordModel(ScoreRow)
            family.publish([score_row(member, games) for member in members])
        scoreboard_now(self, family, games)

    def more_options(self: MoreOptions, options: Any, build: Callable[..., Any]) -> None:
        def build_row(owner: Piece, row: OptionRow, area: QRectF) -> Piece:
            build(piece := Piece(owner), row.option, area)
            return piece

        if isinstance(options, RecordModel):
            more_options_now(self, options, build)
        else:
            model = RecordModel(OptionRow)
            model.publish([OptionRow(one.key, one.title, one) for one in options])
            more_options_now(self, model, build_row)

    scoreboard_now, more_options_now = Scoreboard.__init__, MoreOptions.__init__
    _give(Scoreboard, __init__=scoreboard)
    _give(MoreOptions, __init__=more_options)
