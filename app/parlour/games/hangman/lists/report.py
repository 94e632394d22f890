"""How a child is getting on with a list, in words. The sheet and the print-out both use it."""

from typing import Literal, TypeAlias

from parlour.engine.text import Phrase, Text, listed, phrase
from parlour.games.hangman.spelling import options
from parlour.storage.progress import WordProgress
from parlour.storage.word_lists import WordList
from parlour.ui.models.records import Record
from parlour.words.articles import with_article

Standing: TypeAlias = Literal["missed", "learning", "new", "known"]

STANDINGS: dict[Standing, Phrase] = {
    "missed": phrase("lists", "Still wrong", "words that the child still misspells"),
    "learning": phrase("lists", "Being learned"),
    "new": phrase("lists", "Not practised yet"),
    "known": phrase("lists", "Known"),
}


class WordRow(Record, frozen=True):
    word: str
    standing: Standing
    note: Text


def rows_for(found: WordList, progress: dict[str, WordProgress]) -> list[WordRow]:
    """What needs work comes first."""
    rows = []
    for number, entry in enumerate(found.entries):
        own, word = progress.get(entry.text), with_article(entry.article, entry.text)
        standing = _standing(own)
        note: Text = STANDINGS[standing]
        if own and own.misspellings:
            wrote = phrase("lists", "{standing}. Written as: {spellings}")
            note = wrote.fill(standing=note, spellings=", ".join(own.misspellings))
        elif own and standing == "learning":
            step = next(one.label for one in options.STEP.settings if one.value == own.step)
            note = phrase("lists", "{standing}. Next step: {step}").fill(standing=note, step=step)
        rows.append(WordRow(number, listed(word, note), word, standing, note))
    return sorted(rows, key=lambda row: list(STANDINGS).index(row.standing))


def summary(rows: list[WordRow]) -> Phrase:
    known, missed = (sum(row.standing == one for row in rows) for one in ("known", "missed"))
    words = phrase("lists", "Known: {known} of {count}. Still wrong: {missed}.")
    return words.fill(known=known, count=len(rows), missed=missed)


def _standing(own: WordProgress | None) -> Standing:
    if own is None:
        return "new"
    return "known" if own.is_known else "missed" if own.is_still_wrong else "learning"
