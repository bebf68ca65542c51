"""The embedded tie-breaker: a vote of the nearest statements on which the rules and the n-gram model agree."""

from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from data_contracts.sources import NearestSource
from data_contracts.states import State
from label_factory.columns import Array
from label_factory.extractors.base import NO_VOTE, Answer, Setting, digest
from label_factory.extractors.judging import Case, Judge, StatementExtractor
from label_factory.extractors.ngram import fitted_model, opened
from label_factory.extractors.ngram_model import denial_words
from label_factory.extractors.pretrained import model_folder, model_hash, pretrained, slowness

_UNDISPUTED = 0.35  # the n-gram score that parts agreement with an assertion from agreement with its lack
_MAJORITY = 0.7
_UNIT = 1000
_ANY_TARGET = ""  # a statement is embedded once, whatever is asked of it

# A target's statements that assert it, and those that do not.
Bank = tuple[tuple[str, ...], tuple[str, ...]]


def _mean(output: Any, mask: Any) -> Any:
    return (output.last_hidden_state.float() * mask[..., None]).sum(1)


def _embed(folder: Path, cases: list[Case]) -> list[list[float]]:
    """Unit vectors in whole numbers, which are short to store and add up exactly."""
    vectors = pretrained(folder, "AutoModel").run([text for text, _ in cases], None, _mean).astype(np.float64)
    return np.rint(_UNIT * vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(int).tolist()


class NearestExtractor(StatementExtractor):
    def __init__(self, source: NearestSource, setting: Setting) -> None:
        super().__init__(source, setting)
        self._folder = model_folder(source.model, setting.policy_folder)
        self._embedded_banks: dict[str, Array] = {}

    @cached_property
    def version(self) -> str:
        return digest(model_hash(self._folder), self.setting.sample().hash, self.source.neighbours, self.source.bank)

    @cached_property
    def _banks(self) -> dict[str, Bank]:
        """Statements that do not assert a target are its denials and its nearest misses, in equal parts."""
        sample, pack, size = self.setting.sample(), self.setting.pack, self.source.bank
        scores = opened(fitted_model(self.setting)).scores(pa.array(sample.texts, pa.string()), denial_words(pack))
        banks = {}
        for target, states, score in zip(pack.targets, sample.states.T, scores.T, strict=True):
            asserting = np.flatnonzero((states == State.PRESENT) & (score >= _UNDISPUTED))[:size]
            denying = np.flatnonzero((states == State.ABSENT) & (score < _UNDISPUTED))[: size // 2]
            silent = np.flatnonzero((states == State.NOT_MENTIONED) & (score < _UNDISPUTED))
            misses = silent[np.argsort(-score[silent], kind="stable")][: size - len(denying)]
            first, second = (
                [" ".join(sample.texts[i].split()) for i in own] for own in (asserting, [*denying, *misses])
            )
            banks[target] = (tuple(first), tuple(second))
        return banks

    def key(self, target: str) -> str:
        return digest(model_hash(self._folder), _UNIT)

    def judge(self) -> Judge:
        return partial(_embed, self._folder)

    def judged(self, cases: set[Case], pairs: int) -> dict[Case, list[float]]:
        """The share of each case's nearest statements that assert its target, or -1 where the bank is one-sided."""
        banks = {target: self._banks[target] for _, target in cases if all(self._banks[target])}
        new = {target: [*bank[0], *bank[1]] for target, bank in banks.items() if target not in self._embedded_banks}
        texts = {text for text, target in cases if target in banks}.union(*new.values())
        vectors = super().judged({(text, _ANY_TARGET) for text in texts}, pairs)
        for target, own in new.items():
            self._embedded_banks[target] = np.array([vectors[text, _ANY_TARGET] for text in own])
        shares = {case: [-1.0] for case in cases}
        for statement, target in (case for case in cases if case[1] in banks):
            asserting, others = banks[target]
            similarity = self._embedded_banks[target] @ np.array(vectors[statement, _ANY_TARGET])
            similarity[[text == statement for text in asserting + others]] = -2 * _UNIT**2
            nearest = np.argsort(-similarity, kind="stable")[: min(self.source.neighbours, len(asserting), len(others))]
            shares[statement, target] = [round(float(np.mean(nearest < len(asserting))), 3)]
        return shares

    def read(self, numbers: list[float], span: tuple[int, int]) -> Answer:
        (share,) = numbers
        state = State.PRESENT if share >= _MAJORITY else State.NOT_MENTIONED if 0 <= share <= 1 - _MAJORITY else NO_VOTE
        return Answer.of(state, share, span)

    def seconds_a_pair(self) -> float:
        return slowness() / 190

    def usage(self) -> dict[str, str]:
        return {"model": self.source.model}
