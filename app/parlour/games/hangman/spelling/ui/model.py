"""A sitting's view, as Qt models. No label holds a word that is to be spelled from memory."""

from parlour.engine.text import Phrase, listed, phrase, word_in
from parlour.games.hangman.spelling import marking
from parlour.games.hangman.spelling.state import View
from parlour.games.hangman.ui.model import LetterRow, letter_row
from parlour.ui.models.records import Record, RecordModel
from parlour.words.languages import languages


class RackRow(Record, frozen=True):
    tiles: tuple[str | None, ...]
    marked: frozenset[int] = frozenset()
    article: str = ""
    has_room: bool = False  # for one more tile, so that its length gives nothing away


class SittingRow(Record, frozen=True):
    """Its label is the prompt."""

    view: View
    place: Phrase  # "Word 4 of 10"


class SpellingModels:
    def __init__(self) -> None:
        self.sitting = RecordModel(SittingRow)
        self.racks = RecordModel(RackRow)
        self.letters = RecordModel(LetterRow)

    def publish(self, view: View) -> None:
        code, answer = view.language, view.answer
        wrong = wanting = frozenset[int]()
        if answer and answer.written:
            wrong, wanting = marking.marks(answer.written, view.clue.text, code)
        word = listed(*(word_in(code, tile or "_") for tile in view.rack))
        written = listed(*(word_in(code, tile) for tile in view.written))
        self.racks.publish(
            [
                RackRow("word", word, view.rack, wanting, view.clue.article),
                RackRow("written", written, tuple(view.written), wrong, "", view.phase == "write"),
            ]
        )
        alphabet = languages()[code].alphabet
        letters = alphabet.letters if view.phase == "calling" else ""
        self.letters.publish(
            [letter_row(one, alphabet.lower(one), code, view.hits, view.misses) for one in letters]
        )
        place = phrase("spelling", "Word {number} of {count}").fill(
            number=view.number, count=view.words
        )
        again = phrase("spelling", "This one again")
        self.sitting.publish(
            [SittingRow("sitting", _prompt(view), view, again if view.is_again else place)]
        )


def _prompt(view: View) -> Phrase:
    if answer := view.answer:
        if answer.is_right and answer.task.step == "hangman":  # guessed, in any order
            return phrase("praise", "You did it!")
        if answer.is_right:
            return phrase("spelling", "Yes, that is how it is spelled!")
        if answer.written.lower() == view.clue.text.lower():
            return phrase("spelling", "Nearly! Look at the capital letters.")
        if answer.written:
            return phrase("spelling", "Not quite. Look at the marked letters.")
        return phrase("spelling", "Here is the word. Have a good look.")
    if view.phase == "calling":
        return phrase("spelling", "Which letters are in the word?")
    if view.phase == "look":
        return phrase("spelling", "Look at the word. Then cover it.")
    if view.step == "hear":
        return phrase("spelling", "Listen, and write the word.")
    return phrase("spelling", "Now write the word.")
