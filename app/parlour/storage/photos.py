"""Players' photos: small, square and upright, with nothing of the original but its pixels."""

import contextlib
import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from parlour.engine.text import ExplainedError, Phrase, phrase
from parlour.storage.backlog import Backlog, Change
from parlour.storage.family import PLAYERS

if TYPE_CHECKING:
    from PIL.Image import Image

SIDE = 256
MOST_MEGABYTES, MOST_MEGAPIXELS = 40, 110
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
# Only a plain JPEG can be read at a smaller size. These limits keep any other to about 200 MB.
_MOST_MEGAPIXELS = {"PNG": 50, "progressive": 30}
_MOST_OTHER_MEGAPIXELS = 13
_LARGEST_WORKING_SIDE = 2048

UNREADABLE = phrase("photo", "{file} is not a picture that can be read. Try a JPEG or a PNG.")
TOO_BIG = phrase("photo", "{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.")
CANNOT_KEEP = phrase("photo", "The photo cannot be saved in {folder} ({cause}).")


def shrink(path: Path) -> bytes:
    """As a JPEG. Raises ExplainedError."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            upright = _read(path)
        if upright.mode.startswith("I"):
            upright = upright.convert("I").point(lambda level: level / 256).convert("L")
        # Faces are mostly above the middle.
        square = ImageOps.fit(upright.convert("RGBA"), (SIDE, SIDE), centering=(0.5, 0.3))
    except ExplainedError:
        raise
    except Image.DecompressionBombError:
        raise _too_big(path, MOST_MEGAPIXELS) from None
    except Exception:  # Pillow's decoders raise errors of every kind for a damaged file
        raise ExplainedError(UNREADABLE.fill(file=path.name)) from None
    bare = Image.new("RGB", square.size, "white")
    bare.paste(square, mask=square)
    content = io.BytesIO()
    bare.save(content, "JPEG", quality=88)
    return content.getvalue()


def _too_big(path: Path, megapixels: int) -> ExplainedError:
    return ExplainedError(TOO_BIG.fill(file=path.name, megabytes=MOST_MEGABYTES, pixels=megapixels))


def _read(path: Path) -> "Image":
    """Upright, and small enough to be copied freely."""
    from PIL import ExifTags, ImageOps
    from PIL import Image as pillow

    if path.stat().st_size > MOST_MEGABYTES * 2**20:
        raise _too_big(path, MOST_MEGAPIXELS)
    with pillow.open(path, formats=FORMATS) as image:
        kind = "progressive" if image.info.get("progressive") else str(image.format)
        most = _MOST_MEGAPIXELS.get(kind, _MOST_OTHER_MEGAPIXELS)
        most = MOST_MEGAPIXELS if kind in ("JPEG", "MPO") else most
        if image.width * image.height > most * 10**6:
            raise _too_big(path, most)
        image.draft("RGB", (2 * SIDE, 2 * SIDE))
        image.load()
        step = -(-max(image.size) // _LARGEST_WORKING_SIDE)
        size = (max(1, image.width // step), max(1, image.height // step))
        small = image.resize(size, pillow.Resampling.NEAREST)
        orientation = None
        with contextlib.suppress(Exception):  # damaged notes do not spoil the picture
            orientation = image.getexif().get(ExifTags.Base.Orientation)
    small.info = {key: value for key, value in small.info.items() if key == "transparency"}
    small.getexif()[ExifTags.Base.Orientation] = orientation if isinstance(orientation, int) else 1
    return ImageOps.exif_transpose(small)


class Photos:
    def __init__(self, folder: Path, backlog: Backlog | None = None) -> None:
        self._folder = folder
        self._backlog = backlog or Backlog(_refuse)

    def keep(self, content: bytes) -> str:
        """Its name. With no backlog for it to wait in, this raises ExplainedError."""
        import hashlib

        name = hashlib.sha256(content).hexdigest()[:16]
        self._backlog.submit(self._path(name), Change(PLAYERS, content))
        return name

    def read(self, name: str) -> bytes:
        """Nothing, if it has gone."""
        path = self._path(name)
        if change := self._backlog.waiting().get(path):
            return change.content or b""
        try:
            return path.read_bytes() if path.is_file() else b""
        except (OSError, ValueError):
            return b""

    def delete(self, name: str) -> None:
        if self.read(name):
            self._backlog.submit(self._path(name), Change(PLAYERS, None))

    def _path(self, name: str) -> Path:
        return self._folder / f"{Path(name).name}.jpg"


def _refuse(notice: Phrase) -> None:
    raise ExplainedError(CANNOT_KEEP.fill(**dict(notice.values)))
