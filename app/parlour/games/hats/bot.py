"""Computer players. They differ by how much they remember of earlier turns."""

from collections.abc import Sequence
from dataclasses import dataclass

from parlour.engine.dice import Dice
from parlour.engine.rules import AnyWord, Due
from parlour.games.hats.state import Action, Claim, Lift, PutBack, Surface, View, look_alikes

__all__ = ["BOTS", "FEEL_MS", "PICK_MS", "HatBot"]

# Slow enough for a child to follow, and to look at each pixie that is bared.
PICK_MS = 1300
FEEL_MS = 2400


@dataclass(frozen=True)
class HatBot:
    pixies_remembered: int | None  # None is all of them
    hats_remembered: int | None
    # With every pixie bare (H13) memory is no use, so there they mix up look-alikes instead.
    slips_in_100: int

    def __call__(
        self, view: View, choices: Sequence[Action | AnyWord[Action]], dice: Dice
    ) -> Due[Action]:
        lifts = [choice for choice in choices if isinstance(choice, Lift)]
        claims = [choice for choice in choices if isinstance(choice, Claim)]
        if view.felt is None:
            return Due(PICK_MS, self._first_hat(view, lifts, dice))
        if view.easy:
            return Due(FEEL_MS, self._name_a_pixie(view, view.felt.surface, claims, dice))
        (claim,) = claims
        if view.surfaces[claim.pixie] == view.felt.surface:
            return Due(FEEL_MS, claim)
        if not lifts:
            return Due(FEEL_MS, PutBack(claim.seat))
        pixies = self._recall(view, "pixie", self.pixies_remembered)
        fitting = [lift for lift in lifts if pixies.get(lift.place) == view.felt.surface]
        unseen = [lift for lift in lifts if lift.place not in pixies]
        return Due(FEEL_MS, dice.pick(fitting or unseen))

    def _first_hat(self, view: View, lifts: list[Lift], dice: Dice) -> Lift:
        pixies = self._recall(view, "pixie", self.pixies_remembered)
        hats = self._recall(view, "hat", self.hats_remembered)
        linings = {place: hats[hat] for place, hat in enumerate(view.hats) if hat in hats}
        sure = [lift for lift in lifts if linings.get(lift.place) in pixies.values()]
        unfelt = [lift for lift in lifts if lift.place not in linings]
        unseen = [lift for lift in unfelt if lift.place not in pixies]
        return dice.pick(sure or unseen or unfelt or lifts)

    def _name_a_pixie(self, view: View, felt: Surface, claims: list[Claim], dice: Dice) -> Claim:
        right = [claim for claim in claims if view.surfaces[claim.pixie] == felt]
        alike = [
            claim
            for claim in claims
            if claim not in right and view.surfaces[claim.pixie] in look_alikes(felt)
        ]
        return dice.pick(alike if alike and dice.below(100) < self.slips_in_100 else right)

    @staticmethod
    def _recall(view: View, of: str, limit: int | None) -> dict[int, Surface]:
        """The latest of earlier turns' sightings, less what has since been won."""
        earlier = [
            seen for seen in view.sightings if seen.of == of and seen.turn < view.turn.number
        ]
        if limit is not None:
            if of == "hat":
                earlier = [seen for seen in earlier if seen.by is not None]
            earlier = earlier[::-1][:limit]
        if of == "hat":
            return {seen.number: seen.surface for seen in earlier if seen.number in view.hats}
        return {seen.number: seen.surface for seen in earlier if view.hats[seen.number] is not None}


BOTS = {
    "easy": HatBot(pixies_remembered=2, hats_remembered=0, slips_in_100=55),
    "medium": HatBot(pixies_remembered=4, hats_remembered=1, slips_in_100=30),
    "hard": HatBot(pixies_remembered=None, hats_remembered=None, slips_in_100=5),
}
