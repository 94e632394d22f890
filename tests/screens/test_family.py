import io
import sys
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QDesktopServices, QMouseEvent
from PySide6.QtWidgets import QApplication

from parlour import __version__
from parlour.catalog import GAMES
from parlour.family.game_night import NIGHT
from parlour.screens.dialogs import about, menus, pause
from parlour.screens.dialogs.rule_book import RuleBook
from parlour.screens.dialogs.settings import SettingsSheet
from parlour.screens.lobby import player_editor, scoreboard
from parlour.screens.lobby.portrait import ADD
from parlour.screens.new_game import set_up
from parlour.screens.shell import crash_report
from parlour.screens.shell.single_instance import SingleInstance
from parlour.storage import photos
from parlour.storage.family import Family, Member
from parlour.ui.audio import sound, voice
from parlour.ui.system import language
from parlour.ui.system.language import say
from support.hands import LEFT, PLAIN, Key
from support.playing import STEPS, play_out

CONTROL = Qt.KeyboardModifier.ControlModifier


def add(hands, name, *clicks):
    hands.click(ADD)
    hands.page.field.insert(name)
    hands.click(*clicks, "Done")


def members(hands):
    return hands.window.store.family.members


@pytest.mark.parametrize("name", ["<b>Al</b> & %1", "{name} %n", "Мила", "明子 🦄"])
def test_a_name_is_shown_as_typed(hands, name):
    add(hands, name)
    hands.reopen()
    hands.click(GAMES["hats"].title, set_up.PLAY, "We know how")
    assert say(hands.page.prompt.label) == f"{name}, lift a hat!"


def test_a_long_name_is_shortened_on_screen_only(hands):
    add(hands, "Maximiliana Wilhelmina")
    assert "Maximiliana Wil…" in hands.labels()
    assert members(hands)[0].name == "Maximiliana Wilhelmina"


def test_a_name_can_be_typed_by_touch_alone(hands):
    hands.tap(ADD, "M", "i", "x", "Rub out", "a", "Owl", "Done")
    assert (members(hands)[0].name, members(hands)[0].animal) == ("Mia", "owl")


def test_a_photo_is_turned_upright_cropped_and_stored_small_with_no_metadata(hands, tmp_path):
    picture, exif = Image.new("RGB", (1200, 800), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 600, 800))
    exif[0x0112], exif[0x013B] = 6, "The photographer"  # on its side, so the left is the top
    picture.save(tmp_path / "me.jpg", exif=exif, comment="At home")
    hands.click(ADD)
    hands.drop(tmp_path / "me.jpg")
    hands.click("Done")
    content = hands.window.store.photos.read(members(hands)[0].photo)
    kept = Image.open(io.BytesIO(content))
    assert kept.size == (photos.SIDE, photos.SIDE)
    assert kept.getpixel((250, 5))[0] > 200 < kept.getpixel((5, 250))[2]
    assert b"photographer" not in content
    assert b"At home" not in content
    hands.click("Fox", player_editor.REMOVE, player_editor.REMOVE)
    assert not list((hands.folder / "photos").iterdir())


def test_an_unreadable_or_huge_photo_gets_a_clear_message(hands, tmp_path):
    (tmp_path / "notes.jpg").write_text("hello")
    Image.new("1", (11_000, 11_000)).save(tmp_path / "huge.png")
    hands.click(ADD)
    for name, words in (("notes.jpg", "is not a picture"), ("huge.png", "is too big")):
        hands.drop(tmp_path / name)
        assert f"{name} {words}" in hands.notice()


def test_removing_a_player_breaks_no_saved_game(hands):
    add(hands, "Mia")
    hands.click(GAMES["hats"].title, set_up.PLAY, "We know how", "Pause", pause.LEAVE)
    hands.click("Mia", player_editor.REMOVE, player_editor.REMOVE, menus.CONTINUE, pause.RESUME)
    assert hands.scene.players[0].name == "Mia"
    assert sum(play_out(hands).scores) == 12


def test_a_guest_needs_no_set_up_and_is_not_remembered(hands):
    hands.click(GAMES["hats"].title, ADD, "Guest", set_up.PLAY)
    assert (len(hands.scene.players), len(members(hands))) == (3, 2)


def test_a_players_helps_follow_them_even_after_sitting_a_game_out(hands):
    add(hands, "Mia")
    hands.click(GAMES["puzzles"].title)
    hands.click(next(one for one in hands.page.touchable() if say(one.label).startswith("Little")))
    hands.click(set_up.PLAY)
    hands.window.set_up(GAMES["puzzles"])
    hands.click("Mia is not playing", ADD, "Mia")
    assert hands.page.seating.players[-1].options == {"little": True}


def test_the_table_follows_each_players_own_language(hands):
    add(hands, "Ana", "My language", "Español")
    hands.click(GAMES["hats"].title, set_up.PLAY)
    hands.press(Key.Key_Escape)
    spoken = {}
    while hands.state.turn.number < 4:
        spoken[hands.state.turn.number] = language.current()
        STEPS["hats"](hands, hands.click)
    hands.window.go_home()
    assert [*spoken.values(), language.current()] == ["es", "en", "es", "en"]


@pytest.mark.parametrize("key", GAMES)
def test_the_guided_turn_is_offered_once_ends_by_itself_and_can_be_replayed(hands, key):
    hands.click(GAMES[key].title, set_up.PLAY, menus.SHOW_ME)
    scene, steps = hands.scene, 0
    assert scene.guide.isVisible()
    while scene.is_guided:
        hands.page.close() if hands.page is not scene else STEPS[key](hands, hands.click)
        steps += 1
    assert 2 <= steps <= 10
    hands.page.close() if hands.page is not scene else None
    hands.click("Pause", menus.SHOW_ME)
    assert scene.guide.isVisible()
    hands.click("Stop showing me")
    assert not scene.guide.isVisible()
    hands.window.set_up(GAMES[key])
    hands.click(set_up.PLAY)
    assert hands.page is hands.scene


def test_after_a_long_pause_the_hand_hints_the_same_whatever_the_answer(hands, qtbot):
    hints = set()
    for seed in range(6):
        scene = hands.start("hats", seed=seed)
        hands.click(scene.board.pixies[0])
        hints.add(repr(scene.gestures()))
    assert len(hints) == 1
    assert not scene.guide.isVisible()
    scene._long_pause.start(0)
    qtbot.waitUntil(scene.guide.isVisible)


@pytest.mark.parametrize("doing", ["rubbing", "dragging", "keys", "waving the mouse about"])
def test_the_hand_keeps_out_of_the_way_of_someone_busy(hands, doing):
    scene = hands.start("hats")
    hands.click(scene.board.pixies[0])
    scene._long_pause.timeout.emit()
    assert scene.guide.isVisible()
    {
        "rubbing": lambda: hands.hover(scene.mat.pad),
        "dragging": lambda: hands.pull(scene.board.hat_in_hand(), scene.board.pixies[3]),
        "keys": lambda: hands.press(Key.Key_Left),
        "waving the mouse about": lambda: hands.hover(scene.board.pixies[5]),
    }[doing]()
    assert scene.guide.isVisible() == (doing == "waving the mouse about")
    assert scene._long_pause.isActive()


def test_game_night_can_be_resumed_keeps_one_score_and_fills_the_scoreboard(hands):
    hands.start("hats", seed=9)
    own_game = hands.state
    hands.window.go_home()
    hands.click(NIGHT.title, set_up.PLAY)
    stars = [0, 0]
    for key in GAMES:
        hands.click("We know how")
        hands.reopen()
        hands.click(NIGHT.title, menus.CONTINUE, pause.RESUME)
        assert hands.scene.table.game.key == key
        places = play_out(hands).places
        stars = [
            count + 1 + (place < max(places)) for count, place in zip(stars, places, strict=True)
        ]
        hands.click("Count the stars")
        assert list(hands.page.result.scores) == stars
        hands.click(hands.page.suggested if hands.window.store.night else "Home")
    hands.click(scoreboard.SCOREBOARD)
    assert "Fox, Brain Race, 1 win, 1 game, Best: 4" in hands.labels()
    assert members(hands)[1].played == dict.fromkeys([*GAMES, "night"], 1)
    assert hands.window.store.saves.load(GAMES["hats"])[0].state == own_game


def test_settings_are_kept(hands):
    hands.click(menus.SETTINGS, "Larger text", "Less motion", "Volume 2 of 5")
    hands.reopen()
    settings = hands.window.store.settings
    assert (settings.larger_text, settings.less_motion, settings.volume) == (True, True, 2)
    hands.click(menus.SETTINGS, "Full screen")
    assert hands.window.isFullScreen()


def test_without_the_multimedia_library_the_app_plays_on_and_settings_says_why(hands, monkeypatch):
    for module in ("parlour.ui.audio.output", "PySide6.QtTextToSpeech"):
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr(sound, "_speaker", sound._speaker.__wrapped__)
    monkeypatch.setattr(voice, "_engine", voice._engine.__wrapped__)
    hands.click(menus.SETTINGS, "Read aloud")
    assert {say(sound.NO_LIBRARY), say(voice.NO_VOICE)} <= set(hands.labels())


def test_prompts_and_picture_names_are_read_aloud(hands, qtbot, monkeypatch):
    spoken = []
    monkeypatch.setattr(voice, "speak", lambda text: spoken.append(say(text)))
    monkeypatch.setattr(voice, "_engine", lambda: None)
    hands.window.change_settings(read_aloud=True)
    scene = hands.start("puzzles", seed=4)
    while hands.state.phase != "answer":
        STEPS["puzzles"](hands, hands.click)
    assert spoken[-1] == "Ana, which one?"
    key = scene.prompting.first
    hands.hover(key)
    qtbot.waitUntil(lambda: spoken[-1] == say(key.label))


def test_the_window_remembers_its_size_and_comes_back_from_a_lost_monitor(hands):
    hands.window.move(QPoint(9000, 9000))
    hands.settle()
    hands.reopen()
    assert hands.window.store.settings.window
    assert hands.window.screen().geometry().intersects(hands.window.geometry())


def test_standard_shortcuts(hands):
    hands.start("hats")
    hands.press(Key.Key_F1, Key.Key_F1)
    assert [type(page) for page in hands.window.pages[1:]] == [RuleBook]
    hands.press(Key.Key_Comma, modifier=CONTROL)
    assert isinstance(hands.page, SettingsSheet)
    hands.press(Key.Key_M, modifier=CONTROL)
    assert "Sound, Off" in hands.labels()
    hands.press(Key.Key_Q, modifier=CONTROL)
    assert not hands.window.isVisible()


def test_about_has_the_version_the_licences_and_the_data_folder(hands, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    hands.click(menus.SETTINGS, about.ABOUT, about.OPEN_FOLDER)
    assert __version__ in hands.labels()[0]
    assert [Path(url.toLocalFile()) for url in opened] == [hands.folder]
    hands.click(about.LICENCES)
    for name in (
        "GNU GENERAL PUBLIC LICENSE",
        "Microsoft",
        "SIL OPEN FONT",
        "wordfreq",
        "ru-LICENSE",
    ):
        assert name in hands.page.field.text


def test_a_second_copy_brings_the_first_to_the_front(qtbot, tmp_path):
    first, knocks = SingleInstance(tmp_path), []
    assert first.claim()
    first.answer_with(lambda: knocks.append(1))
    assert not SingleInstance(tmp_path).claim()
    qtbot.waitUntil(lambda: knocks == [1])
    first.release()
    assert SingleInstance(tmp_path).claim()


def test_an_unexpected_error_is_logged_without_secrets_and_the_game_is_still_there(
    hands, qtbot, monkeypatch
):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    scene = hands.start("hangman", "Rumpelstilz,Ben")
    hands.click(scene.side.ready)
    hands.type("secret")
    before = hands.state
    crash_report.catch_errors(hands.window)
    scene.side.ready.on_click = lambda: int(f"{scene.players[0].name} {''.join(before.word)}")
    # From the event loop, as in the app: a direct call would hand the error to this test.
    at = hands.point(scene.side.ready).toPointF()
    for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
        QApplication.postEvent(
            hands.window.viewport(), QMouseEvent(kind, at, at, LEFT, LEFT, PLAIN)
        )
    qtbot.waitUntil(lambda: hands.notice() == say(crash_report.SORRY))
    log = (hands.folder / "errors.log").read_text()
    assert "ValueError" in log
    assert not any(
        secret in log for secret in ("SECRET", "Rumpelstilz", str(Path(__file__).parent))
    )
    hands.click(menus.CONTINUE)
    assert hands.state == before


def test_the_youngest_is_remembered_between_games_even_without_playing(hands):
    members = (Member(1, "Mum", "owl"), Member(2, "Lily", "rabbit"))
    hands.window.store.change_family(Family(members, 2))
    hands.click(GAMES["puzzles"].title, "Youngest?")
    hands.press(Key.Key_Escape)
    hands.click("Game night")
    assert hands.page.seating.first == 1
