"""Opening a release by its name in a workspace, or by the path of its folder or of a shared copy."""

import os
from pathlib import Path

from data_contracts.errors import FactoryError
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import MANIFEST, Release, faults, open_release


class _LoneFolder(Workspace):
    """Stands in for the workspace of a release that lies outside one. Its root is the release's own folder."""

    @property
    def releases(self) -> Path:
        return self.root.parent


def is_alone(release: Release) -> bool:
    return isinstance(release.workspace, _LoneFolder)


def is_release(folder: Path) -> bool:
    return (folder / MANIFEST).is_file() and (folder / "labels.parquet").is_file()


def find_release(name: str | Path | Release | None, workspace: str | Path) -> Release:
    """The release, once its files are found to be those that were published."""
    release = name if isinstance(name, Release) else locate_release(name, workspace)
    # A file manager's own files beside them change no label.
    if found := [fault for fault in faults(release) if not fault.endswith("was added")]:
        raise FactoryError(
            f"Release {release.name} is not as it was published: {'; '.join(found)}. Restore it from a copy."
        )
    return release


def locate_release(name: str | Path | None, workspace: str | Path) -> Release:
    """A name that the workspace has comes before a folder of the same name."""
    if name is None:
        return open_release(Workspace.open(workspace))
    folder = Path(name).expanduser().resolve()
    in_workspace = Workspace(Path(workspace).expanduser()).releases / name
    if isinstance(name, str) and os.sep not in name and (is_release(in_workspace) or not is_release(folder)):
        return open_release(Workspace.open(workspace), name)
    if not (folder / MANIFEST).is_file():
        raise FactoryError(f"{name} is not a release's folder: it has no {MANIFEST}. Give a release's name or folder.")
    around = Workspace(folder.parent.parent)
    inside = around.releases == folder.parent and around.private.is_dir()
    return open_release(Workspace.open(around.root) if inside else _LoneFolder(folder), folder.name)
