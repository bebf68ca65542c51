"""Writing a folder of results that only its owner can read, whole or not at all."""

import json
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from data_contracts.errors import FactoryError
from label_factory.export.destination import checked_destination
from label_factory.workspace.files import TEMPORARY

_OWNER_FOLDER, _OWNER_FILE = 0o700, 0o600
_IGNORE = ".gitignore"


def _own_entries(folder: Path, index: str) -> set[str] | None:
    """What an earlier result put in the folder, by its index file. None if the folder holds no such result."""
    try:
        data = json.loads((folder / index).read_bytes())
        ours = data["made_by"].startswith("label-factory")
        return {index, _IGNORE, *(name.partition("/")[0] for name in data["files"])} if ours else None
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return None


def checked_folder(out: str | Path, index: str) -> Path:
    """A new or empty folder, or one with an earlier result of the same kind. It is checked before the work starts."""
    folder = checked_destination(Path(out) / index).parent
    if folder.exists() and (not folder.is_dir() or (any(folder.iterdir()) and _own_entries(folder, index) is None)):
        raise FactoryError(f"{out} exists and is no earlier {Path(index).stem}. Name a new or empty folder with --out.")
    if Path.cwd().is_relative_to(folder):
        raise FactoryError(f"{out} is the current folder, or holds it. Name a folder of its own with --out.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    _beside(folder).rmdir()  # fails now, and not after hours, where nothing can be written
    return folder


def _beside(folder: Path) -> Path:
    made = folder.with_name(f"{TEMPORARY}{uuid.uuid4().hex}")
    made.mkdir(mode=_OWNER_FOLDER)
    return made


@contextmanager
def replacing_folder(folder: Path, index: str) -> Iterator[Path]:
    """Gives an empty folder that takes the place of `folder`. Files that the user added to the old one are kept."""
    new = _beside(folder)
    try:
        yield new
        (new / _IGNORE).write_text("*\n")
        for path in new.rglob("*"):
            path.chmod(_OWNER_FOLDER if path.is_dir() else _OWNER_FILE)
    except BaseException:
        shutil.rmtree(new, ignore_errors=True)
        raise
    old = _beside(folder)
    if folder.exists():
        folder.replace(old)
    new.replace(folder)
    ours = _own_entries(old, index) or set()
    for path in list(old.iterdir()):
        if path.name not in ours:
            path.rename(folder / (f"earlier-{path.name}" if (folder / path.name).exists() else path.name))
    shutil.rmtree(old)
