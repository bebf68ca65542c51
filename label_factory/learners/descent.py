"""The training loop of every neural model: batches of like length, mixed precision, early stopping."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from data_contracts.errors import FactoryError
from label_factory.columns import Array
from label_factory.learners.examples import Examples
from label_factory.learners.learner import Learner, Lesson
from label_factory.learners.settings import Trial

Rows = Sequence[Sequence[int]]

_SORTED_BATCHES = 20
_PREDICTION_BATCH = 32
_WARM_UP = 0.06
_FEWEST_BATCHES = 16


def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(large: bool) -> AbstractContextManager[Any]:
    """It pays only for large models and, on a CPU, only with bfloat16 instructions."""
    if device().type == "cuda":
        return torch.autocast("cuda", torch.bfloat16 if _gpu_has_bfloat16() else torch.float16, enabled=large)
    return torch.autocast("cpu", torch.bfloat16, enabled=large and torch.cpu._is_avx512_bf16_supported())


def _gpu_has_bfloat16() -> bool:
    return torch.cuda.is_bf16_supported(including_emulation=False)


@contextmanager
def seeded(seed: int) -> Iterator[np.random.Generator]:
    """Leaves the caller's own random state as it was."""
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        try:
            yield np.random.default_rng(seed)
        except torch.cuda.OutOfMemoryError:
            raise FactoryError("The GPU is out of memory. Lower the model's batch_size or max_tokens.") from None


def padded(rows: Rows, chosen: Array, padding: int) -> tuple[Tensor, Tensor]:
    """The chosen rows as one matrix, and which of its cells are real."""
    own = [torch.tensor(rows[at]) for at in chosen]
    tokens = nn.utils.rnn.pad_sequence(own, batch_first=True, padding_value=padding)
    real = torch.arange(tokens.shape[1]) < torch.tensor([len(row) for row in own])[:, None]
    return tokens.to(device()), real.to(device())


def batches(rows: Rows, size: int, random: np.random.Generator | None = None) -> list[Array]:
    """Rows of like length share a batch, which halves the padding. With `random`, in a new order each time."""
    lengths = np.array([len(row) for row in rows])
    order, span = (random.permutation(len(rows)), size * _SORTED_BATCHES) if random else (np.arange(len(rows)), None)
    pools = np.split(order, range(span, len(order), span)) if span else [order]
    order = np.concatenate([pool[np.argsort(lengths[pool], kind="stable")] for pool in pools])
    found = np.split(order, range(size, len(order), size))
    return [found[at] for at in random.permutation(len(found))] if random else found


class Optimizer:
    """Adam, with a learning rate that warms up and then falls to nothing over `steps`."""

    def __init__(self, network: nn.Module, rate: float, steps: int, large: bool, groups: Any = None) -> None:
        self._network, self._large = network, large
        self._adam = torch.optim.Adam(groups or network.parameters(), rate, fused=True)
        warm_up = math.ceil(_WARM_UP * steps)
        self._schedule = torch.optim.lr_scheduler.LambdaLR(
            self._adam, lambda step: min((step + 1) / warm_up, (steps - step) / max(1, steps - warm_up))
        )
        self._scaler = torch.amp.GradScaler(enabled=large and device().type == "cuda" and not _gpu_has_bfloat16())

    def step(self, loss_of: Callable[[Array], Tensor], batch: Array) -> None:
        self._network.train()
        self._adam.zero_grad()
        with mixed_precision(self._large):
            loss = loss_of(batch)
        self._scaler.scale(loss).backward()
        self._scaler.unscale_(self._adam)
        nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
        self._scaler.step(self._adam)
        self._scaler.update()
        self._schedule.step()


class Network(nn.Module, Learner):
    """`forward(tokens, real)` gives logits or, for numbers, distances from the training mean in units of spread."""

    large = False
    padding = 0

    def __init__(self, kind: str, outputs: int) -> None:
        super().__init__()
        self.kind = kind
        self.register_buffer("centre", torch.zeros(outputs, dtype=torch.float64))
        self.register_buffer("unit", torch.ones(outputs, dtype=torch.float64))

    def encode(self, texts: Array) -> Rows:
        raise NotImplementedError

    def parameter_groups(self, rate: float) -> Any:
        """For parts that learn at another rate."""

    def predict(self, texts: Array, alone: bool = False) -> Array:
        return self._predict(self.encode(texts), 1 if alone else _PREDICTION_BATCH)

    @torch.no_grad()
    def _predict(self, rows: Rows, size: int = _PREDICTION_BATCH) -> Array:
        self.to(device()).eval()
        order = batches(rows, size)
        with mixed_precision(self.large):
            raw = torch.cat([self(*padded(rows, batch, self.padding)) for batch in order])
        raw = self.centre + self.unit * raw.double()
        found = {"category": raw.softmax(1), "labels": raw.sigmoid(), "number": raw}[self.kind]
        return found.cpu().numpy()[np.argsort(np.concatenate(order))]

    def learn(self, name: str, lesson: Lesson, trial: Trial, random: np.random.Generator) -> "Network":
        train, rows = lesson.train, self.encode(lesson.train.texts)
        values = train.values
        if self.kind == "number":
            self.centre, self.unit = torch.tensor(train.mean), torch.tensor(train.spread)
            values = (values - train.mean) / train.spread
        elif self.kind == "labels":  # starting from the base rates saves the first epochs
            self.centre = torch.tensor(train.mean).logit(0.01)
        self.to(device())
        wanted, weights = (
            torch.tensor(own, dtype=torch.float32, device=device())
            for own in (values, train.weights / train.weights.mean())
        )

        def loss_of(batch: Array) -> Tensor:
            raw = self(*padded(rows, batch, self.padding)).float()
            if self.kind == "category":
                return (nn.functional.cross_entropy(raw, wanted[batch], reduction="none") * weights[batch, 0]).mean()
            if self.kind == "labels":
                return nn.functional.binary_cross_entropy_with_logits(
                    raw + self.centre.float(), wanted[batch], weights[batch]
                )
            return ((raw - wanted[batch]) ** 2 * weights[batch]).mean()

        size = min(trial["batch_size"], max(4, len(rows) // _FEWEST_BATCHES))  # a small set still needs many steps
        rate, per_epoch = trial["learning_rate"], math.ceil(len(rows) / size)
        steps = trial["epochs"] * per_epoch
        optimizer = Optimizer(self, rate, steps, self.large, self.parameter_groups(rate))
        lesson.progress.start(name, steps)

        def run_epoch() -> None:
            for batch in batches(rows, size, random):
                optimizer.step(loss_of, batch)
                lesson.progress.within(1)

        if lesson.validation:
            self._stop_early(name, run_epoch, lesson.validation, trial)
        else:
            for _ in range(trial["best_epoch"]):
                run_epoch()
        lesson.progress.advance(steps)
        return self.cpu()

    def _stop_early(self, name: str, run_epoch: Callable[[], None], validation: Examples, trial: Trial) -> None:
        """Keeps the epoch with the lowest validation loss, and stops when `patience` more have not beaten it."""
        checks, best_loss, best_epoch, best = self.encode(validation.texts), math.inf, 0, None
        for epoch in range(trial["epochs"]):
            run_epoch()
            if (loss := validation.losses(self._predict(checks)).mean()) < best_loss:
                best_loss, best_epoch = loss, epoch
                best = {key: value.to("cpu", copy=True) for key, value in self.state_dict().items()}
            if epoch - best_epoch >= trial["patience"]:
                break
        if best is None:
            raise FactoryError(f"Training {name} diverged. Lower {name}.learning_rate.")
        self.load_state_dict(best)
        trial["best_epoch"], trial["last_epoch"] = best_epoch + 1, epoch + 1
