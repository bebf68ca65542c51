"""The votes of ordinal targets: stated scores, comparisons, and what the rest of a report does to them.

Every score that is spelt out leaves a vote or set-aside evidence whose span covers the number, because redaction
removes those spans.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from data_contracts.pack import COMPARISON, Pack
from data_contracts.states import State
from labeling_functions.anatomy import Place
from labeling_functions.comparisons import comparisons
from labeling_functions.legends import Entry, legends
from labeling_functions.lexicon import Lexicon
from labeling_functions.mentions import Located, Mention
from labeling_functions.rules import Cast, Rules, rule_lists
from labeling_functions.scale_words import Marked, scale_matcher
from labeling_functions.stated_scores import Score, ScoreFinder

if TYPE_CHECKING:
    from labeling_functions.reader import Reading

_CACHED_STATEMENTS = 20_000
_NOTHING: frozenset[str] = frozenset()
_SET_ASIDE_SCORE = 0.2


class _Scale(NamedTuple):
    """An ordinal target: its number, its range, the findings that name it, and the rules that give a grade."""

    target: int
    range: tuple[int, int]
    names: list[str]
    valued: set[str]


class _Stated(NamedTuple):
    score: Score
    casts: list[Cast]


class _Said(NamedTuple):
    """What one statement says of one scale. A `plain` one names no place and no measurement, as in a legend."""

    stated: list[_Stated]
    implied: list[Cast]
    named: bool
    plain: bool
    calls_score: bool


def _set_aside(cast: Cast, reason: str) -> Cast:
    vote = cast.vote._replace(
        function="set_aside", state=int(State.NOT_MENTIONED), score=_SET_ASIDE_SCORE, value=-1, set_aside=reason
    )
    return cast._replace(vote=vote)


def _bare_mention(finding: str) -> Mention:
    return Mention(finding, (), _NOTHING, None, None, _NOTHING, _NOTHING, True, None)


class Ordinals:
    def __init__(self, pack: Pack, rules: Rules, lexicons: dict[str, Lexicon]) -> None:
        self._rules = rules
        self._matchers = {code: scale_matcher(pack, lexicon) for code, lexicon in lexicons.items()}
        self._references = pack.findings[COMPARISON].of if COMPARISON in pack.findings else []
        self._scales = []
        for number, (name, target) in enumerate(pack.published.items()):
            if target.scale:
                valued = {r.id: r.rule for own in rule_lists(pack, name) for r in own if r.rule.value is not None}
                names = [finding for rule in valued.values() if rule.value == "stated" for finding in rule.finding]
                self._scales.append(_Scale(number, target.scale, names, set(valued)))
        self._targets = {scale.target for scale in self._scales}
        self._said = lru_cache(_CACHED_STATEMENTS)(self._read)

    def revise(self, statements: Sequence[tuple[str, str, bool]], readings: list["Reading"]) -> list["Reading"]:
        """The readings of one report, with the ordinal targets' votes in place of those of the general rules."""
        said = [self._said(text, code, reading) for (text, code, _), reading in zip(statements, readings, strict=True)]
        settled = [_settle([own[at] for own in said], scale) for at, scale in enumerate(self._scales)]
        revised = []
        for reading, *own in zip(readings, *settled, strict=True):
            casts = [cast for cast in reading.casts if cast.vote.target not in self._targets]
            casts += sorted({cast: None for each in own for cast in each}, key=lambda cast: cast.mention_start)
            if casts != reading.casts:
                reading = copy(reading)
                reading.casts, reading.speaks = casts, True
            revised.append(reading)
        return revised

    def _read(self, text: str, language: str, reading: "Reading") -> list[_Said]:
        assert reading.parsed is not None
        marked = Marked(text, reading.parsed.sentence, self._matchers[language])
        hits = marked.sentence.hits
        compared = list(self._compared(marked)) if self._references else []
        placed = any(name not in self._references for _, _, meaning in hits for name in meaning.structures)
        measured = any(
            marked.has(at, "other_measure") and marked.word(at + 1)[:1].isdecimal() for at in range(len(marked.words))
        )
        measured |= any(word in ("mm", "cm") for word in marked.words)
        said = []
        for scale in self._scales:
            names = [(start, end) for start, end, m in hits if any(name in scale.names for name in m.findings)]
            finder = ScoreFinder(marked, names, scale.range)
            stated = [
                _Stated(score, self._stated(marked, finder, index, scale, reading.parsed.mentions))
                for index, score in enumerate(finder.scores if scale.names else [])
            ]
            own = [cast for cast in compared if cast.vote.target == scale.target]
            general = [
                cast._replace(vote=cast.vote._replace(graded=cast.vote.firm))  # "mild" makes no grade count for more
                for cast in reading.casts
                if cast.vote.target == scale.target and (not cast.vote.set_aside or cast.vote.rule in scale.valued)
            ]
            # A comparison says more than the words that it is made of: "no uptake above the liver".
            implied = own or general
            calls_score = marked.last(0, len(marked.words), "score") >= 0
            said.append(_Said(stated, implied, bool(names), not (placed or measured), calls_score))
        return said

    def _stated(
        self, marked: Marked, finder: ScoreFinder, index: int, scale: _Scale, mentions: list[Located]
    ) -> list[Cast]:
        score, span = finder.scores[index], marked.sentence.span
        cues, cue_at = finder.cues(index)
        named = [each.mention for each in mentions if (each.start, each.end) == score.name]
        casts = []
        for mention in [each for each in named if each.finding in scale.names] or [_bare_mention(scale.names[0])]:
            number = scale.range[0] if score.value is None else score.value
            for vote in self._rules.votes(mention._replace(cues=cues, grade=None, size=None, number=number)):
                if vote.target == scale.target:
                    cue = span(cue_at, cue_at + 1) if vote.cue else (-1, -1)
                    casts.append(Cast(vote, *span(score.start, score.end), *cue))
        if finder.is_definition(score):
            return [_set_aside(cast, "legend") for cast in casts]
        # Neither an X nor "no Deauville 4 lesion" says what the score is.
        return (
            [_set_aside(cast, "not_this_target") for cast in casts]
            if score.value is None or "negation" in cues
            else casts
        )

    def _compared(self, marked: Marked) -> Iterator[Cast]:
        span = marked.sentence.span
        for each in comparisons(marked, self._references):
            hits = [meaning for start, _, meaning in marked.sentence.hits if each.clause[0] <= start < each.clause[1]]
            nearby = frozenset(name for m in hits for name in (*m.findings, *m.traits, *m.structures))
            mention = _bare_mention(COMPARISON)._replace(
                places=(Place(each.reference),),
                cues=frozenset(["prior"] if each.earlier >= 0 else []),
                beside=frozenset([each.relation]),
                nearby=nearby,
            )
            for vote in self._rules.votes(mention):
                cue = span(each.earlier, each.earlier + 1) if vote.cue else (-1, -1)
                yield Cast(vote, *span(each.start, each.end), *cue)


def _entries(said: list[_Said]) -> list[Entry | None]:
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


def _settle(said: list[_Said], scale: _Scale) -> list[list[Cast]]:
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
                casts += [_set_aside(cast, "legend") for cast in own_casts]
            elif not score.bare and (score.name or (named and own.calls_score) or goes_on):
                casts += own_casts
        if listed or any(cast.vote.set_aside == "legend" for cast in casts):
            casts += [_set_aside(cast, "legend") for cast in own.implied if cast.vote.value >= 0]
        elif all(cast.vote.set_aside == "prior" for cast in casts):  # a stated score replaces its own description
            casts += own.implied
        settled.append(casts)
    return _without_ungraded(settled, scale)


def _without_ungraded(settled: list[list[Cast]], scale: _Scale) -> list[list[Cast]]:
    """A finding with no grade casts no vote, and shows that an implied lowest grade holds for only part of the body."""

    def ungraded(cast: Cast) -> bool:
        return cast.vote.state > State.ABSENT and cast.vote.value < 0

    def lowest(cast: Cast) -> bool:
        return not cast.vote.firm and cast.vote.value == scale.range[0]

    if not any(ungraded(cast) for casts in settled for cast in casts):
        return settled
    return [
        [_set_aside(cast, "not_this_target") if lowest(cast) else cast for cast in casts if not ungraded(cast)]
        for casts in settled
    ]
