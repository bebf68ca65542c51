"""What the rest of a report does to the votes of one statement on an ordinal target."""

from typing import NamedTuple

from data_contracts.states import State
from labeling_functions.legends import Entry, legends
from labeling_functions.rules import Cast
from labeling_functions.stated_scores import Score

_SET_ASIDE_SCORE = 0.2


class Stated(NamedTuple):
    score: Score
    casts: list[Cast]


class Said(NamedTuple):
    """What one statement says of one scale. A `plain` one names no place and no measurement, as in a legend."""

    stated: list[Stated]
    implied: list[Cast]
    named: bool
    plain: bool
    calls_score: bool


def set_aside(cast: Cast, reason: str) -> Cast:
    vote = cast.vote._replace(
        function="set_aside", state=int(State.NOT_MENTIONED), score=_SET_ASIDE_SCORE, value=-1, set_aside=reason
    )
    return cast._replace(vote=vote)


def _entries(said: list[Said]) -> list[Entry | None]:
    entries: list[Entry | None] = []
    for number, own in enumerate(said):
        if own.stated:
            scores = [score for score, _ in own.stated]
            entries += [
                Entry(number, s.value) if s.entry and own.plain and s.value is not None else None for s in scores
            ]
        elif values := [cast.vote.value for cast in own.implied if cast.vote.value >= 0]:
            in_order = list(dict.fromkeys(values))
            entries += [Entry(number, value) if own.plain else None for value in in_order]
    return entries


def settle(said: list[Said], low: int) -> list[list[Cast]]:
    """The casts of each statement of a report."""
    entries = _entries(said)
    in_legend = {entries[position] for run in legends(entries) for position in run}
    legend_lines = {entry.statement for entry in in_legend if entry}
    named = any(own.named for own in said)
    settled = []
    for number, own in enumerate(said):
        casts, listed = [], number in legend_lines
        goes_on = number > 0 and any(not score.bare for score, _ in said[number - 1].stated)
        for score, own_casts in own.stated:
            if listed and score.entry and (score.value is None or Entry(number, score.value) in in_legend):
                casts += [set_aside(cast, "legend") for cast in own_casts]
            elif not score.bare and (score.name or (named and own.calls_score) or goes_on):
                casts += own_casts
        if listed or any(cast.vote.set_aside == "legend" for cast in casts):
            casts += [set_aside(cast, "legend") for cast in own.implied if cast.vote.value >= 0]
        elif all(cast.vote.set_aside == "prior" for cast in casts):  # a stated score replaces its own description
            casts += own.implied
        settled.append(casts)
    return _without_ungraded(settled, low)


def _without_ungraded(settled: list[list[Cast]], low: int) -> list[list[Cast]]:
    """A finding with no grade casts no vote, and shows that an implied lowest grade holds for only part of the body."""

    def ungraded(cast: Cast) -> bool:
        return cast.vote.state > State.ABSENT and cast.vote.value < 0

    def lowest(cast: Cast) -> bool:
        return not cast.vote.firm and cast.vote.value == low

    if not any(ungraded(cast) for casts in settled for cast in casts):
        return settled
    return [
        [set_aside(cast, "not_this_target") if lowest(cast) else cast for cast in casts if not ungraded(cast)]
        for casts in settled
    ]
