"""Running a pack's examples, and finding what is valid but probably not meant."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from data_contracts.pack import COMPARISON, Example
from data_contracts.yaml_files import Fault, Key
from label_factory.api import label
from labeling_functions.catalog import LoadedPack, load_pack
from labeling_functions.rules import rule_lists


class Checked(NamedTuple):
    """Each of `faults` and `notes` is a line that starts with a file and a key. Only faults fail a check."""

    pack: LoadedPack
    examples: int
    faults: list[str]
    notes: list[str]


def check_pack(name: str | Path) -> Checked:
    """A pack that cannot be loaded raises a `FactoryError` with a line for each fault."""
    pack = load_pack(name)
    examples = [
        (("targets", target, "examples", number), target, example)
        for target, spec in pack.spec.published.items()
        for number, example in enumerate(spec.examples)
    ]
    failed = list(_failures(pack, examples))
    # An extending pack may mean to read its parent's examples in another way, and cannot edit them.
    inherited = [(key, f"inherited example: {fault}") for key, fault in failed if not _is_own(pack, key)]
    faults = [fault for fault in failed if _is_own(pack, fault[0])]
    notes = [note for note in _doubts(pack) if _is_own(pack, note[0])]
    return Checked(pack, len(examples), pack.layers.located(faults), pack.layers.located(notes + inherited))


def _is_own(pack: LoadedPack, key: Key) -> bool:
    return pack.layers.origin(key)[0].is_relative_to(pack.folder)


def _failures(pack: LoadedPack, examples: list[tuple[Any, str, Example]]) -> Iterator[Fault]:
    if not examples:
        return
    rows = [(str(number), each.text, each.language) for number, (_, _, each) in enumerate(examples)]
    labels = label(pd.DataFrame(rows, columns=["report_id", "text", "language"]), pack.source, "rules")
    own = labels[labels.target.astype(str) == [examples[int(number)][1] for number in labels.report_id]]
    for (key, _, example), row in zip(examples, own.itertuples(), strict=True):
        found = "mild" if row.below_threshold else "historical" if row.historical else row.state
        value = None if pd.isna(row.value) else int(row.value)
        if example.state not in (found, row.state if row.historical else found) or example.value not in (None, value):
            expected = example.state + ("" if example.value is None else f" {example.value}")
            found += "" if value is None else f" {value}"
            cause = row.reason if pd.isna(row.language) else f"in {row.language}"
            read_as = "" if cause == f"in {example.language}" else f" ({cause})"
            yield key, f'"{example.text}" should be {expected}, and is read as {found}{read_as}'


def _doubts(pack: LoadedPack) -> Iterator[Fault]:
    spec = pack.spec
    worded = {
        code: {name for name, phrases in (*terms.items(), *pack.languages[code].words.items()) if phrases}
        for code, terms in spec.terms.items()
    }
    used = {rule.key[1] for name in spec.published for rules in rule_lists(spec, name) for rule in rules}
    for name, target in spec.targets.items():
        key = ("targets", name)
        if name not in spec.published:
            if name not in used:
                yield key, "it gets no label. Add it to `publish`"
            continue
        if missing := {"present", "absent"} - {example.state for example in target.examples}:
            yield key, f"it has no {' and no '.join(sorted(missing))} example"
        findings = {finding for rules in rule_lists(spec, name) for each in rules for finding in each.rule.finding}
        findings = findings & set(spec.findings) or findings
        if deaf := [code for code in worded if findings.isdisjoint({COMPARISON, *worded[code]})]:
            yield key, f"its findings have no terms in {', '.join(deaf)}, so it is never found in those reports"
    for code, language in pack.languages.items():
        if not any(language.cues.get("negation", {}).values()):
            yield ("terms", code), f"languages/{code}/ has no negation cue, so every denial reads as present"
    for folder in sorted(pack.folder.glob("languages/[!.]*/")):
        if folder.name not in spec.terms:
            yield ("name",), f"languages/{folder.name}/ is not used, since `terms` has no `{folder.name}`"
