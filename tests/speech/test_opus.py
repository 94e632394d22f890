import math
from array import array

from parlour.speech import opus
from parlour.speech.samples import RATE


def test_a_sound_keeps_its_length_and_pitch_and_a_damaged_clip_does_no_harm():
    tone = array("h", (round(9000 * math.sin(math.tau * 440 * n / RATE)) for n in range(RATE)))
    clip = opus.packed(tone.tobytes(), 14_000)
    back = array("h", opus.unpacked(clip))
    rises = sum(
        a < 0 <= b
        for a, b in zip(back[RATE // 4 :], back[RATE // 4 + 1 : 3 * RATE // 4], strict=False)
    )
    assert len(clip) < 2500
    assert abs(len(back) - RATE) < RATE / 10
    assert abs(rises - 220) < 3
    assert len(opus.unpacked(clip[:100] + b"\xff" * 30)) < len(back)
