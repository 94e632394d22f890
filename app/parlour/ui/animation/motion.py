"""Every animation, and how long each takes. Nothing runs while nothing moves."""

import contextlib
import functools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QPointF, Qt, QTimer
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem

MOVE_MS = 230
QUICK_MS = 120
FLIP_MS = 300
FLIGHT_MS = 420
WALK_MS = 800
STAGGER_MS = 110
SWING_ROUND_MS = 620
CHECK_MS = 1100
CONFETTI_MS = 4200
FADE_BEHIND_FINGER_MS = 1000
LASTING_TRAIL_MS = 6000
TAKE_BACK_MS, SLOW_TAKE_BACK_MS = 1500, 2500  # before a hat that was put on a pixie turns over
OPENING_MS = 4400
HOMECOMING_MS = 7600
COUNT_MS = 420  # for each thing that is counted
HINT_MS = 3200
NOTICE_MS = 9000
BEFORE_RESULTS_MS = 2600
DWELL_MS = 450  # on a piece, before its name is read aloud
GESTURE_MS = 3200
LONG_PAUSE_MS = 20_000
SHORT_PAUSE_MS = 6000  # before the hand points at the only thing to do
WARM_UP_MS = 400  # after a page appears, before what comes next is loaded
FRAME_MS = 16
_SPECK = 0.01  # the scale from which a piece pops in
_DRAWING_MS = 4  # of a frame: the rest is for the move itself, and for showing the result

Step = Callable[[float], None]
Done = Callable[[], None] | None
Guess = Callable[[], float]  # asked late, when others of its kind may have been drawn


class _Run(NamedTuple):
    start: int
    length: int
    step: Step
    done: Done
    drawing_ms: Guess | None = None  # if it is a change that waits its turn


_runs: dict[tuple[QGraphicsItem, str], _Run] = {}
_reshaping: set[tuple[QGraphicsItem, str]] = set()
_time = QElapsedTimer()
_time.start()
_enabled = True
_drawing_ms = 0.0  # what the coming frame has to do already


def enable(enabled: bool) -> None:
    global _enabled
    _enabled = enabled


def is_enabled() -> bool:
    return _enabled


def is_busy() -> bool:
    return bool(_runs)


@contextlib.contextmanager
def still() -> Iterator[None]:
    """For laying a table out: everything goes straight to its place."""
    before = _enabled
    enable(False)
    try:
        yield
    finally:
        enable(before)


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def animate(
    item: QGraphicsItem, channel: str, ms: int, step: Step, done: Done = None, delay: int = 0
) -> None:
    """`step` gets 0 to 1, evenly. A new animation takes over its item's channel."""
    run = _Run(_time.elapsed() + delay, ms, step, done)
    if _enabled:
        _begin((item, channel), run)
    else:
        _runs[item, channel] = run
        complete((item, channel))


def _reshape(item: QGraphicsItem, channel: str, growth: float) -> None:
    """A piece shows a picture of itself until this animation ends.

    Call it from a step: by then the piece is on the stage, and the move has had its own frame.
    """
    if item.scene() and hasattr(item, "keep_pictures") and (item, channel) not in _reshaping:
        _reshaping.add((item, channel))
        item.keep_pictures(growth)


def _settle(key: tuple[QGraphicsItem, str]) -> None:
    if key in _reshaping:
        _reshaping.remove(key)
        if all(item is not key[0] for item, _ in _reshaping):
            key[0].keep_pictures(None)  # type: ignore[attr-defined]


def spread(item: QGraphicsItem, channel: str, work: Iterator[None]) -> None:
    """Do slow work a step in each frame. It is no animation, so Less motion does not hurry it."""

    def step(_: float) -> None:
        for _step in work:
            spread(item, channel, work)
            return

    _begin((item, channel), _Run(0, 0, step, None, lambda: _DRAWING_MS))


def in_slices(work: Iterator[None]) -> Iterator[None]:
    """For `spread`: as many small steps at a time as a frame has room for."""
    began = _time.elapsed()
    for _ in work:
        if _time.elapsed() - began >= _DRAWING_MS:
            yield
            began = _time.elapsed()


def in_turn(item: QGraphicsItem, channel: str, ms: Guess, change: Callable[[], None]) -> None:
    """Make a change that takes so long to draw: now if this frame has time, or else in a later."""
    if (item, channel) in _runs:
        return
    guessed = ms()
    if not _enabled or (_has_time_for(guessed) and not _queue()):
        expect_drawing(guessed)
        change()
    else:
        _begin((item, channel), _Run(0, 0, lambda _: change(), None, ms))


def expect_drawing(ms: float) -> None:
    global _drawing_ms
    _drawing_ms += ms


def begin_frame() -> None:
    global _drawing_ms
    _drawing_ms = 0


def skip_the_queue(channel: str) -> None:
    for key, _ in _queue():
        if key[1] == channel:
            complete(key)


def _queue() -> list[tuple[tuple[QGraphicsItem, str], Guess]]:
    return [(key, run.drawing_ms) for key, run in _runs.items() if run.drawing_ms]


def _has_time_for(ms: float) -> bool:
    return not _drawing_ms or _drawing_ms + ms <= _DRAWING_MS


def _begin(key: tuple[QGraphicsItem, str], run: _Run) -> None:
    _runs[key] = run
    if not ticker().isActive():
        ticker().start()


def _in_whole_pixels(item: QGraphicsItem, way: QPointF) -> QPointF:
    """Qt draws a piece afresh whenever a part of a pixel changes the size of its picture."""
    if not ((scene := item.scene()) and (views := scene.views())):
        return way
    scale = views[0].transform().m22() * views[0].devicePixelRatioF()
    return QPointF(round(way.x() * scale) / scale, round(way.y() * scale) / scale)


def _shift(item: QGraphicsItem, across: float, down: float) -> None:
    way = _in_whole_pixels(item, QPointF(across, down))
    item.setTransform(QTransform.fromTranslate(way.x(), way.y()))


def glide(
    item: QGraphicsItem,
    to: QPointF,
    scale: float | None = None,
    tilt: float = 0,
    ms: int = MOVE_MS,
    hop: float = 0,
    hops: int = 1,
    delay: int = 0,
    done: Done = None,
) -> None:
    start, start_scale, start_tilt = item.pos(), item.scale(), item.rotation()
    growth = 0 if scale is None else scale - start_scale
    hop = 0 if start == to else hop

    def step(share: float) -> None:
        if (growth or tilt != start_tilt) and start_scale and share < 1:
            _reshape(item, "place", max(1, 1 + growth / start_scale))
        part = eased(share)
        lift = hop * abs(math.sin(math.pi * hops * share))
        way = (to - start) * part - QPointF(0, lift)
        item.setPos(start + _in_whole_pixels(item, way) if share < 1 else to)
        item.setScale(start_scale + growth * part)
        item.setRotation(start_tilt + (tilt - start_tilt) * part)

    animate(item, "place", ms, step, done, delay)


def pop_in(item: QGraphicsItem, delay: int = 0) -> None:
    """Grows from its origin, a little too far and back."""

    def step(share: float) -> None:
        if (item, "pop") not in _reshaping and share < 1:
            item.setScale(1)
            _reshape(item, "pop", 1)
        item.setScale(max(_SPECK, 1 + 2.4 * (share - 1) ** 3 + 1.41 * (share - 1) ** 2))

    if hasattr(item, "appear_in_turn"):
        item.appear_in_turn()
    item.setScale(_SPECK)
    animate(item, "pop", MOVE_MS, step, delay=delay)


def fade_in(item: QGraphicsItem, ms: int = QUICK_MS, delay: int = 0, start: float = 0) -> None:
    item.setOpacity(start)
    animate(item, "fade", ms, lambda share: item.setOpacity(max(start, share)), delay=delay)


def flip(
    item: QGraphicsItem,
    halfway: Callable[[], None],
    ms: int = FLIP_MS,
    delay: int = 0,
    done: Done = None,
) -> None:
    """Turns about its origin. `halfway` changes what it shows while it is edge on."""
    waiting = [halfway]

    def step(share: float) -> None:
        if share < 1:
            _reshape(item, "flip", 1)
        if share >= 0.5 and waiting:
            waiting.pop()()
        item.setTransform(QTransform.fromScale(max(0.02, abs(math.cos(math.pi * share))), 1))

    complete((item, "flip"))
    animate(item, "flip", ms, step, done, delay)


def hop(item: QGraphicsItem, times: int) -> None:
    def step(share: float) -> None:
        lift = 9 * abs(math.sin(math.pi * times * share)) if share < 1 else 0
        _shift(item, 0, -lift)

    animate(item, "hop", times * MOVE_MS, step)


def shake(item: QGraphicsItem) -> None:
    def step(share: float) -> None:
        _shift(item, 7 * math.sin(share * 19) * (1 - share), 0)

    animate(item, "shake", FLIGHT_MS, step)


def stop(item: QGraphicsItem, channel: str | None = None) -> None:
    for key in [key for key in _runs if key[0] is item and channel in (None, key[1])]:
        del _runs[key]
        _settle(key)


def finish(but: str = "") -> None:
    """Take all that is on the stage to its end, including whatever that starts, `but` a channel.

    A page that is about to be shown keeps its animations.
    """
    while key := next((key for key in _runs if key[1] != but and key[0].scene()), None):
        complete(key)


def complete(key: tuple[QGraphicsItem, str]) -> None:
    """Take one item's animation on one channel to its end."""
    if run := _runs.pop(key, None):
        run.step(1)
        _settle(key)
        if run.done:
            run.done()


@functools.cache
def ticker() -> QTimer:
    timer = QTimer(interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    return timer


def tick() -> None:
    now = _time.elapsed()
    begin_frame()
    for key, run in list(_runs.items()):
        if _runs.get(key) is not run or now < run.start or run.drawing_ms:
            continue
        if now >= run.start + run.length:
            complete(key)
        else:
            run.step((now - run.start) / run.length)
    while waiting := _queue():
        key, guess = waiting[0]
        if not _has_time_for(ms := guess()):
            break
        expect_drawing(ms)
        complete(key)
    if not _runs:
        ticker().stop()
