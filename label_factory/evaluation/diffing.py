"""`diff`: what changed between two releases, why, and whether it helped."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd
import pyarrow as pa

from data_contracts.errors import FactoryError, choices
from label_factory.columns import data_frame
from label_factory.evaluation.causes import causes
from label_factory.evaluation.changed_pairs import KINDS, changed_pairs
from label_factory.evaluation.crossfit import release_pairs
from label_factory.evaluation.paired import Comparison, compare
from label_factory.evaluation.truth import ALL, CALIBRATION, HOLDOUT, Truth
from label_factory.experts.sheet import KEY
from label_factory.export.destination import checked_destination
from label_factory.export.finding import find_release
from label_factory.export.writers import write_csv, write_parquet
from label_factory.workspace.files import replacing
from label_factory.workspace.inputs import inputs_of
from label_factory.workspace.layout import DEFAULT_WORKSPACE
from label_factory.workspace.releases import Release

_COUNTS = """
    SELECT target, kind, state_before AS before, state_after AS after, cause, count(*) AS pairs
    FROM changed GROUP BY ALL
"""
_LISTED = "FROM changed WHERE (len($1::TEXT[]) = 0 OR target IN $1::TEXT[]) AND kind IN $2::TEXT[]"
_WRITERS = {".csv": write_csv, ".parquet": write_parquet}
Names = str | Sequence[str] | None
# A run asks twice: of the draft for its page, and of the release for Dagster.
_last_counted: dict[tuple[object, ...], pd.DataFrame] = {}


@dataclass(frozen=True, repr=False)
class Changes:
    """`comparison` is None without expert labels."""

    old: Release
    new: Release
    comparison: Comparison | None

    def __repr__(self) -> str:
        lines = [f"{self.before} → {self.after}: {self.total:,} pairs changed."]
        lines += [f"{cause}: {what}" for cause, what in self.causes.items()]
        return "\n".join(lines + ([self.comparison.conclusion] if self.comparison else []))

    @property
    def before(self) -> str:
        return self.old.name

    @property
    def after(self) -> str:
        return self.new.name

    @property
    def causes(self) -> dict[str, str]:
        return causes(self.old.manifest, self.new.manifest)

    @cached_property
    def counts(self) -> pd.DataFrame:
        """Changed `pairs` by `target`, `kind`, state `before` and `after`, and `cause`."""
        key = (self.old.manifest.created, self.new.manifest.created, self.new.manifest.content_hash, self.new.private)
        if key not in _last_counted:
            parts = data_frame(pa.concat_tables(changed_pairs(self.old, self.new, _COUNTS)))
            counts = parts.groupby(list(parts.columns[:-1]), dropna=False, as_index=False).sum()
            _last_counted.clear()
            _last_counted[key] = counts
        return _last_counted[key].copy()

    @property
    def total(self) -> int:
        return int(self.counts.pairs.sum())

    def by_target(self) -> pd.DataFrame:
        targets = list(self.new.manifest.pack.targets | self.old.manifest.pack.targets)
        sums = self.counts.groupby(["target", "kind"]).pairs.sum().unstack(fill_value=0)
        return sums.reindex(index=targets, columns=list(KINDS), fill_value=0).astype(int)

    def by_cause(self) -> dict[str, int]:
        return self.counts.groupby("cause").pairs.sum().sort_values(ascending=False).to_dict()

    def pairs(self, target: Names = None, kind: Names = None, limit: int | None = None) -> pd.DataFrame:
        """The changed pairs with their values before and after, the weightiest kind first."""
        query = f"SELECT *, list_position($3, kind) AS place {_LISTED} ORDER BY place, report_id, target LIMIT $4"
        parts = changed_pairs(self.old, self.new, query, *self._wanted(target, kind), [*KINDS[2:], *KINDS[:2]], limit)
        ordered = pa.concat_tables(parts).sort_by([(name, "ascending") for name in ("place", *KEY)])
        flags = {field.name: "boolean" for field in ordered.schema if field.type == pa.bool_()}
        return data_frame(ordered.slice(0, limit).drop_columns("place")).astype(flags)

    def write(self, path: str | Path, target: Names = None, kind: Names = None) -> None:
        """As `pairs`, in no order, to a CSV or Parquet file of any size."""
        destination = checked_destination(path, [*inputs_of(self.old.workspace), *inputs_of(self.new.workspace)])
        if (writer := _WRITERS.get(destination.suffix.lower())) is None:
            raise FactoryError(f"{path} must end in .csv or .parquet.")
        with replacing(destination) as temporary:
            writer(temporary, changed_pairs(self.old, self.new, _LISTED, *self._wanted(target, kind)))

    def _wanted(self, target: Names, kind: Names) -> list[list[str]]:
        targets, kinds = ([own] if isinstance(own, str) else list(own or ()) for own in (target, kind))
        for name in kinds:
            if name not in KINDS:
                raise FactoryError(f"'{name}' is no kind of change. {choices(name, KINDS)}")
        ids = [name if name in self.old.manifest.pack.targets else self.new.target(name) for name in targets]
        return [ids, kinds or list(KINDS)]


def diff(
    before: str | Path | Release | None = None,
    after: str | Path | Release | None = None,
    *,
    workspace: str | Path = DEFAULT_WORKSPACE,
    on: str | None = None,
) -> Changes:
    """Compares two releases. `after` defaults to the newest, and `before` to its parent.

    `on` chooses the expert labels of the paired test, as in `evaluate`. The default is the calibration studies, since
    choosing between releases on the holdout would spend it.
    """
    new = find_release(after, workspace)
    if before is None and (before := new.parent()) is None:
        raise FactoryError(f"Release {new.name} has no parent to compare it with. Name two releases.")
    old = find_release(before, workspace)
    if old.folder == new.folder and after is None:
        raise FactoryError(f"{old.name} is the newest release. Name two releases, or none for it and its parent.")
    truth = _truth_of(old, new)
    if on is None and not truth.has(ALL):
        return Changes(old, new, None)
    basis = truth.basis(on, CALIBRATION, HOLDOUT)
    labels = truth.on(basis)
    was, now = release_pairs(old, labels), release_pairs(new, labels)
    return Changes(old, new, compared(was, now, (old.name, new.name), basis))


def _truth_of(old: Release, new: Release) -> Truth:
    """Both are measured against the same labels: the later release's, which hold any corrections, if it has some."""
    first, last = sorted((old, new), key=lambda release: release.manifest.created)
    truth = Truth.of(last)
    return truth if truth.has(ALL) else Truth.of(first)


def compared(was: pd.DataFrame, now: pd.DataFrame, names: tuple[str, str], basis: str) -> Comparison | None:
    """None if the two have no expert-labelled pair in common."""
    if basis == CALIBRATION:  # these studies made the calibration, so they cannot judge it
        was, now = (own.assign(rank=own.uncalibrated) for own in (was, now))
    both = was.merge(now, on=KEY, suffixes=("", "_now"))
    # A cross-fitted pair is the machine's alone, and is no match for a reviewer's decision on the other side.
    unfair = (both.cross_fitted != both.cross_fitted_now) & ((both.tier == "reviewed") | (both.tier_now == "reviewed"))
    shared = both.loc[~unfair, KEY]
    return compare(shared.merge(was), now, names, basis) if len(shared) else None
