"""What can be chosen for a sitting."""

from parlour.engine.setup import Option, Setting
from parlour.engine.text import phrase

LOOK_COVER_WRITE = phrase("spelling", "Look, cover, write")
BUILT_IN = 0
LIST = Option(
    "list",
    phrase("spelling", "Words"),
    (Setting(BUILT_IN, phrase("hangman", "All sorts"), "star"),),
    BUILT_IN,
    is_up_front=True,
)
STEP = Option(
    "step",
    phrase("spelling", "How to practise"),
    (
        Setting("growing", phrase("spelling", "Steps that grow with the child"), "star"),
        Setting("hangman", phrase("spelling", "Hangman with help"), "swing"),
        Setting("cover", LOOK_COVER_WRITE, "eye"),
        Setting("hear", phrase("spelling", "Hear it and spell it"), "ear"),
    ),
    "growing",
    is_up_front=True,
)
ONLY_MISSED = "missed"  # a key among the options, which set-up never offers
