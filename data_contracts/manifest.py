"""A release's manifest: what went in, what came out, and the hashes of both. It holds no report text or id."""

from typing import Any

from data_contracts.yaml_files import Strict

RELEASE_FORMAT = 1
ONE_CLASS_SHARE = 0.05


class SourceUse(Strict):
    """One role's extractor, its budget in pairs, and what became of the pairs that `wanted` its answer."""

    extractor: str
    version: str
    budget: int
    wanted: int
    asked: int
    voted: int
    abstained: int
    rejected: int
    failed: int
    usage: dict[str, Any] = {}


class InputRecord(Strict):
    """`hash` covers the ids and texts as read, whatever their order or the file's format."""

    file: str
    hash: str
    reports: int


class PackRecord(Strict):
    """`rules` says where each rule id is defined."""

    name: str
    hash: str
    languages: list[str]
    locations: list[str]
    targets: dict[str, dict[str, Any]]
    rules: dict[str, str]


class PolicyRecord(Strict):
    name: str
    hash: str
    definition: dict[str, Any]


class Rate(Strict):
    """Calibration of one reading of one target. `pairs` and `positive` count expert labels; the rest is applied."""

    pairs: int
    positive: float
    rate: float
    shift: float


class TargetCounts(Strict):
    """`present` includes `below_threshold`. `positives` and `negatives` are sums of weight times soft target."""

    present: int = 0
    below_threshold: int = 0
    uncertain: int = 0
    absent: int = 0
    not_mentioned: int = 0
    unresolved: int = 0
    positives: float = 0
    negatives: float = 0

    @property
    def nearly_one_class(self) -> bool:
        """Whether masked silence leaves almost only positives, or nothing but one class."""
        return self.negatives <= ONE_CLASS_SHARE * (self.positives + self.negatives) or not self.positives


class TierCounts(Strict):
    pairs: int = 0
    weight: float = 0


class Counts(Strict):
    """`languages`, `splits`, `flags` and `quarantine` count reports; the others count pairs.

    `mentioned` counts, by language, the pairs that are not `not_mentioned`.
    """

    targets: dict[str, TargetCounts] = {}
    tiers: dict[str, TierCounts] = {}
    reasons: dict[str, int] = {}
    languages: dict[str, int] = {}
    mentioned: dict[str, int] = {}
    splits: dict[str, int] = {}
    flags: dict[str, int] = {}
    quarantine: dict[str, int] = {}

    @property
    def labelled(self) -> int:
        return sum(self.splits.values())

    @property
    def pairs(self) -> int:
        return sum(self.reasons.values())


class FunctionFigures(Strict):
    """Snorkel's view of one labeling function, as shares of the pairs in a bounded sample."""

    coverage: float
    overlap: float
    conflict: float
    estimated_accuracy: float | None


class GateResult(Strict):
    passed: bool
    detail: str


class Manifest(Strict):
    """`state` holds a hash of each part of the workspace that the labels depend on. `seal` hashes this file itself."""

    format: int = RELEASE_FORMAT
    name: str
    created: str
    made_by: str
    parent: str | None
    content_hash: str
    input: InputRecord
    pack: PackRecord
    policy: PolicyRecord
    sources: dict[str, SourceUse]
    state: dict[str, str]
    calibration: dict[str, dict[str, Rate]]
    counts: Counts
    functions: dict[str, FunctionFigures]
    gates: dict[str, GateResult] = {}
    files: dict[str, str] = {}
    seal: str = "0" * 64
