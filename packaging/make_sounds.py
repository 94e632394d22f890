"""Synthesise everything in resources/sounds: python packaging/make_sounds.py

Each sound is seeded with its name, so changing one leaves the others as they were.
"""

import math
import struct
import wave
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from random import Random

SOUNDS = Path(__file__).resolve().parent.parent / "resources" / "sounds"
RATE = 22050
LOOP = RATE * 8 // 10
PEAK = 10 ** (-6.2 / 20)
# A rub goes on for seconds, so it sits below the effects.
RUB_LOUDNESS = 10 ** (-28 / 20)
EFFECT_LOUDNESS = 10 ** (-22 / 20)
# At 1.6 times the speed, anything above 6.9 kHz would alias.
RUB_CUTOFF = 4500

Signal = list[float]
# Each partial is (multiple of the pitch, gain). Higher ones die sooner.
Timbre = Sequence[tuple[float, float]]
PURE: Timbre = ((1, 1), (2, 0.12))
WOOD: Timbre = ((1, 1), (2.4, 0.45), (3.9, 0.2))
MARIMBA: Timbre = ((1, 1), (2, 0.2), (4, 0.15))
BELL: Timbre = ((1, 1), (2, 0.3), (3.01, 0.12))
HORN: Timbre = ((1, 1), (2, 0.5), (3, 0.25), (4, 0.1))
C5, E5, G5, C6, E6, G6 = 523.25, 659.26, 783.99, 1046.5, 1318.51, 1567.98


def biquad(signal: Signal, kind: str, hertz: float, q: float = 0.707) -> Signal:
    """A "low", "high" or "band" pass filter that treats the signal as a loop."""
    angle = math.tau * hertz / RATE
    cos, alpha = math.cos(angle), math.sin(angle) / (2 * q)
    b0, b1, b2 = {
        "low": ((1 - cos) / 2, 1 - cos, (1 - cos) / 2),
        "high": ((1 + cos) / 2, -1 - cos, (1 + cos) / 2),
        "band": (alpha, 0.0, -alpha),
    }[kind]
    x1 = x2 = y1 = y2 = 0.0
    out = []
    # The first lap only leaves the filter in the state that it has at the seam.
    for x in signal * 2:
        y = (b0 * x + b1 * x1 + b2 * x2 + 2 * cos * y1 - (1 - alpha) * y2) / (1 + alpha)
        x1, x2, y1, y2 = x, x1, y, y1
        out.append(y)
    return out[len(signal) :]


def rms(signal: Signal) -> float:
    return math.sqrt(sum(x * x for x in signal) / len(signal))


def scaled(signal: Signal, gain: float) -> Signal:
    return [x * gain for x in signal]


def blend(*layers: tuple[float, Signal]) -> Signal:
    """Mix equally long layers, each brought to the RMS that is given with it."""
    levelled = [scaled(signal, level / rms(signal)) for level, signal in layers]
    return [sum(column) for column in zip(*levelled, strict=True)]


def noise(random: Random, hertz: float, q: float, length: int = LOOP) -> Signal:
    band = [random.uniform(-1, 1) for _ in range(length)]
    band = biquad(biquad(band, "band", hertz, q), "band", hertz, q)
    return scaled(band, 1 / rms(band))


def shaped(signal: Signal, envelope: Callable[[float], float]) -> Signal:
    """Apply an envelope, whose argument runs from 0 to 1."""
    return [x * envelope(i / len(signal)) for i, x in enumerate(signal)]


def swell(signal: Signal, count: int, depth: float, sharp: float = 1, lag: float = 0) -> Signal:
    """Rise and fall a whole number of times, so that the loop stays seamless."""
    return shaped(
        signal,
        lambda t: 1 - depth + depth * math.pow(math.sin(math.pi * (count * t - lag)) ** 2, sharp),
    )


def note(
    hertz: float, decay: float, timbre: Timbre = PURE, glide: float = 1, attack: float = 0.003
) -> Signal:
    """A struck note, whose pitch settles at `glide` times where it began."""
    out = []
    phase = 0.0
    for i in range(int(RATE * (attack + 6 * decay))):
        t = i / RATE
        phase += math.tau * hertz * glide ** (1 - math.exp(-t / decay)) / RATE
        onset = math.sin(math.pi / 2 * min(1, t / attack)) ** 2
        partials = (g * math.sin(m * phase) * math.exp(-t * m**0.5 / decay) for m, g in timbre)
        out.append(onset * sum(partials))
    return faded(out, 0, decay)


def puff(random: Random, hertz: float, q: float, seconds: float, crest: float = 0.15) -> Signal:
    """A burst of noise that is loudest `crest` of the way through."""
    return shaped(
        noise(random, hertz, q, int(RATE * seconds)),
        lambda t: 0.5 * min(t / crest, (1 - t) / (1 - crest)) ** 2,
    )


def faded(signal: Signal, fade_in: float, fade_out: float) -> Signal:
    last = len(signal) - 1
    return [
        x * min(1, i / (RATE * fade_in + 1), (last - i) / (RATE * fade_out))
        for i, x in enumerate(signal)
    ]


def lay(length: int, events: Iterable[tuple[int, float, Signal]]) -> Signal:
    """Add up (start, gain, sound) events. What runs past the end wraps round."""
    out = [0.0] * length
    for start, gain, sound in events:
        for i, x in enumerate(sound, start):
            out[i % length] += gain * x
    return out


def score(*events: tuple[float, float, Signal]) -> Signal:
    """Play (seconds, gain, sound) events once."""
    placed = [(int(at * RATE), gain, sound) for at, gain, sound in events]
    return lay(max(start + len(sound) for start, _, sound in placed), placed)


def beat(random: Random, count: int, *sounds: Signal, jitter: float = 0.04) -> Signal:
    """A loop of `count` strikes that take turns among the sounds, a little unevenly."""
    starts = (LOOP * (i + 0.3 + random.uniform(-jitter, jitter)) / count for i in range(count))
    return lay(
        LOOP,
        (
            (int(start), random.uniform(0.8, 1), sounds[i % len(sounds)])
            for i, start in enumerate(starts)
        ),
    )


def grains(random: Random, count: int, low: float, high: float, decay: float) -> Signal:
    """A loop of specks with no rhythm and no one pitch."""
    specks = [note(random.uniform(low, high), decay, attack=0.0006) for _ in range(count)]
    return beat(random, count, *specks, jitter=0.5)


# The three look-alikes of a family differ in pattern as well as in pitch and pace, because the
# speed of the rub changes both of those.
RUBS: dict[str, Callable[[Random], Signal]] = {
    "plain": lambda r: noise(r, 850, 0.6),
    # Ribs purr: evenly, in swells, and between two pitches.
    "straight": lambda r: blend((1, beat(r, 32, note(420, 0.005, WOOD))), (0.2, noise(r, 900, 1))),
    "wavy": lambda r: blend(
        (1, swell(beat(r, 44, note(310, 0.005, WOOD)), 3, 0.85)),
        (0.35, swell(noise(r, 650, 2), 3, 0.9)),
    ),
    "zigzag": lambda r: blend(
        (1, beat(r, 36, *[note(560, 0.004, WOOD)] * 6, *[note(940, 0.004, WOOD)] * 6)),
        (0.2, noise(r, 1500, 1)),
    ),
    # Bumps tap: round and low, twice for the two rims of a ring, and hard.
    "domes": lambda r: blend(
        (1, beat(r, 7, note(330, 0.022, glide=0.8, attack=0.006))), (0.15, noise(r, 600, 1))
    ),
    "rings": lambda r: blend(
        (1, beat(r, 4, score((0, 1, note(720, 0.014)), (0.06, 0.8, note(610, 0.014))))),
        (0.15, noise(r, 1000, 1)),
    ),
    "studs": lambda r: blend(
        (1, beat(r, 11, note(1250, 0.008, WOOD, attack=0.001))), (0.2, noise(r, 1400, 1))
    ),
    # Weaves rustle: along and across the cane, in muffled stitches, and with a plucked cord.
    "basket": lambda r: blend(
        (1, swell(beat(r, 40, puff(r, 1700, 2, 0.02)), 2, 0.95)),
        (0.8, swell(noise(r, 750, 3), 2, 0.95, lag=0.5)),
    ),
    "knit": lambda r: blend((1, swell(noise(r, 520, 1.2), 10, 0.85)), (0.12, noise(r, 1500, 1))),
    "net": lambda r: blend(
        (1, beat(r, 6, puff(r, 2300, 2, 0.07))), (0.7, beat(r, 6, note(240, 0.025, HORN)))
    ),
    # Fur hushes, wood drones and creaks, sand hisses.
    "fur": lambda r: swell(noise(r, 1500, 0.6), 1, 0.55),
    "wood": lambda r: blend(
        (1, noise(r, 380, 7)), (0.6, noise(r, 1020, 9)), (0.4, grains(r, 9, 600, 800, 0.006))
    ),
    "sand": lambda r: blend((1, noise(r, 3800, 1)), (0.8, grains(r, 260, 2400, 4200, 0.0008))),
    "touch-towel": lambda r: blend(
        (1, swell(noise(r, 600, 0.8), 2, 0.6)), (0.5, grains(r, 110, 500, 1100, 0.0015))
    ),
    # The wrapper crinkles.
    "touch-candy": lambda r: blend(
        (1, swell(grains(r, 60, 1700, 3600, 0.002), 3, 0.7)), (0.2, noise(r, 2600, 2))
    ),
    # Short hair over a big warm flank.
    "touch-cow": lambda r: blend(
        (1, swell(noise(r, 270, 1.5), 1, 0.6)), (0.35, swell(noise(r, 2000, 2), 1, 0.9, lag=0.3))
    ),
    # Felt, and the hollow sound of the seam.
    "touch-ball": lambda r: blend(
        (1, noise(r, 1250, 2.5)), (0.8, beat(r, 2, note(430, 0.03, glide=0.85)))
    ),
    # Coarser than the pixie's sand, and lying in ripples.
    "touch-sand": lambda r: swell(
        blend((1, noise(r, 2500, 0.9)), (0.8, grains(r, 170, 1400, 3000, 0.001))), 4, 0.65
    ),
    # A sole, then five toes.
    "touch-footprint": lambda r: blend(
        (1, beat(r, 8, puff(r, 330, 2, 0.3, 0.3), [], [], *toes())), (0.2, noise(r, 1100, 1))
    ),
    # Dry scales rattle.
    "touch-snake": lambda r: swell(noise(r, 3100, 2), 19, 0.9, 2),
    # Seeds on smooth skin.
    "touch-strawberry": lambda r: blend(
        (1, grains(r, 17, 1600, 2100, 0.004)), (0.6, noise(r, 700, 4))
    ),
    # A knock at each plate of the shell.
    "touch-turtle": lambda r: blend(
        (1, beat(r, 3, *(note(hertz, 0.03, WOOD) for hertz in (500, 560, 470)))),
        (0.35, swell(noise(r, 1600, 3), 3, 0.8, lag=0.3)),
    ),
    # A wave, its foam, and bubbles.
    "touch-sea": lambda r: blend(
        (1, swell(noise(r, 500, 0.6), 1, 0.85)),
        (0.5, swell(noise(r, 2800, 0.7), 1, 0.9, 2, lag=0.25)),
        (0.5, beat(r, 5, *bubbles(r), jitter=0.35)),
    ),
}


def toes() -> list[Signal]:
    return [note(hertz, 0.012, attack=0.005) for hertz in (380, 440, 490, 540, 600)]


def bubbles(random: Random) -> list[Signal]:
    return [note(random.uniform(500, 900), 0.012, glide=1.7) for _ in range(5)]


def fanfare(_: Random) -> Signal:
    tune = ((0, G5 / 2), (0.12, C5), (0.24, E5), (0.36, G5), (0.56, E5))
    return score(
        *((at, 0.9, note(hertz, 0.09, HORN, attack=0.012)) for at, hertz in tune),
        *((0.68, 0.4, note(hertz, 0.3, HORN, attack=0.015)) for hertz in (C5, E5, G5, C6)),
        (0.84, 0.15, note(E6, 0.12, BELL)),
        (0.94, 0.15, note(G6, 0.12, BELL)),
    )[: RATE * 3 // 2]


def giggle(pitch: float) -> Callable[[Random], Signal]:
    """Quick little syllables that tumble downwards."""
    return lambda r: score(
        *(
            (0.095 * n, 1 - 0.1 * n, note(pitch * step, 0.02, HORN, glide=0.78, attack=0.014))
            for n, step in enumerate((1, 1.22, 1.14, 1.06, 0.98, 0.9))
        )
    )


def jig(_: Random) -> Signal:
    """Ten beats, as many as the pixies' dance has hops."""
    tune = (
        C5,
        E5,
        G5,
        E5,
        C6,
        G5,
        880,
        G5,
        698.46,
        880,
        G5,
        E5,
        587.33,
        G5,
        E5,
        587.33,
        C5,
        G5,
        C6,
    )
    return score(
        *((0.152 * n, 0.8, note(hertz, 0.06, MARIMBA)) for n, hertz in enumerate(tune)),
        *((0.304 * n, 0.5, note((C5, G5)[n % 2] / 4, 0.07, HORN)) for n in range(10)),
    )


EFFECTS: dict[str, Callable[[Random], Signal]] = {
    "tap": lambda r: note(700, 0.018, MARIMBA),
    "lift": lambda r: note(330, 0.028, glide=2.6),
    "drop": lambda r: score((0, 1, note(480, 0.03, glide=0.5)), (0, 0.3, puff(r, 700, 1, 0.04))),
    "right": lambda r: score(
        (0, 0.7, note(E5, 0.07, MARIMBA)),
        (0.08, 0.8, note(G5, 0.07, MARIMBA)),
        (0.16, 1, note(C6, 0.09, BELL)),
    ),
    "wrong": lambda r: score(
        (0, 1, note(392, 0.07, BELL, attack=0.015)),
        (0.18, 1, note(329.63, 0.08, BELL, glide=0.97, attack=0.02)),
    ),
    "nudge": lambda r: score(
        (0, 1, note(350, 0.02, attack=0.008)), (0.1, 0.8, note(350, 0.022, attack=0.008))
    ),
    "flip": lambda r: score(
        (0, 0.6, puff(r, 1700, 0.9, 0.1, 0.7)), (0.085, 0.8, note(600, 0.012, WOOD))
    ),
    "slap": lambda r: score(
        (0, 0.8, puff(r, 950, 0.6, 0.1, 0.05)), (0, 1, note(260, 0.035, HORN, glide=0.6))
    ),
    "tick": lambda r: note(1150, 0.012, WOOD, attack=0.0015),
    "slide": lambda r: score(
        (0, 0.5, swell(puff(r, 800, 1.5, 0.28, 0.5), 9, 0.5)), (0.24, 0.6, note(440, 0.015, WOOD))
    ),
    "peg": lambda r: score((0, 0.5, note(900, 0.008, WOOD)), (0.05, 1, note(C5, 0.04, WOOD))),
    "piece": lambda r: score(
        (0, 0.6, note(600, 0.01, WOOD)),
        (0.05, 0.7, note(C6, 0.1, BELL)),
        (0.14, 0.6, note(E6, 0.1, BELL)),
        (0.23, 0.6, note(G6, 0.11, BELL)),
    ),
    "cheer": fanfare,
    "dance": jig,
    "gust": lambda r: score(
        (0.3, 0.6, swell(puff(r, 500, 2, 3.2, 0.35), 7, 0.4)),
        (0.7, 0.3, puff(r, 1100, 6, 2.2, 0.5)),
    ),
    "moon": lambda r: score((0.1, 1, note(G5, 0.16, BELL)), (0.4, 0.8, note(880, 0.2, BELL))),
    "poke": lambda r: note(420, 0.05, MARIMBA, glide=1.9),
    **{f"giggle-{n}": giggle(pitch) for n, pitch in enumerate((620, 780, 480), 1)},
}


def loudness(signal: Signal, window: int) -> float:
    """The RMS of the loudest window, weighted as an ear hears a laptop's speaker."""
    heard = biquad(signal + [0.0] * max(0, window - len(signal)), "high", 250, 0.5)
    heard = [x + 0.6 * y for x, y in zip(heard, biquad(heard, "band", 3000, 0.6), strict=True)]
    return max(rms(heard[i : i + window]) for i in range(0, len(heard) - window + 1, 100))


def write(path: Path, signal: Signal, gain: float) -> None:
    gain = min(gain, PEAK / max(map(abs, signal)))
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(
            struct.pack(f"<{len(signal)}h", *(round(x * gain * 32767) for x in signal))
        )


def main() -> None:
    for name, make in RUBS.items():
        loop = biquad(make(Random(name)), "high", 90)
        loop = biquad(biquad(loop, "low", RUB_CUTOFF), "low", RUB_CUTOFF)
        # Begin where the wave crosses zero, so that starting to play does not click either.
        start = min(range(LOOP // 40), key=lambda i: abs(loop[i]) + abs(loop[i - 1]))
        loop = loop[start:] + loop[:start]
        write(SOUNDS / "rub" / f"{name}.wav", loop, RUB_LOUDNESS / loudness(loop, LOOP))
    for name, make in EFFECTS.items():
        sound = make(Random(name))
        sound = faded(sound, 0.001, len(sound) / RATE / 5)
        # The ear sums a short sound over about a tenth of a second.
        write(SOUNDS / f"{name}.wav", sound, EFFECT_LOUDNESS / loudness(sound, RATE // 10))
    print(f"Wrote {len(RUBS)} loops and {len(EFFECTS)} effects to {SOUNDS}")


if __name__ == "__main__":
    main()
