"""Write the words that the computer guesser knows, and the common words that may be suggested.

    pip install wordfreq==3.1.1
    npm pack naughty-words@1.2.0 && tar xf naughty-words-1.2.0.tgz
    python packaging/make_vocabulary.py package CODE...

Each line of vocabulary.txt is a weight and the words that have it. After `?` come names and loans,
which guide the calls but are never declared or suggested. packaging/rude/CODE.txt adds to
naughty-words: a regular expression to a line, or `+word` for one that is innocent.

packaging/familiar/CODE.txt may list the words that children meet, in tiers. A number heads each
tier and says how much likelier its words are to be set: 8 for those that every first book has.
"""

import argparse
import itertools
import json
import math
import re
from collections.abc import Callable, Iterator
from pathlib import Path

import wordfreq

from parlour.words.alphabet import plain
from parlour.words.builtin import builtin_words, every_word
from parlour.words.dictionary import Dictionary
from parlour.words.languages import folder_of, languages

RUDE = Path(__file__).resolve().parent / "rude"
FAMILIAR = RUDE.with_name("familiar")
TWO_TILES = str.maketrans({"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae", "ĳ": "ij", "Ĳ": "IJ"})
RAREST = 2e-8
# Hangman words are far less often "the" and "was" than running text is.
FLATTENING, COMMONEST = 0.4, 1e-4
# People set plain forms, and seldom names: "dog" before "dogs", and both before "Doug".
PLAIN_FORM, NAME, CHILDRENS_WORD = 5, 0.15, 6
# Thousands of familiar words hold most of what children set, so together they outweigh the rest.
FAMILIAR_WORD, BUILT_IN_TIER = 512, 8
MOST_WORDS, MOST_HEARSAY = 70_000, 15_000
MOST_COMMON, RAREST_CHILDRENS = 36_000, 33


def rudeness(code: str, package: Path, dictionary: Dictionary) -> Callable[[str], bool]:
    lower = languages()[code].alphabet.lower
    lines = (RUDE / f"{code}.txt").read_text("utf-8").split()
    innocent = {line[1:] for line in lines if line.startswith("+")}
    pattern = re.compile("|".join(line for line in lines if not line.startswith("+")))
    theirs = package / f"{code}.json"  # it lacks some languages
    listed = set(map(lower, json.loads(theirs.read_bytes()) if theirs.exists() else ())) - innocent

    def is_rude(word: str) -> bool:
        parts = (word, *re.split("['-]", word), *dictionary.stems(word))
        forms = {lower(form) for form in parts} - innocent
        is_listed = any(form in listed or pattern.fullmatch(form) for form in forms)
        return is_listed and lower(word) not in innocent

    return is_rude


def with_sharp_s(word: str) -> Iterator[str]:
    """wordfreq folds ß to ss."""
    first, *parts = word.split("ss")
    for joints in itertools.product(("ss", "ß"), repeat=len(parts)):
        yield first + "".join(map(str.__add__, joints, parts))


def familiar_words(code: str) -> dict[str, int]:
    """With their weights, whatever their frequency: newspapers say little about picture books."""
    listing = FAMILIAR / f"{code}.txt"
    if not listing.exists():
        return {}
    everyday = (folder_of(code) / "everyday.txt").read_text("utf-8").split()
    tiers, tier = dict.fromkeys(everyday, 1), 1
    for word in listing.read_text("utf-8").split():
        if word.isdigit():
            tier = int(word)
        else:
            tiers[word] = tier
    tiers |= {word.text: BUILT_IN_TIER for word in builtin_words(code)}
    is_playable = languages()[code].alphabet.is_playable
    return {word: FAMILIAR_WORD * tier for word, tier in tiers.items() if is_playable(word)}


def weigh(code: str, package: Path) -> dict[str, dict[str, float]]:
    """The vocabulary proper, and after `?`, the commonest of the other words."""
    language, folder = languages()[code], folder_of(code)
    alphabet = language.alphabet
    dictionary = Dictionary(folder / "spelling", alphabet)
    entries = {
        re.split(r"[/\s]", line)[0]
        for path in folder.glob("spelling/*.dic")
        for line in path.read_text("utf-8").splitlines()
    }
    frequencies = dict.fromkeys(sorted(map(alphabet.lower, entries)), RAREST / 4)
    for word, frequency in wordfreq.get_frequency_dict(code).items():
        for form in with_sharp_s(word) if "ß" in alphabet.letters else [alphabet.lower(word)]:
            frequencies[form] = min(COMMONEST, max(RAREST, frequency))
    weights: dict[str, float] = {}
    for word, frequency in frequencies.items():
        if alphabet.is_playable(word) and (written := dictionary.written(word)):
            is_name = written[0].isupper() and not language.capital_nouns
            is_plain = written in entries or alphabet.title(written) in entries
            factor = NAME if is_name else PLAIN_FORM if is_plain else 1
            weights[written] = factor * (frequency / RAREST) ** FLATTENING
    everyday = (folder / "everyday.txt").read_text("utf-8").split()
    familiar = familiar_words(code)
    builtin = [word.text for word in builtin_words(code)]
    vetted = dict.fromkeys([*everyday, *builtin, *filter(dictionary.written, familiar)])
    known = {alphabet.lower(word): word for word in weights}
    usual = PLAIN_FORM * (1e-6 / RAREST) ** FLATTENING
    for word in filter(alphabet.is_playable, vetted):
        weight = max(usual, weights.pop(known.pop(alphabet.lower(word), word), 0))
        weights[word] = familiar.get(word, weight * (CHILDRENS_WORD if word in builtin else 1))
    is_rude = rudeness(code, package, dictionary)
    likeliest = sorted(weights, key=lambda word: (-weights[word], word))[:MOST_WORDS]
    kept = set(map(alphabet.lower, likeliest))
    others = [word for word in frequencies if word not in kept and alphabet.is_playable(word)]
    others.sort(key=lambda word: -frequencies[word])
    heard = others[:MOST_HEARSAY]
    if familiar:  # inflections fill those places, and crowd out loans and other spellings
        unlisted = (word for word in others[MOST_HEARSAY:] if not dictionary.written(word))
        heard += itertools.islice(unlisted, MOST_HEARSAY)
    hearsay = {word: NAME * (frequencies[word] / RAREST) ** FLATTENING for word in heard}
    # Dictionaries lack many loans and regional words that children use.
    hearsay |= {word: weight for word, weight in familiar.items() if word not in vetted}
    # Every language's running text has English in it.
    english = Dictionary(folder_of("en") / "spelling", languages()["en"].alphabet)
    is_rude_in_english = rudeness("en", package, english)
    hearsay = {word: weight for word, weight in hearsay.items() if not is_rude_in_english(word)}
    return {
        "": {word: weights[word] for word in likeliest if not is_rude(word)},
        "?": {word: weight for word, weight in hearsay.items() if not is_rude(word)},
    }


def common(code: str, package: Path) -> dict[str, int]:
    """As they are written, with their tenths of the Zipf scale."""
    alphabet, found = languages()[code].alphabet, dict[str, int]()
    dictionary = Dictionary(folder_of(code) / "spelling", alphabet)
    is_rude = rudeness(code, package, dictionary)
    for word, frequency in wordfreq.get_frequency_dict(code).items():
        for form in with_sharp_s(word) if "ß" in alphabet.letters else [word]:
            written = alphabet.is_playable(form, long=True) and dictionary.written(form)
            if written and "." not in written and not is_rude(written):
                found[plain(written)] = round(10 * wordfreq.freq_to_zipf(frequency))
        if len(found) >= MOST_COMMON:
            break
    everyday = (folder_of(code) / "everyday.txt").read_text("utf-8").split()
    known = {alphabet.lower(word): word for word in found}
    for word in map(plain, [*everyday, *(word.text for word in every_word(code))]):
        if " " not in word:
            found[word] = max(RAREST_CHILDRENS, found.pop(known.get(alphabet.lower(word), word), 0))
    return found


def write_common(code: str, package: Path) -> None:
    by_tenths: dict[int, list[str]] = {}
    for word, tenths in common(code, package).items():
        by_tenths.setdefault(tenths, []).append(word)
    lines = [f"{n} {' '.join(sorted(by_tenths[n]))}\n" for n in sorted(by_tenths, reverse=True)]
    (folder_of(code) / "common.txt").write_text("".join(lines), "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the guesser's vocabulary.")
    parser.add_argument("package", type=Path, help="the unpacked naughty-words package")
    parser.add_argument("codes", nargs="+", metavar="CODE")
    parser.add_argument("--common-only", action="store_true", help="leave vocabulary.txt alone")
    arguments = parser.parse_args()
    for code in arguments.codes:
        write_common(code, arguments.package)
        if arguments.common_only:
            continue
        by_weight: dict[str, list[str]] = {}
        for mark, weights in weigh(code, arguments.package).items():
            for word, weight in weights.items():
                if not word.isalpha():  # it has a sign, which the guesser takes as a gap
                    continue
                band = f"{mark}{2 ** max(0, round(math.log2(2 * weight)))}"
                by_weight.setdefault(band, []).append(word.translate(TWO_TILES))
        lines = [f"{weight} {' '.join(sorted(words))}\n" for weight, words in by_weight.items()]
        (folder_of(code) / "vocabulary.txt").write_text("".join(lines), "utf-8", newline="\n")
        print(f"{code}: {sum(map(len, by_weight.values()))} words")


if __name__ == "__main__":
    main()
