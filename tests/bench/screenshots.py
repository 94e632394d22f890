"""Save a picture of every screen and state: screenshots.py FOLDER [CODE [WIDTHxHEIGHT]]

Set QT_SCALE_FACTOR=2 for a sharper screen. The code `blank` shows no text.
"""

import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.blank import blank_out_text
from support.hands import PLATFORM, Hands
from support.tour import tour


def main(folder, code="en", size="1024x600"):
    _application = QApplication(["", "-platform", PLATFORM])
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        if code == "blank":
            blank_out_text()
        lang = "en" if code == "blank" else code
        hands = Hands(Path(scratch) / "data", lang, tuple(map(int, size.split("x"))))
        for number, name in enumerate(tour(hands), 1):
            hands.window.grab().save(f"{folder}/{number:03}-{name}.png")
        hands.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
