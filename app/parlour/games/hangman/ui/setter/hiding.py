"""How a person's word gets hidden: spelled or picked, in which language, and checked first."""

from functools import partial

from parlour.games.hangman import options
from parlour.games.hangman.logic import stock
from parlour.games.hangman.state import Begin, Hide, PickListed, SetLanguage, Spell
from parlour.games.hangman.ui.model import HangmanModels, RoundRow
from parlour.games.hangman.ui.setter.dialogs import ListPicker, PicturePicker, SecondThoughts
from parlour.games.hangman.ui.spell_check import SpellCheck
from parlour.ui.play.scene import TableScene
from parlour.words.alphabet import Alphabet
from parlour.words.builtin import Word
from parlour.words.languages import languages
from parlour.words.referee import Verdict


class Hiding:
    def __init__(self, scene: TableScene, models: HangmanModels, people: list[int]) -> None:
        self._scene, self._models, self._people = scene, models, people
        self._match_language = str(options.LANGUAGE.read(scene.table.setup.options))
        self._masked = bool(options.MASKED.read(scene.table.setup.options))

    @property
    def has_listed(self) -> bool:
        return any(stock.to_pick_from(self._scene.table.store, self._match_language))

    @property
    def _round(self) -> RoundRow:
        return self._models.round.record()

    @property
    def _code(self) -> str:
        return self._round.language

    @property
    def _alphabet(self) -> Alphabet:
        return languages()[self._code].alphabet

    @property
    def _referee(self) -> SpellCheck:
        return SpellCheck(self._scene, self._code, self._scene.table.store.words)

    def spell(self, text: str) -> None:
        if len(text) == 1:
            self._referee.warm_up()
        self._scene.play(Spell(self._round.setter, text))

    def _on_the_rack(self) -> tuple[str, ...]:
        letters = "".join(str(tile.letter) for tile in self._models.lower_rack.records())
        return self._alphabet.tiles(letters, long=True)

    def go_on(self) -> None:
        now = self._round
        word = "".join(self._on_the_rack())
        is_ready = Hide(now.setter) in self._scene.table.match.choices(now.setter)
        if now.phase == "look_away":
            self._scene.play(Begin(now.setter))
        elif is_ready and options.CHECK.read(self._scene.table.setup.options):
            self._referee.ask(self._scene, word, partial(self._check, word, self._scene.table.move))
        else:
            self._scene.play(Hide(now.setter))

    def _check(self, word: str, move: int, verdict: Verdict) -> None:
        if move != self._scene.table.move or self._scene.covered:
            return
        if verdict.kind in ("right", "accepted", "listed"):
            self._scene.play(Hide(self._round.setter))
        else:
            others, query = (
                self.other_languages(self._code),
                partial(self._query, word, move, verdict),
            )
            self._referee.ask_others(
                self._scene, word, others if verdict.kind == "unknown" else (), query
            )

    def _query(self, word: str, move: int, verdict: Verdict, other: str | None) -> None:
        def play_in(code: str) -> None:
            self._scene.play(SetLanguage(self._round.setter, code))
            self._scene.play(Hide(self._round.setter))

        if move == self._scene.table.move and not self._scene.covered:
            fitting = (
                one
                for one in verdict.suggestions
                if self._alphabet.is_playable(one, self._round.is_long)
            )
            verdict = verdict._replace(suggestions=tuple(fitting))
            elsewhere = (other, partial(play_in, other)) if other else None
            asks = (self._hide, self._scene.host.pause, elsewhere)
            self._scene.host.lay_over(
                SecondThoughts(self._code, word, verdict, self._masked, *asks)
            )

    def other_languages(self, code: str) -> list[str]:
        """Those of the table, starting after this one."""
        codes = list(dict.fromkeys([self._match_language, *self._scene.languages, code]))
        place = codes.index(code)
        return codes[place + 1 :] + codes[:place]

    def next_language(self) -> None:
        self._scene.play(SetLanguage(self._round.setter, self.other_languages(self._code)[0]))

    def _hide(self, word: str) -> None:
        if self._alphabet.tiles(word, long=True) != self._on_the_rack():
            self.spell(word)
        self._scene.play(Hide(self._round.setter))

    def pick_picture(self) -> None:
        now = self._round
        is_secret = any(seat != now.setter for seat in self._people)
        choose = self._hide if now.sets_by_picture else self.spell
        only_short = now.is_for_little_ones
        picker = PicturePicker(self._code, choose, self._scene.host.pause, only_short, is_secret)
        if now.sets_by_picture:  # it opens over the prompt, which says what the picture is for
            picker.label = now.label
        self._scene.host.lay_over(picker)

    def pick_listed(self) -> None:
        def pick(word: Word) -> None:
            self._scene.play(PickListed(self._round.setter, word.text, word.article))

        words = list(stock.to_pick_from(self._scene.table.store, self._code))
        self._scene.host.lay_over(ListPicker(words, pick, self._scene.host.pause))
