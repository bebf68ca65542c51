"""Where everything is in a workspace, its format version, and its lock."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from data_contracts.errors import FactoryError, refuse_newer
from label_factory.workspace.files import TEMPORARY, replacing

WORKSPACE_FORMAT = 1
DEFAULT_WORKSPACE = "workspace"

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,79}")
_OWNER_ONLY = 0o700


def checked_name(name: str) -> str:
    """A release's name becomes a folder's, so it must not be able to lead anywhere else."""
    if not _NAME.fullmatch(name):
        raise FactoryError(
            f"{name!r} cannot name a release. Use up to 80 letters, digits, dots, dashes and underscores, "
            "starting with a letter or digit."
        )
    return name


@dataclass(frozen=True)
class Workspace:
    """`releases` can be shared. Everything that holds report text, or is keyed by it, lies under `private`."""

    root: Path

    @classmethod
    def open(cls, path: str | Path) -> "Workspace":
        workspace = cls(Path(path).expanduser().resolve())
        if not workspace.releases.is_dir():
            raise FactoryError(
                f"{path} is not a workspace. Name one with --workspace, or start with `label-factory run`."
            )
        workspace.check_format()
        return workspace

    @classmethod
    def create(cls, path: str | Path) -> "Workspace":
        workspace = cls(Path(path).expanduser().resolve())
        workspace.check_format()
        workspace.releases.mkdir(parents=True, exist_ok=True)
        workspace.private.mkdir(mode=_OWNER_ONLY, exist_ok=True)
        workspace.private.chmod(_OWNER_ONLY)
        if not workspace._marker.exists():
            (workspace.private / ".gitignore").write_text("*\n")
            with replacing(workspace._marker) as temporary:
                temporary.write_text(json.dumps({"format": WORKSPACE_FORMAT}))
        return workspace

    def check_format(self) -> None:
        try:
            found = int(json.loads(self._marker.read_bytes())["format"]) if self._marker.exists() else WORKSPACE_FORMAT
        except (ValueError, KeyError, TypeError):
            raise FactoryError(
                f"{self._marker} is damaged, or is not ours. Restore it, or use another --workspace."
            ) from None
        refuse_newer(f"The workspace {self.root}", found, WORKSPACE_FORMAT)

    @property
    def _marker(self) -> Path:
        return self.root / "workspace.json"

    @property
    def releases(self) -> Path:
        return self.root / "releases"

    @property
    def pseudonyms(self) -> Path:
        return self.private / "pseudonyms"

    @property
    def dagster_home(self) -> Path:
        return self.root / "dagster"

    @property
    def private(self) -> Path:
        return self.root / "private"

    @property
    def texts(self) -> Path:
        return self.private / "texts"

    @property
    def cache(self) -> Path:
        """Everything in it can be made again."""
        return self.private / "cache"

    @property
    def scratch(self) -> Path:
        return self.private / "scratch"

    @contextmanager
    def running(self) -> Iterator[None]:
        """Holds the workspace for one run, and clears away what an interrupted one left behind."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.private / "run.lock", thread_local=False)
        try:
            lock.acquire(timeout=2)
        except Timeout:
            raise FactoryError(f"Another run is using {self.root}. Wait for it, or use another --workspace.") from None
        try:
            self._sweep()
            self.scratch.mkdir()
            yield
        finally:
            self._sweep()
            lock.release()

    def _sweep(self) -> None:
        for folder in (self.scratch, *self.releases.glob(f"{TEMPORARY}*")):
            shutil.rmtree(folder, ignore_errors=True)
        for folder in (self.texts, self.cache, self.private / "fitted"):
            for file in folder.rglob(f"{TEMPORARY}*"):
                file.unlink(missing_ok=True)
