"""An unexpected error: logged without names or secret words, and shown kindly."""

import contextlib
import sys
import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

from parlour import __version__
from parlour.engine.text import phrase
from parlour.screens.lobby.home import Home
from parlour.screens.shell.window import Window

SORRY = phrase("mishap", "Oops, the pixies dropped something! Your game is safe: press Continue.")
_LARGEST_LOG = 200_000
UNTOUCHED = phrase(
    "mishap", "Something in {folder} stopped the start, so the players and settings are left alone."
)


def log_error(folder: Path, error: BaseException) -> None:
    entry, log = describe(error), folder / "errors.log"
    print(entry, end="", file=sys.stderr)
    with contextlib.suppress(OSError):
        if log.exists() and (not log.is_file() or log.stat().st_size > _LARGEST_LOG):
            log.replace(log.with_suffix(".previous.log"))
        with log.open("a", encoding="utf-8") as file:
            file.write(entry)


def window_at_home(folder: Path, language_code: str | None) -> Window:
    """Open on home, whatever the data folder holds."""
    try:
        window = Window(folder, language_code)
        window.go_home()
    except Exception as error:
        log_error(folder, error)
        window = Window(folder, language_code, untouched=True)
        window.go_home()
        window.notice.report(UNTOUCHED.fill(folder=str(folder)))
    return window


def describe(error: BaseException) -> str:
    """Say only where it happened. Its message could hold a word, and a full path a name."""
    lines = [f"{time.strftime('%Y-%m-%d %H:%M:%S')} {__version__} {type(error).__name__}"]
    for frame in traceback.extract_tb(error.__traceback__):
        file = Path(frame.filename)
        place = file.parts[-2:] if "parlour" in file.parts else file.parts[-1:]
        lines.append(f"  {'/'.join(place)}:{frame.lineno} in {frame.name}")
    return "\n".join(lines) + "\n"


def catch_errors(window: Window) -> None:
    # Later, and once for a run of errors, since this may be the middle of a paint.
    recovery = QTimer(window, singleShot=True, interval=50)

    def recover() -> None:
        if not window.notice.isVisible() or window.notice.label != SORRY:
            window.tell(SORRY)
        if not isinstance(window.page, Home):
            window.go_home()

    def handle(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        log_error(window.store.folder, error)
        if not recovery.isActive():
            recovery.start()

    recovery.timeout.connect(recover)
    sys.excepthook = handle
