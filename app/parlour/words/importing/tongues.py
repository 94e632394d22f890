"""Which language some words are in, by how common they are in each."""

import re
from collections.abc import Collection, Iterable, Sequence

from parlour.words import common
from parlour.words.languages import languages

_TOKEN = re.compile(r"[^\W\d_]{2,}")
_USUAL = 55  # in tenths of the Zipf scale; a commoner word says no more
_PLAINLY_OURS, _ENOUGH = 32, 30
_LEAST_SHARE, _CLEAR_LEAD = 0.4, 1.3


def tokens(texts: Iterable[str]) -> set[str]:
    """Enough of their words, in small letters."""
    found = dict.fromkeys(_TOKEN.findall(" ".join(texts).replace("İ", "i").lower()))
    return set(list(found)[:: 1 + len(found) // _ENOUGH])


def commonness_in_each(wanted: Collection[str]) -> dict[str, dict[str, int]]:
    """By language, for those of these small words that it has."""
    return {
        code: {word: tenths for word in wanted if (tenths := common.look_up(code, word))}
        for code in languages()
    }


def languages_of(groups: Sequence[set[str]], code: str) -> list[str | None]:
    """For each group of tokens: `code`, unless they are clearly another's, or nobody's."""
    ours = common.commonness(code)

    def language(group: set[str]) -> str | None:
        if group and all(
            max(ours.get(word, 0), ours.get(word.title(), 0)) > _PLAINLY_OURS for word in group
        ):
            return code
        known = commonness_in_each(group)
        scores = {
            one: sum(min(own[word], _USUAL) - 10 for word in group if word in own)
            for one, own in known.items()
        }
        best = max(scores, key=scores.__getitem__)
        best = best if scores[best] > _CLEAR_LEAD * scores[code] else code
        return best if len(group & known[best].keys()) >= _LEAST_SHARE * len(group) > 0 else None

    return list(map(language, groups))
