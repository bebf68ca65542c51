"""The private files that go with each release: where its reports' texts are, and the expert labels that it had."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from label_factory.workspace.releases import Release

if TYPE_CHECKING:
    from label_factory.request import RunRequest

# One row for each input report: report_id, shard, row, group, split, flag, text_hash, then the kept columns.
REPORTS = "reports.parquet"
# One row for each expert label of a labelled report: report_id, target, label, split, inclusion (the chance that the
# pair was drawn for review, 1 for --gold), and the machine's uncalibrated state, below_threshold, score, soft_target,
# value, weight, tier, sources and language, which the release itself no longer shows for those pairs.
EXPERTS = "experts.parquet"
# The run's request, as JSON.
REQUEST = "request.json"


def companion(release: Release, name: str) -> Path:
    path = release.private / name
    if not path.exists():
        raise FactoryError(f"This needs the private store of the workspace in which release {release.name} was made.")
    return path


def request_of(release: Release) -> "RunRequest":
    from label_factory.request import RunRequest

    return RunRequest.model_validate_json(companion(release, REQUEST).read_bytes())


def report_texts(release: Release, report_ids: Iterable[str]) -> dict[str, str]:
    """The texts, as this release read them, of those of the reports that it has."""
    wanted = [("report_id", "in", pa.array(list(report_ids), pa.string()))]
    places = pq.read_table(companion(release, REPORTS), columns=["report_id", "shard", "row"], filters=wanted)
    by_shard: dict[str, list[tuple[str, int]]] = {}
    for report_id, shard, row in zip(*places.to_pydict().values(), strict=True):
        by_shard.setdefault(shard, []).append((report_id, row))
    texts: dict[str, str] = {}
    for shard, own in by_shard.items():
        column = shard_texts(release, shard)
        texts |= {report_id: column[row].as_py() for report_id, row in own}
    return texts


def shard_texts(release: Release, shard: str) -> pa.ChunkedArray:
    try:
        return pq.ParquetFile(release.workspace.texts / f"{shard}.parquet").read(["text"])["text"].fill_null("")
    except (OSError, pa.ArrowException):
        raise FactoryError(
            "A text file of the private store is missing or damaged. Run the same input again."
        ) from None
