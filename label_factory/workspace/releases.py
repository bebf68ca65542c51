"""Finding, opening and verifying published releases."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from data_contracts.errors import FactoryError, choices, refuse_newer
from data_contracts.manifest import RELEASE_FORMAT, Manifest
from label_factory.workspace.files import file_hash
from label_factory.workspace.layout import Workspace, checked_name

MANIFEST = "manifest.json"
_UNSEALED = Manifest.model_fields["seal"].default


@dataclass(frozen=True)
class Release:
    """`private` holds what goes with the release and may not be shared; see `label_factory.workspace.companions`."""

    workspace: Workspace
    folder: Path
    manifest: Manifest

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def private(self) -> Path:
        return self.workspace.private / "releases" / checked_name(self.name)

    def path(self, table: str) -> Path:
        """The file of `labels`, `votes` or `quarantine`."""
        return self.folder / f"{table}.parquet"

    def target(self, wanted: str) -> str:
        """The id of the target with this id, name or alias."""
        found = target_names(self.manifest.pack.targets).get(plain(wanted))
        if found is None:
            advice = self._elsewhere(wanted) or choices(wanted, self.manifest.pack.targets)
            raise FactoryError(f"Release {self.name} has no target '{wanted}'. {advice}")
        return found

    def _elsewhere(self, target: str) -> str | None:
        """With several packs in a workspace, the newest release is easily that of another."""
        for other in reversed(all_releases(self.workspace) if self.workspace.private.is_dir() else []):
            if plain(target) in target_names(other.manifest.pack.targets):
                return f"Release {other.name}, of {other.manifest.pack.name}, has it: name that release."
        return None

    def parent(self) -> "Release | None":
        name = self.manifest.parent
        return open_release(self.workspace, name) if name in release_names(self.workspace) else None


def plain(name: str) -> str:
    """A name without case, spaces and punctuation, for matching the names that people type."""
    return "".join(filter(str.isalnum, name.casefold()))


def target_names(targets: dict[str, dict[str, Any]]) -> dict[str, str]:
    """Each target's id, by the `plain` form of its id, name and aliases."""
    names = {
        plain(name): key for key, target in targets.items() for name in (target["name"], *target.get("aliases", ()))
    }
    return names | {plain(key): key for key in targets}


def release_names(workspace: Workspace) -> list[str]:
    return sorted(folder.name for folder in workspace.releases.glob("[!.]*") if folder.is_dir())


def all_releases(workspace: Workspace, pack: str | None = None) -> list[Release]:
    """Oldest first. One that cannot be opened is passed over here; naming it, or `verify`, says what is wrong."""
    found = []
    for name in release_names(workspace):
        try:
            found.append(open_release(workspace, name))
        except _Damaged:
            continue
    own = [release for release in found if pack in (None, release.manifest.pack.name)]
    return sorted(own, key=lambda release: release.manifest.created)


def open_release(workspace: Workspace, name: str | None = None) -> Release:
    """The named release, or the newest."""
    if name is None:
        if releases := all_releases(workspace):
            return releases[-1]
        raise FactoryError(f"{workspace.root} has no release yet. Make one with `label-factory run`.")
    if name not in (names := release_names(workspace)):
        raise FactoryError(f"There is no release '{name}' in {workspace.root}. {choices(name, names) if names else ''}")
    folder = workspace.releases / name
    try:
        data = json.loads((folder / MANIFEST).read_bytes())
        refuse_newer(f"Release {name}", data["format"], RELEASE_FORMAT)
        return Release(workspace, folder, Manifest.model_validate(data))
    except (OSError, ValueError, KeyError, TypeError, ValidationError):
        raise _Damaged(f"Release {name}: {MANIFEST} is missing or damaged. Restore the release from a copy.") from None


class _Damaged(FactoryError):
    pass


def sealed(manifest: Manifest) -> bytes:
    """The manifest's file. Its seal is the hash of the same bytes with zeros in the seal's place."""
    blank = (manifest.model_copy(update={"seal": _UNSEALED}).model_dump_json(indent=1) + "\n").encode()
    return _with_seal(blank, _UNSEALED, hashlib.sha256(blank).hexdigest())


def _with_seal(content: bytes, old: str, new: str) -> bytes:
    return content.replace(f'"seal": "{old}"'.encode(), f'"seal": "{new}"'.encode())


def faults(release: Release) -> list[str]:
    """Every file of a release that was changed, removed or added since it was published."""
    manifest, found = release.manifest, []
    blank = _with_seal((release.folder / MANIFEST).read_bytes(), manifest.seal, _UNSEALED)
    if hashlib.sha256(blank).hexdigest() != manifest.seal:
        found.append(f"{MANIFEST} was changed")
    present = {path.name: path for path in release.folder.iterdir()}
    for name, expected in manifest.files.items():
        if name not in present or not present[name].is_file():
            found.append(f"{name} is missing")
        elif file_hash(present[name]) != expected:
            found.append(f"{name} was changed")
    return found + [f"{name} was added" for name in sorted(present.keys() - {MANIFEST, *manifest.files})]
