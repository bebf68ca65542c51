"""Examples together with the labels that judge a model of them, and where both came from."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from data_contracts.errors import FactoryError
from label_factory.columns import Array
from label_factory.learners.examples import Examples


class TooLittleError(FactoryError):
    """The data is sound, but there is not enough of it to learn from."""


@dataclass(frozen=True)
class Dataset:
    """`taught` and `judged` have the same rows. `holdout` marks a frozen test part, and may be false throughout.

    `judge` says in words whose labels `judged` holds. Neither it, `origin` nor `notes` holds report text or ids.
    """

    name: str
    taught: Examples
    judged: Examples
    holdout: Array
    judge: str
    origin: dict[str, Any]
    notes: list[str] = field(default_factory=list)


def first_rows(keys: Array, labelled: Array, limit: int | None) -> Array:
    """Which rows fit under a limit: labelled ones first, and among them by hash, so that their order is no matter."""
    chosen = np.zeros(len(keys), bool)
    chosen[np.lexsort((keys, ~labelled))[:limit]] = True
    return chosen


def check_variety(examples: Examples) -> None:
    """Some target must differ between rows. Among several, a constant one is learnt as that constant."""
    task, values, known = examples.task, examples.values, examples.weights > 0
    if not (values.max(0, where=known, initial=-np.inf) > values.min(0, where=known, initial=np.inf)).any():
        names = ", ".join(task.targets[:5]) + ", ..." * (len(task.targets) > 5)
        raise TooLittleError(
            f"Every labelled training row has the same {'class' if task.classes else 'value'} of {names}, "
            "and a model needs at least two. Add rows with another, or choose another --target."
        )
