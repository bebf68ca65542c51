"""`cnn` and `gru`: small networks over word vectors. Padding never reaches their result."""

import json
from collections.abc import Callable
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from label_factory.columns import Array
from label_factory.learners.descent import Network, Rows, seeded
from label_factory.learners.examples import Task
from label_factory.learners.learner import Learner, Lesson
from label_factory.learners.settings import Trial
from label_factory.learners.word_vectors import PADDING, UNKNOWN, Vocabulary, file_vectors, trained_vectors

_VECTOR_LENGTH = 4.0
_WORD_DROPOUT = 0.2
_OPENING_WORDS = 16


class WordNetwork(Network):
    def __init__(self, task: Task, trial: Trial, vocabulary: Vocabulary, dimensions: int) -> None:
        super().__init__(task.kind, len(task.outputs))
        self.vocabulary = vocabulary
        self.vectors = nn.Embedding(len(vocabulary), dimensions, PADDING)
        self.dropout = nn.Dropout(trial["dropout"])
        self.head = nn.Linear(3 * self.build(trial, dimensions), len(task.outputs))

    def build(self, trial: Trial, dimensions: int) -> int:
        """Makes the layers that `read` uses, and says how many features they give for a word."""
        raise NotImplementedError

    def read(self, vectors: Tensor, real: Tensor) -> Tensor:
        raise NotImplementedError

    def encode(self, texts: Array) -> Rows:
        return self.vocabulary.encode(texts)

    def forward(self, tokens: Tensor, real: Tensor) -> Tensor:
        if self.training:
            tokens = tokens.masked_fill(real & (torch.rand_like(tokens.float()) < _WORD_DROPOUT), UNKNOWN)
        features, unreal = self.read(self.vectors(tokens), real), ~real[..., None]
        # The maximum says whether something is there, the mean how much of it, and the opening what a title says.
        floored = features.masked_fill(unreal, -1)
        most, opening = floored.max(1).values, floored[:, :_OPENING_WORDS].max(1).values
        mean = features.masked_fill(unreal, 0).sum(1) / real.sum(1, keepdim=True)
        return self.head(self.dropout(torch.cat([most, mean, opening], 1)))

    @classmethod
    def trainer(cls, lesson: Lesson) -> Callable[[Trial], Learner]:
        options, seed = lesson.settings.words, lesson.settings.seed
        vocabulary = Vocabulary.of(lesson.corpus, options)
        if options.file:
            vectors, found = file_vectors(vocabulary, Path(options.file))
            lesson.measured["word_vectors"] = {"words": len(vocabulary.known), "in_file": found}
        else:
            vectors = trained_vectors(vocabulary, lesson.corpus, options.dimensions, seed)
        vectors[PADDING] = 0

        def train(trial: Trial) -> Learner:
            with seeded(seed) as random:
                network = cls(lesson.train.task, trial, vocabulary, vectors.shape[1])
                network.vectors.weight.data = torch.tensor(_VECTOR_LENGTH * vectors, dtype=torch.float32)
                return network.learn(cls.__name__.lower(), lesson, trial, random)

        return train

    def save(self, folder: Path) -> None:
        own = {"known": self.vocabulary.known, "max_words": self.vocabulary.max_words}
        (folder / "words.json").write_text(json.dumps(own | {"dimensions": self.vectors.embedding_dim}))
        # On a GPU a GRU's weights are views of one buffer, which safetensors refuses.
        weights = {key: value.to("cpu", copy=True) for key, value in self.state_dict().items()}
        save_file(weights, folder / "network.safetensors")

    @classmethod
    def load(cls, folder: Path, task: Task, trial: Trial) -> Learner:
        own = json.loads((folder / "words.json").read_bytes())
        network = cls(task, trial, Vocabulary(own["known"], own["max_words"]), own["dimensions"])
        network.load_state_dict(load_file(folder / "network.safetensors"))
        return network


class Cnn(WordNetwork):
    def build(self, trial: Trial, dimensions: int) -> int:
        self.filters = nn.Conv1d(dimensions, trial["filters"], trial["width"], padding=trial["width"] // 2)
        return trial["filters"]

    def read(self, vectors: Tensor, real: Tensor) -> Tensor:
        return self.filters(vectors.mT).mT[:, : real.shape[1]].relu()


class Gru(WordNetwork):
    def build(self, trial: Trial, dimensions: int) -> int:
        self.onward, self.backward = (
            nn.GRU(dimensions, trial["units"], trial["layers"], batch_first=True) for _ in range(2)
        )
        return 2 * trial["units"]

    def read(self, vectors: Tensor, real: Tensor) -> Tensor:
        """Each text is reversed within its own length: packed sequences do the same, several times slower on a CPU."""
        places = (real.sum(1, keepdim=True) - 1 - torch.arange(real.shape[1], device=real.device)).clamp(0)
        reversed_vectors = vectors.gather(1, places[..., None].expand_as(vectors))
        return torch.cat([self.onward(vectors)[0], self.backward(reversed_vectors)[0]], 2)
