"""The referee at the table: asked in the background, with the family's own words."""

from collections.abc import Callable, Sequence

from parlour.storage.word_lists import WordLists
from parlour.ui.canvas.piece import Piece
from parlour.ui.system import background
from parlour.words.languages import languages
from parlour.words.referee import Verdict
from parlour.words.referee_process import RemoteReferee


class SpellCheck:
    def __init__(self, table: Piece, code: str, lists: WordLists) -> None:
        self._code, self._lists = code, lists
        self._table = table

    def warm_up(self) -> None:
        """Asking about nonsense has it load all that it may need."""
        nonsense = languages()[self._code].alphabet.letters[-5:]
        background.run(self._table, lambda: RemoteReferee(self._code).judge(nonsense))

    def ask(self, asker: Piece, word: str, answer: Callable[[Verdict], object]) -> None:
        own = (self._lists.accepted(self._code), self._lists.recent_words(self._code))
        background.run(asker, lambda: RemoteReferee(self._code).advise(word, *own), answer)

    def ask_others(
        self, asker: Piece, word: str, codes: Sequence[str], answer: Callable[[str | None], object]
    ) -> None:
        """Find the first of these languages in which the word is good."""
        small = languages()[self._code].alphabet.lower(word)
        accepted = {code: self._lists.accepted(code) for code in codes}

        def knows(code: str) -> bool:
            is_playable = languages()[code].alphabet.is_playable(small, long=True)
            return (
                is_playable and RemoteReferee(code).judge(small, accepted[code]).kind != "unknown"
            )

        background.run(asker, lambda: next(filter(knows, codes), None), answer)

    def accept(self, word: str, then: Callable[[], object] = lambda: None) -> None:
        """Remember it as the family's own, unless the dictionary has it."""

        def remember(verdict: Verdict) -> None:
            if verdict.kind == "unknown":
                small = languages()[self._code].alphabet.lower(word)
                self._lists.set_accepted(self._code, (*self._lists.accepted(self._code), small))
            then()

        self.ask(self._table, word, remember)
