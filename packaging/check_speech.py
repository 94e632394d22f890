"""Have Whisper transcribe the shipped sentences, and count the words that it hears rightly.

    python packaging/check_speech.py MODEL_FOLDER [--worst N] [CODE ...]

Clips of three words or more are strung together, as many as fit Whisper's window. A word counts if
the text and the transcript have it in the same order, ignoring case and punctuation.
"""

import argparse
import difflib
import re
from collections.abc import Iterator
from typing import Any

from parlour.speech import clips
from parlour.speech.samples import RATE, as_wav, silence
from voices.lines import VOICES, lines

_WINDOW_SECONDS = 24


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower().replace("ё", "е").replace("ß", "ss"))


def windows(code: str) -> Iterator[tuple[list[str], bytes]]:
    keys, samples = list[str](), b""
    for key in (key for key in lines(code) if len(key.split()) >= 3):
        clip = clips.clip(code, key) + silence(0.5)
        if len(samples + clip) > 2 * RATE * _WINDOW_SECONDS:
            yield keys, samples
            keys, samples = [], b""
        keys, samples = [*keys, key], samples + clip
    yield keys, samples


def transcript(model: Any, samples: bytes, code: str) -> str:
    import miniaudio
    import numpy

    slower = miniaudio.decode(as_wav(samples), miniaudio.SampleFormat.FLOAT32, 1, 16000).samples
    found, _ = model.transcribe(numpy.array(slower), code, beam_size=3, temperature=0)
    return " ".join(segment.text for segment in found)


def heard(model: Any, code: str) -> dict[str, tuple[int, int]]:
    """By key: the words that were heard rightly, and all its words."""
    counts: dict[str, tuple[int, int]] = {}
    for keys, samples in windows(code):
        said = [(key, word) for key in keys for word in words_of(key)]
        matcher = difflib.SequenceMatcher(
            None, [word for _, word in said], words_of(transcript(model, samples, code)), False
        )
        right = [
            said[at + n][0] for at, _, size in matcher.get_matching_blocks() for n in range(size)
        ]
        counts |= {key: (right.count(key), len(words_of(key))) for key in keys}
    return counts


def main() -> None:
    from faster_whisper import WhisperModel

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("codes", nargs="*", default=list(VOICES))
    parser.add_argument("--worst", type=int, default=0)
    arguments = parser.parse_intermixed_args()
    model = WhisperModel(arguments.model, compute_type="int8", cpu_threads=1)
    for code in arguments.codes:
        counts = heard(model, code)
        right, every = map(sum, zip(*counts.values(), strict=True))
        print(f"{code}: {right / every:.1%} of {every} words, in {len(counts)} clips", flush=True)
        for key in sorted(counts, key=lambda key: counts[key][0] - counts[key][1])[
            : arguments.worst
        ]:
            print("   ", *counts[key], key)


if __name__ == "__main__":
    main()
