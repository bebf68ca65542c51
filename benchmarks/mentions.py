"""F1 of `assess()` on annotated mentions: python -m benchmarks.mentions FILE... [--half tune|check] [--errors]

Each line of FILE holds `language`, `text`, `start`, `end`, `state` and, where it is annotated, `historical`.
The halves are split by text, so that rules written from the errors of one can be checked on the other.
"""

import argparse
import json
import zlib
from pathlib import Path

from labeling_functions.assertion import Assessment, assess

HALVES = ("tune", "check")


def read_mentions(file: Path, half: str | None) -> list[dict]:
    mentions = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]
    # Letter case is left out, since the NegEx kit repeats a sentence with another of its findings in capitals.
    return [m for m in mentions if half in (None, HALVES[zlib.crc32(m["text"].lower().encode()) % 2])]


def classes(state: str, historical: bool) -> set[str]:
    return ({state} - {"present"}) | ({"historical"} if historical else set())


def figures(name: str, expected: list[set[str]], found: list[set[str]]) -> str:
    wanted, said = sum(name in own for own in expected), sum(name in own for own in found)
    right = sum(name in gold & own for gold, own in zip(expected, found, strict=True))
    return (
        f"{name} F1 {2 * right / (wanted + said):.3f} "
        f"(precision {right / max(1, said):.3f}, recall {right / wanted:.3f}, of {wanted})"
    )


def described(mention: dict, said: Assessment) -> str:
    text, start, end = mention["text"], mention["start"], mention["end"]
    cues = ", ".join(f"{cue.kind} '{text[cue.start : cue.end]}'" for cue in said.cues)
    return f"{text[:start]}[[{text[start:end]}]]{text[end:]}  <{cues}>"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--half", choices=HALVES)
    parser.add_argument("--errors", action="store_true")
    options = parser.parse_args()
    for file in options.files:
        expected, found = [], []
        for mention in read_mentions(file, options.half):
            said = assess(mention["text"], mention["start"], mention["end"], mention["language"])
            expected.append(classes(mention["state"], mention.get("historical", False)))
            found.append(classes(said.state, said.historical and "historical" in mention))
            if options.errors and expected[-1] != found[-1]:
                wrong = [f"missed {name}" for name in expected[-1] - found[-1]]
                wrong += [f"extra {name}" for name in found[-1] - expected[-1]]
                print(f"{', '.join(sorted(wrong))}: {described(mention, said)}")
        for name in sorted(set().union(*expected)):
            print(f"{file.stem}: {figures(name, expected, found)}")


if __name__ == "__main__":
    main()
