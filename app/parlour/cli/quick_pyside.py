"""Sparing PySide the needless work that it does at every start.

Its helper modules are source code inside a library, so Python keeps no .pyc for them, and compiles
them afresh. This keeps one. If PySide stops doing so, nothing here has any effect.
"""

import __future__

import builtins
import contextlib
import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

from parlour.cli import quick_enums

KEPT = Path(__file__).parent / "__pycache__" / f"pyside-helpers.{sys.implementation.cache_tag}.pyc"
_HELPERS = "shibokensupport/"
_NEVER_USED = "/pyi_generator.py"  # it writes PySide's type stubs, and is slow to set up
_SHORT_CUTS = {
    # It would read the source of every module that is imported, to see if that mentions PySide.
    b"0 if _mod_uses_pyside(module) else -1": b"0",
    # A huge pattern, which is needed only to word the error of a wrong call.
    b"rec = re.compile(regex, flags=re.VERBOSE)\n        self._finditer = rec.finditer": (
        b"self._finditer = lambda text: re.finditer(regex, text, re.VERBOSE)"
    ),
}


def load(kept: Path = KEPT, may_write: bool = not sys.dont_write_bytecode) -> None:
    """Call it before PySide is first imported."""
    if "shiboken6" in sys.modules:  # a frozen build has been here already
        return
    quick_enums.install()
    known, used = _read(kept), dict[bytes, CodeType]()
    plain = builtins.compile

    def compile_once(source: bytes, file: str, mode: str, *more: int, **named: int) -> object:
        if more or named or not (isinstance(source, bytes) and str(file).startswith(_HELPERS)):
            return plain(source, file, mode, *more, **named)  # type: ignore[call-overload]
        source = b"" if file.endswith(_NEVER_USED) else source
        source = _shortened(source)
        # By its whole source, so that another version of PySide never gets this one's code.
        key = file.encode() + source
        inherited = sys._getframe(1).f_code.co_flags & __future__.annotations.compiler_flag
        used[key] = known.get(key) or plain(source, file, mode, inherited)
        return used[key]

    builtins.compile = compile_once  # type: ignore[assignment]
    try:
        import shiboken6  # noqa: F401
    finally:
        builtins.compile = plain
    if may_write and used.keys() - known.keys():
        _write(kept, used)


def _shortened(source: bytes) -> bytes:
    for slow, quick in _SHORT_CUTS.items():
        source = source.replace(slow, quick)
    return source


def _read(kept: Path) -> dict[bytes, CodeType]:
    with contextlib.suppress(OSError, EOFError, ValueError, TypeError):
        content = kept.read_bytes()
        if content.startswith(MAGIC_NUMBER):
            return dict(marshal.loads(content.removeprefix(MAGIC_NUMBER)))
    return {}


def _write(kept: Path, codes: dict[bytes, CodeType]) -> None:
    with contextlib.suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        temporary = kept.with_suffix(f".{os.getpid()}")
        temporary.write_bytes(MAGIC_NUMBER + marshal.dumps(codes))
        temporary.replace(kept)


if __name__ == "__main__":
    load(Path(sys.argv[1]) if sys.argv[1:] else KEPT, may_write=True)
