"""`label-factory evaluate`."""

import argparse

from label_factory.cli.terminal import add_release, add_workspace

BASES = ("holdout", "calibration", "blind", "all")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_release(parser)
    add_workspace(parser)
    parser.add_argument(
        "--on",
        choices=BASES,
        help="the expert labels to use; calibration studies are cross-fitted (default: the holdout, if there is one)",
    )
    parser.add_argument(
        "--predictions",
        metavar="FILE",
        nargs="+",
        action="extend",
        help="measure a model's scores, wide or long, in place of the release; two files are compared",
    )
    parser.add_argument("--encoding", help="that of the predictions (default: detected, and printed)")
    parser.add_argument(
        "--by",
        choices=["target", "language", "tier", "source"],
        nargs="+",
        action="extend",
        help="only these tables (default: all)",
    )
    parser.add_argument("--misses", type=int, default=10, metavar="N", help="worst misses to list (default: 10)")
    parser.add_argument("--format", choices=["table", "csv", "json"], default="table")


def main(options: argparse.Namespace) -> None:
    from label_factory.cli.evaluation_output import print_evaluation
    from label_factory.evaluation.evaluating import evaluate

    found = evaluate(
        options.release,
        workspace=options.workspace,
        on=options.on,
        predictions=options.predictions,
        encoding=options.encoding,
    )
    groupings = ["overall", *options.by] if options.by else found.groupings
    print_evaluation(found, groupings, max(0, options.misses), options.format, options.workspace)
