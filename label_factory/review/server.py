"""The review page's web server, on loopback."""

import secrets
import socket
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import uvicorn
from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from data_contracts.errors import FactoryError
from label_factory.review.blind_desk import BlindDesk
from label_factory.review.desk import Desk
from label_factory.review.guard import Guard
from label_factory.review.messages import Decide, Look, Next, Reply, Undo
from label_factory.review.store import StaleError

HOST = "127.0.0.1"
_STATIC = Path(__file__).parent / "static"


class ReviewServer:
    """It listens from the moment that it is made, so its address can be opened at once."""

    def __init__(self, desk: Desk | BlindDesk, port: int = 0) -> None:
        try:
            self._socket = socket.create_server((HOST, port))
        except (OSError, OverflowError):
            raise FactoryError(
                f"Port {port} is in use, or cannot be used. Choose another, or leave out --port."
            ) from None
        # Without it, a reply's body waits 40 ms for the acknowledgement of its headers.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        token = secrets.token_urlsafe(32)
        self.address = f"http://{HOST}:{self._socket.getsockname()[1]}/?token={token}"
        quiet: dict[str, Any] = {"log_config": None, "log_level": "critical", "access_log": False}
        config = uvicorn.Config(
            Guard(_application(desk), token),
            ws="none",
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            **quiet,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _application(desk: Desk | BlindDesk) -> Starlette:
    routes = [
        Route("/", lambda _: FileResponse(_STATIC / "index.html")),
        Mount("/static", StaticFiles(directory=_STATIC)),
        Route("/api/setup", lambda _: JSONResponse(desk.setup), methods=["POST"]),
        _route("next", Next, desk.next),
        _route("decide", Decide, desk.decide),
        _route("undo", Undo, desk.undo),
    ]
    if isinstance(desk, Desk):
        routes.append(_route("look", Look, desk.look))
    return Starlette(routes=routes)


def _route(name: str, form: type[BaseModel], answer: Callable[[Any], Reply]) -> Route:
    """Ids travel in the body, never in an address. Desks are called on the event loop, and so one request at a time."""

    async def endpoint(request: Request) -> Response:
        try:
            asked = form.model_validate_json(await request.body())
        except ValidationError:
            return PlainTextResponse("The request was not understood. Reload the page.", 400)
        try:
            return JSONResponse(answer(asked))
        except FactoryError as error:
            return PlainTextResponse(str(error), 409 if isinstance(error, StaleError) else 400)
        except OSError as error:
            return PlainTextResponse(str(FactoryError.of_system(error)), 500)
        except Exception as error:  # its message could quote a report
            print(f"Error: the request '{name}' failed with {type(error).__name__}.", file=sys.stderr)
            return PlainTextResponse(f"The server failed with {type(error).__name__}. Reload the page.", 500)

    return Route(f"/api/{name}", endpoint, methods=["POST"])
