import itertools

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest

from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import Player
from parlour.engine.text import phrase
from parlour.games.hats.state import SURFACES
from parlour.screens.dialogs import menus
from parlour.speech import clips, programs
from parlour.storage.store import Store
from parlour.ui.audio import screen_reader, sound, system_voice, voice
from parlour.ui.play import commentary
from parlour.ui.system import language
from parlour.ui.system.language import say
from support.hands import Key
from support.playing import STEPS

LIFT = phrase("hats", "{name}, lift a hat!")


def steps(text):
    return [(step.source, step.what) for step in voice.steps(text) if step.source != "pause"]


def test_it_is_on_for_a_new_family_and_a_stored_choice_is_kept(hands):
    assert voice.is_on()
    hands.click(menus.SETTINGS, "Read aloud")
    hands.reopen()
    assert not voice.is_on()
    assert not Store(hands.folder, print).settings.read_aloud


def test_prompts_and_picture_names_are_read_aloud(hands, heard, qtbot):
    scene = hands.start("puzzles", seed=4)
    while hands.state.phase != "answer":
        STEPS["puzzles"](hands, hands.click)
    assert heard[-1].endswith("Ana, which one?")
    voice.stop()
    key = scene.controls.first
    hands.hover(key)
    qtbot.waitUntil(lambda: heard[-1] == say(key.label))


def test_focusing_a_control_says_what_it_is(hands, heard, qtbot):
    hands.tab_to(menus.SETTINGS)
    qtbot.waitUntil(lambda: heard[-1:] == ["Settings"])


def test_pressing_the_prompt_or_its_key_says_it_again(hands, heard):
    scene = hands.start("hats")
    heard.clear()
    hands.click(scene.prompt.middle())
    hands.press(Key.Key_F2)
    assert heard == ["Ana, lift a hat!"] * 2


def test_a_line_calls_a_player_by_their_animal_or_by_their_recorded_name(hands):
    ana = Player("Ana", "fox")
    assert steps(LIFT.fill(name=ana.title)) == [("clip", "fox"), ("clip", "lift a hat")]
    name = hands.window.store.recordings.keep(b"a recording")
    recorded = Player("Ana", "fox", recording=name)
    assert steps(LIFT.fill(name=recorded.title))[0] == ("recording", name)


def test_a_language_without_clips_falls_back_to_the_system_and_then_to_espeak(hands, monkeypatch):
    language.use("nl")
    assert (steps(menus.SETTINGS), voice.trouble()) == ([], voice.NO_VOICE)
    monkeypatch.setattr(programs, "has_espeak", lambda: True)
    assert steps(menus.SETTINGS) == [("espeak", "Instellingen")]
    monkeypatch.setattr(system_voice, "speaks", lambda code: code == "nl")
    assert steps(menus.SETTINGS) == [("system", "Instellingen")]
    language.use("tr")
    assert steps(menus.SETTINGS) == [("espeak", "Ayarlar")]


def test_settings_says_which_voice_is_speaking_or_how_to_get_one(hands, monkeypatch):
    monkeypatch.setattr(sound, "trouble", lambda: sound.NO_DEVICE)
    hands.click(menus.SETTINGS)
    assert say(sound.NO_DEVICE) in hands.labels()
    assert say(voice.VOICES["clip"]) not in hands.labels()
    monkeypatch.setattr(sound, "trouble", lambda: None)
    hands.click("Close", menus.SETTINGS)
    assert say(voice.VOICES["clip"]) in hands.labels()
    hands.click(menus.LANGUAGES, "Polski")
    assert any("espeak-ng" in label for label in hands.labels())


@pytest.mark.parametrize("is_running", [False, True])
def test_it_keeps_quiet_while_a_screen_reader_speaks(hands, monkeypatch, is_running):
    played = []
    monkeypatch.setattr(sound, "speak", played.append)
    monkeypatch.setattr(screen_reader, "is_running", lambda: is_running)
    voice.speak(menus.SETTINGS)
    for _ in range(200):
        QTest.qWait(20)
        if not voice.is_speaking():
            break
    assert any(played) != is_running


def test_new_speech_cuts_off_what_is_stale(hands, monkeypatch, qtbot):
    played = []
    monkeypatch.setattr(sound, "speak", played.append)
    voice.speak(menus.SETTINGS)
    voice.speak_next(menus.CONTINUE)
    hands.settle()
    voice.speak(menus.RULES)
    qtbot.waitUntil(lambda: not voice.is_speaking())
    assert played == [clips.clip("en", "how to play")]


def test_the_hands_words_follow_a_waiting_prompt_and_replace_only_their_own(
    hands, monkeypatch, qtbot
):
    played = []
    monkeypatch.setattr(sound, "speak", played.append)
    voice.speak(menus.SETTINGS)
    voice.speak_next(menus.CONTINUE)
    voice.speak_last(menus.SHOW_ME)
    voice.speak_last(menus.RULES)
    qtbot.waitUntil(lambda: not voice.is_speaking())
    assert played == [clips.clip("en", key) for key in ("settings", "continue", "how to play")]


def test_a_word_that_is_being_hidden_is_never_said(hands, heard):
    scene = hands.start("hangman")
    hands.click(scene.board.side.ready)
    heard.clear()
    for tile in "ZEBRA":
        hands.choose_by_keys(scene.board.tray.keys[tile])
        hands.window._labels._speak()
    hands.press(Key.Key_F2)
    assert heard
    assert not [line for line in heard if len(line) == 1 or "zebra" in line.lower()]


def test_resting_on_a_hat_or_a_pixie_gives_no_surface_away(hands, heard):
    scene = hands.start("hats", version="standard")
    hands.click(scene.board.pixies[0])
    named = " ".join(say(one.label) for one in scene.touchable() if one.is_spoken).lower()
    assert "pixie" in named
    assert not [surface for surface in SURFACES if surface in named]


def test_a_prompt_that_a_child_has_often_heard_is_shortened(hands, heard):
    hands.start("hats", pixies=12)
    while hands.state.turn.number < 2 * commentary.OFTEN + 4:
        STEPS["hats"](hands, hands.click)
    last_turn = heard[len(heard) - 1 - heard[::-1].index("Ana") :]
    assert "Ana, lift a hat!" in heard
    assert "Ana, lift a hat!" not in last_turn


def test_praise_is_never_the_same_twice_running(hands, heard):
    praising = commentary.Commentary(hands.window.store)
    heard.clear()
    for _ in range(60):
        praising.praise()
    assert len(set(heard)) == len(commentary.PRAISE)
    assert all(one != other for one, other in itertools.pairwise(heard))


def test_a_table_of_big_players_is_not_read_to(hands):
    hands.start("hats", tuple(replace(one, is_read_to=False) for one in players_named("A,B")))
    assert not voice.is_on()
    hands.window.set_up(GAMES["hats"])
    assert voice.is_on()
