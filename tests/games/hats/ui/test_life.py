"""The pixies' reactions, and the story at each end of a game."""

import random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import Setup
from parlour.games.hats.ui.scene import OPENING, SKIP_STORY
from parlour.screens.results import Results
from parlour.ui.animation import fidget, motion
from parlour.ui.characters.pixie import CHEERING, SHRUGGING, PixieFigure
from support.hands import Key
from support.playing import hats_step


def open_table(hands, players="Ana,Ben", teach=False, **options):
    hands.window.start(
        GAMES["hats"], Setup(players_named(players), options=options), 1, teach=teach
    )
    return hands.scene


def story():
    return next(run for (_, channel), run in motion._runs.items() if channel == "story")


def let_all_notice(scene):
    timer = scene.board._watchers._timer
    while timer.isActive():
        timer.timeout.emit()


def looks(scene):
    return [pixie.look for pixie in scene.board.pixies.values()]


@pytest.mark.parametrize("version", ["printed", "easy"])
def test_no_reaction_depends_on_a_hidden_hat(hands, monkeypatch, version):
    """One deal has every hat on its own pixie, and the other has none."""
    perform = PixieFigure.perform

    def watch(shift):
        seen = []
        monkeypatch.setattr(
            PixieFigure,
            "perform",
            lambda self, then: (seen.append((self.character, then)), perform(self, then)),
        )
        scene = open_table(hands, version=version)
        state, board = hands.state, scene.board
        inside = state.surfaces[shift:] + state.surfaces[:shift]
        linings = tuple(
            replace(one, surface=s) for one, s in zip(state.linings, inside, strict=True)
        )
        scene.table.match.state = replace(state, linings=linings)
        scene.lay_out()
        seen.clear()
        for share in range(1, 20):
            story().step(share / 20)
            seen.append([(hat.pos(), hat.isVisible()) for hat in board.hats.values()])
        hands.settle()
        hands.click(board.hats[0])
        for pixie in (5, 1, 0):
            end = hands.pull(board.hat_in_hand(), board.pixies[pixie])
            let_all_notice(scene)
            seen.append(looks(scene))
            if pixie:
                hands.press(Key.Key_Escape)
            hands.let_go(end)
        assert scene.offer.pixie == 0
        random.seed(1)
        for pixie in [*board.pixies.values()] * 5:
            pixie.fidget()
        scene.offer.timer.stop()
        hands.settle()
        glade = hands.window.grab(QRect(0, 60, 730, 450)).toImage()
        return [one for one in seen if one[1] != ()], glade

    assert watch(0) == watch(1)


def test_eyes_follow_a_dragged_hat(hands, qtbot):
    scene = hands.start("hats")
    hands.click(scene.board.pixies[0])
    end = hands.pull(scene.board.hat_in_hand(), QPointF(474, 380))
    inwards = [(-1, 0), (0, -1), (1, 0)]
    qtbot.waitUntil(lambda: [looks(scene)[n].gaze for n in (3, 6, 9)] == inwards)
    hands.let_go(end)
    assert {look.gaze for look in looks(scene)} == {(0, 0)}


def test_they_shiver_giggle_cheer_and_shrug(hands):
    hands.sees_fidgets = True
    scene = hands.start("hats", seed=3)
    bare = scene.board.pixies[0]
    hands.click(bare)
    assert bare.resting.arms == "hug"
    hands.click(bare)
    assert bare.look.mouth == "giggle"
    hands.click(scene.yes)
    assert set(looks(scene)) == {SHRUGGING}
    while not hands.state.turn.right:
        hats_step(hands, hands.click)
    assert set(looks(scene)) == {CHEERING}


def test_they_are_still_after_a_minute_in_the_background_and_with_less_motion(hands, monkeypatch):
    hands.sees_fidgets = True
    scene = hands.start("hats")
    fidget.tick()
    assert fidget.is_awake()
    assert any(getattr(piece, "is_performing", False) for piece in scene.walk())
    later = fidget.monotonic() + fidget.STILL_AFTER_SECONDS + 1
    monkeypatch.setattr(fidget, "monotonic", lambda: later)
    fidget.tick()
    assert not fidget.is_awake()
    hands.hover(QPointF(400, 400))
    assert fidget.is_awake()
    with monkeypatch.context() as patch:
        patch.setattr(hands.window, "isActiveWindow", lambda: False)
        hands.hover(QPointF(410, 400))
        assert not fidget.is_awake()
    hands.window.change_settings(less_motion=True)
    hands.hover(QPointF(420, 400))
    assert not fidget.is_awake()


def test_the_gust_hides_every_hat_at_once_and_no_computer_plays_meanwhile(hands):
    scene = open_table(hands, "bot:easy,Ben")
    story().step(0.55)
    assert not any(hat.isVisible() for hat in scene.board.hats.values())
    assert (scene.prompt_text(), scene.table.clock.is_running) == (OPENING, False)
    hands.click(SKIP_STORY)
    assert all(hat.isVisible() and hat.pos() == hat.home for hat in scene.board.hats.values())
    assert (scene.table.clock.is_running, scene.table.move) == (True, 0)


def test_no_hat_is_left_as_a_picture_when_the_gust_is_cut_short(hands):
    hands.window.start(GAMES["hats"], Setup(players_named("Ana,Ben")), 1, teach=False)
    hats = hands.page.board.hats.values()
    story().step(0.3)
    assert any(hat.shows_kept_picture for hat in hats)
    hands.settle()
    assert not any(hat.shows_kept_picture or hat.rotation() for hat in hats)


def test_a_gust_that_a_sheet_covered_is_shown_when_that_goes(hands):
    scene = open_table(hands, teach=True)
    hands.page.close()
    assert scene.is_waiting


def test_at_the_end_every_pixie_is_welcomed_in_its_own_hat_and_that_can_be_skipped(hands):
    scene = hands.start("hats", pixies=6)
    while not scene.table.result():
        hats_step(hands, hands.click)
    board = scene.board
    assert board.parent.look == "welcoming"
    assert all(pixie.wears_hat and pixie.scale() == 1 for pixie in board.pixies.values())
    assert {pixie.pos().toTuple() for pixie in board.pixies.values()} == {
        board.glade.feet(n).toTuple() for n in range(6)
    }
    hands.click(scene.yes)
    assert isinstance(hands.page, Results)


def test_the_moons_first_step_is_explained(hands):
    scene = hands.start("hats", goal="together")
    for is_first in (True, False):
        hands.click(scene.board.pixies[0], scene.board.pixies[1], scene.no)
        assert ("Get every pixie home before the moon is up!" in hands.labels()) == is_first
    assert hands.state.moon == 2
