"""Finding, downloading and running the pretrained models of the default policy."""

import hashlib
import os
import sys
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from data_contracts.errors import FactoryError
from label_factory.columns import Array

MODELS_VARIABLE = "LABEL_FACTORY_MODELS"
_FILES = ["config.json", "tokenizer*.json", "special_tokens_map.json", "added_tokens.json", "*.model", "vocab.txt",
          "model*.safetensors*"]  # fmt: skip
_MAX_TOKENS = 192
_PAD_TO = 8
_CPU_BATCH, _GPU_BATCH = 8, 64


def download(name: str, into: Path | None = None) -> Path:
    """Fetches a model from the Hugging Face hub, into its cache or a folder. Weights come as safetensors only."""
    from huggingface_hub import snapshot_download

    if sys.stderr.isatty():
        print(f"Downloading the model {name}, once. `--policy offline` needs none.", file=sys.stderr)
    try:
        return Path(snapshot_download(name, allow_patterns=_FILES, local_dir=into and into / name))
    except Exception as error:  # the hub client raises many kinds, and all mean the same here
        raise FactoryError(
            f"Cannot download the model {name} ({type(error).__name__}). Use --policy offline, which needs no model. "
            f"Or run `label-factory models download DIR` on a machine with internet, copy DIR here and set "
            f"{MODELS_VARIABLE}=DIR. A policy's `model` setting also takes a local folder."
        ) from None


def model_folder(name: str, beside: Path) -> Path:
    """A local folder, the folder of downloaded models, the hub's cache, and only then the network."""
    for root in (beside, os.environ.get(MODELS_VARIABLE)):
        if root and (Path(root) / Path(name).expanduser() / "config.json").is_file():
            return (Path(root) / Path(name).expanduser()).resolve()
    return _from_hub(name)


@cache
def _from_hub(name: str) -> Path:
    from huggingface_hub import try_to_load_from_cache

    is_hub_name = name.count("/") <= 1 and name[:1].isalnum()
    cached = [
        is_hub_name and try_to_load_from_cache(name, file)
        for file in ("model.safetensors", "tokenizer.json", "config.json")
    ]
    return Path(str(cached[0])).parent if all(isinstance(path, str) for path in cached) else download(name)


@cache
def model_hash(folder: Path) -> str:
    """From the configuration and both ends of the weights: enough to tell models apart without reading a gigabyte."""
    found = hashlib.sha256((folder / "config.json").read_bytes())
    for path in sorted(folder.glob("*.safetensors")):
        with path.open("rb") as file:
            found.update(file.read(2**20))
            file.seek(max(0, path.stat().st_size - 2**22))
            found.update(file.read())
    return f"{found.hexdigest()}-{_hardware()[1]}"


@cache
def _hardware() -> tuple[str, Any]:
    """A GPU where there is one. On a CPU with bfloat16 instructions, that type is about four times as fast."""
    import torch

    if torch.cuda.is_available():
        return "cuda", torch.float16
    return "cpu", torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def slowness() -> float:
    """The time that this hardware needs, beside one core with bfloat16."""
    return {"torch.float16": 0.05, "torch.bfloat16": 1, "torch.float32": 4}[str(_hardware()[1])]


class Pretrained:
    def __init__(self, folder: Path, auto_class: str) -> None:
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._device, kind = _hardware()
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            loader = getattr(transformers, auto_class)
            self.model = loader.from_pretrained(folder, dtype=kind, use_safetensors=True, trust_remote_code=False)
        except Exception as error:  # transformers raises many kinds for a folder that it cannot use
            raise FactoryError(
                f"Cannot load the model in {folder} ({type(error).__name__}). It needs config.json, its tokenizer and "
                "safetensors weights. Download it again, or use --policy offline."
            ) from None
        self.model.to(self._device).eval()

    def run(self, texts: list[str], partners: list[str] | None, pool: Callable[[Any, Any], Any]) -> Array:
        """One row for each text, pooled from the model's output and the attention mask.

        The shape of a text's batch depends on that text alone, so its result never depends on its neighbours.
        """
        import torch

        encoded = self._tokenizer(texts, partners, truncation=True, max_length=_MAX_TOKENS)
        lengths = np.array([-(-len(ids) // _PAD_TO) * _PAD_TO for ids in encoded["input_ids"]])
        size = _CPU_BATCH if self._device == "cpu" else _GPU_BATCH
        rows: dict[int, Array] = {}
        for length in np.unique(lengths):
            alike = np.flatnonzero(lengths == length)
            for start in range(0, len(alike), size):
                batch = np.resize(alike[start : start + size], size)
                features = {key: [values[index] for index in batch] for key, values in encoded.items()}
                inputs = self._tokenizer.pad(
                    features, padding="max_length", max_length=int(length), return_tensors="pt"
                )
                with torch.inference_mode():
                    inputs = inputs.to(self._device)
                    pooled = pool(self.model(**inputs), inputs["attention_mask"]).float().cpu().numpy()
                rows.update(zip(batch.tolist(), pooled, strict=True))
        return np.stack([rows[index] for index in range(len(texts))])


pretrained = lru_cache(maxsize=2)(Pretrained)
