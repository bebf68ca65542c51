"""The votes of ordinal targets: stated scores, comparisons, and what the rest of a report does to them.

Every score that is spelt out leaves a vote or set-aside evidence whose span covers the number, because redaction
removes those spans.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from data_contracts.pack import COMPARISON, Pack
from labeling_functions.anatomy import Place
from labeling_functions.comparisons import Comparison, comparisons
from labeling_functions.lexicon import Lexicon, Sentence
from labeling_functions.measured_values import Measured, compared_with, measured_values
from labeling_functions.mentions import Mention
from labeling_functions.ordinal_report import Said, Stated, set_aside, settle
from labeling_functions.rules import Cast, Rules, rule_lists
from labeling_functions.scale_words import Marked, scale_matcher
from labeling_functions.score_context import ScoreContext
from labeling_functions.stated_scores import ScoreFinder, Span

if TYPE_CHECKING:
    from labeling_functions.reader import Reading

_CACHED_STATEMENTS = 20_000
_NOTHING: frozenset[str] = frozenset()


class _Scale(NamedTuple):
    """An ordinal target: its number, its range, the findings that name it, and the rules that give a grade."""

    target: int
    range: tuple[int, int]
    names: list[str]
    valued: set[str]


class _Statement(NamedTuple):
    """`said` has an entry for each scale. A `worded` comparison beats the `values` beside it."""

    marked: Marked
    said: list[Said]
    values: list[Measured]
    worded: bool


def _bare_mention(finding: str) -> Mention:
    return Mention(finding, (), _NOTHING, None, None, _NOTHING, _NOTHING, True, None)


class Ordinals:
    def __init__(self, pack: Pack, rules: Rules, lexicons: dict[str, Lexicon]) -> None:
        self._rules = rules
        self._lexicons = lexicons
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

    def revise(self, statements: Sequence[tuple[str, str, int]], readings: list["Reading"]) -> list["Reading"]:
        """The readings of one report, with the ordinal targets' votes in place of those of the general rules."""
        read = [self._said(text, code, reading) for (text, code, _), reading in zip(statements, readings, strict=True)]
        levels = {each.reference: each.value for own in reversed(read) for each in own.values if each.reference}
        said = [self._with_measured(own, levels) for own in read]
        settled = [settle([own[at] for own in said], scale.range[0]) for at, scale in enumerate(self._scales)]
        revised = []
        for reading, *own in zip(readings, *settled, strict=True):
            casts = [cast for cast in reading.casts if cast.vote.target not in self._targets]
            casts += sorted({cast: None for each in own for cast in each}, key=lambda cast: cast.mention_start)
            if casts != reading.casts:
                reading = copy(reading)
                reading.casts, reading.speaks = casts, True
            revised.append(reading)
        return revised

    def _read(self, text: str, language: str, reading: "Reading") -> _Statement:
        parsed = reading.parsed  # None for a label that the next line answers
        sentence = parsed.sentence if parsed else Sentence(text, self._lexicons[language])
        marked = Marked(text, sentence, self._matchers[language])
        mentions: dict[Span | None, list[Mention]] = {}
        for found in parsed.mentions if parsed else ():
            mentions.setdefault((found.start, found.end), []).append(found.mention)
        hits = marked.sentence.hits
        compared = list(self._compared(marked, comparisons(marked, self._references)))
        placed = any(name not in self._references for _, _, meaning in hits for name in meaning.structures)
        figures = [at for at, word in enumerate(marked.words) if word[:1].isdecimal()]
        measured = any(marked.has(at - 1, "other_measure") or marked.has(at + 1, "unit") for at in figures)
        said = []
        for scale in self._scales:
            names = [(start, end) for start, end, m in hits if any(name in scale.names for name in m.findings)]
            scores = ScoreFinder(marked, names, scale.range).scores if scale.names else []
            context = ScoreContext(marked, scores, scale.range)
            stated = [
                Stated(score, self._stated(marked, context, index, scale, mentions.get(score.name, [])))
                for index, score in enumerate(scores)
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
            said.append(Said(stated, implied, bool(names), not (placed or measured), calls_score))
        values = list(measured_values(marked, self._references)) if self._references else []
        return _Statement(marked, said, values, bool(compared))

    def _with_measured(self, own: _Statement, levels: dict[str, float]) -> list[Said]:
        """A reference's value is no finding, and any other value is compared with the references'."""
        if own.worded or not own.values:
            return own.said
        found = [compared_with(own.marked, each, levels, self._references) for each in own.values if not each.reference]
        casts = list(self._compared(own.marked, [each for each in found if each]))
        if found and not casts:
            return own.said
        return [
            said._replace(implied=[cast for cast in casts if cast.vote.target == scale.target], plain=False)
            for said, scale in zip(own.said, self._scales, strict=True)
        ]

    def _stated(
        self, marked: Marked, context: ScoreContext, index: int, scale: _Scale, named: list[Mention]
    ) -> list[Cast]:
        score, span = context.scores[index], marked.sentence.span
        cues, cue_at = context.cues(index)
        casts = []
        for mention in [each for each in named if each.finding in scale.names] or [_bare_mention(scale.names[0])]:
            number = scale.range[0] if score.value is None else score.value
            for vote in self._rules.votes(mention._replace(cues=cues, grade=None, size=None, number=number)):
                if vote.target == scale.target:
                    cue = span(cue_at, cue_at + 1) if vote.cue else (-1, -1)
                    casts.append(Cast(vote, *span(score.start, score.end), *cue))
        if context.is_definition(score):
            return [set_aside(cast, "legend") for cast in casts]
        # Neither an X nor "no Deauville 4 lesion" says what the score is.
        return (
            [set_aside(cast, "not_this_target") for cast in casts]
            if score.value is None or "negation" in cues
            else casts
        )

    def _compared(self, marked: Marked, found: list[Comparison]) -> Iterator[Cast]:
        span = marked.sentence.span
        for each in found:
            hits = [meaning for _, _, meaning in marked.hits(*each.clause)]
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
