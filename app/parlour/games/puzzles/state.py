"""Brain Race's state, actions and view."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.engine.setup import Setup
from parlour.games.puzzles.cards import PUZZLE_KINDS, Card, Face, Kind, Level, Touch

__all__ = [
    "CHALLENGE_PHASES",
    "COVERED",
    "Action",
    "Adjust",
    "EndStudy",
    "Ending",
    "GiveUp",
    "HandOver",
    "Judge",
    "Last",
    "NameTouch",
    "Overrule",
    "Phase",
    "Pick",
    "Race",
    "Seat",
    "Skip",
    "Slap",
    "Standing",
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
    level: Level | None = None  # of its own cards, if not the table's


class Race(Struct, frozen=True):
    """What everyone knows of the round. Times count from when the face appeared."""

    free_at_ms: tuple[int, ...]  # by seat: the key is locked until then
    can_skip: bool = False
    slapper: int | None = None
    slap_ms: int = 0
    stamp_ms: int = 0  # the winning press, by the input device's own clock
    margin_ms: int | None = None  # to the second press
    picks: tuple[str, ...] = ()
    blur_ms: int | None = None  # how far out `stamp_ms` may be, if that is known
    tied: tuple[int, ...] = ()  # whose presses could not be told apart
    look_ms: int | None = None  # how long the card lies open, if not until it is slapped
    looked_ms: int = 0  # for how long the same cards lay open before another's answer
    is_helped: bool = False  # the fingers show their numbers
    ruled_out: tuple[str, ...] = ()  # wrong answers that are taken away, as a help


class Last(Struct, frozen=True):
    """How the last card ended, and whose it was."""

    ending: Ending
    seat: int | None = None
    is_judged: bool = False  # by the table, who have seen the solution already


class Standing(Struct, frozen=True):
    """What a verdict changes, as it was before, in case that is overruled."""

    seats: tuple[Seat, ...]
    discards: tuple[Kind, ...]
    first_right: int | None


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
    deals_itself: bool = False
    everyone_answers: bool = False
    kinds: tuple[Kind, ...] = PUZZLE_KINDS  # that are in the game
    own_cards: tuple[Card | None, ...] = ()  # by seat, if everyone answers; None once answered
    first_right: int | None = None  # of those
    seen: tuple[int, ...] = ()  # the fingerprints of the latest puzzles
    before_verdict: Standing | None = None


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
    own_faces: tuple[Face | None, ...] = ()  # by seat, if everyone answers; None once answered
    can_overrule: bool = False
    is_brisk: bool = False  # the next card comes by itself
    answers_aloud: bool = False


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
    blur_ms: int | None = None  # given this, presses too close to tell apart are drawn by lot
    choice: str = ""  # the answer, if it was pressed on the card itself


class Pick(Struct, frozen=True):
    """One picture or mark of an answer. Picking it again takes it back."""

    seat: int
    choice: str


class Uncover(Struct, frozen=True):
    seat: int


class Judge(Struct, frozen=True):
    seat: int
    right: bool


class Overrule(Struct, frozen=True):
    """The last answer was right after all; or, if the table said that it was, wrong."""

    seat: int


class Adjust(Struct, frozen=True):
    """Play on with this set-up's options. The players stay the same."""

    seat: int
    setup: Setup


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
    | Overrule
    | Adjust
    | Skip
    | Trade
    | GiveUp
    | HandOver
    | StartRubbing
    | NameTouch
)
