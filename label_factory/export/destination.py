"""Where an export may be written."""

from collections.abc import Iterable
from pathlib import Path

from data_contracts.errors import FactoryError
from label_factory.export.finding import is_release


def checked_destination(path: str | Path, inputs: Iterable[str | Path] = (), *, folder: bool = False) -> Path:
    """The path with its links followed. An earlier export may be replaced; a release, a store or an input may not."""
    real = Path(path).expanduser().resolve()
    if folder and is_release(real):
        raise FactoryError(f"{path} holds a release or an earlier copy. Name a new folder with --out.")
    for place in (real, *real.parents):
        if is_release(place):
            raise FactoryError(f"{place} is a release, and a release never changes. Write somewhere else.")
        if place.name in ("releases", "private") and (place.parent / "workspace.json").is_file():
            if place.name == "private" and real.is_relative_to(place / "learners"):
                continue  # trained models know words of the reports, so that is where Dagster keeps them
            raise FactoryError(f"{place} belongs to the workspace, and takes no exports. Write somewhere else.")
    if not real.exists():
        return real
    if folder and (not real.is_dir() or any(real.iterdir())):
        raise FactoryError(f"{path} exists, and a shared copy needs a new or empty folder. Name one with --out.")
    if not folder and not real.is_file():
        raise FactoryError(f"{path} is a folder, a pipe or a device. Name a file to write.")
    if any(Path(own).exists() and (real.samefile(own) or Path(own).resolve() in real.parents) for own in inputs):
        raise FactoryError(f"{path} is an input file or a review's export, and would be lost. Write somewhere else.")
    return real
