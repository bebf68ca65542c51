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


def _best_shares(said: list[Array], validation: Examples) -> Array:
    """A small validation part flatters some blend by chance, so the vote leaves its best member only as far as it must.

    Of the blends that make no more mistakes than that member, and whose squared error is within one standard error of
    the least, this is the nearest to it. Cross-entropy would favour weak members, as they soften confident mistakes.
    """
    grid = [own for own in product(range(_SHARE_STEPS + 1), repeat=len(said)) if sum(own) == _SHARE_STEPS]
    shares, task, weights = np.array(grid) / _SHARE_STEPS, validation.task, validation.weights
    unit, truth = validation.spread if task.kind == "number" else 1, validation.values.argmax(1)

    def errors(own: Array) -> Array:
        return (((pooled(task.kind, said, own) - validation.values) / unit) ** 2 * weights).sum(1)

    def mistakes(own: Array) -> float:
        return weights[:, 0] @ (pooled(task.kind, said, own).argmax(1) != truth) if task.classes else 0

    alone = min(np.eye(len(said)), key=lambda own: (mistakes(own), errors(own).sum()))
    allowed = mistakes(alone)
    sound = sorted((own for own in shares if mistakes(own) <= allowed), key=lambda own: errors(own).sum())
    least = errors(sound[0])
    close = [own for own in sound if (more := errors(own) - least).mean() <= more.std() / np.sqrt(len(more))]
    return max(close, key=lambda own: own @ alone)


def vote_of(searches: dict[Member, Search], settings: Settings, validation: Examples) -> Vote:
    said = [own.on_validation for own in searches.values()]
    equal = settings.ensemble.voting == "equal"
    shares = np.full(len(said), 1 / len(said)) if equal else _best_shares(said, validation)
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
