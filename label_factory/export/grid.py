"""A release's labels as matrices of reports by targets, and what a training loop makes of silence."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, get_args

import numpy as np

from data_contracts.errors import FactoryError, choices
from data_contracts.states import State, Tier
from label_factory.columns import Array, array
from label_factory.export.roster import Roster, batches, positions
from label_factory.workspace.releases import Release

Silence = Literal["mask", "soft"]
SILENCES = get_args(Silence)
SILENT_WEIGHT = 0.1
NO_VALUE = -1
_LIGHTEST = 0.0001  # weights have four decimals
_READ = ["state", "below_threshold", "tier", "value", "score", "soft_target", "weight", "needs_review"]


@dataclass(frozen=True)
class Grid:
    """Each matrix has a row for every report of the roster. `soft` is 0 where `weight` is; `values` are by target."""

    roster: Roster
    targets: list[str]
    quarantined: Array
    state: Array
    below_threshold: Array
    tier: Array
    soft: Array
    weight: Array
    values: dict[str, Array]

    @classmethod
    def read(cls, release: Release, roster: Roster, silent_weight: float) -> "Grid":
        """With a `silent_weight` of 0, silence stays masked as it is in the release."""
        definitions = release.manifest.pack.targets
        targets = list(definitions)
        shape = (len(roster), len(targets))
        # Silence suggests no grade of an ordinal target, and says nothing of one that means "all is normal".
        fillable = np.array([not (own.get("scale") or own.get("inverted")) for own in definitions.values()])
        grid = cls(
            roster=roster,
            targets=targets,
            quarantined=np.ones(len(roster), bool),
            state=np.zeros(shape, np.int8),
            below_threshold=np.zeros(shape, bool),
            tier=np.zeros(shape, np.int8),
            soft=np.zeros(shape, np.float32),
            weight=np.zeros(shape, np.float32),
            values={
                name: np.full(len(roster), NO_VALUE, np.int16) for name in targets if definitions[name].get("scale")
            },
        )
        flagged = np.zeros(len(roster), bool)
        for batch in batches(release, "labels", ["report_id", "target", *_READ]):
            at = row, target = roster.rows(batch), positions(batch, "target", targets)
            state, tier = positions(batch, "state", State.names()), positions(batch, "tier", Tier.names())
            silent = (state == State.NOT_MENTIONED) & ((tier == Tier.SILENT) | (tier == Tier.REVIEWED))
            filled, taught = silent & fillable[target] & (silent_weight > 0), ~roster.withheld[row]
            grid.quarantined[row], grid.state[at], grid.tier[at] = False, state, tier
            flagged[row[array(batch, "needs_review") & (tier == Tier.SILENT)]] = True
            grid.below_threshold[at] = array(batch, "below_threshold")
            soft = np.where(filled, array(batch, "score"), batch["soft_target"].fill_null(0).to_numpy())
            weight = np.where(filled, silent_weight, array(batch, "weight")) * taught
            grid.soft[at], grid.weight[at] = soft * taught, weight
            for name, values in grid.values.items():
                own, (low, high) = (target == targets.index(name)) & (weight > 0), definitions[name]["scale"]
                read = batch["value"].fill_null(NO_VALUE).to_numpy()
                values[row[own]] = np.where(tier == Tier.EXPERT, np.rint(low + soft * (high - low)), read)[own]
        # A flagged report with no finding at all, such as one of another body part, is unread rather than silent.
        rows = np.flatnonzero(flagged & (grid.state.max(axis=1) == State.NOT_MENTIONED))
        for matrix in (grid.soft, grid.weight):
            matrix[rows] *= grid.tier[rows] != Tier.SILENT
        return grid

    def only(self, targets: list[str]) -> "Grid":
        if targets == self.targets:
            return self
        own = [self.targets.index(name) for name in targets]
        return replace(
            self,
            targets=targets,
            values={name: self.values[name] for name in targets if name in self.values},
            **{name: getattr(self, name)[:, own] for name in ("state", "below_threshold", "tier", "soft", "weight")},
        )


def weight_of_silence(silence: str, silent_weight: float | None) -> float:
    if silence not in SILENCES:
        raise FactoryError(f"'{silence}' is no way to treat silence. {choices(str(silence), SILENCES)}")
    if silent_weight is None:
        return SILENT_WEIGHT if silence == "soft" else 0
    if silence != "soft":
        raise FactoryError("Masked silence has no weight. Add --silence soft, or leave out --silent-weight.")
    if not _LIGHTEST <= silent_weight <= 1:
        raise FactoryError(f"The weight of silence must be from {_LIGHTEST} to 1, not {silent_weight}.")
    return silent_weight


def chosen_targets(release: Release, wanted: str | Iterable[str] | None) -> list[str]:
    """Ids from ids, names or aliases, in the order given."""
    if wanted is None:
        return list(release.manifest.pack.targets)
    names = [wanted] if isinstance(wanted, str) else wanted
    if targets := list(dict.fromkeys(map(release.target, names))):
        return targets
    raise FactoryError("The list of targets is empty. Name at least one, or leave it out for all.")


def decimals(numbers: Array) -> Array:
    """A matrix's numbers exactly as the release has them."""
    return numbers.astype(np.float64).round(4)
