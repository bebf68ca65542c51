"""What a person can say of a pair, checked alike whether it comes from the page or from a file."""

import re
from typing import Any

from pydantic import BaseModel

from data_contracts.errors import FactoryError, choices
from data_contracts.states import State
from label_factory.review.store import Key, Record, new_id, timestamp
from label_factory.workspace.releases import Release

NAME_LIMIT = 60
NOTE_LIMIT = 2_000
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Reading(BaseModel):
    state: str
    below_threshold: bool = False
    value: int | None = None
    reviewer: str = ""
    note: str = ""


def recorded(reading: Reading, key: Key, release: Release) -> Record:
    """The reading as a new record."""
    _check(reading, release.manifest.pack.targets[key[1]])
    reviewer, note = (_UNPRINTABLE.sub(" ", text).strip() for text in (reading.reviewer, reading.note))
    if not 0 < len(reviewer) <= NAME_LIMIT:
        raise FactoryError(f"Give the reviewer's name, in up to {NAME_LIMIT} characters.")
    if len(note) > NOTE_LIMIT:
        raise FactoryError(f"Shorten the note to {NOTE_LIMIT:,} characters.")
    said = reading.model_dump(include={"state", "below_threshold", "value"})
    return Record(
        new_id(), timestamp(), release.manifest.pack.name, release.name, *key, **said, reviewer=reviewer, note=note
    )


def withdrawal(record: Record, reviewer: str) -> Record:
    """The record that undoes another."""
    name = _UNPRINTABLE.sub(" ", reviewer).strip()[:NAME_LIMIT] or record.reviewer
    return Record(
        new_id(),
        timestamp(),
        record.pack,
        record.release,
        *record.key,
        reviewer=name,
        undoes=record.id,
        sample=record.sample,
    )


def _check(reading: Reading, target: dict[str, Any]) -> None:
    if reading.state not in State.names():
        raise FactoryError(f"The state is not one of ours. {choices(reading.state, State.names())}")
    if reading.below_threshold and reading.state != "present":
        raise FactoryError("Only a finding that is present can be below the threshold.")
    if not (scale := target.get("scale")):
        if reading.value is not None:
            raise FactoryError(f"{target['name']} has no grades, so it takes no value.")
    elif reading.value is not None and reading.state in ("absent", "not_mentioned"):
        raise FactoryError("A finding that is absent or not mentioned takes no value.")
    elif (reading.value is not None or reading.state == "present") and reading.value not in range(
        scale[0], scale[1] + 1
    ):
        raise FactoryError(f"{target['name']} needs a grade from {scale[0]} to {scale[1]}.")
