"""One tour of every screen, at the smallest window. Text that does not fit is a Qt warning.

Text is worded as it is drawn, so each stop is checked in every language on the spot.
"""

import contextlib
import re
from unittest import mock

import pytest
from PySide6.QtGui import QAccessible

from parlour.catalog import GAMES
from parlour.engine.setup import Setup
from parlour.games.puzzles.card_art import faces
from parlour.games.puzzles.cards import Pose
from parlour.games.puzzles.ui import phase_controls
from parlour.games.puzzles.ui.centre_card import CentreCard
from parlour.screens.dialogs.menus import LANGUAGES, LanguageMenu
from parlour.screens.models import ADD
from parlour.screens.new_game import set_up
from parlour.storage.family import Family, Member
from parlour.ui.drawing import text, theme
from parlour.ui.input.commands import Command, shown_shortcut
from parlour.ui.system import language
from parlour.ui.system.language import say
from parlour.words.builtin import every_word
from parlour.words.languages import languages
from support import tour
from support.inspecting import contrast, litter, overlaps, writings

# What is the same in every language: names of things, and Hangman's words and tiles.
UNTRANSLATED = {
    *("Pixie Parlour", "VWXYZ", "VWXYZVWXYZ", "αβγ"),
    *(shown_shortcut(command).strip(",") for command in Command),
    *(one.name for one in languages().values()),
    *(word.text for word in every_word("en")),
    *("elephanttt", "elephants", "elegant"),  # the tour's slip, and what is suggested for it
}


@contextlib.contextmanager
def speaking(code, larger=False):
    language.use(code)
    text.enlarge_text(larger)
    yield
    text.enlarge_text(False)
    language.use("en")


def in_a_longer_pseudo_language():
    real = language.translate

    def pseudo(context, source, note, count):
        words = real(context, source, note, count) or source
        padding = round(0.4 * len(re.sub(r"\{\w+\}", "", words))) - 2
        padded = f"«{words}{' ııı' * (padding // 4)}{'ı' * (max(0, padding) % 4)}»"
        return padded if context else words

    return mock.patch.object(language, "translate", pseudo)


def misplaced(found):
    return [*overlaps(found), *(one.words for one in found if not theme.STAGE.contains(one.area))]


def in_language(code, page, found, seen):
    """What was found in English, in another language. `seen` spares drawing the same twice."""
    keys = {}
    for one in found:
        keys[one.piece] = (*keys.get(one.piece, (code,)), one.words, one.area.getRect())
    if new := {piece for piece, key in keys.items() if key not in seen}:
        with speaking(code):
            again = writings(page, new)
        seen |= {keys[piece]: [one for one in again if one.piece is piece] for piece in new}
    return [one for key in keys.values() for one in seen[key]]


def untranslated(hands, found):
    hands.window.use_language(None)  # for its title
    for words in (*(one.words for one in found), *hands.labels(), hands.window.windowTitle()):
        parts = {part.strip() for part in re.sub(r"«.*»", "", words).split(",")} - UNTRANSLATED
        yield from (part for part in parts if re.search("[a-z]{2}", part))


def is_under_the_posing_hand(writing, page):
    """The hand covers that number on purpose, and its white outline would be taken for ink."""
    rows = ((one, one.row) for one in page.walk() if isinstance(one, CentreCard))
    return any(
        writing.area.contains(card.mapToScene(faces.spot_of(row.face.marks[-1])))
        for card, row in rows
        if row.answer and isinstance(row.face, Pose)
    )


def hard_to_use(hands, found):
    window, page = hands.window, hands.page
    screenshot = window.grab().toImage()
    faint = (one for one in found if contrast(one, window, screenshot) < 4.5)
    yield from (("contrast", w.words) for w in faint if not is_under_the_posing_hand(w, page))
    stage = QAccessible.queryAccessibleInterface(window)
    children = map(stage.child, range(stage.childCount()))
    buttons = [
        one.text(QAccessible.Text.Name)
        for one in children
        if one.role() != QAccessible.Role.StaticText
    ]
    for piece in page.touchable():
        size = piece.stage_area().size() * window.transform().m22()
        if min(size.width(), size.height()) < 44 and not window.unsaved_sign.isVisible():
            yield "small", say(piece.label)
        if piece.takes_focus() and say(piece.bare_name or piece.label) not in buttons:
            yield "unnamed", type(piece).__name__
    if say(LANGUAGES) not in buttons and not isinstance(page, LanguageMenu):
        yield "no globe"


@pytest.mark.parametrize("part", tour.PARTS, ids=lambda part: part.__name__)
def test_every_screen_is_clean_legible_named_and_fits_in_every_language(hands, part):
    faults, seen = [], {}
    if part is not tour.around_home:
        tour.family(hands)
    for name in tour.tour(hands, [part]):
        faults += [(name, "litter", at) for at in [litter(hands.window)] if at]
        found = writings(hands.page)
        faults += [(name, fault) for fault in hard_to_use(hands, found)]
        for code in languages():
            again = in_language(code, hands.page, found, seen)
            faults += [(name, code, fault) for fault in misplaced(again)]
        with speaking("de", larger=True):
            faults += [(name, "larger", fault) for fault in misplaced(writings(hands.page))]
        with in_a_longer_pseudo_language():
            faults += [
                (name, "escaped", words) for words in untranslated(hands, writings(hands.page))
            ]
    assert not faults, str(faults)


@pytest.mark.long
@pytest.mark.parametrize("code", sorted(set(languages()) - {"en"}))
def test_a_languages_own_letters_and_words_fit(hands, code):
    hands.window.set_language(code)
    hands.click(ADD)
    faults = misplaced(writings(hands.page))
    for name in tour.tour(hands, [tour.word_lists, tour.hangman]):
        faults += [(name, fault) for fault in misplaced(writings(hands.page))]
    assert not faults, str(faults)


def test_every_setting_fits_its_button_on_the_fullest_set_up(hands):
    for game in GAMES.values():
        hands.window.set_up(game)
        hands.click(set_up.MORE)
        page = hands.page
        chosen = dict(filter(None, [game.first_unless]))
        page.seating.become(Setup(tour.seats(game.seats[-1], "bot:easy"), options=chosen))
        for option in (option for option in game.options if not option.is_extra):
            for setting in option.settings:
                page.seating.choose(option, setting.value)
                page.shown()
                buttons = {piece for piece in page.walk() if hasattr(piece, "option")}
                for code in languages():
                    with speaking(code):
                        assert say(setting.label) in {one.words for one in writings(page, buttons)}


def test_the_tag_for_answering_by_one_key_fits_in_every_language(hands):
    tag = phase_controls.KeyTag(hands.page, theme.STAGE.center(), phase_controls._TAP_AND_HOLD, 360)
    for code in languages():
        with speaking(code):
            assert not misplaced(writings(hands.page, {tag}))


def test_a_family_of_any_size_fits_on_home_in_every_language(hands):
    for count in range(6, 11):
        members = tuple(Member(number, str(number), "fox") for number in range(1, count + 1))
        hands.window.store.change_family(Family(members, count))
        hands.window.go_home()
        for code in languages():
            hands.window.use_language(code)
            assert not list(misplaced(writings(hands.page))), (count, code)
