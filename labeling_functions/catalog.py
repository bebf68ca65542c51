"""Finding, loading and checking packs and languages."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import get_args

from data_contracts.errors import FactoryError, choices
from data_contracts.language import CommonConcept, Language, Side, Verdict
from data_contracts.pack import Pack, Rule
from data_contracts.yaml_files import Key, Layers

HERE = Path(__file__).parent
PACKS = HERE / "packs"
LANGUAGES = HERE / "languages"
SCALE_WORDS = PACKS / "_scales"
MAX_PACK_FILES = 500
MAX_EXTENDS = 8


@dataclass(frozen=True, eq=False)
class LoadedPack:
    """A valid pack with the data of its languages. `source` loads it again in another process."""

    source: str
    spec: Pack
    languages: dict[str, Language]
    layers: Layers

    @cached_property
    def targets(self) -> list[str]:
        return list(self.spec.published)

    @cached_property
    def hash(self) -> str:
        parts = [self.spec, *self.languages.values()]
        return hashlib.sha256("".join(part.model_dump_json() for part in parts).encode()).hexdigest()

    def defined_at(self, key: Key) -> str:
        """`pack/file:line` of a key, with no path of the machine."""
        path, line = self.layers.origin(key)
        root = next((folder for folder in path.parents if (folder / "pack.yaml").exists()), path.parent)
        return f"{path.relative_to(root.parent).as_posix()}:{line}"


def shipped_packs() -> list[str]:
    """Folders whose name starts with an underscore hold vocabulary for other packs."""
    return sorted(path.parent.name for path in PACKS.glob("[!_]*/pack.yaml"))


def shipped_languages() -> list[str]:
    return sorted({path.parent.name for path in LANGUAGES.glob("*/*.yaml")})


@cache
def load_language(code: str, own_files: tuple[tuple[Path, int], ...] = ()) -> Language:
    """A shipped language, extended or replaced by a pack's own files (given with their change times)."""
    shipped = sorted((LANGUAGES / code).glob("*.yaml")) if code in shipped_languages() else []
    if not shipped and not own_files:
        raise FactoryError(f"There is no data for the language '{code}'. {choices(code, shipped_languages())}")
    return Layers(*shipped, *(path for path, _ in own_files)).validate(Language)


def load_pack(name: str | Path) -> LoadedPack:
    """A shipped pack by name, or a user's by its folder. It is read again whenever one of its files changes."""
    if str(name) in shipped_packs():
        return _shipped(str(name))
    folder = _folder(str(name), Path.cwd())
    return _load(str(folder), _files(folder))


@cache
def _shipped(name: str) -> LoadedPack:
    return _load(name, _files(PACKS / name))


def _folder(name: str, beside: Path) -> Path:
    for path in (PACKS / name, beside / Path(name).expanduser()):
        folder = path.parent if path.name == "pack.yaml" else path
        if (folder / "pack.yaml").is_file():
            return folder.resolve()
    raise FactoryError(
        f"'{name}' is neither a shipped pack nor a folder with a pack.yaml. {choices(name, shipped_packs())}"
    )


def _files(folder: Path) -> tuple[tuple[Path, int], ...]:
    """The YAML files of a pack, after those of the packs that it extends."""
    files: list[Path] = []
    for _ in range(MAX_EXTENDS):
        main = folder / "pack.yaml"
        found = (path for path in folder.rglob("*.y*ml") if path != main and not path.name.startswith("."))
        files = [main, *sorted(found), *files]
        if len(files) > MAX_PACK_FILES:
            raise FactoryError(f"{folder} holds more than {MAX_PACK_FILES} YAML files. Give the pack its own folder.")
        layers = Layers(main)
        if not isinstance(parent := layers.data.get("extends"), str):
            return tuple((path, path.stat().st_mtime_ns) for path in files)
        try:
            folder = _folder(parent, folder)
        except FactoryError as error:
            raise layers.refuse([(("extends",), str(error))]) from None
    raise layers.refuse([(("extends",), f"packs extend each other in a circle, or more than {MAX_EXTENDS} deep")])


@lru_cache(maxsize=16)
def _load(source: str, files: tuple[tuple[Path, int], ...]) -> LoadedPack:
    language_files = [file for file in files if file[0].parent.parent.name == "languages"]
    layers = Layers(*(file[0] for file in files if file not in language_files))
    spec = layers.validate(Pack)
    if any(target.scale for target in spec.targets.values()):
        for path in sorted(SCALE_WORDS.glob("*.yaml")):
            layers.add(path)
        spec = layers.validate(Pack)
    if faults := list(_faults(spec)):
        raise layers.refuse(faults)
    languages = {}
    for code in sorted(spec.terms, key=lambda code: (code != "en", code)):
        own = tuple(file for file in language_files if file[0].parent.name == code)
        if not own and code not in shipped_languages():
            raise layers.refuse([(("terms", code), f"unknown language. Add languages/{code}/ to the pack's folder")])
        languages[code] = load_language(code, own)
    return LoadedPack(source, spec, languages, layers)


def _unknown(key: Key, names: list[str], kind: str, known: set[str]) -> Iterator[tuple[Key, str]]:
    for name in names:
        if name not in known:
            yield key, f"'{name}' is not a {kind} of this pack. {choices(name, sorted(known))}"


def _faults(pack: Pack) -> Iterator[tuple[Key, str]]:
    """Names that the pack uses and does not define."""
    structures, targets = set(pack.structures), set(pack.targets)
    places = structures | {*pack.qualifiers, *get_args(Side)}
    findings = {*pack.findings, *get_args(Verdict)}
    concepts = places | findings | {*pack.traits, *get_args(CommonConcept)}

    def rule_faults(key: Key, rule: Rule) -> Iterator[tuple[Key, str]]:
        yield from _unknown((*key, "finding"), rule.finding, "finding", findings)
        for field in ("at", "not_at"):
            yield from _unknown((*key, field), getattr(rule, field), "structure", places)
        for field in ("with_", "without", "with_nearby", "without_nearby"):
            yield from _unknown((*key, field.rstrip("_")), getattr(rule, field), "concept", concepts)

    for section in ("targets", "terms"):
        if not getattr(pack, section):
            yield (section,), "a pack needs at least one"
    yield from _unknown(("publish",), pack.publish, "target", targets)
    yield from _unknown(("locations",), pack.locations, "structure", places)
    yield from _unknown(("examined",), [pack.examined] if pack.examined else [], "structure", structures)
    yield from _unknown(("other_exams",), pack.other_exams, "structure", structures)
    for name, structure in pack.structures.items():
        for field in ("within", "members", "under"):
            yield from _unknown(("structures", name, field), getattr(structure, field), "structure", places)
        for form in structure.made_of:
            parts = [part.strip() for part in form.split("+")]
            yield from _unknown(("structures", name, "made_of"), parts, "structure or qualifier", places)
    for name, finding in pack.findings.items():
        named = finding.of + ([finding.implies] if finding.implies else [])
        yield from _unknown(("findings", name), named, "structure", places)
    for name, target in pack.targets.items():
        key = ("targets", name)
        yield from rule_faults(key, target)
        for rule_name, rule in target.evidence.items():
            yield from rule_faults((*key, "evidence", rule_name), rule)
            if not rule.finding:
                yield (*key, "evidence", rule_name), "a rule needs a `finding`"
        yield from _unknown((*key, "normal"), target.normal, "structure", places)
        yield from _unknown((*key, "any_of"), target.any_of, "target", targets)
        yield from _unknown((*key, "hints"), list(target.hints), "target", targets)
        if not (target.finding or target.evidence or target.any_of):
            yield key, "a target needs `finding`, `evidence` or `any_of`"
        if not target.scale and any(rule.value is not None for rule in (target, *target.evidence.values())):
            yield key, "a target whose rules give a `value` needs a `scale`, such as [1, 5]"
        for number, example in enumerate(target.examples):
            yield from _unknown((*key, "examples", number), [example.language], "language", set(pack.terms))
    for code, terms in pack.terms.items():
        for name in terms:
            yield from _unknown(("terms", code, name), [name], "concept", concepts)
