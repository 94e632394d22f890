"""The referee in a process of its own, since loading a dictionary stops all of Python's threads.

It starts when it is first asked, and goes again when it has been idle, with all its memory.
"""

import contextlib
import os
import subprocess
import sys
import threading
from collections.abc import Collection, Sequence
from pathlib import Path
from time import monotonic, sleep
from typing import Any

import msgspec

from parlour.words.alphabet import plain
from parlour.words.languages import languages
from parlour.words.referee import Verdict, referee

FLAG = "--be-the-referee"  # for a frozen build, which has no Python to start
IDLE_SECONDS = 120.0


class RemoteReferee:
    """It answers as `Referee` does, and waits for the answer."""

    def __init__(self, code: str) -> None:
        self._code = code

    def knows(self, word: str, accepted: Collection[str] = ()) -> bool:
        small = languages()[self._code].alphabet.lower(plain(word))
        return bool(_line.ask(self._code, "knows", word, [one for one in accepted if one in small]))

    def judge(self, word: str, accepted: Collection[str] = ()) -> Verdict:
        return msgspec.convert(_line.ask(self._code, "judge", word, list(accepted)), Verdict)

    def advise(
        self, word: str, accepted: Collection[str] = (), listed: Sequence[str] = ()
    ) -> Verdict:
        answer = _line.ask(self._code, "advise", word, list(accepted), list(listed))
        return msgspec.convert(answer, Verdict)


class _Line:
    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._used_at = 0.0

    def ask(self, *question: Any) -> Any:
        """If the process will not start or answer, the referee works in this one."""
        with self._lock:
            try:
                return self._exchange(question)
            except (OSError, ValueError):
                self._hang_up()
            finally:
                self._used_at = monotonic()
        return _answer(*question)

    def _exchange(self, question: tuple[Any, ...]) -> Any:
        if self.process is None or self.process.poll() is not None:
            self._hang_up()
            self.process = _start()
            threading.Thread(target=self._end_when_idle, args=[self.process], daemon=True).start()
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.write(msgspec.json.encode(question) + b"\n")
        self.process.stdin.flush()
        return msgspec.json.decode(self.process.stdout.readline())

    def _end_when_idle(self, process: subprocess.Popen[bytes]) -> None:
        while self.process is process:
            sleep(IDLE_SECONDS / 4)
            with self._lock:
                if self.process is process and monotonic() > self._used_at + IDLE_SECONDS:
                    self._hang_up()

    def _hang_up(self) -> None:
        process, self.process = self.process, None
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()


_line = _Line()


def is_running() -> bool:
    return _line.process is not None


def _start() -> subprocess.Popen[bytes]:
    if getattr(sys, "frozen", False):
        arguments, more = [FLAG], {"PYINSTALLER_RESET_ENVIRONMENT": "1"}
    else:
        arguments, more = ["-P", "-m", __name__], {"PYTHONPATH": str(Path(__file__).parents[2])}
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | more,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _answer(code: str, method: str, *arguments: Any) -> Any:
    return getattr(referee(code), method)(*arguments)


def serve() -> None:
    """A line for a line, until the app has gone."""
    for question in sys.stdin.buffer:
        sys.stdout.buffer.write(
            msgspec.json.encode(_answer(*msgspec.json.decode(question))) + b"\n"
        )
        sys.stdout.flush()


if __name__ == "__main__":
    serve()
