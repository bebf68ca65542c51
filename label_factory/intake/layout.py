"""Which of a file's columns play which part, and rows of the file as rows of reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, reduce

import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError
from data_contracts.states import Section
from label_factory.intake import names as usual
from label_factory.intake.language_codes import language_code
from label_factory.intake.names import find_column, name_key, optional_column
from label_factory.intake.rows import FLAW, NOT_TEXT, NULL, PROBLEM, ROW
from labeling_functions.catalog import load_language, shipped_languages
from labeling_functions.statements import Splitter

COLUMNS = ("report_id", "text", "language", "group", "problem")
_NO_GROUP = ("null", "\\n", "n/a", "#n/a", "nan", "none", "unknown", "-")
_SECTIONS = {
    "HISTORY": usual.HISTORY,
    "FINDINGS": usual.FINDINGS,
    "IMPRESSION": usual.IMPRESSION,
    "ADDENDUM": usual.ADDENDUM,
}
_HEADINGS = {name_key(name): heading for heading, names in _SECTIONS.items() for name in names}


def text_columns(names: Sequence[str], given: Sequence[str], flag: str) -> list[str]:
    if given:
        return list(dict.fromkeys(find_column(names, name, flag) for name in given))
    found = [optional_column(names, usual.TEXT, flag)]
    if found == [None]:
        found = [optional_column(names, section, flag) for section in (usual.FINDINGS, usual.IMPRESSION)]
    if not any(found):
        find_column(names, usual.TEXT, flag)
    return list(filter(None, [*found, optional_column(names, usual.ADDENDUM, flag)]))


def chosen_column(names: Sequence[str], given: str | None, usual_names: Sequence[str], flag: str) -> str | None:
    return find_column(names, given, flag) if given else optional_column(names, usual_names, flag)


@dataclass(frozen=True)
class Layout:
    id: str | None
    text: Sequence[str]
    language: str | None = None
    group: str | None = None
    kept: Sequence[str] = ()
    file: str = ""  # in a folder, where two files can each have a row 17 with no id

    def __post_init__(self) -> None:
        if self.id in self.text:
            raise FactoryError(f"'{self.id}' cannot be both id and text: ids are published. Choose another id column.")
        for name in filter(None, [self.group, *self.kept]):
            if name in self.text:
                raise FactoryError(f"'{name}' is report text, which is never published. Keep or group by another.")
        for name in self.kept:
            if name.lower() in COLUMNS:
                raise FactoryError(f"--keep-columns cannot keep '{name}', a name of our own. Rename it in the file.")

    def reports(self, rows: pa.Table) -> pa.Table:
        nothing = pa.nulls(len(rows), pa.string())
        ids, problem = rows[self.id] if self.id else nothing, self._problems(rows)
        if ids.null_count:
            place = pc.binary_join_element_wise(
                "row ", rows[ROW].cast(pa.string()), self.file and f" of {self.file}", ""
            )
            if self.id:
                problem = pc.coalesce(problem, pc.if_else(ids.is_null(), "has no id", NULL))
            ids = pc.coalesce(ids, place)
        if problem.null_count < len(rows):
            problem = pc.binary_join_element_wise("row", rows[ROW].cast(pa.string()), problem, " ")
        columns = [
            ids,
            self._text(rows),
            _codes(rows[self.language]) if self.language else nothing,
            _groups(rows[self.group]) if self.group else nothing,
            problem,
        ]
        return pa.table([*columns, *(rows[name] for name in self.kept)], names=[*COLUMNS, *self.kept])

    def _problems(self, rows: pa.Table) -> pa.Array:
        present = set(rows.column_names)
        found = [rows[PROBLEM] if PROBLEM in present else pa.nulls(len(rows), pa.string())]
        for name in filter(None, [self.id, *self.text]):
            if FLAW + name in present:
                flaws = rows[FLAW + name]
                if name == self.id:
                    flaws = pc.if_else(pc.equal(flaws, NOT_TEXT), NULL, flaws)
                found.append(pc.binary_join_element_wise(f"in column '{name}'", flaws, " "))
        return pc.coalesce(*found) if len(found) > 1 else found[0]

    def _text(self, rows: pa.Table) -> pa.Array:
        if len(self.text) == 1:
            return rows[self.text[0]]
        return reduce(_paragraphs, (_headed(name, rows[name]) for name in self.text))


def _headed(name: str, texts: pa.Array) -> pa.Array:
    """A column that is named after a section, in any of our languages, goes under that heading."""
    key = name_key(name)
    if key in map(name_key, usual.TEXT) or not (key in _HEADINGS or key in _language_headings()):
        return texts
    heading = _HEADINGS.get(key) or _language_headings()[key].upper()
    repeated = pc.starts_with(pc.utf8_ltrim_whitespace(texts), f"{heading}:", ignore_case=True)
    return pc.if_else(repeated, texts, pc.binary_join_element_wise(f"{heading}:", texts, "\n"))


@cache
def _language_headings() -> dict[str, str]:
    sections = (headings for code in shipped_languages() for headings in load_language(code).headings.values())
    return {name_key(heading): heading.rstrip("*") for headings in sections for heading in headings}


def is_addendum(text: str) -> bool:
    """Whether a text is an addendum and nothing else."""
    return all(statement.section == Section.ADDENDUM for statement in _splitter().split(text))


@cache
def _splitter() -> Splitter:
    return Splitter(map(load_language, shipped_languages()))


def _paragraphs(first: pa.Array, second: pa.Array) -> pa.Array:
    return pc.coalesce(pc.binary_join_element_wise(first, second, "\n\n"), first, second)


def _groups(values: pa.Array) -> pa.Array:
    """A database's word for a missing patient is no patient."""
    values = pc.utf8_trim_whitespace(values)
    return pc.if_else(pc.is_in(pc.utf8_lower(values), pa.array(_NO_GROUP)), NULL, values)


def _codes(values: pa.Array) -> pa.Array:
    distinct = pc.unique(values)
    codes = pa.array([language_code(value and value[:40]) for value in distinct.to_pylist()], pa.string())
    return codes.take(pc.index_in(values, distinct))
