"""Screen readers and colour vision."""

import itertools

import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtCore import QPointF
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QColor, QImage, QPainter

from parlour.catalog import GAMES
from parlour.engine.setup import ANIMALS, FRIENDS, Player
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import PUZZLE_KINDS
from parlour.games.puzzles.logic.library import library
from parlour.ui.audio import narrator, screen_reader, sound
from parlour.ui.drawing import art, paint, theme
from parlour.ui.system.language import say
from support.hands import Key
from support.playing import play_out, puzzles_step, wait_for_the_hat_to_turn
from support.tables import start


def told(hands):
    """Everything that the accessibility interface gives away."""
    stage = QAccessible.queryAccessibleInterface(hands.window)
    parts = [stage, *(stage.child(index) for index in range(stage.childCount()))]
    kinds = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
    return [text for part in parts for kind in kinds if (text := part.text(kind))]


def test_pieces_prompts_and_results_reach_a_screen_reader(hands, monkeypatch):
    announced = []
    monkeypatch.setattr(narrator, "tell_screen_reader", lambda text: announced.append(say(text)))
    hands.start("hats", pixies=6)
    assert {
        "Ana, lift a hat!",
        say(hands.scene.board.pixies[5].label),
        "Hat 1",
        "Ben has 0 pixies",
    } <= set(told(hands))
    hands.press(Key.Key_Tab, Key.Key_Tab)
    focused = QAccessible.queryAccessibleInterface(hands.window).focusChild()
    assert focused.text(QAccessible.Text.Name) == say(hands.window.focus.piece().label)
    play_out(hands)
    assert "Place 1: Ana, 3 pixies" in ", ".join(told(hands))
    assert "Ben, lift a hat!" in announced
    assert announced[-1].startswith("A tie! You all share first place.")


def test_no_hat_gives_itself_away(hands):
    heard = set()
    for seed in range(4):
        hands.click(hands.start("hats", seed=seed).board.pixies[0])
        heard.add(tuple(told(hands)))
    assert len(heard) == 1


def test_no_hidden_word_gives_itself_away(hands):
    heard = set()
    for word in ("cat", "owl"):
        scene = hands.start("hangman")
        hands.click(scene.board.side.ready)
        hands.type(word)
        while_setting = told(hands)
        hands.click(scene.board.side.ready)
        heard.add((*while_setting, *told(hands)))
    assert len(heard) == 1


WITH_A_CHALLENGE = next(
    seed
    for seed in itertools.count()
    if [card.kind == "touch" for card in start("puzzles", seed=seed).state.deck[:2]]
    == [False, True]
)


def test_no_touch_card_gives_itself_away(hands):
    heard = set()
    for card in ("cow", "sea"):
        scene = hands.start("puzzles", seed=WITH_A_CHALLENGE)
        while hands.state.phase != "choose":
            puzzles_step(hands, hands.click)
        hands.click(scene.controls.sheet.keys[card], scene.board.card.pad)
        heard.add(tuple(told(hands)))
    assert len(heard) == 1


# Machado, Oliveira and Fernandes (2009), at full severity, for linear light.
FACES = (*ANIMALS, *FRIENDS.values())
VISIONS = {
    "protanopia": (0.152, 1.053, -0.205, 0, 0.115, 0.786, 0.099, 0, -0.004, -0.048, 1.052, 0),
    "deuteranopia": (0.367, 0.861, -0.228, 0, 0.280, 0.673, 0.047, 0, -0.012, 0.043, 0.969, 0),
    "tritanopia": (1.256, -0.077, -0.179, 0, -0.078, 0.931, 0.148, 0, 0.005, 0.691, 0.304, 0),
}


def as_seen(vision, draw):
    image = QImage(48, 48, QImage.Format.Format_RGB888)
    image.fill(QColor(theme.CREAM))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, QPointF(24, 24))
    linear = Image.frombytes("RGB", (48, 48), bytes(image.bits())).point(
        lambda v: round(255 * (v / 255) ** 2.2)
    )
    return linear.convert("RGB", VISIONS[vision]).point(
        lambda v: round(255 * (v / 255) ** (1 / 2.2))
    )


def share_that_differs(one, other):
    plainly = ImageChops.difference(one, other).convert("L").point(lambda v: 255 * (v > 30))
    return ImageStat.Stat(plainly).mean[0] / 255


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.long
def test_with_colour_blindness_pictures_that_can_share_a_card_still_differ(qapp, vision):
    pictures = library().pictures
    seen = {
        key: as_seen(vision, lambda p, at, key=key: art.fit(p, f"pictures/{key}", at, 48))
        for key in pictures
    }
    pairs = [
        pair
        for pair in itertools.combinations(pictures, 2)
        if pair[1] not in pictures[pair[0]].like
    ]
    assert [(a, b) for a, b in pairs if share_that_differs(seen[a], seen[b]) < 0.12] == []


@pytest.mark.parametrize("vision", VISIONS)
def test_with_colour_blindness_players_types_and_hands_still_differ(qapp, vision):
    families = (
        [lambda p, at, one=one: paint.avatar(p, Player("", one), at, 24) for one in FACES],
        [
            lambda p, at, one=one: faces.draw_back(p, one, at, 0.18)
            for one in (*PUZZLE_KINDS, "touch")
        ],
        [lambda p, at, one=one: faces.draw_mark(p, one, 2, at, 46) for one in ("left", "right")],
    )
    for family in families:
        pairs = itertools.combinations(enumerate(as_seen(vision, draw) for draw in family), 2)
        assert [
            (m, n, len(family)) for (m, a), (n, b) in pairs if share_that_differs(a, b) < 0.12
        ] == []


def test_each_call_is_announced_as_a_hit_or_a_miss(hands, monkeypatch):
    announced = []
    monkeypatch.setattr(narrator, "tell_screen_reader", lambda text: announced.append(say(text)))
    scene = hands.start("hangman")
    hands.click(scene.board.side.ready)
    hands.type("cat")
    hands.click(scene.board.side.ready)
    hands.type("ax")
    assert announced[-4:] == [
        "A is in the word",
        "blank, A, blank",
        "X is not in the word",
        "10 steps left",
    ]


def children(hands):
    stage = QAccessible.queryAccessibleInterface(hands.window)
    return [stage.child(index) for index in range(stage.childCount())]


def named(hands, name):
    return next(one for one in children(hands) if one.text(QAccessible.Text.Name) == say(name))


def act(hands, name, action=QAccessibleActionInterface.pressAction()):  # noqa: B008
    actions = named(hands, name).interface_cast(QAccessible.InterfaceType.ActionInterface)
    assert action in actions.actionNames()
    actions.doAction(action)
    hands.settle()


def test_a_new_page_has_new_objects_and_the_old_ones_go(hands, qtbot):
    before = {QAccessible.uniqueId(one) for one in children(hands)}
    act(hands, GAMES["hats"].title)
    assert before.isdisjoint(QAccessible.uniqueId(one) for one in children(hands))
    qtbot.waitUntil(lambda: not any(map(QAccessible.accessibleInterface, before)))


def test_switches_and_the_volume_have_a_state_and_take_the_focus(hands):
    act(hands, "Settings")
    act(hands, "Larger text", QAccessibleActionInterface.setFocusAction())
    switch = named(hands, "Larger text")
    assert (switch.role(), switch.state().focused, switch.state().checked) == (
        QAccessible.Role.CheckBox,
        True,
        False,
    )
    act(hands, "Larger text"), act(hands, "Volume 2 of 5")
    checked = [one.text(QAccessible.Text.Name) for one in children(hands) if one.state().checked]
    assert {"Larger text", "Volume 2 of 5"} <= set(checked)
    assert "Volume 1 of 5" not in checked
    act(hands, "Larger text")


def test_pixies_are_read_and_reached_in_their_order(hands):
    pixies = list(hands.start("hats").board.pixies.values())
    names = [say(pixie.label) for pixie in pixies]
    assert [name for name in told(hands) if name in names] == names
    assert [one for one in hands.page.touchable() if one in pixies] == pixies


@pytest.mark.parametrize("version", ["easy", "printed"])
def test_the_hat_game_can_be_won_by_ear(hands, monkeypatch, version):
    """By names, presses and sounds alone."""
    strokes = []
    monkeypatch.setattr(sound, "stroke", strokes.append)
    monkeypatch.setattr(screen_reader, "is_running", lambda: True)

    def sound_of(name):
        act(hands, name)
        return strokes.pop()

    def offered(start):
        pressable = (one for one in children(hands) if one.state().focusable)
        return [
            name for one in pressable if (name := one.text(QAccessible.Text.Name)).startswith(start)
        ]

    scene = hands.start("hats", pixies=6, version=version)
    home, names = set(), [say(one.label) for one in scene.board.pixies.values()]
    known = {}  # by sound
    while not scene.table.result():
        left = [name for name in names if name not in home]
        first = left[scene.table.move % len(left)]
        act(hands, offered("Hat ")[0] if version == "easy" else first)
        lining = sound_of("Feel mat")
        for name in offered("The pattern of "):
            known[sound_of(name)] = name.removeprefix("The pattern of ")
        owner = known.get(lining)
        if version == "easy":
            act(hands, owner)
            wait_for_the_hat_to_turn(hands)
        elif owner != first:
            unheard = (name for name in left if name not in known.values())
            act(hands, second := owner or next(unheard))
            known[sound_of(f"The pattern of {second}")] = second
        if version != "easy":
            act(hands, "It fits!" if lining in known else "No, put them back")
        if lining in known:
            assert hands.state.turn.right
            home.add(known[lining])
            act(hands, "Next")
    assert len(home) == 6
