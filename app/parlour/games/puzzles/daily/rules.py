"""Practice's rules, with each card at the level that its type has reached for this person."""

from msgspec.structs import asdict, replace

from parlour.engine.dice import Dice
from parlour.engine.rules import Due, Outcome
from parlour.engine.setup import Setup
from parlour.games.puzzles.cards import PUZZLE_KINDS, Card, Level, Pose
from parlour.games.puzzles.daily import ladder, notes
from parlour.games.puzzles.daily.state import Answer, DailyState, DailyView
from parlour.games.puzzles.logic import race
from parlour.games.puzzles.logic.fresh_cards import FreshCards
from parlour.games.puzzles.logic.practice import CARDS, PracticeRules
from parlour.games.puzzles.state import Action, State


class DailyRules(PracticeRules):
    state_type = DailyState

    def start(self, setup: Setup, seed: int) -> DailyState:
        state = super().start(setup, seed)
        own, rivals = setup.stock or ({}, {})
        steps, solved = notes.steps_in(own, setup.players[0].age), notes.solved_in(own)
        dice = Dice(state.luck)
        # Every type, and more of those that have filled the brain least.
        neediest = sorted(dice.shuffled(PUZZLE_KINDS), key=solved.__getitem__)
        kinds = dice.shuffled([*PUZZLE_KINDS, *neediest][:CARDS])
        rungs, fresh = tuple(ladder.rung_at(steps[kind]) for kind in kinds), FreshCards(dice)
        deck = tuple(
            fresh.make(kind, ladder.RUNGS[rung].level)
            for kind, rung in zip(kinds, rungs, strict=True)
        )
        state = replace(state, deck=deck, luck=dice.state, deals_itself=True)
        return DailyState(
            **asdict(state),
            steps=steps,
            solved_before=solved,
            rungs=rungs,
            ghost=notes.latest_run(rivals),
        )

    def view(self, state: State, viewer: int | None) -> DailyView:
        assert isinstance(state, DailyState)
        return DailyView(**asdict(super().view(state, viewer)), run=state.run, ghost=state.ghost)

    def deadline(self, state: State) -> Due[Action] | None:
        """After a wrong answer, there is as long as it takes to see why."""
        is_studied = state.phase == "ready" and state.last and state.last.ending != "won"
        return None if is_studied else super().deadline(state)

    def _deal(self, setup: Setup, dice: Dice, level: Level) -> tuple[Card, ...]:
        return ()  # it takes their notes to choose

    def _turn(self, state: State) -> Outcome[State]:
        assert isinstance(state, DailyState)
        rung, turned = ladder.RUNGS[state.rungs[state.round]], super()._turn(state)
        (card, now), dice = race.current(turned.state), Dice(state.luck)
        now = replace(now, look_ms=rung.look_ms)
        if rung.is_helped:
            now = replace(now, is_helped=True, ruled_out=_all_but_one_wrong(card, dice))
        return Outcome(replace(turned.state, race=now, luck=dice.state), turned.events)

    def _score(self, state: State) -> Outcome[State]:
        assert isinstance(state, DailyState)
        scored, (card, now), seat = super()._score(state), race.current(state), state.seats[0]
        points = scored.state.seats[0].points - seat.points
        solved = state.solved_before[card.kind] + seat.solved.count(card.kind) - bool(points)
        step = ladder.after(state.steps[card.kind], points > 0, solved, seat.little)
        run = (*state.run, Answer(points, now.slap_ms))
        return Outcome(replace(scored.state, steps=state.steps | {card.kind: step}, run=run))


def _all_but_one_wrong(card: Card, dice: Dice) -> tuple[str, ...]:
    if isinstance(card.face, Pose) or card.face is None:
        return ()
    on_card = {placed.picture for placed in card.face.pictures}
    wrong = [choice for choice in card.pad if choice not in card.answer]
    kept = dice.pick([one for one in wrong if one in on_card] or wrong)
    return tuple(choice for choice in wrong if choice != kept)
