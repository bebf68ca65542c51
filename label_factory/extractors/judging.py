"""The common part of extractors that put one statement and one target to a model."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from label_factory.extractors.base import Answer, Extractor, Question, Status, digest

Case = tuple[str, str]
Judge = Callable[[list[Case]], list[list[float]]]

_CHUNK = 256


class StatementExtractor(Extractor):
    """Each distinct case is judged once and stored at once, so a repeated or interrupted run pays only for new ones."""

    @abstractmethod
    def judge(self) -> Judge:
        """A function, light to pickle, from (statement, target) cases to the model's numbers for each."""

    @abstractmethod
    def key(self, target: str) -> str:
        """A hash of everything that the numbers for a target depend on, besides the statement."""

    @abstractmethod
    def read(self, numbers: list[float], span: tuple[int, int]) -> Answer:
        """The vote that the numbers amount to."""

    def judged(self, cases: set[Case], pairs: int) -> dict[Case, list[float]]:
        """The numbers of each case, from the store or else from the model. The progress bar moves by `pairs`."""
        by_target = {target: self.key(target) for target in {target for _, target in cases}}
        keys = {case: digest(by_target[case[1]], case[0])[:32] for case in cases}
        numbers = self.setting.answers.get(keys.values())
        missing = sorted((case for case in cases if keys[case] not in numbers), key=lambda case: (len(case[0]), case))
        chunks = [missing[start : start + _CHUNK] for start in range(0, len(missing), _CHUNK)]
        for chunk, results in zip(chunks, self.setting.spread(self.judge(), chunks) if chunks else (), strict=True):
            new = {keys[case]: result for case, result in zip(chunk, results, strict=True)}
            self.setting.answers.put(new)
            numbers |= new
            self.setting.advance(len(chunk) * pairs // len(missing))
        return {case: numbers[key] for case, key in keys.items()}

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        cases = [[(" ".join(q.text[start:end].split()), q.target) for start, end in q.at_issue] for q in questions]
        numbers = self.judged({case for own in cases for case in own}, len(questions))
        answers = []
        for question, own in zip(questions, cases, strict=True):
            each = [self.read(numbers[case], span) for case, span in zip(own, question.at_issue, strict=True)]
            answers.append(max(each, key=lambda answer: answer.score, default=Answer(Status.ABSTAINED)))
        return answers
