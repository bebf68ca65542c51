"""A policy: which sources vote, within which budgets, and how their votes become weights."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from data_contracts.pack import Id, Share
from data_contracts.sources import Source
from data_contracts.yaml_files import Strict

TIE_BREAK_CAP = 0.3
Role = Literal["primary", "second_opinion", "tie_breaker"]
ROLES: tuple[Role, ...] = ("primary", "second_opinion", "tie_breaker")


class Weights(Strict):
    expert: Share = 1.0
    reviewed: Share = 1.0
    agreed: Share = 0.9
    rule_only: Share = 0.7
    second_opinion: Share = 0.5
    tie_break: Annotated[float, Field(ge=0, le=TIE_BREAK_CAP)] = TIE_BREAK_CAP


class Scales(Strict):
    """Factors on the weight of a machine label. An `unconfirmed` finding got a middling score from the primary."""

    uncertain: Share = 0.5
    below_threshold: Share = 0.6
    implied: Share = 0.8
    unconfirmed: Share = 0.7


class Gates(Strict):
    max_quarantined: Share = 1.0
    max_unresolved: Share = 1.0
    no_target_worse: bool = False


class Policy(Strict):
    name: Id
    description: str = ""
    extends: str | None = None
    primary: Source | None = None
    second_opinion: Source | None = None
    tie_breaker: Source | None = None
    weights: Weights = Weights()
    scales: Scales = Scales()
    gates: Gates = Gates()
    holdout_share: Share = 0.5

    @model_validator(mode="after")
    def _a_cascade(self) -> "Policy":
        if self.tie_breaker and not self.second_opinion:
            raise ValueError("a tie_breaker needs a second_opinion before it")
        return self

    def source(self, role: Role) -> Source | None:
        return getattr(self, role)
