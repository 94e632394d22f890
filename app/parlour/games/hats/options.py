"""What can be chosen at set-up."""

from parlour.engine.setup import Option, Setting
from parlour.engine.text import phrase

__all__ = ["FINGERTIP", "GOAL", "PIXIES", "SECRET", "VERSION"]

VERSION = Option(
    "version",
    phrase("hats", "Version"),
    (
        Setting("printed", phrase("hats", "Classic"), "hat"),
        Setting("easy", phrase("hats", "Easy"), "baby"),
    ),
    "printed",
    by_age={"little": "easy"},
    is_taught=True,
)
GOAL = Option(
    "goal",
    phrase("hats", "Way to play"),
    (
        Setting("most", phrase("hats", "The most pixies wins"), "home/trophy"),
        Setting("together", phrase("hats", "Together, before the moon is up"), "pixies/together"),
    ),
    "most",
    is_up_front=True,
    alone="together",
    is_taught=True,
)
PIXIES = Option(
    "pixies",
    phrase("hats", "Pixies"),
    (Setting(12, "12"), Setting(6, "6")),
    12,
    by_age={"little": 6},
)
SECRET = Option(
    "secret",
    phrase("hats", "Secret feeling"),
    (
        Setting(False, phrase("options", "Off"), "eye"),
        Setting(True, phrase("hats", "The others look away"), "eye-shut"),
    ),
    False,
)
FINGERTIP = Option(
    "fingertip",
    phrase("hats", "Fingertip"),
    (
        Setting("usual", phrase("hats", "Usual fingertip"), "finger"),
        Setting("large", phrase("hats", "Big fingertip: easier"), "baby"),
        Setting("small", phrase("hats", "Tiny fingertip: harder"), "star"),
    ),
    "usual",
    by_age={"little": "large"},
)
