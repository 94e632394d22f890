"""SDL's virtual gamepads. No real one has been tried."""

import ctypes

from parlour.ui.input import gamepads
from parlour.ui.input.sdl_pads import sdl2

A, B, X, Y, START = 0, 1, 2, 3, 6
LEFT_SHOULDER, RIGHT_SHOULDER, UP, DOWN, LEFT, RIGHT = range(9, 15)


class Pad:
    def __init__(self, hands, is_mapped=True):
        self.hands, self.rumbles = hands, []
        assert gamepads.driver() is not None
        kind = sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER if is_mapped else sdl2.SDL_JOYSTICK_TYPE_WHEEL
        self._plan = plan = sdl2.SDL_VirtualJoystickDesc(
            version=1, type=kind, naxes=6, nbuttons=15, nhats=1
        )
        plan.Rumble = dict(plan._fields_)["Rumble"](self._rumble)
        index = sdl2.SDL_JoystickAttachVirtualEx(ctypes.byref(plan))
        self._stick = sdl2.SDL_JoystickOpen(index)
        self.poll()

    def _rumble(self, _data, _low, high):
        self.rumbles.append(high)
        return 0

    def poll(self):
        self.hands.window.gamepads.poll()
        self.hands.settle()

    def set(self, button, is_down):
        sdl2.SDL_JoystickSetVirtualButton(self._stick, button, is_down)

    def press(self, *buttons):
        for button in buttons:
            for is_down in (1, 0):
                self.set(button, is_down)
                self.poll()

    def lean(self, axis, value):
        sdl2.SDL_JoystickSetVirtualAxis(self._stick, axis, value)
        self.poll()

    def hat(self, value):
        sdl2.SDL_JoystickSetVirtualHat(self._stick, 0, value)
        self.poll()

    def choose(self, *targets):
        """As `Hands.click` does, by the shoulder button and A."""
        focus = self.hands.window.focus
        for target in targets:
            piece = target if hasattr(target, "middle") else self.hands.find(target)
            for _ in range(len(self.hands.page.touchable()) + 2):
                if focus.visible and focus.piece() is piece:
                    break
                self.press(RIGHT_SHOULDER)
            assert focus.piece() is piece
            self.press(A)

    def unplug(self):
        if self._stick:
            own = sdl2.SDL_JoystickInstanceID(self._stick)
            sdl2.SDL_JoystickClose(self._stick)
            self._stick, numbers = None, range(sdl2.SDL_NumJoysticks())
            sdl2.SDL_JoystickDetachVirtual(
                next(n for n in numbers if sdl2.SDL_JoystickGetDeviceInstanceID(n) == own)
            )
            self.poll()
