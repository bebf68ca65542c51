"""A release's copy for a partner: pseudonyms for ids, and nothing that names a person, a file or a machine."""

import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from data_contracts.manifest import InputRecord, Manifest
from data_contracts.policy import ROLES
from data_contracts.states import Split
from data_contracts.tables import RELEASE_TABLES
from label_factory.columns import among, named, whole
from label_factory.export.finding import is_alone
from label_factory.export.pseudonyms import Pseudonyms
from label_factory.export.roster import Roster, batches
from label_factory.export.writers import write_csv
from label_factory.report.page import write_shared_report
from label_factory.workspace.companions import REPORTS, companion
from label_factory.workspace.files import TEMPORARY, file_hash, replacing
from label_factory.workspace.releases import MANIFEST, Release, sealed

# What is kept is listed, so that a setting that is added later stays private until it is added here.
_POLICY_KEYS = ("name", "weights", "scales", "gates", "holdout_share")
_SOURCE_KEYS = ("extractor", "budget", "may_overturn", "min_support", "low", "high", "firm", "neighbours", "bank")
_OF_A_ROW = re.compile(r"row \d")
_SORT_MEMORY = "1GB"
_BLOCK_ROWS = 200_000


class Disguise:
    """A release's reports under their pseudonyms, in the order of those, since input order would give them away."""

    def __init__(self, release: Release) -> None:
        if is_alone(release):
            raise FactoryError(f"Release {release.name} can be shared only from its workspace, which keeps the key.")
        companion(release, REPORTS)
        self._release = release
        self._pseudonyms = Pseudonyms(release.workspace)
        real = Roster.of(release)
        shown = _disguised(real, self._pseudonyms)
        order = pc.sort_indices(pa.array(shown.ids, pa.string())).to_numpy()
        self.real, self.shown = real.take(order), shown.take(order)

    def keep_list(self) -> Path:
        """Writes who is who to the private store, for renaming the images that go with the labels."""
        columns = {"report_id": self.real.ids, "pseudonym": self.shown.ids}
        if self.real.groups is not None and self.shown.groups is not None:
            columns |= {"group": self.real.groups, "group_pseudonym": self.shown.groups}
        table = pa.table({name: pa.array(values, pa.string()) for name, values in columns.items()})
        path = self._release.workspace.pseudonyms / f"{self._release.name}.csv"
        with replacing(path) as temporary:
            write_csv(temporary, (table.slice(start, _BLOCK_ROWS) for start in range(0, len(table), _BLOCK_ROWS)))
        return path

    def write_copy(self, folder: Path) -> None:
        """The folder appears whole, or not at all."""
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=TEMPORARY, dir=folder.parent) as scratch:
            draft = Path(scratch, "copy")
            draft.mkdir()
            for name in RELEASE_TABLES:
                self._write_table(name, draft / f"{name}.parquet", Path(scratch, "sorting"))
            pq.write_table(self._reports(), draft / REPORTS)
            manifest = self._manifest()
            write_shared_report(draft, manifest)
            files = {path.name: file_hash(path) for path in sorted(draft.iterdir())}
            (draft / MANIFEST).write_bytes(sealed(manifest.model_copy(update={"files": files})))
            draft.rename(folder)

    def _reports(self) -> pa.Table:
        shown = self.shown
        return pa.table(
            {
                "report_id": pa.array(shown.ids, pa.string()),
                "group": pa.array([None] * len(shown) if shown.groups is None else shown.groups, pa.string()),
                "split": named(shown.split, Split.names()).cast(pa.string()),
                "text_hash": shown.text_hash,
            }
        )

    def _write_table(self, name: str, path: Path, spill: Path) -> None:
        schema = pq.read_schema(self._release.path(name))
        numbered = schema.set(0, pa.field("report_id", pa.int64())).append(pa.field("line", pa.int64()))
        lines = pa.RecordBatchReader.from_batches(numbered, self._lines(name, numbered))
        ids = pa.array(self.shown.ids, pa.string())
        try:
            with duckdb.connect(config={"memory_limit": _SORT_MEMORY, "temp_directory": str(spill)}) as database:
                database.execute("SET enable_progress_bar = false")
                ordered = database.from_arrow(lines).order("report_id, line")
                with pq.ParquetWriter(path, schema, write_statistics=["report_id"]) as writer:
                    for batch in pa.RecordBatchReader.from_stream(ordered):
                        writer.write_table(pa.table([ids.take(batch[0]), *batch.columns[1:-1]], schema=schema))
        except duckdb.Error as error:
            raise FactoryError(
                f"The {name} could not be sorted ({type(error).__name__}). Check the free space beside --out."
            ) from None

    def _lines(self, name: str, schema: pa.Schema) -> Iterator[pa.RecordBatch]:
        """A table's lines with the position of their pseudonym for an id, and their own number."""
        count = 0
        for batch in batches(self._release, name, schema.names[:-1]):
            columns = {column: batch[column] for column in batch.column_names}
            columns |= {"report_id": self.real.rows(batch), "line": np.arange(count, count + len(batch))}
            if name == "votes":
                by_person = among(batch, "role", "reviewer")
                for column in ("source", "source_version"):
                    columns[column] = pc.if_else(by_person, "reviewer", whole(batch[column]).cast(pa.string()))
            if name == "quarantine":
                columns["reason"] = list(map(_reason, batch["reason"].to_pylist()))
            count += len(batch)
            yield from pa.table(columns).cast(schema).to_batches()

    def _manifest(self) -> Manifest:
        """Hashes that cover ids or texts are keyed too, since a plain one would confirm a guess."""
        own = self._release.manifest

        def keyed(digest: str) -> str:
            return self._pseudonyms.digest(digest, "hash").hex()

        policy = _kept(own.policy.definition, _POLICY_KEYS)
        policy |= {role: (source := own.policy.definition.get(role)) and _kept(source, _SOURCE_KEYS) for role in ROLES}
        quarantine: Counter[str] = Counter()
        for reason, count in own.counts.quarantine.items():
            quarantine[_reason(reason)] += count
        return Manifest(
            **own.model_dump(include={"name", "created", "made_by", "parent", "calibration", "functions", "gates"}),
            content_hash=keyed(own.content_hash),
            input=InputRecord(file="", hash=keyed(own.input.hash), reports=own.input.reports),
            pack=own.pack.model_copy(update={"rules": dict.fromkeys(own.pack.rules, "")}),
            policy=own.policy.model_copy(update={"definition": policy}),
            sources={role: use.model_copy(update={"usage": {}}) for role, use in own.sources.items()},
            state={name: keyed(digest) for name, digest in own.state.items()},
            counts=own.counts.model_copy(update={"quarantine": dict(quarantine)}),
        )


def _disguised(roster: Roster, pseudonyms: Pseudonyms) -> Roster:
    """The same reports in the same order, as a partner may see them. A missing patient stays missing."""
    ids = np.array([pseudonyms.one(own, "R") for own in roster.ids], object)
    groups, texts = roster.groups, roster.text_hash
    if groups is not None:
        groups = np.array([None if own is None else pseudonyms.one(own, "P") for own in groups], object)
    if texts is not None:
        texts = np.frombuffer(b"".join(pseudonyms.digest(str(own), "text", 8) for own in texts.tolist()), "<u8")
    return Roster(ids, roster.split, groups, texts)


def _kept(settings: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: settings[key] for key in keys if key in settings}


def _reason(reason: str) -> str:
    """A fault of the input file names the report's row, and sometimes a column."""
    return "unreadable row" if _OF_A_ROW.match(reason) else reason
