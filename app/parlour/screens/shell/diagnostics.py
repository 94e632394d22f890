"""The doctor's checks. Each returns what it found, or raises."""

import functools
import io
import sys
import tempfile
import wave
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image
from PySide6.QtCore import (
    QLibraryInfo,
    QLocale,
    QMessageLogContext,
    QPluginLoader,
    QtMsgType,
    QTranslator,
    qInstallMessageHandler,
)
from PySide6.QtGui import QPainter, QRawFont
from PySide6.QtSvg import QSvgRenderer

from parlour import __version__, systems
from parlour.catalog import GAMES
from parlour.engine.game import Game
from parlour.engine.setup import ANIMALS, Player, Setup
from parlour.paths import CATALOGUES, RESOURCES, licence_files
from parlour.screens.dialogs.menus import LANGUAGES
from parlour.screens.shell.window import Window
from parlour.speech import clips
from parlour.speech.script import Part
from parlour.storage import photos
from parlour.ui.audio import sound, voice
from parlour.ui.drawing import fonts, paint, theme
from parlour.ui.drawing.pdf import write_pdf
from parlour.ui.drawing.text import draw_text
from parlour.ui.input import gamepads
from parlour.ui.system import language, offscreen
from parlour.words import referee_process
from parlour.words.builtin import builtin_words
from parlour.words.dictionary import Dictionary, has_hunspell
from parlour.words.exporting import export
from parlour.words.importing.files import read_file
from parlour.words.languages import FALLBACK, folder_of, languages
from parlour.words.referee import NO_HUNSPELL
from parlour.words.vocabulary import vocabulary


def run_checks() -> Iterator[tuple[str, bool, str]]:
    _application = offscreen.application()
    yield "version", True, __version__
    # Neither is a fault of the app: it plays on in silence.
    for name, trouble in (("sound", sound.trouble()), ("voice", voice.trouble())):
        yield name, True, trouble.source if trouble else "available"
    yield "spelling", True, "Hunspell" if has_hunspell() else NO_HUNSPELL.source
    yield "gamepads", True, "SDL" if gamepads.driver() is not None else "SDL is missing"
    warnings: list[str] = []

    def hear(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind != QtMsgType.QtDebugMsg and "propagateSizeHints" not in message:
            warnings.append(message)

    checks: dict[str, Callable[[], str]] = {
        "plugins": _plugins,
        "resources": _resources,
        "referee": _referee,
        "photos and spreadsheets": _files,
        **{f"language {code}": functools.partial(_language, code) for code in sorted(languages())},
        **{f"game {key}": functools.partial(_game, game) for key, game in GAMES.items()},
    }
    before = qInstallMessageHandler(hear)
    for name, check in checks.items():
        warnings.clear()
        try:
            detail = check()
        except Exception as error:
            warnings.append(f"{type(error).__name__}: {error}")
        yield name, not warnings, warnings[0] if warnings else detail
    qInstallMessageHandler(before)


def _need(condition: object, fault: str) -> None:
    if not condition:
        raise LookupError(fault)


def _plugins() -> str:
    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    patterns = (
        *systems.current.qt_plugins,
        "iconengines/*svgicon*",
        "imageformats/*qsvg*",
        "texttospeech/*",
    )
    for pattern in patterns:
        _need(
            any(QPluginLoader(str(path)).metaData() for path in folder.glob(pattern)),
            f"no {pattern}",
        )
    return f"{len(patterns)} kinds"


def _resources() -> str:
    expected = (RESOURCES / "contents.txt").read_text("utf-8").splitlines()
    for name in expected:
        path = RESOURCES / name
        _need(path.is_file() and path.stat().st_size, f"{name} is missing")
        if path.suffix == ".svg":
            _need(QSvgRenderer(path.read_bytes()).isValid(), f"{name} is damaged")
        elif path.suffix == ".png":
            with Image.open(path) as image:
                image.load()
        elif path.suffix == ".zip":
            with zipfile.ZipFile(path) as pack:
                _need(pack.namelist(), f"{name} is empty")
        elif path.suffix == ".wav":
            with wave.open(str(path)) as file:
                _need(file.readframes(1), f"{name} is empty")
    _need(all(path.is_file() for path in licence_files()), "a licence is missing")
    return f"{len(expected)} files"


def _files() -> str:
    with tempfile.TemporaryDirectory() as scratch:
        photo, sheet = Path(scratch) / "photo", Path(scratch) / "list.xlsx"
        for kind in photos.FORMATS:
            Image.new("RGB", (40, 30)).save(photo, kind)
            _need(Image.open(io.BytesIO(photos.shrink(photo))).width == photos.SIDE, f"no {kind}")
        export(sheet, [("cat", "purrs")], FALLBACK)
        _need(read_file(sheet, FALLBACK)[0].rows[-1] == ["cat", "purrs"], "xlsx is misread")
        for name, write in (
            ("list.docx", _write_docx),
            ("list.odt", _write_odt),
            ("list.pdf", _write_pdf),
        ):
            write(path := Path(scratch) / name)
            _need(["cat"] in read_file(path, FALLBACK)[0].rows, f"{name} is misread")
    return ", ".join((*photos.FORMATS, "xlsx", "docx", "odt", "pdf"))


def _write_docx(path: Path) -> None:
    import docx

    document = docx.Document()
    document.add_paragraph("cat")
    document.save(str(path))


def _write_odt(path: Path) -> None:
    import odfdo

    document = odfdo.Document("text")
    document.body.append(odfdo.Paragraph("cat"))
    document.save(path)


def _write_pdf(path: Path) -> None:
    def pages(painter: QPainter) -> Iterator[None]:
        yield
        draw_text(painter, paint.centred(200, 60), "cat", 20)

    write_pdf(path, "", "a4", 100, pages)


def _referee() -> str:
    _need(referee_process.RemoteReferee(FALLBACK).knows("cat"), "it knows no words")
    _need(referee_process.is_running(), "its process does not start")
    return "in a process of its own"


def _language(code: str) -> str:
    spoken, ours, qts = languages()[code], QTranslator(), QTranslator()
    _need(ours.load(str(CATALOGUES / f"{code}.qm")), "no catalogue")
    if code != FALLBACK:
        _need(ours.translate(LANGUAGES.context, LANGUAGES.source), "the catalogue is empty")
        is_loaded = qts.load(QLocale(code), "qtbase", "_", language.qt_catalogues())
        _need(is_loaded or not spoken.has_qt_catalogue, "no Qt catalogue")
    font = QRawFont.fromFont(theme.font(20, words=spoken.alphabet.letters))
    _need(font.familyName().replace(" ", "") == (spoken.font or fonts.USUAL), "no font")
    _need(
        all(font.supportsCharacter(ord(one)) for one in spoken.alphabet.letters),
        "letters lack glyphs",
    )
    words = builtin_words(code)
    if has_hunspell():
        dictionary = Dictionary(folder_of(code) / "spelling", spoken.alphabet)
        _need(any(dictionary.written(word.text) for word in words), "the dictionary is empty")
    count = sum(of_a_length.vetted.bit_count() for of_a_length in vocabulary(code).values())
    _need(count > len(words), "the vocabulary is empty")
    if clips.has_voice(code):
        _need(clips.clip(code, Part(words[0].text, code).key), "the speech cannot be read")
    return f"{len(words)} words, and {count} for the guesser"


def _game(game: Game) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        window = Window(Path(scratch), FALLBACK)
        window.resize(1024, 600)
        window.change_settings(sound=False)
        players = tuple(Player("", animal) for animal in ANIMALS[: game.seats[0]])
        window.start(game, Setup(players), seed=1, teach=False)
        # An error while painting goes to this hook, and not to the caller.
        errors: list[BaseException] = []
        hook, sys.excepthook = sys.excepthook, lambda _kind, error, _trace: errors.append(error)
        picture = window.grab().toImage()
        sys.excepthook = hook
        window.close()
    if errors:
        raise errors[0]
    colours = len({picture.pixel(x, y) for x in range(0, 1000, 20) for y in range(0, 600, 20)})
    _need(colours > 30, "the table is blank")
    return "drawn"
