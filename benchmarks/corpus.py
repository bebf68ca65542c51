"""Generated reports for timing: python -m benchmarks.corpus PACK COUNT FILE.jsonl

Repeating reports would flatter every cache, so these keep a realistic share of distinct sentences at any size.
"""

import json
import random
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import yaml

HERE = Path(__file__).parent
GENRES = {
    "chest_xray": "chest_xray",
    "chexpert": "chest_xray",
    "chest_ct": "chest_ct",
    "ct_rate": "chest_ct",
    "pet_lymphoma": "pet",
}
_SLOT = re.compile(r"\{(\w+)\}")
_SENTENCE_END = re.compile(r"(?<=[.:])\s+|\n")


def _composed(genre: str, draw: random.Random) -> Callable[[], str]:
    grammar = yaml.load((HERE / "grammar.yaml").read_bytes(), yaml.BaseLoader)
    grammar |= {"n": [str(number) for number in range(2, 90)], "mm": [str(number) for number in range(3, 45)]}

    def fill(slot: re.Match[str]) -> str:
        choice = draw.choice(grammar[slot[1]])
        return _SLOT.sub(fill, choice) if "{" in choice else choice

    return lambda: _SLOT.sub(fill, "\n".join(grammar[genre]))


def _recombined(draw: random.Random) -> Callable[[], str]:
    """Knee reports in ten languages: two bundled reports' sentences, most with an image reference of their own."""
    files = sorted((HERE / "data" / "knee").glob("*/*.jsonl"))
    by_language: dict[str, list[list[str]]] = {}
    for file in files:
        for line in file.read_text(encoding="utf-8").splitlines():
            by_language.setdefault(file.stem, []).append(json.loads(line)["text"].split(". "))

    def report() -> str:
        first, second = draw.sample(by_language[draw.choice(list(by_language))], 2)
        sentences = first[:-1] + second[len(second) // 2 :]
        return ". ".join(
            f"{each} ({draw.randrange(99)}/{draw.randrange(9999)})" if draw.random() < 0.8 else each
            for each in sentences
        )

    return report


def generate(pack: str, count: int, seed: int = 0) -> Iterator[dict[str, str]]:
    draw = random.Random(seed)
    report = _composed(GENRES[pack], draw) if pack in GENRES else _recombined(draw)
    return ({"report_id": f"g{seed}-{number}", "text": report()} for number in range(count))


def write(reports: Iterable[dict[str, str]], path: Path) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(report, ensure_ascii=False) + "\n" for report in reports)
    return path


def distinct_share(texts: Iterable[str]) -> float:
    total, distinct = 0, set()
    for text in texts:
        sentences = [hash(each) for each in _SENTENCE_END.split(text or "") if each and not each.endswith(":")]
        total += len(sentences)
        distinct.update(sentences)
    return len(distinct) / max(1, total)


if __name__ == "__main__":
    write(generate(sys.argv[1], int(sys.argv[2])), Path(sys.argv[3]))
