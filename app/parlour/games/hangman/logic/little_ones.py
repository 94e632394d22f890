"""How a word is made playable for someone who does not read yet."""

from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.games.hangman.logic.teams import callers
from parlour.games.hangman.state import Clue, State
from parlour.words.alphabet import letters_of
from parlour.words.builtin import Word, picture_for
from parlour.words.languages import languages

LONGEST_WORD = 5
TRAY = 10  # letters to choose from


def suits(word: Word) -> bool:
    return bool(word.picture) and len(word.text) <= LONGEST_WORD


def only_little_ones_call(
    teams: tuple[tuple[int, ...], ...], setter: int, little: tuple[int, ...]
) -> bool:
    return set(callers(teams, setter)) <= set(little)


def picture_of(state: State) -> str:
    return picture_for(state.language, "".join(state.word))


def helped(state: State) -> State:
    """With the helps for the word that has just been hidden."""
    if not set(callers(state.teams, state.round.setter)) & set(state.little):
        return state
    alphabet = languages()[state.language].alphabet
    wanted = set(alphabet.calls(letters_of(state.word)))
    others = [letter for letter in alphabet.letters if letter not in wanted]
    dice = Dice(sum(map(ord, state.word)) * state.round.number)
    few = wanted | set(dice.sample(others, max(2, TRAY - len(wanted))))
    state = replace(state, few_letters="".join(one for one in alphabet.letters if one in few))
    # To a reader, the picture would be the answer.
    is_pictured = only_little_ones_call(state.teams, state.round.setter, state.little)
    if is_pictured and state.round.setter in state.people and (picture := picture_of(state)):
        return replace(state, clue=Clue(picture=picture, article=state.clue.article))
    return state
