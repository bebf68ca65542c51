"""Decisions and blind answers as a file, to back them up, to show them, or to merge two workspaces' reviews."""

import csv
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from data_contracts.errors import FactoryError
from label_factory.export.cells import text_cell
from label_factory.review.blind import blind_answers
from label_factory.review.store import REVIEW_FORMAT, Store
from label_factory.workspace.files import replacing
from label_factory.workspace.inputs import remember_inputs
from label_factory.workspace.releases import Release

_READING = ("report_id", "target", "state", "below_threshold", "value", "reviewer", "note", "created")
COLUMNS = (*_READING, "id", "undoes", "text_hash", "pack", "release", "format")
_BLIND_COLUMNS = (*_READING, "label", "inclusion", "sample", "text_hash", "pack", "release")
_KEYS = re.compile(rb"\b[dh][0-9a-f]{16}\b")  # of records and of texts
_OWNER_ONLY = 0o600


def export_decisions(release: Release, path: Path) -> int:
    """Every record of the release's pack, undone ones too, so that an import ends in the same state."""
    records = Store(release.workspace, release.manifest.pack.name).records()
    return _write([record._asdict() | {"format": REVIEW_FORMAT} for record in records], COLUMNS, path, release)


def export_blind_answers(release: Release, path: Path) -> int:
    """The answers that stand, with who gave them and the chance that weights them."""
    return _write(blind_answers(release.workspace, release.manifest.pack.name), _BLIND_COLUMNS, path, release)


def _write(rows: list[dict[str, Any]], columns: Sequence[str], path: Path, release: Release) -> int:
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".jsonl"):
        raise FactoryError(f"{path} must end in .csv or .jsonl.")
    if path.resolve().is_relative_to(release.workspace.releases):
        raise FactoryError(f"{path} is among the releases, which never change. Choose another place.")
    if path.exists() and not _is_ours(path, columns):
        raise FactoryError(f"{path} exists, and is not an earlier export. Choose another name.")
    kept = {row[name].encode() for row in rows for name in ("id", "text_hash") if name in columns}
    if path.exists() and not kept.issuperset(_KEYS.findall(path.read_bytes())):
        raise FactoryError(f"{path} holds records that this export lacks, and they would be lost. Choose another name.")
    # The byte order mark makes Excel read the names and notes as UTF-8.
    with replacing(path) as temporary:
        temporary.touch(_OWNER_ONLY)
        with temporary.open("w", encoding="utf-8-sig" if suffix == ".csv" else "utf-8", newline="") as file:
            if suffix == ".csv":
                cells = (
                    [text_cell(cell) if isinstance(cell := row[name], str) else cell for name in columns]
                    for row in rows
                )
                csv.writer(file).writerows([columns, *cells])
            else:
                lines = (json.dumps({name: row[name] for name in columns}, ensure_ascii=False) for row in rows)
                file.writelines(f"{line}\n" for line in lines)
    remember_inputs(release.workspace, [path])  # it is a backup, which no other export may replace
    return len(rows)


def _is_ours(path: Path, columns: Sequence[str]) -> bool:
    with path.open("rb") as file:
        first = file.readline()
    return not first or all(name.encode() in first for name in columns)
