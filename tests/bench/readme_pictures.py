"""Take the README's pictures again: readme_pictures.py"""

import sys
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication

sys.path.insert(0, str(Path(__file__).parents[1]))

from parlour.games.puzzles.ui import phase_controls
from support.hands import PLATFORM, Hands
from support.playing import STEPS

FOLDER = Path(__file__).parents[2] / "docs/pictures"


def hats(hands):
    scene = hands.start("hats", "Ana,Ben,Mum", seed=3)
    for _ in range(9):
        STEPS["hats"](hands, hands.click)
    hands.hover(scene.mat.pad)


def puzzles(hands):
    for seed in range(100):
        hands.start("puzzles", "Ana,Ben,Mum,Dad", seed)
        if hands.state.deck[0].kind == "labyrinth":
            break
    hands.click(phase_controls.START, phase_controls.TURN_A_CARD)
    hands.wait_for_next_move()


def hangman(hands):
    scene = hands.start("hangman")
    hands.click(scene.board.side.ready)
    hands.type("rabbit")
    hands.click(scene.board.side.ready)
    hands.type("aeosbnlmtpu")


if __name__ == "__main__":
    application = QApplication(["", "-platform", PLATFORM])
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        hands, shot = Hands(Path(scratch) / "data", "en", (1280, 800)), f"{scratch}/shot.png"
        for game in (hats, puzzles, hangman):
            game(hands)
            hands.window.grab().save(shot)
            Image.open(shot).convert("RGB").save(FOLDER / f"{game.__name__}.jpg", quality=88)
        hands.close()
