import re
from pathlib import Path

import pytest

from parlour.paths import RESOURCES
from parlour.words.builtin import LEVELS, THEMES, builtin_words, long_words
from parlour.words.common import commonness
from parlour.words.dictionary import Dictionary
from parlour.words.guessing import odds
from parlour.words.languages import first_known, folder_of, languages
from parlour.words.referee import Verdict, referee
from parlour.words.vocabulary import vocabulary

every_language = pytest.mark.parametrize("code", languages())
RUDE = Path(__file__).parents[2] / "packaging/rude"
FAMILIAR = RUDE.with_name("familiar")


def test_there_are_eighteen_languages():
    assert set(languages()) >= {"en", "es", "de", "fr", "it", "pt", "nl", "pl", "tr", "ru"}
    assert set(languages()) >= {"uk", "sv", "ro", "hu", "ca", "el", "ar", "he"}


@every_language
def test_a_language_has_500_different_words_by_theme_and_level_and_200_pictures(code):
    words, alphabet = builtin_words(code), languages()[code].alphabet
    assert len({alphabet.word(word.text) for word in words}) == len(words) >= 500
    assert {(word.theme, word.level) for word in words} == {(t, n) for t in THEMES for n in LEVELS}
    pictures = [word.picture for word in words if word.picture]
    assert len(pictures) >= 200
    assert all((RESOURCES / f"pictures/{picture}.svg").is_file() for picture in pictures)


@pytest.mark.long
@every_language
def test_hunspell_itself_knows_nearly_all_the_built_in_words(code):
    words = [word.text for word in builtin_words(code)]
    dictionary = Dictionary(folder_of(code) / "spelling", languages()[code].alphabet)
    assert sum(dictionary.written(word) is None for word in words) < len(words) / 20
    assert all(map(referee(code).knows, words))


@pytest.mark.long
@every_language
def test_nothing_that_the_computer_may_set_or_say_is_rude(code):
    lines = (RUDE / f"{code}.txt").read_text("utf-8").split()
    rude = re.compile("|".join(line for line in lines if line[0] != "+"))
    lower = languages()[code].alphabet.lower
    bands = (folder_of(code) / "vocabulary.txt").read_text("utf-8").splitlines()
    said = {lower(word) for band in bands if band[0] != "?" for word in band.split()[1:]}
    assert (
        len(said)
        <= sum(words.vetted.bit_count() for words in vocabulary(code).values())
        < len(said) * 1.05
    )
    said |= {lower(word.text) for word in builtin_words(code)}
    said |= {lower(word) for word in commonness(code)}
    assert {word for word in said if rude.fullmatch(word)} <= {line[1:] for line in lines}


@pytest.mark.parametrize("code", sorted(path.stem for path in FAMILIAR.glob("*.txt")))
def test_familiar_words_outweigh_the_rest_tier_by_tier_unless_they_are_rude(code):
    weights = {}
    for band in (folder_of(code) / "vocabulary.txt").read_text("utf-8").splitlines():
        weight, *words = band.split()
        weights |= dict.fromkeys(words, int(weight.lstrip("?")))
    listed = (FAMILIAR / f"{code}.txt").read_text("utf-8").split()
    assert len(set(listed)) == len(listed)
    tier, light = 0, []
    for word in listed:
        if word.isdigit():
            tier = int(word)
        elif weights.get(word, 0) < 1024 * tier:
            light.append(word)
    assert len(light) < len(listed) / 200
    assert not weights.keys() & light  # only the filter may hold one back
    lines = (RUDE / f"{code}.txt").read_text("utf-8").split()
    rude = re.compile("|".join(line for line in lines if line[0] != "+"))
    kept = weights.keys() & listed
    assert set(filter(rude.fullmatch, kept)) <= {line[1:] for line in lines}


def test_a_familiar_word_that_the_dictionary_lacks_guides_the_calls_but_is_never_declared():
    chances = odds("ar", [None, *"رتيت"], "رتي")
    assert (chances.best_letter, chances.sure_of) == ("خ", None)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "colour color CAT London"),
        ("es", "pingüino koala kiwi ÁRBOL"),
        ("de", "Panda BÄR FUßBALL käse"),
        ("fr", "COEUR cœur"),
        ("pt", "ônibus comboio"),
        ("tr", "ILIK İNEK"),
    ],
)
def test_everyday_and_regional_spellings_are_known_in_any_case(code, words):
    assert [word for word in words.split() if not referee(code).knows(word)] == []


@pytest.mark.parametrize(
    ("code", "word", "meant"),
    [
        ("en", "FREND", "friend"),
        ("en", "RABIT", "rabbit"),
        ("es", "JIRAFFA", "jirafa"),
        ("de", "FARRAD", "Fahrrad"),
        ("de", "FROSCHHH", "Frosch"),
    ],
)
def test_a_misspelling_gets_the_right_suggestion(code, word, meant):
    verdict = referee(code).judge(word)
    assert verdict.kind == "unknown"
    assert meant in verdict.suggestions


@pytest.mark.parametrize(
    ("code", "word", "right"),
    [("es", "ARBOL", "árbol"), ("es", "CÁSA", "casa"), ("fr", "ÈCOLE", "école")],
)
def test_g10_an_accent_alone_is_pointed_out_and_is_no_misspelling(code, word, right):
    assert referee(code).judge(word) == Verdict("accent", (right,))


def test_a_letter_of_its_own_is_not_an_accent():
    assert referee("de").judge("KASE").kind == "unknown"


def test_the_familys_own_words_are_right():
    assert [referee("en").judge("ZORBY", own).kind for own in ((), ("zorby",))] == [
        "unknown",
        "right",
    ]


def test_a_rude_word_is_never_suggested():
    assert not {"shit", "shits"} & set(referee("en").judge("SHITT").suggestions)


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["es_MX"], "es"),
        (["pt-BR"], "pt"),
        (["de_AT.UTF-8"], "de"),
        (["ja", "fr-CA"], "fr"),
        (["C"], None),
    ],
)
def test_regional_forms_find_their_language(tags, code):
    assert first_known(tags) == code


@every_language
def test_a_language_has_150_words_that_need_the_long_rack(code):
    words, alphabet = long_words(code), languages()[code].alphabet
    assert len({alphabet.word(word.text, long=True) for word in words}) == len(words) >= 150
    assert not any(alphabet.is_playable(word.text) for word in words)
    assert all(
        (RESOURCES / f"pictures/{one.picture}.svg").is_file() for one in words if one.picture
    )
    dictionary = Dictionary(folder_of(code) / "spelling", alphabet)
    assert sum(one.text.isalpha() and not dictionary.written(one.text) for one in words) < 8


@pytest.mark.parametrize(
    ("code", "pairs"),
    [
        ("en", "becos:because enuf:enough realy:really wen:when Catt:cat goed:went dont:don't"),
        ("de", "Schtein:Stein Froind:Freund Schmetaling:Schmetterling"),
        ("es", "vueno:bueno jente:gente yubia:lluvia"),
        ("fr", "bato:bateau mézon:maison"),
        ("it", "squola:scuola familia:famiglia"),
        ("nl", "tijt:tijd vrauw:vrouw"),
        ("pl", "żeka:rzeka samohut:samochód"),
        ("pt", "caza:casa xuva:chuva"),
        ("ru", "малако:молоко жывот:живот"),
        ("tr", "öretmen:öğretmen deyil:değil"),
    ],
)
def test_a_word_that_is_spelled_by_its_sound_finds_the_right_one_first(code, pairs):
    wanted = dict(pair.split(":") for pair in pairs.split())
    assert {word: referee(code).advise(word).suggestions[0] for word in wanted} == wanted


def test_the_familys_lists_are_favoured_and_named():
    judge = referee("en")
    assert judge.advise("wayl").suggestions[0] == "whale"
    assert judge.advise("wayl", listed=["wail"]).suggestions[0] == "wail"
    assert judge.advise("zorby", listed=["Zorby"]).kind == "listed"
    assert judge.advise("zorby", accepted=["zorby"]).kind == "accepted"


def test_a_good_common_word_is_not_queried():
    words = "hare knight witch pinecone Eid responsibility don’t T-shirt"
    assert {referee("en").advise(word).kind for word in [*words.split(), "ice cream"]} == {"right"}
    assert referee("es").knows("banana")
    assert referee("ru").knows("косатка")


def test_a_small_greek_sigma_is_final_only_at_the_end_of_a_word():
    small = languages()["el"].alphabet.small_tiles
    assert small(["Σ", None, "Σ", " ", "Σ", "Α", "Σ"]) == ["σ", None, "ς", " ", "σ", "α", "ς"]
