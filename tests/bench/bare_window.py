"""The least that a PySide6 game could do: a window with 24 SVG items."""

from pathlib import Path

from PySide6.QtSvgWidgets import QGraphicsSvgItem
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

application = QApplication()
scene = QGraphicsScene(0, 0, 1260, 780)
pictures = sorted((Path(__file__).parents[2] / "resources/pictures").glob("*.svg"))
for index, path in enumerate(pictures[:24]):
    item = QGraphicsSvgItem(str(path))
    item.setScale(180 / item.boundingRect().width())
    item.setPos(index % 6 * 210, index // 6 * 195)
    scene.addItem(item)
view = QGraphicsView(scene)
view.resize(1280, 800)
view.show()
application.exec()
