import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from parlour.catalog import GAMES
from parlour.engine.text import phrase
from parlour.family import village
from parlour.games.hangman.ui import scene as hangman
from parlour.games.hangman.ui.setter import side as setter
from parlour.games.puzzles.cards import PUZZLE_KINDS
from parlour.games.puzzles.daily.ui.brain import FULL_AT, Brain
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.ui.answering.pose_picker import PosePicker
from parlour.screens.dialogs import menus
from parlour.screens.village.pieces import Inhabitant, area_of
from parlour.storage.family import Member
from parlour.ui.drawing import art, pixmap_cache, text
from parlour.ui.system.language import say
from support.hands import Key
from support.inspecting import litter, writings
from support.playing import at_the_face, play_out

LOOK_AWAY = phrase("hangman", "{name}, look away!")
SCREENS = {
    "home": lambda hands: None,
    "settings": lambda hands: hands.click(menus.SETTINGS),
    "set-up": lambda hands: hands.window.set_up(GAMES["hangman"]),
    "hats": lambda hands: hands.start("hats"),
    "puzzles": lambda hands: hands.start("puzzles"),
}


def across(hands, piece):
    return hands.point(piece).x()


def picture_of(hands, area):
    return shrunk(hands.window.grab(hands.window.mapFromScene(area).boundingRect()).toImage())


def shrunk(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    whole = Image.frombytes("RGB", image.size().toTuple(), bytes(image.constBits()), "raw", "BGRX")
    return whole.resize((40, 40), Image.Resampling.BOX)


def are_alike(one, other):
    return max(high for _, high in ImageChops.difference(one, other).getextrema()) < 48


@pytest.mark.parametrize("name", SCREENS)
def test_an_open_screen_turns_round_at_once_and_back(hands, name):
    SCREENS[name](hands)
    hands.settle()
    pieces = hands.page.touchable()
    before = [across(hands, piece) for piece in pieces]
    hands.window.set_language("he")
    assert [1024 - across(hands, piece) for piece in pieces] == pytest.approx(before, abs=1)
    assert not litter(hands.window)
    hands.window.set_language("en")
    assert [across(hands, piece) for piece in pieces] == before


def test_a_thing_in_a_village_is_seen_where_it_is_touched(hands):
    def off_centre(thing):
        return abs(area_of(thing).center().x() - art.bounds(f"village/{thing.key}").center().x())

    counts = dict.fromkeys(GAMES, 99)
    things = village.things_of(Member(1, "Ana", "fox", played=counts, wins=counts))
    thing = max((one for one in things if one.character is None), key=off_centre)
    assert off_centre(thing) > 10
    figure = Inhabitant(hands.page, thing, QPointF(640, 400), print).figure
    usual, mirrored = (
        pixmap_cache.render(area_of(thing), scale, figure.draw).toImage() for scale in (1, -1)
    )
    assert are_alike(shrunk(usual), shrunk(mirrored))


def test_the_right_arrow_still_goes_right(hands):
    hands.window.set_language("ar")
    hands.click(menus.LANGUAGES)
    hands.tab_to(middle := hands.page.buttons[1])
    hands.press(Key.Key_Right)
    assert across(hands, hands.window.focus.piece()) > across(hands, middle)


@pytest.mark.parametrize("kind", PUZZLE_KINDS)
def test_a_cards_face_is_never_mirrored(hands, kind):
    card = at_the_face(hands, kinds=kind).board.card
    face = card.stage_area().adjusted(20, 64, -20, -20)  # below any words
    before = picture_of(hands, face)
    hands.window.set_language("he")
    assert are_alike(picture_of(hands, face), before)
    assert not are_alike(picture_of(hands, face), before.transpose(Image.Transpose.FLIP_LEFT_RIGHT))


def test_a_left_hand_keeps_its_thumb_on_its_right(hands):
    hands.window.set_language("ar")
    fingers = PosePicker(hands.page, None).fingers
    assert across(hands, fingers["left", 1]) > across(hands, fingers["left", 5])
    assert across(hands, fingers["left", 3]) < across(hands, fingers["right", 3])


@pytest.mark.parametrize("app", ["en", "he"])
@pytest.mark.parametrize(("code", "word"), [("en", "cat"), ("he", "ספר"), ("ar", "قمر")])
def test_g4_a_rack_runs_as_its_word_does_whatever_the_apps_language(hands, app, code, word):
    def is_in_reading_order(places):
        return places == sorted(places, reverse=code != "en")

    hands.window.set_language(app)
    scene = hands.start("hangman", language=code)
    hands.click(scene.board.side.ready)
    side, keys = scene.board.side, scene.board.tray.keys
    hands.type(word[1:])
    hands.drag(keys[word[0].upper()], side.tiles[0].middle())
    assert "".join(side.letters) == word.upper()
    assert is_in_reading_order([across(hands, side.tiles[place]) for place in range(3)])
    assert is_in_reading_order([across(hands, key) for key in list(keys.values())[:5]])
    ghosts = writings(scene, {side.word})
    assert is_in_reading_order([across(hands, one.area.center()) for one in ghosts][::-1])
    hands.click(setter.READY)
    side = scene.board.side
    assert is_in_reading_order([across(hands, side.tiles[place]) for place in range(3)])
    assert not side.joined.isVisible()
    hands.click(hangman.SAY_THE_WORD)
    hands.type(word)
    entered = writings(scene, {scene.declaring})[1:]
    assert is_in_reading_order([across(hands, one.area.center()) for one in entered])
    hands.click(hangman.SAY_IT)
    assert side.joined.isVisible() == (code == "ar")


def test_a_queried_word_is_shown_in_its_own_direction(hands):
    scene = hands.start("hangman", language="he")
    hands.click(scene.board.side.ready)
    hands.type("צקגז")
    hands.click(setter.READY)
    places = {one.words: across(hands, one.area.center()) for one in writings(hands.page)}
    assert places["צ"] > places["ק"] > places["ג"] > places["ז"]


@pytest.mark.parametrize("key", GAMES)
def test_a_whole_game_can_be_played_mirrored(hands, key):
    hands.window.set_language("ar")
    hands.start(key, "ليلى,bot:hard", **({"rounds": 1} if key == "hangman" else {}))
    table = hands.scene.table
    play_out(hands)
    assert table.result()


def places_of(sentence, *parts):
    """Where each part begins on the line, as it is drawn."""
    words = text._marked(sentence)
    lines = text._broken(words, 20, True, 1000)
    return [lines.lineAt(0).cursorToX(words.index(part) + 1)[0] for part in parts]


@pytest.mark.parametrize("name", ["נועה", "ليلى", "\u202eAna", "\u2069נועה"])
def test_a_name_from_the_right_leaves_an_english_sentence_as_it_is(qapp, name):
    places = places_of(say(LOOK_AWAY.fill(name=name)), name[-2:], ", ", "look", "y!")
    assert places == sorted(places)


def test_a_latin_name_leaves_a_hebrew_sentence_as_it_is(qapp):
    sentence = phrase("", "{name}, שלום {other}!").fill(name="Ana", other="Ben 2")
    places = places_of(say(sentence), "Ana", "שלום", "Ben")
    assert places == sorted(places, reverse=True)


def test_a_sentence_of_one_direction_has_no_marks_in_it():
    assert say(LOOK_AWAY.fill(name="Zoë 李")) == "Zoë 李, look away!"


@pytest.mark.parametrize("code", ["en", "he"])
def test_each_part_of_the_brain_has_its_colour_round_its_own_badge(hands, code):
    hands.window.set_language(code)
    brain = Brain(hands.page, *(dict.fromkeys(PUZZLE_KINDS, count) for count in (FULL_AT, 0)))
    brain.setPos(640, 400)
    for badge in brain.parts:
        badge.hide()
    hands.settle()
    picture = hands.window.grab().toImage()
    seen = [picture.pixelColor(hands.point(badge)).name().upper() for badge in brain.parts]
    assert seen == [TYPES[kind].colour for kind in PUZZLE_KINDS]
