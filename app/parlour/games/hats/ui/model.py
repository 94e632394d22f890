"""The hat game's view, as Qt models."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from parlour.engine.characters import PIXIE_NAMES
from parlour.engine.setup import Player
from parlour.engine.text import Phrase, phrase
from parlour.games.hats.logic.recap import character_of
from parlour.games.hats.state import Lining, Phase, Surface, View
from parlour.ui.models.records import Record, RecordModel

Mood: TypeAlias = Literal["calm", "surprised", "glad", "puzzled"]
Whereabouts: TypeAlias = Literal["place", "hand", "grass", "turned"]


class PixieRow(Record, frozen=True):
    pixie: int
    surface: Surface | None  # while bare
    mood: Mood
    owner: int | None
    rank: int  # in the owner's tray
    tray_size: int
    character: int = 0


class HatRow(Record, frozen=True):
    place: int
    where: Whereabouts
    beside: int | None  # the pixie that it is being tried on
    lining: Lining | None  # once turned over


class TrayRow(Record, frozen=True):
    seat: int
    pixies: int
    has_turn: bool


class MoonRow(Record, frozen=True):
    risen: int
    steps: int


class TurnRow(Record, frozen=True):
    """Its label is the prompt."""

    seat: int
    phase: Phase
    bared: tuple[tuple[int, Surface], ...]  # pixie 1, then pixie 2
    named: int | None
    right: bool
    felt: Lining | None
    can_go_on: bool  # there is a second hat to lift
    is_together: bool = False


class HatModels:
    def __init__(self, players: tuple[Player, ...]) -> None:
        self._players = players
        self.for_everyone: Callable[[Phrase], Phrase] = lambda words: words
        self.turn = RecordModel(TurnRow)
        self.pixies = RecordModel(PixieRow)
        self.hats = RecordModel(HatRow)
        self.trays = RecordModel(TrayRow)
        self.moon = RecordModel(MoonRow)  # with no row, unless they play together

    def publish(self, view: View) -> None:
        # In this order, since each is placed among those before it.
        self.trays.publish([self._tray(view, seat) for seat in range(len(view.won))])
        self.pixies.publish([_pixie(view, pixie) for pixie in range(len(view.surfaces))])
        self.moon.publish([_moon(view)] if view.moon_steps else [])
        self.turn.publish([self._turn(view)])
        hats = [_hat(view, hat, place) for place, hat in enumerate(view.hats) if hat is not None]
        self.hats.publish(sorted(hats, key=lambda row: int(row.key)))

    def _turn(self, view: View) -> TurnRow:
        turn, player = view.turn, self._players[view.turn.seat]
        lifted = () if view.easy else (turn.first, turn.second)
        prompt = _prompt(view, player).fill(name=player.title, pixie=_name(view, turn.named or 0))
        return TurnRow(
            key="turn",
            label=self.for_everyone(prompt) if turn.phase in ("look_away", "over") else prompt,
            seat=turn.seat,
            phase=turn.phase,
            bared=tuple(
                (pixie, surface)
                for pixie in lifted
                if pixie is not None and (surface := view.surfaces[pixie])
            ),
            named=turn.named,
            right=turn.right,
            felt=view.felt,
            can_go_on=not view.easy and sum(hat is not None for hat in view.hats) > 1,
            is_together=bool(view.moon_steps),
        )

    def _tray(self, view: View, seat: int) -> TrayRow:
        count = len(view.won[seat])
        label = phrase("hats", "{name} has %n pixie(s)", "", count)
        has_turn = seat == view.turn.seat and view.turn.phase != "over"
        return TrayRow(seat, label.fill(name=self._players[seat].title), seat, count, has_turn)


def _moon(view: View) -> MoonRow:
    label = phrase("hats", "The moon has %n step(s) to go", "", view.moon_steps - view.moon)
    return MoonRow("moon", label, view.moon, view.moon_steps)


def _name(view: View, pixie: int) -> Phrase:
    return PIXIE_NAMES[character_of(view, pixie)]


def _pixie(view: View, pixie: int) -> PixieRow:
    turn = view.turn
    owner = next((seat for seat, won in enumerate(view.won) if pixie in won), None)
    tray = () if owner is None else view.won[owner]
    mood: Mood = "calm"
    if owner is not None or (pixie == turn.named and turn.right):
        mood = "glad"
    elif pixie == turn.named:
        mood = "puzzled"
    elif view.surfaces[pixie] and not view.easy:
        mood = "surprised"
    rank = tray.index(pixie) if tray else 0
    place = (owner, rank, len(tray), character_of(view, pixie))
    return PixieRow(pixie, _name(view, pixie), pixie, view.surfaces[pixie], mood, *place)


def _hat(view: View, hat: int, place: int) -> HatRow:
    turn = view.turn
    if place == turn.first:
        tried = (turn.named,) if view.easy else (turn.second, turn.first)
        beside = next((pixie for pixie in tried if pixie is not None), None)
        label = phrase("hats", "The lifted hat")
        return HatRow(hat, label, place, "turned" if view.shown else "hand", beside, view.shown)
    if place == turn.second:
        return HatRow(hat, phrase("hats", "The hat on the grass"), place, "grass", None, None)
    label = phrase("hats", "Hat {number}").fill(number=place + 1)
    return HatRow(hat, label, place, "place", None, None)


def _prompt(view: View, player: Player) -> Phrase:
    turn = view.turn
    if turn.phase == "over":
        if view.moon_is_up:
            return phrase("hats", "The moon is up. Mama Pixie sorts out the last hats.")
        return phrase("hats", "Every pixie has the right hat!")
    if turn.phase == "claimed":
        if turn.right and view.moon_steps:
            return phrase("hats", "It fits! {pixie} can go home.")
        if turn.right:
            return phrase("hats", "It fits! {name} wins the pixie.")
        if player.bot:
            return phrase("hats", "{name} had the wrong hat.")
        return phrase("hats", "Oh no, that is not the right hat.")
    if player.bot:
        if turn.phase == "pick":
            return phrase("hats", "{name} is choosing a hat…")
        return phrase("hats", "{name} is feeling the hat…")
    if turn.phase == "pick":
        return phrase("hats", "{name}, lift a hat!")
    if turn.phase == "look_away":
        return phrase("hats", "Everyone but {name}, look away!")
    if view.easy:
        return phrase("hats", "{name}, whose hat is this?")
    if turn.phase == "first":
        return phrase("hats", "{name}, does the hat go with this pixie?")
    return phrase("hats", "{name}, does it go with this one?")
