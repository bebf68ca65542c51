"""The account of one role's calls: what they used, what failed, and when that is too much."""

import json
import math
import threading
from collections import Counter
from dataclasses import asdict, dataclass

from data_contracts.errors import FactoryError
from data_contracts.sources import LlmSource, Price
from label_factory.extractors.base import Setting, digest
from label_factory.extractors.llm.replies import CUT_OFF, TRUNCATED, Reply
from label_factory.extractors.llm.server import KEPT
from label_factory.extractors.llm.sizing import Size

FAILURES_FILE = "llm-failures.jsonl"
_ENOUGH_TO_JUDGE = 200
_LOGGED_CHARACTERS = 4000
_WAYS_OUT = {
    CUT_OFF: "Raise `reasoning_tokens` if the model thinks before it answers.",
    TRUNCATED: "Set `context_tokens` to the server's real window, or enlarge that window.",
    "timeout": "Raise `timeout_seconds`, or lower `concurrency`.",
    "http_400": "Check `response_format`, `limit_parameter`, `temperature` and `context_tokens` against the server.",
}


@dataclass
class Usage:
    """Tokens are those of the calls that were sent: as the server counted them, or else their ceiling."""

    calls: int = 0
    calls_sent: int = 0
    calls_failed: int = 0
    prompt_tokens: int = 0
    answer_tokens: int = 0
    pairs_too_long: int = 0

    def spend(self, size: Size, reply: Reply | None = None) -> None:
        self.calls_sent += 1
        if reply is None or reply.answered:
            self.prompt_tokens += (reply and reply.prompt_tokens) or size.prompt
            self.answer_tokens += (reply and reply.answer_tokens) or size.answer

    def cost(self, price: Price) -> float:
        return (self.prompt_tokens * price.input + self.answer_tokens * price.output) / 1e6

    def record(self, price: Price | None) -> dict[str, object]:
        return asdict(self) | ({"cost": round(self.cost(price), 6), "currency": price.currency} if price else {})


class Ledger:
    """Safe across threads. `reports` is how many the role will ask about."""

    def __init__(self, source: LlmSource, setting: Setting) -> None:
        self.usage = Usage()
        self.reports = 0
        self._source = source
        self._setting = setting
        self._lock = threading.Lock()
        self._failed: dict[str, str] = {}
        self._answered = False
        self._sum = 0
        path = setting.answers.path
        self._log = path and path.with_name(FAILURES_FILE)

    def enter(self, key: str, reply: Reply, failure: str | None, sent: Size | None) -> None:
        with self._lock:
            self.usage.calls += 1
            self._answered |= reply.answered
            # A sum, so that the order of arrival does not matter.
            self._sum += int(digest(key, reply.answered and reply.content, failure), 16)
            if sent:
                self.usage.spend(sent, reply)
            if failure:
                self._failed[key] = failure
                self.usage.calls_failed += 1
            if failure and sent and self._log:
                entry = {"role": self._setting.role, "failure": failure, "reply": reply.content[:_LOGGED_CHARACTERS]}
                with self._log.open("a", encoding="utf-8") as log:
                    print(json.dumps(entry), file=log)

    @property
    def state(self) -> str:
        return f"{self._sum % 2**256:064x}"

    def over_limit(self, *, finished: bool = False) -> bool:
        """A long run is judged by the calls made so far, so that a broken model does not get all the rest."""
        calls, limit = self.usage.calls, self._source.failure_limit
        if not finished:
            calls = max(calls, min(self.reports, _ENOUGH_TO_JUDGE))
        elif calls and not self._answered:
            return True
        return self.usage.calls_failed > max(limit.floor, math.floor(limit.share * calls))

    def give_up(self) -> FactoryError:
        """The failed calls are forgotten, or they would stop the next run too, whatever was mended."""
        self._setting.answers.forget(self._failed)
        causes = Counter(self._failed.values()).most_common()
        listed = ", ".join(f"{cause} {count:,}" for cause, count in causes)
        extent = "more than its `failure_limit` allows" if self._answered else "and the server answered none"
        way_out = _WAYS_OUT.get(causes[0][0], "Check the server, or use a model that follows a JSON schema.")
        return FactoryError(
            f"{self.usage.calls_failed:,} of the {self._setting.role}'s {self.usage.calls:,} LLM calls failed "
            f"({listed}), {extent}. {KEPT} {way_out}"
            + (f" The server's replies are in {self._log}." if self._log else "")
        )
