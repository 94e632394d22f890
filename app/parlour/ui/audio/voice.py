"""Reading aloud. New speech cuts off the old, and nothing ever waits for it."""

import functools
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from parlour.engine.text import Phrase, Text, phrase
from parlour.speech.script import Part, parts_of
from parlour.storage.store import Store
from parlour.ui.animation import motion
from parlour.ui.system import language

if TYPE_CHECKING:
    from parlour.speech.casting import Cast, Step
    from parlour.ui.audio.reciter import Reciter

NO_VOICE = phrase("sound", "Nothing can be read aloud, because this computer has no voice.")
WRONG_VOICE = phrase("sound", "This computer has no voice for this language.")
GET_A_VOICE = phrase(
    "sound", "{trouble} Add one in the computer's speech settings, or install espeak-ng."
)
VOICES = {
    "clip": phrase("sound", "The app's own voice is speaking. It is synthetic."),
    "system": phrase("sound", "The computer's voice is speaking."),
    "espeak": phrase("sound", "The voice of espeak-ng is speaking."),
}
PAUSE_MS = 150  # before speaking, so that a page is painted and its effect has been heard


class _Queue:
    volume = 0.0
    is_hushed = False
    store: Store | None = None
    reciter: "Reciter | None" = None
    now: tuple[Part, ...] = ()  # about to be said
    then: tuple[Part, ...] = ()  # once the voice is free
    last: tuple[Part, ...] = ()  # and after that
    is_gathering = False  # what one event asks for is said as one
    is_aside = False


def use(store: Store) -> None:
    """Take the family's recordings from this store."""
    stop()
    _Queue.store = store


def set_volume(share: float) -> None:
    """0 is off."""
    _Queue.volume = share
    if not share:
        stop()


def hush(is_hushed: bool) -> None:
    """Keep quiet at a table where nobody wants to be read to."""
    _Queue.is_hushed = is_hushed


def is_wanted() -> bool:
    """By the settings, whoever is at the table."""
    return _Queue.volume > 0


def is_on() -> bool:
    return is_wanted() and not _Queue.is_hushed


def is_speaking() -> bool:
    """Something that should be heard out: the name of a control does not count."""
    is_busy = (
        _Queue.now or _Queue.then or _Queue.last or (_Queue.reciter and _Queue.reciter.is_busy)
    )
    return bool(is_busy) and not _Queue.is_aside


def speak(text: Text, is_aside: bool = False) -> None:
    if parts := _parts(text):
        earlier = (*_Queue.now, Part(". ", language.current())) if _Queue.is_gathering else ()
        stop()
        _Queue.now, _Queue.is_aside, _Queue.is_gathering = (*earlier, *parts), is_aside, True
        QTimer.singleShot(0, end_gathering)
        _timer().start(0 if is_aside else PAUSE_MS)


def speak_next(text: Text) -> None:
    """Say it once the voice is free, unless something else has come by then."""
    if is_speaking():
        _Queue.then, _Queue.last = _parts(text), ()
    else:
        speak(text)


def speak_last(text: Text) -> None:
    """Like `speak_next`, but after whatever that has left waiting, and not in its place."""
    if is_speaking():
        _Queue.last = _parts(text)
    else:
        speak(text)


def stop() -> None:
    _Queue.now = _Queue.then = _Queue.last = ()
    _Queue.is_gathering = False
    if _Queue.reciter:
        _Queue.reciter.stop()


def steps(text: Text) -> "list[Step]":
    """How it would be said."""
    from parlour.speech.casting import steps_for

    return steps_for(parts_of(text, language.current(), language.wording), _cast())


def source() -> str | None:
    """Who says the app's own lines in its language: a key of VOICES."""
    from parlour.speech import casting, clips

    code = language.current()
    return "clip" if clips.has_voice(code) else casting.voice_for(code, _cast())


def trouble() -> Phrase | None:
    from parlour.ui.audio import system_voice

    return None if source() else WRONG_VOICE if system_voice.engines() else NO_VOICE


def _parts(text: Text) -> tuple[Part, ...]:
    parts = tuple(parts_of(text, language.current(), language.wording)) if is_on() else ()
    return parts if any(part.key or part.kind == "name" for part in parts) else ()


def end_gathering() -> None:
    """Whatever is asked for next replaces what has been, and is not added to it."""
    _Queue.is_gathering = False


@functools.cache
def _timer() -> QTimer:
    timer = QTimer(singleShot=True)
    timer.timeout.connect(_recite)
    return timer


def _recite() -> None:
    # Late, for a quick start.
    from parlour.speech.casting import steps_for
    from parlour.ui.audio import screen_reader, system_voice
    from parlour.ui.audio.reciter import Reciter

    parts, _Queue.now = _Queue.now, ()
    if not parts or screen_reader.is_running():
        _Queue.then = _Queue.last = ()
        return
    at_best = steps_for(parts, _cast()._replace(system_speaks=lambda code: True))
    if any(step.source == "system" for step in at_best) and system_voice.load_a_little():
        _Queue.now = parts
        _timer().start(motion.FRAME_MS)
        return
    reciter = _Queue.reciter = _Queue.reciter or Reciter(_take_the_next)
    reciter.volume = _Queue.volume
    if _Queue.store:
        reciter.read_recording = _Queue.store.recordings.read
    reciter.recite(steps_for(parts, _cast()))


def _take_the_next() -> None:
    if not _Queue.then:
        _Queue.then, _Queue.last = _Queue.last, ()
    if _Queue.then:
        _Queue.now, _Queue.then = _Queue.then, ()
        _timer().start(PAUSE_MS)


def _cast() -> "Cast":
    from parlour.speech.casting import Cast, recordings_in
    from parlour.ui.audio import system_voice

    store = _Queue.store
    return Cast(system_voice.speaks, recordings_in(store)) if store else Cast(system_voice.speaks)
