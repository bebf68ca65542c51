"""Reading a file of votes: wide or long, of states or scores, or in the CheXpert labeler's layout."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError, holding
from data_contracts.sources import FileSource
from data_contracts.states import State
from label_factory.columns import Array
from label_factory.experts.sheet import Sheet, Targets, targets_named
from label_factory.intake.formats import errors_in
from label_factory.intake.names import ID, name_key
from label_factory.intake.tables import numbers, optional_column

_SCORE_COLUMNS = ("score", "probability", "prob", "confidence", "prediction")
_VALUE_COLUMNS = ("state", "label", "vote", *_SCORE_COLUMNS, "value")
_CHEXPERT_TEXT = "Reports"
_CHEXPERT_MARK = "Enlarged Cardiomediastinum"
_CHEXPERT_STATES = {1: State.PRESENT, 0: State.ABSENT, -1: State.UNCERTAIN}
_WORDS = {name_key(name): State[name.upper()] for name in State.names()}
_WORDS |= dict.fromkeys(["yes", "positive"], State.PRESENT) | dict.fromkeys(["no", "negative"], State.ABSENT)
_MISSPELT = 0.9  # so alike, a name is no other labeler's own target
_NO_VOTE = ("", "abstain", "na", "nan", "null")


@dataclass(frozen=True)
class VoteTable:
    """`votes` has a row for each pair: `report_id`, `target`, `state`, `score`, `value`, `below_threshold`, `quote`.

    A number of -1 is none. With `by_text`, `report_id` is the `name_key` of the report's text.
    """

    votes: pd.DataFrame
    values: str
    by_text: bool


def read_votes(path: Path, targets: Targets, source: FileSource) -> VoteTable:
    sheet = _sheet(path, targets, source)
    by_text = not source.id_column and name_key(sheet.id_column) == name_key(_CHEXPERT_TEXT)
    values = source.values or _kind(sheet, by_text)
    everyone = np.full(len(sheet.table), values == "chexpert")
    cells = sheet.cells(_states if values == "states" else numbers, blanks_of=everyone)
    if by_text:  # the labeler changes the case and spacing of the text that it repeats
        cells = cells.dropna(subset="report_id")
        cells = cells.assign(report_id=cells.report_id.map({text: name_key(text) for text in set(cells.report_id)}))
    elif len(nameless := cells[cells.report_id.isna() & cells.number.notna()]):
        raise FactoryError(f"{sheet.place(nameless.row.iloc[0])} has a vote and no id. Give it one, or remove it.")
    if not len(cells := sheet.one_each(cells.dropna(subset="report_id"))):
        raise FactoryError(f"{path} holds no votes. Check the file.")
    votes = cells.assign(state=-1, score=-1.0, value=-1, below_threshold=False, quote=None)
    if values == "states":
        votes = _with_details(sheet, votes.assign(state=votes.number.astype(int)), targets)
    elif values == "chexpert":
        _check(sheet, votes[votes.number.notna() & ~votes.number.isin(_CHEXPERT_STATES)], "write 1, 0, -1 or nothing.")
        votes["state"] = votes.number.map(_CHEXPERT_STATES).fillna(State.NOT_MENTIONED).astype(int)
    else:
        graded = votes.target.isin([name for name, target in targets.items() if target.scale])
        votes["value"] = _grades(sheet, votes.assign(number=votes.number.where(graded)), targets)
        votes["score"] = _scores(sheet, votes.assign(number=votes.number.mask(graded)))
        votes.loc[graded, "state"] = int(State.PRESENT)
    return VoteTable(votes.drop(columns=["row", "column", "number"]), values, by_text)


def _sheet(path: Path, targets: Targets, source: FileSource) -> Sheet:
    """Ids are used where there are any. The CheXpert labeler writes none, only each report's text."""
    sheet = Sheet.read(path, targets, _VALUE_COLUMNS, source.id_column or _CHEXPERT_TEXT, source.encoding)
    unvoted = {name_key(name): name for name in targets if name not in targets_named(sheet.columns, targets).values()}
    for name in sheet.unused:
        if close := get_close_matches(name_key(name), unvoted, 1, _MISSPELT):
            raise FactoryError(
                f"{path}: the column '{name[:60]}' is no target of the pack. Did you mean '{unvoted[close[0]]}'? "
                "Rename or remove it."
            )
    if source.id_column:
        if name_key(sheet.id_column) != name_key(source.id_column):
            raise FactoryError(f"{path} has no column '{source.id_column}'. Correct `id_column` in the policy.")
    elif name_key(sheet.id_column) == name_key(_CHEXPERT_TEXT) and (ids := optional_column(sheet.unused, ID)):
        return replace(sheet, id_column=ids)
    return sheet


def _word(cell: str | None) -> str:
    return name_key(cell.strip()) if cell else ""


def _kind(sheet: Sheet, by_text: bool) -> str:
    cells = {cell for name in sheet.columns for cell in pc.unique(sheet.table[name]).drop_null().to_pylist()}
    if any(_word(cell) in _WORDS for cell in cells):
        return "states"
    if by_text or optional_column(sheet.table.column_names, _CHEXPERT_MARK):
        with errors_in(sheet.path):
            found = np.concatenate([numbers(sheet.table[name], name) for name in sheet.columns])
        if (np.isnan(found) | np.isin(found, list(_CHEXPERT_STATES))).all():
            return "chexpert"
    return "scores"


def _states(column: pa.ChunkedArray, name: str) -> Array:
    typed = column.to_pandas().fillna("")
    words = typed.map({cell: _word(cell) for cell in typed.unique()})
    states = words.map(_WORDS)
    if (odd := states.isna() & ~words.isin(_NO_VOTE)).any():
        raise FactoryError(
            f"Row {odd.argmax() + 1} below the header, column '{name}', is no state. Write "
            f"{', '.join(State.names()[::-1])}, or nothing for no vote.",
            holding(typed[odd.argmax()]),
        )
    return states.to_numpy(float)


def _check(sheet: Sheet, odd: pd.DataFrame, problem: str) -> None:
    if len(odd):
        raise sheet.refusal(odd.iloc[0], problem)


def _scores(sheet: Sheet, cells: pd.DataFrame) -> pd.Series:
    _check(
        sheet,
        cells[(cells.number < 0) | (cells.number > 1)],
        "a score is from 0 to 1, or blank for no vote. If -1 means uncertain, write `values: chexpert` in the policy.",
    )
    return cells.number.fillna(-1)


def _grades(sheet: Sheet, cells: pd.DataFrame, targets: Targets) -> pd.Series:
    number = cells.number
    for name, target in targets.items():
        low, high = target.scale or (0, -1)
        odd = (cells.target == name) & number.notna() & ~number.isin(range(low, high + 1))
        _check(
            sheet, cells[odd], f"{name} takes a grade from {low} to {high}." if target.scale else "it has no grades."
        )
    return number.fillna(-1).astype(int)


def _with_details(sheet: Sheet, votes: pd.DataFrame, targets: Targets) -> pd.DataFrame:
    """What a long file may give beside each state."""
    if any(isinstance(target, str) for target in sheet.columns.values()):
        return votes
    find = partial(optional_column, sheet.unused)

    def cells(column: str) -> pd.DataFrame:
        with errors_in(sheet.path):
            return votes.assign(column=column, number=numbers(sheet.table[column], column)[votes.row])

    if column := find(_SCORE_COLUMNS):
        votes["score"] = _scores(sheet, cells(column))
    if column := find(("value", "grade")):
        votes["value"] = _grades(sheet, cells(column), targets).where(votes.state > State.ABSENT, -1)
    if column := find("below_threshold"):
        votes["below_threshold"] = (cells(column).number == 1) & (votes.state == State.PRESENT)
    if (column := find("quote")) and sheet.table[column].null_count < len(sheet.table):
        votes["quote"] = sheet.table[column].fill_null("").to_numpy()[votes.row]
    return votes
