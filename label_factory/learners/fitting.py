"""The one path from examples to a model: the search over settings, the members' shares, and the refit."""

from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np

from label_factory.columns import Array
from label_factory.learners.dataset import check_variety
from label_factory.learners.examples import Examples
from label_factory.learners.learner import Learner, Lesson, learner_class
from label_factory.learners.model import Vote, pooled
from label_factory.learners.preparing import prepared
from label_factory.learners.settings import Member, Settings, Trial
from label_factory.learners.splits import Parts
from label_factory.progress import Progress

_SHARE_STEPS = 20


@dataclass(frozen=True)
class Search:
    """A member's best trial with what it says of the validation part, and all trials with their losses."""

    learner: Learner
    trial: Trial
    on_validation: Array
    trials: list[Trial]
    measured: dict[str, Any]


def _lesson(name: Member, settings: Settings, train: Examples, check: Examples | None, progress: Progress) -> Lesson:
    options = settings.preparation(name)
    train = replace(train, texts=prepared(train.texts, options))
    check = check and replace(check, texts=prepared(check.texts, options))
    return Lesson(settings, train.labelled, check, train.texts, progress)


def search(name: Member, settings: Settings, examples: Examples, parts: Parts, progress: Progress) -> Search:
    check_variety(examples[parts.train])
    lesson = _lesson(name, settings, examples[parts.train], examples[parts.validation], progress)
    assert lesson.validation
    train, trials, best = learner_class(name).trainer(lesson), getattr(settings, name).trials(), None
    for trial in trials:
        learner = train(trial)
        predicted = learner.predict(lesson.validation.texts)
        trial["validation_loss"] = float(lesson.validation.losses(predicted).mean())
        if best is None or trial["validation_loss"] < best.trial["validation_loss"]:
            best = Search(learner, trial, predicted, trials, lesson.measured)
    assert best
    return best


def vote_of(searches: dict[Member, Search], settings: Settings, validation: Examples) -> Vote:
    """Weighted shares are those with the lowest validation loss, and may give one member everything."""
    count, said = len(searches), [own.on_validation for own in searches.values()]
    shares = np.full(count, 1 / count)
    if settings.ensemble.voting == "weighted":
        grid = (steps for steps in product(range(_SHARE_STEPS + 1), repeat=count) if sum(steps) == _SHARE_STEPS)
        shares = min(
            (np.array(steps) / _SHARE_STEPS for steps in grid),
            key=lambda own: validation.losses(pooled(validation.task.kind, said, own)).mean(),
        )
    members = {name: own.learner for name, own in searches.items()}
    return Vote(validation.task, settings, members, dict(zip(searches, shares.tolist(), strict=True)))


def refitted(vote: Vote, searches: dict[Member, Search], examples: Examples, progress: Progress) -> Vote:
    """The chosen trials again, on more rows. A transformer stays as it is, since that would double its hours."""
    members = dict(vote.members)
    for name, member in members.items():
        if member.cheap_to_refit and vote.shares[name]:
            lesson = _lesson(name, vote.settings, examples, None, progress)
            members[name] = type(member).trainer(lesson)(searches[name].trial)
    return replace(vote, members=members)
