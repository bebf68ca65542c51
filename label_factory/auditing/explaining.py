"""`explain`: everything that a release knows about one report and target."""

from pathlib import Path
from typing import Any

import duckdb

from label_factory.auditing.database import connect, damaged, has_private_store
from label_factory.auditing.decision import decision
from label_factory.auditing.explanation import Explanation, Label, Vote
from label_factory.auditing.filters import checked_filters
from label_factory.auditing.report_ids import no_such_report
from label_factory.auditing.wording import ROLES, says
from label_factory.export.finding import locate_release
from label_factory.workspace.layout import DEFAULT_WORKSPACE
from label_factory.workspace.releases import Release

Row = dict[str, Any]
_WORDS = {"statement": "statement", "mention": "mention", "cue_text": "cue"}


def explain(
    report_id: str, target: str, release: str | Path | Release | None = None, workspace: str | Path = DEFAULT_WORKSPACE
) -> Explanation:
    """Why a report has its label for a target, in the named release or the newest.

    `report_id` may be a pseudonym from a shared export, and `target` an id, a name or an alias.
    """
    found = release if isinstance(release, Release) else locate_release(release, workspace)
    filters, manifest = checked_filters(found, report=report_id, target=target), found.manifest
    (report_id,), (target,) = filters.report_id, filters.target
    private = has_private_store(found)
    with connect(found, filters, with_text=private) as connection:
        try:
            labels, rows = (
                _rows(connection, f"SELECT * EXCLUDE (report_id, target) FROM {t}") for t in ("labels", "votes")
            )
            quarantined = [] if labels else _rows(connection, "FROM quarantine")
            reports = _rows(connection, "SELECT flag, texts.text FROM reports, texts") if private else []
        except duckdb.Error:
            raise damaged(found) from None
    if not labels and not quarantined:
        raise no_such_report(found, report_id)
    flag, text = (reports[0]["flag"], reports[0]["text"] or "") if reports else (None, None)
    everything = ordered_votes(rows, text, manifest.pack.rules)
    votes = [vote for vote in everything if vote.status != "set_aside"]
    label = Label(**labels[0]) if labels else None
    reason = quarantined[0]["reason"] if quarantined else None
    return Explanation(
        release=found.name,
        pack=manifest.pack.name,
        policy=manifest.policy.name,
        report_id=report_id,
        target=target,
        target_name=manifest.pack.targets[target]["name"],
        definition=manifest.pack.targets[target]["definition"],
        label=label,
        quarantine=reason,
        flag=flag,
        text=text,
        votes=votes,
        set_aside=[vote for vote in everything if vote.status == "set_aside"],
        decision=decision(label, votes, flag, target, manifest)
        if label
        else [f"The report is in quarantine ({reason}). It was not read, and has no label for any target."],
    )


def _rows(connection: duckdb.DuckDBPyConnection, query: str) -> list[Row]:
    relation = connection.sql(query)
    return [dict(zip(relation.columns, row, strict=True)) for row in relation.fetchall()]


def ordered_votes(rows: list[Row], text: str | None, rules: dict[str, str]) -> list[Vote]:
    """One pair's rows of `votes` in the cascade's order, and the rules' in the order of the text."""
    roles = list(ROLES)
    ordered = sorted(rows, key=lambda row: (roles.index(row["role"]), row["mention_start"] or 0, row["rule_id"] or ""))
    return [_vote(row, text, rules) for row in ordered]


def _vote(row: Row, text: str | None, rules: dict[str, str]) -> Vote:
    words = {
        name: None if text is None or row[f"{span}_start"] is None else text[row[f"{span}_start"] : row[f"{span}_end"]]
        for name, span in _WORDS.items()
    }
    return Vote.model_validate(row | words | {"defined_at": rules.get(row["rule_id"]), "says": says(row)})
