from parlour.catalog import GAMES
from parlour.cli.arguments import players_named
from parlour.engine.setup import Setup
from parlour.family.game_night import BED, NIGHT, SKIP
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


def night_of(hands, players, **options):
    hands.window.store.change_settings(habits={key: {"offered": True} for key in GAMES})
    hands.window.start(NIGHT, Setup(players_named(players), options=options))
    hands.settle()


def test_the_games_and_the_length_are_chosen_in_pictures(hands):
    hands.click(NIGHT.title, "Games", GAMES["hats"].title, "Done")
    hands.click("How long", "Short: about 5 minutes a game", set_up.PLAY)
    assert hands.window.store.night.games == ("puzzles", "hangman")
    assert hands.scene.table.setup.options["pieces"] == 2


def test_both_sides_get_to_guess_on_a_night_of_any_length():
    assert min(length["rounds"] for length in GAMES["hangman"].night_lengths.values()) > 1


def test_six_play_the_games_that_seat_six(hands):
    night_of(hands, "A,B,C,D,E,F")
    assert hands.window.store.night.games == ("puzzles", "hangman")


def test_a_skipped_game_gives_no_stars(hands):
    night_of(hands, "A,B")
    hands.click("Pause", SKIP, SKIP)
    night = hands.window.store.night
    assert (night.games, night.points) == (("puzzles", "hangman"), (0, 0))


def test_someone_goes_to_bed_keeps_their_stars_and_the_night_goes_on(hands):
    night_of(hands, "Ana,Ben,Cy", games="hats,hangman", length="short")
    play_out(hands)
    hands.click("Count the stars")
    stars = hands.page.result.scores
    hands.click(BED, "Ben")
    hands.reopen()
    hands.click(NIGHT.title, menus.CONTINUE)
    assert [one.name for one in hands.scene.players] == ["Ana", "Cy"]
    play_out(hands)
    hands.click("Count the stars")
    after = hands.page.result.scores
    assert (after[0] > stars[0], after[1] == stars[1], after[2] > stars[2]) == (True,) * 3


def test_the_last_one_up_gets_a_computer_friend(hands):
    night_of(hands, "Ana,Ben")
    hands.click("Pause", BED, "Ana")
    assert [(one.name, one.bot) for one in hands.scene.players] == [("Ben", None), ("", "easy")]


def test_it_takes_no_option_from_somebodys_solo_game(hands):
    solo = Setup(players_named("Ana,bot:easy"), options={"hiding": "computer", "steps": 6})
    hands.window.store.change_settings(last_setups={"hangman": solo})
    night_of(hands, "Ana,Ben", games="hangman")
    assert not solo.options.items() & hands.scene.table.setup.options.items()
