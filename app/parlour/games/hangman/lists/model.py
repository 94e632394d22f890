"""The family's word lists, drafts and accepted words, as Qt models."""

import itertools
from collections.abc import Iterator

from parlour.engine.text import Text, listed, phrase
from parlour.storage.word_lists import StoredDraft, WordList, WordLists
from parlour.ui.models.records import Record, RecordModel
from parlour.words.languages import languages

UNFINISHED = phrase("lists", "Not saved as a list yet")
_LONGEST_GLIMPSE = 60


class ListRow(Record, frozen=True):
    number: int
    name: str
    detail: Text
    found: WordList | StoredDraft


class AcceptedRow(Record, frozen=True):
    code: str
    word: str


class ListModels:
    def __init__(self, lists: WordLists) -> None:
        self._lists = lists
        self.lists = RecordModel(ListRow)
        self.accepted = RecordModel(AcceptedRow)

    def publish(self) -> None:
        self.publish_lists()
        self.publish_accepted()

    def publish_lists(self) -> None:
        self.lists.publish(list(self._rows()))

    def publish_first_lists(self, count: int) -> Iterator[None]:
        """Returns the reading of the others, a step for each."""
        rows = self._rows()
        read = list(itertools.islice(rows, count))
        self.lists.publish(read)

        def reading_on() -> Iterator[None]:
            for row in rows:
                read.append(row)
                yield
            self.lists.publish(read)

        return reading_on()

    def _rows(self) -> Iterator[ListRow]:
        yield from itertools.starmap(_draft, self._lists.drafts.all().items())
        yield from itertools.starmap(_list, self._lists.one_by_one())

    def publish_accepted(self) -> None:
        forget, accepted = phrase("lists", "Forget “{word}”"), self._lists.memory.accepted
        self.accepted.publish(
            [
                AcceptedRow(f"{code}/{word}", forget.fill(word=word), code, word)
                for code in sorted(accepted)
                for word in dict.fromkeys(accepted[code])
            ]
        )


def _list(number: int, found: WordList) -> ListRow:
    spoken = languages().get(found.language)
    count = phrase("lists", "%n word(s)", "", len(found.entries))
    detail = listed(count, spoken.name if spoken else found.language)
    return ListRow(number, listed(found.name, detail), number, found.name, detail, found)


def _draft(number: int, found: StoredDraft) -> ListRow:
    name = found.name or " ".join(found.text[:_LONGEST_GLIMPSE].split())
    return ListRow(f"draft {number}", listed(name, UNFINISHED), number, name, UNFINISHED, found)
