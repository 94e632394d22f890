"""Everything that can come to a village, and where on the stage it first stands."""

from typing import NamedTuple

from parlour.engine.characters import PIXIE_NAMES
from parlour.engine.text import Phrase, phrase


class Thing(NamedTuple):
    key: str  # its drawing is art/village/KEY.svg, unless it is a pixie
    name: Phrase
    home: tuple[int, int]
    character: int | None = None


def _pixie(character: int, x: int, y: int) -> Thing:
    return Thing(f"pixie-{character + 1}", PIXIE_NAMES[character], (x, y), character)


FROM_THE_START = (
    Thing("toadstool-house", phrase("village", "Toadstool house"), (505, 448)),
    _pixie(0, 694, 548),
)
# One for each game played. Add only at the end, or villages would change.
IN_TURN = (
    Thing("hedgehog", phrase("village", "Hedgehog"), (598, 728)),
    _pixie(1, 486, 548),
    Thing("swing", phrase("village", "Swing"), (70, 650)),
    Thing("apple-tree", phrase("village", "Apple tree"), (285, 305)),
    Thing("cat", phrase("village", "Cat"), (388, 785)),
    Thing("teapot-house", phrase("village", "Teapot house"), (890, 446)),
    _pixie(2, 902, 548),
    Thing("pond", phrase("village", "Pond"), (830, 632)),
    Thing("duck", phrase("village", "Duck"), (935, 655)),
    Thing("balloon", phrase("village", "Hot-air balloon"), (1095, 150)),
    Thing("sunflower", phrase("village", "Sunflower"), (1152, 765)),
    _pixie(3, 278, 548),
    Thing("boot-house", phrase("village", "Boot house"), (85, 438)),
    Thing("snail", phrase("village", "Snail"), (118, 785)),
    Thing("slide", phrase("village", "Slide"), (188, 655)),
    Thing("sheep", phrase("village", "Sheep"), (1078, 785)),
    _pixie(4, 1110, 548),
    Thing("campfire", phrase("village", "Campfire"), (585, 640)),
    Thing("cloud", phrase("village", "Cloud"), (190, 105)),
    Thing("windmill", phrase("village", "Windmill"), (400, 290)),
    Thing("dog", phrase("village", "Dog"), (528, 785)),
    _pixie(5, 590, 534),
    Thing("tulips", phrase("village", "Tulips"), (318, 738)),
    Thing("carousel", phrase("village", "Merry-go-round"), (745, 440)),
    Thing("butterfly", phrase("village", "Butterfly"), (505, 150)),
    Thing("pumpkin-house", phrase("village", "Pumpkin house"), (1035, 438)),
    _pixie(6, 70, 548),
    Thing("hen", phrase("village", "Hen"), (808, 785)),
    Thing("strawberries", phrase("village", "Strawberries"), (458, 738)),
    Thing("kite", phrase("village", "Kite"), (965, 160)),
    Thing("treehouse", phrase("village", "Tree house"), (170, 292)),
    _pixie(7, 798, 534),
    Thing("pig", phrase("village", "Pig"), (942, 785)),
    Thing("well", phrase("village", "Well"), (625, 428)),
    Thing("cherry-tree", phrase("village", "Cherry tree"), (935, 304)),
    Thing("ladybird", phrase("village", "Ladybird"), (1010, 728)),
    _pixie(8, 1214, 534),
    Thing("acorn-house", phrase("village", "Acorn house"), (222, 446)),
    Thing("seesaw", phrase("village", "Seesaw"), (305, 645)),
    Thing("squirrel", phrase("village", "Squirrel"), (250, 785)),
    Thing("carrots", phrase("village", "Carrots"), (738, 735)),
    _pixie(9, 382, 534),
    Thing("bakery", phrase("village", "Bakery"), (812, 300)),
    Thing("bee", phrase("village", "Bee"), (815, 150)),
    Thing("picnic", phrase("village", "Picnic"), (688, 628)),
    Thing("tortoise", phrase("village", "Tortoise"), (668, 785)),
    _pixie(10, 1006, 534),
    Thing("fir", phrase("village", "Fir tree"), (58, 300)),
    Thing("tent", phrase("village", "Tent"), (1185, 432)),
    Thing("mushrooms", phrase("village", "Mushrooms"), (50, 745)),
    Thing("deer", phrase("village", "Deer"), (1222, 786)),
    _pixie(11, 174, 534),
    Thing("stump-house", phrase("village", "Tree stump house"), (355, 436)),
    Thing("cart", phrase("village", "Cart"), (1025, 650)),
    Thing("dandelion", phrase("village", "Dandelion"), (872, 738)),
    Thing("bluebells", phrase("village", "Bluebells"), (182, 735)),
)
# For a first or a best.
KEEPSAKES = (
    Thing("hat-tree", phrase("village", "Hat tree"), (1135, 302)),
    Thing("puzzle-tower", phrase("village", "Jigsaw tower"), (1040, 290)),
    Thing("letter-blocks", phrase("village", "Letter blocks"), (1122, 655)),
    Thing("telescope", phrase("village", "Telescope"), (1228, 296)),
    Thing("lantern", phrase("village", "Lantern"), (392, 655)),
    Thing("school", phrase("village", "School"), (522, 300)),
    Thing("fountain", phrase("village", "Fountain"), (482, 660)),
    Thing("rainbow", phrase("village", "Rainbow"), (330, 225)),
    Thing("unicorn", phrase("village", "Unicorn"), (1218, 660)),
    Thing("castle", phrase("village", "Castle"), (665, 292)),
)
# When IN_TURN has all come, each game plants one of these in the meadow.
WILDFLOWER = Thing("wildflowers", phrase("village", "Wild flower"), (0, 0))
