"""What the host pixie says at each point of the game: a headline, and a line beneath it."""

from parlour.engine.setup import Player
from parlour.engine.text import Phrase, Text, phrase
from parlour.games.puzzles.cards import Pose
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.logic.names import TOUCH_NAMES, group_name, mark_name
from parlour.games.puzzles.state import View

CLOSE_RACE_MS = 500

PAIR = phrase("puzzles", "A pair! That makes a brain piece.")


def margin(margin_ms: int) -> Phrase:
    # In hundredths, and never 0.00: one of them did come first.
    hundredths = max(1, round(margin_ms / 10))
    return phrase("puzzles", "First by 0.{hundredths} s!", "use your own decimal sign").fill(
        hundredths=f"{hundredths:02}"
    )


def prompt(view: View, players: tuple[Player, ...], actor: int | None) -> tuple[Phrase, Text]:
    player = None if actor is None else players[actor]
    is_bot = bool(player and player.bot)
    headline, detail = _between_rounds(view, is_bot) if view.last else _in_play(view, is_bot)
    name = player.title if player else ""
    if isinstance(detail, Phrase) and not detail.values:
        detail = detail.fill(name=name)
    return headline.fill(name=name), detail


def _in_play(view: View, is_bot: bool) -> tuple[Phrase, Text]:
    match view.phase:
        case "study":
            return phrase("puzzles", "Look at the ten touch cards, and rub them!"), ""
        case "studied":
            return phrase("puzzles", "Time is up. Is everyone ready?"), ""
        case "ready" if len(view.seats) == 1:
            return phrase("puzzles", "{name}, turn the first card!"), ""
        case "ready":
            return phrase("puzzles", "{name}, turn the first card!"), phrase(
                "puzzles", "The youngest starts."
            )
        case "countdown" if view.kind:
            return TYPES[view.kind].task, phrase("puzzles", "Wait for it…")
        case "look" if view.kind:
            return TYPES[view.kind].task, TYPES[view.kind].cue
        case "answer" | "say" | "judge":
            return _answering(view, is_bot)
        case "choose" if is_bot:
            return phrase("puzzles", "Choose a card for {name} to feel"), ""
        case "choose":
            return phrase("puzzles", "{name}, look away!"), phrase(
                "puzzles", "The others choose a touch card."
            )
    if is_bot:
        return phrase("puzzles", "{name} is feeling the card…"), ""
    if view.phase == "handed":
        return phrase("puzzles", "{name}, rub the dark card!"), phrase(
            "puzzles", "The clock starts at your first touch."
        )
    if view.phase == "name":
        return phrase("puzzles", "Hands off! {name}, what was it?"), ""
    return phrase("puzzles", "{name}, what is it?"), ""


def _answering(view: View, is_bot: bool) -> tuple[Phrase, Text]:
    assert view.kind
    is_pose = TYPES[view.kind].is_pose
    if view.phase == "judge":
        if is_pose:
            return phrase("puzzles", "Is {name} doing this?"), _explanation(view)
        return phrase("puzzles", "Did {name} get it right?"), _explanation(view)
    if view.phase == "say":
        if is_pose:
            return phrase("puzzles", "{name}, keep your finger there!"), ""
        return phrase("puzzles", "{name}, say the answer out loud!"), ""
    if is_bot:
        return phrase("puzzles", "{name} was first!"), ""
    return TYPES[view.kind].question, ""


def _between_rounds(view: View, is_bot: bool) -> tuple[Phrase, Text]:
    assert view.last
    ending = view.last.ending
    if view.phase == "give_up":
        if is_bot:
            return phrase("puzzles", "{name} has five cards, and gives one up."), ""
        return phrase("puzzles", "{name}, five cards! Give one up."), ""
    if view.touch_card:
        detail = phrase("puzzles", "The answer: {thing}").fill(thing=TOUCH_NAMES[view.touch_card])
        if ending == "challenge_won":
            return phrase("puzzles", "Right! {name} wins a brain piece."), detail
        return phrase("puzzles", "Not quite, but nothing is lost."), detail
    if ending == "returned":
        return phrase("puzzles", "This challenge card goes back in."), phrase(
            "puzzles", "It only counts straight after a puzzle that was won."
        )
    if ending == "skipped":
        return phrase("puzzles", "That one was too tricky."), _explanation(view)
    if ending == "won":
        return phrase("puzzles", "Right, {name}!"), _explanation(view) or _praise(view)
    sits_out = view.sitting_out is not None
    return (
        phrase("puzzles", "Out of time!") if ending == "late" else phrase("puzzles", "Not quite!"),
        phrase("puzzles", "{name} sits out the next puzzle.") if sits_out else _explanation(view),
    )


def _explanation(view: View) -> Text:
    if isinstance(view.face, Pose):
        names = [mark_name(mark) for mark in view.face.marks]
        both = phrase("body", "{one}; {other}")
        return both.fill(one=names[0], other=names[1]) if len(names) > 1 else names[0]
    return group_name(view.group) if view.group else ""


def _praise(view: View) -> Text:
    assert view.race
    assert view.race.slapper is not None
    if view.race.margin_ms is not None and view.race.margin_ms < CLOSE_RACE_MS:
        return margin(view.race.margin_ms)
    if len(view.seats) == 1:
        return ""
    if view.kind in view.seats[view.race.slapper].hand:
        return phrase("puzzles", "Two cards of one type make a brain piece.")
    return PAIR
