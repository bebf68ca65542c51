"""A model from `label-factory train` as a source: it scores the whole report, and points at its strongest statement."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from data_contracts.errors import FactoryError
from data_contracts.sources import LearnerSource
from data_contracts.states import State
from label_factory.columns import Array
from label_factory.extractors.base import NO_VOTE, Answer, Extractor, Question, Setting, Status, digest
from label_factory.learners.model_folder import load_model
from label_factory.workspace.releases import plain, target_names

_UNTAUGHT = Answer(Status.ABSTAINED, reason="not_a_target_of_the_model")
_CHUNK = 200


class LearnerExtractor(Extractor):
    def __init__(self, source: LearnerSource, setting: Setting) -> None:
        super().__init__(source, setting)
        self._model = load_model(setting.policy_folder / Path(source.model).expanduser())
        self._task, self._targets = self._model.card.task, setting.pack.spec.published
        ids = target_names({name: own.model_dump() for name, own in self._targets.items()})
        named = {ids[plain(name)]: at for at, name in enumerate(self._task.targets) if plain(name) in ids}
        self._columns = {name: column for name, column in named.items() if self._fits(name)}
        if not self._columns:
            raise FactoryError(
                f"The model {source.model} predicts none of the targets of the pack {setting.pack.spec.name}. Train it "
                "on a release of that pack, or on columns that are named after its targets and hold 0 and 1, or grades."
            )

    def _fits(self, name: str) -> bool:
        task, scale = self._task, self._targets[name].scale
        if task.kind == "category":
            low, high = scale or (0, 1)
            return task.grades is not None and low <= task.grades.min() and task.grades.max() <= high
        return bool(scale) == (task.kind == "number" or name in task.scales)

    @cached_property
    def version(self) -> str:
        card = self._model.card
        return digest(card.model_dump_json(exclude={"made_by"}), self._columns, self.source.low, self.source.high)

    def _scores(self, texts: list[str]) -> dict[str, Array]:
        return dict(zip(texts, self._model.vote.scores(texts, alone=True).round(3), strict=True))

    def _reading(self, scores: Array, target: str) -> tuple[float, int]:
        """How strongly the target is there or, for an ordinal one, how sure the grade is. And that grade, or -1."""
        task, scale, own = self._task, self._targets[target].scale, float(scores[self._columns[target]])
        if task.grades is not None:
            return (float(scores.max()), int(task.grades[scores.argmax()])) if scale else (float(scores[-1]), -1)
        if not scale:
            return own, -1
        grade = min(max(own if task.kind == "number" else scale[0] + own * (scale[1] - scale[0]), scale[0]), scale[1])
        return 1 - 2 * abs(grade - round(grade)), round(grade)

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        answers: list[Answer] = []
        size = _CHUNK * len(self._targets)
        for start in range(0, len(questions), size):
            answers += self._answers(questions[start : start + size])
            self.setting.advance(len(answers) - start)
        return answers

    def _answers(self, questions: Sequence[Question]) -> list[Answer]:
        taught = [own for own in questions if own.target in self._columns and own.statements]
        reports = self._scores(list(dict.fromkeys(own.text for own in taught)))
        found = [own for own in taught if self._reading(reports[own.text], own.target)[0] >= self.source.high]
        statements = self._scores(list({own.text[start:end] for own in found for start, end in own.statements}))
        return [self._answer(own, reports, statements) for own in questions]

    def _answer(self, question: Question, reports: dict[str, Array], statements: dict[str, Array]) -> Answer:
        if question.target not in self._columns:
            return _UNTAUGHT
        if not question.statements:
            return Answer(Status.ABSTAINED)
        score, grade = self._reading(reports[question.text], question.target)
        if score < self.source.high:
            # Doubt about a grade is no evidence that there is none.
            against = score < self.source.low and grade < 0
            return Answer.of(State.NOT_MENTIONED if against else NO_VOTE, score if grade < 0 else -1, (-1, -1))

        def support(span: tuple[int, int]) -> tuple[bool, float]:
            own_score, own_grade = self._reading(statements[question.text[slice(*span)]], question.target)
            return own_grade == grade, own_score

        return Answer.of(State.PRESENT, score, max(question.statements, key=support))._replace(value=grade)

    def usage(self) -> dict[str, str]:
        return {"model": self._model.card.settings.model, "trained_on": self._model.card.data.hash}
