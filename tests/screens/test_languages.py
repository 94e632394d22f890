import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, qVersion
from PySide6.QtGui import QPixmapCache, QRawFont

from parlour.catalog import GAMES
from parlour.engine.text import phrase
from parlour.games.hangman.example import EXAMPLE
from parlour.paths import CATALOGUES, RESOURCES
from parlour.screens.dialogs import menus
from parlour.storage.family import Family, Member
from parlour.ui.drawing import theme
from parlour.ui.system import language
from parlour.ui.system.language import say
from parlour.words.importing.files import NO_SUCH_FILE
from parlour.words.languages import folder_of, languages
from support.hands import Key
from support.inspecting import writings
from support.playing import play_steps

ROOT = Path(__file__).parents[2]
every_language = pytest.mark.parametrize("code", languages())
PLURAL_FORMS = {"pl": 3, "ru": 3, "uk": 3, "ro": 3, "tr": 1, "hu": 1, "ar": 6}
FOR_ONE_NUMBER = {"ar": 3, "he": 1}  # first forms, which may say it in words


def messages(code):
    for message in ElementTree.parse(CATALOGUES / f"{code}.ts").iter("message"):
        translation = message.find("translation")
        forms = [form.text or "" for form in translation] or [translation.text or ""]
        yield message, forms, translation.get("type")


@pytest.mark.skipif(qVersion().startswith("6.9"), reason="its lupdate cannot read our plurals")
def test_the_catalogues_match_the_source_and_are_compiled(tmp_path):
    shutil.copytree(CATALOGUES, tmp_path, dirs_exist_ok=True)
    subprocess.run([sys.executable, ROOT / "packaging/translations.py", tmp_path], check=True)
    stale = [
        new.name
        for new in tmp_path.iterdir()
        if new.read_bytes() != (CATALOGUES / new.name).read_bytes()
    ]
    assert stale == [], "run packaging/translations.py"


def test_the_list_of_resources_is_current():
    listed = runpy.run_path(str(ROOT / "packaging/list_resources.py"))["contents"]()
    assert (RESOURCES / "contents.txt").read_text("utf-8") == listed, (
        "run packaging/list_resources.py"
    )


@every_language
def test_nothing_is_unfinished_and_placeholders_and_plurals_agree(code):
    for message, forms, unfinished in messages(code):
        source = message.findtext("source")
        assert not unfinished, source
        assert all(forms), source
        if message.get("numerus"):
            assert len(forms) == PLURAL_FORMS.get(code, 2), source
        wanted = set(re.findall(r"\{\w+\}|%n", source))
        for number, form in enumerate(forms):
            in_words = wanted & {"%n"} if number < FOR_ONE_NUMBER.get(code, 0) else set()
            assert set(re.findall(r"\{\w+\}|%n", form)) | in_words == wanted, source


@every_language
def test_the_font_has_every_character(qapp, code):
    spoken = languages()[code]
    texts = [
        text
        for message, forms, _ in messages(code)
        for text in (*forms, message.findtext("source"))
    ]
    texts += [spoken.name, spoken.alphabet.letters, spoken.alphabet.accented]
    texts.append((folder_of(code) / "words.txt").read_text("utf-8"))
    for bold in (False, True):
        ours = [QRawFont.fromFont(theme.font(20, bold, words)) for words in ("", spoken.name)]
        assert {font.familyName().replace(" ", "") for font in ours} == {
            "Andika",
            spoken.font or "Andika",
        }
        lacking = {
            one
            for one in set("".join(texts))
            if not any(f.supportsCharacter(ord(one)) for f in ours)
        }
        assert lacking <= {"\n"}


@every_language
def test_the_word_in_hangmans_rules_suits_its_pictures(code):
    word = say(EXAMPLE, code)
    assert "".join(languages()[code].alphabet.word(word)) == word
    assert (len(word), word.count(word[1]), word[3]) == (5, 2, word[1])


@pytest.mark.parametrize("code", ["pl", "ru"])
def test_polish_and_russian_have_three_real_plurals(code):
    language.use(code)
    forms = [say(phrase("hats", "%n pixie(s)", "", count)).split()[1] for count in (1, 2, 5, 22)]
    assert (len(set(forms)), forms[3]) == (3, forms[1])


@pytest.mark.parametrize("code", sorted(set(languages()) - {"en"}))
def test_qts_own_dialogs_follow_wherever_qt_has_the_language(qapp, code):
    language.use(code)
    is_translated = QCoreApplication.translate("QFileDialog", "File &name:") != "File &name:"
    assert is_translated == languages()[code].has_qt_catalogue


def test_all_languages_are_on_one_page_and_the_familys_come_first(hands):
    members = (Member(1, "Ana", "fox", language="uk"), Member(2, "Ben", "owl", language="de"))
    hands.window.store.change_family(Family(members, 2))
    hands.click(menus.LANGUAGES)
    names = [button.label for button in hands.page.buttons if button.isVisible()]
    assert names[:3] == ["English", "Українська", "Deutsch"]
    assert {name.language: name for name in names} == {
        code: one.name for code, one in languages().items()
    }


def test_the_languages_keep_their_places_when_one_is_chosen(hands):
    def names():
        return [button.label for button in hands.page.buttons if button.isVisible()]

    hands.click(menus.LANGUAGES)
    before = names()
    hands.click("Polski", menus.LANGUAGES)
    assert names() == before


def test_the_picker_is_headed_in_the_current_language_and_the_choice_is_kept(hands):
    hands.click(menus.LANGUAGES, "Español", menus.LANGUAGES)
    assert hands.labels()[0] == "Idiomas disponibles"
    assert {"Русский", "Türkçe", "English"} <= set(hands.labels())
    hands.reopen()
    assert language.current() == "es"


@pytest.mark.parametrize("key", GAMES)
def test_a_change_in_mid_turn_reaches_everything_and_changes_no_game(hands, key):
    hands.start(key, "1,2", seed=4)
    steps = play_steps(hands)
    for _ in range(5):
        next(steps)
    before = hands.state
    hands.window.grab()  # so that every piece has a picture to go stale
    hands.press(Key.Key_Escape)
    hands.click(menus.LANGUAGES, "Русский")
    for _ in ("the pause sheet", "the table"):
        shown = [one.words for one in writings(hands.page)] + hands.labels()
        # Hangman's word stays in its language, which is named.
        assert not re.findall("[a-z]{2,}", " ".join(shown).replace("English", ""))
        changed = hands.window.grab().toImage()
        QPixmapCache.clear()
        assert hands.window.grab().toImage() == changed
        hands.press(Key.Key_Escape)
    assert hands.window.windowTitle().startswith(say(GAMES[key].title))
    assert hands.state == before


def test_a_language_is_added_with_data_alone(tmp_path):
    for folder in ("app", "resources", "i18n"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copytree(folder_of("es"), tmp_path / "resources/languages/gl")
    shutil.copy(CATALOGUES / "es.qm", tmp_path / "i18n/gl.qm")
    command = [sys.executable, "-m", "parlour", "words", "import", "nothing.txt", "--lang", "gl"]
    done = subprocess.run(command, cwd=tmp_path / "app", capture_output=True, text=True)
    language.use("es")
    assert say(NO_SUCH_FILE.fill(file="nothing.txt")) in done.stderr
