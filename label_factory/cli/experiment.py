"""`label-factory experiment`."""

import argparse

from label_factory.cli.learner_options import add_learning_options, learning_arguments
from label_factory.cli.terminal import printable
from label_factory.learners.settings import SPLITS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources", metavar="TABLE|RELEASE", nargs="*", help="one table, or releases to compare (default: the newest)"
    )
    parser.add_argument("--out", metavar="DIR", default="experiment", help="for tables and plot (default: %(default)s)")
    parser.add_argument("--splits", metavar="N", type=int, default=SPLITS, help="default: %(default)s")
    add_learning_options(parser, several=True)


def main(options: argparse.Namespace) -> None:
    from label_factory.cli.learner_tables import print_experiment
    from label_factory.cli.progress_bars import ProgressBars
    from label_factory.learners.api import experiment

    with ProgressBars() as progress:
        result = experiment(**learning_arguments(options), progress=progress)
    print_experiment(result)
    print(printable(f"The tables and the confusion plot are in {options.out}"))
