"""Who says each part: the family's recording, a clip, the system's voice, or else espeak-ng."""

import itertools
import re
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from parlour.speech import clips, programs
from parlour.speech.samples import decoded, silence
from parlour.speech.script import Part
from parlour.storage.store import Store

Source = Literal["recording", "clip", "system", "espeak", "pause"]

_PAUSES = {",": 0.12, ":": 0.15, ";": 0.2, ".": 0.28, "!": 0.28, "?": 0.28, "…": 0.28}


class Step(NamedTuple):
    source: Source
    what: str  # a recording's name, a clip's key, the text for a voice, or punctuation
    language: str


class Cast(NamedTuple):
    """What is at hand on this computer."""

    system_speaks: Callable[[str], bool]  # this language
    recording_of: Callable[[Part], str] = lambda part: ""  # its name, if it is still there


_NOBODY = Cast(lambda code: False)


def recordings_in(store: Store) -> Callable[[Part], str]:
    def recording_of(part: Part) -> str:
        name = part.recording
        if part.kind == "word":
            name = store.words.recording_of(part.language, part.text)
        return name if name and store.recordings.read(name) else ""

    return recording_of


def steps_for(parts: Iterable[Part], cast: Cast) -> list[Step]:
    """What nobody can say is left out, since another language's voice would teach wrong sounds."""
    parts, steps = list(parts), list[Step]()
    is_sentence = sum(bool(part.key) for part in parts) > 1
    for part in parts:
        step = _step(part, cast, is_sentence)
        last = steps[-1] if steps else None
        if (
            last
            and last.source in ("system", "espeak")
            and (not part.key or (step and step[::2] == last[::2]))
        ):
            steps[-1] = last._replace(what=last.what + part.text)  # in one breath
            continue
        ends = (part.text.strip()[:1], part.text.strip()[-1:] if part.key else "")
        before, after = ([Step("pause", end, part.language)] * (end in _PAUSES) for end in ends)
        steps += before * bool(steps)
        if step:
            steps += [step, *after * (step.source == "clip")]
    while steps and steps[-1].source == "pause":
        steps.pop()
    return steps


def clips_for(text: str, code: str) -> list[Step]:
    """The clips that say a line which is already worded: none, unless they say all of it."""
    letter = Part(text, code, "letter")
    if clips.has_clip(code, letter.key):
        return [Step("clip", letter.key, code)]
    words = re.findall(r"\S+(?: [?!:;»]+)?", text)
    # For each count of words from the start: the fewest parts that say them.
    best: dict[int, list[Part]] = {0: []}
    for start, end in itertools.combinations(range(len(words) + 1), 2):
        part = Part(" ".join(words[start:end]), code) if start in best else None
        if (
            part
            and clips.has_clip(code, part.key)
            and len(best[start]) + 1 < len(best.get(end, [part] * (end + 2)))
        ):
            best[end] = [*best[start], part]
    parts = best.get(len(words), [])
    # Single words strung together are no sentence of the app's.
    joints = sum(
        " " not in one.text + other.text and one.text[-1].isalpha()
        for one, other in itertools.pairwise(parts)
    )
    return [] if joints else steps_for(parts, _NOBODY)


def samples_of(step: Step, read_recording: Callable[[str], bytes] = lambda name: b"") -> bytes:
    match step.source:
        case "pause":
            return silence(_PAUSES[step.what])
        case "clip":
            return clips.clip(step.language, step.what)
        case "recording":
            return decoded(read_recording(step.what))
        case "espeak":
            return programs.by_espeak(step.what, step.language)
    return programs.by_the_system(step.what, step.language)


def voice_for(code: str, cast: Cast) -> Source | None:
    """Who says what has no clip."""
    return "system" if cast.system_speaks(code) else "espeak" if programs.has_espeak() else None


def _step(part: Part, cast: Cast, is_sentence: bool) -> Step | None:
    code = part.language
    if recording := cast.recording_of(part):
        return Step("recording", recording, code)
    if part.kind != "name" and part.key and clips.has_clip(code, part.key):
        return Step("clip", part.key, code)
    animal = Part(part.stand_in, code).key
    has_animal = bool(animal) and clips.has_clip(code, animal)
    # A second voice in the middle of a sentence would be harder to follow than an animal's name.
    if part.key and not (has_animal and is_sentence) and (voice := voice_for(code, cast)):
        return Step(voice, part.text, code)
    return Step("clip", animal, code) if has_animal else None
