"""What every kind of model is given and gives back."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

from label_factory.columns import Array
from label_factory.learners.examples import Examples, Task
from label_factory.learners.settings import Member, Settings, Trial
from label_factory.progress import Progress

# A module is imported only when its model is asked for, since all but the first bring torch.
_CLASSES = {"bow": "bow.Bow", "cnn": "networks.Cnn", "gru": "networks.Gru", "transformer": "transformer.Transformer"}


@dataclass(frozen=True)
class Lesson:
    """`train` and `validation` hold labelled rows, and `corpus` all training texts, with or without a label.

    `measured` takes figures that belong to no single trial. A lesson with no `validation` repeats a trial that has
    been run, on more rows, with what that run noted in the trial.
    """

    settings: Settings
    train: Examples
    validation: Examples | None
    corpus: Array
    progress: Progress
    measured: dict[str, Any] = field(default_factory=dict)


class Learner(ABC):
    """One trained model. It is given prepared text."""

    cheap_to_refit = True

    @classmethod
    @abstractmethod
    def trainer(cls, lesson: Lesson) -> Callable[[Trial], "Learner"]:
        """Does the work that all trials share, and gives the function that trains one."""

    @classmethod
    @abstractmethod
    def load(cls, folder: Path, task: Task, trial: Trial) -> "Learner": ...

    @abstractmethod
    def save(self, folder: Path) -> None: ...

    @abstractmethod
    def predict(self, texts: Array, alone: bool = False) -> Array:
        """A row for each text and a column for each output: probabilities, or numbers.

        With `alone`, not even the rounding of a text's result depends on the other texts.
        """


def learner_class(name: Member) -> type[Learner]:
    module, _, kind = _CLASSES[name].partition(".")
    return getattr(import_module(f"{__package__}.{module}"), kind)
