"""How often the computer guesser wins, on word lists that its vocabulary was not built from.

python tests/bench/guesser.py FOLDER [CODE...]

FOLDER has a folder of lists for each language, as KHangMan's /usr/share/apps/kvtml has.
"""

import sys
import time
from pathlib import Path

from parlour.games.hangman.logic.solving import misses_needed
from parlour.words.builtin import builtin_words
from parlour.words.guessing import odds
from parlour.words.importing.files import read_file
from parlour.words.importing.picking import pick
from parlour.words.languages import languages


def wins(words, code, level):
    misses = [misses_needed(word, code, level, seed) for seed, word in enumerate(words)]
    return [f"{sum(count < steps for count in misses) / len(misses):.1%}" for steps in (11, 6)]


def slowest_call_ms(code):
    def timed(length):
        start = time.perf_counter()
        odds(code, [None] * length, "")
        return 1000 * (time.perf_counter() - start)

    return max(map(timed, range(2, 9)))


def main(folder, *codes):
    print("language, words, hard at 11 and 6 steps, easy at 11 on level 1 words, slowest call")
    for code in codes or sorted(languages()):
        files = sorted(Path(folder).glob(f"{code}/*"))
        sheets = [sheet for path in files for sheet in read_file(path, code)]
        words = [taken.text for taken in pick(sheets, code, lambda _: True, 1).taken]
        first_words = [word.text for word in builtin_words(code) if word.level == 1]
        hard = wins(words, code, "hard") if words else ["-", "-"]
        easy = wins(first_words, code, "easy")[0]
        print(code, len(words), *hard, easy, f"{slowest_call_ms(code):.1f} ms", sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:])
