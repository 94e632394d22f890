import io
import random

import pytest
from PIL import Image
from PySide6.QtCore import QPointF

from parlour.catalog import GAMES
from parlour.engine.text import ExplainedError
from parlour.screens.dialogs import menus, pause
from parlour.screens.lobby import own_page, player_editor
from parlour.screens.models import ADD
from parlour.screens.new_game import set_up
from parlour.storage import photos
from parlour.storage.family import Family, Member
from parlour.ui.system.language import say
from support.playing import play_out


def members(hands):
    return hands.window.store.family.members


@pytest.mark.parametrize("name", ["<b>Al</b> & %1", "{name} %n", "Мила", "明子 🦄"])
def test_a_name_is_shown_as_typed(hands, name):
    hands.add_player(name)
    hands.reopen()
    hands.click(GAMES["hats"].title, set_up.PLAY, "We know how")
    assert say(hands.page.prompt.label) == f"{name}, lift a hat!"


def test_a_long_name_is_shortened_on_screen_only(hands):
    hands.add_player("Maximiliana Wilhelmina")
    assert "Maximiliana Wil…" in hands.labels()
    assert members(hands)[0].name == "Maximiliana Wilhelmina"


def test_a_name_can_be_typed_by_touch_alone(hands):
    hands.tap(ADD, "M", "i", "x", "Rub out", "a", "Owl", "Done", "Big")
    assert (members(hands)[0].name, members(hands)[0].animal) == ("Mia", "owl")


def test_the_keys_have_the_alphabet_of_the_players_own_language(hands):
    hands.window.set_language("ar")
    hands.tap(ADD)
    assert "ب" in hands.labels()
    hands.tap(player_editor.OWN_LANGUAGE.title, "Deutsch", "J", "ö")
    assert (hands.page.field.text, "ب" in hands.labels()) == ("Jö", False)


def test_a_photo_is_turned_upright_cropped_and_stored_small_with_no_metadata(hands, tmp_path):
    picture, exif = Image.new("RGB", (1200, 800), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 600, 800))
    exif[0x0112], exif[0x013B] = 6, "The photographer"  # on its side, so the left is the top
    picture.save(tmp_path / "me.jpg", exif=exif, comment="At home")
    hands.click(ADD)
    hands.drop(tmp_path / "me.jpg")
    hands.click("Done", "Done", "Big")
    content = hands.window.store.photos.read(members(hands)[0].photo)
    kept = Image.open(io.BytesIO(content))
    assert kept.size == (photos.SIDE, photos.SIDE)
    assert kept.getpixel((250, 5))[0] > 200 < kept.getpixel((5, 250))[2]
    assert b"photographer" not in content
    assert b"At home" not in content
    hands.click("Fox", own_page.CHANGE, player_editor.NO_PHOTO, "Done")
    assert not list((hands.folder / "photos").iterdir())


def test_an_unreadable_or_huge_photo_gets_a_clear_message(hands, tmp_path):
    (tmp_path / "notes.jpg").write_text("hello")
    Image.new("1", (11_000, 11_000)).save(tmp_path / "huge.png")
    hands.click(ADD)
    for name, words in (("notes.jpg", "is not a picture"), ("huge.png", "is too big")):
        hands.drop(tmp_path / name)
        assert f"{name} {words}" in hands.notice()


def test_removing_a_player_breaks_no_saved_game(hands):
    hands.add_player("Mia")
    hands.click(GAMES["hats"].title, set_up.PLAY, "We know how", "Pause", pause.LEAVE)
    hands.click_as_grown_up("Mia", own_page.CHANGE)
    hands.click(player_editor.REMOVE, player_editor.REMOVE, menus.CONTINUE, pause.RESUME)
    assert hands.scene.players[0].name == "Mia"
    assert sum(play_out(hands).scores) == 12


def test_home_follows_the_family_and_leaves_the_others_portraits_alone(hands):
    store = hands.window.store
    store.change_family(Family((Member(1, "Mum", "owl"), Member(2, "Lily", "fox")), 2))
    mum = hands.find("Mum")
    store.change_family(store.family.keeping(Member(2, "Lil", "fox")))
    assert (hands.find("Mum"), "Lil" in hands.labels(), "Lily" in hands.labels()) == (
        mum,
        True,
        False,
    )


@pytest.mark.parametrize("seed", range(40))
def test_a_photo_with_damaged_notes_is_still_used(tmp_path, seed):
    exif, luck = Image.Exif(), random.Random(seed)
    exif.update({0x0112: 6, 0x010F: "Camera", 0x011A: 72.0, 0x0132: "2026:01:01"})
    notes = bytearray(exif.tobytes())
    for _ in range(3):
        notes[luck.randrange(14, len(notes))] = luck.randrange(13)
    Image.new("RGB", (60, 40), "red").save(tmp_path / "me.jpg", exif=bytes(notes))
    assert Image.open(io.BytesIO(photos.shrink(tmp_path / "me.jpg"))).getpixel((9, 9))[0] > 200


@pytest.mark.parametrize(
    ("name", "side", "how", "limit"),
    [("a.png", 7200, {}, 50), ("a.tiff", 3700, {}, 13), ("a.jpg", 5600, {"progressive": True}, 30)],
)
def test_a_photo_that_would_fill_the_memory_is_refused_with_its_limit(
    tmp_path, name, side, how, limit
):
    Image.new("1", (side, side)).save(tmp_path / name, **how)
    with pytest.raises(ExplainedError) as caught:
        photos.shrink(tmp_path / name)
    assert f"{limit} megapixels" in say(caught.value.reason)


def test_a_photo_is_cropped_where_it_is_dragged_to(hands, tmp_path):
    picture = Image.new("RGB", (1200, 400), "blue")
    picture.paste("red", (0, 0, 420, 400))
    picture.save(tmp_path / "us.png")
    hands.click(ADD)
    hands.drop(tmp_path / "us.png")
    middle = hands.page.photo.middle()
    hands.drag(middle, middle + QPointF(600, 0))
    hands.click("Closer", "Done", "Done", "Big")
    kept = Image.open(io.BytesIO(hands.window.store.photos.read(members(hands)[0].photo)))
    assert kept.getchannel("B").getextrema()[1] < 30
