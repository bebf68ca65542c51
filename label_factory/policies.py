"""Finding and loading policies."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from data_contracts.errors import FactoryError, choices
from data_contracts.policy import Policy
from data_contracts.yaml_files import Layers

MAX_EXTENDS = 8


def shipped_folder(name: str) -> Path:
    """`policies` or `dagster_home`: beside the package in a checkout, and inside it in a wheel."""
    package = Path(__file__).parent
    return package / "shipped" / name if (package / "shipped").is_dir() else package.parent / name


@cache
def shipped_policies() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped_folder("policies").glob("*.yaml"))}


@dataclass(frozen=True)
class LoadedPolicy:
    """`folder` is what the policy's relative paths start from."""

    spec: Policy
    folder: Path

    @property
    def hash(self) -> str:
        return hashlib.sha256(self.spec.model_dump_json().encode()).hexdigest()


def load_policy(name: str | Path) -> LoadedPolicy:
    """A shipped policy by name, or a user's by its file."""
    return _shipped(str(name)) if str(name) in shipped_policies() else _load(str(name))


@cache
def _shipped(name: str) -> LoadedPolicy:
    return _load(name)


def _load(name: str) -> LoadedPolicy:
    paths = [_path(name, Path.cwd())]
    while isinstance(parent := Layers(paths[0]).data.get("extends"), str):
        if len(paths) >= MAX_EXTENDS:
            raise FactoryError(f"{paths[-1]}: extends: policies extend each other in a circle, or too deeply.")
        paths.insert(0, _path(parent, paths[0].parent))
    return LoadedPolicy(Layers(*paths).validate(Policy), paths[-1].parent)


def _path(name: str, beside: Path) -> Path:
    path = shipped_policies().get(name, beside / Path(name).expanduser())
    if not path.is_file():
        raise FactoryError(f"'{name}' is neither a shipped policy nor a file. {choices(name, shipped_policies())}")
    return path.resolve()
