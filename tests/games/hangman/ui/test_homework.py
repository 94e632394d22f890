"""Homework through the window, and what the referee says at the table."""

import pytest

from parlour.catalog import GAMES
from parlour.engine.setup import Setup
from parlour.games.hangman.lists import extension, preview, progress, writing
from parlour.games.hangman.logic import stock
from parlour.games.hangman.ui import clue, round_end
from parlour.games.hangman.ui.setter import dialogs as setter_dialogs
from parlour.games.hangman.ui.setter import side as setter_side
from parlour.screens.new_game import set_up
from parlour.screens.results import Results
from parlour.screens.shell.gate import GateSheet
from parlour.storage.family import Family, Member
from parlour.storage.word_lists import Entry, WordList
from parlour.ui.audio import sound
from parlour.ui.system import file_dialogs
from parlour.ui.widgets import buttons
from support.hands import Key
from support.playing import play_out

SAM, MIA = Member(1, "Sam", "fox", age="reader"), Member(2, "Mia", "owl", age="reader")
SPELLING = GAMES["hangman"].practice


def open_lists(hands, *members):
    if members:
        hands.window.store.change_family(Family(members, len(members)))
    hands.window.set_up(GAMES["hangman"])
    hands.click_as_grown_up(set_up.MORE, extension.WORD_LISTS)


def keep(hands, *entries, code="en"):
    return hands.window.store.words.keep(WordList("Week", code, entries))


@pytest.mark.parametrize("children", [(SAM,), (SAM, MIA)])
def test_save_and_play_practises_every_word_and_asks_who_only_if_it_must(hands, children):
    open_lists(hands, *children)
    hands.click(writing.TYPE_OR_PASTE)
    hands.page.field.insert("to run\ndon’t\nI\nresponsibility")
    hands.click(buttons.NEXT, preview.SAVE_AND_PLAY, *[set_up.PLAY] * (len(children) - 1))
    assert "Word 1 of 4" in hands.labels()
    assert play_out(hands).scores == (4,)
    assert hands.window.store.words.progress.of(1, 1).keys() == {
        "run",
        "don’t",
        "I",
        "responsibility",
    }


def test_a_grown_up_sees_the_misspelling_prints_it_and_has_it_practised(
    hands, tmp_path, monkeypatch
):
    number = keep(hands, Entry("friend"), Entry("cat"))
    hands.window.store.change_family(Family((SAM, MIA), 2))
    hands.window.start(
        SPELLING, Setup((MIA.as_player(),), options={"list": number, "step": "cover"})
    )
    while hands.state.tasks[0].entry != "friend" or hands.state.phase != "write":
        if hands.state.phase == "write":
            hands.type("cat")
        hands.press(Key.Key_Return)
    assert not any("friend" in label.replace(", ", "") for label in hands.labels())
    hands.click("f", "r", "e", "n", "d")
    hands.reopen()
    hands.click("Mia", SPELLING.own_title)
    assert hands.state.written == "frend"
    hands.click(hands.scene.main)
    open_lists(hands)
    hands.click(progress.HOW_IT_WENT)
    assert "friend, Still wrong. Written as: frend" in hands.labels()
    monkeypatch.setattr(file_dialogs, "to_save", lambda *_: tmp_path / "sheet.pdf")
    hands.click(progress.PRINT, "Sam")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
    assert "friend, Not practised yet" in hands.labels()
    hands.click("Mia", progress.PRACTISE_MISSED)
    assert [task.entry for task in hands.state.tasks] == ["friend"]


def test_a_word_with_no_hint_can_be_heard_and_shows_its_picture_at_the_end(hands, heard):
    number = keep(hands, Entry("butterfly"))
    setup = Setup((SAM.as_player(),), options={"rounds": 1})
    hands.window.start(
        GAMES["hangman"],
        stock.to_practise(setup, number, hands.window.store.words.all()[1]),
        teach=False,
    )
    hands.wait_for_next_move()
    assert not any("butterfly" in label.lower() for label in hands.labels())
    hands.click(clue.HEAR_IT)
    assert heard[-1] == "butterfly"
    hands.type("buterfly")
    assert hands.scene.round.picture == "butterfly"
    assert not hands.scene._ending.isActive()  # the last word stays
    hands.click(buttons.NEXT)
    assert isinstance(hands.page, Results)


def test_a_person_picks_from_the_list_even_with_the_boxs_rack(hands):
    keep(hands, Entry("Schmetterling", article="der"), code="de")
    scene = hands.start("hangman", language="de")
    hands.click(scene.board.side.ready, setter_side.FROM_THE_LIST, "Word 1", setter_side.READY)
    assert (len(scene.board.side.tiles), scene.round.clue.article) == (13, "der")


def hang(hands, word, **options):
    scene = hands.start("hangman", steps=6, check=False, **options)
    hands.click(scene.board.side.ready)
    hands.type(word)
    hands.click(scene.board.side.ready)
    hands.type("qwxyzj")
    return scene


def test_the_rounds_end_shows_the_choices(hands):
    hang(hands, "sed")
    (advice,) = (label for label in hands.labels() if "dictionary" in label)
    assert "said" in advice.split(": ")[1].split(", ")


def test_overruling_holds_for_one_round_and_remembering_is_a_grown_ups_choice(hands):
    hands.window.store.change_family(Family((SAM,), 1))
    hang(hands, "fahrad", language="de")
    hands.click(round_end.SPELLED_RIGHT.fill(name="Ana"))
    assert hands.window.store.words.accepted("de") == ()
    hands.click(round_end.REMEMBER)
    assert isinstance(hands.page, GateSheet)
    hands.open_gate()
    hang(hands, "fahrad", language="de")
    assert "This is one of your family's own words." in hands.labels()


def test_a_rare_word_that_sounds_like_a_common_one_is_queried_and_can_be_kept(hands):
    scene = hands.start("hangman")
    hands.click(scene.board.side.ready)
    hands.type("wen")
    hands.click(scene.board.side.ready)
    assert [button.words for button in hands.page.suggestions] == ["WHEN"]
    hands.click(setter_dialogs.KEEP_IT)
    assert hands.state.word == tuple("WEN")


def test_practice_with_no_list_leads_to_putting_one_in_and_then_to_that_list(hands):
    hands.window.store.change_family(Family((SAM, MIA), 2))
    hands.click("Mia", SPELLING.own_title)
    hands.click(extension.WORD_LISTS)
    assert isinstance(hands.page, GateSheet)
    hands.open_gate()
    hands.click(writing.TYPE_OR_PASTE)
    hands.page.field.insert("because\nfriend")
    hands.click(buttons.NEXT, preview.SAVE_AND_PLAY)
    assert "Continue" not in hands.labels()
    hands.click("Mia", set_up.PLAY)
    assert "Word 1 of 2" in hands.labels()
    assert "Word lists" not in hands.labels()
    hands.click("Pause", extension.WORD_LISTS)  # for next week's
    hands.open_gate()
    assert hands.find(writing.TYPE_OR_PASTE)


@pytest.mark.parametrize("trouble", [None, sound.NO_DEVICE])
def test_a_word_that_cannot_be_heard_says_why(hands, monkeypatch, trouble):
    monkeypatch.setattr(sound, "trouble", lambda: trouble)
    hands.window.play_own(SPELLING, SAM)
    hands.settle()
    hands.click(clue.HEAR_IT)
    assert (sound.NO_DEVICE.source in hands.labels()) == bool(trouble)
