"""`label-factory run`."""

import argparse
import gc

from label_factory.cli.forecast import print_forecast
from label_factory.cli.progress_bars import ProgressBars
from label_factory.cli.summary import print_summary
from label_factory.cli.terminal import add_workspace
from label_factory.request import RunRequest
from label_factory.workspace.releases import Release


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("it must be a whole number, 1 or more")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", metavar="REPORTS", help="CSV, TSV, xlsx, JSON, JSON Lines or Parquet, or a folder of .txt files"
    )
    parser.add_argument("--pack", required=True, help="a shipped pack (see `label-factory pack list`) or a folder")
    parser.add_argument("--policy", default="standard", help="rules, offline, standard (default), llm, or a file")
    add_workspace(parser)
    parser.add_argument("--name", metavar="RELEASE", help="default: the next of v1, v2, ...")
    parser.add_argument("--gold", metavar="FILE", help="expert labels, wide or long; it may be the reports file")
    parser.add_argument("--refit", action="store_true", help="fit the primary extractor anew on this input")
    parser.add_argument("--dry-run", action="store_true", help="show what would go to an LLM, and at what cost")
    parser.add_argument("--workers", type=positive, metavar="N", help="processes to use (default: all cores)")
    parser.add_argument("--cluster", metavar="ADDRESS", help="a Dask scheduler whose workers see the workspace")
    file = parser.add_argument_group("reading the file")
    file.add_argument("--id-column", metavar="C")
    file.add_argument("--text-column", metavar="C", action="append", help="repeat it to join several")
    file.add_argument("--language-column", metavar="C")
    file.add_argument("--group-column", metavar="C", help="the patient: their reports stay on one side of the split")
    file.add_argument("--keep-columns", metavar="C", nargs="+", action="extend", help="carry these into audits")
    file.add_argument("--where", metavar="C=VALUE", action="append", help="pick rows; also C!=VALUE")
    file.add_argument("--duplicates", choices=["merge", "last"], help="what to do with several rows for one id")
    file.add_argument("--order-column", metavar="C", help="the order of those rows")
    file.add_argument("--encoding", help="default: detected, and printed")
    file.add_argument("--gold-encoding", metavar="ENCODING", help="that of a separate --gold file")


def publish(request: RunRequest) -> Release:
    """Runs through Dagster, so that the run appears in the web interface's history."""
    request.check()
    gc.disable()  # the libraries' objects live as long as the process, and collecting them only costs time
    from label_factory.dagster_front.launch import materialize
    from label_factory.running import start_run

    gc.freeze()
    gc.enable()
    with ProgressBars() as progress, start_run(request, progress) as run:
        return materialize(run)


def main(options: argparse.Namespace) -> None:
    given = {name: value for name, value in vars(options).items() if name not in ("command", "main", "dry_run")}
    request = RunRequest.of(**given)
    if options.dry_run:
        from label_factory.dry_run import dry_run

        with ProgressBars() as progress:
            forecast = dry_run(request, progress)
        print_forecast(forecast)
    else:
        print_summary(publish(request), options.workspace)
