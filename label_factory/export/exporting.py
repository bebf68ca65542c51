"""`label_factory.export_release`: choosing the format and the file, and refusing what would teach a model nothing."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa

from data_contracts.errors import FactoryError, choices
from data_contracts.states import Split
from label_factory.export.cells import text_cell
from label_factory.export.destination import checked_destination
from label_factory.export.finding import find_release, is_alone
from label_factory.export.folds import NO_FOLD, assign_folds
from label_factory.export.grid import Grid, Silence, chosen_targets, weight_of_silence
from label_factory.export.layouts import Sheet, column_names
from label_factory.export.locations import Locations, location_names
from label_factory.export.one_class import LISTED, refuse_one_class
from label_factory.export.roster import Roster
from label_factory.export.sharing import Disguise
from label_factory.export.writers import Blocks, write_csv, write_npz, write_parquet
from label_factory.workspace.files import replacing
from label_factory.workspace.inputs import inputs_of
from label_factory.workspace.layout import DEFAULT_WORKSPACE
from label_factory.workspace.releases import Release

# The kinds of file that each format can be written as; the first is its default.
FORMATS = {
    "csv": ("csv",),
    "parquet": ("parquet",),
    "npz": ("npz",),
    "rsna": ("csv", "parquet"),
    "chexpert": ("csv", "parquet"),
    "sarle": ("csv", "parquet"),
    "locations": ("csv", "parquet", "npz"),
}
FORMAT_ALIASES = {"numpy": "npz", "wide": "csv"}
_KINDS = ("csv", "parquet", "npz")
_OTHER_KINDS = ("npy", "xlsx", "tsv", "json", "jsonl", "gz", "zip")
# In the other formats silence is a value of its own, which their users read as negative.
_SOFT_TARGETS = (*_KINDS, "rsna")
_STATES = ("chexpert", "sarle")
_BLOCK_CELLS = 1_000_000


@dataclass(frozen=True)
class Export:
    """`paths` are the files written, the labels first, or a shared copy's folder. `notes` are for the user."""

    paths: list[Path]
    reports: int
    targets: list[str]
    notes: list[str] = field(default_factory=list)

    @property
    def path(self) -> Path:
        return self.paths[0]


def export_release(
    release: str | Path | Release | None = None,
    workspace: str | Path = DEFAULT_WORKSPACE,
    *,
    out: str | Path | None = None,
    format: str | None = None,
    silence: Silence | None = None,
    silent_weight: float | None = None,
    targets: str | Iterable[str] | None = None,
    folds: int | None = None,
    share: bool = False,
) -> Export:
    """Writes a release for a training loop or a partner. The options are those of `label-factory export`."""
    found = find_release(release, workspace)
    suffix = "" if out is None else Path(out).suffix[1:].lower()
    for_training = suffix in _KINDS or any(own is not None for own in (format, silence, silent_weight, targets, folds))
    if share and not for_training:
        return _share_copy(found, out)
    silence = silence or "mask"
    layout, kind = _format(format, suffix)
    chosen, weight = chosen_targets(found, targets), weight_of_silence(silence, silent_weight)
    if layout in _STATES and (graded := [name for name in chosen if found.manifest.pack.targets[name].get("scale")]):
        raise FactoryError(
            f"The format {layout} holds states, and would lose the grades of {graded[0]}. "
            "Use --format csv, parquet or npz, or name other --targets."
        )
    if layout == "locations":
        location_names(found)
        if folds is not None and kind != "npz":
            raise FactoryError("The table of locations has no folds. Write it as .npz, or export the folds apart.")
    words = [found.name, layout * (layout not in _KINDS), silence, f"{folds}folds" * bool(folds), "shared" * share]
    path = _destination(found, out, f"{'-'.join(filter(None, words))}.{kind}")

    disguise = Disguise(found) if share else None
    grid = Grid.read(found, disguise.real if disguise else Roster.of(found), weight)
    fold = None if folds is None else assign_folds(grid, folds)
    grid = grid.only(chosen)
    if silence == "mask" and layout in _SOFT_TARGETS:
        refuse_one_class(grid, found.manifest.counts.targets)
    locations = Locations.read(found, grid) if layout == "locations" else None
    if disguise:
        grid = replace(grid, roster=disguise.shown)
    titles = {name: own["name"] for name, own in found.manifest.pack.targets.items()}
    sheet = Sheet(grid, fold, *column_names(layout, titles))
    files = _writers(path, layout, kind, sheet, locations and replace(locations, grid=grid))
    with ExitStack() as together:
        for own, write in files.items():
            write(together.enter_context(replacing(checked_destination(own, inputs_of(found.workspace)))))
    notes = _notes(grid, fold, weight) + ([_who_is_who(disguise)] if disguise else [])
    if (earlier := _weights_file(path)) not in files and earlier.exists():
        notes.append(
            f"{earlier} is no part of this export{', and may hold real ids' * share}. Delete it if it is stale."
        )
    if kind == "csv" and (changed := sum(text_cell(own) != own for own in grid.roster.ids)):
        notes.append(f"Ids that a spreadsheet would run got an apostrophe in front: {changed:,}. Parquet keeps them.")
    return Export(list(files), len(grid.roster), chosen, notes)


def _share_copy(release: Release, out: str | Path | None) -> Export:
    folder = checked_destination(out or _default_folder(release) / f"{release.name}-shared", folder=True)
    disguise = Disguise(release)
    disguise.write_copy(folder)
    return Export([folder], len(disguise.real), list(release.manifest.pack.targets), [_who_is_who(disguise)])


def _who_is_who(disguise: Disguise) -> str:
    return f"Ids are pseudonyms. Keep their list to yourself: {disguise.keep_list()}"


def _format(wanted: str | None, suffix: str) -> tuple[str, str]:
    """The layout and the kind of file, from the option and the file's name."""
    layout = FORMAT_ALIASES.get(wanted or "", wanted) or (suffix if suffix in _KINDS else "csv")
    if layout not in FORMATS:
        raise FactoryError(f"There is no format '{layout}'. {choices(layout, FORMATS)}")
    kinds = FORMATS[layout]
    if suffix not in kinds and suffix in (*_KINDS, *_OTHER_KINDS):
        raise FactoryError(
            f"The format {layout} is written as .{' or .'.join(kinds)}, not .{suffix}. Change --out or --format."
        )
    return layout, suffix if suffix in kinds else kinds[0]


def _default_folder(release: Release) -> Path:
    return Path() if is_alone(release) else release.workspace.root / "exports"


def _destination(release: Release, out: str | Path | None, default_name: str) -> Path:
    path = _default_folder(release) if out is None else Path(out).expanduser()
    into_folder = out is None or path.is_dir() or str(out).endswith("/")
    return checked_destination(path / default_name if into_folder else path, inputs_of(release.workspace))


def _weights_file(path: Path) -> Path:
    return path.with_name(f"{path.stem}.weights{path.suffix}")


def _writers(
    path: Path, layout: str, kind: str, sheet: Sheet, locations: Locations | None
) -> dict[Path, Callable[[Path], None]]:
    """Each file of the export, and what writes it."""
    reports, targets = sheet.grid.state.shape
    step = max(1, _BLOCK_CELLS // targets)
    blocks = [slice(start, min(reports, start + step)) for start in range(0, reports, step)]
    if kind == "npz":
        arrays: dict[str, np.ndarray | Blocks] = dict(sheet.arrays())
        if locations:
            arrays["location_names"] = np.array(locations.names)
            arrays["locations"] = Blocks((reports, targets, len(locations.names)), map(locations.matrix, blocks))
        return {path: partial(write_npz, arrays=arrays)}
    tables: list[Callable[[slice], pa.Table]] = {
        "rsna": [sheet.rsna, sheet.weights],
        "chexpert": [sheet.chexpert, sheet.weights],
        "sarle": [sheet.sarle, sheet.sarle_weights],
    }.get(layout, [locations.table if locations else sheet.wide])
    write = write_csv if kind == "csv" else write_parquet
    paths = [path, _weights_file(path)]
    return {own: partial(write, tables=map(table, blocks)) for own, table in zip(paths, tables, strict=False)}


def _notes(grid: Grid, folds: np.ndarray | None, silent_weight: float) -> list[str]:
    notes = [
        f"Silent pairs train on their score, at weight {silent_weight:g}." if silent_weight else "Silence is masked."
    ]
    if held_out := np.count_nonzero(grid.roster.split == Split.HOLDOUT):
        notes.append(f"Holdout reports, at weight 0{'' if folds is None else f' and in fold {NO_FOLD}'}: {held_out:,}.")
    if related := np.count_nonzero(grid.roster.withheld) - held_out:
        notes.append(f"Reports outside the holdout whose patient is in it, at weight 0: {related:,}.")
    if quarantined := np.count_nonzero(grid.quarantined):
        notes.append(f"Quarantined reports, at weight 0: {quarantined:,}.")
    if folds is not None:
        sizes = np.bincount(folds[folds != NO_FOLD])
        together = "equal texts" if grid.roster.groups is None else "patients"
        notes.append(
            f"{len(sizes)} folds of {sizes.min():,} to {sizes.max():,} reports, with {together} kept together."
        )
    if lacking := [name for name, top in zip(grid.targets, grid.soft.max(axis=0), strict=True) if top < 0.5]:
        more = f" and {len(lacking) - LISTED} more" if len(lacking) > LISTED else ""
        notes.append(f"No positive to learn from: {', '.join(lacking[:LISTED])}{more}.")
    return notes
