"""Walks through every screen and state, yielding a name at each."""

import errno

from msgspec.structs import replace
from PIL import Image

from parlour import disk
from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import ANIMALS, Setup
from parlour.family.game_night import BED, NIGHT
from parlour.games.hangman.lists import accepted, extension, overview, preview, progress, writing
from parlour.games.hangman.logic import stock
from parlour.games.hangman.ui import scene as hangman_scene
from parlour.games.hangman.ui.setter import dialogs as setter_dialogs
from parlour.games.hangman.ui.setter import side as setter_side
from parlour.games.puzzles.cards import PUZZLE_KINDS
from parlour.games.puzzles.ui import guide, key_chooser, phase_controls
from parlour.games.puzzles.ui.house_rules import sheet as house_rules
from parlour.screens.dialogs import about, menus, removed, shortcuts
from parlour.screens.lobby import helps_sheet, own_page, player_editor, scoreboard
from parlour.screens.models import ADD
from parlour.screens.new_game import choosers, print_menu, set_up
from parlour.storage.family import PLAYERS, Family, Member
from parlour.storage.saves import GAME
from parlour.storage.word_lists import LISTS, Entry, WordList
from parlour.ui.system import language
from parlour.ui.widgets import buttons
from parlour.ui.widgets.option_button import OptionButton
from parlour.words.builtin import builtin_words, long_words
from parlour.words.languages import languages
from support.hands import Key
from support.playing import (
    at_the_face,
    play_out,
    play_steps,
    puzzles_step,
    wait_for_the_hat_to_turn,
)

# They are digits, so that the pseudo-language can tell a name from a string that escaped.
NAMES = ("1234", "2345678", "345", "4567890123456789012", "56789", "67890")


def seats(count, *bots):
    return players_named(",".join([*NAMES[: count - len(bots)], *bots]))


def tour(hands, parts=None):
    for part in parts or PARTS:
        hands.window.go_home()
        hands.settle()
        for name in part(hands):
            hands.settle()
            yield name


def family(hands):
    """The players that the tour's first part adds, for the parts that are run alone."""
    members = (Member(n, name, ANIMALS[n - 1]) for n, name in enumerate(NAMES[:3], 1))
    hands.window.store.change_family(Family(tuple(members), 3))


def warnings(hands):
    store = hands.window.store
    for thing in (GAME, PLAYERS, LISTS):
        store.backlog.refuse(thing, disk.cause_of(PermissionError(errno.EACCES, "")))
    hands.start("hats", seats(2))
    hands.press(Key.Key_Escape)
    yield "pause-unsaved"
    hands.window.close()
    yield "quit-unsaved"


def around_home(hands):
    yield "home-empty"
    hands.click(scoreboard.SCOREBOARD)
    yield "scoreboard-empty"
    hands.press(Key.Key_Escape)
    for number, name in enumerate(NAMES[:3]):
        hands.click(ADD)
        hands.type(name)
        if number == 2:
            photo = hands.folder.parent / "photo.png"
            Image.radial_gradient("L").save(photo)
            hands.drop(photo)
            yield "photo-crop"
            hands.click(buttons.DONE, player_editor.SAY_MY_NAME)
            yield "recorder"
            hands.press(Key.Key_Escape)
            yield "player"
        hands.click(buttons.DONE)
        if number == 0:
            yield "age"
        hands.click(list(helps_sheet.AGE_NAMES.values())[number])
    hands.click(NAMES[0])
    yield "own-page"
    hands.window.gate.close()
    hands.click(own_page.CHANGE)
    yield "gate"
    hands.open_gate()
    hands.click(helps_sheet.HELPS)
    yield "helps"
    hands.press(Key.Key_Escape)
    hands.click(player_editor.OWN_LANGUAGE.title)
    yield "player-language"
    hands.press(Key.Key_Escape)
    hands.click(player_editor.REMOVE)
    yield "player-remove"
    hands.click(player_editor.REMOVE, menus.LANGUAGES)
    yield "languages"
    hands.press(Key.Key_Escape)
    hands.click(menus.SETTINGS)
    yield "settings"
    hands.click(shortcuts.SHORTCUTS)
    yield "shortcuts"
    hands.press(Key.Key_Escape)
    hands.click_as_grown_up(removed.BRING_BACK)
    yield "bring-back"
    hands.click(removed.BRING_BACK, buttons.CLOSE)
    hands.click(about.ABOUT)
    yield "about"
    hands.click(about.LICENCES)
    yield "licences"


def _options(hands, name):
    def buttons():
        pieces = reversed(hands.page.touchable())
        return {piece.option.key: piece for piece in pieces if isinstance(piece, OptionButton)}

    page = hands.page
    for key in reversed(buttons()):
        if key in buttons():
            hands.click(buttons()[key])
            yield f"{name}-option-{key}"
            hands.click(buttons()[key]) if hands.page is page else hands.press(Key.Key_Escape)


def set_ups(hands):
    for game in (*GAMES.values(), GAMES["puzzles"].practice, GAMES["hangman"].practice, NIGHT):
        hands.window.set_up(game)
        yield f"{game.key}-who"
        hands.click_as_grown_up(set_up.MORE)
        while len(hands.page.seating.players) < game.seats[-1]:
            hands.click(ADD)
            if len(hands.scene.seating.players) == 3:
                yield f"{game.key}-add"
            hands.click(hands.page.touchable()[-2])
        yield f"{game.key}-set-up"
        yield from _options(hands, game.key)
        if any(option.is_extra for option in game.options):
            hands.click(choosers.MORE_OPTIONS)
            yield f"{game.key}-more"
            yield from _options(hands, f"{game.key}-more")
            hands.press(Key.Key_Escape)
        if game.load_printer:
            hands.click(print_menu.PRINT)
            yield "print"
            hands.press(Key.Key_Escape)
        hands.click(buttons.DONE, menus.RULES)
        for number in range(len(game.pages)):
            assert hands.page.number == number
            if game.key != "practice" or number == 2:
                yield f"{game.key}-rules-{number + 1}"
            hands.click(hands.page.suggested)


def word_lists(hands):
    code = language.current()
    words = [word.text for word in builtin_words(code)[::30]]
    hands.window.store.words.set_accepted(code, words[:3])
    hands.click_as_grown_up(GAMES["hangman"].title, set_up.MORE, extension.WORD_LISTS)
    yield "lists-empty"
    hands.click(writing.TYPE_OR_PASTE)
    nonsense = languages()[code].alphabet.letters[-5:]
    lines = [words[0], words[0], nonsense * 2, nonsense, nonsense[0], "αβγ", "1-2", *words[1:]]
    lines.append(max(words, key=len) + max(words, key=len)[-1] * 2)  # a slip of the finger
    hands.page.field.insert("\n".join(["# 1", *(f"{line} = 123" for line in lines)]))
    yield "list-writing"
    hands.click(buttons.NEXT)
    yield "list-preview"
    hands.click(preview.NAME)
    hands.type("12")
    yield "list-name"
    hands.click(buttons.DONE, buttons.CLOSE)
    yield "lists-draft"
    hands.click(overview.GO_ON, buttons.NEXT, "12")
    hands.click(buttons.DONE, preview.SAVE)
    while setter_dialogs.KEEP_IT in (piece.label for piece in hands.page.touchable()):
        yield "list-slip"
        hands.click(setter_dialogs.KEEP_IT)
    yield "lists"
    hands.click(overview.PLAY)
    hands.press(Key.Key_Escape)
    hands.window.set_up(GAMES["hangman"])
    hands.click_as_grown_up(set_up.MORE)
    yield "homework-set-up"
    hands.window.store.change_settings(last_setups={})
    hands.click(extension.WORD_LISTS)
    hands.click(overview.DELETE)
    yield "list-delete"
    hands.press(Key.Key_Escape)
    hands.click(accepted.ACCEPTED)
    yield "family-words"
    hands.press(Key.Key_Escape)
    sheet = hands.folder.parent / "12.csv"
    sheet.write_text("\n".join(",".join(words[row::3][:7]) for row in range(3)), "utf-8")
    hands.drop(sheet)
    yield "list-columns"


def _new_prompts(hands, name, seen):
    """Plays a game out, stopping wherever the table says something that it has not said."""
    for _ in play_steps(hands):
        prompt = hands.scene.prompt_text()
        key = tuple(getattr(part, "source", "") for _, part in prompt.values)
        if key not in seen:
            seen.add(key)
            yield f"{name}-{len(seen)}"


def _guided(hands, name):
    guide = hands.scene.guide
    for number, gesture in enumerate(hands.scene.gestures()):
        guide.demonstrate([gesture])
        yield f"{name}-guide-{number + 1}"
    guide.demonstrate([])


def hats(hands):
    hands.click(GAMES["hats"].title, set_up.PLAY)
    yield "guide-offer"
    hands.click(menus.SHOW_ME)
    yield "hats-guide"
    hands.press(Key.Key_Escape)
    yield "pause"
    scene = hands.start("hats", seats(4, "bot:easy"), secret=True)
    hands.click(scene.board.pixies[3])
    yield "hats-look-away"
    hands.click(scene.yes)
    hands.hover(scene.mat.pad)
    yield "hats-first"
    yield from _guided(hands, "hats-first")
    hands.click(scene.board.pixies[8])
    yield "hats-second"
    hands.click(scene.board.pixies[5])
    yield "hats-refused"
    hands.click(scene.yes)
    yield "hats-claimed"
    hands.start("hats", seats(3, "bot:hard"), version="easy", pixies=6)
    for number, _ in enumerate(play_steps(hands)):
        if number in (1, 2, 6, 7):
            yield f"hats-easy-{number}"
    yield "results-three"
    scene = hands.start("hats", seats(4), version="easy", pixies=6, goal="together")
    hands.click(scene.board.hats[0])
    wrong = next(
        n for n, one in enumerate(hands.state.surfaces) if one != hands.state.linings[0].surface
    )
    hands.click(scene.board.pixies[wrong])
    scene.offer.timer.stop()  # for as long as it is looked at
    yield "hats-take-back"
    while not scene.table.result():
        if hands.state.turn.phase == "pick":
            hands.click(scene.board.hats[0])
        hands.click(scene.board.pixies[wrong])
        wait_for_the_hat_to_turn(hands)
        hands.click(scene.yes)
    scene._ending.stop()  # or the results would come by themselves
    yield "hats-moon-up"
    hands.click(scene.yes)
    yield "results-together"


def villages(hands):
    store = hands.window.store
    played = dict.fromkeys((*GAMES, "practice", "spelling", NIGHT.key), 14)
    grown = replace(store.family.members[0], played=played, feats={"best": 5, "together": 1})
    store.change_family(store.family.keeping(grown))
    hands.click(grown.name, own_page.VILLAGE)
    yield "village"
    hands.start("hats", tuple(one.as_player() for one in store.family.members[:3]), pixies=6)
    play_out(hands)
    yield "results-with-presents"
    hands.click(hands.page.cards[1].prize)
    yield "village-new"


def puzzles(hands):
    hands.start("puzzles", seats(6, "bot:easy"), seed=3, ask_to_trade=True)
    yield from _guided(hands, "puzzles-study")
    hands.click(key_chooser.KEYS)
    yield "keys"
    hands.press(Key.Key_Escape)
    for kind in PUZZLE_KINDS:
        hands.window.lay_over(guide.Example(kind, lambda: None))
        yield f"example-{kind}"
        hands.press(Key.Key_Escape)
    hands.wait_for_next_move()
    seen = set()
    yield from _new_prompts(hands, "puzzles", seen)
    yield "results-six"
    little = replace(seats(1)[0], options={"little": True})
    scene = at_the_face(hands, (little, replace(seats(2)[1], options={"wait": 3})), out_loud=True)
    yield from _guided(hands, "puzzles-look")
    hands.click(scene.board.places[0].paw_at)
    yield "puzzles-say"
    hands.click(phase_controls.UNCOVER)
    yield "puzzles-judge"
    hands.click(phase_controls.WRONG)
    yield "puzzles-wrong"
    yield from _house_rules(hands)
    practice = GAMES["puzzles"].practice
    hands.window.set_up(practice)
    hands.click(set_up.PLAY)
    hands.press(Key.Key_Escape)
    for number, _ in enumerate(play_steps(hands)):
        if number == 4:
            yield "practice"
    yield "results-practice"


def _house_rules(hands):
    waiting = tuple(replace(one, options={"wait": 5 * (n % 2)}) for n, one in enumerate(seats(6)))
    scene = at_the_face(hands, waiting, everyone=True, kinds="coordination", level="expert")
    yield "own-cards"
    hands.press(Key.Key_Escape)
    hands.click_as_grown_up(house_rules.CHANGE_THE_GAME)
    yield "house-rules"
    hands.press(Key.Key_Escape, Key.Key_Escape)
    hands.click(scene.board.places[0].paw_at, phase_controls.UNCOVER)
    yield "three-fingers"
    hands.click(phase_controls.RIGHT)
    for kind in ("coordination", "memory"):
        at_the_face(hands, seats(2, "bot:hard"), kinds=kind, level="expert")
        hands.wait_for_next_move()
        yield f"computer-{kind}"
        while hands.state.phase == "answer":
            hands.wait_for_next_move()
        yield f"computer-chose-{kind}"
    at_the_face(hands, seats(2), level="expert")
    hands.type("s")
    hands.wait_for_next_move()
    yield "odd-one-missed"


def daily(hands):
    game = GAMES["puzzles"].daily
    for name in NAMES[1:3]:  # the first is a little one, whose puzzles begin at once
        hands.window.go_home()
        hands.click(name, game.own_title)
        yield f"brain-{name}"
        hands.click(hands.page.suggested)
        hands.scene.may_teach = False
        if name == NAMES[2]:
            while hands.state.phase != "look":
                puzzles_step(hands, hands.click)
            yield "daily"
            return
        play_out(hands)
        yield "results-daily"
        hands.click(hands.page.suggested)
        yield "brain-done"


def hangman(hands):
    code = language.current()
    letters = languages()[code].alphabet.letters
    scene = hands.start("hangman", seats(6), language=code, table="round", steps=6, rounds=10)
    yield "hangman-look-away"
    hands.click(scene.board.side.ready, setter_side.PICK_A_PICTURE)
    yield "hangman-pictures"
    hands.press(Key.Key_Escape)
    word = next(word.text for word in builtin_words(code) if len(word.text) == 6)
    hands.type(word + word[-1] * 2)
    yield "hangman-setting"
    yield from _guided(hands, "hangman-setting")
    hands.click(scene.board.side.ready)
    yield "hangman-is-that-right"
    hands.click(setter_dialogs.KEEP_IT)
    wanted = scene.alphabet.calls(hands.state.word)
    misses = [letter for letter in letters if letter not in wanted]
    hands.type(wanted[0] + "".join(misses[:3]))
    yield "hangman-guessing"
    hands.click(hangman_scene.SAY_THE_WORD)
    hands.type("".join(misses[:8]))
    yield "hangman-declaring"
    hands.click(hangman_scene.SAY_IT)
    hands.type("".join(misses[3:5]))
    yield "hangman-ruling"
    hands.click(scene.suggested)
    yield "hangman-misspelled"
    for clue in ("theme", "picture"):
        hands.start(
            "hangman",
            seats(4, "bot:hard"),
            language=code,
            hiding="computer",
            clue=clue,
            rounds=1,
            picture="classic",
        )
        hands.wait_for_next_move()
        yield f"hangman-{clue}"
    for _ in play_steps(hands):
        pass
    yield "results-team"
    little = replace(seats(1)[0], options={"little": True})
    scene = hands.start("hangman", (little, seats(2)[1]), language=code)
    yield from _new_prompts(hands, "hangman-little", set())
    hands.start("hangman", (seats(2, "bot:easy")[1], little), language=code, clue="picture")
    hands.wait_for_next_move()
    yield "hangman-little-clue"


def spellings(hands):
    code, store, game = language.current(), hands.window.store, GAMES["hangman"]
    longest = max((word.text for word in long_words(code)), key=len)
    short = next(word.text for word in builtin_words(code) if word.picture)
    entries = (Entry(longest, "123"), Entry(short))
    child = replace(store.family.members[0].as_player(), age="reader")
    hands.window.start(game.practice, Setup((child,), options={"list": 0}), 1)
    yield "spelling-with-no-list"
    number = store.words.keep(WordList("12", code, entries))
    for step in ("hangman", "cover", "hear"):
        hands.window.start(
            game.practice, Setup((child,), options={"list": number, "step": step}), 1
        )
        seen = set()
        for _ in play_steps(hands):
            state = hands.state
            if (
                state.phase == "write"
                and state.tasks[0].entry == longest
                and not state.tasks[0].tries
            ):
                hands.compose("" if state.written else longest[1:])
            if (now := (state.phase, state.tasks[0].entry)) not in seen and step != "hear":
                seen.add(now)
                yield f"spelling-{step}-{len(seen)}"
    yield "results-spelling"
    hands.window.set_up(game)
    hands.click_as_grown_up(set_up.MORE, extension.WORD_LISTS, progress.HOW_IT_WENT)
    yield "progress"
    scene = hands.start("hangman", seats(2), language=code, rack="long", small=True, rounds=1)
    hands.click(scene.board.side.ready, setter_side.FROM_THE_LIST)
    yield "from-the-list"
    hands.click(hands.page.pages.cells.parts[0])
    yield "long-rack"
    hands.click(scene.board.side.ready, hangman_scene.SAY_THE_WORD)
    yield "long-declaring"
    hands.press(Key.Key_Escape)
    hands.window.start(
        game,
        stock.to_practise(
            Setup(seats(2), options={"rounds": 1}), number, store.words.all()[number]
        ),
        2,
        teach=False,
    )
    hands.wait_for_next_move()
    yield "list-match"
    for _ in play_steps(hands):
        if hands.state.round.phase == "over":
            yield "last-word"


def game_night(hands):
    store = hands.window.store
    if not store.saves.has(GAMES["hats"]):
        hands.start("hats", seats(2))
        hands.window.go_home()
    store.change_settings(habits={key: {"offered": True, "offered-easy": True} for key in GAMES})
    hands.click(NIGHT.title, set_up.PLAY)
    while store.night:
        for _ in play_steps(hands):
            pass
        hands.click(hands.page.suggested)
        yield f"night-{len(store.night.games) if store.night else 'podium'}"
        if store.night and len(store.night.games) == 1:
            hands.window.go_home()
            yield "home-at-night"
            hands.click(hands.find(NIGHT.title), menus.CONTINUE)
            hands.press(Key.Key_Escape)
            yield "night-pause"
            hands.click_as_grown_up(BED)
            yield "bedtime"
            hands.press(Key.Key_Escape, Key.Key_Escape)
        else:
            hands.click(hands.page.suggested if store.night else buttons.HOME)
    yield "home"
    hands.click(scoreboard.SCOREBOARD)
    yield "scoreboard"
    hands.press(Key.Key_Escape)
    hands.click(GAMES["hats"].title)
    yield "continue"


PARTS = (
    around_home,
    set_ups,
    word_lists,
    hats,
    villages,
    puzzles,
    daily,
    hangman,
    spellings,
    game_night,
    warnings,
)
