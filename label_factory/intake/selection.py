"""`--where`: picking rows by comparing cells, never by running an expression."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError
from label_factory.intake.names import find_column
from label_factory.intake.rows import PROBLEM

_CONDITION = re.compile(r"([^=!<>]+)(!=|==?)(.*)", re.DOTALL)


@dataclass(frozen=True)
class Condition:
    column: str
    values: Sequence[str]
    negated: bool

    @classmethod
    def parse(cls, text: str) -> "Condition":
        if not (match := _CONDITION.fullmatch(text)):
            raise FactoryError("Write --where as COLUMN=VALUE or COLUMN!=VALUE, such as modality=MR or 'site=A|B'.")
        values = [value.strip().strip("'\"") for value in match[3].split("|")]
        return cls(match[1].strip(), values, match[2] == "!=")

    def holds(self, rows: pa.Table, names: Sequence[str]) -> pa.Array:
        cells = pc.utf8_lower(pc.utf8_trim_whitespace(rows[find_column(names, self.column, "--where")]))
        found = pc.is_in(cells.fill_null(""), pc.utf8_lower(pa.array(self.values)))
        return pc.invert(found) if self.negated else found


def selected(rows: pa.Table, conditions: Sequence[Condition], names: Sequence[str]) -> pa.Table:
    """The rows that meet every condition, and the broken ones, of which nobody can tell."""
    for condition in conditions:
        wanted = condition.holds(rows, names)
        rows = rows.filter(pc.or_(wanted, rows[PROBLEM].is_valid()) if PROBLEM in rows.column_names else wanted)
    return rows
