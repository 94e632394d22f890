"""The engines that render speech. Each returns the mixer's samples. The app needs none."""

import functools
import io
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from parlour.speech.samples import decoded

_KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"


def render(engine: str, voice: str, text: str) -> bytes:
    return {"kokoro": _kokoro, "pico": _pico, "rhvoice": _rhvoice}[engine](voice, text)


def _from_program(*command: str, text: str = "") -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(command, input=text.encode(), cwd=scratch, check=True)
        return decoded((Path(scratch) / "said.wav").read_bytes())


def _pico(voice: str, text: str) -> bytes:
    # It clips at its full volume, and hurries a little for a child.
    marked = f'<volume level="70"><speed level="92">{text.replace("…", ".")}</speed></volume>'
    return _from_program("pico2wave", "-l", voice, "-w", "said.wav", marked)


def _rhvoice(voice: str, text: str) -> bytes:
    return _from_program("RHVoice-test", "-p", voice, "-r", "92", "-o", "said.wav", text=text)


@functools.cache
def _kokoro_model() -> tuple[Any, dict[str, int]]:
    import onnxruntime
    from huggingface_hub import hf_hub_download

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a second thread gains little, and a second language more
    model = onnxruntime.InferenceSession(hf_hub_download(_KOKORO, "onnx/model.onnx"), options)
    tokens = json.loads(Path(hf_hub_download(_KOKORO, "tokenizer.json")).read_bytes())
    return model, tokens["model"]["vocab"]


def _sounds(text: str) -> str:
    """As Kokoro writes them: espeak-ng's, with one sign for each diphthong, and the punctuation."""
    sounds = ""
    for words, mark in re.findall(r"([^,.!?:;…]+)([,.!?:;…]?)", text):
        command = ["espeak-ng", "-q", "--ipa", "-v", "en-us", "--", words]
        sounds += " ".join(subprocess.check_output(command, text=True).split()) + f"{mark} "
    for old, new in {
        "eɪ": "A",
        "aɪ": "I",
        "aʊ": "W",
        "oʊ": "O",
        "ɔɪ": "Y",
        "ɚ": "əɹ",
        "ː": "",
    }.items():
        sounds = sounds.replace(old, new)
    sounds = (
        sounds.replace("tʃ", "ʧ").replace("dʒ", "ʤ").replace("ɜ", "ɜɹ").replace("ɹɹ", "ɹ").strip()
    )
    return sounds if sounds[-1] in ",.!?…" else f"{sounds}."


def _kokoro(voice: str, text: str) -> bytes:
    import numpy
    import soundfile

    model, tokens = _kokoro_model()
    ids = [tokens[sound] for sound in _sounds(text) if sound in tokens]
    styles = numpy.fromfile(Path(os.environ["KOKORO_VOICES"]) / f"{voice}.bin", "f4")
    style, speed = styles.reshape(-1, 1, 256)[len(ids)], numpy.array([0.95], "f4")
    wave = model.run(None, {"input_ids": [[0, *ids, 0]], "style": style, "speed": speed})[0][0]
    content = io.BytesIO()
    soundfile.write(content, wave, 24000, "PCM_16", format="WAV")
    return decoded(content.getvalue())
