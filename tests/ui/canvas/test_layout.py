import ast
import re
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF

import parlour
from parlour.ui.canvas import layout
from parlour.ui.drawing import theme
from parlour.ui.widgets.menu import Choice, Menu

AREA = QRectF(100, 50, 400, 200)
APP = Path(parlour.__file__).parent


def across(cells):
    return [(cell.left(), cell.width()) for cell in cells]


def test_shares_take_what_fixed_sizes_and_gaps_leave():
    sizes = (80, layout.Share(2), layout.REST)
    assert across(layout.row(AREA, *sizes, gap=10)) == [(100, 80), (190, 200), (400, 100)]
    assert across([layout.inset(AREA, start=30)]) == [(130, 370)]


def test_a_grid_centres_a_short_last_row():
    cells = layout.grid(AREA, 3, 2, layout.Share(most=60), (20, 10))
    assert [cell.getRect() for cell in cells] == [
        (100, 50, 190, 60),
        (310, 50, 190, 60),
        (205, 120, 190, 60),
    ]


@pytest.mark.parametrize("count", [14, 15, 18, 40])
def test_a_long_menu_turns_pages_and_stays_on_the_stage(hands, count):
    menu, chosen = Menu("Many", count), []
    menu.offer([Choice(str(n), "", lambda n=n: chosen.append(n)) for n in range(count)])
    hands.window.lay_over(menu)
    assert theme.STAGE.contains(menu.background.stage_area())
    for number in range(count):
        if str(number) not in hands.labels():
            hands.click("Next")
        hands.click(str(number))
    assert chosen == list(range(count))


def test_no_depth_or_colour_goes_without_a_name_and_no_screen_is_placed_by_coordinates():
    faults = []
    for path in APP.rglob("*.py"):
        is_screen = bool({"screens", "widgets", "lists"} & set(path.relative_to(APP).parts))
        tree = ast.parse(path.read_text("utf-8"))
        for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
            for node in ast.walk(function):
                called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
                literal = (
                    called
                    and node.args
                    and all(ast.unparse(a).lstrip("-").isdigit() for a in node.args)
                )
                is_colour = isinstance(node, ast.Constant) and re.fullmatch(
                    "#[0-9A-F]{6}", str(node.value)
                )
                is_place = is_screen and called == "QRectF"
                if is_colour or (literal and (called.endswith("setZValue") or is_place)):
                    faults.append(f"{path.name}:{node.lineno}")
    assert faults == []
