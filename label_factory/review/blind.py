"""Answers to blind samples as expert labels, each with the chance that its pair had of being drawn and answered."""

from collections import Counter
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from pydantic import BaseModel

from data_contracts.errors import FactoryError
from label_factory.review.decisions import Hashes, Ids, unchanged
from label_factory.review.store import Key, Record, Store, standing
from label_factory.workspace.files import read_kept
from label_factory.workspace.layout import Workspace

BLIND_LABELS = pa.schema(
    {"report_id": pa.string(), "target": pa.string(), "label": pa.float64(), "inclusion": pa.float64()}
)


class Sample(BaseModel):
    """`draws` holds each pair with its stratum, in the order shown. `sizes` counts each stratum's pairs.

    Its frame, a file beside the store, has a row for each report and a column of strata for each target.
    """

    id: str
    release: str
    asked: int
    scales: dict[str, tuple[int, int] | None]
    sizes: dict[int, int]
    draws: list[tuple[Key, int]]

    def frame(self, store: Store) -> Path:
        return store.folder / f"frame-{self.id}.parquet"

    def first_open(self, answers: dict[Key, Record]) -> int:
        """The position of the first pair with no answer, or the sample's length."""
        return next((at for at, (key, _) in enumerate(self.draws) if key not in answers), len(self.draws))

    def chances(self, answers: dict[Key, Record]) -> dict[int, float]:
        """By stratum. The order is random, so the part that has been answered is itself a random sample."""
        reached = self.first_open(answers)
        counts = Counter(
            stratum
            for at, (key, stratum) in enumerate(self.draws)
            if at < reached or (key in answers and answers[key].sample == self.id)
        )
        # A sample starts with one pair of each stratum. Until those are answered, the strata too are a random few.
        covered = len(counts) / len(self.sizes)
        return {stratum: covered * max(1, counts[stratum]) / size for stratum, size in self.sizes.items()}


def samples_in(store: Store) -> list[Sample]:
    return [Sample.model_validate_json(design) for design in store.samples()]


def blind_labels(
    workspace: Workspace, pack_name: str, report_ids: Ids | None = None, text_hashes: Hashes | None = None
) -> pa.Table:
    """One row for each answered pair. Given reports and their hashes, only answers on those very texts count.

    Samples are drawn independently, so `inclusion` is the chance of being in at least one of them.
    """
    rows = [row for row in blind_answers(workspace, pack_name, report_ids, text_hashes) if row["label"] is not None]
    return pa.Table.from_pylist(rows, BLIND_LABELS)


def blind_answers(
    workspace: Workspace, pack_name: str, report_ids: Ids | None = None, text_hashes: Hashes | None = None
) -> list[dict[str, Any]]:
    """The answers' records in the order of their pairs, each with its `label` and `inclusion`."""
    store = Store(workspace, pack_name, blind=True)
    answers = standing(store.records())
    if not answers:
        return []
    records = list(answers.values())
    if report_ids is not None:
        records = unchanged(records, report_ids, text_hashes)
    records = list({record.key[:2]: record for record in sorted(records, key=lambda each: each.created)}.values())
    samples = {sample.id: sample for sample in samples_in(store)}
    missed = np.prod([1 - _chances(sample, store, answers, records) for sample in samples.values()], axis=0)
    rows = [
        record._asdict()
        | {"label": _label(record, samples[str(record.sample)].scales[record.target]), "inclusion": float(1 - miss)}
        for record, miss in zip(records, missed, strict=True)
    ]
    return sorted(rows, key=itemgetter("report_id", "target"))


def _chances(sample: Sample, store: Store, answers: dict[Key, Record], records: list[Record]) -> NDArray[np.float64]:
    """Each record's chance in this sample: 0 if its report or target came later."""
    if not (path := sample.frame(store)).exists():
        raise FactoryError(f"{path} is missing, and blind answers cannot be weighted without it. Restore it.")
    frame = read_kept(path, pa.schema([]))
    wanted = pa.array([record.report_id for record in records], pa.string())
    strata = frame.take(pc.index_in(wanted, frame[0])).drop_columns(frame.column_names[0]).to_pylist()
    chances = sample.chances(answers)
    return np.array([chances.get(own.get(record.target), 0.0) for record, own in zip(records, strata, strict=True)])


def _label(record: Record, scale: tuple[int, int] | None) -> float | None:
    """As in a file of expert labels: a finding under the threshold is negative, and an uncertain one is blank."""
    if scale:
        return None if record.value is None else (record.value - scale[0]) / max(1, scale[1] - scale[0])
    return None if record.state == "uncertain" else float(record.state == "present" and not record.below_threshold)
