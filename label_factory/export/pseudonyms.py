"""Keyed pseudonyms. One key serves a whole workspace, so that a report keeps its pseudonym from release to release."""

import hashlib
import json
import re
import secrets
from pathlib import Path
from typing import Literal

import numpy as np
from filelock import FileLock

from data_contracts.errors import FactoryError
from label_factory.columns import Array
from label_factory.export.roster import Roster
from label_factory.workspace.files import replacing
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import Release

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
            if stored["format"] > KEY_FORMAT:
                raise FactoryError(
                    f"{path} has format {stored['format']}, and this version reads up to {KEY_FORMAT}. "
                    "Upgrade label-factory."
                )
            self._key = bytes.fromhex(stored["key"])
        except (ValueError, KeyError, TypeError):
            self._key = b""
        if len(self._key) != _KEY_BYTES:
            raise FactoryError(f"{path} is damaged. Restore it from a backup: a new key gives other pseudonyms.")

    def digest(self, text: str, purpose: str, size: int = 32) -> bytes:
        """Without the key, nobody can test a guess at the text."""
        return hashlib.blake2b(text.encode(), digest_size=size, key=self._key, person=purpose.encode()).digest()

    def of(self, ids: Array, kind: Literal["R", "P"]) -> Array:
        """The pseudonyms of reports or of patients. A missing id stays missing."""
        return np.array(
            [None if own is None else f"{kind}-{self.digest(own, kind, _PSEUDONYM_BYTES).hex()}" for own in ids], object
        )

    def roster(self, roster: Roster) -> Roster:
        """The same reports in the same order, as a partner may see them."""
        texts = roster.text_hash
        if texts is not None:
            texts = np.frombuffer(b"".join(self.digest(str(own), "text", 8) for own in texts.tolist()), "<u8")
        groups = None if roster.groups is None else self.of(roster.groups, "P")
        return Roster(self.of(roster.ids, "R"), roster.split, groups, texts)


def _make_key(path: Path) -> None:
    # Two first exports at once must not each leave with a key of their own.
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            with replacing(path) as temporary:
                temporary.touch(_OWNER_ONLY)
                temporary.write_text(json.dumps({"format": KEY_FORMAT, "key": secrets.token_hex(_KEY_BYTES)}))


def report_id_for(release: Release, text: str) -> str:
    """The id of the release's report that has this pseudonym. Any other text, such as a real id, is unchanged."""
    if not _REPORT_PSEUDONYM.fullmatch(text) or not key_file(release.workspace).exists():
        return text
    ids = Roster.of(release).ids
    found = ids[Pseudonyms(release.workspace).of(ids, "R") == text]
    return found[0] if len(found) and text not in ids else text
