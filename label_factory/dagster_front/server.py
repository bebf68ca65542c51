"""Starting Dagster's web server and daemon on loopback."""

import os
import signal
import socket
import sys
from pathlib import Path
from typing import NoReturn

from data_contracts.errors import FactoryError
from label_factory.dagster_front.home import dagster_home
from label_factory.request import RunRequest
from label_factory.workspace import companions
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import all_releases

HOST = "127.0.0.1"
WORKSPACE_VARIABLE = "LABEL_FACTORY_WORKSPACE"
INBOX_VARIABLE = "LABEL_FACTORY_INBOX"

_GRAPH = "asset-groups?expanded=global@global:factory,global@global:learners"


def inbox_request(workspace: Workspace, inbox: Path, pack: str | None, policy: str | None) -> RunRequest:
    """The newest release's options, applied to the inbox. Where an id arrives twice, the later file counts."""
    if not inbox.is_dir():
        raise FactoryError(f"The inbox {inbox} is not a folder.")
    options = {}
    if releases := all_releases(workspace):
        last = companions.request_of(releases[-1])
        options = last.model_dump(include={"pack", "policy"}) | last.reports.model_dump(
            exclude={"path"}, exclude_defaults=True
        )
    options |= {name: value for name, value in (("pack", pack), ("policy", policy)) if value}
    if "pack" not in options:
        raise FactoryError("The workspace has no release to take the pack from. Give --pack with --inbox.")
    request = RunRequest.of(inbox.resolve(), **{"duplicates": "last"} | options)
    request.check()
    return request


def serve(workspace: Workspace, port: int, inbox: Path | None, pack: str | None, policy: str | None) -> NoReturn:
    """This process becomes `dagster dev`, so Ctrl-C reaches it directly."""
    environment = os.environ | {"DAGSTER_HOME": str(dagster_home(workspace)), WORKSPACE_VARIABLE: str(workspace.root)}
    if inbox:
        environment[INBOX_VARIABLE] = inbox_request(workspace, inbox, pack, policy).model_dump_json()
    try:
        socket.create_server((HOST, port)).close()
    except (OSError, OverflowError):
        raise FactoryError(f"Port {port} is in use, or cannot be used. Choose another with --port.") from None
    print(f"Starting Dagster for {workspace.root}. Ctrl-C stops it.\nOpen http://{HOST}:{port}/{_GRAPH}", flush=True)
    command = ["-W", "ignore", "-m", "dagster", "dev", "-m", f"{__package__}.definitions", "-h", HOST, "-p", str(port)]
    # A background job ignores SIGINT, and Dagster would then ignore `kill` too.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.execve(sys.executable, [sys.executable, *command, "--log-level", "warning"], environment)
