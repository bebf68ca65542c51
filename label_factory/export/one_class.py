"""Refusing a masked export that would teach a model nothing."""

import numpy as np

from data_contracts.errors import FactoryError
from data_contracts.manifest import TargetCounts
from data_contracts.states import State, Tier
from label_factory.export.grid import Grid

LISTED = 8


def refuse_one_class(grid: Grid, counts: dict[str, TargetCounts]) -> None:
    targets = grid.targets
    refused = [name for column, name in enumerate(targets) if _classes(grid, column).nearly_one_class]
    if not refused:
        return
    lines = [
        f"Nothing was written: with silence masked, {len(refused)} of {len(targets)} targets are nearly one class."
    ]
    for name in sorted(refused, key=lambda name: -counts[name].present)[:LISTED]:
        own = counts[name]
        lines.append(f"  {name}: {own.present:,} present, {own.absent:,} absent, {own.not_mentioned:,} silent")
    if len(refused) > LISTED:
        lines.append(f"  and {len(refused) - LISTED} more")
    lines.append("A model cannot learn a target from one class. To train silent pairs at a low weight: --silence soft")
    if others := [name for name in targets if name not in refused]:
        lines.append(f"To export only the others, masked: --targets {' '.join(others)}")
    raise FactoryError("\n".join(lines))


def _classes(grid: Grid, column: int) -> TargetCounts:
    """Calibration may give every present pair the soft target 0.8, but that makes none of them a negative example."""
    state, soft, weight = grid.state[:, column], grid.soft[:, column], grid.weight[:, column]
    if grid.targets[column] not in grid.values:
        firm = (grid.tier[:, column] != Tier.EXPERT) & ~grid.below_threshold[:, column] & (state != State.UNCERTAIN)
        soft = np.where(firm, state == State.PRESENT, soft)
    positives, negatives = (float((weight * share).sum(dtype=np.float64)) for share in (soft, 1 - soft))
    return TargetCounts(positives=positives, negatives=negatives)
