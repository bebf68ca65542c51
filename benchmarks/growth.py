"""How time and memory grow with the length of one hostile report: python -m benchmarks.growth [PACK ...]

Each shape is read at a quarter of the length limit and at the limit. Linear growth gives a ratio near 4.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable

from label_factory import label
from label_factory.stages.reports import MAX_CHARACTERS

# Each makes the n-th piece of a report. Numbers keep the pieces distinct, so that no cache hides the work.
SHAPES: dict[str, Callable[[int], str]] = {
    "one sentence": lambda n: f"effusion in the left lower lobe and medial meniscus {n} ",
    "cues": lambda n: "no possible old ",
    "denials": lambda n: f"no effusion {n} ",
    "a list": lambda n: "tear, nodule, ",
    "a list of places": lambda n: "effusion " * (not n) + "left medial meniscus and right lung, ",
    "qualifiers": lambda n: "left medial upper ",
    "sizes": lambda n: f"nodule cyst {n} x {n},5 mm ",
    "grades": lambda n: "effusion " * (n % 9 == 0) + "small grade II ",
    "scores": lambda n: f"Deauville {n % 5 + 1}, previously 4 ",
    "brackets": lambda n: "(tear (no ",
    "one word": lambda n: "kreuzband",
    "digits": lambda n: "tear " * (not n) + "1234567",
    "dots": lambda n: "tear" * (not n) + "....",
    "spaces": lambda n: "tear" * (not n) + "  \t ",
    "dashes": lambda n: "tear" * (not n) + " - ",
    "colons": lambda n: "Findings: ACL: ",
    "labels": lambda n: f"Effusion {n}:\n",
    "questions": lambda n: "tear ? ",
    "initials": lambda n: "tear " * (not n) + "a.b.",
    "lines": lambda n: f"the meniscus {n} is torn at the\n",
    "blank lines": lambda n: "tear" * (not n) + "\n \n",
    "bullets": lambda n: f"- {n % 90}. tear\n",
    "headings": lambda n: f"HISTORY: pain {n}\nIMPRESSION: tear\n",
    "sentences": lambda n: f"No effusion {n}. ",
}


def report(shape: str, length: int) -> str:
    pieces: list[str] = []
    first = 100_000 + length
    while length > 0:
        pieces.append(SHAPES[shape](len(pieces) and first + len(pieces)))
        length -= len(pieces[-1])
    return "".join(pieces[:-1])


def seconds(text: str, pack: str) -> float:
    started = time.process_time()
    label(text, pack, "offline")
    return time.process_time() - started


def megabytes(text: str, pack: str) -> float:
    tracemalloc.start()
    label(text, pack, "offline")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    for pack in sys.argv[1:] or ["knee_mri", "chest_ct", "pet_lymphoma"]:
        label("Warm.", pack, "offline")
        print(f"\n{pack:18} seconds  ratio  peak MB  ratio")
        for shape in SHAPES:
            short, long = (report(shape, MAX_CHARACTERS // part - 20) for part in (4, 1))
            first, second = seconds(short, pack), seconds(long, pack)
            small, large = megabytes(f"x {short}", pack), megabytes(f"x {long}", pack)
            print(f"{shape:18}{second:8.2f}{second / first:7.1f}{large:9.0f}{large / small:7.1f}", flush=True)


if __name__ == "__main__":
    main()
