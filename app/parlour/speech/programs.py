"""Voices that are programs of their own, and write what they say to a file."""

import functools
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from parlour import systems
from parlour.speech.samples import decoded, tidied

_PATIENCE_SECONDS = 20
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_POWERSHELL = (
    "Add-Type -AssemblyName System.Speech;"
    "$s = New-Object System.Speech.Synthesis.SpeechSynthesizer;"
    "$v = $s.GetInstalledVoices() | ? {{ $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq '{}' }};"
    '$s.SelectVoice(@($v)[0].VoiceInfo.Name); $s.SetOutputToWaveFile("$pwd\\said.wav");'
    '$s.Speak([IO.File]::ReadAllText("$pwd\\text.txt")); $s.Dispose()'
)


@functools.cache
def has_espeak() -> bool:
    return shutil.which("espeak-ng") is not None


def by_espeak(text: str, code: str) -> bytes:
    """Nothing, if it cannot."""
    command = ["espeak-ng", "-v", f"{code}+f3", "-s", "150", "-f", "text.txt", "-w", "said.wav"]
    # Double brackets would make it read sounds, and not words.
    return _said(command, text.replace("[", " ")) if has_espeak() else b""


def by_the_system(text: str, code: str, platform: str = "") -> bytes:
    """Nothing, if it cannot. Linux's speech service only ever speaks aloud."""
    platform = platform or systems.current.name
    if platform == systems.WINDOWS.name:
        script = "$ErrorActionPreference = 'Stop';" + _POWERSHELL.format(code)
        return _said(["powershell", "-NoProfile", "-NonInteractive", "-Command", script], text)
    if platform == systems.MAC.name and (voice := _mac_voice(code)):
        flags = ["-v", voice, "-f", "text.txt", "-o", "said.wav", "--data-format=LEI16@22050"]
        return _said(["say", *flags], text.replace("[", " "))
    return b""


def _mac_voice(code: str) -> str | None:
    listing = _run(["say", "-v", "?"], Path.cwd(), lambda done: done.stdout).decode(
        errors="replace"
    )
    voices = (line.partition("#")[0].strip().rpartition(" ") for line in listing.splitlines())
    return next((name.strip() for name, _, locale in voices if locale.startswith(f"{code}_")), None)


def _said(command: list[str], text: str) -> bytes:
    """The text goes by a file, so that no program takes it for an option."""
    try:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            (folder / "text.txt").write_text(text, "utf-8", "replace")
            content = _run(command, folder, lambda _: (folder / "said.wav").read_bytes())
    except OSError:
        return b""
    return tidied(decoded(content)) if content else b""


def _run(
    command: list[str],
    folder: Path,
    result: Callable[["subprocess.CompletedProcess[bytes]"], bytes],
) -> bytes:
    try:
        return result(
            subprocess.run(
                command,
                cwd=folder,
                capture_output=True,
                check=True,
                timeout=_PATIENCE_SECONDS,
                creationflags=_NO_CONSOLE,
            )
        )
    except (OSError, subprocess.SubprocessError):
        return b""
