"""Several models or label sets on identical repeated splits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from label_factory.columns import Array
from label_factory.learners import figures
from label_factory.learners.dataset import Dataset
from label_factory.learners.examples import Examples
from label_factory.learners.fitting import Search, search, vote_of
from label_factory.learners.settings import Settings
from label_factory.learners.significance import anova, paired_tests
from label_factory.learners.splits import Parts, Splitter
from label_factory.progress import Progress

_BLOCKS = 20


class Arm(NamedTuple):
    name: str
    data: Dataset
    settings: Settings


class Outcome(NamedTuple):
    """What one arm said of one split's test part."""

    test: Examples
    predicted: Array
    measured: dict[str, Any]


@dataclass(frozen=True)
class Experiment:
    """`figure` names the one that is tested. `scores` has a row for each arm and split, and `summary` for each arm.

    `details` and `by_category` are means over the splits, and `confusion` their sum. `record` says what was run.
    """

    figure: str
    summary: pd.DataFrame
    scores: pd.DataFrame
    baseline: dict[str, float]
    pairs: pd.DataFrame
    anova: dict[str, float]
    details: pd.DataFrame
    by_category: pd.DataFrame
    confusion: dict[str, pd.DataFrame]
    record: dict[str, Any]

    def __repr__(self) -> str:
        return self.summary.round(3).to_string()


def _split_outcomes(arms: Sequence[Arm], parts: Parts, repeat: int, progress: Progress) -> Iterator[Outcome]:
    """A member that several arms share, as `bow` and `ensemble` do, is trained once."""
    searches: dict[tuple[int, str, str], Search] = {}
    for at, arm in enumerate(arms, 1):
        settings = arm.settings.model_copy(update={"seed": arm.settings.seed + repeat})
        own, taught = {}, arm.data.taught
        for name in settings.members:
            key = (id(arm.data), settings.model_dump_json(exclude={"model", "ensemble"}), name)
            if key not in searches:
                searches[key] = search(name, settings, taught, parts, Progress())
            own[name] = searches[key]
        vote, test = vote_of(own, settings, taught[parts.validation]), arm.data.judged[parts.test]
        measured = {key: value for found in own.values() for key, value in found.measured.items()}
        yield Outcome(test, vote.scores(test.texts), measured)
        progress.within(1)
        wanted = {(id(later.data), name) for later in arms[at:] for name in later.settings.members}
        searches = {key: kept for key, kept in searches.items() if key[::2] in wanted}


def compare(arms: Sequence[Arm], repeats: int, progress: Progress) -> Experiment:
    first, splitter = arms[0].data, Splitter([arm.data for arm in arms])
    notes = list(dict.fromkeys([*(line for arm in arms for line in arm.data.notes), *splitter.notes]))
    for line in notes:
        progress.note(line)
    splits = [splitter.parts(arms[0].settings, repeat) for repeat in range(repeats)]
    if first.holdout.any():  # in one order, so that its rows line up over the splits
        splits = [parts._replace(test=splits[0].test) for parts in splits]
    progress.start("experiment", repeats * len(arms))
    by_split = [list(_split_outcomes(arms, parts, repeat, progress)) for repeat, parts in enumerate(splits)]
    outcomes = {arm.name: own for arm, *own in zip(arms, *by_split, strict=True)}

    figure = figures.headline(first.taught.task)
    rows = {(name, at + 1): figures.figures(*own[:2]) for name in outcomes for at, own in enumerate(outcomes[name])}
    scores = pd.DataFrame(rows).T.rename_axis(["arm", "split"])
    summary = scores.groupby("arm", sort=False).agg(["mean", "std"])
    tested = scores[figure].unstack("arm")[list(outcomes)].dropna()
    sizes = {name: int(np.mean([len(parts[at]) for parts in splits])) for at, name in enumerate(Parts._fields)}
    jackknife = _jackknife(outcomes, figure, splitter.units[splits[0].test]) if first.holdout.any() else None
    testable = tested if len(tested) > 1 else tested.iloc[:, :0]
    baselines = [figures.baseline(first.taught[parts.train], first.judged[parts.test]) for parts in splits]
    return Experiment(
        figure=figure,
        summary=summary.set_axis([name + "_sd" * (kind == "std") for name, kind in summary.columns], axis=1),
        scores=scores,
        baseline=pd.DataFrame(baselines).mean().to_dict(),
        pairs=paired_tests(testable, sizes["test"] / sizes["train"], jackknife),
        anova=anova(testable),
        details=_means(outcomes, figures.details),
        by_category=_means(outcomes, figures.by_category),
        confusion={
            name: sum(figures.confusion(test, said, first.judged) for test, said, _ in own)
            for name, own in outcomes.items()
        },
        record={
            "task": first.taught.task.model_dump(),
            "judge": first.judge,
            "splits": repeats,
            "rows": sizes,
            "notes": notes,
            "arms": {arm.name: _arm_record(arm, outcomes[arm.name]) for arm in arms},
        },
    )


def _arm_record(arm: Arm, outcomes: list[Outcome]) -> dict[str, Any]:
    data = {"hash": arm.data.taught.hash, "origin": arm.data.origin}
    return {"data": data, "settings": arm.settings.model_dump(), "measured": [own.measured for own in outcomes]}


def _means(outcomes: dict[str, list[Outcome]], table: Callable[[Examples, Array], pd.DataFrame]) -> pd.DataFrame:
    tables = {name: pd.concat(table(*own[:2]) for own in outcomes[name]) for name in outcomes}
    return pd.concat({name: own.groupby(level=0, sort=False).mean() for name, own in tables.items()}, names=["arm"])


def _jackknife(outcomes: dict[str, list[Outcome]], figure: str, units: Array) -> pd.DataFrame:
    """Each arm's mean figure with each block of whole patients left out of the holdout."""
    blocks = pd.factorize(units)[0] % _BLOCKS

    def mean(own: list[Outcome], kept: Array) -> float:
        return float(np.mean([figures.figures(each.test[kept], each.predicted[kept])[figure] for each in own]))

    masks = [blocks != block for block in np.unique(blocks)] if blocks.any() else []
    return pd.DataFrame({name: [mean(own, kept) for kept in masks] for name, own in outcomes.items()}, dtype=float)
