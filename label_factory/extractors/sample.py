"""The rule-labelled statements from which the embedded extractors learn."""

import hashlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.states import Section, State
from label_factory.columns import Array, array, codes, hashes, listed, whole
from label_factory.stages.rule_votes import flat_votes
from labeling_functions.catalog import LoadedPack
from labeling_functions.reader import reader_for

MAX_REPORTS = 4_000
MAX_STATEMENTS = 12_000

_EXAMPLE_STATES = {
    "present": State.PRESENT,
    "mild": State.PRESENT,
    "uncertain": State.UNCERTAIN,
    "absent": State.ABSENT,
}


@dataclass(frozen=True, eq=False)
class Sample:
    """Distinct statements, and a row of `states` for each with a column for each target, from `reports` reports."""

    texts: list[str]
    states: Array
    reports: int = 0

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256("\0".join(self.texts).encode() + self.states.tobytes()).hexdigest()

    def save(self, path: Path) -> None:
        states = pa.FixedSizeListArray.from_arrays(self.states.ravel(), self.states.shape[1])
        columns = {"text": pa.array(self.texts, pa.string()), "states": states}
        pq.write_table(pa.table(columns, metadata={"reports": str(self.reports)}), path, write_page_checksum=True)

    @classmethod
    def load(cls, path: Path) -> "Sample":
        table = pq.read_table(path, page_checksum_verification=True)
        states = whole(table["states"])
        by_target = states.flatten().to_numpy().reshape(-1, states.type.list_size)
        return cls(listed(table, "text"), by_target, int(table.schema.metadata[b"reports"]))


def shard_sample(statements: pa.Table, rule_votes: pa.Table, rows: Array, target_count: int) -> Sample:
    """The current statements of some of a shard's reports."""
    chosen = np.isin(array(statements, "row"), rows) & (array(statements, "section") >= Section.BODY)
    sentence, votes = codes(statements, "text"), flat_votes(rule_votes)
    texts = whole(statements["text"]).dictionary
    states = np.zeros((len(texts), target_count), np.int8)
    own = chosen[array(votes, "statement")]
    np.maximum.at(
        states, (sentence[array(votes, "statement")[own]], array(votes, "target")[own]), array(votes, "state")[own]
    )
    kept = np.unique(sentence[chosen])
    return Sample(texts.take(kept).to_pylist(), states[kept])


def joined(parts: list[Sample], limit: int | None = None) -> Sample:
    """Each text once, in the order of their hashes, so that the result does not depend on how the parts were cut."""
    texts = [text for part in parts for text in part.texts]
    _, first, number = np.unique(hashes(pa.array(texts, pa.string())), return_index=True, return_inverse=True)
    states = np.zeros((len(first), parts[0].states.shape[1]), np.int8)
    np.maximum.at(states, number, np.concatenate([part.states for part in parts]))
    return Sample([texts[index] for index in first[:limit]], states[:limit])


@lru_cache(maxsize=8)
def example_sample(pack: LoadedPack) -> Sample:
    """The pack's examples. Each states one target; the rules fill in the others."""
    reader = reader_for(pack)
    examples = [(n, example) for n, target in enumerate(pack.spec.published.values()) for example in target.examples]
    states = np.zeros((len(examples), len(pack.targets)), np.int8)
    inverted = [target.inverted for target in pack.spec.published.values()]
    for row, (target, example) in enumerate(examples):
        for vote, *_ in reader.read([(example.text, example.language, True)])[0].casts:
            if not inverted[vote.target]:
                states[row, vote.target] = max(int(states[row, vote.target]), vote.state)
        states[row, target] = _EXAMPLE_STATES.get(example.state, State.NOT_MENTIONED)
    return joined([Sample([example.text for _, example in examples], states)])
