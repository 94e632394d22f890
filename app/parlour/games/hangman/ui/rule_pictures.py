"""The pictures in Hangman's rules. Their tiles are blank, and get a word of the app's language."""

from PySide6.QtGui import QPainter

from parlour.games.hangman.example import EXAMPLE
from parlour.ui.drawing import art, mirroring, paint, theme
from parlour.ui.drawing.text import draw_text
from parlour.ui.system import language
from parlour.words.languages import languages

_HIT, _MISSED = "#1E4D2B", "#CFE6E4"
_Letter = tuple[str, float, float, int, str]  # with its middle, size and colour


def draw_rule(painter: QPainter, name: str) -> None:
    mirroring.turn_back(painter, art.bounds(name).center().x())
    art.draw(painter, name)
    for letter, x, y, size, colour in _letters()[name]:
        draw_text(painter, paint.square(x, y, 1.25 * size), letter, size, colour)


def _letters() -> dict[str, list[_Letter]]:
    spoken = languages()[language.current()]
    word = language.say(EXAMPLE).ljust(5)[:5]
    word = word[::-1] if spoken.is_right_to_left else word
    absent = next(one for one in spoken.alphabet.letters if one not in word)
    wrong = word[:3] + (absent if word[4] == word[3] else word[4]) + word[4]
    inks = (theme.WHITE, theme.WHITE, theme.WHITE, theme.INK, theme.INK)
    racks = [
        (letter, 135 + 62.5 * place, y - 4 * (place > 2), 44, inks[place])
        for letters, y in ((word[::-1], 76), (word, 268))
        for place, letter in enumerate(letters)
    ]
    return {
        "hangman/rule-1": [*racks, (word[2], 260, 166, 44, theme.INK)],
        "hangman/rule-2": [
            *((word[1], x, 98, 54, theme.INK) for x in (185, 335)),
            (word[1], 270, 294, 62, _HIT),
        ],
        "hangman/rule-3": [(absent, 78, 164, 58, _MISSED)],
        "hangman/rule-4": [(one, 187 + 50 * place, 88, 38, _HIT) for place, one in enumerate(word)],
        "hangman/rule-5": [
            (one, 127 + 40 * place, 315, 31, theme.HAT_EDGE if place == 3 else theme.INK)
            for place, one in enumerate(wrong)
        ],
    }
