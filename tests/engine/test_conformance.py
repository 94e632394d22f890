"""What every game must do, tried by random legal play."""

import contextlib
import subprocess
import sys

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from parlour.catalog import GAMES
from parlour.engine.dice import Dice
from parlour.engine.match import Match
from parlour.engine.rules import AnyWord, IllegalMoveError, Result
from parlour.engine.setup import ANIMALS, Player, Setup
from parlour.games.puzzles.cards import TOUCH_CARDS
from parlour.games.puzzles.state import Pick
from parlour.words.alphabet import SIGNS
from parlour.words.languages import languages

ALL = {
    game.key: game
    for game in (
        *GAMES.values(),
        GAMES["puzzles"].practice,
        GAMES["puzzles"].daily,
        GAMES["hangman"].practice,
    )
}
every_game = pytest.mark.parametrize("key", ALL)
seeds = given(seed=st.integers(0, 2**40))
few = settings(max_examples=12)


def any_match(key, seed):
    game, dice = ALL[key], Dice(seed)

    def any_of(options):
        return {one.key: dice.pick(one.settings).value for one in options if not one.alternates}

    players = tuple(
        Player("", animal, dice.pick([None, None, *game.bots]), options=any_of(game.seat_options))
        for animal in ANIMALS[: dice.pick(game.seats)]
    )
    return Match.start(game, Setup(players, dice.below(len(players)), any_of(game.options)), seed)


def legal_actions(match, dice):
    actions = []
    for seat in range(len(match.setup.players)):
        for choice in match.choices(seat):
            if isinstance(choice, AnyWord):
                length = dice.between(choice.shortest, choice.longest)
                choice = choice.action("".join(dice.sample(choice.letters * 2, length)))
            actions.append(choice)
    return actions + [due.action for due in [match.deadline()] if due]


def random_play(match, dice):
    """Yields each action before it is played."""
    for _ in range(30_000):
        if match.result():
            return
        actions = legal_actions(match, dice)
        assert actions, "the table is stuck"
        action = dice.pick(actions)
        # Blind picks from twelve would make a game of thousands of rounds.
        if isinstance(action, Pick) and dice.below(4):
            state = match.state
            wanted = [one for one in state.card.answer if one not in state.race.picks]
            action = Pick(action.seat, wanted[0])
        yield action
        try:
            match.play(action)
        except IllegalMoveError:
            assert hasattr(action, "text"), "a listed choice was refused"  # a word tried before
    raise AssertionError("the game did not end")


@every_game
@few
@seeds
def test_random_legal_play_ends_with_a_place_for_everyone(key, seed):
    match = any_match(key, seed)
    for _ in random_play(match, Dice(seed)):
        assert match.result() is None
    assert len(match.result().places) == len(match.setup.players)
    assert match.result().winners
    assert not legal_actions(match, Dice(seed))


@every_game
@few
@seeds
def test_an_action_out_of_its_time_is_refused_with_a_reason_and_changes_nothing(key, seed):
    match, dice, earlier, refusals = any_match(key, seed), Dice(seed), [], 0
    for action in random_play(match, dice):
        earlier.append(action)
        before = msgspec.json.encode(match.state)
        try:
            match.game.rules.apply(match.state, dice.pick(earlier))
        except IllegalMoveError as error:
            refusals += bool(error.reason.source)
        assert msgspec.json.encode(match.state) == before
    assert refusals


@every_game
@few
@seeds
def test_saving_and_loading_at_every_move_equals_never_stopping(key, seed):
    match, interrupted = any_match(key, seed), any_match(key, seed)
    for action in random_play(match, Dice(seed)):
        saved = msgspec.json.encode(interrupted.state)
        interrupted.state = msgspec.json.decode(saved, type=match.game.rules.state_type)
        assert interrupted.state == match.state
        with contextlib.suppress(IllegalMoveError):
            interrupted.play(action)
    assert interrupted.result() == match.result()


def other_hats(state, viewer):
    turn = state.turn
    is_known = turn.phase == "claimed" or (viewer == turn.seat and turn.phase != "look_away")
    held = state.hats[turn.first] if turn.first is not None and is_known else None
    bare = range(12) if state.easy else (turn.first, turn.second)
    return replace(
        state,
        linings=tuple(
            one if hat == held else replace(one, surface="fur", degrees=one.degrees + 1)
            for hat, one in enumerate(state.linings)
        ),
        surfaces=tuple(one if n in bare else "fur" for n, one in enumerate(state.surfaces)),
        sightings=tuple(one for one in state.sightings if one.by in (None, viewer)),
    )


def other_cards(state, viewer):
    deck = [
        replace(card, face=None, answer=("x",) * len(card.answer), pad=()) for card in state.deck
    ]
    state = replace(state, deck=(*deck[:1], *deck[:0:-1]), luck=state.luck + 1)
    if state.touch_card and not state.touch_answer and viewer != state.challenger:
        return replace(state, touch_card=TOUCH_CARDS[TOUCH_CARDS.index(state.touch_card) - 1])
    if state.phase in ("countdown", "look", "answer", "say"):
        return replace(
            state, card=replace(state.card, answer=("x",) * len(state.card.answer), group="x")
        )
    return state


def other_word(state, viewer):
    now = state.round
    state = replace(state, bag=())
    if viewer == now.setter or now.phase not in ("setting", "guessing"):
        return state
    alphabet = languages()[state.language].alphabet
    spare = next(letter for letter in alphabet.letters[::-1] if letter not in now.hits)
    word = tuple(tile if alphabet.call(tile) in now.hits + SIGNS else spare for tile in state.word)
    return replace(state, word=word + (spare,) * (now.phase == "setting"))


def other_tasks(state, viewer):
    return replace(state, tasks=state.tasks[:1])


OTHER_SECRETS = {
    "spelling": other_tasks,
    "hats": other_hats,
    "puzzles": other_cards,
    "practice": other_cards,
    "daily": other_cards,
    "hangman": other_word,
}


@every_game
@settings(max_examples=6)
@seeds
def test_changing_a_secret_changes_no_view_that_may_not_know_it(key, seed):
    match = any_match(key, seed)
    view = match.game.rules.view
    for _ in random_play(match, Dice(seed)):
        for viewer in (None, *range(len(match.setup.players))):
            assert view(OTHER_SECRETS[key](match.state, viewer), viewer) == view(
                match.state, viewer
            )


@every_game
def test_an_action_that_answers_an_earlier_move_is_dropped(key):
    match = any_match(key, 1)
    action = legal_actions(match, Dice(1))[-1]
    match.move = 5
    before = match.state
    assert match.play(action, answering=4) is None
    assert match.state is before
    assert match.play(action, answering=5) is not None


def test_dice_give_splitmix64s_published_numbers():
    dice = Dice(1234567)
    assert [dice.roll(), dice.roll()] == [6457827717110365317, 3203168211198807973]


def test_h12_equal_scores_share_a_place():
    assert Result.ranking([5, 2, 5], 1).places == (1, 3, 1)


def test_home_loads_no_rules_and_no_computer_player():
    code = "import sys, parlour.screens.shell.window; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    games = [name for name in loaded if name.startswith("parlour.games.")]
    assert "parlour.games.hats.game" in games
    assert [name for name in games if name.endswith((".rules", ".bot", ".state"))] == []


def test_the_list_of_games_loads_without_qt():
    code = "import sys, parlour.catalog; print([m for m in sys.modules if 'PySide' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
