"""One request to the named server, and to nowhere else, with back-off while it is overloaded."""

import random
import ssl
import threading
import time
from email.utils import mktime_tz, parsedate_tz
from typing import Any

import openai

from data_contracts.errors import FactoryError
from data_contracts.sources import LlmSource
from label_factory.extractors.llm.replies import Reply
from label_factory.extractors.llm.server import CONNECT_SECONDS, KEPT, Server

FIRST_WAIT_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 60
_LONGEST_RETRY_AFTER = 600
_OVERLOADED = (429, 502, 503, 529)
_RECONNECTS = 3
_SHORTEST_SECRET = 8  # a shorter key is a placeholder, such as EMPTY, and could be a word of a quote


class StoppedError(Exception):
    """The run ended while a call waited for its turn."""


def _retry_after(header: str) -> float:
    """Seconds, from a number or a date."""
    try:
        date = parsedate_tz(header)
        seconds = mktime_tz(date) - time.time() if date else float(header)
    except (ValueError, OverflowError):
        return 0
    return seconds if seconds > 0 else 0


class Client:
    """Safe across threads. A time-out is not tried again: the server may have done, and charged for, the work."""

    def __init__(self, server: Server, source: LlmSource) -> None:
        self._server = server
        self._retries = source.retries
        self._resume_at = 0.0
        self.stop = threading.Event()
        transport = openai.DefaultHttpxClient(
            trust_env=False,
            follow_redirects=False,
            verify=ssl.create_default_context(),
            event_hooks={"request": [self._own_headers]},
        )
        self._client = openai.OpenAI(
            base_url=server.url,
            api_key="unused",
            max_retries=0,
            timeout=openai.Timeout(source.timeout_seconds, connect=CONNECT_SECONDS),
            http_client=transport,
        )

    def _own_headers(self, request: Any) -> None:
        """The library fills headers from OPENAI_* variables, whose secrets are meant for another server."""
        request.headers.clear()
        request.headers.update(
            {
                "Host": request.url.netloc.decode(),
                "Content-Length": str(len(request.content)),
                "Content-Type": "application/json",
                "Accept": "application/json",
                "User-Agent": "label-factory",
            }
            | ({"Authorization": f"Bearer {self._server.key}"} if self._server.key else {})
        )

    def _without_key(self, body: str) -> str:
        key = self._server.key
        return body.replace(key, "[key]") if len(key) >= _SHORTEST_SECRET else body

    def send(self, body: dict[str, Any], limit: int) -> Reply:
        """The library's errors quote the server, so none is chained to ours."""
        attempt, wait = 0, 0.0
        while not self.stop.wait(max(wait, self._resume_at - time.monotonic())):
            try:
                return Reply.of(
                    self._without_key(self._client.post("/chat/completions", body=body, cast_to=str)), limit
                )
            except openai.APIStatusError as error:
                status, response = error.status_code, error.response
            except openai.APIConnectionError as error:
                if isinstance(error, openai.APITimeoutError) and "Connect" not in type(error.__cause__).__name__:
                    return Reply("", "timeout", answered=False)
                status = None
            if status is None:
                if attempt >= min(self._retries, _RECONNECTS):
                    raise self._server.down()
            elif status in _OVERLOADED:
                self._back_off(status, _retry_after(response.headers.get("retry-after", "")), attempt)
            elif refusal := self._server.refusal(status):
                raise refusal
            else:
                return Reply(self._without_key(response.text), f"http_{status}", answered=False)
            wait = min(_LONGEST_WAIT_SECONDS, FIRST_WAIT_SECONDS * 2**attempt) * random.uniform(1, 1.5)
            attempt += 1
        raise StoppedError

    def _back_off(self, status: int, seconds: float, attempt: int) -> None:
        """A wait that the server asks for holds back every thread."""
        if attempt >= self._retries or seconds > _LONGEST_RETRY_AFTER:
            how = f"and asks for a wait of {seconds:,.0f} s" if seconds > _LONGEST_RETRY_AFTER else "to every retry"
            raise FactoryError(
                f"The LLM server at {self._server.url} answered {status} {how}: it is overloaded, down or out of "
                f"quota. {KEPT} Run again later, or lower `concurrency` or raise `retries` in the policy."
            )
        self._resume_at = max(self._resume_at, time.monotonic() + seconds)

    def close(self) -> None:
        self._client.close()
