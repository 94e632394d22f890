import pytest

import make_speech
from parlour.engine.text import word_in
from parlour.speech import clips
from parlour.speech.samples import RATE
from parlour.speech.script import parts_of
from parlour.ui.system import language
from parlour.words.builtin import builtin_words
from parlour.words.languages import languages
from voices.lines import VOICES, lines

every_voice = pytest.mark.parametrize("code", VOICES)


def test_seven_languages_have_a_voice():
    assert set(filter(clips.has_voice, languages())) == {"en", "de", "es", "fr", "it", "pt", "ru"}


@every_voice
def test_every_spoken_line_has_a_clip_made_from_todays_text(code):
    made = {key: recipe for key, (recipe, _) in make_speech.rendered(code).items()}
    stale = made.items() ^ make_speech.recipes(code).items()
    assert not stale, "run packaging/make_speech.py"


@every_voice
def test_every_letter_and_built_in_word_has_a_clip(code):
    alphabet = languages()[code].alphabet
    words = [*alphabet.letters, *alphabet.accented, *(word.text for word in builtin_words(code))]
    parts = [
        part for word in words for part in parts_of(word_in(code, word), code, language.wording)
    ]
    assert len(parts) == len(words)
    assert not [part.text for part in parts if not clips.has_clip(code, part.key)]


@every_voice
def test_clips_hold_sound_of_a_length_that_suits_their_text(code):
    for key, text in list(lines(code).items())[::40]:
        seconds = len(clips.clip(code, key)) / 2 / RATE
        assert 0.1 < seconds < 2 + len(text) / 7, text


@every_voice
def test_every_clip_is_read_as_zipfile_reads_it(code):
    for key, (_, content) in make_speech.rendered(code).items():
        assert clips.packed(code, key) == content, key


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda pack: pack[:-9],
        lambda pack: bytes(len(pack) // 2) + pack[len(pack) // 2 :],
    ],
    ids=["empty", "cut short", "zeroed"],
)
def test_a_damaged_pack_is_silent(tmp_path, monkeypatch, damage):
    key = next(iter(make_speech.rendered("en")))
    assert clips.clip("en", key)
    (tmp_path / "speech.zip").write_bytes(damage(clips.pack_of("en").read_bytes()))
    monkeypatch.setattr(clips, "folder_of", lambda _: tmp_path)
    monkeypatch.setattr(clips, "_directory", clips._directory.__wrapped__)
    assert not (clips.has_clip("en", key) and clips.clip("en", key))
