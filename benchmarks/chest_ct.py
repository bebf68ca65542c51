"""F1 of `chest_ct` for findings and for finding-location pairs: python -m benchmarks.chest_ct FILE [--errors]

Each line of FILE holds `report_id`, `text` and `findings`, labelled by benchmarks/data/chest_ct/RUBRIC.md.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from label_factory import label_with_votes

Findings = dict[tuple[str, str], set[str]]

# The rubric's hierarchy, written out so that the measure does not depend on the pack that it measures.
CHILDREN = {
    "left_upper_lobe": ["lingula"],
    "right_lung": ["right_upper_lobe", "right_middle_lobe", "right_lower_lobe"],
    "left_lung": ["left_upper_lobe", "left_lower_lobe"],
    "lung": ["right_lung", "left_lung"],
    "right": ["right_lung"],
    "left": ["left_lung"],
    "heart": ["mitral_valve", "aortic_valve", "tricuspid_valve", "pulmonary_valve"],
    "abdomen": ["stomach", "intestine", "liver", "gallbladder", "kidney", "adrenal_gland", "spleen", "pancreas"],
    "bone": ["rib", "spine"],
}


def with_parents(locations: Iterable[str]) -> set[str]:
    found = set(locations)
    for parent, children in CHILDREN.items():
        if found.intersection(children):
            found.add(parent)
    return found


def found_in(reports: pd.DataFrame, policy: str) -> Findings:
    """Each present finding, with the locations of the votes that assert it."""
    labels, votes = label_with_votes(reports[["report_id", "text"]], pack="chest_ct", policy=policy)
    found: Findings = {(row.report_id, row.target): set() for row in labels[labels.state == "present"].itertuples()}
    for vote in votes[(votes.state == "present") & (votes.status == "voted") & votes.locations.notna()].itertuples():
        if (vote.report_id, vote.target) in found:
            found[vote.report_id, vote.target] |= with_parents(vote.locations)
    return found


def pairs_of(findings: Findings) -> set[tuple[str, ...]]:
    return {(*key, location) for key, locations in findings.items() for location in locations}


def figures(expected: set, found: set) -> str:
    right = len(expected & found)
    return (
        f"F1 {2 * right / (len(expected) + len(found)):.3f} "
        f"(precision {right / max(1, len(found)):.3f}, recall {right / len(expected):.3f}, of {len(expected)})"
    )


def print_errors(reports: pd.DataFrame, expected: Findings, found: Findings) -> None:
    for report in reports.itertuples():
        print(f"\n== {report.report_id}\n{report.text}")
        for key in sorted(key for key in expected.keys() | found.keys() if key[0] == report.report_id):
            if key not in found or key not in expected:
                print(f"  -> {key[1]}: {'missed' if key in expected else 'extra'}")
            elif found[key] != expected[key]:
                missed, extra = sorted(expected[key] - found[key]), sorted(found[key] - expected[key])
                print(f"  -> {key[1]}: missed {missed}, extra {extra}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--policy", default="rules")
    parser.add_argument("--errors", action="store_true")
    options = parser.parse_args()
    for file in options.files:
        reports = pd.read_json(file, lines=True, dtype=False)
        expected = {
            (report.report_id, target): with_parents(locations)
            for report in reports.itertuples()
            for target, locations in report.findings.items()
        }
        found = found_in(reports, options.policy)
        if options.errors:
            print_errors(reports, expected, found)
        print(f"{file.stem}: findings {figures(set(expected), set(found))}")
        print(f"{file.stem}: finding-location pairs {figures(pairs_of(expected), pairs_of(found))}")


if __name__ == "__main__":
    main()
