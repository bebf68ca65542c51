"""Reading YAML files into validated models, with the file, line and key of every fault.

Every scalar is read as text and typed by the model, so the cue `no` is never a boolean and no tag can run code.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from data_contracts.errors import FactoryError

MAX_BYTES = 2_000_000
MAX_DEPTH = 16

Key = tuple[str | int, ...]
M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")
OneOrMore = Annotated[list[T], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Strict(BaseModel):
    """A model that refuses unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, populate_by_name=True, allow_inf_nan=False)


class Layers:
    """Several files laid over each other: mappings merge, lists grow, and later scalars win."""

    def __init__(self, *paths: Path) -> None:
        self.data: dict[str, Any] = {}
        self.origins: dict[Key, tuple[Path, int]] = {}
        for path in paths:
            self.add(path)

    def add(self, path: Path) -> None:
        try:
            if path.stat().st_size > MAX_BYTES:
                raise FactoryError(f"{path} is over the limit of {MAX_BYTES:,} bytes. Split it into several files.")
            events = yaml.parse(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            self.origins.setdefault((), (path, 1))
            for event in events:
                if isinstance(event, yaml.MappingStartEvent):
                    self._value(event, events, self.data, (), path)
                elif isinstance(event, yaml.NodeEvent):
                    raise FactoryError(f"{path} must hold 'key: value' lines.")
        except OSError as error:
            raise FactoryError(f"Cannot read {path}: {error.strerror}.") from None
        except yaml.YAMLError as error:
            raise FactoryError(f"{path} is not valid UTF-8 YAML: {' '.join(str(error).split())}") from None

    def _value(self, event: Any, events: Iterator[Any], earlier: Any, key: Key, path: Path) -> Any:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            self.origins[key] = (path, line)
            return event.value
        if isinstance(event, yaml.AliasEvent):
            raise FactoryError(f"{path}:{line}: YAML aliases are not allowed. Write the value out.")
        if len(key) > MAX_DEPTH:
            raise FactoryError(f"{path}:{line}: nested more than {MAX_DEPTH} levels deep.")
        self.origins.setdefault(key, (path, line))
        if isinstance(event, yaml.SequenceStartEvent):
            items = earlier if isinstance(earlier, list) else []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                items.append(self._value(item, events, None, (*key, len(items)), path))
            return items
        mapping, seen = earlier if isinstance(earlier, dict) else {}, set()
        while not isinstance(name := next(events), yaml.MappingEndEvent):
            if not isinstance(name, yaml.ScalarEvent):
                raise FactoryError(f"{path}:{line}: a key must be plain text. Put quotes around phrases with ? or :.")
            if name.value in seen:
                raise FactoryError(f"{path}:{line}: the key '{name.value}' stands twice. Join the two.")
            seen.add(name.value)
            mapping[name.value] = self._value(next(events), events, mapping.get(name.value), (*key, name.value), path)
        return mapping

    def origin(self, key: Key) -> tuple[Path, int]:
        """The file and line that define a key, or its closest parent."""
        while key not in self.origins:
            key = key[:-1]
        return self.origins[key]

    def refuse(self, faults: list[tuple[Key, str]]) -> FactoryError:
        lines = ["{}:{}: {}: {}".format(*self.origin(key), ".".join(map(str, key)), fault) for key, fault in faults]
        return FactoryError("\n".join(lines[:25] + ([f"... and {len(lines) - 25} more."] if len(lines) > 25 else [])))

    def validate(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            wording = {"extra_forbidden": "unknown key", "missing": "this key is required"}
            faults = [
                (e["loc"], wording.get(e["type"], e["msg"].removeprefix("Value error, "))) for e in error.errors()
            ]
            raise self.refuse(faults) from None
