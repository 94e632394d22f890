"""Brain Race, rules B1 to B17: which action goes where, and who may see what."""

from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.rules import NOT_YOUR_TURN, Due, Event, Outcome, Result, require
from parlour.engine.setup import Player, Setup
from parlour.engine.text import phrase
from parlour.games.puzzles import options
from parlour.games.puzzles.cards import TOUCH_CARDS, Card, Level
from parlour.games.puzzles.logic import (
    challenge,
    deck,
    everyone,
    hands,
    head_start,
    house_rules,
    overruling,
    pace,
    race,
)
from parlour.games.puzzles.state import (
    COVERED,
    Action,
    Adjust,
    EndStudy,
    GiveUp,
    HandOver,
    Judge,
    NameTouch,
    Overrule,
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
    allows_overruling = True

    def start(self, setup: Setup, seed: int) -> State:
        dice = Dice(seed)
        level = house_rules.level_of(setup)
        cards = self._deal(setup, dice, level)
        # In a shorter game everyone's jigsaw is begun already.
        given = hands.PIECES_TO_WIN - int(options.PIECES.read(setup.options))
        state = State(
            level=level,
            ask_to_trade=bool(options.ASK_TO_TRADE.read(setup.options)),
            challenge_returns=bool(options.CHALLENGE_RETURNS.read(setup.options)),
            out_loud=bool(options.OUT_LOUD.read(setup.options)),
            youngest=setup.first,
            luck=dice.state,
            seats=tuple(replace(_seat(player), pieces=given) for player in setup.players),
            deck=cards,
        )
        return house_rules.follow(state, setup)

    def apply(self, state: State, action: Action) -> Outcome[State]:
        require(isinstance(action, TimeUp) or action.seat in range(len(state.seats)))
        outcome = self._act(state, action)
        after = outcome.state
        is_verdict = state.last is None and after.last is not None and after.turned == state.turned
        if is_verdict and self.allows_overruling:
            after = replace(after, before_verdict=overruling.standing_of(state))
        if state.race and (is_verdict or isinstance(action, Overrule)):
            scored = self._score(after)
            return Outcome(scored.state, outcome.events + scored.events)
        return Outcome(after, outcome.events, outcome.aside)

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
            own_faces=tuple(own.face if own else None for own in state.own_cards),
            can_overrule=overruling.is_open(state),
            is_brisk=pace.is_brisk(state),
            answers_aloud=state.out_loud and sum(seat.person for seat in state.seats) > 1,
        )
        if state.own_cards and phase in ("countdown", "look"):
            return view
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
        overrules = [Overrule(seat)] * (mine.person and overruling.is_open(state))
        match phase:
            case "study":
                return [EndStudy(seat)]
            case "studied":
                return [EndStudy(seat), StudyLonger(seat)]
            case "ready":
                return [*[TurnCard(seat)] * _may_turn(state, seat), *trades, *overrules]
            case "look":
                now = race.current(state)[1]
                slaps = [Slap(seat, state.round, now.free_at_ms[seat])]
                is_in = (
                    seat in everyone.waiting(state)
                    if state.own_cards
                    else seat != state.sitting_out
                )
                return [*slaps * is_in, *[Skip(seat)] * now.can_skip]
            case "answer" if seat == slapper:
                return [Pick(seat, choice) for choice in race.pad(state)]
            case "say" if seat == slapper:
                return [Uncover(seat)]
            case "judge" if seat != slapper and mine.person:
                return [Judge(seat, True), Judge(seat, False)]
            case "give_up":
                kinds = dict.fromkeys(mine.hand) if len(mine.hand) > hands.HAND_LIMIT else {}
                return [*trades, *(GiveUp(seat, kind) for kind in kinds), *overrules]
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
        phase = state.phase
        limit = {"study": STUDY_MS, "rub": challenge.RUB_MS}.get(phase)
        hurries = phase != "countdown"
        if phase == "countdown":
            limit = pace.countdown_ms(state)
        elif phase == "ready":
            limit = pace.before_next_card_ms(state)
        elif phase in COVERED:
            limit = race.answer_ms(state)
        elif phase == "look" and not (now := race.current(state)[1]).can_skip:
            limit, hurries = now.look_ms or race.SKIP_AFTER_MS, now.look_ms is not None
        return None if limit is None else Due(limit, TimeUp(), hurries)

    def result(self, state: State) -> Result | None:
        if state.phase != "over":
            return None
        return Result.ranking([seat.pieces for seat in state.seats], state.round)

    def _deal(self, setup: Setup, dice: Dice, level: Level) -> tuple[Card, ...]:
        return deck.new_deck(dice, level, house_rules.kinds_of(setup))

    def _turn(self, state: State) -> Outcome[State]:
        return everyone.go_on(state) if everyone.waiting(state) else deck.turn_card(state)

    def _score(self, state: State) -> Outcome[State]:
        scored = hands.score(state)
        last = state.last
        if last and last.ending == "won" and state.first_right in (None, last.seat):
            return Outcome(head_start.adjust(scored.state), scored.events)
        return scored

    def _act(self, state: State, action: Action) -> Outcome[State]:
        phase = state.phase
        match action:
            case TimeUp():
                require(self.deadline(state) is not None)
                return self._turn(state) if phase == "ready" else _time_up(state)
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
                return self._turn(state)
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
                return race.end(state, "won" if right else "failed", is_judged=True)
            case Overrule(seat):
                require(state.seats[seat].person)
                return overruling.overrule(state)
            case Adjust(_, setup):
                require(phase != "over" and len(setup.players) == len(state.seats))
                return Outcome(_adjusted(state, setup), aside=True)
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
    return Seat(person=not player.bot, little=bool(options.LITTLE.read(player.options)))


def _adjusted(state: State, setup: Setup) -> State:
    after = house_rules.follow(state, setup)
    if standing := state.before_verdict:
        seats = house_rules.seats_following(standing.seats, setup)
        after = replace(after, before_verdict=replace(standing, seats=seats))
    return after if (after.level, after.kinds) == (state.level, state.kinds) else deck.remake(after)


def _may_turn(state: State, seat: int) -> bool:
    return state.card is not None or seat == state.youngest


def _time_up(state: State) -> Outcome[State]:
    match state.phase:
        case "study":
            return Outcome(replace(state, phase="studied"))
        case "countdown":
            return Outcome(replace(state, phase="look"), (Event("shown"),))
        case "look":
            return race.run_out_of_looking(state)
        case "answer":
            return race.end(state, "late")
        case "say":
            return Outcome(replace(state, phase="judge"), (Event("uncovered"),))
    return Outcome(replace(state, phase="name"))
