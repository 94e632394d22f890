"""Kill the app at random moments, and see where each game resumes: python -m support.kills TIMES"""

import itertools
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from parlour.catalog import GAMES
from parlour.family import village
from parlour.storage.family import Family, Member
from parlour.storage.progress import WordProgress
from parlour.storage.store import Store
from parlour.storage.word_lists import StoredDraft

THINGS = "things"


def play_until_killed(folder, key):
    """Computer players, with no time between their moves, so that it is mostly saving."""
    from PySide6.QtWidgets import QApplication

    from support.hands import PLATFORM, Hands, Key

    _application = QApplication(["", "-platform", PLATFORM])
    hands = Hands(Path(folder))
    while True:
        if hands.window.has_saved(GAMES[key]):
            hands.window.resume(GAMES[key])
            hands.press(Key.Key_Escape)
        else:
            hands.start(key, "bot:easy,bot:easy", seed=random.getrandbits(32))
        table = hands.scene.table

        def report(ending=None, table=table):
            # The last move is told of early, since it takes the save away. It is not yet drawn.
            drawn = table.move - bool(ending)
            sys.stdout.write(f"{table.match.seed} {drawn} {int(bool(table.result()))}\n")
            sys.stdout.flush()

        report()
        table.ended.connect(report)
        while not table.result():
            table.play_due()
            report()  # only now would the move be drawn


def keep_things_until_killed(folder):
    """Each round changes a village, some progress, a draft and a recording, and then says so."""
    store = Store(Path(folder), sys.exit)
    store.change_family(
        store.family if store.family.members else Family((Member(1, "", "fox"),), 1)
    )
    for count in itertools.count(max(counts_in(store)) + 1):
        village.keep_places(store, 1, {"house": (count, 0)})
        store.words.progress.keep(1, 1, "cat", WordProgress("hear", count))
        store.words.drafts.keep(StoredDraft("", "en", str(count)), 1)
        store.record_word("en", "cat", str(count).encode())
        print(count, flush=True)


def counts_in(store):
    progress, draft = store.words.progress.of(1, 1).get("cat"), store.words.drafts.all().get(1)
    recording = store.words.recording_of("en", "cat")
    return (
        store.family.members[0].village.get("house", (0, 0))[0],
        progress.day if progress else 0,
        int(draft.text) if draft else 0,
        int(store.recordings.read(recording)) if recording else 0,
    )


def kill_and_look(folder, key, luck):
    """How many moves were lost, and whether the kill cut a save short."""
    command = [sys.executable, "-m", "support.kills", folder, key]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[1]) as child:
        first = child.stdout.readline()
        time.sleep(luck.uniform(0.02, 0.25))
        assert child.poll() is None, "it ended by itself"
        child.kill()
        shown = [tuple(map(int, line.split())) for line in [first, *child.stdout]]
    was_saving, notices = any(folder.glob("saves/*.tmp")), []
    if key == THINGS:
        kept = counts_in(Store(folder, notices.append))
        assert not notices, notices
        assert min(kept) >= shown[-1][0], "something that was kept has gone"
        return 0, any(folder.rglob("*.tmp"))
    saved = Store(folder, notices.append).saves.load(GAMES[key])
    assert not notices, notices
    seed, move, is_over = shown[-1]
    if saved is None or saved[0].seed != seed:
        assert is_over or move == 0, "the game has gone"
        return 0, was_saving
    return max(0, move - saved[0].move), was_saving


def kill_often(folder, times):
    luck = random.Random(1)
    return [kill_and_look(folder, [*GAMES, THINGS][number % 4], luck) for number in range(times)]


if __name__ == "__main__":
    if sys.argv[2:] == [THINGS]:
        keep_things_until_killed(sys.argv[1])
    elif len(sys.argv) == 3:
        play_until_killed(*sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        lost, saving = zip(*kill_often(Path(scratch), int(sys.argv[1])), strict=True)
    print(f"kills by moves lost: {dict(Counter(lost))}; a draft was on the disk in {sum(saving)}")
    sys.exit(max(lost) > 1)
