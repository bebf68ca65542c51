"""The expert labels that a figure is measured against."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from data_contracts.errors import FactoryError, choices
from label_factory.columns import array, hashes
from label_factory.evaluation.lookup import rows_of
from label_factory.experts.sampling import sampling_weights
from label_factory.experts.sheet import KEY, so_many
from label_factory.review.blind import BLIND_LABELS, blind_answers
from label_factory.workspace.companions import EXPERTS, REPORTS, companion
from label_factory.workspace.files import read_kept
from label_factory.workspace.releases import Release

HOLDOUT, CALIBRATION, BLIND, ALL = "holdout", "calibration", "blind", "all"
BASES = {
    HOLDOUT: "the holdout",
    CALIBRATION: "the calibration studies",
    BLIND: "the blind sample",
    ALL: "all labelled studies",
}
_COLUMNS = {"report_id": str, "target": str, "label": float, "inclusion": float, "blind": bool, "split": str}
TRUTH = [*_COLUMNS, "counts_as", "unit", "graded", "expert_value"]


def known_at_release(release: Release) -> pd.DataFrame | None:
    """The expert labels that the run had, beside the machine's uncalibrated labels."""
    table = read_kept(release.private / EXPERTS, pa.schema([]))
    return table.to_pandas() if len(table) else None


def units(release: Release, report_ids: pd.Series) -> pd.Series:
    """A hash of each report's patient or, without one, of its text: what the split keeps together."""
    reports = rows_of(release, companion(release, REPORTS), report_ids, ["report_id", "group", "text_hash"])
    group = reports.group.fillna("")
    unit = np.where(group != "", hashes(pa.array(group, pa.string())), reports.text_hash)
    return report_ids.map(pd.Series(unit, reports.report_id))


def _blind_answers(release: Release) -> tuple[pd.DataFrame, int]:
    """Those on this release's texts as they stand now, with no run in between, and the number of the others."""
    pack = release.manifest.pack
    answers = pa.Table.from_pylist(blind_answers(release.workspace, pack.name), BLIND_LABELS)
    if not len(answers):
        return answers.to_pandas(), 0
    columns = ["report_id", "text_hash", "split"]
    reports = rows_of(release, companion(release, REPORTS), array(answers, "report_id"), columns)
    ids = pa.chunked_array([reports.report_id.tolist()], pa.string())
    current = blind_answers(release.workspace, pack.name, ids, reports.text_hash.to_numpy())
    own = pa.Table.from_pylist(current, BLIND_LABELS).to_pandas()
    own = own[own.target.isin(list(pack.targets))].merge(reports, on="report_id").assign(blind=True)
    return own, len(answers) - len(own)


@dataclass(frozen=True)
class Truth:
    """Every expert label of a release: those of `--gold` when it was made, and the answers to blind reviews."""

    release: Release
    labels: pd.DataFrame
    uncertain: int  # blind answers that give no label
    outdated: int  # blind answers on a text or target that the release lacks

    @classmethod
    def of(cls, release: Release) -> "Truth":
        known = known_at_release(release)
        parts = [pd.DataFrame(columns=list(_COLUMNS)), None if known is None else known[~known.blind]]
        answers, outdated = _blind_answers(release)
        labels = pd.concat([*parts, answers])[list(_COLUMNS)].astype(_COLUMNS)
        uncertain = labels.label.isna()
        return cls(release, labels[~uncertain].sort_values([*KEY, "blind"]), int(uncertain.sum()), outdated)

    def left_out(self, basis: str) -> list[str]:
        """Why figures on this basis have fewer blind answers than were given."""
        counts = {
            "were uncertain": self.uncertain,
            f"are about a text or target that release {self.release.name} does not have": self.outdated,
            "gave way to a --gold label of the same pair": 0 if basis == BLIND else self.labels.duplicated(KEY).sum(),
        }
        notes = [f"Blind answers that {why}, and were left out: {n:,}." for why, n in counts.items() if n]
        return [] if basis == HOLDOUT else notes

    def _within(self, basis: str) -> pd.DataFrame:
        """Where a pair has both, `--gold` wins, except in the blind sample, which must stay as it was drawn."""
        if basis == BLIND:
            return self.labels[self.labels.blind]
        labels = self.labels.drop_duplicates(KEY)
        held_out = labels.split == HOLDOUT
        chosen = {HOLDOUT: held_out & ~labels.blind, CALIBRATION: ~held_out}
        return labels if basis == ALL else labels[chosen[basis]]

    def has(self, basis: str) -> bool:
        return len(self._within(basis)) > 0

    def basis(self, wanted: str | None, *preferred: str) -> str:
        """The wanted basis, or else the first of the preferred ones that has labels."""
        name = self.release.name
        if wanted not in (None, *BASES):
            raise FactoryError(f"'{wanted}' is no set of expert labels. {choices(str(wanted), BASES)}")
        unusable = "".join(f" {note}" for note in self.left_out(BLIND))
        if not self.has(ALL):
            companion(self.release, REPORTS)
            raise FactoryError(
                f"Release {name} has no expert labels. Run again with --gold FILE, "
                "or make some with `label-factory review --sample 200 --blind`." + unusable
            )
        if wanted and not self.has(wanted):
            others = " or ".join(f"--on {basis}" for basis in BASES if basis != ALL and self.has(basis))
            raise FactoryError(f"Release {name} has no expert labels in {BASES[wanted]}. Use {others}.{unusable}")
        return wanted or next(filter(self.has, (*preferred, ALL)))

    def on(self, basis: str) -> pd.DataFrame:
        """In the pack's order, with `counts_as` (the sampling weight), `unit` (from 0), `graded` and `expert_value`."""
        labels, targets = self._within(basis), self.release.manifest.pack.targets
        order = {name: at for at, name in enumerate(targets)}
        labels = labels.sort_values("target", key=lambda own: own.map(order), kind="stable", ignore_index=True)
        low, high = np.array([targets[name].get("scale", (np.nan, np.nan)) for name in labels.target]).T
        return labels.assign(
            counts_as=sampling_weights(labels.inclusion.to_numpy(), labels.blind.to_numpy()),
            unit=pd.factorize(units(self.release, labels.report_id), sort=True)[0],
            graded=~np.isnan(low),
            expert_value=(low + labels.label * (high - low)).round(),
        )


def counted(pairs: pd.DataFrame, basis: str) -> str:
    blind = int(pairs.blind.sum())
    answers = "" if not blind else "The answers" if blind == len(pairs) else f"The {blind:,} answers"
    labels, reports = so_many(len(pairs), "expert label"), so_many(pairs.report_id.nunique(), "report")
    return f"On {BASES[basis]}: {labels} of {reports}." + (
        answers and f" {answers} to blind reviews are weighted by their chance of being drawn."
    )
