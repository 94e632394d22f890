"""Draw a sheet of each type of card to look over, with eight at each level: card_sheets.py DIR"""

import sys
from pathlib import Path

from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from parlour.engine.dice import Dice
from parlour.games.puzzles.card_art import faces, solutions
from parlour.games.puzzles.cards import LEVELS, PUZZLE_KINDS
from parlour.games.puzzles.kinds import make_card

SCALE = 0.56


def draw_sheet(kind, dice):
    sheet = QImage(
        round(8 * 446 * SCALE), round(len(LEVELS) * 500 * SCALE), QImage.Format.Format_RGB32
    )
    sheet.fill(QColor("#2C6E6A"))
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index in range(8 * len(LEVELS)):
            row, column = divmod(index, 8)
            card = make_card(kind, dice, LEVELS[row])
            painter.resetTransform()
            painter.scale(SCALE, SCALE)
            painter.translate(446 * (column + 0.5), 500 * (row + 0.5))
            faces.draw_blank(painter, kind)
            faces.draw_face(painter, kind, card.face)
            if column == 7:
                solutions.draw_solution(painter, kind, card.face, card.answer, (), 1)
    return sheet


if __name__ == "__main__":
    application = QGuiApplication(["", "-platform", "offscreen"])
    for kind in PUZZLE_KINDS:
        draw_sheet(kind, Dice(1)).save(str(Path(sys.argv[1]) / f"{kind}.png"))
