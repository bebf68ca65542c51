"""`label-factory export`."""

import argparse

from label_factory.cli.terminal import add_release, add_workspace, comma_separated, printable
from label_factory.export.exporting import FORMAT_ALIASES, FORMATS, export_release
from label_factory.export.grid import SILENCES, SILENT_WEIGHT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_release(parser)
    add_workspace(parser)
    parser.add_argument(
        "--format",
        choices=[*FORMATS, *FORMAT_ALIASES],
        metavar="FORMAT",
        help="csv, parquet or npz for targets, weights and mask; rsna, chexpert or sarle for those layouts; "
        "locations for the abnormality × location matrix (default: by the name of --out, else csv)",
    )
    parser.add_argument("--out", metavar="PATH", help="a file or a folder (default: the workspace's exports folder)")
    parser.add_argument(
        "--silence",
        choices=SILENCES,
        help="mask what a report does not mention (default), or train on its score at a low weight",
    )
    parser.add_argument("--silent-weight", type=float, metavar="W", help=f"that weight (default: {SILENT_WEIGHT})")
    parser.add_argument("--targets", metavar="T", nargs="+", action="extend", help="only these, by id, name or alias")
    parser.add_argument("--folds", type=int, metavar="K", help="add K stratified folds that keep patients together")
    parser.add_argument(
        "--share",
        action="store_true",
        help="pseudonyms for ids, and no names, notes or paths; by itself, it copies the whole release for a partner",
    )


def main(options: argparse.Namespace) -> None:
    given = {name: value for name, value in vars(options).items() if name not in ("command", "main")}
    given["targets"] = comma_separated(options.targets)
    export = export_release(**given)
    counts = ((export.reports, "report"), (len(export.targets), "target"))
    size = " × ".join(f"{count:,} {noun}{'s' * (count != 1)}" for count, noun in counts)
    lines = [f"Wrote {size} to {export.path}"]
    lines += [f"Their weights are in {path}" for path in export.paths[1:]]
    print(printable("\n".join([*lines, *export.notes])))
