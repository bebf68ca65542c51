"""Examples from releases: their soft labels, weights and frozen split, and the experts' labels of the holdout."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from data_contracts.states import Split
from label_factory.columns import Array, hashes
from label_factory.export.grid import Grid, Silence, chosen_targets, decimals, weight_of_silence
from label_factory.export.roster import Roster
from label_factory.intake.tables import find_column
from label_factory.learners.dataset import Dataset, first_rows
from label_factory.learners.examples import Examples, Task, one_hot, strings
from label_factory.learners.redaction import redacted_by_release
from label_factory.learners.settings import Settings
from label_factory.workspace.companions import EXPERTS, REPORTS, companion, report_texts
from label_factory.workspace.releases import Release

Labels = tuple[Array, Array]  # values from 0 to 1, and weights, with a column for each target
_DISPUTE = 0.2  # under one step of a five-point scale
_PRIVATE_COLUMNS = ("report_id", "shard", "row", "group", "text_hash")


def release_datasets(
    releases: Sequence[Release], silences: Sequence[Silence], targets: Sequence[str], by: str | None, settings: Settings
) -> list[Dataset]:
    """One for each release and way to treat silence, all with the same rows and judged by the same labels."""
    task = _task(releases, targets, settings)
    arms = [(release, silence) for release in releases for silence in silences]
    read = [Grid.read(own, Roster.of(own), weight_of_silence(how, None)).only(task.targets) for own, how in arms]
    ids = reduce(np.intersect1d, (own.roster.ids[~own.quarantined] for own in read))
    if not len(ids):
        raise FactoryError("These releases have no labelled report in common. Compare releases of the same reports.")
    places = [pd.Index(own.roster.ids, dtype=object).get_indexer(ids) for own in read]
    labels = [_labels(own, at) for own, at in zip(read, places, strict=True)]
    held_out = np.any([own.roster.split[at] == Split.HOLDOUT for own, at in zip(read, places, strict=True)], axis=0)

    experts = _expert_labels(releases, ids, task.targets)
    by_experts = bool(experts[1].any())
    judging = experts if by_experts else _undisputed(labels)
    # Without expert labels for these targets the holdout cannot judge, and it may never teach.
    chosen = held_out & by_experts
    labelled = np.any([weights.any(axis=1) for _, weights in labels], axis=0)
    chosen[~held_out] = first_rows(
        hashes(pa.array(ids[~held_out], pa.string())), labelled[~held_out], settings.max_rows
    )
    ids, holdout = ids[chosen], held_out[chosen]
    judge = "expert labels of the holdout" if by_experts else _own_judge(len(releases))
    breakdown = _breakdown(releases[0], ids, by) if by else strings([""] * len(ids))

    datasets, texts = [], {}
    for (release, silence), own, at, (values, weights) in zip(arms, read, places, labels, strict=True):
        notes = list(_notes(release, silence, task, len(chosen)))
        if release.folder not in texts:
            texts[release.folder] = _texts(release, ids, task, settings, notes)
        patients = [""] * len(ids) if own.roster.groups is None else own.roster.groups[at[chosen]]
        groups = strings([name or "" for name in patients])
        taught = _shaped(task, values[chosen], weights[chosen] * ~holdout[:, None])
        examples = Examples(task, texts[release.folder], *taught, groups, breakdown)
        truth, importance = _shaped(task, judging[0][chosen], judging[1][chosen])
        manifest = release.manifest
        origin = {"release": release.name, "content_hash": manifest.content_hash, "pack": manifest.pack.name}
        name = _name(release, releases) + f" {silence}" * (len(silences) > 1)
        judged = replace(examples, values=truth, weights=importance)
        datasets.append(Dataset(name, examples, judged, holdout, judge, origin | {"silence": silence}, notes))
    return datasets


def _name(release: Release, releases: Sequence[Release]) -> str:
    shared = sum(own.name == release.name for own in releases) > 1
    return str(release.folder) if shared else release.name


def _own_judge(releases: int) -> str:
    whose = "the labels on which the releases agree" if releases > 1 else "the release's own labels"
    return f"{whose}, as no expert labelled a holdout: this measures imitation, not truth"


def _task(releases: Sequence[Release], wanted: Sequence[str], settings: Settings) -> Task:
    """One ordinal target is a category of grades, unless the settings say otherwise."""
    definitions = releases[0].manifest.pack.targets
    names = chosen_targets(releases[0], wanted or None)
    if not wanted:
        names = [name for name in names if all(name in own.manifest.pack.targets for own in releases)]
        names = [name for name in names if settings.task in (None, "labels") or definitions[name].get("scale")]
    scales = {name: tuple(scale) for name in names if (scale := definitions[name].get("scale"))}
    kind = settings.task or ("category" if len(names) == len(scales) == 1 else "labels")
    if not names and kind == "labels":
        raise FactoryError("These releases have no target in common. Compare releases of the same pack.")
    if kind != "labels" and (len(scales) != len(names) or not names or (kind == "category" and len(names) > 1)):
        raise FactoryError(
            f"On a release, the task '{kind}' needs {'one ordinal target' if kind == 'category' else 'ordinal targets'}"
            ", such as a Deauville score. Choose with --target, or use --task labels."
        )
    grades = [str(grade) for low, high in scales.values() for grade in range(low, high + 1)]
    return Task(kind=kind, targets=names, scales=scales, classes=grades if kind == "category" else [])


def _labels(grid: Grid, rows: Array) -> Labels:
    """An ordinal target that is denied or hedged has a weight and no grade, and so nothing to teach."""
    weights = decimals(grid.weight[rows])
    for name, grades in grid.values.items():
        weights[:, grid.targets.index(name)] *= grades[rows] >= 0
    return decimals(grid.soft[rows]) * (weights > 0), weights


def _shaped(task: Task, values: Array, weights: Array) -> Labels:
    """A release holds a grade as its position on the scale."""
    if task.kind == "labels":
        return values * (weights > 0), weights
    low, high = np.array(list(task.scales.values())).T
    steps = np.rint(values * (high - low))
    if task.kind == "number":
        return (low + steps) * (weights > 0), weights
    return one_hot(steps[:, 0].astype(int), weights[:, 0], len(task.classes))


def _expert_labels(releases: Sequence[Release], ids: Array, targets: list[str]) -> Labels:
    """Those of the holdout, weighted by how unlikely each was to be drawn. A newer release's correct an older one's."""
    values, weights = np.zeros((2, len(ids), len(targets)))
    for release in sorted(releases, key=lambda own: own.manifest.created):
        if (release.private / EXPERTS).exists():
            known = pd.read_parquet(release.private / EXPERTS)
            row = pd.Index(ids, dtype=object).get_indexer(known.report_id)
            column = pd.Index(targets).get_indexer(known.target)
            own = (row >= 0) & (column >= 0) & (known.split == "holdout").to_numpy()
            values[row[own], column[own]], weights[row[own], column[own]] = known.label[own], 1 / known.inclusion[own]
    return values, weights


def _undisputed(label_sets: list[Labels]) -> Labels:
    """Each pair that some set labels and none contradicts, so that no set is the judge of its rivals."""
    values, weights = np.stack(label_sets, axis=1)
    known = weights > 0
    highest, lowest = values.max(0, where=known, initial=0), values.min(0, where=known, initial=1)
    agreed = known.any(axis=0) & ((highest > 0.5) == (lowest > 0.5)) & (highest - lowest < _DISPUTE)
    return values.sum(0) / known.sum(0).clip(1), agreed.astype(float)


def _texts(release: Release, ids: Array, task: Task, settings: Settings, notes: list[str]) -> Array:
    found = report_texts(release, ids)
    texts = strings([found[name] for name in ids])
    return texts if settings.redact == "none" else redacted_by_release(release, ids, texts, task, settings, notes)


def _breakdown(release: Release, ids: Array, by: str) -> Array:
    """The language, or a column that the run kept."""
    kept = [name for name in pq.read_schema(companion(release, REPORTS)).names if name not in _PRIVATE_COLUMNS]
    name = find_column([*kept, "language"], by, "--by")
    path = companion(release, REPORTS) if name in kept else release.path("labels")
    frame = pd.read_parquet(path, columns=["report_id", name]).astype(object).drop_duplicates("report_id")
    return strings(frame.set_index("report_id")[name].reindex(ids).fillna("").tolist())


def _notes(release: Release, silence: Silence, task: Task, shared: int) -> list[str]:
    counts, notes = release.manifest.counts, []
    if shared < counts.labelled:
        notes.append(f"Reports of {release.name} that another release lacks, left out: {counts.labelled - shared:,}.")
    lopsided = [name for name in task.targets if name not in task.scales and counts.targets[name].nearly_one_class]
    if silence == "mask" and lopsided:
        notes.append(
            f"With silence masked, {len(lopsided)} of the {len(task.targets)} targets of {release.name} are nearly one "
            "class, and a model learns little of them. --silence soft trains on silent pairs too."
        )
    return notes
