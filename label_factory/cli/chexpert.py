"""`label-factory chexpert`. Its flags have underscores, as the CheXpert labeler's do."""

import argparse
import sys


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--reports_path", required=True, metavar="IN", help="a CSV file of one column, with no header")
    parser.add_argument("--output_path", default="labeled_reports.csv", metavar="OUT", help="default: %(default)s")
    parser.add_argument(
        "--sections_to_extract",
        nargs="*",
        default=[],
        metavar="SECTION",
        help="read only these, such as `findings impression`; a report that has none of them is read whole",
    )
    parser.add_argument("--extract_strict", action="store_true", help="leave such a report's row blank instead")
    parser.add_argument("-v", "--verbose", action="store_true", help="say what is read and written")
    parser.add_argument("--policy", default="rules", help="rules (default), offline, standard, llm, or a file")
    parser.add_argument("--encoding", help="default: detected")


def main(options: argparse.Namespace) -> None:
    from label_factory.export.chexpert_labeler import label_chexpert  # spaCy is slow to import, and --help needs none

    if options.verbose:
        print(f"Labelling {options.reports_path}", flush=True)
    given = {name: value for name, value in vars(options).items() if name not in ("command", "main", "verbose")}
    outcomes = label_chexpert(**given)
    if options.verbose:
        print(f"Wrote {outcomes.total():,} rows to {options.output_path}")
    if blank := [f"{count:,} ({cause})" for cause, count in outcomes.most_common() if cause != "read"]:
        print(f"Rows left blank: {', '.join(blank)}.", file=sys.stderr)
