"""Gamepads as SDL reports them, in the app's own commands. Importing this loads SDL."""

import ctypes
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

from parlour.ui.input.commands import Command

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # it says where it has found its library
    import sdl2

_BUTTONS = {
    sdl2.SDL_CONTROLLER_BUTTON_A: Command.PRESS,
    sdl2.SDL_CONTROLLER_BUTTON_B: Command.BACK,
    sdl2.SDL_CONTROLLER_BUTTON_X: Command.RUB_OUT,
    sdl2.SDL_CONTROLLER_BUTTON_Y: Command.SAY_AGAIN,
    sdl2.SDL_CONTROLLER_BUTTON_START: Command.PAUSE,
    sdl2.SDL_CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    sdl2.SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
}
# Of a pad that SDL has no map for, by number. Its other buttons all press.
_PLAIN_BUTTONS = {1: Command.BACK, 4: Command.PREVIOUS, 5: Command.NEXT, 9: Command.PAUSE}
_AXES = ((Command.LEFT, Command.RIGHT), (Command.UP, Command.DOWN))
_HAT = {
    Command.LEFT: sdl2.SDL_HAT_LEFT,
    Command.RIGHT: sdl2.SDL_HAT_RIGHT,
    Command.UP: sdl2.SDL_HAT_UP,
    Command.DOWN: sdl2.SDL_HAT_DOWN,
}
_PUSHED, _LET_GO = 19_000, 12_000  # of a stick's 32,767, and apart so that it does not flutter
_FULL_RUMBLE = 0xFFFF


class Change(NamedTuple):
    pad: int
    command: Command | None  # None if the pad has been unplugged
    is_down: bool = False


class SdlPads:
    """Raises OSError if SDL cannot start."""

    def __init__(self) -> None:
        # SDL has no window of its own here, and Ctrl+C stays Python's.
        for hint in (b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"SDL_NO_SIGNAL_HANDLERS"):
            sdl2.SDL_SetHint(hint, b"1")
        if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER):
            raise OSError(sdl2.SDL_GetError().decode(errors="replace"))
        self._sticks: dict[int, Any] = {}
        self._mapped: dict[int, Any] = {}
        self._pushed: set[tuple[int, str, Command]] = set()

    def __len__(self) -> int:
        return len(self._sticks)

    def __contains__(self, pad: object) -> bool:
        return pad in self._sticks

    def changes(self) -> Iterator[Change]:
        """Since it was last asked. Those of different pads are in no meaningful order."""
        event = sdl2.SDL_Event()
        while sdl2.SDL_PollEvent(ctypes.byref(event)):
            yield from self._read(event)

    def rumble(self, pad: int, strength: float, ms: int) -> None:
        """A pad with no motor ignores it."""
        if stick := self._sticks.get(pad):
            level = round(_FULL_RUMBLE * min(1, max(0, strength)))
            sdl2.SDL_JoystickRumble(stick, level // 2, level, ms)

    def _read(self, event: Any) -> Iterator[Change]:
        kind, pad = event.type, event.jdevice.which  # every one of these events has it there
        if kind == sdl2.SDL_JOYDEVICEADDED:
            self._open(pad)
        elif pad not in self._sticks:
            return
        elif kind == sdl2.SDL_JOYDEVICEREMOVED:
            self._close(pad)
            yield Change(pad, None)
        elif kind in (sdl2.SDL_CONTROLLERBUTTONDOWN, sdl2.SDL_CONTROLLERBUTTONUP):
            if command := _BUTTONS.get(event.cbutton.button):
                yield Change(pad, command, bool(event.cbutton.state))
        elif kind == sdl2.SDL_CONTROLLERAXISMOTION:
            yield from self._lean(pad, event.caxis.axis, event.caxis.value)
        elif pad not in self._mapped:
            yield from self._read_plain(pad, event)

    def _read_plain(self, pad: int, event: Any) -> Iterator[Change]:
        if event.type in (sdl2.SDL_JOYBUTTONDOWN, sdl2.SDL_JOYBUTTONUP):
            command = _PLAIN_BUTTONS.get(event.jbutton.button, Command.PRESS)
            yield Change(pad, command, bool(event.jbutton.state))
        elif event.type == sdl2.SDL_JOYAXISMOTION:
            yield from self._lean(pad, event.jaxis.axis, event.jaxis.value)
        elif event.type == sdl2.SDL_JOYHATMOTION:
            for command, bit in _HAT.items():
                yield from self._push(pad, "hat", command, bool(event.jhat.value & bit))

    def _lean(self, pad: int, axis: int, value: int) -> Iterator[Change]:
        for command, sign in zip(_AXES[axis], (-1, 1), strict=True) if axis < len(_AXES) else ():
            needed = _LET_GO if (pad, "stick", command) in self._pushed else _PUSHED
            yield from self._push(pad, "stick", command, sign * value > needed)

    def _push(self, pad: int, part: str, command: Command, is_down: bool) -> Iterator[Change]:
        if is_down != ((pad, part, command) in self._pushed):
            self._pushed ^= {(pad, part, command)}
            yield Change(pad, command, is_down)

    def _open(self, index: int) -> None:
        pad = sdl2.SDL_JoystickGetDeviceInstanceID(index)
        if pad in self._sticks or not (stick := sdl2.SDL_JoystickOpen(index)):
            return
        if not sdl2.SDL_JoystickNumButtons(stick):  # a laptop's tilt sensor
            sdl2.SDL_JoystickClose(stick)
            return
        self._sticks[pad] = stick
        if sdl2.SDL_IsGameController(index) and (mapped := sdl2.SDL_GameControllerOpen(index)):
            self._mapped[pad] = mapped

    def _close(self, pad: int) -> None:
        if mapped := self._mapped.pop(pad, None):
            sdl2.SDL_GameControllerClose(mapped)
        sdl2.SDL_JoystickClose(self._sticks.pop(pad))
