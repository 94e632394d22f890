"""Everything that can be asked for without pointing, and the keys that ask for it.

Pages and pieces obey commands and know no device, so another one needs only to call `Stage.obey`.
"""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

Key = Qt.Key
Standard = QKeySequence.StandardKey


class Command(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PRESS = auto()
    BACK = auto()
    PAUSE = auto()
    RUB_OUT = auto()
    SLAP = auto()
    SAY_AGAIN = auto()
    RULES = auto()
    SETTINGS = auto()
    LANGUAGES = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    QUIT = auto()


# A plain key goes to the page. The others are shortcuts, which work even in a text field.
KEYS: dict[Command, tuple[Key | Standard | str, ...]] = {
    Command.LEFT: (Key.Key_Left,),
    Command.RIGHT: (Key.Key_Right,),
    Command.UP: (Key.Key_Up,),
    Command.DOWN: (Key.Key_Down,),
    Command.NEXT: (Key.Key_Tab,),
    Command.PREVIOUS: (Key.Key_Backtab,),
    Command.PRESS: (Key.Key_Return, Key.Key_Enter, Key.Key_Space),
    Command.BACK: (Key.Key_Escape,),
    Command.PAUSE: (),  # a gamepad's Start button: as BACK, but never a slap
    Command.RUB_OUT: (Key.Key_Backspace,),
    Command.SLAP: (),  # each player chooses their own: see `Page.request_for`
    Command.SAY_AGAIN: ("F2",),
    Command.RULES: (Standard.HelpContents, "F1"),
    Command.SETTINGS: (Standard.Preferences, "Ctrl+,"),
    Command.LANGUAGES: ("Ctrl+L",),
    Command.MUTE: ("Ctrl+M",),
    Command.FULL_SCREEN: (Standard.FullScreen, "F11"),
    Command.QUIT: (Standard.Quit, Standard.Close, "Ctrl+Q", "Ctrl+W"),
}
DIRECTIONS = {
    Command.LEFT: QPointF(-1, 0),
    Command.RIGHT: QPointF(1, 0),
    Command.UP: QPointF(0, -1),
    Command.DOWN: QPointF(0, 1),
}
_BY_KEY = {
    key.value: command for command, keys in KEYS.items() for key in keys if isinstance(key, Key)
}


class Request(NamedTuple):
    """One giving of a command."""

    command: Command
    is_repeat: bool = False  # its key is being held down
    stamp_ms: int = 0  # by the device's own clock
    seat: int | None = None  # if it is known who gave it
    pad: int | None = None  # the gamepad that gave it
    blur_ms: int = 0  # how far out its time may be
    is_release: bool = False  # only a gamepad reports these, and only to `Page.take_pad`


def request_for(event: QKeyEvent) -> Request | None:
    command = _BY_KEY.get(event.key())
    return command and Request(command, event.isAutoRepeat(), event.timestamp())


def shortcuts_of(command: Command) -> list[Standard | str]:
    return [key for key in KEYS[command] if not isinstance(key, Key)]


def is_shortcut(event: QKeyEvent) -> bool:
    held = event.modifiers()
    control, alt = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
    if held & Qt.KeyboardModifier.MetaModifier:
        return True
    if held & alt:
        # Windows reports AltGr as Ctrl+Alt and a Mac's Option as Alt. Both type other letters.
        return event.text().isascii()
    return bool(held & control)
