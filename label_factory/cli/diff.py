"""`label-factory diff`."""

import argparse

from label_factory.cli.evaluate import BASES
from label_factory.cli.terminal import add_workspace, comma_separated


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("before", metavar="A", nargs="?", help="a name or a folder (default: the parent of B)")
    parser.add_argument("after", metavar="B", nargs="?", help="default: the newest")
    add_workspace(parser)
    parser.add_argument("--on", choices=BASES, help="the expert labels of the paired test (default: calibration)")
    parser.add_argument("--format", choices=["table", "json"], default="table")
    listing = parser.add_argument_group("listing the changed pairs")
    listing.add_argument("--show", type=int, default=10, metavar="N", help="how many to print (default: 10)")
    listing.add_argument("--out", metavar="FILE", help="write them all to a .csv or .parquet file")
    listing.add_argument("--target", metavar="T", nargs="+", action="extend", help="only those of these targets")
    listing.add_argument("--kind", metavar="K", nargs="+", action="extend", help="only these kinds, such as state")


def main(options: argparse.Namespace) -> None:
    from label_factory.cli.evaluation_output import print_changes
    from label_factory.evaluation.diffing import diff

    changes = diff(options.before, options.after, workspace=options.workspace, on=options.on)
    targets, kinds = comma_separated(options.target), comma_separated(options.kind)
    if options.out:
        changes.write(options.out, targets, kinds)
    listed = changes.pairs(targets, kinds, max(0, options.show))
    print_changes(changes, listed, options.format, options.out)
