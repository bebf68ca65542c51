"""What people said under another pack's or target's id. A run says so, since it cannot know that both mean the same."""

from collections.abc import Iterator

import pyarrow as pa

from data_contracts.pack import Pack
from label_factory.experts.sheet import some
from label_factory.experts.store import labelled_packs, stored_labels
from label_factory.review.store import Store
from label_factory.workspace.layout import Workspace


def left_behind(workspace: Workspace, pack: Pack, own_labels: pa.Table) -> Iterator[str]:
    targets, store = set(pack.published), Store(workspace, pack.name)
    labelled, decided = _targets(own_labels), {record.target for record in store.records()}
    for what, own in (("Expert labels", labelled), ("Decisions", decided)):
        if gone := sorted(own - targets):
            yield f"{what} are not applied to targets that the pack no longer has: {some(gone)}."
    for other in () if labelled else labelled_packs(workspace):
        if targets & _targets(stored_labels(workspace, other)):
            yield f"The expert labels of {other} do not apply to {pack.name}. To use them, give --gold again."
    for other in () if decided else store.other_packs():
        if any(record.target in targets for record in Store(workspace, other).records()):
            yield f"The reviewers' decisions on {other} do not apply to {pack.name}."


def _targets(labels: pa.Table) -> set[str]:
    return set(labels["target"].unique().to_pylist())
