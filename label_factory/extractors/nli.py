"""The embedded second opinion: does the statement entail the target's hypothesis?"""

import json
from functools import cached_property, partial
from pathlib import Path

from data_contracts.errors import FactoryError
from data_contracts.sources import NliSource
from data_contracts.states import State
from label_factory.extractors.base import NO_VOTE, Answer, Setting, digest
from label_factory.extractors.judging import Case, Judge, StatementExtractor
from label_factory.extractors.pretrained import model_folder, model_hash, pretrained, slowness

_VERDICTS = ("entailment", "neutral", "contradiction")


def _verdict_columns(folder: Path) -> list[int]:
    labels = json.loads((folder / "config.json").read_bytes()).get("id2label", {})
    columns = {name.lower(): int(number) for number, name in labels.items()}
    if not columns.keys() >= set(_VERDICTS):
        raise FactoryError(f"{folder} is no NLI model: its labels must be {', '.join(_VERDICTS)}.")
    return [columns[verdict] for verdict in _VERDICTS]


def _probabilities(folder: Path, hypotheses: dict[str, str], cases: list[Case]) -> list[list[float]]:
    model = pretrained(folder, "AutoModelForSequenceClassification")
    statements, claims = [statement for statement, _ in cases], [hypotheses[target] for _, target in cases]
    found = model.run(statements, claims, lambda output, _: output.logits.float().softmax(-1))
    return found[:, _verdict_columns(folder)].astype(float).round(3).tolist()


class NliExtractor(StatementExtractor):
    def __init__(self, source: NliSource, setting: Setting) -> None:
        super().__init__(source, setting)
        self._folder = model_folder(source.model, setting.policy_folder)
        _verdict_columns(self._folder)
        targets = setting.pack.spec.published.items()
        self._hypotheses = {name: target.hypothesis or f"There is {target.name}." for name, target in targets}

    @cached_property
    def version(self) -> str:
        return digest(model_hash(self._folder), self._hypotheses, self.source.firm)

    def key(self, target: str) -> str:
        return digest(model_hash(self._folder), self._hypotheses[target])

    def judge(self) -> Judge:
        return partial(_probabilities, self._folder, self._hypotheses)

    def read(self, numbers: list[float], span: tuple[int, int]) -> Answer:
        entailment, _, contradiction = numbers
        firm, state = self.source.firm, NO_VOTE
        if entailment >= firm:
            state = State.PRESENT
        elif entailment <= 1 - firm:
            state = State.ABSENT if contradiction >= firm else State.NOT_MENTIONED
        return Answer.of(state, entailment, span)

    def seconds_a_pair(self) -> float:
        return slowness() / 35

    def usage(self) -> dict[str, str]:
        return {"model": self.source.model}
