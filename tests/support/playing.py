"""One step of each game through the window, played as someone who knows the answer would."""

from PySide6.QtCore import QPointF

from parlour.games.hangman.ui import round_end
from parlour.games.hangman.ui.setter.dialogs import PicturePicker
from parlour.games.puzzles.cards import Pose
from parlour.games.puzzles.logic.names import FINGER_NAMES, SPOT_NAMES
from parlour.games.puzzles.ui import phase_controls
from parlour.screens.results import Results
from parlour.ui.widgets.buttons import Button
from parlour.words.alphabet import letters_of
from parlour.words.builtin import builtin_words
from parlour.words.languages import languages
from support.hands import Key


def wait_for_the_hat_to_turn(hands):
    offer = hands.scene.offer
    assert offer.timer.isActive()
    offer.timer.timeout.emit()
    hands.settle()


def hats_step(hands, act):
    scene, state = hands.scene, hands.state
    turn, board = state.turn, scene.board
    if turn.phase == "claimed":
        act(scene.yes)
    elif scene.offer.pixie is not None:
        wait_for_the_hat_to_turn(hands)
    elif scene.players[turn.seat].bot:
        hands.wait_for_next_move()
    elif turn.phase == "pick":
        place, hat = next((n, hat) for n, hat in enumerate(state.hats) if hat is not None)
        act(board.hats[hat] if state.easy else board.pixies[place])
    elif turn.phase == "look_away":
        act(scene.yes)
    else:
        owner = state.surfaces.index(state.linings[state.hats[turn.first]].surface)
        is_bare = owner in (turn.first, turn.second) and not state.easy
        act(scene.yes if is_bare else board.pixies[owner])


def at_the_face(hands, players="Ana,Ben", **options):
    """At the first puzzle, which is an Odd one out unless other kinds are asked for."""
    scene = hands.start("puzzles", players, seed=4, **{"kinds": "odd"} | options)
    hands.click(phase_controls.START)
    while hands.state.phase == "ready":
        hands.click(phase_controls.TURN_A_CARD)
    hands.wait_for_next_move()
    assert hands.state.phase == "look"
    return scene


def pass_time(hands, ms):
    """At Brain Race's table."""
    clock = hands.scene.table.clock
    clock.set_to(clock.elapsed() + ms)
    hands.scene._tick()
    hands.scene.board.paw.step()
    hands.settle()


def on_the_card(hands, picture):
    """Press this picture, or the card's middle if it has no such thing."""
    pictures = getattr(hands.state.card.face, "pictures", ())
    at = next((QPointF(one.x, one.y) for one in pictures if one.picture == picture), QPointF())
    hands.click(hands.scene.board.card.mapToScene(at))


def puzzles_step(hands, act, seat=0):
    scene, state = hands.scene, hands.state
    actor, sheet = scene.round.actor, scene.controls.sheet
    is_bot = actor is not None and scene.players[actor].bot and state.phase != "choose"
    if state.phase == "countdown" or (is_bot and scene.table.clock.alarm_ms is not None):
        hands.wait_for_next_move()
    elif state.phase == "look" and scene.board.card.row.can_press and act == hands.click:
        on_the_card(hands, state.card.answer[0])
    elif state.phase == "look":
        seat = (
            seat if not state.own_cards else next(n for n, one in enumerate(state.own_cards) if one)
        )
        seat = seat if seat != state.sitting_out else 1 - seat
        if scene.players[seat].options.get("wait") == "automatic":
            seat = next(n for n, one in enumerate(scene.players) if not one.options.get("wait"))
        if act == hands.choose_by_keys:
            hands.type(scene.keys.by_seat[seat].label.lower())
        else:
            act(scene.board.places[seat].paw_at)
    elif state.phase == "answer" and isinstance(state.card.face, Pose):
        for mark in state.card.face.marks:
            act(FINGER_NAMES[mark.hand, mark.finger], SPOT_NAMES[mark.spot])
    elif state.phase == "answer":
        act(*(sheet.keys[choice] for choice in state.card.answer))
    elif state.phase == "choose" and not sheet:
        hands.wait_for_next_move()
    elif state.phase == "handed":
        if act == hands.choose_by_keys:
            hands.press(Key.Key_Left)
        else:
            act(scene.board.card.pad)
    elif state.phase in ("rub", "name"):
        act(sheet.keys[state.touch_card])
    elif state.phase == "judge":
        act(phase_controls.RIGHT)
    else:
        act(scene.controls.first)


def hangman_step(hands, act):
    scene, state = hands.scene, hands.state
    now = state.round
    acting = now.guesser if now.phase == "guessing" else now.setter
    if now.phase in ("choosing", "guessing") and scene.players[acting].bot:
        hands.wait_for_next_move()
    elif isinstance(hands.page, PicturePicker):
        act(
            next(
                one
                for one in hands.page.pages.walk()
                if isinstance(one, Button) and "/" in one.icon
            )
        )
    elif now.phase == "setting" and not state.word:
        word = builtin_words(state.language)[now.number].text
        act(*(scene.board.tray.keys[tile] for tile in scene.alphabet.tiles(word)))
    elif now.phase in ("look_away", "setting"):
        act(scene.board.side.ready)
    elif now.phase == "guessing":
        calls = scene.alphabet.calls(letters_of(state.word))
        act(scene.board.tray.keys[next(letter for letter in calls if letter not in now.hits)])
    else:
        act(round_end.NEXT_ROUND if now.phase == "scored" else scene.suggested)


def spelling_step(hands, act):
    scene, state = hands.scene, hands.state
    word = state.tasks[0].word.text
    if state.phase == "calling":
        alphabet = languages()[state.language].alphabet
        calls = alphabet.calls(letters_of(alphabet.tiles(word, long=True)))
        act(scene.tray.keys[next(letter for letter in calls if letter not in state.called)])
    elif state.phase == "write" and not state.written:
        hands.compose(word)
    else:
        act(scene.main)


STEPS = {
    "spelling": spelling_step,
    "hats": hats_step,
    "puzzles": puzzles_step,
    "practice": puzzles_step,
    "daily": puzzles_step,
    "hangman": hangman_step,
}


def play_steps(hands, act=None):
    """Yields before each step, and ends on the results."""
    table = hands.scene.table
    for _ in range(1000):
        if table.result():
            break
        yield
        STEPS[table.game.key](hands, act or hands.click)
    assert table.result(), "the game did not end"
    yield
    hands.click(QPointF(4, 796))  # there is no need to wait for them
    assert isinstance(hands.page, Results)


def play_out(hands, act=None):
    for _ in play_steps(hands, act):
        pass
    return hands.page.result
