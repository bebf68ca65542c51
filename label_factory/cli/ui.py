"""`label-factory ui`."""

import argparse
from pathlib import Path

from label_factory.cli.run import positive
from label_factory.cli.terminal import add_workspace
from label_factory.workspace.layout import Workspace


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_workspace(parser)
    parser.add_argument("--port", type=positive, default=3000, help="on 127.0.0.1; default: %(default)s")
    parser.add_argument(
        "--inbox", type=Path, metavar="DIR", help="make the next release whenever files arrive in this folder"
    )
    parser.add_argument("--pack", help="the pack of the inbox's releases (default: that of the newest release)")
    parser.add_argument("--policy", help="their policy (default: that of the newest release, or standard)")


def main(options: argparse.Namespace) -> int:
    from label_factory.dagster_front.server import serve

    return serve(Workspace.create(options.workspace), options.port, options.inbox, options.pack, options.policy)
