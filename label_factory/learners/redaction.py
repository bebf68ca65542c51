"""Taking a target's evidence out of the text, so that a model must learn it from the rest."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

import pandas as pd
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError, choices
from label_factory.columns import Array, data_frame
from label_factory.learners.examples import Examples, Task, strings
from label_factory.learners.preparing import any_language_splitter
from label_factory.learners.settings import Settings
from label_factory.workspace.releases import Release, plain, target_names
from labeling_functions.catalog import load_language, load_pack, shipped_languages
from labeling_functions.words import fold

Definitions = dict[str, dict[str, Any]]
Span = tuple[int, int]

_SPANS = ["mention_start", "mention_end", "statement_start", "statement_end"]
_READ = ["report_id", "target", "role", "rule_id", "status", "state", *_SPANS]
_ROMAN = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
_NO_SIZE = r"(?!(?:\s*[x×]\s*[\d.,]+)*\s*(?:[cm]m|[см]м)\b)"
# A whole number that is no part of a decimal, of a date, of a name such as "L4", or of a size.
_BARE = re.compile(rf"(?<!\w)(?<!\d[.,])(?<!\d\d-)\d+(?![.,]?\d|[-/]\d+[-/]\d|/\d{{4}}){_NO_SIZE}")
# Beside the scale's name, also a word, "4.0" and "3,4".
_NEARBY = re.compile(rf"[^\W\d_]+|(?<!\w)(?<!\d[.,])\d+(?:\.0|(?:,\d)+)?(?![.,]?\d){_NO_SIZE}")


class _Scale:
    """Finds the grades that the rules may have missed, as in a table of lesions. Losing a harmless number costs less
    than leaving the answer.

    Any bare number of the scale counts. So does one that is spelt out, in a statement that names the scale or states
    a grade, or in the next.
    """

    def __init__(self, definition: dict[str, Any]) -> None:
        grades = range(definition["scale"][0], definition["scale"][1] + 1)
        spelt = (load_language(code).numbers.get(grade, ()) for code in shipped_languages() for grade in grades)
        self._grades = {
            *map(str, grades),
            *_ROMAN[grades.start : grades.stop],
            *(fold(w) for own in spelt for w in own),
        }
        names = sorted([definition["name"], *definition.get("aliases", ())], key=len, reverse=True)
        either = "|".join(r"[\s-]*".join(map(re.escape, re.split(r"[\s-]+", name))) for name in names)
        self._name = re.compile(rf"(?<!\w)(?:{either})(?:\d+(?:\.0)?)?(?![^\W\d])", re.IGNORECASE)

    def spans(self, text: str, stated: list[Span], whole: bool) -> Iterator[Span]:
        named = [found.span() for found in self._name.finditer(text)]
        statements = [own[:2] for own in any_language_splitter().split(text)] if named or stated else []
        edges = [0, *(start for start, _ in statements[1:]), len(text)]
        yield from named
        yield from (number.span() for number in _BARE.finditer(text) if number[0] in self._grades)
        follows = False
        for start, end in pairwise(edges):
            marked = any(first < end and start < last for first, last in (*named, *stated))
            if marked and whole:
                yield from (own for own in statements if own[0] < end and start < own[1])
            if marked or follows:
                for token in _NEARBY.finditer(text, start, end):
                    if self._grades.issuperset(fold(token[0]).removesuffix(".0").split(",")):
                        yield token.span()
            follows = marked


def _evidence(votes: pd.DataFrame, definitions: Definitions) -> pd.DataFrame:
    """The rules' votes, those set aside too, and another source's where the rules have none.

    Of a target whose grade can be stated, only the statements of it: its description is what is to be learnt from.
    """
    stating = {
        name: [f"{name}.{key}" for key, rule in rules.items() if rule.get("value") == "stated"]
        for name, own in definitions.items()
        for rules in [{"named": own, **own.get("evidence", {})}]
    }
    votes = votes[votes.target.isin(definitions)].dropna(subset=_SPANS[:2])
    by_rules = votes.role == "rules"
    unruled = ~by_rules.groupby([votes.report_id, votes.target]).transform("any")
    votes = votes[by_rules | (unruled & (votes.status == "voted") & (votes.state != "not_mentioned"))]
    stated = votes.rule_id.isin([rule for rules in stating.values() for rule in rules])
    return votes[stated | ~votes.target.isin([name for name in stating if stating[name]])]


def _without(text: str, spans: list[Span]) -> str:
    """One space stands for each stretch, since a marker or a gap's width would tell what was there."""
    pieces, at = [], 0
    for start, end in sorted(spans):
        pieces.append(text[at:start])
        at = max(at, end)
    return " ".join(filter(None, (piece.strip(" ") for piece in (*pieces, text[at:])))) if spans else text


def redacted(
    ids: Array, texts: Array, votes: pd.DataFrame, definitions: Definitions, whole: bool, notes: list[str]
) -> Array:
    """With `whole`, the statements that hold the evidence go too. A negation stays, as it may govern other findings."""
    evidence, found = _evidence(votes, definitions), defaultdict(list)
    for columns in (_SPANS[:2], _SPANS[2:])[: 1 + whole]:
        for name, start, end in evidence[["report_id", *columns]].dropna().itertuples(index=False):
            found[name].append((start, end))
    scales = [_Scale(own) for own in definitions.values() if own.get("scale")]
    left = strings(
        [
            _without(text, found[name] + [span for scale in scales for span in scale.spans(text, found[name], whole)])
            for name, text in zip(ids, texts, strict=True)
        ]
    )
    notes.append(f"Texts that redaction changed: {(left != texts).sum():,} of {len(texts):,}.")
    return left


def redacted_by_release(
    release: Release, ids: Array, texts: Array, task: Task, settings: Settings, notes: list[str]
) -> Array:
    wanted = [("target", "in", task.targets), ("report_id", "in", ids.tolist())]
    votes = data_frame(pq.read_table(release.path("votes"), columns=_READ, filters=wanted))
    definitions = {name: release.manifest.pack.targets[name] for name in task.targets}
    return redacted(ids, texts, votes, definitions, settings.redact == "statement", notes)


def redacted_by_pack(examples: Examples, settings: Settings, notes: list[str]) -> Examples:
    """A table has no provenance, so the pack's rules read it first."""
    from label_factory.api import label_with_votes

    if not settings.pack:
        raise FactoryError("Redaction must know where the evidence is. Train on a release, or name a pack with --pack.")
    known = {name: own.model_dump() for name, own in load_pack(settings.pack).spec.published.items()}
    by_name, definitions = target_names(known), {}
    for column in examples.task.targets:
        if (name := by_name.get(plain(column), next(iter(known)) if len(known) == 1 else None)) is None:
            raise FactoryError(
                f"The pack {settings.pack} has no target '{column}' to redact. {choices(column, known)} "
                "Rename the column."
            )
        definitions[name] = known[name]
    _, votes = label_with_votes(examples.texts, settings.pack, "rules")
    ids = strings([str(row) for row in range(len(examples))])
    return replace(
        examples, texts=redacted(ids, examples.texts, votes, definitions, settings.redact == "statement", notes)
    )
