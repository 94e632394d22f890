"""A Right Muddle!, rules H1 to H13, and playing together."""

from typing import Literal

from msgspec.structs import replace

from parlour.engine.characters import PIXIE_NAMES
from parlour.engine.dice import Dice
from parlour.engine.rules import NOT_YOUR_TURN, Due, Event, Outcome, Result, require
from parlour.engine.setup import Setup
from parlour.engine.text import phrase
from parlour.games.hats import options
from parlour.games.hats.logic import dealing
from parlour.games.hats.state import (
    Action,
    Claim,
    Deed,
    Lift,
    Lining,
    PutBack,
    Settle,
    Sighting,
    StartFeeling,
    State,
    Turn,
    View,
)

__all__ = ["SHOW_MS", "TILE", "HatRules"]

SHOW_MS = 2600
TILE = 512  # a height map's side: a lining may be shifted anywhere on it

NO_HAT_THERE = phrase("hats", "There is no hat to lift there.")
LIFT_FIRST = phrase("hats", "Lift a hat first.")
NO_THIRD_HAT = phrase("hats", "Only two hats in one turn!")
ONE_HAT_ONLY = phrase("hats", "Find the pixie for the hat in your hand.")
NO_WAY_BACK = phrase("hats", "You have already said no to that pixie.")
NOT_BARE = phrase("hats", "The hat can only go on a bare pixie.")
SECOND_HAT_FIRST = phrase("hats", "Lift a second hat before you give up.")
OTHERS_ARE_LOOKING = phrase("hats", "Wait until the others look away.")


class HatRules:
    state_type = State

    def start(self, setup: Setup, seed: int) -> State:
        dice = Dice(seed)
        easy = options.VERSION.read(setup.options) == "easy"
        count = int(options.PIXIES.read(setup.options))
        little = tuple(
            seat
            for seat, player in enumerate(setup.players)
            if player.age == "little" or options.FINGERTIP.read(player.options) == "large"
        )
        is_together = options.GOAL.read(setup.options) == "together"
        surfaces = dealing.surfaces_for(count, bool(little), dice)
        linings = tuple(
            Lining(surface, dice.below(360), (dice.below(TILE), dice.below(TILE)))
            for surface in dice.shuffled(surfaces)
        )
        secret = bool(options.SECRET.read(setup.options))
        return State(
            easy=easy,
            secret=secret,
            secretive=tuple(secret and not player.bot for player in setup.players),
            surfaces=tuple(surfaces),
            linings=linings,
            hats=tuple(range(len(surfaces))),
            won=((),) * len(setup.players),
            turn=Turn(1, setup.first),
            little=little,
            first_character=dice.below(len(PIXIE_NAMES)) if count < len(PIXIE_NAMES) else 0,
            moon_steps=dealing.moon_steps(easy, count, bool(little)) if is_together else 0,
        )

    def apply(self, state: State, action: Action) -> Outcome[State]:
        turn = state.turn
        if isinstance(action, Settle):
            require(turn.phase == "claimed")
            return _settle(state)
        require(turn.phase not in ("claimed", "over"))
        require(action.seat == turn.seat, NOT_YOUR_TURN)
        if isinstance(action, StartFeeling):
            require(turn.phase == "look_away")
            return Outcome(_feel(state))
        require(turn.phase != "look_away", OTHERS_ARE_LOOKING)
        if isinstance(action, Lift):
            return _lift(state, action.place)
        require(turn.phase != "pick", LIFT_FIRST)
        if isinstance(action, Claim):
            return _claim(state, action.pixie)
        require(turn.phase == "second", ONE_HAT_ONLY if state.easy else SECOND_HAT_FIRST)
        return _end_turn(state, Deed(turn.seat, "put_back"))

    def view(self, state: State, viewer: int | None) -> View:
        turn = state.turn
        bare = _standing(state) if state.easy else (turn.first, turn.second)
        feeling = turn.phase in ("first", "second") and viewer == turn.seat
        return View(
            easy=state.easy,
            secret=state.secret,
            surfaces=tuple(
                surface if pixie in bare else None for pixie, surface in enumerate(state.surfaces)
            ),
            hats=state.hats,
            won=state.won,
            turn=turn,
            felt=_lining_in_hand(state) if feeling else None,
            shown=_lining_in_hand(state) if _is_shown(state) else None,
            sightings=tuple(seen for seen in state.sightings if seen.by in (None, viewer)),
            little=state.little,
            first_character=state.first_character,
            moon_steps=state.moon_steps,
            moon=state.moon,
        )

    def choices(self, state: State, seat: int) -> list[Action]:
        turn = state.turn
        if seat != turn.seat:
            return []
        lifts = [Lift(seat, place) for place in _places_with_hats(state)]
        claims = [Claim(seat, pixie) for pixie in _claimable(state)]
        by_phase: dict[str, list[Action]] = {
            "pick": [*lifts],
            "look_away": [StartFeeling(seat)],
            "first": [*claims] if state.easy else [*claims, *lifts],
            "second": [*claims, PutBack(seat)],
        }
        return by_phase.get(turn.phase, [])

    def in_charge(self, state: State) -> int | None:
        return state.turn.seat

    def deadline(self, state: State) -> Due[Action] | None:
        return Due(SHOW_MS, Settle(), lingers=True) if state.turn.phase == "claimed" else None

    def result(self, state: State) -> Result | None:
        if state.turn.phase != "over":
            return None
        scores = tuple(len(pixies) for pixies in state.won)
        if state.moon_steps:
            return Result(scores, (1,) * len(scores), state.turn.number, is_shared=True)
        return Result.ranking(scores, state.turn.number)


def _standing(state: State) -> list[int]:
    gone = {pixie for pixies in state.won for pixie in pixies}
    return [pixie for pixie in range(len(state.surfaces)) if pixie not in gone]


def _places_with_hats(state: State) -> list[int]:
    lifted = (state.turn.first, state.turn.second)
    return [
        place for place, hat in enumerate(state.hats) if hat is not None and place not in lifted
    ]


def _claimable(state: State) -> list[int]:
    if state.easy:
        return _standing(state)
    latest = state.turn.first if state.turn.second is None else state.turn.second
    return [] if latest is None else [latest]


def _hat_in_hand(state: State) -> int:
    assert state.turn.first is not None
    hat = state.hats[state.turn.first]
    assert hat is not None
    return hat


def _lining_in_hand(state: State) -> Lining:
    lining = state.linings[_hat_in_hand(state)]
    is_upright = state.easy or state.turn.seat in state.little
    return replace(lining, degrees=0) if is_upright else lining


def _is_shown(state: State) -> bool:
    # H13: a wrong hat goes back unseen.
    return state.turn.phase == "claimed" and (state.turn.right or not state.easy)


def _note_lining(state: State, by: int | None) -> State:
    hat = _hat_in_hand(state)
    seen = Sighting("hat", hat, state.linings[hat].surface, state.turn.number, by)
    return replace(state, sightings=(*state.sightings, seen))


def _feel(state: State) -> State:
    return _note_lining(replace(state, turn=replace(state.turn, phase="first")), state.turn.seat)


def _lift(state: State, place: int) -> Outcome[State]:
    turn = state.turn
    require(turn.phase != "second", NO_THIRD_HAT)
    require(turn.phase == "pick" or not state.easy, ONE_HAT_ONLY)
    require(place in _places_with_hats(state), NO_HAT_THERE)
    if not state.easy:
        bared = Sighting("pixie", place, state.surfaces[place], turn.number)
        state = replace(state, sightings=(*state.sightings, bared))
    if turn.phase == "first":
        state = replace(state, turn=replace(turn, phase="second", second=place))
    else:
        state = replace(state, turn=replace(turn, phase="look_away", first=place))
        if not state.secretive[turn.seat]:
            state = _feel(state)
    return Outcome(state, (Event("lifted", turn.seat, place),))


def _claim(state: State, pixie: int) -> Outcome[State]:
    turn = state.turn
    require(turn.second is None or pixie != turn.first, NO_WAY_BACK)
    require(pixie in _claimable(state), NOT_BARE)
    right = state.linings[_hat_in_hand(state)].surface == state.surfaces[pixie]
    state = replace(state, turn=replace(turn, phase="claimed", named=pixie, right=right))
    if _is_shown(state):
        state = _note_lining(state, None)
    return Outcome(state, (Event("right" if right else "wrong", turn.seat, pixie),))


def _settle(state: State) -> Outcome[State]:
    turn = state.turn
    if not turn.right:
        return _end_turn(state, Deed(turn.seat, "wrong"))
    assert turn.first is not None
    assert turn.named is not None
    hats, won = list(state.hats), list(state.won)
    hats[turn.first] = None
    if turn.second is not None:
        hats[turn.first], hats[turn.second] = hats[turn.second], None
    won[turn.seat] += (turn.named,)
    state = replace(state, hats=tuple(hats), won=tuple(won))
    kind: Literal["found", "swapped"] = "found" if turn.second is None else "swapped"
    return _end_turn(state, Deed(turn.seat, kind, turn.named))


def _end_turn(state: State, deed: Deed) -> Outcome[State]:
    turn, is_empty_handed = state.turn, deed.pixie is None
    events = [Event("put_back" if is_empty_handed else "kept", turn.seat, deed.pixie)]
    if state.moon_steps and is_empty_handed:
        state = replace(state, moon=state.moon + 1)
        events.append(Event("moon_rose"))
    following = Turn(turn.number + 1, (turn.seat + 1) % len(state.won))
    if not _standing(state) or state.moon_is_up:
        following = Turn(turn.number, turn.seat, "over")
    return Outcome(replace(state, turn=following, deeds=(*state.deeds, deed)), tuple(events))
