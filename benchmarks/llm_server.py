"""A loopback stand-in for an OpenAI-compatible server, for timing the client and for injecting faults."""

import json
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any


@dataclass(frozen=True)
class Request:
    body: dict[str, Any]
    headers: dict[str, str]
    time: float

    @property
    def instructions(self) -> str:
        return self.body["messages"][0]["content"]

    @property
    def report(self) -> str:
        return "\n".join(self.body["messages"][1]["content"].split("\n")[1:-1])

    @property
    def targets(self) -> list[str]:
        return [line.split()[0] for line in self.instructions.rpartition("Targets:\n")[2].splitlines()]


@dataclass(frozen=True)
class Response:
    body: str
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


def completion(
    content: str | None, ending: str = "stop", prompt_tokens: int = 300, answer_tokens: int = 40, **message: str
) -> Response:
    choice = {"index": 0, "finish_reason": ending, "message": {"role": "assistant", "content": content, **message}}
    return Response(
        json.dumps({"choices": [choice], "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": answer_tokens}})
    )


def answers(request: Request, state: str, quote: str, **more: object) -> str:
    """The same answer for every target of the request."""
    fields = {"quote": quote, "state": state, "below_threshold": False, "score": float(state == "present"), **more}
    return json.dumps(dict.fromkeys(request.targets, fields), ensure_ascii=False)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "StandIn"

    def do_POST(self) -> None:
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(body, {name.lower(): value for name, value in self.headers.items()}, time.monotonic())
        with server.lock:
            server.requests.append(request)
            server.open += 1
            server.most_open = max(server.most_open, server.open)
        response = server.respond(request)
        with server.lock:
            server.open -= 1
        if response is None:
            self.close_connection = True
            return
        content = response.body.encode()
        self.send_response(response.status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(content),
            **response.headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_: object) -> None:
        pass


class StandIn(ThreadingHTTPServer):
    """`respond` gives each request's response, or None to drop the connection."""

    request_queue_size = 128

    def __init__(self, respond: Callable[[Request], Response | None]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.respond = respond
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests: list[Request] = []
        self.lock = threading.Lock()
        self.open = self.most_open = 0

    def __enter__(self) -> "StandIn":
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
