from parlour.ui.audio import voice
from parlour.ui.system.language import say
from support.playing import STEPS


def test_prompts_and_picture_names_are_read_aloud(hands, qtbot, monkeypatch):
    spoken = []
    monkeypatch.setattr(voice, "speak", lambda text: spoken.append(say(text)))
    monkeypatch.setattr(voice, "engine", lambda: None)
    hands.window.change_settings(read_aloud=True)
    scene = hands.start("puzzles", seed=4)
    while hands.state.phase != "answer":
        STEPS["puzzles"](hands, hands.click)
    assert spoken[-1] == "Ana, which one?"
    key = scene.controls.first
    hands.hover(key)
    qtbot.waitUntil(lambda: spoken[-1] == say(key.label))
