"""Making the deck and turning its cards: B1, B3, B13, B14 and B17."""

import functools
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.rules import Event, Outcome
from parlour.games.puzzles.cards import CHALLENGE, PUZZLE_KINDS, Card, Kind, Level
from parlour.games.puzzles.logic.fresh_cards import FreshCards, fingerprint
from parlour.games.puzzles.state import Last, Race, State

PUZZLE_CARDS, CHALLENGE_CARDS = 74, 6
_OF_EACH = PUZZLE_CARDS // len(PUZZLE_KINDS)


def new_deck(dice: Dice, level: Level, kinds: Sequence[Kind] = PUZZLE_KINDS) -> tuple[Card, ...]:
    """With types left out it is thinner, and has the same share of challenges."""
    cards, dice.state = _dealt(dice.state, level, tuple(kinds))
    return cards


@functools.lru_cache(maxsize=1)  # so that it can be made while the family is still choosing
def _dealt(luck: int, level: Level, kinds: tuple[Kind, ...]) -> tuple[tuple[Card, ...], int]:
    dice = Dice(luck)
    more = PUZZLE_CARDS % len(PUZZLE_KINDS)
    whole: list[Kind] = [*PUZZLE_KINDS * _OF_EACH, *dice.sample(PUZZLE_KINDS, more)]
    fresh = FreshCards(dice)
    cards = [fresh.make(kind, level) for kind in whole if kind in kinds]
    challenges = round(CHALLENGE_CARDS * len(cards) / PUZZLE_CARDS)
    return tuple(dice.shuffled(cards + [CHALLENGE] * challenges)), dice.state


def has_puzzles(state: State) -> bool:
    return any(not card.is_challenge for card in state.deck)


def discard(state: State, *kinds: Kind) -> State:
    return replace(state, discards=state.discards + kinds)


def shuffle_back(state: State, kind: Kind) -> State:
    """With a new face, and never straight on top."""
    if kind != CHALLENGE.kind and kind not in state.kinds:
        return state
    dice = Dice(state.luck)
    place = dice.between(1, max(1, len(state.deck)))
    card = _fresh(state, dice).make(kind, state.level)
    deck = (*state.deck[:place], card, *state.deck[place:])
    return replace(state, deck=deck, luck=dice.state)


def remake(state: State) -> State:
    """Follow a change of the level, or of the types. Cards that may stay keep their order."""
    dice = Dice(state.luck)
    kinds = [card.kind for card in state.deck if card.is_challenge or card.kind in state.kinds]
    about = {*kinds, *state.discards}
    for kind in [kind for kind in state.kinds if kind not in about] * _OF_EACH:
        kinds.insert(dice.between(0, len(kinds)), kind)
    fresh = FreshCards(dice, seen=state.seen)
    deck = tuple(fresh.make(kind, state.level) for kind in kinds)
    return replace(state, deck=deck, luck=dice.state)


def turn_card(state: State) -> Outcome[State]:
    events: tuple[Event, ...] = ()
    if not has_puzzles(state):
        state, events = _shuffle_in_discards(state), (Event("reshuffled"),)
    card, before, last = state.deck[0], state.card, state.last
    winner = state.first_right
    if winner is None and last and last.ending == "won":
        winner = last.seat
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
        own_cards=(),
        first_right=None,
        before_verdict=None,
    )
    events += (Event("turned", subject=card.kind),)
    if not card.is_challenge:
        race = Race(free_at_ms=tuple(seat.wait_ms for seat in state.seats))
        state = replace(state, phase="countdown", round=state.round + 1, race=race)
        return Outcome(_note_seen(_deal_own(state) if state.everyone_answers else state), events)
    if winner is not None:
        return Outcome(replace(state, phase="choose", challenger=winner), events)
    if last and before and last.ending in ("failed", "late"):
        discards = list(state.discards)
        discards.remove(before.kind)
        state = shuffle_back(replace(state, discards=tuple(discards)), before.kind)
    return Outcome(replace(shuffle_back(state, CHALLENGE.kind), last=Last("returned")), events)


def _fresh(state: State, dice: Dice) -> FreshCards:
    return FreshCards(dice, state.deck, state.seen)


def _deal_own(state: State) -> State:
    """A card of the turned type for each seat, at its own level. Nobody sits out."""
    assert state.card
    dice = Dice(state.luck)
    fresh = FreshCards(dice, seen=state.seen)
    own = tuple(fresh.make(state.card.kind, seat.level or state.level) for seat in state.seats)
    return replace(state, own_cards=own, card=own[0], sitting_out=None, luck=dice.state)


def _note_seen(state: State) -> State:
    shown = filter(None, state.own_cards or (state.card,))
    return replace(state, seen=(*state.seen, *map(fingerprint, shown))[-2 * PUZZLE_CARDS :])


def _shuffle_in_discards(state: State) -> State:
    dice = Dice(state.luck)
    # Where everyone answers, more cards are discarded than a deck has.
    back = Counter(state.discards) & Counter([*state.kinds, CHALLENGE.kind] * (_OF_EACH + 1))
    if not any(kind in back for kind in state.kinds):
        back.update(state.kinds * _OF_EACH)
    kinds = dice.shuffled([*back.elements(), *(card.kind for card in state.deck)])
    # A puzzle on top, or a challenge card that has just gone back could come straight up again.
    top = next(index for index, kind in enumerate(kinds) if kind in PUZZLE_KINDS)
    fresh = _fresh(state, dice)
    deck = tuple(fresh.make(kind, state.level) for kind in kinds[top:] + kinds[:top])
    return replace(state, deck=deck, discards=(), luck=dice.state)
