import json
import os
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtWidgets import QApplication

from parlour.catalog import GAMES
from parlour.screens.dialogs import menus
from parlour.screens.dialogs.rule_book import RuleBook
from parlour.screens.dialogs.settings import SettingsSheet
from parlour.screens.models import ADD
from parlour.screens.new_game import set_up
from parlour.screens.shell import crash_report
from parlour.storage.family import Family, Member
from parlour.ui.drawing import theme
from parlour.ui.system import language
from parlour.ui.system.language import say
from support.hands import LEFT, PLAIN, Hands, Key
from support.playing import STEPS

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_the_table_follows_each_players_own_language(hands):
    hands.click(ADD, "My language", "Español", "Done", "Big")
    hands.add_player("Ben")
    hands.window.store.change_settings(youngest=1)
    hands.click(GAMES["hats"].title, set_up.PLAY)
    hands.press(Key.Key_Escape)
    spoken = {}
    while hands.state.turn.number < 4:
        spoken[hands.state.turn.number] = language.current()
        STEPS["hats"](hands, hands.click)
    hands.window.go_home()
    assert [*spoken.values(), language.current()] == ["es", "en", "es", "en"]


def test_the_window_remembers_its_size_and_comes_back_from_a_lost_monitor(hands):
    hands.window.move(QPoint(9000, 9000))
    hands.settle()
    hands.reopen()
    assert hands.window.store.settings.window
    assert hands.window.screen().geometry().intersects(hands.window.geometry())


def rule_titles(hands):
    titles = []
    while isinstance(hands.page, RuleBook):
        titles.append(say(hands.page.label))
        hands.click(hands.page.suggested)
    return " ".join(titles)


def test_the_rule_book_leaves_out_what_this_game_does_not_have(hands):
    for options, has_them in (({}, True), ({"version": "easy", "goal": "together"}, False)):
        hands.start("hats", **options)
        hands.press(Key.Key_F1)
        titles = rule_titles(hands)
        assert "The easy version" in titles
        assert ("try one more pixie" in titles) is has_them
        assert ("The most pixies wins" in titles) is has_them


def test_set_up_shows_every_rule_since_the_players_may_yet_change(hands):
    hands.window.store.change_family(Family((Member(1, "Lily", "fox", age="little"),), 1))
    hands.click(GAMES["hats"].title, menus.RULES)
    titles = rule_titles(hands)
    assert "The easy version" in titles
    assert "try one more pixie" in titles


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


def test_an_unexpected_error_is_logged_without_secrets_and_the_game_is_still_there(
    hands, qtbot, monkeypatch
):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    scene = hands.start("hangman", "Rumpelstilz,Ben")
    hands.click(scene.board.side.ready)
    hands.type("secret")
    before = hands.state
    crash_report.catch_errors(hands.window)
    scene.board.side.ready.on_click = lambda: int(f"{scene.players[0].name} {''.join(before.word)}")
    # From the event loop, as in the app: a direct call would hand the error to this test.
    at = hands.point(scene.board.side.ready).toPointF()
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


def test_each_bad_file_is_reported_in_turn(hands):
    hands.close()
    names = ["night.json", "settings.json", "family.json"]
    for name in names:
        (hands.folder / name).write_text("{")
    hands.open()
    for name in names:
        assert name in hands.notice()
        hands.window.tell("An answer comes first, and the report comes again.")
        hands.window.notice.dismiss()
        assert name in hands.notice()
        hands.window.notice.dismiss()
    assert not hands.notice()


@pytest.mark.parametrize(("key", "players"), [("hats", 4), ("puzzles", 6), ("hangman", 6)])
def test_no_notice_or_hint_covers_a_players_tray(hands, key, players):
    scene = hands.start(key, ",".join("ABCDEF"[:players]))
    hands.window.tell("W" * 200)
    scene.nudge("W" * 200)
    hands.settle()
    trays = [piece for piece in scene.walk() if type(piece).__name__ in ("Tray", "SeatPanel")]
    assert trays
    for sign in (hands.window.notice, scene.hint):
        assert not any(sign.stage_area().intersects(tray.stage_area()) for tray in trays)


ODD_CONTENTS = {
    "settings.json": {"volume": 10**400, "language": "\0", "window": "AAAA", "youngest": -1},
    "family.json": {
        "members": [{"number": n % 7, "name": "\0", "animal": "fox"} for n in range(900)]
    },
}


@pytest.mark.parametrize(
    "name", ["settings.json", "family.json", "night.json", "saves", "errors.log"]
)
@pytest.mark.parametrize("what", ["odd values", "a folder", "a pipe"])
def test_nothing_in_the_data_folder_stops_the_window(qapp, tmp_path, name, what):
    path = tmp_path / name
    if what == "odd values":
        path.write_text(json.dumps({"format": 1, "data": ODD_CONTENTS.get(name, {})}))
    elif what == "a pipe" and hasattr(os, "mkfifo"):
        os.mkfifo(path)
    else:
        path.mkdir()
    hands = Hands(tmp_path)
    hands.click(GAMES["hats"].title, set_up.PLAY)
    assert hands.state.turn.phase == "pick"
    hands.close()


def test_if_the_stored_family_breaks_the_start_it_is_left_alone(hands, monkeypatch):
    hands.window.store.change_family(Family((Member(1, "Mum", "owl"),), 1))
    stored = (hands.folder / "family.json").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(Member, "as_player", lambda self: 1 / 0)
        window = crash_report.window_at_home(hands.folder, "en")
    assert "stopped the start" in say(window.notice.label)
    window.store.change_family(Family((Member(1, "Dad", "fox"),), 1))
    assert "players and scores" in say(window.unsaved_sign.label)
    assert (hands.folder / "family.json").read_bytes() == stored
    window.unsaved_sign.retrying.stop()
    window.deleteLater()


@pytest.mark.parametrize("size", [(800, 480), (2520, 1080), (800, 1280), (800, 2000)])
def test_in_a_window_of_any_shape_the_stage_is_whole_and_the_title_is_on_its_sign(hands, size):
    hands.window.resize(*size)
    hands.settle()
    stage = hands.window.mapFromScene(theme.STAGE.adjusted(2, 2, -2, -2)).boundingRect()
    assert hands.window.rect().contains(stage)
    picture = hands.window.grab().toImage()
    for x, y in ((366, 100), (914, 100)):  # at both ends of the title
        found = picture.pixelColor(hands.point(QPointF(x, y)))
        assert found.hue() == pytest.approx(QColor(theme.SIGN).hue(), abs=6)
    corners = (picture.pixelColor(x, y) for x in (0, size[0] - 1) for y in (0, size[1] - 1))
    assert all(colour.hsvSaturation() > 20 for colour in corners)


@pytest.mark.parametrize("key", GAMES)
def test_a_notice_covers_no_button_of_the_pause_sheet(hands, key):
    scene, notice = hands.start(key), hands.window.notice
    hands.window.tell("1")
    hands.press(Key.Key_Escape)
    assert not any(
        notice.stage_area().intersects(one.stage_area()) for one in hands.page.touchable()
    )
    hands.press(Key.Key_Escape)
    assert notice.stage_area() == scene.notice_area
