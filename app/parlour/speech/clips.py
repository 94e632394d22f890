"""The speech that comes with the app: resources/languages/CODE/speech.zip, a clip for each part."""

import functools
import zipfile
import zlib
from pathlib import Path

from parlour.words.languages import folder_of


def pack_of(code: str) -> Path:
    return folder_of(code) / "speech.zip"


def has_voice(code: str) -> bool:
    return pack_of(code).is_file()


def member_of(key: str) -> str:
    raw = key.encode()
    return f"{zlib.crc32(raw):08x}{zlib.adler32(raw):08x}.clip"


def has_clip(code: str, key: str) -> bool:
    pack = _pack(code)
    return pack is not None and member_of(key) in pack.NameToInfo


def clip(code: str, key: str) -> bytes:
    """Its samples. Nothing, if the library that unpacks them cannot be loaded."""
    from parlour.speech.opus import unpacked

    pack = _pack(code)
    assert pack
    try:
        return unpacked(pack.read(member_of(key)))
    except OSError:
        return b""


@functools.lru_cache(maxsize=3)  # as many languages as a table speaks at once
def _pack(code: str) -> zipfile.ZipFile | None:
    try:
        return zipfile.ZipFile(pack_of(code))
    except (OSError, zipfile.BadZipFile):
        return None
