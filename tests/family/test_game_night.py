from parlour.catalog import GAMES
from parlour.family.game_night import NIGHT
from parlour.screens.dialogs import menus, pause
from parlour.screens.lobby import scoreboard
from parlour.screens.new_game import set_up
from support.playing import play_out


def members(hands):
    return hands.window.store.family.members


def test_game_night_can_be_resumed_keeps_one_score_and_fills_the_scoreboard(hands):
    hands.start("hats", seed=9)
    own_game = hands.state
    hands.window.go_home()
    hands.click(NIGHT.title, set_up.PLAY)
    stars = [0, 0]
    for key in GAMES:
        hands.click("We know how")
        hands.reopen()
        hands.click(NIGHT.title, menus.CONTINUE, pause.RESUME)
        assert hands.scene.table.game.key == key
        places = play_out(hands).places
        stars = [
            count + 1 + (place < max(places)) for count, place in zip(stars, places, strict=True)
        ]
        hands.click("Count the stars")
        assert list(hands.page.result.scores) == stars
        hands.click(hands.page.suggested if hands.window.store.night else "Home")
    hands.click(scoreboard.SCOREBOARD)
    assert "Fox, Brain Race, 1 win, 1 game, Best: 4" in hands.labels()
    assert members(hands)[1].played == dict.fromkeys([*GAMES, "night"], 1)
    assert hands.window.store.saves.load(GAMES["hats"])[0].state == own_game
