"""Getting calls answered: from the store if they were before, or else from the server, several at once."""

import threading
from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from queue import SimpleQueue
from types import TracebackType
from typing import Any, NamedTuple

from data_contracts.pack import Target
from data_contracts.sources import LlmSource
from label_factory.extractors.answer_store import AnswerStore
from label_factory.extractors.llm.client import Client, StoppedError
from label_factory.extractors.llm.ledger import Ledger
from label_factory.extractors.llm.replies import CUT_OFF, TRUNCATED, Reply, readings
from label_factory.extractors.llm.server import Server
from label_factory.extractors.llm.sizing import Size

_SMALLEST_WINDOW = 1000
_MOST_CHARACTERS_A_TOKEN = 6


@dataclass(frozen=True)
class Call:
    key: str
    body: dict[str, Any]
    size: Size
    targets: Mapping[str, Target]


class Outcome(NamedTuple):
    found: dict[str, dict[str, Any]]
    failure: str | None


class Dispatch:
    """Without a server it is a dry run: a call that would be sent is counted, and has no outcome.

    Its threads are daemons, unlike an executor's, so that Ctrl-C need not wait for a slow model.
    """

    def __init__(self, server: Server | None, source: LlmSource, store: AnswerStore, ledger: Ledger) -> None:
        self._source = source
        self._store = store
        self._ledger = ledger
        self._client = Client(server, source) if server else None
        self._open: dict[str, Future[Outcome | None]] = {}
        self._done: set[str] = set()
        self._queue: SimpleQueue[tuple[Call, Future[Outcome | None]] | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._error: Exception | None = None

    def __enter__(self) -> "Dispatch":
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        """Unless the user interrupted, the calls under way are waited for and stored, since they are paid for."""
        if self._client is None:
            return
        self._client.stop.set()
        for _ in self._threads:
            self._queue.put(None)
        if error is not None and not isinstance(error, Exception):
            return
        for thread in self._threads:
            thread.join()
        self._client.close()
        if self._error:
            raise self._error from None
        if isinstance(error, StoppedError) or (error is None and self._ledger.over_limit(finished=True)):
            raise self._ledger.give_up() from None

    def submit(self, call: Call) -> "Future[Outcome | None]":
        """Reports with the same text and targets share one call."""
        if (future := self._open.get(call.key)) is not None:
            return future
        future, first = Future(), call.key not in self._done
        self._done.add(call.key)
        stored = self._store.get([call.key]).get(call.key)
        if stored and not (first and self._worth_retrying(call, Reply(**stored))):
            outcome = Outcome(*readings(Reply(**stored), call.targets))
            if first:
                self._ledger.enter(call.key, Reply(**stored), outcome.failure, None)
            future.set_result(outcome)
        elif self._client is None:
            if first:
                self._ledger.usage.calls += 1
                self._ledger.usage.spend(call.size)
            future.set_result(None)
        else:
            self._open[call.key] = future
            self._queue.put((call, future))
            if len(self._threads) < self._source.concurrency:
                self._threads.append(threading.Thread(target=self._work, args=[self._client], daemon=True))
                self._threads[-1].start()
        return future

    def _worth_retrying(self, call: Call, reply: Reply) -> bool:
        if (
            not reply.answered
            or reply.failure == TRUNCATED
            or (reply.failure == CUT_OFF and call.size.answer > reply.limit)
        ):
            return True
        return self._source.retry_failed and readings(reply, call.targets)[1] is not None

    def _work(self, client: Client) -> None:
        while job := self._queue.get():
            call, future = job
            try:
                future.set_result(self._send(call, client))
                del self._open[call.key]
                if self._ledger.over_limit():
                    raise StoppedError
            except Exception as error:
                if not isinstance(error, StoppedError):
                    self._error = self._error or error
                client.stop.set()
                if not future.done():
                    future.set_exception(StoppedError())

    def _send(self, call: Call, client: Client) -> Outcome:
        reply = client.send(call.body | {self._source.limit_parameter: call.size.answer}, call.size.answer)
        if self._truncated(call, reply.prompt_tokens):
            reply = reply._replace(failure=TRUNCATED)
        self._store.put({call.key: reply._asdict()})
        outcome = Outcome(*readings(reply, call.targets))
        self._ledger.enter(call.key, reply, outcome.failure, call.size)
        return outcome

    def _truncated(self, call: Call, counted: int) -> bool:
        """Ollama cuts a prompt to its window without a word, which shows if `context_tokens` is far too high."""
        characters = sum(len(message["content"]) for message in call.body["messages"])
        too_few = _SMALLEST_WINDOW <= counted < characters / _MOST_CHARACTERS_A_TOKEN
        return too_few or counted >= self._source.context_tokens
