"""A trained model on disk: JSON, NumPy arrays and safetensors, none of which can run code."""
# ruff: noqa: RUF012 (pydantic copies a mutable default)

import json
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml
from pydantic import ConfigDict, Field

from data_contracts.errors import FactoryError, refuse_newer
from data_contracts.yaml_files import Strict
from label_factory.learners.examples import Task
from label_factory.learners.folders import replacing_folder
from label_factory.learners.learner import learner_class
from label_factory.learners.model import Vote
from label_factory.learners.settings import Member, Settings, Trial
from label_factory.workspace.files import file_hash

MODEL_FORMAT = 1
CARD = "model.json"
RECIPE = "settings.yaml"

Figures = Mapping[str, float | None]  # null where the test part could not give one
Table = dict[str, Figures]


class Record(Strict):
    model_config = ConfigDict(allow_inf_nan=True)


class MemberRecord(Record):
    """`chosen` is the best of the `trials`. A member with no share in the vote is not stored."""

    share: float
    chosen: Trial
    trials: list[Trial]
    figures: Figures
    measured: dict[str, Any]


class DataRecord(Record):
    """`hash` covers the texts as trained on, their patients, labels and weights, whatever their order."""

    hash: str
    origin: dict[str, Any]
    rows: dict[str, int]
    judge: str
    notes: list[str]


class Card(Record):
    """The figures are those of the test part, taken before any refit that includes it."""

    format: int = MODEL_FORMAT
    made_by: str = Field(default_factory=lambda: f"label-factory {version('label-factory')}")
    task: Task
    settings: Settings
    data: DataRecord
    members: dict[Member, MemberRecord]
    figures: Figures
    baseline: Figures
    details: Table
    by_category: Table
    files: dict[str, str] = {}


@dataclass(frozen=True)
class Model:
    """`folder` is None for a model that was not saved."""

    card: Card
    vote: Vote
    folder: Path | None = None

    def __repr__(self) -> str:
        return f"<{self.card.settings.model} model of {', '.join(self.card.task.targets)}>"

    @property
    def figures(self) -> Figures:
        return self.card.figures


def save_model(model: Model, folder: Path) -> Model:
    with replacing_folder(folder, CARD) as new:
        for name, member in model.vote.members.items():
            (new / name).mkdir()
            member.save(new / name)
        settings = model.card.settings.model_dump(mode="json", exclude_none=True)
        (new / RECIPE).write_text(yaml.safe_dump(settings, sort_keys=False, allow_unicode=True), "utf-8")
        card = model.card.model_copy(update={"files": _hashes(new, [*model.vote.members, RECIPE])})
        (new / CARD).write_text(card.model_dump_json(indent=1) + "\n", "utf-8")
    return Model(card, model.vote, folder)


def _hashes(folder: Path, entries: list[str]) -> dict[str, str]:
    """Hidden files are a file manager's own, and no loader reads them."""
    paths = sorted(path for name in entries for path in (folder / name, *(folder / name).rglob("[!.]*")))
    return {path.relative_to(folder).as_posix(): file_hash(path) for path in paths if path.is_file()}


def _card(folder: Path) -> Card:
    if not (folder / CARD).exists():
        raise FactoryError(f"{folder} is no trained model: it has no {CARD}. Make one with `label-factory train`.")
    try:
        data = json.loads((folder / CARD).read_bytes())
        refuse_newer(f"The model {folder}", data["format"], MODEL_FORMAT)
        return Card.model_validate(data)
    except (ValueError, KeyError, TypeError):
        raise _damaged(folder, CARD) from None


def _damaged(folder: Path, what: str) -> FactoryError:
    return FactoryError(f"The model {folder} is not as it was saved: see {what}. Restore it, or train it again.")


def load_model(path: str | Path) -> Model:
    """A model that `train` saved, once its files are found to be unchanged."""
    folder = Path(path).expanduser()
    card = _card(folder)
    shares = {name: own.share for name, own in card.members.items() if own.share}
    unequal = set(_hashes(folder, list(shares)).items()) ^ set(card.files.items())
    if changed := sorted({name for name, _ in unequal} - {RECIPE}):  # that one is there to be edited and used again
        raise _damaged(folder, changed[0])
    try:
        members = {
            name: learner_class(name).load(folder / name, card.task, card.members[name].chosen) for name in shares
        }
    except (ValueError, KeyError, TypeError, RuntimeError):
        raise _damaged(folder, CARD) from None
    if not members:
        raise _damaged(folder, CARD)
    return Model(card, Vote(card.task, card.settings, members, shares), folder)
