"""Brain Race's view, as Qt models."""

from collections.abc import Callable, Iterator
from typing import Literal

from parlour.engine.setup import Player
from parlour.engine.text import Phrase, Text, listed, phrase
from parlour.games.puzzles.cards import Face, Kind, Pose, Touch
from parlour.games.puzzles.kinds import TYPES
from parlour.games.puzzles.logic.hands import HAND_LIMIT, pairs
from parlour.games.puzzles.logic.names import mark_name, picture_name
from parlour.games.puzzles.state import CHALLENGE_PHASES, COVERED, Phase, View
from parlour.games.puzzles.ui import prompts
from parlour.ui.models.records import Record, RecordModel


class SeatRow(Record, frozen=True):
    seat: int
    hand: tuple[Kind, ...]
    pieces: int
    points: int
    is_acting: bool
    sits_out: bool
    pair: Kind | None  # that they may trade now
    free_at_ms: int  # their key is locked until the face has shown for this long
    wait_ms: int


class CardRow(Record, frozen=True):
    """The card in the middle."""

    kind: Kind
    side: Literal["back", "face", "covered", "touch"]
    face: Face | None  # with the back up, the one that is about to show
    paw: int | None
    answer: tuple[str, ...]  # once uncovered
    picks: tuple[str, ...]
    felt: Touch | None
    touch_card: Touch | None  # once answered
    is_away: bool = False  # while everyone looks at a card of their own
    can_press: bool = False  # for a person alone, who answers on the card
    ruled_out: tuple[str, ...] = ()
    waits_for_press: bool = False  # a touch card whose clock has not begun


class OwnCardRow(Record, frozen=True):
    seat: int
    kind: Kind
    face: Face
    free_at_ms: int  # it lies face down until then


class DeckRow(Record, frozen=True):
    kind: Kind | None
    size: int


class PadRow(Record, frozen=True):
    choice: str
    picked: bool


class RoundRow(Record, frozen=True):
    """Its label is the prompt."""

    detail: Text
    phase: Phase
    number: int
    actor: int | None  # the one seat that the prompt is about
    turner: int  # a seat that may turn the next card
    right: bool | None
    can_skip: bool
    picks: tuple[str, ...]
    margin_ms: int | None
    can_overrule: bool = False
    has_cards_left: bool = False  # of this round, if everyone answers
    is_hurried: bool = False  # the card lies open only for a time
    is_brisk: bool = False
    is_judged: bool = False
    answers_aloud: bool = False
    answer: tuple[str, ...] = ()  # once uncovered
    is_helped: bool = False


class PuzzleModels:
    def __init__(self, players: tuple[Player, ...]) -> None:
        self._players = players
        self.for_everyone: Callable[[Phrase, int], Phrase] = lambda words, turn: words
        self.taps: set[tuple[int, int | None]] = set()  # rounds and seats: slaps that were not held
        self.seats = RecordModel(SeatRow)
        self.deck = RecordModel(DeckRow)
        self.card = RecordModel(CardRow)
        self.own_cards = RecordModel(OwnCardRow)
        self.pad = RecordModel(PadRow)
        self.round = RecordModel(RoundRow)

    def publish(self, view: View) -> None:
        actor = _actor(view)
        picks = view.race.picks if view.race else ()
        self.seats.publish([self._seat(view, seat, actor) for seat in range(len(view.seats))])
        self.deck.publish([DeckRow("deck", _deck_label(view), view.next_kind, view.deck_size)])
        self.card.publish([_card(view, view.kind, picks)] if view.kind else [])
        self.own_cards.publish(list(self._own_cards(view)))
        pad = (
            view.pad
            if view.phase == "answer" and view.kind and not TYPES[view.kind].is_pose
            else ()
        )
        self.pad.publish([PadRow(key, picture_name(key), key, key in picks) for key in pad])
        people = [seat for seat, player in enumerate(self._players) if not player.bot]
        ending = view.last.ending if view.last else None
        verdicts = {"won": True, "challenge_won": True, "skipped": None, "returned": None}
        label, detail = prompts.prompt(view, self._players, actor)
        if view.phase in ("countdown", "look", "choose"):
            label = self.for_everyone(label, view.round)
            detail = "" if label.languages else detail  # the question needs the room
        if view.phase == "say" and (view.round, actor) in self.taps:
            detail = ""  # there is no key to let go of
        row = RoundRow(
            key="round",
            label=label,
            detail=detail,
            phase=view.phase,
            number=view.round,
            actor=actor,
            turner=people[0] if view.kind and people else view.youngest,
            right=verdicts.get(ending, False) if ending else None,
            can_skip=view.phase == "look" and view.race is not None and view.race.can_skip,
            picks=picks,
            margin_ms=view.race.margin_ms if view.race else None,
            can_overrule=view.can_overrule
            and (len(people) > 1 or _may_have_slipped(view, people[0])),
            has_cards_left=any(view.own_faces),
            is_hurried=view.phase == "look" and bool(view.race and view.race.look_ms),
            is_brisk=view.is_brisk,
            is_judged=bool(view.last and view.last.is_judged),
            answers_aloud=view.answers_aloud,
            answer=view.answer,
            is_helped=bool(view.race and view.race.is_helped),
        )
        self.round.publish([row])

    def _own_cards(self, view: View) -> Iterator[OwnCardRow]:
        for seat, face in enumerate(view.own_faces):
            if face and view.kind and view.race and view.phase == "look":
                label = listed(self._players[seat].title, *_shown(face))
                yield OwnCardRow(seat, label, seat, view.kind, face, view.race.free_at_ms[seat])

    def _seat(self, view: View, index: int, actor: int | None) -> SeatRow:
        seat = view.seats[index]
        label = phrase("puzzles", "{name} has %n brain piece(s)", "", seat.pieces)
        is_racing = view.race is not None and view.phase in ("countdown", "look")
        return SeatRow(
            key=index,
            label=label.fill(name=self._players[index].title),
            seat=index,
            hand=seat.hand,
            pieces=seat.pieces,
            points=seat.points,
            is_acting=index == actor and view.last is None,
            sits_out=index == view.sitting_out,
            pair=next(iter(pairs(seat)), None) if view.phase in ("ready", "give_up") else None,
            free_at_ms=view.race.free_at_ms[index] if view.race and is_racing else 0,
            wait_ms=seat.wait_ms,
        )


def _may_have_slipped(view: View, seat: int) -> bool:
    """Someone alone can count only a press that missed. A little one would count them all."""
    return not view.seats[seat].little and bool(view.last and view.last.ending != "late")


def _actor(view: View) -> int | None:
    if view.phase in CHALLENGE_PHASES:
        return view.challenger
    for index, seat in enumerate(view.seats):
        if len(seat.hand) > HAND_LIMIT:
            return index
    if view.last:
        return view.last.seat
    if view.race:
        return view.race.slapper
    return view.youngest if view.phase == "ready" else None


def _deck_label(view: View) -> Text:
    if view.next_kind is None:
        return phrase("puzzles", "The discards come next")
    return phrase("puzzles", "Next: {kind}").fill(kind=TYPES[view.next_kind].name)


def _shown(face: Face | None) -> list[Text]:
    """What is on a card that lies face up, in reading order."""
    if isinstance(face, Pose):
        return [mark_name(mark) for mark in face.marks]
    pictures = sorted(face.pictures if face else (), key=lambda placed: (placed.y // 80, placed.x))
    return [picture_name(placed.picture) for placed in pictures]


def _card(view: View, kind: Kind, picks: tuple[str, ...]) -> CardRow:
    side: Literal["back", "face", "covered", "touch"] = "face" if view.face else "back"
    if view.phase in COVERED:
        side = "covered"
    elif view.touch_card or view.phase in ("handed", "rub", "name"):
        side = "touch"
    return CardRow(
        key=view.turned,
        label=listed(TYPES[kind].name, *(_shown(view.face) if side == "face" else ())),
        kind=kind,
        side=side,
        face=None if side == "covered" else view.face or view.coming_face,
        paw=view.race.slapper if view.race and side == "covered" else None,
        answer=view.answer,
        picks=picks,
        felt=view.felt,
        touch_card=view.touch_card,
        is_away=bool(view.own_faces) and view.phase == "look",
        can_press=view.phase == "look" and prompts.is_alone(view),
        ruled_out=view.race.ruled_out if view.race and view.phase == "look" else (),
        waits_for_press=view.phase == "handed",
    )
