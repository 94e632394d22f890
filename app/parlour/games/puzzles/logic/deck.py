"""Making the deck and turning its cards: B1, B3, B13, B14 and B17."""

from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.rules import Event, Outcome
from parlour.games.puzzles.cards import CHALLENGE, PUZZLE_KINDS, Card, Kind, Level
from parlour.games.puzzles.kinds import make_card
from parlour.games.puzzles.state import Last, Race, State

PUZZLE_CARDS, CHALLENGE_CARDS = 74, 6


def new_deck(dice: Dice, level: Level) -> tuple[Card, ...]:
    each, more = divmod(PUZZLE_CARDS, len(PUZZLE_KINDS))
    kinds: list[Kind] = [*PUZZLE_KINDS * each, *dice.sample(PUZZLE_KINDS, more)]
    cards = [make_card(kind, dice, level) for kind in kinds]
    return tuple(dice.shuffled(cards + [CHALLENGE] * CHALLENGE_CARDS))


def has_puzzles(state: State) -> bool:
    return any(not card.is_challenge for card in state.deck)


def discard(state: State, *kinds: Kind) -> State:
    return replace(state, discards=state.discards + kinds)


def shuffle_back(state: State, kind: Kind) -> State:
    """With a new face, and never straight on top."""
    dice = Dice(state.luck)
    place = dice.between(1, len(state.deck))
    deck = (*state.deck[:place], make_card(kind, dice, state.level), *state.deck[place:])
    return replace(state, deck=deck, luck=dice.state)


def turn_card(state: State) -> Outcome[State]:
    events: tuple[Event, ...] = ()
    if not has_puzzles(state):
        state, events = _shuffle_in_discards(state), (Event("reshuffled"),)
    card, before, last = state.deck[0], state.card, state.last
    state = replace(
        state,
        deck=state.deck[1:],
        turned=state.turned + 1,
        card=card,
        race=None,
        last=None,
        challenger=None,
        touch_card=None,
        touch_answer=None,
    )
    events += (Event("turned", subject=card.kind),)
    if not card.is_challenge:
        race = Race(free_at_ms=tuple(seat.wait_ms for seat in state.seats))
        return Outcome(replace(state, phase="countdown", round=state.round + 1, race=race), events)
    if last and last.ending == "won":
        return Outcome(replace(state, phase="choose", challenger=last.seat), events)
    if last and before and last.ending in ("failed", "late"):
        discards = list(state.discards)
        discards.remove(before.kind)
        state = shuffle_back(replace(state, discards=tuple(discards)), before.kind)
    return Outcome(replace(shuffle_back(state, CHALLENGE.kind), last=Last("returned")), events)


def _shuffle_in_discards(state: State) -> State:
    dice = Dice(state.luck)
    kinds = dice.shuffled([*state.discards, *(card.kind for card in state.deck)])
    # A puzzle on top, or a challenge card that has just gone back could come straight up again.
    top = next(index for index, kind in enumerate(kinds) if kind in PUZZLE_KINDS)
    deck = tuple(make_card(kind, dice, state.level) for kind in kinds[top:] + kinds[:top])
    return replace(state, deck=deck, discards=(), luck=dice.state)
