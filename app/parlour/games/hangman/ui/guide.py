"""What the guiding hand shows at the Hangman table."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from parlour.engine.text import phrase
from parlour.games.hangman.state import Phase
from parlour.ui.play.guide import Gesture, choosing

LOOK_AWAY = phrase("hangman guide", "Tap here when the others are looking away.")
SPELL = phrase("hangman guide", "Tap or type the letters of a secret word.")
PICTURE = phrase("hangman guide", "Or pick a picture, and it is spelled for you.")
PICK = phrase("hangman guide", "Tap here, and pick a secret picture.")
LISTEN = phrase("hangman guide", "What is in the picture? Tap a letter that may be in its name.")
READY = phrase("hangman guide", "Then tap here to hide the word.")
CALL = phrase("hangman guide", "Tap or type a letter that may be in the word.")
DECLARE = phrase("hangman guide", "Know the whole word? Tap here.")
GO_ON = phrase("hangman guide", "Tap here for the next round.")

# Between the rows of letters, so as to point at none.
_TRAY, _SWEEP = QPointF(330, 683), QPointF(540, 683)
_WORDS = QPointF(1060, 500)  # clear of the picture and the slider
# Over the ends of the two racks that a word reaches last.
_ABOVE, _BELOW = QPointF(420, 140), QPointF(860, 512)


def gestures(
    phase: Phase, is_little: bool = False, keys: Sequence[QRectF] = (), has_word: bool = False
) -> list[Gesture]:
    """`keys` are the letters that can still be called."""
    call = choosing(keys or [QRectF(_TRAY, _SWEEP)], CALL, _WORDS)
    by_phase = {
        "look_away": [Gesture("tap", QPointF(640, 366), LOOK_AWAY, words_at=QPointF(900, 500))],
        "setting": [
            Gesture("rub", _TRAY, SPELL, _SWEEP, _BELOW),
            Gesture("tap", QPointF(910, 330), PICTURE, words_at=_BELOW),
            Gesture("tap", QPointF(740, 386), READY, words_at=_ABOVE),
        ],
        "guessing": [
            call,
            Gesture("tap", QPointF(1150, 660), DECLARE, words_at=_WORDS),
        ],
        "scored": [Gesture("tap", QPointF(800, 672), GO_ON, words_at=QPointF(1060, 680))],
    }
    if has_word:
        by_phase["setting"] = by_phase["setting"][2:]
    elif is_little:
        by_phase["setting"] = [by_phase["setting"][1]._replace(words=PICK)]
    if is_little:
        by_phase["guessing"] = [by_phase["guessing"][0]._replace(words=LISTEN)]
    return by_phase.get(phase, [])
