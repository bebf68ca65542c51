"""The Python front: labelling in memory, and whole runs."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.policy import ROLES
from label_factory.cascade import Cascade, Resources, fingerprints
from label_factory.columns import data_frame
from label_factory.intake.reports import reports_from
from label_factory.policies import load_policy
from label_factory.release_writer import write_release
from label_factory.request import RunRequest
from label_factory.running import start_run
from label_factory.shard import MemoryStorage, Shard
from label_factory.stages.people import People
from label_factory.stages.unread import with_unread
from label_factory.workspace.releases import Release
from labeling_functions.catalog import load_pack

Reports: TypeAlias = str | Iterable[str] | pd.DataFrame
_SHARD_REPORTS = 5_000
_NOBODY = People()


def label(
    reports: Reports,
    pack: str | Path,
    policy: str | Path = "standard",
    *,
    id_column: str | None = None,
    text_column: str | None = None,
    language_column: str | None = None,
) -> pd.DataFrame:
    """One row for each report and target, in the order given, with the columns of `labels.parquet`.

    A report that a run would quarantine keeps its rows: `not_mentioned` at weight 0, with `needs_review` set and the
    cause in `reason`.
    """
    table = reports_from(reports, id_column, text_column, language_column)
    return _tables(table, pack, policy, _labels)[0]


def label_with_votes(
    reports: Reports,
    pack: str | Path,
    policy: str | Path = "standard",
    *,
    id_column: str | None = None,
    text_column: str | None = None,
    language_column: str | None = None,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """As `label`, and also the votes, with the columns of `votes.parquet`."""
    table = reports_from(reports, id_column, text_column, language_column)
    labels, votes = _tables(table, pack, policy, _labels, lambda shard: shard.all_votes(_NOBODY))
    return labels, votes


def run(reports: str | Path, pack: str | Path, **options: Any) -> Release:
    """Labels a file and publishes a release. The options are those of `label-factory run`, with underscores."""
    with start_run(RunRequest.of(reports, pack=pack, **options)) as started:
        return write_release(started)


def _labels(shard: Shard) -> pa.Table:
    return with_unread(shard.labels(_NOBODY), shard.rows, shard.reports)


def _tables(
    reports: pa.Table, pack: str | Path, policy: str | Path, *makers: Callable[[Shard], pa.Table]
) -> list[pd.DataFrame]:
    cascade = Cascade(load_pack(pack), load_policy(policy), Resources())
    for start in range(0, max(1, len(reports)), _SHARD_REPORTS):
        texts = reports.slice(start, _SHARD_REPORTS)
        members = {"row": np.arange(len(texts)), "split": np.zeros(len(texts), np.int8)}
        if cascade.extractors:
            members |= fingerprints(texts) | {"characters": pc.utf8_length(texts["text"]).fill_null(0)}
        cascade.parts.append((MemoryStorage(texts), pa.table(members)))
    try:
        if cascade.extractors:
            all_pairs = sum(cascade.each(None, lambda shard: len(shard.rows.pairs)))
            for role in ROLES:
                cascade.ask(role, all_pairs)
        made = cascade.each(None, lambda shard: [make(shard) for make in makers])
        return [data_frame(pa.concat_tables(tables)) for tables in zip(*made, strict=True)]
    finally:
        cascade.close()
