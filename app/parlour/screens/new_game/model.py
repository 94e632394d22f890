"""The set-up that is being chosen, as Qt models."""

from collections.abc import Callable

from parlour.engine.game import Activity
from parlour.engine.setup import Option, Player, Setting, Value, computer_friend
from parlour.engine.text import Phrase, phrase
from parlour.family.seating import Seating
from parlour.screens.models import ADD
from parlour.storage.family import LARGEST_FAMILY, Family
from parlour.ui.models.records import Record, RecordModel

MORE_OPTIONS = phrase("setup", "More options")


class OptionRow(Record, frozen=True):
    option: Option | None  # None stands for the less usual ones
    value: Value = ""


class SeatRow(Record, frozen=True):
    seat: int
    player: Player | None  # None is the free seat
    starts: bool | None = None  # None if nobody is asked
    options: tuple[OptionRow, ...] = ()

    def question(self, game: Activity) -> Phrase:
        return game.first_badge if self.starts else game.first_question


class CandidateRow(Record, frozen=True):
    player: Player | None  # None is one more guest
    seat: int | None  # None if they are not playing
    team: Setting | None = None


class SetupModels:
    def __init__(self, game: Activity, seating: Seating, family: Callable[[], Family]) -> None:
        self._game, self._seating, self._family = game, seating, family
        self.candidates = RecordModel(CandidateRow)
        self.up_front = RecordModel(OptionRow)
        self._in_view: str | None = None
        self.seats = RecordModel(SeatRow)
        self.options = RecordModel(OptionRow)
        self.extras = RecordModel(OptionRow)

    def publish(self, rearrange: bool = True) -> None:
        """Unless `rearrange`, no option moves out from among the less usual ones."""
        game, seating = self._game, self._seating
        count = len(seating.players)
        free = [SeatRow("add", ADD, count, None)] * (count < game.seats[-1])
        settled_by = seating.first_is_settled_by
        is_asked = game.seats[-1] > 1 and not settled_by
        own = seating.offered(game.seat_options)
        self.seats.publish([*(self._seat(seat, own, is_asked) for seat in range(count)), *free])
        offered = seating.offered(game.options)
        # An option that overrules the seats must be in plain view, and stays there.
        if rearrange:
            self._in_view = settled_by or self._in_view
        extras = [option for option in offered if option.is_extra and option.key != self._in_view]
        usual = [self._option(option) for option in offered if option not in extras]
        self.options.publish(usual + [OptionRow("more", MORE_OPTIONS, None)] * bool(extras))
        self.extras.publish(list(map(self._option, extras)))
        self.up_front.publish([self._option(option) for option in offered if option.is_up_front])
        self.candidates.publish(self._candidates())

    def _candidates(self) -> list[CandidateRow]:
        """The family, any others at the table, a place for a guest, and the computer friends."""
        everyone = {one.number: one.as_player() for one in self._family().members[:LARGEST_FAMILY]}
        people: dict[int | str, tuple[Player | None, int | None]] = {
            key: (one, None) for key, one in everyone.items()
        }
        friends: dict[int | str, tuple[Player | None, int | None]] = {
            level: (computer_friend(level), None) for level in self._game.bots
        }
        for seat, player in enumerate(self._seating.players):
            if player.bot:
                friends[player.bot] = (player, seat)
            else:
                people[player.member or player.animal] = (player, seat)
        people["guest"] = (None, None)
        guest, teams = phrase("setup", "Guest"), self._teams()
        return [
            CandidateRow(key, one.title if one else guest, one, seat, teams.get(seat))
            for key, (one, seat) in (people | friends).items()
        ]

    def _teams(self) -> dict[int | None, Setting]:
        """By seat."""
        seating = self._seating
        for option in seating.offered([one for one in self._game.seat_options if one.alternates]):
            teams = {one.value: one for one in option.settings}
            return {n: teams[seating.value(option, n)] for n in range(len(seating.players))}
        return {}

    def _seat(self, seat: int, offered: list[Option], is_asked: bool) -> SeatRow:
        seating = self._seating
        player = seating.players[seat]
        options = tuple(
            self._option(option, seat) for option in offered if not player.bot or option.alternates
        )
        starts = seat == seating.first if is_asked else None
        return SeatRow(seat, player.title, seat, player, starts, options)

    def _option(self, option: Option, seat: int | None = None) -> OptionRow:
        return OptionRow(option.key, option.title, option, self._seating.value(option, seat))
