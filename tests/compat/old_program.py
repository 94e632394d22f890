"""A program that uses only what 0.1.0 had, by its names there: old_program.py FOLDER"""

import sys
from pathlib import Path

from parlour.screens.scoreboard import Scoreboard
from parlour.screens.window import Window
from parlour.ui.page import Overlay
from parlour.ui.piece import Piece
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import Setup
from parlour.ui import language, lettering
from parlour.words.languages import languages

heard = set()


class OwnWindow(Window):
    def furnish(self, page):
        heard.add("furnished")
        super().furnish(page)


class Dial(Piece):
    def draw(self, painter):
        lettering.write(painter, self.area, "12", 20, align="left")

    def key(self, event):
        heard.add("key")
        return True


application = QApplication([])
window = OwnWindow(Path(sys.argv[1]))
window.start(GAMES["puzzles"], Setup(players_named("Ana,Ben")), 1, teach=False)
window.show()
window.speak("de")
scene = window.page
scene.prompting.first.activate()
scene.table.keep_habits({"seen": True})
seats = scene.models.seats
role = next(role for role, name in seats.roleNames().items() if bytes(name) == b"seat")
window.lay_over(Scoreboard(window.store.family, [GAMES["hats"]]))
sheet = Overlay("Own", 400, 400)
sheet.suggested = Dial(sheet, QRectF(0, 0, 90, 90))
sheet.suggested.on_click = print
window.lay_over(sheet)
QTest.keyClick(window, Qt.Key.Key_Left)
window.grab()
print(
    languages()[language.current()].name,
    seats.data(seats.index(1), role),
    scene.places[0].key_label,
    scene.table.habits["seen"],
    sorted(heard),
)
window.close()
