"""What the host pixie says at each point of the game: a headline, and a line beneath it."""

from parlour.engine.setup import Player
from parlour.engine.text import Phrase, Text, phrase, sentences
from parlour.games.puzzles.cards import Kind, Pose
from parlour.games.puzzles.kinds import TYPES, solve
from parlour.games.puzzles.logic.names import TOUCH_NAMES, group_name, pose_name
from parlour.games.puzzles.logic.race import SITTING_OUT
from parlour.games.puzzles.state import View

CLOSE_RACE_MS = 500

TWO_MAKE_A_PIECE = phrase("puzzles", "Two cards of one type make a brain piece.")
PAIR = phrase("puzzles", "A pair! That makes a brain piece.")
_ALL_OF_THEM = phrase("card types", "Remember them all!")
_HOW_MANY = {
    5: phrase("puzzles", "{name}, which five?"),
    6: phrase("puzzles", "{name}, which six?"),
}


def is_alone(view: View) -> bool:
    """Whether one person has the card to themselves, and so may answer on it."""
    people = [index for index, seat in enumerate(view.seats) if seat.person]
    return len(people) == 1 and people[0] != view.sitting_out and not view.own_faces


def only_watches(view: View) -> bool:
    """Whether the one person at the table is sitting out."""
    return [index for index, seat in enumerate(view.seats) if seat.person] == [view.sitting_out]


def margin(margin_ms: int) -> Phrase:
    if not margin_ms:
        return phrase("puzzles", "Too close to tell, so luck decides!")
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
    return headline if headline.values else headline.fill(name=name), detail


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
            return _task(view, view.kind), phrase("puzzles", "Wait for it…")
        case "look" if view.kind:
            return _task(view, view.kind), _cue(view, view.kind)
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
            "puzzles", "The clock starts when you press it."
        )
    if view.phase == "name":
        return phrase("puzzles", "Hands off! {name}, what was it?"), ""
    return phrase("puzzles", "{name}, what is it?"), ""


def _task(view: View, kind: Kind) -> Phrase:
    faces = filter(None, (view.face, view.coming_face, *view.own_faces))
    has_more = any(len(solve(kind, face)) in _HOW_MANY for face in faces if _is_a_list(kind))
    return _ALL_OF_THEM if has_more else TYPES[kind].task


def _is_a_list(kind: Kind) -> bool:
    return not (TYPES[kind].points_at_answer or TYPES[kind].is_pose)


def _cue(view: View, kind: Kind) -> Phrase:
    if only_watches(view):
        return SITTING_OUT
    if view.race and view.race.look_ms:
        return phrase("puzzles", "Be quick, before the clock runs out!")
    if view.own_faces and not view.answers_aloud:
        return phrase("puzzles", "Look at your own card. Know it? Hit your key!")
    if is_alone(view) and TYPES[kind].points_at_answer:
        return phrase("puzzles", "Press it on the card!")
    if is_alone(view):
        return phrase("puzzles", "Ready? Press the card!")
    if view.answers_aloud and not TYPES[kind].is_pose:
        return phrase("puzzles", "Know it? Hold your key down!")
    return TYPES[kind].cue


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
        return phrase("puzzles", "{name}, say the answer out loud!"), phrase(
            "puzzles", "Then let go of your key."
        )
    if is_bot:
        return phrase("puzzles", "{name} was first!"), ""
    return _HOW_MANY.get(view.picks_needed, TYPES[view.kind].question), ""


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
    verdict = (
        phrase("puzzles", "Out of time!") if ending == "late" else phrase("puzzles", "Not quite!")
    )
    if view.sitting_out is None:
        return verdict, _explanation(view)
    if view.group:
        verdict = sentences(verdict, _explanation(view))
    return verdict, phrase("puzzles", "{name} sits out the next puzzle.")


def _explanation(view: View) -> Text:
    if isinstance(view.face, Pose):
        return pose_name(view.face)
    return group_name(view.group) if view.group else ""


def _praise(view: View) -> Text:
    assert view.race
    assert view.race.slapper is not None
    if view.race.margin_ms is not None and view.race.margin_ms < CLOSE_RACE_MS:
        return margin(view.race.margin_ms)
    if len(view.seats) == 1:
        return ""
    if view.kind in view.seats[view.race.slapper].hand:
        return TWO_MAKE_A_PIECE
    return PAIR
