"""The files of a new pack. They are valid as written, so that `pack check` and `pack try` work from the start."""

import re
from collections.abc import Sequence
from os.path import relpath
from pathlib import Path

import yaml

from data_contracts.errors import FactoryError
from labeling_functions.catalog import load_pack, shipped_languages, shipped_packs

_LANGUAGE_CODE = re.compile("[a-z]{2,3}")

_PACK = """\
# Every YAML file in this folder is part of the pack. All keys are explained in docs/pack-reference.md.
name: {name}
description: Say in one line what this pack labels.

# Where things can be.
structures:
  bone: {{}}

# What can be seen.
findings:
  fracture: {{implies: bone}}

# The label columns. Replace this one with your own.
targets:
  fracture:
    name: Fracture
    definition: A fracture of any bone.
    finding: fracture
    normal: bone
"""
_EXTENDING = """\
# Every YAML file in this folder is laid over those of the pack that it extends: mappings merge and lists grow.
# All keys are explained in docs/pack-reference.md.
name: {name}
description: Say in one line what this pack adds.
{extends}
# Add phrases to that pack's concepts under `terms`, or declare findings and targets of your own:
#
# findings:
#   my_finding: {{}}
# targets:
#   my_target:
#     name: My target
#     definition: What counts.
#     finding: my_finding
{publish}"""
_ENGLISH = """\
# `stem*` matches any ending, `one|other` either word, and `(word)` may be missing.
# Negation, hedges, sides and sizes come with the language.
terms:
  en:
    bone: [bone, bones, osseous structures]
    fracture: [fractur*]

targets:
  fracture:
    examples:
      - {en: "There is a nondisplaced fracture.", state: present}
      - {en: "No fracture or dislocation.", state: absent}
      - {en: "The bones are intact.", state: absent}
"""
_TERMS = """\
# List the phrases of each concept, such as `fracture: [fractur*]`.
terms:
  "{code}":
"""
_LANGUAGE = """\
# What any report in this language needs. All keys are explained in docs/languages.md.
name: "{code}"
markers: []  # frequent short words that tell this language from others
dangling: []  # articles and prepositions
headings: {{history: [], findings: [], impression: []}}
joints: {{and: [], or: [], with: [], stop: []}}
cues:
  negation: {{before: [], after: []}}
  hedge: {{before: [], after: []}}
  history: {{before: []}}
words: {{verb: [], normal: [], left: [], right: [], small: [], large: []}}
"""


def new_pack(folder: Path, extends: str | None = None, languages: Sequence[str] = ()) -> list[Path]:
    """Writes a pack named after its folder, and returns the files. It overwrites nothing."""
    name = re.sub("[^a-z0-9]+", "_", folder.resolve().name.lower()).strip("_")
    if not re.fullmatch("[a-z].{0,63}", name):
        raise FactoryError(
            f"A pack is named after its folder, so '{folder.name}' must start with a letter from a to z."
        )
    if name in shipped_packs():
        raise FactoryError(f"'{name}' is a shipped pack. Choose another name, with `--extends {name}` to build on it.")
    if folder.exists() and (not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())):
        raise FactoryError(f"{folder} exists and is not empty. Name a new folder.")
    if unknown := [code for code in languages if not _LANGUAGE_CODE.fullmatch(code)]:
        raise FactoryError(f"'{unknown[0]}' is no language code. Use two small letters, such as de or pt.")
    known = shipped_languages()
    if extends:
        parent = load_pack(extends)
        known += parent.languages
        source = extends if extends in shipped_packs() else relpath(parent.folder, folder.resolve())
        source = source if extends in shipped_packs() or not source.isidentifier() else f"./{source}"
        publish = "# publish: [my_target]\n" if parent.spec.publish else ""
        line = yaml.safe_dump({"extends": source}, allow_unicode=True, width=float("inf"))
        files = {"pack.yaml": _EXTENDING.format(name=name, extends=line, publish=publish)}
    else:
        files = {"pack.yaml": _PACK.format(name=name)}
    for code in languages or ["en"]:
        files[f"terms/{code}.yaml"] = _ENGLISH if code == "en" and not extends else _TERMS.format(code=code)
        if code not in known:
            files[f"languages/{code}/language.yaml"] = _LANGUAGE.format(code=code)
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return [folder / path for path in files]
