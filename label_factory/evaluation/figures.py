"""The result of an evaluation: its pairs, and the tables made from them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pandas as pd

from data_contracts.errors import FactoryError, choices
from data_contracts.states import Tier
from label_factory.evaluation.intervals import Bootstrap
from label_factory.evaluation.lookup import rows_of
from label_factory.evaluation.measures import score_bins
from label_factory.evaluation.paired import Comparison
from label_factory.experts.sheet import KEY
from label_factory.workspace.releases import Release

GROUPINGS = ("overall", "target", "language", "tier", "source")
_VOTE = [*KEY, "role", "source", "status", "state", "below_threshold", "value", "confidence"]
_MISS = [*KEY, "label", "state", "below_threshold", "value", "expert_value", "tier", "score"]


@dataclass(frozen=True, repr=False)
class Evaluation:
    """`pairs` has each expert `label` beside `predicted` and `score`, and the sampling weight `counts_as`.

    `calibration_pairs` are the same for the calibration studies, whatever `on` is; a model's predictions have none.
    With two predictions files, the figures are the second's, and `comparison` tests it against the first.
    """

    release: Release
    subject: str
    on: str
    basis: str
    pairs: pd.DataFrame
    calibration_pairs: pd.DataFrame | None = None
    notes: list[str] = field(default_factory=list)
    comparison: Comparison | None = None
    _tables: dict[str, pd.DataFrame] = field(default_factory=dict)

    def __repr__(self) -> str:
        figures = pd.concat([self.by("target"), self.by("overall")])
        shown = figures.filter(regex="(?<!_low)(?<!_high)$").dropna(axis=1, how="all").round(2)
        return f"{self.subject}. {self.basis}\n{shown.to_string()}"

    @property
    def groupings(self) -> tuple[str, ...]:
        """A model's predictions have no tiers or sources."""
        return GROUPINGS if "tier" in self.pairs else GROUPINGS[:3]

    @cached_property
    def _bootstrap(self) -> Bootstrap:
        return Bootstrap(self.pairs)

    def by(self, grouping: str) -> pd.DataFrame:
        """`pairs`, `positives`, and each measure with its `_low` and `_high`. An undefined one is NaN."""
        if grouping not in self.groupings:
            raise FactoryError(f"These figures cannot be given by '{grouping}'. {choices(grouping, self.groupings)}")
        if grouping not in self._tables:
            if grouping == "overall":
                figures = self._bootstrap.overall(self.pairs)
            else:
                groups = self._sources() if grouping == "source" else self._groups(self.pairs, grouping)
                figures = self._bootstrap.table(groups)
            if "tier" not in self.pairs:  # a model answers always; the notes tell of gaps in its file
                figures = figures.assign(coverage=np.nan, coverage_low=np.nan, coverage_high=np.nan)
            self._tables[grouping] = figures.rename_axis(grouping)
        return self._tables[grouping]

    def _groups(self, pairs: pd.DataFrame, column: str) -> list[tuple[object, pd.DataFrame]]:
        groups = dict(iter(pairs.groupby(column)))
        orders = {"target": list(self.release.manifest.pack.targets), "tier": Tier.names()[::-1]}
        names = orders.get(column) or sorted(groups, key=lambda name: -len(groups[name]))
        return [(name, groups[name]) for name in names if name in groups]

    def _sources(self) -> Iterator[tuple[str, pd.DataFrame]]:
        """Each labeling function and extractor by its own strongest vote on a pair, whatever the policy made of it."""
        votes = rows_of(self.release, self.release.path("votes"), self.pairs.report_id, _VOTE)
        votes = votes[(votes.status == "voted") & (votes.role != "reviewer")].astype({"value": float})
        predicted = (votes.state == "present") & ~votes.below_threshold
        votes = votes.assign(predicted=predicted, score=votes.confidence.fillna(predicted.astype(float)))
        strongest = votes.sort_values(["predicted", "score", "value"]).drop_duplicates(
            [*KEY, "role", "source"], keep="last"
        )
        truth = self.pairs.drop(columns=["predicted", "score", "value"])
        for (role, source), own in strongest.groupby(["role", "source"]):
            pairs = truth.merge(own[[*KEY, "predicted", "score", "value"]], how="left")
            if (voted := pairs.score.notna()).any():
                yield f"{role}: {source}", pairs.assign(answered=voted, covered=voted, rank=pairs.score)

    @cached_property
    def reliability(self) -> pd.DataFrame:
        """For each tenth of the scale that has pairs: their mean score, and their share of expert positives."""
        pairs = self.pairs[~self.pairs.graded]
        weighted = pd.DataFrame({"predicted": pairs.score, "observed": pairs.label, "size": 1.0})
        sums = weighted.mul(pairs.counts_as, axis=0).assign(pairs=1).groupby(score_bins(pairs.score.to_numpy())).sum()
        return sums[["predicted", "observed"]].div(sums["size"], axis=0).assign(pairs=sums.pairs)

    @cached_property
    def silence(self) -> pd.DataFrame:
        """By target, how often experts found what the report does not mention."""
        pairs = self.pairs
        silent = pairs[(pairs.state == "not_mentioned") & ~pairs.graded] if "state" in pairs else pairs[:0]
        return self._bootstrap.positive_rates(self._groups(silent, "target")).rename_axis("target")

    def misses(self, count: int = 10) -> pd.DataFrame:
        """The wrong labels that were surest. Never from the holdout: mending those would spend it."""
        if (pairs := self.calibration_pairs) is None:
            return pd.DataFrame(columns=_MISS)
        off = (pairs.value - pairs.expert_value).abs()
        wrong = np.where(pairs.graded, off > 0, pairs.predicted != (pairs.label == 1))
        gap = (pairs.label - pairs.score).abs().mask(pairs.graded, off)
        return pairs.loc[gap[wrong].sort_values(ascending=False, kind="stable").index[:count], _MISS].reset_index(
            drop=True
        )
