"""Stage 3: the labeling functions vote on each distinct statement, and the votes are spread to the reports."""

from itertools import pairwise

import numpy as np
import pyarrow as pa

from data_contracts.states import Section, State
from label_factory.columns import Array, array, encoded, listed, named, ranges, whole
from labeling_functions.reader import Exam, Reader, Reading
from labeling_functions.rules import Vote
from labeling_functions.statements import AMENDING

_BILATERAL = 3
_OPENING_STATEMENTS = 6
_FIRST_ANSWER = 3
_NAMES = ("function", "rule", "subject", "cue", "locations")
_NUMBERS = {
    "target": np.int32,
    "state": np.int8,
    "below_threshold": np.bool_,
    "graded": np.bool_,
    "firm": np.bool_,
    "score": np.float64,
    "side": np.int8,
    "value": np.int16,
}


def cast_rule_votes(statements: pa.Table, report_count: int, reader: Reader) -> pa.Table:
    """One row for each report: its review `flag`, and the list of its `votes`."""
    bounds = np.searchsorted(array(statements, "row"), np.arange(report_count + 1)).tolist()
    inputs = list(zip(*(listed(statements, name) for name in ("text", "language", "fresh")), strict=True))
    sections = listed(statements, "section")
    readings: list[Reading] = []
    exams = []
    for start, end in pairwise(bounds):
        own = reader.read(inputs[start:end])
        readings += own
        exams.append(reader.exam(own, sections[start:end]))
    votes = _vote_columns(readings, statements, exams, reader)
    offsets = np.searchsorted(array(statements, "row")[votes["statement"]], np.arange(report_count + 1))
    nested = pa.ListArray.from_arrays(pa.array(offsets, pa.int32()), whole(pa.table(votes).to_struct_array()))
    return pa.table({"flag": encoded([exam.flag for exam in exams]), "votes": nested})


def flat_votes(rule_votes: pa.Table) -> pa.Table:
    """The votes of all reports as one table, in the order of the text."""
    return pa.Table.from_struct_array(whole(rule_votes["votes"]).flatten())


def _vote_columns(
    readings: list[Reading], statements: pa.Table, exams: list[Exam], reader: Reader
) -> dict[str, Array | pa.Array]:
    distinct = {reading: number for number, reading in enumerate(dict.fromkeys(readings))}
    reading_of = np.array(list(map(distinct.__getitem__, readings)), np.int64)
    lengths = np.array([len(reading.casts) for reading in distinct], np.int64)
    cast_of = ranges((np.cumsum(lengths) - lengths)[reading_of], lengths[reading_of])
    statement = np.repeat(np.arange(len(readings), dtype=np.int32), lengths[reading_of])

    casts = [cast for reading in distinct for cast in reading.casts]
    own_votes, *spans = zip(*casts, strict=True) if casts else [()] * 5
    numbers: dict[Vote, int] = {}
    vote_of = np.array([numbers.setdefault(vote, len(numbers)) for vote in own_votes], np.int64)[cast_of]
    fields = {name: [getattr(vote, name) for vote in numbers] for name in Vote._fields}
    fields["locations"] = [" ".join(locations) for locations in fields["locations"]]

    columns: dict[str, Array | pa.Array] = {"statement": statement, "section": array(statements, "section")[statement]}
    columns["addenda"] = np.cumsum(array(statements, "fresh") == AMENDING, dtype=np.int32)[statement]
    columns |= {name: np.array(fields[name], kind)[vote_of] for name, kind in _NUMBERS.items()}
    columns |= {name: encoded(fields[name]).take(vote_of) for name in _NAMES}
    start = array(statements, "start")[statement]
    for name, span in zip(("mention_start", "mention_end", "cue_start", "cue_end"), spans, strict=True):
        within = np.array(span, np.int32)[cast_of]
        columns[name] = np.where(within < 0, within, within + start)
    row = array(statements, "row")[statement]
    columns["pair"] = row.astype(np.int64) * len(reader.pack.targets) + columns["target"]
    position = statement - np.searchsorted(array(statements, "row"), row)
    _set_aside(columns, row, position, exams, fields["set_aside"], vote_of, reader)
    _invert(columns, reader)
    return columns


def _set_aside(
    columns: dict[str, Array],
    row: Array,
    position: Array,
    exams: list[Exam],
    own: list[str | None],
    vote_of: Array,
    reader: Reader,
) -> None:
    """Evidence outside the findings, for the other side or from another kind of exam is kept, and casts no vote."""
    reasons = [*Section.names()[: Section.BODY], "other_side", "other_exam"]
    reasons += sorted({reason for reason in own if reason and reason not in reasons})
    reason = np.array([reasons.index(each) if each else -1 for each in own], np.int32)[vote_of]
    if reader.pack.spec.examined:
        examined = np.array([exam.side for exam in exams], np.int8)[row]
        opposite = (examined ^ columns["side"] == _BILATERAL) & (examined != 0) & (examined != _BILATERAL)
        reason[opposite] = reasons.index("other_side")
        columns["side"] = np.where(opposite | (examined == _BILATERAL), columns["side"], examined)
    reason[np.array([exam.flag == "other_exam" for exam in exams], bool)[row]] = reasons.index("other_exam")
    reason = np.where(columns["section"] < Section.BODY, columns["section"], reason)
    reason[_is_referral(columns, row, position, reason < 0)] = Section.HISTORY
    columns["set_aside"] = named(reason, reasons)
    columns["state"][reason >= 0] = State.NOT_MENTIONED


def _is_referral(columns: dict[str, Array], row: Array, position: Array, voting: Array) -> Array:
    """A suspicion that opens a report with no headings is the referral's, if the text well below only denies it.

    `position` is that of each vote's statement in its report.
    """
    pair, state = columns["pair"], columns["state"]
    hedged = voting & (state == State.UNCERTAIN)
    opening = hedged & (position < _OPENING_STATEMENTS) & (columns["section"] == Section.BODY)
    if not opening.any():
        return opening
    reported = np.full(row[-1] + 1, np.iinfo(position.dtype).max)
    np.minimum.at(reported, row[voting & ~hedged], position[voting & ~hedged])
    opening &= position < reported[row]
    denied = voting & (state == State.ABSENT) & (columns["side"] == 0) & (position >= _FIRST_ANSWER)
    return opening & np.isin(pair, pair[denied]) & ~np.isin(pair, pair[voting & ~opening & (state > State.ABSENT)])


def _invert(columns: dict[str, Array], reader: Reader) -> None:
    inverted = np.array([target.inverted for target in reader.pack.spec.published.values()])
    flipped = inverted[columns["target"]] & (columns["state"] != State.NOT_MENTIONED)
    columns["state"][flipped] = np.where(columns["state"][flipped] == State.ABSENT, State.PRESENT, State.ABSENT)
    columns["score"][flipped] = 1 - columns["score"][flipped]
    columns["side"][flipped] = 0
    columns["firm"][flipped] = True
