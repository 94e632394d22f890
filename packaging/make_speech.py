"""Render the clips that are new or have changed, and drop those that nothing says.

    python packaging/make_speech.py [CODE ...]

docs/speech.md says what it needs.
"""

import io
import json
import sys
import zipfile

from parlour.disk import export_file
from parlour.speech import clips, opus
from parlour.speech.samples import tidied
from voices import engines
from voices.lines import VOICES, lines

MANIFEST = "rendered.json"  # by key: the voice and the text that each clip was made from
_SAVE_EVERY = 100
_BITRATE = 14_000  # unless a voice has its own


def recipes(code: str) -> dict[str, str]:
    return {key: f"{VOICES[code]['voice']}: {text}" for key, text in lines(code).items()}


def rendered(code: str) -> dict[str, tuple[str, bytes]]:
    if not clips.has_voice(code):
        return {}
    with zipfile.ZipFile(clips.pack_of(code)) as pack:
        made = json.loads(pack.read(MANIFEST))
        return {key: (recipe, pack.read(clips.member_of(key))) for key, recipe in made.items()}


def write_pack(code: str, made: dict[str, tuple[str, bytes]]) -> None:
    """In one order and with no dates, so that only a changed clip changes the file."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as pack:
        for key in sorted(made):
            pack.writestr(zipfile.ZipInfo(clips.member_of(key)), made[key][1])
        manifest = json.dumps({key: made[key][0] for key in sorted(made)}, ensure_ascii=False)
        pack.writestr(zipfile.ZipInfo(MANIFEST), manifest, zipfile.ZIP_DEFLATED)
    export_file(clips.pack_of(code), content.getvalue())


def update(code: str) -> None:
    voice, wanted = VOICES[code], recipes(code)
    made = {key: clip for key, clip in rendered(code).items() if clip[0] == wanted.get(key)}
    missing = {key: text for key, text in lines(code).items() if key not in made}
    for number, (key, text) in enumerate(missing.items(), 1):
        samples = tidied(engines.render(voice["engine"], voice["voice"], text))
        if not samples:
            sys.exit(f"{code}: nothing was said for {text!r}")
        made[key] = (wanted[key], opus.packed(samples, voice.get("bitrate", _BITRATE)))
        if number % _SAVE_EVERY == 0:
            write_pack(code, made)
    write_pack(code, made)
    size = clips.pack_of(code).stat().st_size / 10**6
    print(f"{code}: rendered {len(missing)} of {len(made)} clips, {size:.1f} MB", flush=True)


if __name__ == "__main__":
    for language in sys.argv[1:] or VOICES:
        update(language)
