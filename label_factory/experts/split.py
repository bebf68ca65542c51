"""The frozen split. It is one for the whole workspace, whatever the pack, and it never sees a label's value."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from data_contracts.states import Split
from label_factory.columns import Array, array, last_of_each, mixed
from label_factory.workspace.files import read_kept, replacing
from label_factory.workspace.layout import Workspace

UNASSIGNED = -1
_FEWEST_STRANGERS = 3  # fewer edited reports may well be corrections
_SCHEMA = pa.schema({"id": pa.uint64(), "text": pa.uint64(), "group": pa.uint64(), "split": pa.int8()})


def _file(workspace: Workspace) -> Path:
    return workspace.private / "split.parquet"


def _look_up(keys: Array, known: Array, splits: Array) -> Array:
    """The split of each key. Where one key has several, holdout beats calibration, which beats train."""
    chosen = last_of_each(known, splits)
    at = np.searchsorted(known[chosen], keys)
    found = np.append(known[chosen], np.uint64(0))[at] == keys
    return np.where(found, np.append(splits[chosen], [UNASSIGNED])[at], UNASSIGNED).astype(np.int8)


@dataclass(frozen=True)
class FrozenSplit:
    """`of_reports` is this run's; `table` also holds every earlier assignment, and is stored with the release."""

    of_reports: Array
    table: pa.Table
    notes: list[str]

    @property
    def hash(self) -> str:
        own = self.table.slice(len(self.table) - len(self.of_reports))
        return hashlib.sha256(np.sort(mixed(array(own, "id"), self.of_reports)).tobytes()).hexdigest()

    @property
    def counts(self) -> dict[str, int]:
        return dict(zip(Split.names(), np.bincount(self.of_reports, minlength=len(Split)).tolist(), strict=True))

    def save(self, workspace: Workspace) -> None:
        with replacing(_file(workspace)) as temporary:
            pq.write_table(self.table, temporary, use_dictionary=False, write_page_checksum=True)


@dataclass(frozen=True)
class Candidates:
    """One entry for each report of a run. A hash of 0 stands for no text, or no group."""

    id_hash: Array
    text_hash: Array
    group_hash: Array
    labelled: Array  # by an expert, in this run's file or an earlier one
    asked: Array  # the user's own split, or UNASSIGNED
    grouped: bool = False  # whether the user named a group column
    numbered: bool = False  # whether ids are row numbers
    restated: Array | bool = False  # whether this run's own file labels it

    @cached_property
    def unit(self) -> Array:
        """Reports stay together by group or, without one, by text.

        The two are never chained, since template reports would then join a third of a corpus.
        """
        return np.select([self.group_hash != 0, self.text_hash != 0], [self.group_hash, self.text_hash], self.id_hash)


def in_holdout(workspace: Workspace, id_hash: Array, text_hash: Array) -> Array:
    """Which reports, known by id and text, some run has held out."""
    stored = read_kept(_file(workspace), _SCHEMA)
    held_out = mixed(array(stored, "id"), array(stored, "text"))[array(stored, "split") == Split.HOLDOUT]
    return np.isin(mixed(id_hash, text_hash), held_out)


def assign(workspace: Workspace, reports: Candidates, share: float) -> FrozenSplit:
    """The first that applies: a report's own earlier split, its unit's, the user's, a draw if it is labelled, train."""
    stored, unit = read_kept(_file(workspace), _SCHEMA), reports.unit
    old_id, old_text, old_group, old_split = (array(stored, name) for name in _SCHEMA.names)
    split = _look_up(reports.id_hash, old_id, old_split)

    def fill(units: Array, splits: Array) -> None:
        waiting = split == UNASSIGNED
        split[waiting] = _look_up(unit[waiting], units, splits)

    known, stated = split != UNASSIGNED, reports.asked != UNASSIGNED
    old_unit = np.where((old_group != 0) & reports.group_hash.any(), old_group, old_text)
    fill(np.concatenate([old_unit, unit[known]]), np.concatenate([old_split, split[known]]))
    fill(unit[stated], reports.asked[stated])
    fill(*_draw(unit[reports.labelled], split[reports.labelled], share))
    split[split == UNASSIGNED] = Split.TRAIN

    notes = list(_notes(reports, split))
    if old_group.any() and not reports.grouped and not known.all():
        if old_group[old_split == Split.HOLDOUT].any():
            raise FactoryError(
                "The holdout is kept by patient, and without --group-column a held-out patient's new report would go "
                "into training for good. Give --group-column. If the file has no patient ids, name an empty column."
            )
        notes.append("Earlier runs kept patients together. Without --group-column, their new reports may be parted.")
    if (old_split != Split.TRAIN).any() or reports.labelled.any():
        notes += _check_ids(reports, stored, known, split)
    keys = (reports.id_hash, reports.text_hash, reports.group_hash)
    renewed = np.isin(reduce(mixed, (old_id, old_text, old_group)), reduce(mixed, keys))
    return FrozenSplit(
        split, pa.concat_tables([stored.filter(~renewed), pa.table([*keys, split], schema=_SCHEMA)]), notes
    )


def _check_ids(reports: Candidates, stored: pa.Table, known: Array, split: Array) -> list[str]:
    """Splits and expert labels go by id, so an id that now names another report must not inherit them."""
    old_id, old_text, old_group, old_split = (array(stored, name) for name in _SCHEMA.names)
    ids, groups = reports.id_hash, reports.group_hash
    edited = known & ~np.isin(mixed(ids, reports.text_hash), mixed(old_id, old_text))
    if not edited.any():
        return []
    if reports.numbered and (edited & (reports.labelled | (split != Split.TRAIN))).any():
        raise FactoryError(
            "The file has no id column, and rows that have expert labels or are held out now hold other reports. "
            "Add new rows only at the end, or give the file an id column and use a new workspace."
        )
    same_patient = (groups != 0) & np.isin(mixed(ids, groups), mixed(old_id, old_group))
    other_patient = (groups != 0) & ~same_patient & np.isin(ids, old_id[old_group != 0])
    patients_split = np.maximum(_look_up(groups, old_group, old_split), Split.TRAIN)
    if count := np.count_nonzero(edited & other_patient & (reports.labelled | (split != patients_split))):
        raise FactoryError(
            f"Ids that earlier runs knew with another text and another patient: {count:,}. They would inherit those "
            "reports' split and expert labels. Give these reports ids of their own, or use another --workspace."
        )
    inherited = known & reports.labelled & np.logical_not(reports.restated)
    count = np.count_nonzero(inherited & edited & ~same_patient)
    if count >= _FEWEST_STRANGERS and 2 * count > np.count_nonzero(inherited):
        raise FactoryError(
            f"Most ids with expert labels ({count:,}) now have another text. If they are the same studies, give --gold "
            "again. If they are not, give these reports ids of their own, or use another --workspace."
        )
    count = np.count_nonzero(inherited & edited)
    return [f"Reports whose text has changed, and which keep their expert labels: {count:,}."] if count else []


def _draw(unit: Array, split: Array, share: float) -> tuple[Array, Array]:
    """Sides for the labelled units that have none. Earlier ones count, so labels that trickle in fill both sides."""
    new, calibration, holdout = (
        np.unique(unit[split == side]) for side in (UNASSIGNED, Split.CALIBRATION, Split.HOLDOUT)
    )
    wanted = int(share * (len(new) + len(calibration) + len(holdout))) - len(holdout)
    # They come in the order of their hashes, which is as good as random.
    return new, np.where(np.arange(len(new)) < wanted, Split.HOLDOUT, Split.CALIBRATION)


def _notes(reports: Candidates, split: Array) -> Iterator[str]:
    held_out, stated = split == Split.HOLDOUT, reports.asked != UNASSIGNED
    torn = np.intersect1d(reports.unit[held_out], reports.unit[~held_out]) if held_out.any() else ()
    counts = {
        "Expert-labelled reports that are in train, and so serve for calibration only": np.count_nonzero(
            reports.labelled & (split == Split.TRAIN)
        ),
        "Reports not in the split that the file states, since they, their patient or their text have another": (
            np.count_nonzero(stated & (reports.asked != split))
        ),
        "Reports with no expert label that follow their patient or text into the holdout": np.count_nonzero(
            held_out & ~stated & ~reports.labelled & np.isin(reports.unit, reports.unit[reports.labelled])
        ),
        "Patients or texts both in and outside the holdout, since earlier runs grouped otherwise": len(torn),
    }
    return (f"{what}: {count:,}." for what, count in counts.items() if count)
