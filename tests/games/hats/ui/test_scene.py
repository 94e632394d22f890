import itertools

import pytest
from PIL import ImageChops, ImageFilter, ImageStat
from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import Setup
from parlour.games.hats.state import SURFACES
from parlour.games.hats.ui import surfaces
from parlour.games.hats.ui.mat_controls import TAKE_BACK
from parlour.games.hats.ui.pieces import BUBBLE_RADIUS
from parlour.games.hats.ui.positions import GRASS, Positions
from parlour.screens.dialogs.menus import SHOW_ME
from parlour.ui.audio import sound
from parlour.ui.drawing import relief
from support.hands import LEFT, PLAIN, Key
from support.inspecting import litter
from support.playing import play_out, wait_for_the_hat_to_turn
from support.tables import start


def hat_on(hands, pixie):
    return hands.scene.board.hats[hands.state.hats[pixie]]


def test_the_first_drag_only_lifts_wherever_it_ends(hands):
    board = hands.start("hats").board
    hands.drag(hat_on(hands, 0), board.pixies[4])
    assert (hands.state.turn.phase, hands.state.turn.first) == ("first", 0)


def test_each_drag_takes_one_step_and_its_target_glows(hands):
    board = hands.start("hats").board
    hands.click(board.pixies[0])
    end = hands.pull(board.hat_in_hand(), board.pixies[4])
    assert [n for n, halo in enumerate(board.halos) if halo.is_glowing] == [4]
    assert board.hat_in_hand().rotation()
    hands.let_go(end)
    assert (hands.state.turn.phase, hands.state.turn.second) == ("second", 4)
    hands.drag(board.hat_in_hand(), board.pixies[4])
    wait_for_the_hat_to_turn(hands)
    assert (hands.state.turn.phase, hands.state.turn.named) == ("claimed", 4)


def test_the_second_hat_can_be_dragged_to_the_grass(hands):
    hands.click(hands.start("hats").board.pixies[0])
    hands.drag(hat_on(hands, 6), GRASS)
    assert hands.state.turn.second == 6


def test_a_drag_also_works_as_click_then_click(hands):
    board = hands.start("hats").board
    hands.click(board.pixies[2])
    hands.click(board.hat_in_hand(), board.pixies[2])
    wait_for_the_hat_to_turn(hands)
    assert hands.state.turn.named == 2


def test_a_double_click_lifts_one_hat_and_does_no_more(hands):
    scene = hands.start("hats")
    at = hands.point(hat_on(hands, 3))
    QTest.mouseClick(hands.window.viewport(), LEFT, PLAIN, at)
    QTest.mouseDClick(hands.window.viewport(), LEFT, PLAIN, at)
    hands.let_go(at)
    assert scene.table.move == 1


def test_a_drag_starts_after_four_pixels(hands):
    hands.start("hats")
    at, viewport = hands.point(hat_on(hands, 0)), hands.window.viewport()
    QTest.mousePress(viewport, LEFT, PLAIN, at)
    for pixels, is_dragging in ((3, False), (4, True)):
        QTest.mouseMove(viewport, at + QPoint(pixels, 0))
        assert hands.window.pointers.is_dragging() == is_dragging
    hands.let_go(at)


def test_an_illegal_move_gets_a_gentle_reason(hands):
    board = hands.start("hats").board
    hands.click(board.pixies[0], board.pixies[4], board.pixies[7])
    assert hands.hint() == "Only two hats in one turn!"


INTERRUPTIONS = {
    "escape": lambda hands: hands.press(Key.Key_Escape),
    "pause": lambda hands: (hands.scene.window_left(), hands.page.close()),
    "resize": lambda hands: hands.window.resize(1200, 700),
    "language": lambda hands: (hands.window.show_languages(), hands.find("Deutsch").activate()),
    "touch cancelled": lambda hands: QApplication.sendEvent(
        hands.window.viewport(), QEvent(QEvent.Type.TouchCancel)
    ),
}


@pytest.mark.parametrize("how", INTERRUPTIONS)
def test_an_interrupted_drag_neither_loses_nor_doubles_a_hat(hands, how):
    board = hands.start("hats").board
    hands.click(board.pixies[0])
    before, hat = hands.state, board.hat_in_hand()
    end = hands.pull(hat, board.pixies[4])
    INTERRUPTIONS[how](hands)
    hands.settle()
    hands.let_go(end)
    assert hands.state == before
    assert [one.pos() for one in board.hats.values()] == [one.home for one in board.hats.values()]
    assert len(board.hats) == 12
    assert not any(halo.isVisible() for halo in board.halos)


def test_a_drop_outside_the_window_glides_back(hands):
    board = hands.start("hats").board
    hands.click(board.pixies[0])
    hands.drag(board.hat_in_hand(), QPointF(-300, -200))
    assert (hands.state.turn.phase, board.hat_in_hand().pos()) == (
        "first",
        board.hat_in_hand().home,
    )


def test_a_second_finger_does_nothing_during_a_drag(hands):
    board = hands.start("hats").board
    hands.tap(board.pixies[0])
    start_at, over, other = board.hat_in_hand().middle(), board.pixies[4].middle(), board.pixies[8]
    hands.touch(
        {0: ("press", start_at)},
        {0: ("move", over)},
        {0: ("move", over), 1: ("press", other)},
        {0: ("move", over), 1: ("release", other)},
        {0: ("release", over)},
    )
    assert hands.state.turn.second == 4


def test_rubbing_shows_only_a_grey_fingertip_and_pausing_covers_it(hands):
    scene = hands.start("hats")
    hands.click(scene.board.pixies[0])
    area = hands.window.mapFromScene(scene.mat.pad.stage_area()).boundingRect()

    def brightness(x, y):
        picture = hands.window.grab(area).toImage()
        middle = QPoint(round(x * area.width()), round(y * area.height()))
        colours = [picture.pixelColor(middle + QPoint(dx, -4)) for dx in range(-9, 9)]
        return max(one.lightness() for one in colours), max(one.hsvSaturation() for one in colours)

    hands.hover(scene.mat.pad.middle() - QPointF(40, 30))
    light, saturation = brightness(0.5 - 40 / surfaces.MAT_DISC, 0.5 - 30 / surfaces.MAT_DISC)
    assert light > 110
    assert saturation < 20
    assert brightness(0.75, 0.3)[0] < 60
    hands.press(Key.Key_Escape)
    assert scene.mat.pad.texture is None


@pytest.mark.parametrize("secret", [False, True])
def test_rubbing_makes_the_surfaces_own_sound_unless_feeling_is_secret(hands, monkeypatch, secret):
    heard = []
    monkeypatch.setattr(sound, "rub", lambda voice, distance: heard.append(voice))
    scene = hands.start("hats", secret=secret)
    hands.click(scene.board.pixies[0], *[scene.yes] * secret)
    for pad in (scene.mat.pad, scene.board.bubbles[0].pad):
        for step in (0, 9):
            hands.hover(pad.middle() + QPointF(step, 0))
    assert heard == ["plain" if secret else hands.state.linings[0].surface, hands.state.surfaces[0]]


def test_a_computers_hat_is_never_on_the_mat(hands):
    scene = hands.start("hats", "bot:hard,Ben")
    hands.wait_for_next_move()
    assert (scene.turn.phase, scene.mat.pad.texture) == ("first", None)


def test_the_models_keep_qts_contract_through_a_game(hands):
    models = hands.start("hats", pixies=6).models
    mode = QAbstractItemModelTester.FailureReportingMode.Warning
    testers = [
        QAbstractItemModelTester(one, mode) for one in (models.hats, models.pixies, models.trays)
    ]
    assert b"record" in map(bytes, models.pixies.roleNames().values())
    play_out(hands)
    assert [tester.model().rowCount() for tester in testers] == [0, 6, 2]


def test_every_lining_is_turned_and_shifted_differently():
    linings = [one for seed in range(20) for one in start("hats", seed=seed).state.linings]
    assert len({one.shift for one in linings}) == len(linings)
    assert {one.degrees // 30 for one in linings} == set(range(12))


def test_every_two_surfaces_differ_in_grey_under_the_smallest_fingertip_anywhere():
    side = round(surfaces.FINGERTIPS["small"] * surfaces.TEXELS_PER_UNIT * 0.7)  # inside its circle
    places = [(x, y) for x in range(0, 512, 128) for y in range(0, 512, 128)]
    patches = {
        surface: [
            relief.lit(f"surfaces/{surface}", side, 0, at).filter(ImageFilter.BoxBlur(1))
            for at in places
        ]
        for surface in SURFACES
    }
    for one, other in itertools.combinations(SURFACES, 2):
        for a, b in itertools.product(patches[one], patches[other]):
            assert ImageStat.Stat(ImageChops.difference(a, b)).mean[0] > 12, (one, other)
    # No patch is blank, so there is always something to feel.
    assert all(ImageStat.Stat(patch).stddev[0] > 12 for row in patches.values() for patch in row)


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_a_dragged_hat_leaves_no_litter(hands, size):
    hands.window.resize(*size)
    board = hands.start("hats", pixies=6).board
    hands.click(board.pixies[1])
    end = hands.pull(board.hat_in_hand(), board.pixies[5])
    assert litter(hands.window) is None
    hands.let_go(end)
    assert litter(hands.window) is None


@pytest.mark.parametrize("count", [6, 12])
def test_each_magnified_pattern_is_nearer_to_its_own_pixie_than_to_the_other_bare_one(count):
    glade = Positions(count, easy=False)
    for pair in itertools.permutations(range(count), 2):
        bubbles = glade.beside(pair, BUBBLE_RADIUS + 2)
        assert QLineF(*bubbles).length() >= 2 * BUBBLE_RADIUS
        for own, bubble in zip(pair, bubbles, strict=True):
            gaps = {one: QLineF(bubble, glade.pixie_area(one).center()).length() for one in pair}
            assert min(gaps, key=gaps.get) == own


def test_a_pattern_that_is_pressed_or_rubbed_is_not_given_as_the_answer(hands):
    scene = hands.start("hats", version="easy")
    hands.click(scene.board.hats[0])
    pattern = scene.board.medallions[3].middle()
    hands.drag(pattern, pattern + QPointF(12, 4))
    hands.click(pattern)
    assert (hands.state.turn.phase, scene.offer.pixie) == ("first", None)


TAKING_BACK = {
    "button": lambda hands: hands.click(TAKE_BACK),
    "hat": lambda hands: hands.click(hands.scene.board.hat_in_hand()),
    "drag": lambda hands: hands.drag(hands.scene.board.hat_in_hand(), QPointF(20, 780)),
    "escape": lambda hands: hands.press(Key.Key_Escape),
    "pause": lambda hands: (hands.scene.window_left(), hands.page.close(), hands.settle()),
}


@pytest.mark.parametrize("how", TAKING_BACK)
@pytest.mark.parametrize("version", ["printed", "easy"])
def test_h11_a_slip_can_be_taken_back_until_the_hat_has_turned_over(hands, how, version):
    scene = hands.start("hats", version=version)
    hands.click(hat_on(hands, 2))
    before, hat = hands.state, scene.board.hat_in_hand()
    home = hat.home
    hands.drag(hat, scene.board.pixies[2])
    assert (scene.offer.timer.isActive(), hat.row.lining) == (True, None)
    assert not hat._shadow.isVisible()  # which would lie on the pixie's chest
    TAKING_BACK[how](hands)
    assert hat._shadow.isVisible()
    assert (hands.state, hat.pos(), hands.page) == (before, home, scene)
    assert not scene.offer.timer.isActive()


@pytest.mark.parametrize(("players", "waits"), [("Ana,Ben", True), ("bot:easy,bot:easy", False)])
def test_a_reveal_stays_for_as_long_as_a_person_is_there_to_move_on(hands, players, waits):
    scene = hands.start("hats", players, version="easy")
    if waits:
        hands.click(scene.board.hats[0], scene.board.pixies[0])
        wait_for_the_hat_to_turn(hands)
    while hands.state.turn.phase != "claimed":
        hands.wait_for_next_move()
    assert (scene.table.clock.alarm_ms is None) == waits


def test_after_no_the_hand_points_at_another_pixie(hands):
    scene = hands.start("hats")
    scene.start_guide()
    hands.click(scene.board.pixies[6], scene.no)
    (gesture,) = scene.gestures()
    hands.click(gesture.at)
    assert hands.state.turn.second not in (None, 6)


def test_each_way_to_play_is_offered_its_own_guide_once(hands):
    offered = []
    for options in ({}, {"version": "easy"}, {"goal": "together"}, {"version": "easy"}, {}):
        hands.window.start(GAMES["hats"], Setup(players_named("Ana,Ben"), options=options))
        offered.append(SHOW_ME in [piece.label for piece in hands.page.touchable()])
    assert offered == [True, True, True, False, False]


@pytest.mark.parametrize(("fingertip", "lasts"), [("large", True), ("usual", False)])
def test_a_little_ones_trail_lasts(fingertip, lasts):
    texture = surfaces.felt(surfaces.unturned("fur"), 100, surfaces.FINGERTIPS[fingertip])
    assert (texture.trail_ms > 4000) == lasts
