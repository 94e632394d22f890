"""Brain Race, rules B1 to B17: which action goes where, and who may see what."""

from typing import cast

from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.rules import NOT_YOUR_TURN, Due, Event, Outcome, Result, require
from parlour.engine.setup import Player, Setup
from parlour.engine.text import phrase
from parlour.games.puzzles import options
from parlour.games.puzzles.cards import TOUCH_CARDS, Card, Level
from parlour.games.puzzles.logic import challenge, deck, hands, head_start, race
from parlour.games.puzzles.state import (
    COVERED,
    Action,
    EndStudy,
    GiveUp,
    HandOver,
    Judge,
    NameTouch,
    Pick,
    Seat,
    Skip,
    Slap,
    StartRubbing,
    State,
    StudyLonger,
    TimeUp,
    Trade,
    TurnCard,
    Uncover,
    View,
)

__all__ = ["STUDY_MS", "PuzzleRules"]

STUDY_MS = 30_000

YOUNGEST_TURNS = phrase("puzzles", "The youngest player turns the first card.")
GIVE_UP_FIRST = phrase("puzzles", "Four cards at most: give one up first.")
OTHERS_JUDGE = phrase("puzzles", "The others say whether it was right.")
KEEP_LOOKING = phrase("puzzles", "A card can be skipped after 20 seconds.")


class PuzzleRules:
    state_type = State

    def start(self, setup: Setup, seed: int) -> State:
        dice = Dice(seed)
        level = cast(Level, options.LEVEL.read(setup.options))
        cards = self._deal(setup, dice, level)
        # In a shorter game everyone's jigsaw is begun already.
        given = hands.PIECES_TO_WIN - int(options.PIECES.read(setup.options))
        return State(
            level=level,
            ask_to_trade=bool(options.ASK_TO_TRADE.read(setup.options)),
            challenge_returns=bool(options.CHALLENGE_RETURNS.read(setup.options)),
            out_loud=bool(options.OUT_LOUD.read(setup.options)),
            youngest=setup.first,
            luck=dice.state,
            seats=tuple(replace(_seat(player), pieces=given) for player in setup.players),
            deck=cards,
        )

    def apply(self, state: State, action: Action) -> Outcome[State]:
        require(isinstance(action, TimeUp) or action.seat in range(len(state.seats)))
        outcome = self._act(state, action)
        if state.race and state.last is None and outcome.state.last:
            scored = self._score(outcome.state)
            return Outcome(scored.state, outcome.events + scored.events)
        return outcome

    def view(self, state: State, viewer: int | None) -> View:
        card, phase = state.card, state.phase
        view = View(
            phase=phase,
            level=state.level,
            turned=state.turned,
            round=state.round,
            seats=state.seats,
            youngest=state.youngest,
            deck_size=len(state.deck),
            next_kind=state.deck[0].kind if deck.has_puzzles(state) else None,
            race=state.race,
            last=state.last,
            sitting_out=state.sitting_out,
            challenger=state.challenger,
            kind=card.kind if card else None,
        )
        if card and phase == "countdown":
            return replace(view, coming_face=card.face)
        if card and state.race:
            view = replace(view, face=card.face, picks_needed=len(card.answer))
            if state.race.slapper is not None:
                view = replace(view, pad=race.pad(state))
            if state.last or phase == "judge":
                view = replace(view, answer=card.answer, group=card.group)
        if state.touch_answer:
            return replace(view, touch_card=state.touch_card, touch_answer=state.touch_answer)
        if viewer == state.challenger and phase in ("handed", "rub", "name"):
            return replace(view, felt=state.touch_card)
        return view

    def choices(self, state: State, seat: int) -> list[Action]:
        phase, mine = state.phase, state.seats[seat]
        slapper = state.race.slapper if state.race else None
        trades = [Trade(seat, kind) for kind in hands.pairs(mine)]
        match phase:
            case "study":
                return [EndStudy(seat)]
            case "studied":
                return [EndStudy(seat), StudyLonger(seat)]
            case "ready":
                return [TurnCard(seat), *trades] if _may_turn(state, seat) else [*trades]
            case "look":
                now = race.current(state)[1]
                slaps = [Slap(seat, state.round, now.free_at_ms[seat])]
                return [*slaps * (seat != state.sitting_out), *[Skip(seat)] * now.can_skip]
            case "answer" if seat == slapper:
                return [Pick(seat, choice) for choice in race.pad(state)]
            case "say" if seat == slapper:
                return [Uncover(seat)]
            case "judge" if seat != slapper and mine.person:
                return [Judge(seat, True), Judge(seat, False)]
            case "give_up":
                kinds = dict.fromkeys(mine.hand) if len(mine.hand) > hands.HAND_LIMIT else {}
                return [*trades, *(GiveUp(seat, kind) for kind in kinds)]
            case "choose" if seat != state.challenger:
                return [HandOver(seat, card) for card in TOUCH_CARDS]
            case "handed" if seat == state.challenger:
                return [StartRubbing(seat)]
            case "rub" | "name" if seat == state.challenger:
                return [NameTouch(seat, card) for card in TOUCH_CARDS]
        return []

    def in_charge(self, state: State) -> int | None:
        if state.phase in COVERED:
            return race.current(state)[1].slapper
        return state.challenger if state.phase in ("handed", "rub", "name") else None

    def deadline(self, state: State) -> Due[Action] | None:
        limit = {"study": STUDY_MS, "countdown": race.COUNTDOWN_MS, "rub": challenge.RUB_MS}.get(
            state.phase
        )
        if state.phase in COVERED:
            limit = race.answer_ms(state)
        elif state.phase == "look" and not race.current(state)[1].can_skip:
            limit = race.SKIP_AFTER_MS
        hurries = state.phase not in ("countdown", "look")
        return None if limit is None else Due(limit, TimeUp(), hurries)

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        return Result.ranking([seat.pieces for seat in state.seats], state.round)

    def _deal(self, setup: Setup, dice: Dice, level: Level) -> tuple[Card, ...]:
        return deck.new_deck(dice, level)

    def _score(self, state: State) -> Outcome[State]:
        scored = hands.score(state)
        if state.last and state.last.ending == "won":
            return Outcome(head_start.adjust(scored.state), scored.events)
        return scored

    def _act(self, state: State, action: Action) -> Outcome[State]:
        phase = state.phase
        match action:
            case TimeUp():
                require(self.deadline(state) is not None)
                return _time_up(state)
            case EndStudy():
                require(phase in ("study", "studied"))
                return Outcome(replace(state, phase="ready"))
            case StudyLonger():
                require(phase == "studied")
                return Outcome(replace(state, phase="study"))
            case TurnCard(seat):
                require(phase != "give_up", GIVE_UP_FIRST)
                require(phase == "ready")
                require(_may_turn(state, seat), YOUNGEST_TURNS)
                return deck.turn_card(state)
            case Slap():
                return race.slap(state, action)
            case Pick():
                return race.pick(state, action)
            case Uncover(seat):
                require(phase == "say")
                require(seat == race.current(state)[1].slapper, NOT_YOUR_TURN)
                return _time_up(state)
            case Judge(seat, right):
                require(phase == "judge" and state.seats[seat].person)
                require(seat != race.current(state)[1].slapper, OTHERS_JUDGE)
                return race.end(state, "won" if right else "failed")
            case Skip():
                require(phase == "look")
                require(race.current(state)[1].can_skip, KEEP_LOOKING)
                return race.end(state, "skipped")
            case Trade():
                return hands.trade(state, action)
            case GiveUp():
                return hands.give_up(state, action)
            case HandOver():
                return challenge.hand_over(state, action)
            case StartRubbing():
                return challenge.start_rubbing(state, action)
            case NameTouch():
                return challenge.name_touch(state, action)


def _seat(player: Player) -> Seat:
    wait = options.WAIT.read(player.options)
    return Seat(
        person=not player.bot,
        little=bool(options.LITTLE.read(player.options)),
        wait_ms=wait * 1000 if isinstance(wait, int) else 0,
        automatic=wait == "automatic",
    )


def _may_turn(state: State, seat: int) -> bool:
    return state.card is not None or seat == state.youngest


def _time_up(state: State) -> Outcome[State]:
    match state.phase:
        case "study":
            return Outcome(replace(state, phase="studied"))
        case "countdown":
            return Outcome(replace(state, phase="look"), (Event("shown"),))
        case "look":
            waited = replace(race.current(state)[1], can_skip=True)
            return Outcome(replace(state, race=waited), aside=True)
        case "answer":
            return race.end(state, "late")
        case "say":
            return Outcome(replace(state, phase="judge"), (Event("uncovered"),))
    return Outcome(replace(state, phase="name"))
