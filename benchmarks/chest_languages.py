"""Agreement of chest reports with their English translations: python -m benchmarks.chest_languages FILE [--errors]

The figure is the share of report-target pairs that both texts call present, of those that either does. The labeler is
not told the language.
"""

import argparse
from pathlib import Path

import pandas as pd

from label_factory import label

PACKS = {"xray": ["chest_xray", "chexpert"], "ct": ["chest_ct", "ct_rate"]}


def pairs_of(reports: pd.DataFrame, pack: str, policy: str) -> pd.DataFrame:
    """The pairs that a report or its translation calls present, with the state that each gives."""
    own, english = (
        label(reports[["report_id", column]], pack=pack, policy=policy, text_column=column)
        for column in ("text", "english")
    )
    pairs = own[["report_id", "target", "state"]].assign(english=english.state, pack=pack)
    pairs = pairs[(pairs.state == "present") | (pairs.english == "present")]
    return pairs.assign(agreed=pairs.state == pairs.english).merge(reports[["report_id", "language"]])


def table_of(pairs: pd.DataFrame) -> pd.DataFrame:
    def figure(agreed: pd.Series) -> str:
        return f"{agreed.mean():.3f} of {len(agreed)}"

    return pairs.pivot_table("agreed", "language", "pack", figure, margins=True, margins_name="all")


def print_errors(reports: pd.DataFrame, pairs: pd.DataFrame) -> None:
    for report in reports.itertuples():
        differing = pairs[(pairs.report_id == report.report_id) & ~pairs.agreed]
        if len(differing):
            print(f"\n== {report.report_id}\n{report.text}\n--\n{report.english}")
        for pair in differing.itertuples():
            print(f"  -> {pair.pack} {pair.target}: {pair.state}, in English {pair.english}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="lines with report_id, language, modality, text, english")
    parser.add_argument("--policy", default="rules")
    parser.add_argument("--every-pack", action="store_true", help="not only the two packs made for a report's modality")
    parser.add_argument("--errors", action="store_true")
    options = parser.parse_args()
    for file in options.files:
        reports = pd.read_json(file, lines=True, dtype=False)
        pairs = pd.concat(
            pairs_of(reports if options.every_pack else reports[reports.modality == modality], pack, options.policy)
            for modality, packs in PACKS.items()
            for pack in packs
        )
        if options.errors:
            print_errors(reports, pairs)
        print(f"\n{file.stem}\n{table_of(pairs).to_string()}")


if __name__ == "__main__":
    main()
