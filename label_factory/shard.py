"""One shard of reports on its way through the stages. Each stage's table is made once, and read back after that."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeVar

import numpy as np
import pyarrow as pa

from data_contracts.errors import FactoryError
from data_contracts.policy import ROLES, Policy, Role
from data_contracts.states import Section, State
from label_factory.columns import Array, array, codes, listed
from label_factory.extractors.base import Question, Scanner, Status
from label_factory.extractors.sample import Sample, shard_sample
from label_factory.stages.disputes import Disputes, candidates
from label_factory.stages.labels import Labels, decide
from label_factory.stages.opinions import Opinions
from label_factory.stages.pairs import Verdicts, merge_votes
from label_factory.stages.people import People, apply_people, decision_columns
from label_factory.stages.release_tables import (
    Rows,
    Voter,
    labels_table,
    opinion_columns,
    quarantine_table,
    rule_vote_columns,
    votes_table,
)
from label_factory.stages.reports import screen_reports
from label_factory.stages.rule_votes import cast_rule_votes, flat_votes
from label_factory.stages.statements import split_statements
from labeling_functions.catalog import LoadedPack, load_pack
from labeling_functions.reader import reader_for

Derived = TypeVar("Derived")


class Storage(Protocol):
    """Where a shard's texts and tables are. A table is found only under the key with which it was put."""

    def texts(self) -> pa.Table: ...

    def has(self, stage: str, key: str) -> bool: ...

    def get(self, stage: str, key: str) -> pa.Table | None: ...

    def put(self, stage: str, key: str, table: pa.Table) -> None: ...

    def derived(self, name: str, make: Callable[[], Derived]) -> Derived:
        """Something that is quick to make from the tables, and is kept only where they stay in memory."""


@dataclass
class MemoryStorage:
    table: pa.Table
    stages: dict[tuple[str, str], pa.Table] = field(default_factory=dict)
    kept: dict[str, Any] = field(default_factory=dict)

    def texts(self) -> pa.Table:
        return self.table

    def has(self, stage: str, key: str) -> bool:
        return (stage, key) in self.stages

    def get(self, stage: str, key: str) -> pa.Table | None:
        return self.stages.get((stage, key))

    def put(self, stage: str, key: str, table: pa.Table) -> None:
        self.stages[stage, key] = table

    def derived(self, name: str, make: Callable[[], Derived]) -> Derived:
        if name not in self.kept:
            self.kept[name] = make()
        return self.kept[name]


@dataclass(frozen=True)
class Plan:
    """What a worker needs to know of the run. `keys` says, for each stage, what its table depends on."""

    pack: str
    policy: Policy
    keys: dict[str, str]
    voters: dict[Role, Voter] = field(default_factory=dict)
    scanner: Scanner | None = None


class Shard:
    """`members` lists the rows that belong to this run, with their `fingerprint`, `characters` and `split`."""

    def __init__(self, plan: Plan, storage: Storage, members: pa.Table) -> None:
        self.plan = plan
        self.storage = storage
        self.members = members
        self.pack: LoadedPack = load_pack(plan.pack)

    def _stage(self, stage: str, make: Callable[[], pa.Table]) -> pa.Table:
        table = self.storage.get(stage, self.plan.keys[stage])
        if table is None:
            with _collector_paused():
                table = make()
            self.storage.put(stage, self.plan.keys[stage], table)
        return table

    @cached_property
    def texts(self) -> pa.Table:
        return self.storage.texts()

    @cached_property
    def reports(self) -> pa.Table:
        return self._stage("reports", lambda: screen_reports(self.texts, reader_for(self.pack)))

    @cached_property
    def statements(self) -> pa.Table:
        return self._stage("statements", lambda: split_statements(self.texts, self.reports, reader_for(self.pack)))

    @cached_property
    def rule_votes(self) -> pa.Table:
        return self._stage(
            "rule_votes", lambda: cast_rule_votes(self.statements, len(self.reports), reader_for(self.pack))
        )

    def answers(self, role: Role) -> pa.Table | None:
        """A role's opinions. A scanning primary's are made here; all others were put by the run that asked."""
        if role == "primary" and (scanner := self.plan.scanner):
            return self._stage(role, lambda: scanner.scan(self.statements, self.rule_votes, len(self.reports)))
        return self._stage(role, lost) if role in self.plan.voters else None

    def opinions(self, role: Role) -> Opinions:
        return Opinions.of(self.answers(role), len(self.verdicts.state))

    @cached_property
    def votes(self) -> pa.Table:
        return flat_votes(self.rule_votes)

    @cached_property
    def verdicts(self) -> Verdicts:
        pair_count = len(self.reports) * len(self.pack.targets)
        return self.storage.derived("verdicts", lambda: merge_votes(self.votes, pair_count, self.pack.spec))

    @cached_property
    def rows(self) -> Rows:
        reports = self.reports
        return self.storage.derived(
            "rows", lambda: Rows(reports["report_id"], reports, self.members, self.pack.targets)
        )

    @cached_property
    def flagged(self) -> Array:
        return array(self.reports, "doubtful") | (codes(self.rule_votes, "flag") >= 0)

    def sample(self, last_fingerprint: int) -> Sample:
        chosen = array(self.members, "row")[array(self.members, "fingerprint") <= last_fingerprint]
        return shard_sample(self.statements, self.rule_votes, chosen, len(self.pack.targets))

    def candidates(self, role: Role) -> pa.Table:
        """The pairs that the role would be asked about, were there no budget."""
        rules, primary = self.verdicts, self.opinions("primary")
        disputes = Disputes.between(rules, primary)
        if role == "tie_breaker":
            chosen = disputes.left_by(self.opinions("second_opinion"), rules, self.plan.policy)
        else:
            chosen = disputes.open | (role == "primary")
        table = candidates(chosen, rules, primary, self.statements, self.rows.members, len(self.pack.targets))
        if role == "primary":  # it reads whole reports, and is shown nothing that the rules found
            nowhere = pa.array(np.full(len(table), -1))
            table = table.drop_columns(["start", "end"]).append_column("start", nowhere).append_column("end", nowhere)
        return table

    def questions(self, allotted: pa.Table) -> list[Question]:
        ids, texts = listed(self.texts, "report_id"), listed(self.texts, "text")
        languages, targets = listed(self.reports, "language"), self.pack.targets
        current = self.statements.filter(array(self.statements, "section") >= Section.BODY)
        spans = list(zip(listed(current, "start"), listed(current, "end"), strict=True))
        bounds = np.searchsorted(array(current, "row"), np.arange(len(texts) + 1))
        questions = []
        for pair, start, end in zip(*(listed(allotted, name) for name in ("pair", "start", "end")), strict=True):
            row, target = divmod(pair, len(targets))
            own = spans[bounds[row] : bounds[row + 1]]
            questions.append(Question(ids[row], texts[row], languages[row], targets[target], start, end, own))
        return questions

    def machine_labels(self) -> Labels:
        """The labels of the run's own pairs, before any person's say."""
        primary, second, tie = map(self.opinions, ROLES)
        return decide(self.verdicts, primary, second, tie, self.pack.spec, self.plan.policy).take(self.rows.pairs)

    def labels(self, people: People) -> pa.Table:
        labels = apply_people(self.machine_labels(), self.rows, people, self.pack.spec, self.plan.policy)
        return labels_table(self.rows, labels, self.reports, self.flagged)

    def all_votes(self, people: People) -> pa.Table:
        parts = [rule_vote_columns(self.rows, self.votes, self.statements, self.pack.hash)]
        for role, voter in self.plan.voters.items():
            answers = self.answers(role)
            assert answers is not None
            if role == "primary":  # where nobody found anything, its score is all there is to keep
                spoken = (self.verdicts.state != State.NOT_MENTIONED) | self.verdicts.set_aside
                found = (array(answers, "state") > State.NOT_MENTIONED) | (array(answers, "status") >= Status.REJECTED)
                answers = answers.filter(spoken[array(answers, "pair")] | found)
            parts.append(opinion_columns(self.rows, answers, self.statements, voter))
        return votes_table([*parts, *decision_columns(self.rows, people)])

    def quarantine(self) -> pa.Table:
        return quarantine_table(self.rows, self.reports)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A stage makes millions of small objects and no cycles, so looking for garbage among them only costs time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def lost() -> pa.Table:
    raise FactoryError("A working file of this run was removed or damaged while it ran. Run it again.")
