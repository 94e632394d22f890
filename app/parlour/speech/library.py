"""miniaudio, which is imported when sound is first needed."""

import sys
import types
from typing import Any

_FOR_ITS_RADIO = "urllib.request"


def miniaudio() -> Any:
    """Without the HTTP and TLS that it would load for internet radio. Raises ImportError."""
    stand_in = types.ModuleType(_FOR_ITS_RADIO)
    sys.modules.setdefault(_FOR_ITS_RADIO, stand_in)
    try:
        import miniaudio as library
    finally:
        if sys.modules.get(_FOR_ITS_RADIO) is stand_in:
            del sys.modules[_FOR_ITS_RADIO]
    return library
