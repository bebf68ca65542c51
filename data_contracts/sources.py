"""The settings of each kind of extractor that a policy can name. Paths are relative to the policy's file."""

import math
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, NonNegativeFloat, NonNegativeInt, PositiveInt, model_validator

from data_contracts.address import checked_address
from data_contracts.pack import Id, Share
from data_contracts.yaml_files import OneOrMore, Strict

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
    """`may_overturn` says when this source and the one that raised a dispute together beat the rules.

    To make a finding present, the primary must also have scored it at least `min_support`.
    """

    budget: Budget = Budget()
    may_overturn: Overturning = "always"
    min_support: Share = 0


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
    """`name` is what its votes are called in a release."""

    extractor: Literal["file"]
    path: str
    name: Id = "file"
    values: Literal["states", "scores", "chexpert"] | None = None
    id_column: str | None = None
    encoding: str | None = None


class LlmBudget(Budget):
    calls: NonNegativeInt | None = None
    tokens: NonNegativeInt | None = None


class FailureLimit(Strict):
    """How many of a role's calls may fail: a share of them, with a floor for small inputs."""

    share: Share = 0.1
    floor: NonNegativeInt = 5


class Price(Strict):
    """For a million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    currency: Annotated[str, Field(max_length=8)] = "USD"


class LlmSource(Settings):
    """A policy is copied into every release, so it holds the name of a key's variable and never a key."""

    extractor: Literal["llm"]
    url: Annotated[str, AfterValidator(checked_address)] | None = None
    model: str | None = None
    # The prefix keeps a policy that someone else wrote from sending any other secret of the environment.
    api_key_variable: Annotated[str, Field(pattern=r"^LABEL_FACTORY_[A-Z0-9_]*API_KEY$")] | None = None
    send_reports_to: OneOrMore[str] = Field([])
    budget: LlmBudget = LlmBudget()
    price: Price | None = None
    failure_limit: FailureLimit = FailureLimit()
    retry_failed: bool = False
    concurrency: Annotated[int, Field(ge=1, le=512)] = 8
    timeout_seconds: Annotated[float, Field(gt=0, le=86_400)] = 180
    retries: Annotated[int, Field(ge=0, le=100)] = 7
    context_tokens: Annotated[int, Field(ge=1024)] = 4096
    instructions: str = ""
    temperature: Annotated[float, Field(ge=0, le=2)] | Literal["default"] = 0.0
    reasoning_effort: str | None = None
    reasoning_tokens: NonNegativeInt = 0
    limit_parameter: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    response_format: Literal["json_schema", "json_object", "text"] = "json_schema"

    @model_validator(mode="after")
    def _room_for_a_prompt(self) -> "LlmSource":
        if self.reasoning_tokens >= self.context_tokens:
            raise ValueError("reasoning_tokens fill the whole window. Set context_tokens to the server's window")
        return self


Source = Annotated[
    NgramSource | HybridSource | NliSource | NearestSource | LearnerSource | FileSource | LlmSource,
    Field(discriminator="extractor"),
]
