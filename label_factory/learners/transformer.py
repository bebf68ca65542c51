"""`transformer`: a pretrained encoder, fine-tuned under a head of dense layers."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from label_factory.columns import Array
from label_factory.learners.adaptation import adapted_weights
from label_factory.learners.descent import Network, Rows, seeded
from label_factory.learners.encoders import Tokens, open_encoder
from label_factory.learners.examples import Task
from label_factory.learners.learner import Learner, Lesson
from label_factory.learners.settings import Trial

_HEAD_SPEED = 10  # the head starts from nothing, and the encoder from something worth keeping


class Transformer(Network):
    large = True
    cheap_to_refit = False

    def __init__(self, task: Task, trial: Trial, encoder: Any, tokens: Tokens) -> None:
        super().__init__(task.kind, len(task.outputs))
        self.encoder, self.tokens, self.padding, self.pooling = encoder, tokens, tokens.padding, trial["pooling"]
        self.head, width = nn.Sequential(), encoder.config.hidden_size
        for _ in range(trial["head_layers"]):
            self.head.extend([nn.Linear(width, width := trial["head_units"]), nn.ReLU(), nn.Dropout(trial["dropout"])])
        self.head.append(nn.Linear(width, len(task.outputs)))

    def encode(self, texts: Array) -> Rows:
        return self.tokens.encode(texts)

    def parameter_groups(self, rate: float) -> Any:
        return [{"params": self.encoder.parameters()}, {"params": self.head.parameters(), "lr": _HEAD_SPEED * rate}]

    def forward(self, tokens: Tensor, real: Tensor) -> Tensor:
        states = self.encoder(input_ids=tokens, attention_mask=real.long()).last_hidden_state
        if self.pooling == "first":
            return self.head(states[:, 0])
        return self.head((states * real[..., None]).sum(1) / real.sum(1, keepdim=True))

    @classmethod
    def trainer(cls, lesson: Lesson) -> Callable[[Trial], Learner]:
        options = lesson.settings.transformer
        tokens = Tokens(options.encoder, options.max_tokens)
        adapted = adapted_weights(lesson, tokens) if lesson.settings.adaptation.enabled else {}

        def train(trial: Trial) -> Learner:
            with seeded(lesson.settings.seed) as random:
                encoder = open_encoder(options.encoder)
                encoder.load_state_dict(adapted, strict=False)  # the masked model has no pooler, which is not used
                encoder.get_input_embeddings().requires_grad_(not options.freeze_embeddings)
                return cls(lesson.train.task, trial, encoder, tokens).learn("transformer", lesson, trial, random)

        return train

    def save(self, folder: Path) -> None:
        """`encoder` is an ordinary Hugging Face folder, so `--encoder` can start from it."""
        self.encoder.save_pretrained(folder / "encoder")
        self.tokens.tokenizer.save_pretrained(folder / "encoder")
        own = {key: value for key, value in self.state_dict().items() if not key.startswith("encoder.")}
        save_file(own, folder / "head.safetensors")

    @classmethod
    def load(cls, folder: Path, task: Task, trial: Trial) -> Learner:
        source = folder.resolve() / "encoder"
        network = cls(task, trial, open_encoder(source, use_safetensors=True), Tokens(source, trial["max_tokens"]))
        network.load_state_dict(network.encoder.state_dict(prefix="encoder.") | load_file(folder / "head.safetensors"))
        return network
