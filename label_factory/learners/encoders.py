"""Opening a Hugging Face encoder by its name or folder. Code that comes with a model is never run."""

import os
from pathlib import Path
from typing import Any

import torch
import transformers

from data_contracts.errors import FactoryError
from label_factory.columns import Array
from label_factory.extractors.pretrained import MODELS_VARIABLE
from label_factory.learners.descent import Rows

_RESERVED_POSITIONS = 2  # RoBERTa's kind counts positions from 2


def _opened(auto_class: str, name: str | Path, **options: Any) -> Any:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    folders = (Path(root) / Path(name).expanduser() for root in (".", os.environ.get(MODELS_VARIABLE, ".")))
    source = next((folder for folder in folders if (folder / "config.json").is_file()), name)
    try:
        return getattr(transformers, auto_class).from_pretrained(source, trust_remote_code=False, **options)
    except Exception as error:  # transformers and the hub raise many kinds, and all mean the same here
        raise FactoryError(
            f"Cannot load the encoder {name} as {auto_class} ({type(error).__name__}). Give --encoder the name of a "
            "BERT-like model on the Hugging Face hub, or a folder with its config, tokenizer and weights."
        ) from None


def open_encoder(name: str | Path, **options: Any) -> Any:
    encoder = _opened("AutoModel", name, dtype=torch.float32, **options)
    if encoder.config.is_encoder_decoder:
        raise FactoryError(f"{name} has a decoder too. Give --encoder a model that is only an encoder, such as BERT.")
    return encoder


def open_masked_model(name: str) -> tuple[Any, bool]:
    """The encoder under its head for masked tokens, and whether the checkpoint had that head."""
    model, loaded = _opened("AutoModelForMaskedLM", name, dtype=torch.float32, output_loading_info=True)
    return model, not loaded["missing_keys"]


class Tokens:
    """It cuts at the end, within the limits of both the settings and the encoder."""

    def __init__(self, name: str | Path, max_tokens: int) -> None:
        self.tokenizer = _opened("AutoTokenizer", name, truncation_side="right")
        positions = getattr(_opened("AutoConfig", name), "max_position_embeddings", max_tokens)
        self._limit = min(max_tokens, positions - _RESERVED_POSITIONS * (positions % 8 == _RESERVED_POSITIONS))
        self.padding = self.tokenizer.pad_token_id or 0

    def encode(self, texts: Array) -> Rows:
        rows = self.tokenizer(list(texts), truncation=True, max_length=self._limit)["input_ids"]
        return [row or [self.padding] for row in rows]
