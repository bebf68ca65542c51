"""Drawing a blind sample: at random within each target and state, silence included."""

import heapq
import math

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.states import State
from label_factory.review.blind import Sample, samples_in
from label_factory.review.pairs import Pairs
from label_factory.review.store import Store, new_id, standing
from label_factory.workspace.files import flush, replacing
from label_factory.workspace.releases import Release, release_names


def blind_store(release: Release) -> Store:
    return Store(release.workspace, release.manifest.pack.name, blind=True)


def unfinished(release: Release, size: int | None = None, *, same_release: bool = False) -> Sample | None:
    """The pack's newest sample, of that size if one is given, that has pairs left and whose release is still there."""
    store = blind_store(release)
    answers = standing(store.records())
    releases = [release.name] if same_release else release_names(release.workspace)
    for sample in reversed(samples_in(store)):
        if (
            size in (None, sample.asked)
            and sample.release in releases
            and sample.first_open(answers) < len(sample.draws)
        ):
            return sample
    return None


def draw_sample(release: Release, size: int, seed: int | None = None) -> Sample:
    """Draws and stores a new sample. It starts with one pair of each stratum; both parts are in random order."""
    pairs, random = Pairs(release), np.random.default_rng(seed)
    by_report = pairs.coded("state", State.names()).reshape(len(pairs.ids), -1).astype(np.int16)
    by_report += np.arange(len(pairs.targets), dtype=np.int16) * len(State)
    strata = by_report.ravel()
    sizes = {stratum: int(count) for stratum, count in enumerate(np.bincount(strata)) if count}
    first: list[int] = []
    rest: list[int] = []
    for stratum, count in _allotted(sizes, size, random).items():
        reports = random.choice(np.flatnonzero(by_report[:, stratum // len(State)] == stratum), count, replace=False)
        own = reports * len(pairs.targets) + stratum // len(State)
        first.append(int(own[0]))
        rest.extend(own[1:])
    order = [*random.permutation(first), *random.permutation(rest)]
    sample = Sample(
        id=new_id(),
        release=release.name,
        asked=size,
        scales={name: target.get("scale") for name, target in release.manifest.pack.targets.items()},
        sizes=sizes,
        draws=[(pairs.key(int(pair)), int(strata[pair])) for pair in order],
    )
    store = blind_store(release)
    with replacing(sample.frame(store)) as temporary:
        frame = pa.table([pairs.ids, *by_report.T], names=["report id", *pairs.targets])
        pq.write_table(frame, temporary, write_page_checksum=True)
    flush(store.folder)
    store.add_sample(sample.model_dump_json())
    return sample


def _allotted(sizes: dict[int, int], total: int, random: np.random.Generator) -> dict[int, int]:
    """One pair for each stratum, and then by the square root of its size.

    Equal shares would leave missed findings to a few silent pairs; shares by size would draw almost only silence.
    """
    counts = dict.fromkeys(random.permutation(list(sizes))[:total].tolist(), 1)
    claims = [(-math.sqrt(sizes[stratum]) / 2, stratum) for stratum in counts if sizes[stratum] > 1]
    heapq.heapify(claims)
    for _ in range(min(total, sum(sizes.values())) - len(counts)):
        _, stratum = heapq.heappop(claims)
        counts[stratum] += 1
        if counts[stratum] < sizes[stratum]:
            heapq.heappush(claims, (-math.sqrt(sizes[stratum]) / (counts[stratum] + 1), stratum))
    return counts
