"""The family's photos, ready to draw."""

import functools
import io

from PySide6.QtGui import QImage

from parlour.storage.photos import Photos

_photos: Photos | None = None


def use(photos: Photos) -> None:
    global _photos
    _photos = photos
    picture.cache_clear()


@functools.lru_cache(maxsize=16)
def picture(name: str) -> QImage | None:
    """None if it has been deleted or damaged: the player's animal then stands in."""
    from PIL import Image

    try:
        with Image.open(
            io.BytesIO(_photos.read(name) if _photos else b""), formats=["JPEG"]
        ) as file:
            image = file.convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return QImage(image.tobytes(), *image.size, 3 * image.width, QImage.Format.Format_RGB888).copy()
