"""Words that run from the left and words that run from the right, in one sentence."""

import re

# Hebrew, Arabic and their neighbours, and the invisible marks that can reverse what follows.
_FROM_THE_RIGHT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_DISTURBING = f"{_FROM_THE_RIGHT}|[\u200f\u202a-\u202e\u2066-\u2069]"
_ISOLATED = "\u2068[^\u2068\u2069]*\u2069"


def is_mixed(*texts: str) -> bool:
    """Whether putting them together could change the order in which they are read."""
    return any(not text.isascii() and re.search(_DISTURBING, text) for text in texts)


def isolated(text: str) -> str:
    """Between Unicode's marks that keep it and its sentence from reordering each other."""
    return "\u2068" + re.sub("[\u2066-\u2069]", "", text) + "\u2069"


def runs_from_the_right(sentence: str) -> bool | None:
    """By its own letters, and not by those of the names in it. None if it has none."""
    own = re.sub(_ISOLATED, "", sentence)
    if re.search(_FROM_THE_RIGHT, own):
        return True
    return False if any(map(str.isalpha, own)) else None
