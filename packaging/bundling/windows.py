"""The NSIS installer, and the version information inside the programs."""

import os
import shutil
import subprocess
from pathlib import Path

from bundling import product
from bundling.product import COMMAND, DIST, FROZEN, NAME, VERSION, WORK
from parlour.catalog import SUMMARY
from parlour.engine.text import phrase
from parlour.words.languages import languages

# Typing `pixie-parlour` finds the .com before the .exe, and a terminal waits for that one.
CONSOLE_PROGRAM = FROZEN / f"{COMMAND}.com"
_CLOSE_IT = phrase("installer", "Pixie Parlour is open. Close it, and then try again.")
_FACTS = {
    "ProductName": NAME,
    "FileDescription": NAME,
    "ProductVersion": VERSION,
    "FileVersion": VERSION,
    "CompanyName": product.AUTHORS,
    "LegalCopyright": product.COPYRIGHT,
}


def version_information() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in _FACTS.items()])
    english_unicode = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([strings]), info.VarFileInfo([english_unicode])],
    )


def _quoted(text: str) -> str:
    return '"' + text.replace("$", "$$").replace('"', '$\\"') + '"'


def installer_script() -> str:
    """It is compiled in the work folder. Paths are relative, so that Linux can compile it too."""
    summaries, warnings = map(product.in_every_language, (SUMMARY, _CLOSE_IT))
    lines = [f'!define VERSION "{VERSION}"', f'!define AUTHORS "{product.AUTHORS}"', "!macro WORDS"]
    for code in summaries:
        name = languages()[code].installer
        # A language that NSIS lacks is left at English, which is there already.
        if (line := f'!insertmacro MUI_LANGUAGE "{name}"') not in lines:
            lines += [
                line,
                f"LangString Summary ${{LANG_{name.upper()}}} {_quoted(summaries[code])}",
                f"LangString CloseIt ${{LANG_{name.upper()}}} {_quoted(warnings[code])}",
            ]
    lines += [f"VIAddVersionKey /LANG=1033 {key} {_quoted(fact)}" for key, fact in _FACTS.items()]
    script = (product.PACKAGING / "installer.nsi").read_text("utf-8")
    return "\n".join([*lines, "!macroend", script])


def write_script() -> None:
    (WORK / "installer.nsi").write_text(installer_script(), "utf-8-sig")


def package() -> list[Path]:
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS/makensis.exe")
    installer = DIST / f"{COMMAND}-{VERSION}-windows-setup.exe"
    makensis = shutil.which("makensis") or usual_place
    subprocess.run([makensis, "-V2", "-WX", WORK / "installer.nsi"], check=True)
    return [installer]
