"""The Deauville recipe, end to end, on fictional reports: python -m benchmarks.learners_deauville [--encoder NAME]

The reports come from a few model-written phrases, so the accuracy shows that the recipe runs and learns, and says
nothing of real reports. With `--independent`, the stated scores have nothing to do with the descriptions: a model that
is better than chance there has found a score that redaction left.
"""

import argparse
import random
import tempfile
from pathlib import Path

import pandas as pd

import label_factory
from label_factory.cli import main as cli

SITES = ["cervical", "axillary", "hilar", "para-aortic", "mesenteric", "inguinal", "supraclavicular", "iliac"]
UPTAKE = {
    1: ["have resolved", "are indistinguishable from background", "are no longer FDG-avid"],
    2: ["show faint activity", "show minimal uptake, less than the blood pool", "are barely perceptible"],
    3: ["show mild activity", "show uptake between the blood pool and the liver", "retain low-grade activity"],
    4: ["show moderate activity", "show uptake somewhat above the liver", "remain clearly hypermetabolic"],
    5: ["show intense activity", "show uptake far above the liver", "have grown and are strikingly FDG-avid"],
}
STATED = [
    "Deauville {n}.", "Deauville score: {n}.", "Deauville score of {word}.", "Deauville {roman}.", "Overall DS {n}.",
    "This corresponds to a score of {n} on the Deauville scale.", "Five-point scale: {n}/5.",
    "Response (Deauville-{n}).", "Deauville category = {n}", "DEAUVILLE SCORE:\n{n}", "5PS {n}.",
    "Deauville {n} (previously {old}).", "The Deauville score has changed from {old} to {n}.",
    "Deauville score {n}, compared with {old} on the prior study.", "Deauville score {n}. It was {old} before.",
]  # fmt: skip
EARLIER = ["Baseline study was Deauville {old}.", "Prior PET: DS {old}.", "Interim scan scored {old} (Deauville).", ""]
OTHER = ["The spleen is unremarkable.", "Physiological bowel activity.", "Symmetric brown fat is noted.", ""]
WORDS, ROMAN = ["one", "two", "three", "four", "five"], ["I", "II", "III", "IV", "V"]


def fictional_reports(count: int, independent: bool = False, shift: int = 0) -> pd.DataFrame:
    """`shift` moves every planted score along the scale, and changes nothing else."""
    draw, rows = random.Random(0), []
    for number in range(count):
        described, other, old = (draw.randint(1, 5) for _ in range(3))
        score, old = (((other if independent else described) + shift - 1) % 5 + 1), (old + shift - 1) % 5 + 1
        planted = {"n": score, "word": WORDS[score - 1], "roman": ROMAN[score - 1], "old": old}
        text = (
            f"HISTORY: Lymphoma, restaging. {draw.choice(EARLIER)}\n"
            f"COMPARISON: {draw.randint(1, 12):02}/{draw.randint(10, 28)}/2019\n"
            f"FINDINGS: The {draw.choice(SITES)} nodes measure {draw.randint(6, 40)} mm and "
            f"{draw.choice(UPTAKE[described])}. {draw.choice(OTHER)} Liver SUV max {draw.uniform(2, 3.4):.1f}.\n"
            f"IMPRESSION: Treated lymphoma. {draw.choice(STATED)}"
        ).format(**planted)
        rows.append({"report_id": f"pet-{number}", "text": text, "deauville": score})
    return pd.DataFrame(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--reports", type=int, default=500)
    parser.add_argument("--independent", action="store_true")
    options, for_train = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fictional_reports(options.reports, options.independent).to_csv(folder / "pet.csv", index=False)
        release = label_factory.run(folder / "pet.csv", "pet_lymphoma", policy="rules", workspace=folder / "workspace")
        raise SystemExit(cli(["train", str(release.folder), "--recipe", "deauville", "--out", f"{name}/m", *for_train]))


if __name__ == "__main__":
    main()
