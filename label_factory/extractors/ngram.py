"""The embedded primary: the n-gram model's best statement for each pair."""

import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import get_args

import numpy as np
import pyarrow as pa

from data_contracts.language import CueClass
from data_contracts.sources import NgramSource
from data_contracts.states import Section, State
from label_factory.columns import Array, among, array, codes, whole
from label_factory.extractors.base import NO_VOTE, Answer, Extractor, Question, Scanner, Setting, Status, digest
from label_factory.extractors.ngram_model import FORMAT, NgramModel, denial_words
from label_factory.extractors.sample import Sample
from label_factory.stages.opinions import scored_table
from label_factory.stages.rule_votes import flat_votes
from label_factory.workspace.files import replacing

_CUES = get_args(CueClass)
_fit = lru_cache(maxsize=4)(NgramModel.fit)
_load = lru_cache(maxsize=2)(NgramModel.load)


def fitted_model(setting: Setting) -> NgramModel | Path:
    """The model itself or, in a workspace, the file that holds it."""
    sample: Sample = setting.sample()
    if setting.fitted is None:
        return _fit(sample, denial_words(setting.pack))
    path = setting.fitted / f"ngram-v{FORMAT}-{sample.hash[:16]}.npz"
    try:
        _load(path)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        with replacing(path) as temporary:
            NgramModel.fit(sample, denial_words(setting.pack)).save(temporary)
    return path


def opened(model: NgramModel | Path) -> NgramModel:
    return _load(model) if isinstance(model, Path) else model


@dataclass(frozen=True)
class NgramScanner(Scanner):
    model: NgramModel | Path
    denials: frozenset[str]
    source: NgramSource
    inverted: tuple[bool, ...]

    def scan(self, statements: pa.Table, rule_votes: pa.Table, report_count: int) -> pa.Table:
        model = opened(self.model)
        targets = len(model.floor)
        current = np.flatnonzero(array(statements, "section") >= Section.BODY)
        scores = model.scores(whole(statements["text"]).dictionary, self.denials)
        # Score and statement are packed into one number, so that a single reduction finds both. Earlier wins ties.
        packed = np.rint(scores * 1000).astype(np.int64)[codes(statements, "text")[current]] << 32
        packed |= (2**32 - 1 - current)[:, None]
        rows, first = np.unique(array(statements, "row")[current], return_index=True)
        best = np.full((report_count, targets), -1)
        if len(rows):
            best[rows] = np.maximum.reduceat(packed, first)
        score = (best >> 32).clip(0) / 1000
        statement = np.where(best < 0, -1, 2**32 - 1 - (best & 2**32 - 1)).ravel()
        state = self._beside_rules(score, statement, flat_votes(rule_votes), model)
        start, end = (np.append(array(statements, name), [-1])[statement] for name in ("start", "end"))
        return scored_table(state, np.where(self.inverted, -1, score).ravel(), start, end)

    def _beside_rules(self, score: Array, statement: Array, votes: pa.Table, model: NgramModel) -> Array:
        """Loose n-grams cannot read a cue's scope. So they raise no find of their own in a statement where the rules
        denied that target, or saw a hedge or something past."""
        pair, voted, voted_in = (array(votes, name) for name in ("pair", "state", "statement"))
        asserted = np.zeros(score.size, bool)
        asserted[pair[voted > State.ABSENT]] = True
        state = self.states(score, asserted.reshape(score.shape), model).ravel()
        qualified = np.isin(statement, voted_in[(voted == State.UNCERTAIN) | among(votes, "set_aside", *_CUES)])
        qualified[pair[(voted == State.ABSENT) & (voted_in == statement[pair])]] = True
        return np.where(qualified & ~asserted & (state == State.PRESENT), NO_VOTE, state)

    def states(self, score: Array, asserted: Array, model: NgramModel) -> Array:
        """A low score speaks against an assertion only if the model seldom scores that target's assertions so low."""
        against = score < np.where(asserted, np.minimum(model.floor, self.source.low), self.source.low)
        state = np.select([score >= self.source.high, against], [State.PRESENT, State.NOT_MENTIONED], NO_VOTE)
        return np.where(self.inverted, NO_VOTE, state)  # "No Finding" is about the whole report, not a statement


class NgramExtractor(Extractor):
    @cached_property
    def version(self) -> str:
        return digest(FORMAT, self.setting.sample().hash, self.source.low, self.source.high)

    def scanner(self) -> NgramScanner:
        pack = self.setting.pack
        inverted = tuple(target.inverted for target in pack.spec.published.values())
        return NgramScanner(fitted_model(self.setting), denial_words(pack), self.source, inverted)

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        scanner, targets = self.scanner(), self.setting.pack.targets
        model = opened(scanner.model)
        spans = [question.at_issue for question in questions]
        texts = [q.text[start:end] for q, own in zip(questions, spans, strict=True) for start, end in own]
        scores = model.scores(pa.array(texts, pa.string()), scanner.denials)
        states = scanner.states(scores, np.ones(scores.shape, bool), model)
        answers, first = [], 0
        for question, own in zip(questions, spans, strict=True):
            answer = Answer(Status.ABSTAINED)
            if own:
                target = targets.index(question.target)
                best = int(scores[first : first + len(own), target].argmax())
                answer = Answer.of(states[first + best, target], scores[first + best, target], own[best])
            answers.append(answer)
            first += len(own)
        return answers

    def usage(self) -> dict[str, int]:
        return {"fitted_on_statements": len(self.setting.sample().texts)}
