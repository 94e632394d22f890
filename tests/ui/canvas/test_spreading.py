"""Slow work is spread over frames, and what is seen in the end is the same."""

import gc
import platform
import sys
import weakref
from functools import partial
from unittest import mock

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QTimer
from PySide6.QtWidgets import QApplication

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import Setup
from parlour.family import village
from parlour.games.hats.ui import surfaces
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.ui import phase_controls
from parlour.games.puzzles.ui.guide import Example
from parlour.games.puzzles.ui.scene import PuzzleScene
from parlour.games.puzzles.ui.study import StudyCard
from parlour.screens.lobby.scoreboard import SCOREBOARD
from parlour.screens.village.page import Village
from parlour.storage.family import Family, Member
from parlour.storage.word_lists import Entry, WordList
from parlour.ui.animation import motion
from parlour.ui.animation.turn_around import swing_round
from parlour.ui.canvas.page import Overlay, Page
from parlour.ui.canvas.piece import Drawing, Piece
from parlour.ui.characters.pixie import (
    CHEERING,
    SHRUGGING,
    SURPRISED,
    PixieFigure,
    Pose,
    draw_pixie,
    giggles,
    shivers,
)
from parlour.ui.drawing import pixmap_cache
from parlour.ui.models.views import PagedView
from parlour.ui.system import garbage
from support.inspecting import litter
from support.memory import resident_mb
from support.stale import noting_looks, stale_pieces


def as_picture(pixmap):
    image = pixmap.toImage()
    return Image.frombytes("RGBA", image.size().toTuple(), bytes(image.constBits()))


@pytest.fixture
def frame(hands):
    """Only the test makes the frames."""

    def frame():
        motion.tick()
        for _ in range(2):
            QApplication.processEvents()

    motion.ticker().blockSignals(True)
    yield frame
    motion.ticker().blockSignals(False)


@pytest.mark.parametrize("less_motion", [False, True])
def test_spread_work_takes_a_step_in_each_frame_until_it_is_finished(hands, frame, less_motion):
    hands.window.change_settings(less_motion=less_motion)
    done = []
    motion.spread(hands.page, "work", (done.append(step) for step in range(9)))
    frame()
    frame()
    assert done == [0, 1]
    motion.finish()
    assert done == [*range(9)]


def test_spread_work_ends_with_its_piece(hands, frame):
    done, piece = [], Drawing(hands.page, QRectF(0, 0, 9, 9), lambda _: None)
    motion.spread(piece, "work", (done.append(step) for step in range(9)))
    frame()
    piece.remove()
    motion.finish()
    assert done == [0]


@pytest.fixture
def crowd(hands, monkeypatch):
    """Seven pieces that each take 1.9 ms to draw, and a list of those that have been."""
    drawn = []
    monkeypatch.setattr("parlour.ui.canvas.painted_item.perf_counter", lambda: len(drawn) * 0.0019)
    monkeypatch.setattr("parlour.ui.canvas.painted_item._drawing_ms_by_kind", {})
    pieces = [
        Drawing(hands.page, QRectF(60 * n, 0, 9, 9), lambda _, n=n: drawn.append(n))
        for n in range(7)
    ]
    hands.settle()
    drawn.clear()
    return pieces, drawn


def shown_again(piece):
    piece.hide()
    piece.show_in_turn(True)


@pytest.mark.parametrize("change", [Piece.update, shown_again])
def test_a_crowd_is_drawn_as_many_at_a_time_as_fit_in_a_frame(frame, crowd, change):
    pieces, drawn = crowd
    for piece in pieces:
        change(piece)
    for _ in range(2):
        QApplication.processEvents()
    counts = [len(drawn)]
    while motion.is_busy():
        frame()
        counts.append(len(drawn))
    assert (counts, drawn) == ([2, 4, 6, 7], [*range(7)])


def test_quick_pieces_do_not_come_one_by_one_because_a_slow_one_was_drawn_before(
    hands, frame, monkeypatch
):
    drawn = []
    monkeypatch.setattr("parlour.ui.canvas.painted_item.perf_counter", lambda: len(drawn) * 0.0009)
    slow = {(note := lambda _: drawn.append(1)).__code__: 9}
    monkeypatch.setattr("parlour.ui.canvas.painted_item._drawing_ms_by_kind", slow)
    row = Piece(hands.page)
    for n in range(7):
        Drawing(row, QRectF(60 * n, 0, 9, 9), note)
    motion.expect_drawing(motion.FRAME_MS)
    row.appear_in_turn()
    counts = []
    while motion.is_busy():
        frame()
        counts.append(len(drawn))
    assert counts == [1, 5, 7]


def test_drawings_of_unknown_kinds_do_not_share_a_frame_because_another_was_quick(hands, frame):
    drawn, area = [], QRectF(0, 0, 9, 9)
    Drawing(hands.page, area, lambda _: None)
    hands.settle()
    row = Piece(hands.page)
    Drawing(row, area, lambda _: drawn.append("one"))
    Drawing(row, area, lambda _: drawn.append("other"))
    motion.expect_drawing(motion.FRAME_MS)
    row.appear_in_turn()
    frame()
    assert drawn == ["one"]
    frame()
    assert drawn == ["one", "other"]


def test_a_sheet_of_rows_opens_before_they_are_made(hands, frame):
    members = tuple(Member(number, f"No. {number}", "frog") for number in range(1, 7))
    hands.window.store.change_family(Family(members, 6))
    hands.window.go_home()
    hands.settle()
    hands.find(SCOREBOARD).activate()
    [view] = [one for one in hands.page.walk() if isinstance(one, PagedView)]
    assert not view.parts
    frame()
    assert len(view.parts) == 4


def test_the_word_lists_open_before_their_rows_are_made(hands, frame):
    for week in range(9):
        hands.window.store.words.keep(WordList(f"Week {week}", "en", (Entry("cat"),)))
    hands.window.show_lists()
    [view] = [one for one in hands.page.walk() if isinstance(one, PagedView)]
    assert not view.parts
    while motion.is_busy():
        frame()
    assert (len(view.parts), view.model.rowCount()) == (5, 9)


@pytest.mark.parametrize("is_removed_too", [False, True])
def test_what_is_replaced_is_gone_at_once_but_seen_until_the_new_is(hands, is_removed_too):
    old, new = (Drawing(hands.page, QRectF(9, 9, 40, 40), lambda _: None) for _ in range(2))
    motion.expect_drawing(motion.FRAME_MS)
    old.replace_with(new)
    assert old.isVisible()
    assert old not in hands.page.walk()
    new.remove() if is_removed_too else motion.finish()
    assert not old.isVisible()


def test_a_forgotten_update_is_found(hands):
    colours, area = ["red"], QRectF(9, 9, 40, 40)
    with noting_looks():
        piece = Drawing(hands.page, area, lambda painter: painter.fillRect(area, colours[-1]))
        hands.settle()
        colours.append("blue")
        assert len(stale_pieces(hands.window)) == 1
        piece.update()
        assert not stale_pieces(hands.window)


def test_nothing_keeps_an_old_look_when_the_whole_window_is_painted(hands, frame, crowd):
    pieces, drawn = crowd
    for piece in pieces:
        piece.update()
    hands.window.grab()
    assert drawn == [*range(7)]


@pytest.mark.parametrize("scale", [0.75, 1.35, -1.35])
@pytest.mark.parametrize("character", range(12))
def test_a_pixie_made_of_kept_layers_looks_as_if_it_were_drawn_afresh(qapp, character, scale):
    owner = Piece(None)
    pixie, area = PixieFigure(owner, character, 0.5), QRectF(-60, -160, 120, 190)
    habits = [Pose(habit=frame) for frame in (1, 2, 3)]
    held = [pose._replace(shift=0) for pose, _ in (giggles()[0], shivers()[0])]
    for pixie.look in (Pose(gaze=(1, 1)), CHEERING, SHRUGGING, SURPRISED, *habits, *held):
        afresh = partial(draw_pixie, character=character, pose=pixie.look, size=0.5, hat=True)
        pictures = [
            as_picture(pixmap_cache.render(area, scale, one)) for one in (pixie.draw, afresh)
        ]
        assert pictures[0].getbbox()
        assert max(most for _, most in ImageChops.difference(*pictures).getextrema()) < 32
    owner.remove()


def test_a_piece_that_grows_is_drawn_once_on_the_way_and_again_when_it_changes(hands, frame):
    drawn = []
    piece = Drawing(hands.page, QRectF(0, 0, 90, 90), lambda _: drawn.append(piece.scale()))
    motion.glide(piece, QPointF(200, 200), 2, ms=10**6)
    motion.tick()
    for scale in (1.2, 1.4, 1.6):
        piece.setScale(scale)
        QApplication.processEvents()
        QApplication.processEvents()
    assert drawn == [1.2]
    piece.update()
    frame()
    assert len(drawn) == 2
    hands.settle()
    assert drawn[2:] == [2]


@pytest.mark.parametrize("character", range(12))
def test_a_pixie_that_moves_only_its_eyes_leaves_nothing_of_the_old_ones(hands, character):
    pixie = PixieFigure(hands.page, character, 1).at(640, 500)
    for eyes, gaze in [
        ("wide", (-1, -1)),
        ("squeezed", (1, 1)),
        ("wide", (1, 1)),
        ("shut", (0, -1)),
    ]:
        hands.settle()
        pixie.rest_as(pixie.resting._replace(eyes=eyes, gaze=gaze))
    hands.settle()
    assert not litter(hands.window)
    # Stale eyes would be in its kept picture too, so compare with one that is drawn afresh.
    patched = as_picture(hands.window.grab())
    pixie.update()
    hands.settle()
    differs = ImageChops.difference(patched, as_picture(hands.window.grab()))
    assert max(most for _, most in differs.getextrema()) < 32


def test_a_sheet_over_a_new_table_does_not_wait_for_its_pixies(hands):
    hands.window.start(GAMES["hats"], Setup(players_named("Ana,Ben")))
    assert hands.page is not hands.scene
    unpainted = Piece.GraphicsItemFlag.ItemHasNoContents
    assert any(one.flags() & unpainted for one in hands.scene.board.pixies.values())
    hands.settle()
    assert not any(one.flags() & unpainted for one in hands.scene.board.pixies.values())


def test_a_full_village_fills_after_it_has_opened(hands, frame):
    counts = dict.fromkeys(GAMES, 99)
    member = Member(1, "Ana", "fox", played=counts, wins=counts)
    page = Village(hands.window, member, hands.window.go_home)
    hands.window.show_page(page, None)
    frame()
    assert 0 < len(page.inhabitants) < 10
    hands.settle()
    assert [*page.inhabitants] == [thing.key for thing in village.things_of(member)]


def test_the_touch_cards_are_lit_after_the_table_has_opened(hands):
    hands.window.start(GAMES["puzzles"], Setup(players_named("Ana,Ben")), 1, teach=False)
    cards = [piece for piece in hands.page.walk() if isinstance(piece, StudyCard)]
    assert [card.pad.texture for card in cards] == [None] * 10
    hands.settle()
    assert all(card.pad.is_touchable() for card in cards)


def test_a_lining_that_is_lit_on_another_thread_is_the_same(qapp):
    asked = (surfaces.unturned("knit"), 100, 30)
    assert surfaces.felt_soon(*asked) == surfaces.felt_soon(*asked)
    assert surfaces.felt_soon(*asked).picture == surfaces.felt(*asked).relief


def test_a_table_is_warmed_up_while_it_is_being_set_up(hands, qtbot, monkeypatch):
    steps = []
    monkeypatch.setattr(PuzzleScene, "warming_up", lambda: (steps.append(n) for n in range(3)))
    hands.window.set_up(GAMES["puzzles"])
    assert not steps
    qtbot.waitUntil(lambda: steps == [0, 1, 2])


@pytest.fixture
def collect(qapp):
    """Only the test collects garbage: the timer may be left running by an earlier one."""
    with QSignalBlocker(garbage._timer()):
        yield garbage._collect


def test_old_garbage_is_collected_once_a_page_has_gone(collect, hands):
    class Knot:
        pass

    knot = Knot()
    knot.itself, watch = knot, weakref.ref(knot)
    gc.collect(1)  # which makes it old
    del knot
    hands.window.go_home()
    hands.settle()
    assert watch()
    collect()
    assert not watch()


def test_what_is_loaded_is_searched_for_garbage_only_once(collect, hands, monkeypatch):
    frozen = []
    monkeypatch.setattr(gc, "freeze", lambda: frozen.append(len(sys.modules)))
    monkeypatch.setattr(garbage, "_modules_set_aside", 0)
    for _ in range(3):
        hands.window.go_home()
        hands.settle()
        collect()
    assert len(frozen) == 1  # or each of those pages would stay for good


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has to be asked")
def test_freed_memory_goes_back_to_the_system_once_a_page_has_gone(collect, hands, qtbot):
    blocks = [b"x" * 60_000 for _ in range(1500)]
    del blocks[:-1]  # the last keeps the heap from shrinking by itself
    hands.window.go_home()
    hands.settle()
    before = resident_mb()
    collect()
    qtbot.waitUntil(lambda: resident_mb() < before - 50)


def test_a_piece_that_goes_as_it_fades_leaves_nothing_behind(hands):
    group = Drawing(hands.page, QRectF(600, 300, 9, 9), lambda _: None)
    far = QRectF(20, 300, 60, 60)
    side = Drawing(group, QRectF(600, 300, 9, 9), lambda _: None)
    Drawing(Piece(side), far, lambda painter: painter.fillRect(far, "blue"))
    hands.settle()
    swing_round(group, side.remove)
    hands.settle()
    assert not litter(hands.window)


def test_a_new_language_redraws_only_what_has_words(hands):
    scene = hands.start("hats")
    with mock.patch.object(
        Piece, "draw_timed", autospec=True, side_effect=Piece.draw_timed
    ) as draw:
        hands.window.set_language("de")
        hands.settle()
    drawn = {call.args[0] for call in draw.call_args_list}
    assert scene.prompt in drawn
    assert drawn.isdisjoint(scene.board.pixies.values())


def test_what_pops_in_on_a_page_that_is_not_shown_yet_is_not_drawn_in_every_frame(hands):
    page = Page()
    prize = Drawing(page, QRectF(0, 0, 80, 80), lambda painter: None)
    motion.pop_in(prize)
    hands.window.show_page(page, None)
    motion.tick()
    assert prize.shows_kept_picture
    hands.settle()
    assert (prize.shows_kept_picture, prize.scale()) == (False, pytest.approx(1))


def test_a_piece_that_never_stops_moving_is_not_litter(hands):
    scene = hands.start("hats")
    restless = QTimer(interval=0)
    restless.timeout.connect(lambda: scene.board.cottage.moveBy(-3, 0))
    restless.start()
    assert not litter(hands.window)
    restless.stop()


def test_a_change_that_was_never_shown_is_litter(hands):
    scene = hands.start("hats")
    hands.window.setViewportUpdateMode(hands.window.ViewportUpdateMode.NoViewportUpdate)
    scene.board.cottage.moveBy(-30, 0)
    assert litter(hands.window)


@pytest.mark.parametrize(("width", "fades"), [(500, True), (1200, False)])
def test_a_sheet_is_drawn_as_it_opens_and_only_a_small_one_fades(hands, frame, width, fades):
    sheet = Overlay("1", width, 600)
    sheet.draw_content = drawing = mock.Mock()
    hands.window.lay_over(sheet)
    assert (sheet.background.opacity() < 0.1) == fades
    for _ in range(2):
        QApplication.processEvents()
    assert drawing.call_count == 1
    hands.settle()
    assert (drawing.call_count, sheet.background.opacity()) == (1, 1)


@pytest.mark.parametrize(
    "move",
    [
        partial(motion.hop, times=2),
        motion.shake,
        partial(motion.glide, to=QPointF(333.3, 77.7), ms=motion.FLIGHT_MS, hop=20),
    ],
    ids=["hop", "shake", "glide"],
)
def test_a_piece_that_only_moves_is_not_drawn_again_on_the_way(hands, frame, monkeypatch, move):
    monkeypatch.setattr(motion, "_time", clock := mock.Mock(**{"elapsed.return_value": 0}))
    piece = Drawing(hands.page, QRectF(100, 100, 90.3, 90.3), drawing := mock.Mock())
    frame()
    move(piece)
    places = set()
    for clock.elapsed.return_value in range(0, 400, 16):
        frame()
        places.add(piece.middle().toTuple())
    assert len(places) > 4
    assert drawing.call_count == 1


def test_a_piece_stays_in_sight_until_the_last_of_its_replacements_has_appeared(hands, frame):
    first, second, third = (Drawing(hands.page, QRectF(0, 0, 90, 90), mock.Mock()) for _ in "123")
    motion.expect_drawing(motion.FRAME_MS)
    first.replace_with(second)
    second.replace_with(third)
    assert first.isVisible()
    hands.settle()
    assert hands.page.childItems()[-1] is third
    assert not {first, second} & {*hands.page.childItems()}


def test_an_examples_card_is_drawn_once_while_its_solution_appears(hands, frame, monkeypatch):
    monkeypatch.setattr(faces, "draw_front", drawing := mock.Mock())
    hands.window.lay_over(Example("labyrinth", lambda: None))
    frame()
    hands.settle()
    assert drawing.call_count == 1


def test_a_face_that_was_prepared_too_late_is_the_same_at_any_scale(hands, frame):
    scene = hands.start("puzzles", seed=4, kinds="odd")
    hands.click(phase_controls.START)
    while hands.state.phase == "ready":
        hands.click(phase_controls.TURN_A_CARD)
    scene.board.card.forget_prepared()
    scene.board.card.prepare()
    with noting_looks():
        scene.table.play_due()
        for _ in range(2):
            QApplication.processEvents()
        hands.settle()
        assert scene.board.card.is_prepared
        assert not stale_pieces(hands.window)


def test_a_hint_that_is_replaced_and_goes_before_it_has_grown_leaves_nothing_behind(hands, frame):
    hint = hands.start("puzzles", "A,B,C,D").hint
    hint.tell("The first of two hints, and the longer")
    hands.settle()
    motion.expect_drawing(motion.FRAME_MS)
    hint.tell("The second")
    hint.dismiss()
    QApplication.processEvents()
    frame()
    hands.settle()
    assert not litter(hands.window)
