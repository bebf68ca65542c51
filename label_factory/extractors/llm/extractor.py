"""The LLM in any role: one call for each report's open targets, and one grounded vote for each."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future
from functools import cached_property
from itertools import groupby
from typing import Any

import numpy as np
import pyarrow as pa

from data_contracts.errors import FactoryError
from data_contracts.sources import LlmSource
from data_contracts.states import State
from label_factory.columns import Array, array
from label_factory.extractors.base import Answer, Extractor, Question, Setting, Status, digest
from label_factory.extractors.llm.dispatch import Call, Dispatch, Outcome
from label_factory.extractors.llm.ledger import Ledger
from label_factory.extractors.llm.prompt import Prompt
from label_factory.extractors.llm.replies import vote
from label_factory.extractors.llm.server import Server, model_name
from label_factory.extractors.llm.sizing import Sizer, report_tokens

_ROUNDS_AHEAD = 8
Waiting = list[tuple[Question, Future[Outcome | None] | None]]


class LlmExtractor(Extractor):
    """Every call is made from the run's own process, so workers multiply neither budgets nor concurrency."""

    def __init__(self, source: LlmSource, setting: Setting) -> None:
        super().__init__(source, setting)
        self.model = model_name(source)
        self.prompt = Prompt(setting.pack.spec, source, setting.role)
        self.ledger = Ledger(source, setting)
        self.first_targets: Sequence[str] = ()
        self._targets = setting.pack.spec.published
        self._sizer = Sizer(self.prompt, source)
        self._prefix = f"llm-{digest(self.model)[:8]}-"
        self._server = None if setting.dry else Server.of(source, setting.role)
        if not self._sizer.calls(self._targets, report_tokens(""), 0):
            raise FactoryError(
                f"The {setting.role}'s instructions leave no room for a report. Set `context_tokens` to the server's "
                "window, or shorten `instructions`."
            )
        # A workspace that has this model's answers may need no more, and then repeats its run without the server.
        if self._server and not setting.answers.holds(self._prefix):
            self._server.knock()

    @cached_property
    def version(self) -> str:
        return digest(self.model, self.prompt.request("", list(self._targets)))

    def measure(self) -> Callable[[str], int] | None:
        return None if self.source.budget.tokens is None and self.source.budget.calls is None else report_tokens

    def allot(self, queue: pa.Table) -> Array:
        taken = self._sizer.within(self.source.budget, queue)
        self.ledger.reports = len(np.unique(array(queue, "report")[taken]))
        return taken

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        (answers,) = self.answer_shards([questions])
        return answers

    def answer_shards(self, shards: Iterable[Sequence[Question]]) -> Generator[list[Answer], None, None]:
        waiting: deque[Waiting] = deque()
        with Dispatch(self._server, self.source, self.setting.answers, self.ledger) as dispatch:
            for questions in shards:
                reports = groupby(questions, lambda question: (question.report_id, question.text))
                waiting.append([each for _, own in reports for each in self._submit(list(own), dispatch)])
                while self._enough_behind(waiting):
                    yield self._collect(waiting.popleft())
            while waiting:
                yield self._collect(waiting.popleft())

    def _enough_behind(self, waiting: deque[Waiting]) -> bool:
        """Whether later shards keep the server busy while the first one's last calls come in."""
        later = {future for shard in list(waiting)[1:] for _, future in shard}
        return len(later) >= _ROUNDS_AHEAD * self.source.concurrency

    def _submit(self, questions: list[Question], dispatch: Dispatch) -> Waiting:
        text = questions[0].text
        futures: dict[str, Future[Outcome | None]] = {}
        for size in self._sizer.calls((each.target for each in questions), report_tokens(text), len(text)):
            body = {"model": self.model} | self.prompt.request(text, size.targets)
            call = Call(
                self._prefix + digest(body)[:32], body, size, {name: self._targets[name] for name in size.targets}
            )
            futures |= dict.fromkeys(size.targets, dispatch.submit(call))
            self.first_targets = self.first_targets or size.targets
        self.ledger.usage.pairs_too_long += len(questions) - len(futures)
        return [(question, futures.get(question.target)) for question in questions]

    def _collect(self, waiting: Waiting) -> list[Answer]:
        answers = []
        for question, future in waiting:
            outcome = future.result() if future else Outcome({}, "report_too_long")
            if outcome is None:
                answers.append(self._costliest)
            elif fields := outcome.found.get(question.target):
                answers.append(vote(fields, question, self._targets[question.target]))
            else:
                answers.append(Answer(Status.FAILED, reason=outcome.failure))
            self.setting.advance(1)
        return answers

    @property
    def _costliest(self) -> Answer:
        """A dry run assumes the answer that leaves most for the next role: a dispute raised, or none settled."""
        if self.setting.role == "primary":
            return Answer(Status.VOTED, State.UNCERTAIN, 0.5, exact=True)
        return Answer(Status.ABSTAINED)

    def usage(self) -> dict[str, Any]:
        return {"model": self.model} | self.ledger.usage.record(self.source.price)

    def state(self) -> str:
        return self.ledger.state
