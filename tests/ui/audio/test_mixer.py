import itertools
import math
from array import array

import pytest

from parlour.catalog import GAMES
from parlour.games.hats.state import SURFACES
from parlour.games.puzzles.cards import TOUCH_CARDS
from parlour.ui.audio.mixer import RATE, Mixer

BLOCK = RATE // 50


def rubbed(surface, speed, gain=1):
    mixer, samples = Mixer(), array("h")
    for _ in range(25):
        mixer.rub(surface, speed / 50)
        samples.frombytes(mixer.render(BLOCK, gain))
    return mixer, samples[5 * BLOCK :]


def loudness(samples):
    return math.sqrt(sum(sample**2 for sample in samples) / len(samples))


def pitch(samples):
    return sum((one < 0) != (other < 0) for one, other in itertools.pairwise(samples))


def test_every_surface_and_touch_card_has_a_sound_of_its_own():
    voices = [*SURFACES, *(f"touch-{card}" for card in TOUCH_CARDS), "plain"]
    sounds = [rubbed(voice, 400)[1] for voice in voices]
    assert len({samples.tobytes() for samples in sounds}) == 23
    assert min(map(loudness, sounds)) > 200


@pytest.mark.parametrize("surface", SURFACES)
def test_faster_rubbing_is_louder_and_higher(surface):
    slow, fast = rubbed(surface, 80)[1], rubbed(surface, 700)[1]
    assert loudness(fast) > 1.5 * loudness(slow)
    assert pitch(fast) > 1.2 * pitch(slow)


def test_the_sound_stops_with_the_finger_and_follows_the_volume():
    mixer, samples = rubbed("fur", 400)
    assert loudness(rubbed("fur", 400, 0.25)[1]) == pytest.approx(loudness(samples) / 4, rel=0.02)
    for _ in range(30):
        mixer.render(BLOCK)
    assert mixer.is_silent


@pytest.mark.parametrize("key", GAMES)
def test_every_events_effect_can_be_heard(key):
    for name in GAMES[key].load_scene().sounds.values():
        mixer = Mixer()
        mixer.play(name)
        assert loudness(array("h", mixer.render(RATE // 5))) > 100


def test_effects_duck_under_speech():
    alone, under = Mixer(), Mixer()
    under.speak(bytes(2 * RATE))
    for mixer in (alone, under):
        mixer.play("peg")
    quiet, loud = (loudness(array("h", one.render(RATE // 5))) for one in (under, alone))
    assert 0 < quiet < 0.6 * loud
