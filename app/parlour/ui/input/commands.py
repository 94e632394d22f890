"""Everything that can be asked for without pointing, and the keys that ask for it.

Pages and pieces obey commands and know no device, so a gamepad needs only to call `Stage.obey`.
"""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from parlour import systems
from parlour.ui.input import key_positions

Key = Qt.Key
Standard = QKeySequence.StandardKey
_qts_own_word = QCoreApplication.translate  # by another name, or it would join our catalogues
_FIRST_OTHER_LETTER = 0x370  # Greek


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
    MINIMISE = auto()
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
    Command.MINIMISE: (),  # the desktop sees to it
    Command.QUIT: (Standard.Quit, Standard.Close, "Ctrl+Q", "Ctrl+W"),
}
# A Mac's top row is for the desktop. Qt calls its Command key Ctrl, and its Control key Meta.
_MAC_SHORTCUTS: dict[Command, tuple[str, ...]] = {
    Command.SAY_AGAIN: ("Ctrl+R",),
    Command.RULES: ("Ctrl+/",),
    Command.SETTINGS: ("Ctrl+,",),
    Command.MUTE: ("Ctrl+Shift+M",),
    Command.FULL_SCREEN: ("Meta+Ctrl+F",),
    Command.MINIMISE: ("Ctrl+M",),
    Command.QUIT: ("Ctrl+Q", "Ctrl+W"),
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
    keys = (KEYS | _MAC_SHORTCUTS if systems.current is systems.MAC else KEYS)[command]
    return [key for key in keys if not isinstance(key, Key)]


def shown_shortcut(command: Command) -> str:
    """As this system's keyboard has it printed. Empty if there is none."""
    first = next((key for key in shortcuts_of(command) if isinstance(key, str)), "")
    if systems.current is systems.MAC:
        return first.replace("Ctrl", "Cmd").replace("Meta", "Ctrl")
    return first.replace("Ctrl", _qts_own_word("QShortcut", "Ctrl"))


def shortcut_by_position(event: QKeyEvent) -> Command | None:
    """With no Latin layout installed, Ctrl+L comes as Ctrl and another alphabet's letter."""
    is_latin = event.key() < _FIRST_OTHER_LETTER
    if is_latin or event.modifiers() != Qt.KeyboardModifier.ControlModifier:
        return None
    keys = f"Ctrl+{key_positions.qwerty_label(event)}"
    return next((command for command in Command if keys in shortcuts_of(command)), None)


def is_shortcut(event: QKeyEvent) -> bool:
    held = event.modifiers()
    control, alt = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
    if held & Qt.KeyboardModifier.MetaModifier:
        return True
    if held & alt:
        # Windows reports AltGr as Ctrl+Alt and a Mac's Option as Alt. Both type other letters.
        return event.text().isascii()
    return bool(held & control)
