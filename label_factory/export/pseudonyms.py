"""Keyed pseudonyms. One key serves a whole workspace, so that a report keeps its pseudonym from release to release.

`explain` imports this, so it loads no table library.
"""

import hashlib
import json
import re
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from data_contracts.errors import FactoryError, refuse_newer
from label_factory.workspace.files import replacing
from label_factory.workspace.layout import Workspace

KEY_FORMAT = 1
_KEY_BYTES = 32
_PSEUDONYM_BYTES = 10  # among five million ids, two share one with a chance of one in a hundred billion
_REPORT_PSEUDONYM = re.compile(f"R-[0-9a-f]{{{2 * _PSEUDONYM_BYTES}}}")
_OWNER_ONLY = 0o600


def key_file(workspace: Workspace) -> Path:
    return workspace.private / "share-key.json"


class Pseudonyms:
    """Reads the workspace's key, and makes it the first time."""

    def __init__(self, workspace: Workspace) -> None:
        path = key_file(workspace)
        if not path.exists():
            _make_key(path)
        try:
            stored = json.loads(path.read_bytes())
            refuse_newer(path, stored["format"], KEY_FORMAT)
            self._key = bytes.fromhex(stored["key"])
        except (ValueError, KeyError, TypeError):
            self._key = b""
        if len(self._key) != _KEY_BYTES:
            raise FactoryError(f"{path} is damaged. Restore it from a backup: a new key gives other pseudonyms.")

    def digest(self, text: str, purpose: str, size: int = 32) -> bytes:
        """Without the key, nobody can test a guess at the text."""
        return hashlib.blake2b(text.encode(), digest_size=size, key=self._key, person=purpose.encode()).digest()

    def one(self, own_id: str, kind: Literal["R", "P"]) -> str:
        """The pseudonym of a report or of a patient."""
        return f"{kind}-{self.digest(own_id, kind, _PSEUDONYM_BYTES).hex()}"

    def report_behind(self, pseudonym: str, ids: Iterable[str]) -> str | None:
        return next((own for own in ids if self.one(own, "R") == pseudonym), None)


def _make_key(path: Path) -> None:
    from filelock import FileLock

    # Two first exports at once must not each leave with a key of their own.
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            with replacing(path) as temporary:
                temporary.touch(_OWNER_ONLY)
                temporary.write_text(json.dumps({"format": KEY_FORMAT, "key": secrets.token_hex(_KEY_BYTES)}))


def pseudonyms_of(workspace: Workspace, report_ids: Iterable[str]) -> dict[str, str]:
    """Each id by its pseudonym. A workspace that has shared nothing has none, and gets no key by being asked."""
    if not key_file(workspace).exists():
        return {}
    pseudonyms = Pseudonyms(workspace)
    return {pseudonyms.one(own, "R"): own for own in report_ids}


def could_be_pseudonym(workspace: Workspace, text: str) -> bool:
    return bool(_REPORT_PSEUDONYM.fullmatch(text)) and key_file(workspace).exists()
