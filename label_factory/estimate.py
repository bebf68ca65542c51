"""The estimate that a long run prints when it starts."""

from data_contracts.policy import Role
from label_factory.extractors.base import Extractor

_AFTER_READING = 1.5  # labels and the release add about half to the reading stages
_WORTH_SAYING_SECONDS = 20


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(1, round(seconds))} s"
    return f"{round(seconds / 60)} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def estimate(reading_seconds: float, new_pairs: int, extractors: dict[Role, Extractor], workers: int) -> str | None:
    """The models' time is an upper bound: their whole budget, and no statement that was seen before."""
    asked = {role: min(new_pairs, each.source.budget.allows(new_pairs)) for role, each in extractors.items()}
    model_seconds = sum(asked[role] * each.seconds_a_pair() for role, each in extractors.items()) / workers
    if reading_seconds:
        line = f"Estimated time: about {duration(reading_seconds * _AFTER_READING)}"
        return line + (f", and up to {duration(model_seconds)} more for the models." if model_seconds else ".")
    return f"Estimated time: up to {duration(model_seconds)}." if model_seconds > _WORTH_SAYING_SECONDS else None
