"""Finding and loading packs and languages."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from data_contracts.errors import FactoryError, choices
from data_contracts.language import Language
from data_contracts.pack import Pack
from data_contracts.yaml_files import Key, Layers
from labeling_functions.pack_faults import pack_faults

HERE = Path(__file__).parent
PACKS = HERE / "packs"
LANGUAGES = HERE / "languages"
SCALE_WORDS = PACKS / "_scales"
MAX_PACK_FILES = 500
MAX_EXTENDS = 8

_DECLARING = ("qualifiers", "traits", "structures", "findings", "targets", "terms")


@dataclass(frozen=True, eq=False)
class LoadedPack:
    """A valid pack with the data of its languages. `source` loads it again in another process."""

    source: str
    spec: Pack
    languages: dict[str, Language]
    layers: Layers
    folder: Path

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


@cache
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
    # "./knee_mri" is the user's folder, though a shipped pack has that name.
    for path in [PACKS / name] * name.isidentifier() + [beside / Path(name).expanduser()]:
        folder = path.parent if path.name == "pack.yaml" else path
        if (folder / "pack.yaml").is_file():
            return folder.resolve()
    raise FactoryError(
        f"'{name}' is neither a shipped pack nor a folder with a pack.yaml. {choices(name, shipped_packs())}"
    )


def _yaml_files(folder: Path) -> list[Path]:
    """Hidden files and folders are editors' copies, such as `.ipynb_checkpoints`."""
    found = [path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml")]
    return [path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts)]


def _files(folder: Path) -> tuple[tuple[Path, int], ...]:
    """The YAML files of a pack, after those of the packs that it extends."""
    files: list[Path] = []
    for _ in range(MAX_EXTENDS):
        main = folder / "pack.yaml"
        files = [main, *sorted(path for path in _yaml_files(folder) if path != main), *files]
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
    language_files = [file for file in language_files if not (file[0].parent / "pack.yaml").exists()]
    paths = [file[0] for file in files if file not in language_files]
    layers = Layers(*paths)
    spec, faults = layers.salvage(Pack)
    if spec and any(target.scale for target in spec.targets.values()):
        layers = Layers(*paths, *sorted(SCALE_WORDS.glob("*.yaml")))
        spec, faults = layers.salvage(Pack)
    # Where a whole section or declaration was lost, every use of its names would be reported too.
    if spec and all(len(key) > 2 or (key[0] not in _DECLARING and key[0] in Pack.model_fields) for key, _ in faults):
        faults += [fault for fault in pack_faults(spec) if not any(key[:-1] == fault[0] for key, _ in faults)]
    own = [path for path in paths if path.name == "pack.yaml"][-1]
    if spec and spec.extends and not layers.origin(("name",))[0].is_relative_to(own.parent):
        faults.append((("extends",), "a pack that extends another needs a `name` of its own"))
    languages, problems = {}, []
    for code in sorted(spec.terms if spec else (), key=lambda code: (code != "en", code)):
        given = tuple(file for file in language_files if file[0].parent.name == code)
        if not given and code not in shipped_languages():
            known = ", ".join(shipped_languages())
            faults.append(
                (("terms", code), f"unknown language. Use one of {known}, or add languages/{code}/ to the pack")
            )
            continue
        try:
            languages[code] = load_language(code, given)
        except FactoryError as error:
            problems.append(str(error))
    if faults or problems or spec is None:
        raise FactoryError("\n".join([str(layers.refuse(faults)), *problems]).strip())
    return LoadedPack(source, spec, languages, layers, own.parent)
