"""A release's pairs as small arrays in memory. A pair's number is its report's times the targets, plus its target's."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from data_contracts.tables import RELEASE_TABLES
from label_factory.columns import Array, whole
from label_factory.review.store import Key, hash_text
from label_factory.workspace.companions import REPORTS, companion, shard_texts
from label_factory.workspace.releases import Release, faults


def opened(release: Release, table: str) -> pq.ParquetFile:
    coded = [field.name for field in RELEASE_TABLES[table] if pa.types.is_dictionary(field.type)]
    return pq.ParquetFile(release.path(table), read_dictionary=coded)


class Pairs:
    """It relies on the order in which labels are written, so it first checks that the release is as published."""

    def __init__(self, release: Release) -> None:
        if found := [fault for fault in faults(release) if not fault.endswith("was added")]:
            raise FactoryError(
                f"Release {release.name} cannot be reviewed: {'; '.join(found)}. Restore it from a copy."
            )
        if not release.manifest.counts.pairs:
            raise FactoryError(f"Release {release.name} has no labels to review: all its reports are in quarantine.")
        self.release = release
        self.targets = list(release.manifest.pack.targets)
        self._labels = opened(release, "labels")
        firsts = [part.take(np.arange(0, len(part), len(self.targets))) for part in self._parts("report_id")]
        self.ids = pa.concat_arrays([part.cast(pa.string()) for part in firsts])
        columns = ["report_id", "text_hash", "flag", "shard", "row"]
        reports = pq.read_table(companion(release, REPORTS), columns=columns, read_dictionary=["flag", "shard"])
        self.reports = reports.take(pc.index_in(self.ids, reports["report_id"])).combine_chunks()

    def __len__(self) -> int:
        return len(self.ids) * len(self.targets)

    def _parts(self, name: str) -> list[pa.Array]:
        groups = range(self._labels.num_row_groups)
        return [whole(self._labels.read_row_group(group, [name])[name]) for group in groups]

    def numbers(self, name: str) -> Array:
        return np.concatenate([part.to_numpy(zero_copy_only=False) for part in self._parts(name)])

    def coded(self, name: str, names: Sequence[str]) -> Array:
        """Each pair's position among the names, or -1."""
        known = pa.array(names, pa.string())
        parts = (pc.index_in(part.dictionary, known).fill_null(-1).take(part.indices) for part in self._parts(name))
        return np.concatenate([part.to_numpy().astype(np.int8) for part in parts])

    def key(self, pair: int) -> Key:
        report, target = divmod(pair, len(self.targets))
        return self.ids[report].as_py(), self.targets[target], hash_text(self.reports["text_hash"][report].as_py())

    def flag(self, pair: int) -> str | None:
        return self.reports["flag"][pair // len(self.targets)].as_py()

    def text(self, pair: int) -> str:
        shard, row = (self.reports[name][pair // len(self.targets)].as_py() for name in ("shard", "row"))
        return shard_texts(self.release, shard)[row].as_py()

    def find(self, keys: Sequence[tuple[str, ...]]) -> list[int]:
        """The number of the pair of each report id and target, or -1."""
        wanted = pa.array([key[0] for key in keys], pa.string())
        # Hashing the few wanted ids is far quicker than hashing all of the release's.
        found = pc.indices_nonzero(pc.is_in(self.ids, wanted))
        reports = dict(zip(self.ids.take(found).to_pylist(), found.to_pylist(), strict=True))
        targets = {name: number for number, name in enumerate(self.targets)}
        return [
            reports[key[0]] * len(targets) + targets[key[1]] if key[0] in reports and key[1] in targets else -1
            for key in keys
        ]
