"""The command line. A command's module has `add_arguments(parser)` and `main(options)`, and loads only when called."""

import argparse
import atexit
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from data_contracts.errors import FactoryError

COMMANDS = {
    "demo": "label a bundled fictional sample, and explain one label",
    "run": "label a file of reports, and publish a release",
    "ui": "start the Dagster web interface",
    "releases": "list the releases of a workspace",
    "verify": "check that no byte of a release has changed",
    "explain": "show why one report has one label",
    "audit": "query a release with SQL or a named query",
    "review": "accept or correct labels on a local web page",
    "evaluate": "measure a release, or a model's predictions, against expert labels",
    "diff": "compare two releases",
    "export": "write a release for a training loop or a partner",
    "train": "train a text model on a release or a table",
    "predict": "apply a trained text model to a table",
    "experiment": "compare models or releases on identical splits",
    "pack": "list, write, check and try packs",
    "chexpert": "stand in for the CheXpert labeler",
    "models": "download the default policy's models for a machine without internet",
}
_INTERRUPTED = 130


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="label-factory",
        description="Turns radiology reports into explained training labels. Start with `label-factory demo`.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if [name] == list(arguments[:1]):
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(main=module.main)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = _parser(arguments)
    options = parser.parse_args(arguments or ["--help"])
    try:
        status = options.main(options) or 0
        sys.stdout.flush()
        return status
    except FactoryError as error:
        print(f"Error: {error} {error.private}".rstrip(), file=sys.stderr)
    except BrokenPipeError:  # such as `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(f"Error: {FactoryError.of_system(error)}", file=sys.stderr)
    except KeyboardInterrupt:
        print("Interrupted. Finished work is kept, and nothing unfinished was published.", file=sys.stderr)
        return _INTERRUPTED
    return 1


def command() -> None:
    """`main` as a whole process, which ends without the half second that taking PyTorch and spaCy apart costs."""
    statuses: list[int] = []

    @atexit.register  # the first to be registered runs last, after every library's own clean-up
    def leave() -> None:
        for status in statuses:
            sys.stdout.flush()
            os._exit(status)

    statuses.append(main())
    sys.exit(statuses[0])
