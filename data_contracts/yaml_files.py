"""Reading YAML files into validated models, with the file, line and key of every fault.

Every scalar is read as text and typed by the model, so the cue `no` is never a boolean and no tag can run code.
"""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from data_contracts.errors import FactoryError

MAX_BYTES = 2_000_000
MAX_DEPTH = 16
MAX_FAULTS = 50

Key = tuple[str | int, ...]
M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")
OneOrMore = Annotated[list[T], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Fault = tuple[Key, str]

_WORDING = {
    "missing": "this key is required",
    "list_type": "write a list, such as [one, other]",
    "dict_type": "write 'key: value' lines under it",
    "model_type": "write 'key: value' lines under it",
    "model_attributes_type": "write 'key: value' lines under it",
    "string_type": "write one piece of text, in quotes if it holds a colon or a bracket",
    "bool_parsing": "write true or false",
    "float_parsing": "write a number, such as 0.5",
    "int_parsing": "write a whole number, such as 1000",
    "union_tag_not_found": "this needs an `extractor`",
}


class Strict(BaseModel):
    """A model that refuses unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, populate_by_name=True, allow_inf_nan=False)


class Layers:
    """Several files laid over each other: mappings merge, lists grow, and later scalars win."""

    def __init__(self, *paths: Path) -> None:
        self.data: dict[str, Any] = {}
        self.origins: dict[Key, tuple[Path, int]] = {}
        problems = []
        for path in paths:
            try:
                self.add(path)
            except FactoryError as error:
                problems.append(str(error))
        if problems:
            raise FactoryError("\n".join(problems))

    def add(self, path: Path) -> None:
        try:
            if path.stat().st_size > MAX_BYTES:
                raise FactoryError(f"{path} is over the limit of {MAX_BYTES:,} bytes. Split it into several files.")
            content = path.read_bytes().replace("\xa0".encode(), b" ")  # text copied from a web page is indented so
            events = yaml.parse(content, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            self.origins.setdefault((), (path, 1))
            for event in events:
                if isinstance(event, yaml.MappingStartEvent):
                    self._value(event, events, self.data, (), path)
                elif isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                    raise FactoryError(f"{path} must hold 'key: value' lines.")
        except OSError as error:
            raise FactoryError(f"Cannot read {path}: {error.strerror}.") from None
        except yaml.MarkedYAMLError as error:
            lines = [mark.line + 1 for mark in (error.problem_mark, error.context_mark) if mark]
            since = f" ({error.context}, from line {lines[-1]})" if lines[-1] != lines[0] else ""
            raise FactoryError(
                f"{path}:{lines[0]}: not valid YAML: {error.problem}{since}. Indent with spaces, close every bracket, "
                "and put quotes around text that holds : ? # or starts with a symbol."
            ) from None
        except yaml.YAMLError:
            raise FactoryError(f"{path} is not UTF-8 text, or holds a control character. Save it as UTF-8.") from None

    def _value(self, event: Any, events: Iterator[Any], earlier: Any, key: Key, path: Path) -> Any:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            if not event.style and not event.value:  # "tear:" declares a name, and takes nothing away
                self.origins.setdefault(key, (path, line))
                return {} if earlier is None else earlier
            self.origins[key] = (path, line)
            unset = not event.style and event.value in ("null", "~") and isinstance(key[-1], str)
            return None if unset else event.value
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
            own_line = name.start_mark.line + 1 if name.start_mark else line
            if name.value in seen:
                raise FactoryError(f"{path}:{own_line}: the key '{name.value}' stands twice. Join the two.")
            seen.add(name.value)
            inner = (*key, name.value)
            self.origins.setdefault(inner, (path, own_line))
            mapping[name.value] = self._value(next(events), events, mapping.get(name.value), inner, path)
        return mapping

    def origin(self, key: Key) -> tuple[Path, int]:
        """The file and line that define a key, or its closest parent."""
        while key not in self.origins:
            key = key[:-1]
        return self.origins[key]

    def located(self, faults: list[Fault]) -> list[str]:
        """Each fault as `file:line: key: fault`, in the order of the files."""
        ordered = sorted(dict.fromkeys(faults), key=lambda fault: self.origin(fault[0]))
        return ["{}:{}: {}: {}".format(*self.origin(key), ".".join(map(str, key)), fault) for key, fault in ordered]

    def refuse(self, faults: list[Fault]) -> FactoryError:
        lines = self.located(faults)
        more = [f"... and {len(lines) - MAX_FAULTS} more."] if len(lines) > MAX_FAULTS else []
        return FactoryError("\n".join(lines[:MAX_FAULTS] + more))

    def validate(self, model: type[M]) -> M:
        valid, faults = self.salvage(model)
        if faults or valid is None:
            raise self.refuse(faults)
        return valid

    def salvage(self, model: type[M]) -> tuple[M | None, list[Fault]]:
        """The faults, and the model without the faulty keys if that is valid, so that checking can go on."""
        try:
            return model.model_validate(self.data), []
        except ValidationError as refusal:
            errors = refusal.errors()
        faults = [(self._key(error), _worded(error, model)) for error in errors]
        rest = _without(self.data, (), {key for key, _ in faults})
        for (key, _), error in zip(faults, errors, strict=True):
            if error["type"] == "missing" and isinstance(parent := _at(rest, key[:-1]), dict):
                parent[key[-1]] = "missing"
        try:
            return model.model_validate(rest), faults
        except ValidationError:
            return None, faults

    def _key(self, error: Any) -> Key:
        """An error's place, without the names that pydantic adds for the members of a union."""
        key: Key = ()
        for part in error["loc"]:
            key += (part,) if (*key, part) in self.origins else ()
        return (*key, error["loc"][-1]) if error["type"] == "missing" else key


def _worded(error: Any, model: type[BaseModel]) -> str:
    kind = error["type"]
    if kind == "extra_forbidden":
        schema = model.model_json_schema()
        known = {name for part in (schema, *schema.get("$defs", {}).values()) for name in part.get("properties", ())}
        if error["loc"][-1] in known:
            return "this key does not belong here. Check its indentation"
        close = get_close_matches(str(error["loc"][-1]), sorted(known), n=1)
        return f"unknown key. Did you mean '{close[0]}'?" if close else "unknown key"
    if kind != "missing" and error["input"] in ({}, None):
        return "this key has no value. Give it one, or remove it"
    if kind == "string_pattern_mismatch" and error["ctx"]["pattern"].startswith("^[a-z]"):
        return f"'{error['input']}' is no id. Use small letters, digits and underscores, and [one, other] for several"
    return _WORDING.get(kind, error["msg"].removeprefix("Value error, "))


def _at(data: Any, key: Key) -> Any:
    for part in key:
        data = data.get(part) if isinstance(data, dict) else None
    return data


def _without(data: Any, key: Key, faulty: set[Key]) -> Any:
    """A list with a faulty item ends before it, so that the others keep their numbers."""
    if isinstance(data, dict):
        return {name: _without(data[name], (*key, name), faulty) for name in data if (*key, name) not in faulty}
    if isinstance(data, list):
        return data[: min([int(fault[len(key)]) for fault in faulty if fault[: len(key)] == key], default=len(data))]
    return data
