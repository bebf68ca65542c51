"""What a worker does with one shard in each step of a run. Tables stay in the workspace; only summaries come back."""

from collections import Counter
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from data_contracts.states import Section
from data_contracts.tables import RELEASE_TABLES
from label_factory.columns import Array, array, codes, encoded, listed, named, whole
from label_factory.shard import Shard, Storage, lost
from label_factory.stages.function_analysis import label_matrix
from label_factory.stages.gates import shard_violations
from label_factory.stages.people import People, own_pairs
from label_factory.stages.tallies import Tally, count_by, rows_hash, tally_labels

FINAL = "final"


class Sampled(NamedTuple):
    tally: Tally
    matrix: Array
    pairs: int


class Labelled(NamedTuple):
    tally: Tally
    hashes: dict[str, int]
    flags: pa.Array


def read_ahead(shard: Shard) -> int:
    return len(shard.rule_votes)


def screen(shard: Shard) -> Tally:
    reports = shard.reports.take(array(shard.members, "row"))
    return count_by(reports, "reason", "quarantine") | count_by(reports, "language", "languages")


def split(shard: Shard) -> Tally:
    own = np.isin(array(shard.statements, "row"), array(shard.members, "row"))
    sections = pa.table({"section": named(array(shard.statements, "section")[own], Section.names())})
    return count_by(sections, "section", "sections")


def vote(last_fingerprint: int, shard: Shard) -> Sampled:
    """Also gives Snorkel's label matrix for the reports whose fingerprint puts them in the sample."""
    votes, targets = shard.rows.own(shard.votes), len(shard.pack.targets)
    sampled = shard.rows.rows[array(shard.rows.members, "fingerprint") <= last_fingerprint]
    tally = count_by(votes, "function", "functions") | count_by(votes, "set_aside", "set_aside")
    return Sampled(tally, label_matrix(votes, sampled, targets), len(sampled) * targets)


def uncalibrated(expert_labels: pa.Table, shard: Shard) -> pa.Table:
    """The expert labels of the shard's pairs, beside what the machine alone says of them."""
    own, at = own_pairs(shard.rows, expert_labels)
    machine = shard.labels(People()).take(at)
    for name in (
        "split",
        "state",
        "below_threshold",
        "value",
        "score",
        "soft_target",
        "weight",
        "tier",
        "sources",
        "language",
    ):
        column = machine[name]
        own = own.append_column(name, column.cast(pa.string()) if pa.types.is_dictionary(column.type) else column)
    return own


def label(people: People, shard: Shard) -> Labelled:
    tables = {"labels": shard.labels(people), "votes": shard.all_votes(people), "quarantine": shard.quarantine()}
    for name, table in tables.items():
        shard.storage.put(name, FINAL, table)
    rows = array(shard.members, "row")
    flags = np.where(
        array(shard.reports, "doubtful"), "doubtful_language", np.array(listed(shard.rule_votes, "flag"), object)
    )
    flags[codes(shard.reports, "reason") >= 0] = None
    flagged = pa.table({"flag": encoded(flags[rows].tolist())})
    tally = tally_labels(tables["labels"], len(shard.pack.targets))
    tally |= count_by(tables["quarantine"], "reason", "quarantine") | count_by(flagged, "flag", "flags")
    return Labelled(tally, {name: rows_hash(table) for name, table in tables.items()}, whole(flagged["flag"]))


def final_tables(storage: Storage) -> dict[str, pa.Table]:
    return {name: lost() if (table := storage.get(name, FINAL)) is None else table for name in RELEASE_TABLES}


def check(shard: Shard) -> Counter[str]:
    ids = whole(shard.reports["report_id"]).take(array(shard.members, "row"))
    characters = array(shard.members, "characters")
    return shard_violations(final_tables(shard.storage), ids, characters, shard.pack.targets, shard.plan.policy)
