"""What every extractor is given, is asked and answers."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from data_contracts.policy import Role
from data_contracts.sources import Source
from data_contracts.states import Named
from label_factory.columns import Array
from label_factory.extractors.answer_store import AnswerStore
from label_factory.extractors.sample import Sample
from labeling_functions.catalog import LoadedPack

NO_VOTE = -1

# A module is imported only when a policy names its extractor, since some bring large libraries.
_CLASSES = {
    "ngram": "ngram.NgramExtractor",
    "hybrid": "hybrid.HybridExtractor",
    "nli": "nli.NliExtractor",
    "nearest": "nearest.NearestExtractor",
    "learner": "learner.LearnerExtractor",
    "file": "vote_file.FileExtractor",
    "llm": "llm.extractor.LlmExtractor",
}


class Status(Named):
    VOTED = 0
    ABSTAINED = 1
    REJECTED = 2
    FAILED = 3


class Question(NamedTuple):
    """One report and target. `start` and `end` mark the statement at issue, or are -1 where there is none.

    `statements` are the offsets of all the report's current statements. No other source's vote is shown.
    """

    report_id: str
    text: str
    language: str
    target: str
    start: int
    end: int
    statements: Sequence[tuple[int, int]]

    @property
    def at_issue(self) -> Sequence[tuple[int, int]]:
        """The statements that an extractor of single statements should read."""
        return [(self.start, self.end)] if self.start >= 0 else self.statements


class Answer(NamedTuple):
    """`score` says how strongly the finding is there, from 0 to 1, or is -1. `start` and `end` mark the evidence.

    An `exact` source tells all four states apart. Any other only tells "there" from "not there". `reason` reaches the
    release, so it never holds report text.
    """

    status: Status
    state: int = NO_VOTE
    score: float = -1
    start: int = -1
    end: int = -1
    exact: bool = False
    below_threshold: bool = False
    value: int = -1
    reason: str | None = None

    @classmethod
    def of(cls, state: int, score: float, span: tuple[int, int]) -> "Answer":
        return cls(Status.ABSTAINED if state == NO_VOTE else Status.VOTED, int(state), float(score), *span)


Spread = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]


@dataclass(frozen=True)
class Setting:
    """The run in which an extractor works.

    `sample` gives the rule-labelled statements to learn from, and `fitted` is a private folder, kept beside them, for
    what is learnt (None without a workspace). `spread` maps a function over chunks of work, on a cluster if there is
    one. `advance` counts answered pairs for the progress bar. In a `dry` run, nothing may be sent to a server.
    """

    role: Role
    pack: LoadedPack
    policy_folder: Path
    sample: Callable[[], Sample]
    answers: AnswerStore
    fitted: Path | None = None
    spread: Spread = map
    advance: Callable[[int], None] = lambda _: None
    dry: bool = False


class Extractor(ABC):
    """Its constructor checks that it can start, and raises a `FactoryError` that names the way out if it cannot."""

    def __init__(self, source: Any, setting: Setting) -> None:
        self.source = source
        self.setting = setting
        self.files: list[Path] = []  # the user's, which no export may replace

    @property
    def name(self) -> str:
        """What its votes are called in a release."""
        return self.source.extractor

    @property
    @abstractmethod
    def version(self) -> str:
        """A hash of everything that its answers depend on, besides the question."""

    @abstractmethod
    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        """One answer for each question. It is called once for each shard, and a report's questions stand together."""

    def answer_shards(self, shards: Iterable[Sequence[Question]]) -> Generator[list[Answer], None, None]:
        """Each shard's answers, in order. An extractor that waits on a server reads ahead, to keep it busy."""
        return (self.answer(questions) if questions else [] for questions in shards)

    def scanner(self) -> "Scanner | None":
        """A faster way to be the primary, for an extractor that can score a whole shard at once."""
        return None

    def measure(self) -> Callable[[str], int] | None:
        """A function, light to pickle, that gives a report's `size` for `allot`."""
        return None

    def allot(self, queue: pa.Table) -> Array:
        """Which pairs fit any budget of its own. It is called once, with the whole corpus's queue, most urgent first.

        The queue has `report`, `target`, `characters` and, if the extractor measures reports, `size`.
        """
        return np.ones(len(queue), bool)

    def seconds_a_pair(self) -> float:
        """Roughly, on one core, for the estimate that a long run prints."""
        return 0

    def usage(self) -> dict[str, Any]:
        """What it used, for the manifest: calls, tokens, the model's name."""
        return {}

    def state(self) -> str | None:
        """A hash of the stored answers that it used, if asking again might give others."""
        return None


class Scanner(ABC):
    """It is sent to workers, so it must be light to pickle."""

    @abstractmethod
    def scan(self, statements: pa.Table, rule_votes: pa.Table, report_count: int) -> pa.Table:
        """The shard's opinions, one for every pair."""


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def start_extractor(source: Source, setting: Setting) -> Extractor:
    module, _, name = _CLASSES[source.extractor].rpartition(".")
    return getattr(import_module(f"{__package__}.{module}"), name)(source, setting)
