"""The speech that comes with the app: resources/languages/CODE/speech.zip, a clip for each part."""

import functools
import os
import struct
import zlib
from pathlib import Path

from parlour.words.languages import folder_of

# `zipfile` would stop the window for two frames to list a pack, whose clips are not compressed.
_END = struct.Struct("<4s8xLL2x")  # its mark, and the directory's size and place
_ENTRY = struct.Struct("<16xLL18xL")  # before a clip's name there: its check, size and place
_HEADER = struct.Struct("<26xHH")  # before the clip: the sizes of its name and extras


def pack_of(code: str) -> Path:
    return folder_of(code) / "speech.zip"


def has_voice(code: str) -> bool:
    return pack_of(code).is_file()


def member_of(key: str) -> str:
    raw = key.encode()
    return f"{zlib.crc32(raw):08x}{zlib.adler32(raw):08x}.clip"


def has_clip(code: str, key: str) -> bool:
    return member_of(key).encode() in _directory(code)


def clip(code: str, key: str) -> bytes:
    """Its samples. Nothing, if it is damaged or the library that unpacks it cannot be loaded."""
    from parlour.speech.opus import unpacked

    try:
        return unpacked(packed(code, key))
    except (OSError, struct.error):
        return b""


def packed(code: str, key: str) -> bytes:
    directory = _directory(code)
    entry = directory.index(member_of(key).encode()) - _ENTRY.size
    check, size, place = _ENTRY.unpack_from(directory, entry)
    with pack_of(code).open("rb") as pack:
        pack.seek(place)
        pack.seek(sum(_HEADER.unpack(pack.read(_HEADER.size))), os.SEEK_CUR)
        content = pack.read(size)
    return content if zlib.crc32(content) == check else b""


@functools.lru_cache(maxsize=3)  # as many languages as a table speaks at once
def _directory(code: str) -> bytes:
    try:
        with pack_of(code).open("rb") as pack:
            pack.seek(-_END.size, os.SEEK_END)
            mark, size, place = _END.unpack(pack.read())
            pack.seek(place)
            return pack.read(size) if mark == b"PK\5\6" else b""
    except OSError:
        return b""
