"""Importing quickly."""

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def loading() -> Iterator[None]:
    """Modules make no garbage, and searching them for it slows the start."""
    was_collecting = gc.isenabled()
    gc.disable()
    yield
    if was_collecting:
        gc.freeze()  # they never go, so no later search need look at them either
        gc.enable()
