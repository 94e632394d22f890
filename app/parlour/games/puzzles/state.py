"""Brain Race's state, actions and view."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.games.puzzles.cards import Card, Face, Kind, Level, Touch

__all__ = [
    "CHALLENGE_PHASES",
    "COVERED",
    "Action",
    "EndStudy",
    "Ending",
    "GiveUp",
    "HandOver",
    "Judge",
    "Last",
    "NameTouch",
    "Phase",
    "Pick",
    "Race",
    "Seat",
    "Skip",
    "Slap",
    "StartRubbing",
    "State",
    "StudyLonger",
    "TimeUp",
    "Trade",
    "TurnCard",
    "Uncover",
    "View",
]

Phase: TypeAlias = Literal[
    "study",  # B2: the half minute with the touch cards
    "studied",
    "ready",  # between rounds; the last card may still lie there, with its solution
    "countdown",
    "look",
    "answer",  # covered, and answered on the screen
    "say",  # covered, and answered aloud or with a pose
    "judge",  # uncovered: the others say whether that was right
    "give_up",  # B8: someone has five cards
    "choose",  # B11: the others choose a touch card
    "handed",  # it waits for the first touch
    "rub",
    "name",
    "over",
]
COVERED: tuple[Phase, ...] = ("answer", "say")
CHALLENGE_PHASES: tuple[Phase, ...] = ("choose", "handed", "rub", "name")

Ending: TypeAlias = Literal[
    "won", "failed", "late", "skipped", "challenge_won", "challenge_failed", "returned"
]


class Seat(Struct, frozen=True):
    person: bool
    little: bool = False
    hand: tuple[Kind, ...] = ()
    pieces: int = 0
    points: int = 0  # in practice
    wait_ms: int = 0  # the head start that this seat gives the others
    automatic: bool = False  # the wait is adjusted between rounds
    solved: tuple[Kind, ...] = ()  # every card that it has got right
    quickest_ms: int = 0  # of its right slaps
    slaps: int = 0


class Race(Struct, frozen=True):
    """What everyone knows of the round. Times count from when the face appeared."""

    free_at_ms: tuple[int, ...]  # by seat: the key is locked until then
    can_skip: bool = False
    slapper: int | None = None
    slap_ms: int = 0
    stamp_ms: int = 0  # the winning press, by the input device's own clock
    margin_ms: int | None = None  # to the second press
    picks: tuple[str, ...] = ()


class Last(Struct, frozen=True):
    """How the last card ended, and whose it was."""

    ending: Ending
    seat: int | None = None


class State(Struct, frozen=True):
    level: Level
    ask_to_trade: bool
    challenge_returns: bool
    out_loud: bool
    youngest: int
    luck: int
    seats: tuple[Seat, ...]
    deck: tuple[Card, ...]  # top first
    # Only their types, here and in hands: a card gets a new face before it is seen again.
    discards: tuple[Kind, ...] = ()
    phase: Phase = "study"
    turned: int = 0  # cards, challenges too
    round: int = 0  # puzzles turned
    card: Card | None = None
    race: Race | None = None
    last: Last | None = None
    sitting_out: int | None = None
    challenger: int | None = None
    touch_card: Touch | None = None
    touch_answer: Touch | None = None


class View(Struct, frozen=True):
    phase: Phase
    level: Level
    turned: int
    round: int
    seats: tuple[Seat, ...]
    youngest: int
    deck_size: int
    next_kind: Kind | None  # None while the discards wait to be shuffled in
    race: Race | None
    last: Last | None
    sitting_out: int | None
    challenger: int | None
    kind: Kind | None = None
    face: Face | None = None  # once everyone has seen it, even while it is covered
    # During the countdown, for the screen to prepare. Nobody has a choice to make before it shows.
    coming_face: Face | None = None
    pad: tuple[str, ...] = ()
    picks_needed: int = 0
    answer: tuple[str, ...] = ()  # once uncovered
    group: str = ""
    felt: Touch | None = None  # only for the challenger
    touch_card: Touch | None = None  # once answered
    touch_answer: Touch | None = None


class TimeUp(Struct, frozen=True):
    """The phase's clock has run out."""


class EndStudy(Struct, frozen=True):
    seat: int


class StudyLonger(Struct, frozen=True):
    seat: int


class TurnCard(Struct, frozen=True):
    seat: int


class Slap(Struct, frozen=True):
    """It names its round and not its move, so that the second slap is still heard."""

    seat: int
    round: int
    after_ms: int = 0
    stamp_ms: int = 0


class Pick(Struct, frozen=True):
    """One picture or mark of an answer. Picking it again takes it back."""

    seat: int
    choice: str


class Uncover(Struct, frozen=True):
    seat: int


class Judge(Struct, frozen=True):
    seat: int
    right: bool


class Skip(Struct, frozen=True):
    seat: int


class Trade(Struct, frozen=True):
    seat: int
    kind: Kind


class GiveUp(Struct, frozen=True):
    seat: int
    kind: Kind


class HandOver(Struct, frozen=True):
    seat: int
    card: Touch


class StartRubbing(Struct, frozen=True):
    seat: int


class NameTouch(Struct, frozen=True):
    seat: int
    card: Touch


Action: TypeAlias = (
    TimeUp
    | EndStudy
    | StudyLonger
    | TurnCard
    | Slap
    | Pick
    | Uncover
    | Judge
    | Skip
    | Trade
    | GiveUp
    | HandOver
    | StartRubbing
    | NameTouch
)
