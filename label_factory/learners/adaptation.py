"""Domain adaptation: more masked language modelling, on the user's own training texts."""

import math
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from data_contracts.errors import FactoryError
from label_factory.columns import Array
from label_factory.learners.descent import Optimizer, Rows, batches, device, mixed_precision, padded, seeded
from label_factory.learners.encoders import Tokens, open_masked_model
from label_factory.learners.learner import Lesson

_HEAD_RATE = 2e-3
_HIDDEN, _SWAPPED = 0.8, 0.1  # of the chosen tokens; the others stay as they are, as in BERT


class MaskedModel:
    def __init__(self, lesson: Lesson, tokens: Tokens) -> None:
        self._lesson, self._options, self._tokens = lesson, lesson.settings.adaptation, tokens
        self.model, self.had_head = open_masked_model(lesson.settings.transformer.encoder)
        self.model.to(device())
        self._special = torch.tensor(tokens.tokenizer.all_special_ids, device=device())

    def _losses(self, rows: Rows, batch: Array, random: np.random.Generator) -> Tensor:
        """The loss of each token that was chosen for masking."""
        tokens, real = padded(rows, batch, self._tokens.padding)
        choice, fate, swap = torch.tensor(random.random((3, *tokens.shape)), device=device())
        choice = choice.masked_fill(~real | torch.isin(tokens, self._special), 1)
        chosen = (choice < self._options.masking) | (choice == choice.min())
        tokenizer = self._tokens.tokenizer
        shown = torch.where(chosen & (fate < _HIDDEN + _SWAPPED), (swap * len(tokenizer)).long(), tokens)
        shown = shown.masked_fill(chosen & (fate < _HIDDEN), tokenizer.mask_token_id)

        def only_chosen(module: nn.Module, inputs: Any, output: Any) -> None:
            """Scoring the whole vocabulary at every other place would cost as much as the encoder."""
            output.last_hidden_state = output.last_hidden_state[chosen][None]

        with self.model.base_model.register_forward_hook(only_chosen):
            logits = self.model(input_ids=shown, attention_mask=real.long()).logits
        return nn.functional.cross_entropy(logits[0].float(), tokens[chosen], reduction="none")

    @torch.no_grad()
    def loss(self, rows: Rows) -> float:
        """The same tokens are masked on every call."""
        self.model.eval()
        random = np.random.default_rng(self._lesson.settings.seed)
        with mixed_precision(True):
            losses = [self._losses(rows, batch, random) for batch in batches(rows, self._options.batch_size)]
        return torch.cat(losses).mean().item()

    def learn(self, name: str, rows: Rows, rate: float, epochs: int, random: np.random.Generator) -> None:
        steps = epochs * math.ceil(len(rows) / self._options.batch_size)
        optimizer = Optimizer(self.model, rate, steps, True)
        self._lesson.progress.start(name, steps)
        for _ in range(epochs):
            for batch in batches(rows, self._options.batch_size, random):
                optimizer.step(lambda own: self._losses(rows, own, random).mean(), batch)
                self._lesson.progress.within(1)


def adapted_weights(lesson: Lesson, tokens: Tokens) -> dict[str, Tensor]:
    """The encoder's weights after adaptation. The loss on the validation texts, before and after, is recorded."""
    settings, options = lesson.settings, lesson.settings.adaptation
    if tokens.tokenizer.mask_token_id is None:
        raise FactoryError(f"{settings.transformer.encoder} has no mask token. Train it without --adapt.")
    assert lesson.validation, "a transformer is never refitted"
    rows, held_out = tokens.encode(lesson.corpus), tokens.encode(lesson.validation.texts)
    with seeded(settings.seed) as random:
        masked = MaskedModel(lesson, tokens)
        encoder = masked.model.base_model
        if not masked.had_head:  # a random head would wreck the encoder, and make any adaptation look like a gain
            encoder.requires_grad_(False)
            masked.learn("masking head", rows, _HEAD_RATE, 1, random)
            encoder.requires_grad_(True)
        encoder.get_input_embeddings().requires_grad_(not settings.transformer.freeze_embeddings)
        before = masked.loss(held_out)
        masked.learn("adaptation", rows, options.learning_rate, options.epochs, random)
        after = masked.loss(held_out)
    lesson.measured["adaptation"] = {
        "texts": len(rows),
        "pretrained_head": masked.had_head,
        "loss_before": before,
        "loss_after": after,
    }
    return encoder.cpu().state_dict()
