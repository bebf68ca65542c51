"""Decisions from a file: an export, or a list of corrections that someone typed."""

import hashlib
import json
import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from data_contracts.errors import FactoryError, refuse_newer
from label_factory.export.cells import text_cell
from label_factory.intake.names import ID
from label_factory.intake.tables import optional_column, read_table
from label_factory.review.exporting import COLUMNS
from label_factory.review.pairs import Pairs
from label_factory.review.readings import Reading, recorded, withdrawal
from label_factory.review.store import REVIEW_FORMAT, Key, Record, Store, standing, timestamp
from label_factory.workspace.inputs import remember_inputs
from label_factory.workspace.releases import Release

_NEEDED = ("report_id", "target", "state")
_SPELLINGS = {"report_id": [name for name in ID if name != "id"], "note": ["note", "notes", "comment"]}
_ID = re.compile("d[0-9a-f]{16}")
_TEXT_HASH = re.compile("h[0-9a-f]{16}")

Row = dict[str, str]


class Imported(NamedTuple):
    """Records that were new and known. Of the file's decisions, those that a run would not apply, by cause."""

    new: int
    known: int
    overruled: int
    changed: int
    elsewhere: int


def import_decisions(release: Release, path: Path, reviewer: str, encoding: str | None = None) -> Imported:
    """All of the file or none of it. Records that the workspace has are left as they are."""
    rows = _rows(path, encoding)
    store, pairs = Store(release.workspace, release.manifest.pack.name), Pairs(release)
    known = {record.id: record for record in store.records()}
    records: dict[Record, Key | None] = {}
    typed: dict[Key, tuple[object, ...]] = {}
    found = pairs.find([(row["report_id"], pairs.targets[0]) for row in rows])
    for number, (row, pair) in enumerate(zip(rows, found, strict=True), 1):
        if row["id"] in known and known[row["id"]].target not in pairs.targets:
            continue  # it is here already, under a target that the pack has since renamed or dropped
        try:
            target = release.target(row["target"])
            here = (row["report_id"], target, pairs.key(pair)[2]) if pair >= 0 else None
            record = _record(row | {"target": target}, here, release, reviewer)
            said = (record.state, record.below_threshold, record.value)
            if row["id"] and known.setdefault(record.id, record) != record:
                raise FactoryError("It differs from the saved decision with its id. Clear `id` to add it as a new one.")
            if not row["id"] and typed.setdefault(record.key, said) != said:
                raise FactoryError("An earlier row says something else of the same pair. Keep one of them.")
        except FactoryError as error:
            raise FactoryError(f"{path}, data row {number}: {error} Nothing was imported.", error.private) from None
        records[record] = here
    new = store.merge(records)
    remember_inputs(release.workspace, [path])
    winners = {record.id for record in standing(store.records()).values()}
    own = standing(records).values()
    places = [(record.key, records[record]) for record in own if record.id in winners]
    changed = sum(here not in (None, key) for key, here in places)
    return Imported(new, len(rows) - new, len(own) - len(places), changed, sum(here is None for _, here in places))


def _rows(path: Path, encoding: str | None) -> list[Row]:
    table = read_table(path, encoding=encoding, expect=_NEEDED)
    if {"inclusion", "sample"} <= set(table.column_names):
        raise FactoryError(f"{path} holds blind answers. As decisions, they would change the labels that they measure.")
    columns = {name: optional_column(table.column_names, _SPELLINGS.get(name, name)) for name in COLUMNS}
    if missing := [name for name in _NEEDED if not columns[name]]:
        raise FactoryError(f"{path} has no column '{missing[0]}'. Decisions need the columns {', '.join(_NEEDED)}.")
    rows = [{name: row.get(column) or "" for name, column in columns.items()} for row in table.to_pylist()]
    rows = [row | {name: row[name].strip() for name in COLUMNS[1:]} for row in rows]
    if path.suffix.lower() != ".csv":
        return rows
    return [{name: _unguarded(cell) for name, cell in row.items()} if row["format"] else row for row in rows]


def _unguarded(cell: str) -> str:
    return cell[1:] if text_cell(cell[1:]) == cell else cell


def _check_format(cell: str) -> None:
    try:
        found = float(cell or REVIEW_FORMAT)
    except ValueError:
        raise FactoryError("Its `format` is not as it was exported. Restore it.") from None
    refuse_newer("It", found, REVIEW_FORMAT)


def _record(row: Row, here: Key | None, release: Release, reviewer: str) -> Record:
    pack = release.manifest.pack.name
    _check_format(row["format"])
    if row["pack"] not in ("", pack):
        raise FactoryError(
            f"It is for the pack '{row['pack'][:60]}', not {pack}. Name one of its releases with --release."
        )
    if not row["report_id"] or not (here or row["text_hash"]):
        raise FactoryError(f"Release {release.name} has no labels for its report.", f"The id is {row['report_id']!r}.")
    key = here if here and not row["text_hash"] else (row["report_id"], row["target"], row["text_hash"])
    for name, cell, form in (("text_hash", key[2], _TEXT_HASH), ("id", row["id"], _ID), ("undoes", row["undoes"], _ID)):
        if cell and not form.fullmatch(cell):
            raise FactoryError(f"Its `{name}` is not as it was exported. Restore it, or clear it.")
    if row["undoes"]:
        record = withdrawal(Record(row["undoes"], "", pack, release.name, *key), row["reviewer"] or reviewer)
    else:
        record = recorded(_reading(row, reviewer), key, release)
    if not row["id"]:  # named after what the row says, so that a second import finds it there
        said = json.dumps([pack, key, row]).encode()
        return record._replace(id=f"d{hashlib.sha256(said).hexdigest()[:16]}")
    try:
        created = timestamp(datetime.fromisoformat(row["created"]))
    except (ValueError, OverflowError):
        raise FactoryError("Its `created` is not as it was exported. Restore it, or clear `id`.") from None
    return record._replace(id=row["id"], created=created, release=row["release"])


def _reading(row: Row, reviewer: str) -> Reading:
    cells = {name: cell for name in Reading.model_fields if (cell := row[name])}
    try:
        return Reading.model_validate(
            {"reviewer": reviewer} | cells | {"state": re.sub("[ -]", "_", row["state"].lower())}
        )
    except ValidationError:
        raise FactoryError(
            "`below_threshold` must be true, false or blank, and `value` a whole number or blank."
        ) from None
