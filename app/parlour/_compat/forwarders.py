"""Old names for what has been renamed, or has gone to another module."""

import functools
import importlib
import operator
import sys
from typing import Any

# Where the old name stood, and what it now stands for: `module:name`, or `module:Class.name`.
_RENAMED = {
    "games.hangman.lists.extension:WordShelf": "WordListsExtension",
    "games.hangman.ui.round_end:Ruling": "RoundEnd",
    "games.hangman.ui.spell_check:Refereeing": "SpellCheck",
    "games.hangman.ui.unit:SLOTS": "words.alphabet:LONGEST",
    "games.hangman.ui.word_entry:Declaring": "WordEntry",
    "games.hats.ui.positions:Glade": "Positions",
    "games.hats.ui.scene:IT_FITS": "games.hats.ui.mat_controls:IT_FITS",
    "games.hats.ui.scene:PUT_BACK": "games.hats.ui.mat_controls:PUT_BACK",
    "games.puzzles.card_art.faces:LOGIC_STYLES": "games.puzzles.card_art.logic:LOGIC_STYLES",
    "games.puzzles.card_art.faces:curve": "games.puzzles.card_art.labyrinth:curve",
    "games.puzzles.card_art.faces:draw_piece": "games.puzzles.card_art.logic:draw_piece",
    "games.puzzles.logic.race:ANSWER_MS": "games.puzzles.kinds.common:ANSWER_MS",
    "games.puzzles.ui.centre_card:MiddleCard": "CentreCard",
    "games.puzzles.ui.key_chooser:KeyTest": "KeyChooser",
    "games.puzzles.ui.keys:SlapKeys.as_habits": "SlapKeys.as_preferences",
    "games.puzzles.ui.panel:PosePicker": "games.puzzles.ui.answering.pose_picker:PosePicker",
    "games.puzzles.ui.phase_controls:Prompting": "PhaseControls",
    "games.puzzles.ui.seat:Place": "SeatPanel",
    "screens.dialogs.settings:FULL_SCREEN": "screens.models:FULL_SCREEN",
    "screens.dialogs.settings:SWITCHES": "screens.models:SWITCHES",
    "screens.lobby.portrait:ADD": "screens.models:ADD",
    "screens.shell.desktop:Keys": "ui.input.commands:Standard",
    "screens.shell.diagnostics:check_up": "run_checks",
    "screens.shell.launcher:Sittings": "Launcher",
    "screens.shell.navigator:Navigator.speak": "Navigator.set_language",
    "screens.shell.navigator:Parlour": "Navigator",
    "screens.shell.single_instance:OnlyCopy": "SingleInstance",
    "screens.shell.window:Window.speak": "Window.set_language",
    "ui.audio.output:Speaker": "Output",
    "ui.drawing.text:enlarge": "enlarge_text",
    "ui.drawing.text:width": "text_width",
    "ui.drawing.text:write": "draw_text",
    "ui.play.controller:MatchController.habits": "MatchController.preferences",
    "ui.play.controller:MatchController.keep_habits": "MatchController.keep_preferences",
    "ui.play.controller:Table": "MatchController",
    "ui.play.extension:Desk": "SetupContext",
    "ui.play.extension:Shelf": "SetupExtension",
    "ui.widgets.keyboard:LetterBoard": "Keyboard",
    "ui.widgets.name_dialog:Naming": "NameDialog",
    "ui.widgets.pager:Pages": "Pager",
}
# Attributes of a scene that are now its board's.
_MOVED_ATTRIBUTES = {
    "games.hangman.ui.scene:HangmanScene": ("prompt", "side", "tray"),
    "games.puzzles.ui.scene:PuzzleScene": ("card", "clock_face", "deck", "places"),
}


def restore(module: str) -> None:
    """Give this module its old names, and the whole interface its own if that is in use.

    A program meets classes whose modules it never imports, so one module's are not enough.
    """
    for old in _RENAMED:
        if old.startswith(f"{module}:"):
            _rename(old)
    if module == "games.puzzles.logic.names":
        _restore_card_words()
    if "PySide6.QtGui" in sys.modules:
        _restore_interface()


def _find(path: str) -> Any:
    module, _, name = path.partition(":")
    found = importlib.import_module(f"parlour.{module}")
    return operator.attrgetter(name)(found) if name else found


def _rename(old: str) -> None:
    module, _, name = old.partition(":")
    owner, _, last = name.rpartition(".")
    new = _RENAMED[old]
    setattr(_find(f"{module}:{owner}"), last, _find(new if ":" in new else f"{module}:{new}"))


def _restore_card_words() -> None:
    names, types = _find("games.puzzles.logic.names"), _find("games.puzzles.kinds:TYPES")
    names.KIND_NAMES = {kind: record.name for kind, record in types.items()}
    names.TASKS = {kind: record.task for kind, record in types.items()}
    puzzles = _find("games.puzzles.cards:PUZZLE_KINDS")
    names.EXPLANATIONS = {kind: types[kind].explanation for kind in puzzles}


@functools.cache
def _restore_interface() -> None:
    from parlour._compat import adapters

    for old in _RENAMED:
        _rename(old)
    for scene, names in _MOVED_ATTRIBUTES.items():
        for name in names:
            setattr(_find(scene), name, property(operator.attrgetter(f"board.{name}")))
    adapters.install()
