"""The settings of each kind of extractor that a policy can name. Paths are relative to the policy's file."""

import math
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from data_contracts.pack import Share
from data_contracts.yaml_files import Strict

NLI_MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
EMBEDDING_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class Budget(Strict):
    """A share of all pairs, with a floor for small inputs and an optional ceiling."""

    share: Share = 1.0
    floor: NonNegativeInt = 0
    pairs: NonNegativeInt | None = None

    def allows(self, all_pairs: int) -> int:
        allowed = max(self.floor, math.floor(self.share * all_pairs))
        return allowed if self.pairs is None else min(allowed, self.pairs)


Overturning = Literal["never", "to_present", "always"]


class Settings(Strict):
    """`may_overturn` says when this source and the one that raised a dispute together beat the rules."""

    budget: Budget = Budget()
    may_overturn: Overturning = "always"


class Scored(Settings):
    """A source that gives a score: at or above `high` it votes present, under `low` it votes against."""

    low: Share = 0.15
    high: Share = 0.5


class NgramSource(Scored):
    extractor: Literal["ngram"]


class HybridSource(Settings):
    extractor: Literal["hybrid"]
    sentences: str | None = None


class NliSource(Settings):
    extractor: Literal["nli"]
    model: str = NLI_MODEL
    firm: Annotated[float, Field(gt=0.5, le=1)] = 0.9


class NearestSource(Settings):
    extractor: Literal["nearest"]
    model: str = EMBEDDING_MODEL
    neighbours: PositiveInt = 5
    bank: PositiveInt = 24


class LearnerSource(Scored):
    extractor: Literal["learner"]
    model: str


class FileSource(Scored):
    extractor: Literal["file"]
    path: str


class LlmSource(Settings):
    extractor: Literal["llm"]


Source = Annotated[
    NgramSource | HybridSource | NliSource | NearestSource | LearnerSource | FileSource | LlmSource,
    Field(discriminator="extractor"),
]
