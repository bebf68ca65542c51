"""All that a pack makes of one text: statements, terms, votes and labels."""

from typing import Any, NamedTuple

import pandas as pd

from data_contracts.errors import FactoryError
from data_contracts.states import Section
from label_factory.api import label_with_votes
from label_factory.authoring.reading import Term, statements_of, terms_in
from labeling_functions.catalog import LoadedPack, load_pack, shipped_packs
from labeling_functions.reader import reader_for
from labeling_functions.rules import rule_lists

Row = dict[str, Any]


class TriedStatement(NamedTuple):
    """`votes` are rows of the votes table, each with `defined_at`."""

    start: int
    end: int
    section: str
    language: str
    terms: list[Term]
    votes: list[Row]


class Trial(NamedTuple):
    """`labels` holds the targets with any evidence. `unread` is why a run would quarantine the text."""

    pack: LoadedPack
    statements: list[TriedStatement]
    labels: list[Row]
    unread: str | None


def try_text(text: str, pack_name: str, language: str | None = None) -> Trial:
    pack = load_pack(pack_name)
    reader = reader_for(pack)
    report = pd.DataFrame({"report_id": ["text"], "text": [text]} | ({"language": [language]} if language else {}))
    labels, votes = map(_rows, label_with_votes(report, pack.source, "rules"))
    keys = {rule.id: rule.key for name in pack.targets for rules in rule_lists(pack.spec, name) for rule in rules}
    statements = {
        (row["start"], row["end"]): TriedStatement(
            row["start"],
            row["end"],
            Section.names()[row["section"]],
            row["language"],
            terms_in(row["text"], row["language"], reader),
            [],
        )
        for row in reversed(statements_of(report, reader).to_pylist())
    }
    for vote in votes:
        own = statements[vote["statement_start"], vote["statement_end"]]
        own.votes.append(vote | {"defined_at": pack.defined_at(keys[vote["rule_id"]])})
    spoken = {vote["target"] for vote in votes}
    unread = None if labels[0]["language"] else labels[0]["reason"]
    ordered = [statements[span] for span in sorted(statements)]
    return Trial(pack, ordered, [row for row in labels if row["target"] in spoken], unread)


def likeliest_trial(text: str, language: str | None = None) -> Trial:
    """The trial of the shipped pack that finds most in a text."""

    def found(trial: Trial) -> tuple[int, int]:
        spans = {vote["mention_start"] for each in trial.statements for vote in each.votes}
        return len(spans), sum(len(term.words) for each in trial.statements for term in each.terms)

    best = max((try_text(text, name, language) for name in shipped_packs()), key=found)
    if not best.labels:
        raise FactoryError("No shipped pack finds anything in this text. Name a pack with --pack.")
    return best


def _rows(frame: pd.DataFrame) -> list[Row]:
    return frame.astype(object).where(frame.notna(), None).to_dict("records")
