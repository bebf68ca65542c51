"""`bow`: a linear model over sublinear term counts, weighted by how well each term tells the classes apart."""

import json
import warnings
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_matrix, hstack
from scipy.special import expit, softmax, xlogy

from label_factory.columns import Array
from label_factory.learners.examples import Examples, Task
from label_factory.learners.learner import Learner, Lesson
from label_factory.learners.settings import Trial
from label_factory.learners.terms import Counts, Terms, lead

_SHARES = (2 / 3, 2 / 3, 1 / 3)  # of stems, pieces and pairs in a row of length 1
_SMOOTHING = 0.2  # in documents, spread over all classes
_LOGISTIC_C = 15  # the logistic loss needs less regularisation than the hinge for the same fit
_UNREACHABLE = -10.0
_TINY = 1e-12


def _counts(terms: Terms, texts: Array) -> tuple[Counts, Counts]:
    """The logarithms of the counts in whole texts, and in their first sentences."""
    whole, first = terms.count(list(texts)), terms.count([lead(text) for text in texts])
    for block in (*whole, *first):
        block.data = 1 + np.log(block.data)
    return whole, first


def _features(counts: tuple[Counts, Counts], trial: Trial) -> Counts:
    return [whole + trial["lead"] * first if trial["lead"] else whole for whole, first in zip(*counts, strict=True)]


def _term_weights(block: csr_matrix, classes: Array | None) -> Array:
    """One less the entropy of a term's rates in the classes or, without classes, its inverse document frequency."""
    if classes is None:
        return 1 + np.log((1 + block.shape[0]) / (1 + block.getnnz(axis=0)))
    classes = classes[:, classes.any(axis=0)]
    present = csr_matrix((np.ones(block.nnz), block.indices, block.indptr), block.shape)
    rates = present.T @ classes / classes.mean(0) + _SMOOTHING
    rates /= rates.sum(1, keepdims=True)
    return (1 + xlogy(rates, rates).sum(1) / np.log(max(2, classes.shape[1]))).clip(1e-3)


def _rows(blocks: Counts, weights: list[Array]) -> csr_matrix:
    scaled = []
    for block, own, share in zip(blocks, weights, _SHARES, strict=True):
        block = csr_matrix((block.data * own[block.indices], block.indices, block.indptr), block.shape)
        lengths = np.sqrt(np.asarray(block.power(2).sum(1)).ravel()).clip(_TINY)
        block.data *= np.repeat(share / lengths, np.diff(block.indptr))
        scaled.append(block)
    return hstack(scaled, format="csr")


def _solve(kind: str, rows: csr_matrix, values: Array, weights: Array, c: float) -> tuple[Array, Array]:
    """Coefficients and intercepts for all classes of a category, or for one number or label."""
    from sklearn.linear_model import LogisticRegression, Ridge
    from sklearn.svm import LinearSVC

    if kind == "number" and len(values):
        ridge = Ridge(alpha=1 / (2 * c), solver="sparse_cg", tol=1e-3).fit(rows, values[:, 0], weights)
        return ridge.coef_[:, None], np.array([ridge.intercept_])
    coefficients, intercepts = np.zeros((rows.shape[1], values.shape[1])), np.full(values.shape[1], _UNREACHABLE)
    if kind == "number":
        return coefficients, np.zeros(1)
    if kind == "labels":  # a soft label is a positive and a negative row that share its weight
        shares = np.concatenate([weights * (1 - values[:, 0]), weights * values[:, 0]])
        positive, row = np.divmod(np.flatnonzero(shares), len(weights))
        if len(set(positive)) < 2:
            return coefficients, np.log([(shares[len(weights) :].sum() + 1) / (shares[: len(weights)].sum() + 1)])
        logistic = LogisticRegression(C=_LOGISTIC_C * c, solver="liblinear", dual=True, tol=0.05, random_state=0)
        logistic.fit(rows[row], positive, shares[shares > 0])
        return logistic.coef_.T, logistic.intercept_
    # One class against many others is a lopsided problem, which balancing mends. Two classes keep their true shares.
    balance = "balanced" if np.count_nonzero(values.any(axis=0)) > 2 else None
    svm = LinearSVC(C=c, class_weight=balance, dual=True, tol=0.05, random_state=0).fit(rows, values.argmax(1), weights)
    signs = 1 if balance else np.array([-1, 1])
    coefficients[:, svm.classes_], intercepts[svm.classes_] = svm.coef_.T * signs, svm.intercept_ * signs
    return coefficients, intercepts


@dataclass(frozen=True)
class Bow(Learner):
    """`weights` has one column for a category and otherwise one for each output."""

    task: Task
    trial: Trial
    terms: Terms
    weights: Array
    coefficients: Array
    intercepts: Array

    @classmethod
    def trainer(cls, lesson: Lesson) -> Callable[[Trial], Learner]:
        terms = Terms.of(list(lesson.train.texts), lesson.settings.bow.max_terms)
        counts = _counts(terms, lesson.train.texts)

        def train(trial: Trial) -> Learner:
            model = cls._fit(lesson.train, trial, terms, _features(counts, trial), lesson.progress.within)
            if lesson.validation and model.task.classes:
                trial["sharpness"] = model._sharpness(lesson.validation)
            return model

        trials = len(lesson.settings.bow.trials()) if lesson.validation else 1
        lesson.progress.start("bow", trials * len(lesson.train.task.targets))
        return train

    @classmethod
    def _fit(cls, train: Examples, trial: Trial, terms: Terms, blocks: Counts, done: Callable[[int], None]) -> "Bow":
        task, fits = train.task, []
        for columns in [slice(None)] if task.classes else [slice(at, at + 1) for at in range(len(task.targets))]:
            used = train.weights[:, columns].any(axis=1)
            values, weights = train.values[used, columns], train.weights[used, columns][:, 0]
            own = blocks if used.all() else [block[used] for block in blocks]
            classes = (values if task.classes else np.hstack([values, 1 - values])) * weights[:, None]
            supervised = trial["term_weights"] == "class" and task.kind != "number" and used.any()
            term_weights = [_term_weights(block, classes if supervised else None) for block in own]
            with warnings.catch_warnings(action="ignore"):  # a solver that stops early still gives a usable fit
                fit = _solve(task.kind, _rows(own, term_weights), values, weights, trial["c"])
            fits.append((np.concatenate(term_weights)[:, None], *fit))
            done(1)
        return cls(task, trial, terms, *(np.hstack(part).astype(np.float32) for part in zip(*fits, strict=True)))

    def _sharpness(self, validation: Examples) -> float:
        """What turns margins into probabilities. Smoothed labels keep a faultless part from making them certain."""
        margins, doubt = self._margins(validation.texts), 1 / (len(validation) + 2)
        smooth = replace(validation, values=validation.values * (1 - doubt) + doubt * validation.mean)
        best = minimize_scalar(lambda by: smooth.losses(softmax(by * margins, axis=1)).mean(), bounds=(0.2, 12))
        return float(best.x)

    def _margins(self, texts: Array) -> Array:
        margins, start = np.tile(self.intercepts.astype(float), (len(texts), 1)), 0
        for block, share in zip(_features(_counts(self.terms, texts), self.trial), _SHARES, strict=True):
            own = slice(start, start := start + block.shape[1])
            block, weights = block.astype(float), self.weights[own]
            lengths = np.sqrt(block.power(2) @ weights**2).clip(_TINY)
            margins += share * (block @ (weights * self.coefficients[own])) / lengths
        return margins

    def predict(self, texts: Array, alone: bool = False) -> Array:
        margins = self._margins(texts)
        if self.task.classes:
            return softmax(self.trial["sharpness"] * margins, axis=1)
        return expit(margins) if self.task.kind == "labels" else margins

    def save(self, folder: Path) -> None:
        (folder / "terms.json").write_text(json.dumps(asdict(self.terms)))
        arrays = {name: getattr(self, name) for name in ("weights", "coefficients", "intercepts")}
        np.savez(folder / "linear.npz", **arrays)

    @classmethod
    def load(cls, folder: Path, task: Task, trial: Trial) -> Learner:
        with np.load(folder / "linear.npz", allow_pickle=False) as arrays:
            return cls(task, trial, Terms(**json.loads((folder / "terms.json").read_bytes())), **arrays)
