"""Players' photos: small, square and upright, with nothing of the original but its pixels."""

import contextlib
import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from parlour.engine.text import ExplainedError, Phrase, phrase
from parlour.storage.backlog import Backlog
from parlour.storage.family import PLAYERS
from parlour.storage.media import MediaFolder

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


class Framing(NamedTuple):
    """Which square of a photo is kept."""

    across: float = 0.5  # where it lies, from one edge to the other
    down: float = 0.3  # faces are mostly above the middle
    zoom: float = 1

    def box(self, width: int, height: int) -> tuple[float, float, float, float]:
        side = min(width, height) / self.zoom
        left, top = self.across * (width - side), self.down * (height - side)
        return left, top, min(width, left + side), min(height, top + side)


def shrink(path: Path) -> bytes:
    """As a JPEG. Raises ExplainedError."""
    return framed(read_photo(path), Framing())


def framed(photo: "Image", framing: Framing) -> bytes:
    content = io.BytesIO()
    photo.resize((SIDE, SIDE), box=framing.box(*photo.size)).save(content, "JPEG", quality=88)
    return content.getvalue()


def read_photo(path: Path) -> "Image":
    """Upright, on white, and with nothing but its pixels. Raises ExplainedError."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            upright = _read(path)
        if upright.mode.startswith("I"):
            upright = upright.convert("I").point(lambda level: level / 256).convert("L")
        pixels = upright.convert("RGBA")
    except ExplainedError:
        raise
    except Image.DecompressionBombError:
        raise _too_big(path, MOST_MEGAPIXELS) from None
    except Exception:  # Pillow's decoders raise errors of every kind for a damaged file
        raise ExplainedError(UNREADABLE.fill(file=path.name)) from None
    bare = Image.new("RGB", pixels.size, "white")
    bare.paste(pixels, mask=pixels)
    return bare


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
        image.draft("RGB", (4 * SIDE, 4 * SIDE))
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


class Photos(MediaFolder):
    """The players' photos. With no backlog to wait in, a failed write raises ExplainedError."""

    def __init__(self, folder: Path, backlog: Backlog | None = None) -> None:
        super().__init__(folder, ".jpg", PLAYERS, backlog or Backlog(_refuse))


def _refuse(notice: Phrase) -> None:
    raise ExplainedError(CANNOT_KEEP.fill(**dict(notice.values)))
