"""A run's input, checked and ready: its reports, their expert labels and their split."""

import hashlib
import shlex
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError
from data_contracts.manifest import InputRecord
from data_contracts.pack import Pack
from data_contracts.states import Split
from label_factory.cascade import fingerprints
from label_factory.columns import Array, array, hashes, named, whole
from label_factory.experts.gold import read_gold
from label_factory.experts.left_behind import left_behind
from label_factory.experts.sheet import targets_named
from label_factory.experts.split import UNASSIGNED, Candidates, FrozenSplit, assign
from label_factory.experts.store import gathered, store_labels, stored_labels, updated
from label_factory.intake.reports import read_reports
from label_factory.request import RunRequest
from label_factory.workspace.inputs import remember_inputs
from label_factory.workspace.layout import Workspace

_READ_BY_STAGES = ("report_id", "text", "language", "group", "problem")


class Corpus:
    """Making one reads and checks every file that the user named, and changes nothing in the workspace."""

    def __init__(self, request: RunRequest, workspace: Workspace, pack: Pack, holdout_share: float) -> None:
        self._request = request
        self._workspace = workspace
        self._pack = pack
        self._holdout_share = holdout_share
        intake = read_reports(request.reports, workspace.scratch)
        self.table, self.notes = intake.table, list(intake.notes)
        self._numbered = intake.numbered
        if not len(self.table):
            raise FactoryError(f"{request.reports.path} holds no reports.")
        self._gold, self._stored = None, stored_labels(workspace, pack.name)
        if request.gold:
            self._gold = read_gold(Path(request.gold), pack.published, request.reports, intake, self._stored)
            self._stored, changes = updated(self._stored, self._gold.labels)
            self.notes += self._gold.notes + changes
        elif not len(self._stored) and (columns := targets_named(intake.columns, pack.published)):
            self.notes.append(
                f"Columns that look like expert labels, and were not used: {len(columns)}. To use them, add "
                f"--gold {shlex.quote(str(request.reports.path))}. Only a report's first run can hold it out."
            )
        self.notes += left_behind(workspace, pack, self._stored)
        hashed = fingerprints(self.table)
        self.text_hash, self.fingerprint = hashed["text_hash"], hashed["fingerprint"]
        self.characters = whole(pc.utf8_length(self.table["text"]).fill_null(0)).to_numpy()

    def __len__(self) -> int:
        return len(self.table)

    @property
    def record(self) -> InputRecord:
        content = hashlib.sha256(np.sort(self.fingerprint).tobytes()).hexdigest()
        return InputRecord(file=Path(self._request.reports.path).name, hash=content, reports=len(self))

    def last_fingerprint(self, count: int) -> int:
        """The reports with a fingerprint up to this one are a sample of that size, the same in any row order."""
        return int(np.partition(self.fingerprint, min(count, len(self)) - 1)[min(count, len(self)) - 1])

    def positions(self, table: pa.Table) -> Array:
        """The position of each line's report, or -1."""
        if not len(table):
            return np.zeros(0, np.int64)
        return whole(pc.index_in(table["report_id"], self.table["report_id"]).fill_null(-1)).to_numpy()

    @cached_property
    def expert_labels(self) -> pa.Table:
        """All that the workspace has for these reports, the holdout's included."""
        pack = self._pack
        return gathered(
            self._workspace, pack.name, pack.published, self._stored, self.table["report_id"], self.text_hash
        )

    @cached_property
    def split(self) -> FrozenSplit:
        labelled, asked = np.zeros(len(self), bool), np.full(len(self), UNASSIGNED, np.int8)
        labelled[self.positions(self.expert_labels)[~array(self.expert_labels, "blind")]] = True
        restated = np.zeros(len(self), bool)
        if self._gold:
            restated[self.positions(self._gold.labels)] = True
            asked[self.positions(self._gold.splits)] = array(self._gold.splits, "split")
        group, groups = self.table["group"], np.zeros(len(self), np.uint64)
        if group.null_count < len(self):
            groups = np.where(pc.not_equal(group, "").fill_null(False), hashes(group), groups)
        texts = self.text_hash * (self.characters > 0)
        grouped = self._request.reports.group_column is not None
        ids = hashes(self.table["report_id"])
        reports = Candidates(ids, texts, groups, labelled, asked, grouped, self._numbered, restated)
        return assign(self._workspace, reports, self._holdout_share)

    def outside_holdout(self, table: pa.Table) -> pa.Table:
        return table.filter(self.split.of_reports[self.positions(table)] != Split.HOLDOUT)

    def index(self, shard: pa.Array, row: Array, flag: pa.Array) -> pa.Table:
        """The private index of a release; see `label_factory.workspace.companions`."""
        own = {
            "shard": shard,
            "row": row,
            "group": self.table["group"],
            "split": named(self.split.of_reports, Split.names()),
        }
        own |= {"flag": flag, "text_hash": self.text_hash}
        kept = [name for name in self.table.column_names if name not in _READ_BY_STAGES]
        columns = {f"kept_{name}" if name.lower() in own else name: self.table[name] for name in kept}
        return pa.table({"report_id": self.table["report_id"], **own, **columns})

    def keep(self, also_read: Iterable[Path] = ()) -> None:
        """Freezes the split and stores new expert labels. Only a run that publishes does so."""
        self.split.save(self._workspace)
        remember_inputs(self._workspace, filter(None, [self._request.reports.path, self._request.gold, *also_read]))
        if self._gold is not None:
            store_labels(self._workspace, self._pack.name, self._stored)
