"""`label-factory predict`."""

import argparse

from label_factory.cli.learner_options import SOURCE_HELP, add_table_options
from label_factory.cli.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="DIR", help="the folder that `label-factory train` wrote")
    parser.add_argument("source", metavar="TABLE|RELEASE", nargs="?", help=SOURCE_HELP)
    parser.add_argument("--out", metavar="FILE", required=True, help="a .csv or .parquet file")
    add_table_options(parser, "--id-column", "default: a usual name, or else the row's number")


def main(options: argparse.Namespace) -> None:
    from label_factory.cli.progress_bars import ProgressBars
    from label_factory.learners.api import predict

    given = {name: value for name, value in vars(options).items() if name not in ("command", "main")}
    with ProgressBars() as progress:
        table = predict(**given, progress=progress)
    print(printable(f"Wrote {len(table):,} row{'s' * (len(table) != 1)} to {options.out}"))
