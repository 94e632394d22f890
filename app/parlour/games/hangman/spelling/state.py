"""A sitting's state, actions and view."""

from typing import Literal, TypeAlias

from msgspec import Struct

from parlour.storage.progress import Step
from parlour.words.builtin import Word

Phase: TypeAlias = Literal["calling", "look", "write", "marked", "over"]


class Task(Struct, frozen=True):
    word: Word  # with its capitals as they must be written
    step: Step
    list_number: int = 0
    entry: str = ""  # as the list has it
    tries: int = 0  # earlier in this sitting


class Answer(Struct, frozen=True):
    task: Task
    is_right: bool
    written: str = ""


class State(Struct, frozen=True):
    language: str
    tasks: tuple[Task, ...]  # the first is on the rack
    words: int  # not counting those that come back
    phase: Phase
    called: str = ""
    written: str = ""
    answers: tuple[Answer, ...] = ()


class View(Struct, frozen=True):
    language: str
    phase: Phase
    step: Step
    number: int
    words: int
    is_again: bool
    rack: tuple[str | None, ...]  # None faces away; while it is written, not even its length shows
    clue: Word  # its text is only for the voice
    hits: str
    misses: str
    written: str
    answer: Answer | None  # once it is marked
    firsts: tuple[bool, ...]  # how each word went, the first time


class Call(Struct, frozen=True):
    seat: int
    letter: str


class Cover(Struct, frozen=True):
    seat: int


class Look(Struct, frozen=True):
    """See the word again. What was written is rubbed out, and it no longer counts as heard."""

    seat: int


class Write(Struct, frozen=True):
    """The lower rack now reads like this."""

    seat: int
    text: str


class Check(Struct, frozen=True):
    seat: int


class GoOn(Struct, frozen=True):
    seat: int


Action: TypeAlias = Call | Cover | Look | Write | Check | GoOn
