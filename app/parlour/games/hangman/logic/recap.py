"""What each player did well, and the words that won their side's pegs."""

from collections.abc import Iterator

from parlour.engine.recap import Recap, one_each
from parlour.engine.text import Phrase, Text, phrase, word_in
from parlour.games.hangman.logic.teams import side_of
from parlour.games.hangman.state import Played, State


def recap(state: State) -> Recap:
    seats = range(sum(map(len, state.teams)))
    teams = [state.teams[side_of(state.teams, seat)] for seat in seats]
    words = tuple(tuple(_word(one) for one in state.played if one.winner in team) for team in teams)
    return Recap(one_each([list(_true_things(state, seat)) for seat in seats]), words)


def _word(played: Played) -> Text:
    return word_in(played.language, "".join(played.word))


def _true_things(state: State, seat: int) -> Iterator[Phrase]:
    for one in sorted(state.played, key=lambda one: one.slider):
        if one.winner == seat and one.ending == "guessed":
            yield phrase("endings", "You worked out this word: {word}").fill(word=_word(one))
        elif one.winner == seat and one.ending == "hanged":
            yield phrase("endings", "Nobody could guess your word: {word}").fill(word=_word(one))
    if found := state.finders.count(seat):
        yield phrase("endings", "You found %n right letter(s).", "", found)
