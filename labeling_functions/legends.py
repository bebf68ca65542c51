"""Finding a printed legend: entries that run through a scale in order, in one statement or in several."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

_FEWEST_ENTRIES = 3


class Entry(NamedTuple):
    """A grade that may be part of a legend, and the statement that it stands in."""

    statement: int
    value: int


def legends(entries: Sequence[Entry | None]) -> Iterator[list[int]]:
    """The positions of the entries of each legend. None stands for anything that cannot be part of one."""
    run: list[int] = []
    step = 0
    for position, entry in enumerate([*entries, None]):
        last = entries[run[-1]] if run else None
        rise = entry.value - last.value if entry and last else 0
        # A description may take a second sentence, so one statement can lie between two entries.
        if entry and last and rise and rise * step >= 0 and entry.statement - last.statement <= 2:
            run.append(position)
            step = rise
            continue
        if len(run) >= _FEWEST_ENTRIES:
            yield run
        turned = entry is not None and rise != 0 and len(run) < _FEWEST_ENTRIES and rise * step < 0
        run, step = ([run[-1], position], rise) if turned else ([position] if entry else [], 0)
