"""Players' photos: small, square and upright, with nothing of the original but its pixels."""

import contextlib
import io
import warnings
from pathlib import Path

from parlour.engine.text import ExplainedError, phrase

SIDE = 256
MOST_MEGABYTES, MOST_MEGAPIXELS = 40, 110
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")

UNREADABLE = phrase("photo", "{file} is not a picture that can be read. Try a JPEG or a PNG.")
TOO_BIG = phrase("photo", "{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.")
CANNOT_KEEP = phrase("photo", "The photo cannot be saved in {folder} ({cause}).")


def shrink(path: Path) -> bytes:
    """As a JPEG. Raises ExplainedError."""
    from PIL import Image, ImageOps

    too_big = TOO_BIG.fill(file=path.name, megabytes=MOST_MEGABYTES, pixels=MOST_MEGAPIXELS)
    try:
        if path.stat().st_size > MOST_MEGABYTES * 2**20:
            raise ExplainedError(too_big)
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise ExplainedError(too_big)
            image.draft("RGB", (2 * SIDE, 2 * SIDE))
            upright = ImageOps.exif_transpose(image)
            if upright.mode.startswith("I"):
                upright = upright.convert("I").point(lambda level: level / 256).convert("L")
            # Faces are mostly above the middle.
            square = ImageOps.fit(upright.convert("RGBA"), (SIDE, SIDE), centering=(0.5, 0.3))
    except Image.DecompressionBombError:
        raise ExplainedError(too_big) from None
    except (OSError, ValueError, SyntaxError):
        raise ExplainedError(UNREADABLE.fill(file=path.name)) from None
    bare = Image.new("RGB", square.size, "white")
    bare.paste(square, mask=square)
    content = io.BytesIO()
    bare.save(content, "JPEG", quality=88)
    return content.getvalue()


class Photos:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def keep(self, content: bytes) -> str:
        """Its name. Raises ExplainedError."""
        import hashlib

        name = hashlib.sha256(content).hexdigest()[:16]
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._path(name).write_bytes(content)
        except OSError as error:
            cause = error.strerror or type(error).__name__
            raise ExplainedError(CANNOT_KEEP.fill(folder=str(self._folder), cause=cause)) from None
        return name

    def read(self, name: str) -> bytes:
        """Nothing, if it has gone."""
        try:
            return self._path(name).read_bytes()
        except (OSError, ValueError):
            return b""

    def delete(self, name: str) -> None:
        with contextlib.suppress(OSError, ValueError):
            self._path(name).unlink()

    def _path(self, name: str) -> Path:
        return self._folder / f"{Path(name).name}.jpg"
