"""`label-factory train`."""

import argparse

from label_factory.cli.learner_options import SOURCE_HELP, add_learning_options, learning_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="TABLE|RELEASE", nargs="?", help=SOURCE_HELP)
    parser.add_argument("--out", metavar="DIR", required=True, help="a new folder, or that of a model to replace")
    add_learning_options(parser, several=False)


def main(options: argparse.Namespace) -> None:
    from label_factory.cli.learner_tables import print_model
    from label_factory.cli.progress_bars import ProgressBars
    from label_factory.learners.api import train

    with ProgressBars() as progress:
        model = train(**learning_arguments(options), progress=progress)
    print_model(model)
