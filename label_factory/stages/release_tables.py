"""A shard's rows of the three release tables."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.states import SIDES, Section, Split, State, Tier
from data_contracts.tables import LABELS, QUARANTINE, VOTES
from label_factory.columns import Array, array, codes, named, nullable, whole
from label_factory.extractors.base import Status
from label_factory.stages.labels import VOTERS, Labels, Reason

DIGITS = 4
VERSION_LENGTH = 12

_SIDES = [side for side in SIDES if side]
_SOURCES = ["+".join(name for bit, name in enumerate(VOTERS) if mask >> bit & 1) for mask in range(2 ** len(VOTERS))]


class Voter(NamedTuple):
    role: str
    source: str
    version: str


class Rows:
    """The reports of a shard that belong to this run and could be read, and their pairs."""

    def __init__(self, ids: pa.ChunkedArray, reports: pa.Table, members: pa.Table, targets: list[str]) -> None:
        self.ids = whole(ids)
        self.targets = targets
        readable = codes(reports, "reason")[array(members, "row")] < 0
        self.quarantined = array(members, "row")[~readable]
        self.members = members if readable.all() else members.filter(readable)
        self.rows = array(self.members, "row").astype(np.int64)
        self.pairs = (self.rows[:, None] * len(targets) + np.arange(len(targets))).ravel()
        self._own = np.zeros(len(ids), bool)
        self._own[self.rows] = True

    def own(self, table: pa.Table) -> pa.Table:
        return table if self._own.all() else table.filter(self._own[array(table, "pair") // len(self.targets)])

    def keys(self, pairs: Array) -> dict[str, pa.Array]:
        row, target = np.divmod(pairs, len(self.targets))
        return {"report_id": named(row, self.ids), "target": named(target, self.targets)}

    def per_pair(self, per_member: Array) -> Array:
        return np.repeat(per_member, len(self.targets))


def labels_table(rows: Rows, labels: Labels, reports: pa.Table, flagged: Array) -> pa.Table:
    """`labels` holds the rows' pairs only; `flagged` has an entry for every report of the shard."""
    weight = labels.weight.round(DIGITS)
    by_machine = labels.tier < Tier.REVIEWED
    columns = rows.keys(rows.pairs) | {
        "state": named(labels.state, State.names()),
        "below_threshold": labels.below_threshold,
        "historical": labels.historical,
        "side": named(labels.side - 1, _SIDES),
        "value": nullable(labels.value),
        "score": labels.score.round(DIGITS),
        "soft_target": nullable(np.where(weight > 0, labels.soft_target.round(DIGITS), -1)),
        "weight": weight,
        "tier": named(labels.tier, Tier.names()),
        "sources": named(labels.sources, _SOURCES),
        "reason": named(labels.reason, Reason.names()),
        "language": whole(reports["language"]).take(rows.per_pair(rows.rows)),
        "split": named(rows.per_pair(array(rows.members, "split")), Split.names()),
        "needs_review": (labels.tier == Tier.UNRESOLVED) | (rows.per_pair(flagged[rows.rows]) & by_machine),
    }
    return pa.table(columns, schema=LABELS)


def quarantine_table(rows: Rows, reports: pa.Table) -> pa.Table:
    columns = {
        "report_id": named(rows.quarantined, rows.ids),
        "reason": whole(reports["reason"]).take(rows.quarantined),
    }
    return pa.table(columns, schema=QUARANTINE)


def votes_table(parts: list[dict[str, pa.Array | Array]]) -> pa.Table:
    """Joins the votes of several voters. A column that a voter lacks is null."""
    tables = []
    for part in parts:
        length = len(part["report_id"])
        tables.append(
            pa.table({f.name: part[f.name] if f.name in part else pa.nulls(length, f.type) for f in VOTES}, VOTES)
        )
    return pa.concat_tables(tables).unify_dictionaries().combine_chunks()


def rule_vote_columns(rows: Rows, votes: pa.Table, statements: pa.Table, pack_hash: str) -> dict[str, pa.Array | Array]:
    votes = rows.own(votes)
    aside = codes(votes, "set_aside") >= 0
    places = pc.utf8_split_whitespace(whole(votes["locations"]).dictionary)
    placeless = pc.equal(whole(votes["locations"]).dictionary, "")
    same = np.zeros(len(votes))
    return rows.keys(array(votes, "pair")) | {
        "role": named(same, ["rules"]),
        "source": votes["function"],
        "source_version": named(same, [pack_hash[:VERSION_LENGTH]]),
        "rule_id": votes["rule"],
        "status": named(aside, ["voted", "set_aside"]),
        "reason": votes["set_aside"],
        "state": named(np.where(aside, -1, array(votes, "state")), State.names()),
        "below_threshold": votes["below_threshold"],
        "confidence": nullable(np.where(aside, -1, array(votes, "score").round(DIGITS))),
        "section": named(array(votes, "section"), Section.names()),
        "statement_start": array(statements, "start")[array(votes, "statement")],
        "statement_end": array(statements, "end")[array(votes, "statement")],
        "cue": votes["cue"],
        "side": named(array(votes, "side") - 1, _SIDES),
        "locations": pc.if_else(placeless, pa.scalar([], places.type), places).take(codes(votes, "locations")),
        **{
            name: nullable(array(votes, name))
            for name in ("value", "mention_start", "mention_end", "cue_start", "cue_end")
        },
    }


def opinion_columns(rows: Rows, opinions: pa.Table, statements: pa.Table, voter: Voter) -> dict[str, pa.Array | Array]:
    opinions = rows.own(opinions)
    pair, start, end = (array(opinions, name) for name in ("pair", "start", "end"))
    # The statement in which each answer's words start, found by sorting on (row, offset) packed into one number.
    starts = array(statements, "row").astype(np.int64) << 32 | array(statements, "start")
    order = np.argsort(starts, kind="stable")
    row = pair // len(rows.targets)
    statement = np.append(order, [-1])[np.searchsorted(starts[order], row << 32 | start.clip(0), "right") - 1]
    statement[(start < 0) | (np.append(array(statements, "row"), [-1])[statement] != row)] = -1

    def of_statement(name: str) -> Array:
        column = array(statements, name)
        return np.append(column, column.dtype.type(-1))[statement]

    same = np.zeros(len(pair))
    return rows.keys(pair) | {
        "role": named(same, [voter.role]),
        "source": named(same, [voter.source]),
        "source_version": named(same, [voter.version[:VERSION_LENGTH]]),
        "status": named(array(opinions, "status"), Status.names()),
        "reason": opinions["reason"],
        "state": named(array(opinions, "state"), State.names()),
        "below_threshold": opinions["below_threshold"],
        "value": nullable(array(opinions, "value")),
        "confidence": nullable(array(opinions, "score").astype(np.float64).round(DIGITS)),
        "section": named(of_statement("section"), Section.names()),
        "statement_start": nullable(of_statement("start")),
        "statement_end": nullable(np.where(statement < 0, -1, np.maximum(of_statement("end"), end))),
        "mention_start": nullable(start),
        "mention_end": nullable(end),
    }
