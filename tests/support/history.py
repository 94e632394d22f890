"""A family at ten times the usual size."""

from parlour.catalog import GAMES
from parlour.engine.setup import ANIMALS
from parlour.family import village
from parlour.speech.samples import as_wav, silence
from parlour.storage.family import LARGEST_FAMILY, Family, Member
from parlour.storage.progress import WordProgress
from parlour.storage.store import Store
from parlour.storage.word_lists import Entry, WordList
from parlour.words.builtin import builtin_words


def fill_with_history(folder, weeks=260, recordings=200):
    """Ten players with full villages, five years of lists that two have practised, recordings."""
    store, words = Store(folder, print), [word.text for word in builtin_words("en")]
    for week in range(weeks):
        entries = tuple(map(Entry, words[week:][:12]))
        number = store.words.keep(WordList(f"Week {week}", "en", entries))
        for member in (1, 2):
            for entry in entries:
                store.words.progress.keep(number, member, entry.text, WordProgress("hear", 1, True))
    for number, word in enumerate(words[:recordings]):
        store.record_word("en", word, as_wav(silence(1 + number / 1000)))
    store.words.set_accepted("en", words)
    counts = dict.fromkeys(GAMES, 333)
    numbers = range(1, LARGEST_FAMILY + 1)
    members = [
        Member(n, f"No. {n}", ANIMALS[n % len(ANIMALS)], played=counts, wins=counts)
        for n in numbers
    ]
    store.change_family(Family(tuple(members), LARGEST_FAMILY))
    for member in members:
        things = enumerate(village.things_of(member))
        places = {thing.key: (100 + n % 12 * 95, 330 + n // 12 * 75) for n, thing in things}
        village.keep_places(store, member.number, places)
    store.flush()
