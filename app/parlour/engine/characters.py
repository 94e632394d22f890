"""Who the twelve pixies are. Each one's look and habit is in resources/art/pixies."""

from parlour.engine.text import phrase

__all__ = ["PIXIE_NAMES"]

PIXIE_NAMES = (
    phrase("pixies", "Timo", "a pixie's name"),
    phrase("pixies", "Lotti", "a pixie's name"),
    phrase("pixies", "Otto", "a pixie's name"),
    phrase("pixies", "Zuzu", "a pixie's name"),
    phrase("pixies", "Milo", "a pixie's name"),
    phrase("pixies", "Tilli", "a pixie's name"),
    phrase("pixies", "Nona", "a pixie's name"),
    phrase("pixies", "Bruno", "a pixie's name"),
    phrase("pixies", "Luna", "a pixie's name"),
    phrase("pixies", "Kofi", "a pixie's name"),
    phrase("pixies", "Rosa", "a pixie's name"),
    phrase("pixies", "Fino", "a pixie's name"),
)
