"""Training one model on one split, judging it, and writing down what was done."""

from dataclasses import replace

import numpy as np

from label_factory.learners import figures
from label_factory.learners.dataset import Dataset
from label_factory.learners.fitting import refitted, search, vote_of
from label_factory.learners.model_folder import Card, DataRecord, MemberRecord, Model
from label_factory.learners.settings import Settings
from label_factory.learners.splits import Splitter
from label_factory.progress import Progress


def train_model(data: Dataset, settings: Settings, progress: Progress) -> Model:
    splitter = Splitter([data])
    parts, taught, frozen = splitter.parts(settings), data.taught, data.holdout.any()
    notes = [*data.notes, *splitter.notes]
    for line in notes:
        progress.note(line)
    searches = {name: search(name, settings, taught, parts, progress) for name in settings.members}
    vote = vote_of(searches, settings, taught[parts.validation])

    # A frozen holdout judges the model that is saved. A drawn test part judges first, and then teaches too.
    seen = np.concatenate([parts.train, parts.validation, *[parts.test] * (not frozen)])
    final = refitted(vote, searches, taught[seen], progress) if settings.refit else vote
    test = data.judged[parts.test]
    each = (final if frozen else vote).each(test.texts)
    predicted = vote.of(each)

    rows = {name: int(taught.has_label[own].sum()) for name, own in parts._asdict().items()} | {"test": len(test)}
    members = {
        name: MemberRecord(
            share=vote.shares[name],
            chosen=own.trial,
            trials=own.trials,
            figures=figures.figures(test, each[name]),
            measured=own.measured,
        )
        for name, own in searches.items()
    }
    card = Card(
        task=taught.task,
        settings=settings,
        data=DataRecord(hash=taught.hash, origin=data.origin, rows=rows, judge=data.judge, notes=notes),
        members=members,
        figures=figures.figures(test, predicted),
        baseline=figures.baseline(taught[parts.train], test),
        details=figures.details(test, predicted).to_dict("index"),
        by_category=figures.by_category(test, predicted).to_dict("index"),
    )
    return Model(card, replace(final, members={name: own for name, own in final.members.items() if vote.shares[name]}))
