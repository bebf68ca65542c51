"""Everything that can be set about training, and the named recipes that set it."""
# ruff: noqa: RUF012 (pydantic copies a mutable default)

from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
)

from data_contracts.errors import FactoryError, choices
from data_contracts.sources import EMBEDDING_MODEL
from data_contracts.yaml_files import Layers, Strict

T = TypeVar("T")
Member = Literal["bow", "cnn", "gru", "transformer"]
ModelName = Literal[Member, "ensemble"]
Kind = Literal["category", "number", "labels"]
Fraction = Annotated[float, Field(ge=0, lt=1)]
Trial = dict[str, Any]

SPLITS = 7
RECIPES = {path.stem: path for path in sorted((Path(__file__).parent / "recipes").glob("*.yaml"))}


def _listed(value: Any) -> Any:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",")]
    return value if isinstance(value, list | tuple) else [value]


Several = Annotated[list[T], BeforeValidator(_listed), Field(min_length=1)]


class Searched(Strict):
    """A setting with several values is searched: each combination is tried, and the validation part picks one."""

    def trials(self) -> list[Trial]:
        values = {name: value if isinstance(value, list) else [value] for name, value in self}
        return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


class Preparation(Strict):
    """`impression_first` is on for `transformer` and off for the others, unless it is set."""

    impression_first: bool | None = None
    lowercase: bool = False
    strip_dates: bool = False
    strip_punctuation: bool = False
    round_numbers: bool = False
    synonyms: dict[str, Several[str]] = {}
    stem: str | None = None


class Bow(Searched):
    c: Several[PositiveFloat] = [1, 4]
    lead: Several[NonNegativeFloat] = [0, 1.5]
    term_weights: Several[Literal["class", "idf"]] = ["class"]
    max_terms: PositiveInt = 150_000


class Descent(Searched):
    learning_rate: Several[PositiveFloat]
    dropout: Several[Fraction]
    batch_size: Several[PositiveInt] = [32]
    epochs: PositiveInt = 12
    patience: PositiveInt = 3


class Words(Strict):
    """`file` holds vectors in GloVe's text format. Without one they are trained on the corpus."""

    file: str | None = None
    dimensions: PositiveInt = 128
    vocabulary: PositiveInt = 30_000
    max_words: PositiveInt = 400


class Cnn(Descent):
    learning_rate: Several[PositiveFloat] = [0.003]
    dropout: Several[Fraction] = [0.5]
    filters: Several[PositiveInt] = [256]
    width: Several[PositiveInt] = [1, 3]


class Gru(Descent):
    learning_rate: Several[PositiveFloat] = [0.003, 0.008]
    dropout: Several[Fraction] = [0.4]
    units: Several[PositiveInt] = [64]
    layers: Several[PositiveInt] = [1]
    epochs: PositiveInt = 10
    patience: PositiveInt = 2


class Transformer(Descent):
    encoder: str = EMBEDDING_MODEL
    learning_rate: Several[PositiveFloat] = [3e-5, 1e-4]
    dropout: Several[Fraction] = [0.1]
    batch_size: Several[PositiveInt] = [16]
    epochs: PositiveInt = 5
    patience: PositiveInt = 2
    max_tokens: Annotated[int, Field(ge=8)] = 512
    head_units: Several[PositiveInt] = [1024]
    head_layers: Several[NonNegativeInt] = [2]
    pooling: Several[Literal["mean", "first"]] = ["mean"]
    freeze_embeddings: bool = True


class Adaptation(Strict):
    enabled: bool = False
    masking: Annotated[float, Field(gt=0, lt=1)] = 0.15
    learning_rate: PositiveFloat = 5e-5
    epochs: PositiveInt = 3
    batch_size: PositiveInt = 16


class Ensemble(Strict):
    members: Several[Member] = ["bow", "cnn", "gru"]
    voting: Literal["weighted", "equal"] = "weighted"


class Settings(Strict):
    """`pack` finds what to redact in a table. With `refit`, the saved model also learns from the rows set aside."""

    model: ModelName = "bow"
    task: Kind | None = None
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
    validation_share: Annotated[float, Field(gt=0, le=0.4)] = 0.1
    test_share: Annotated[float, Field(gt=0, le=0.4)] = 0.1
    max_rows: PositiveInt | None = None
    redact: Literal["none", "mention", "statement"] = "none"
    pack: str | None = None
    refit: bool = True
    text: Preparation = Preparation()
    bow: Bow = Bow()
    words: Words = Words()
    cnn: Cnn = Cnn()
    gru: Gru = Gru()
    transformer: Transformer = Transformer()
    adaptation: Adaptation = Adaptation()
    ensemble: Ensemble = Ensemble()

    def preparation(self, member: Member) -> Preparation:
        if self.text.impression_first is not None:
            return self.text
        return self.text.model_copy(update={"impression_first": member == "transformer"})

    @property
    def members(self) -> list[Member]:
        return list(dict.fromkeys(self.ensemble.members)) if self.model == "ensemble" else [self.model]


def load_settings(recipe: str | Path | None = None, changes: Mapping[str, Any] | None = None) -> Settings:
    """A named recipe or a YAML file, then changes by dotted key, such as `cnn.filters`. None changes nothing."""
    data: dict[str, Any] = {}
    if recipe is not None:
        path = RECIPES.get(str(recipe), Path(recipe))
        if not path.is_file():
            raise FactoryError(f"'{recipe}' is neither a shipped recipe nor a file. {choices(str(recipe), RECIPES)}")
        data = Layers(path).validate(Settings).model_dump(exclude_unset=True)
    for key, value in (changes or {}).items():
        *sections, name = key.split(".")
        place = data
        for section in sections:
            if not isinstance(place := place.setdefault(section, {}), dict):
                raise FactoryError(f"The setting {key} cannot exist: {section} takes a plain value.")
        if value is not None:
            place[name] = str(value) if isinstance(value, Path) else value
    try:
        return Settings.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(part for part in fault["loc"] if isinstance(part, str))
        if fault["type"] == "extra_forbidden":
            raise FactoryError(f"There is no setting {key}. {choices(key, _keys())}") from None
        raise FactoryError(f"The setting {key}: {fault['msg']}.") from None


def refuse_unused(compared: list[Settings]) -> None:
    """Without --model, these would be passed over in silence, and a linear model trained instead."""
    if any("model" in own.model_fields_set for own in compared):
        return
    for own in compared:
        if own.adaptation.enabled or "encoder" in own.transformer.model_fields_set:
            raise FactoryError("An encoder and adaptation are only for the model transformer. Add --model transformer.")
        if own.words.file:
            raise FactoryError("Word vectors are only for cnn, gru and ensemble. Name one of them with --model.")


def _keys() -> list[str]:
    own = Settings().model_dump()
    return [*own, *(f"{name}.{key}" for name, value in own.items() if isinstance(value, dict) for key in value)]
