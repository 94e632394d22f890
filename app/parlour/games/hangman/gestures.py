"""What the guiding hand shows at the Hangman table."""

from PySide6.QtCore import QPointF

from parlour.engine.text import phrase
from parlour.games.hangman.state import Phase
from parlour.ui.guide import Gesture

LOOK_AWAY = phrase("hangman guide", "Tap here when the others are looking away.")
SPELL = phrase("hangman guide", "Tap or type the letters of a secret word.")
PICTURE = phrase("hangman guide", "Or pick a picture, and it is spelled for you.")
READY = phrase("hangman guide", "Then tap here to hide the word.")
CALL = phrase("hangman guide", "Tap or type a letter that may be in the word.")
DECLARE = phrase("hangman guide", "Know the whole word? Tap here.")
GO_ON = phrase("hangman guide", "Tap here for the next round.")

# Between the rows of letters, so as to point at none.
_TRAY, _SWEEP = QPointF(330, 683), QPointF(540, 683)


def gestures(phase: Phase) -> list[Gesture]:
    by_phase = {
        "look_away": [Gesture("tap", QPointF(640, 366), LOOK_AWAY)],
        "setting": [
            Gesture("rub", _TRAY, SPELL, _SWEEP),
            Gesture("tap", QPointF(1040, 330), PICTURE),
            Gesture("tap", QPointF(740, 386), READY),
        ],
        "guessing": [
            Gesture("rub", _TRAY, CALL, _SWEEP),
            Gesture("tap", QPointF(1150, 660), DECLARE),
        ],
        "scored": [Gesture("tap", QPointF(800, 672), GO_ON)],
    }
    return by_phase.get(phase, [])
