"""The faults of a pack that its schema cannot see: names that it uses and does not define, and grades off a scale."""

from collections.abc import Iterator
from typing import get_args

from data_contracts.errors import choices
from data_contracts.language import CommonConcept, Side, Verdict
from data_contracts.pack import Pack, Rule, Target
from data_contracts.yaml_files import Fault, Key

MAX_GRADE = 100


def _unknown(key: Key, names: list[str], kind: str, known: set[str]) -> Iterator[Fault]:
    for name in names:
        if name not in known:
            hint = choices(name, sorted(known)) if known else "Declare it first."
            yield key, f"'{name}' is not a {kind} of this pack. {hint}"


def pack_faults(pack: Pack) -> Iterator[Fault]:
    structures, targets = set(pack.structures), set(pack.targets)
    places = structures | {*pack.qualifiers, *get_args(Side)}
    findings = {*pack.findings, *get_args(Verdict)}
    concepts = places | findings | {*pack.traits, *get_args(CommonConcept)}

    def rule_faults(key: Key, rule: Rule) -> Iterator[Fault]:
        yield from _unknown((*key, "finding"), rule.finding, "finding", findings)
        for field in ("at", "not_at", "side_from", "also_at"):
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
    yield from _unknown(("own_exam",), pack.own_exam, "structure", structures)
    for name, structure in pack.structures.items():
        for field in ("within", "members", "under"):
            yield from _unknown(("structures", name, field), getattr(structure, field), "structure", places)
        located_by = [structure.located_by] if structure.located_by else []
        yield from _unknown(("structures", name, "located_by"), located_by, "structure", structures)
        for form in structure.made_of:
            parts = [part.strip() for part in form.split("+")]
            yield from _unknown(("structures", name, "made_of"), parts, "structure or qualifier", places)
    for name, finding in pack.findings.items():
        for field in ("of", "side_from", "also_at"):
            yield from _unknown(("findings", name, field), getattr(finding, field), "structure", places)
        yield from _unknown(
            ("findings", name, "implies"), [finding.implies] if finding.implies else [], "structure", places
        )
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
        yield from _scale_faults(key, target)
        for number, example in enumerate(target.examples):
            yield from _unknown((*key, "examples", number), [example.language], "language", set(pack.terms))
    for code, terms in pack.terms.items():
        for name in terms:
            yield from _unknown(("terms", code, name), [name], "concept", concepts)


def _scale_faults(key: Key, target: Target) -> Iterator[Fault]:
    values = {(*key, "value"): target.value}
    values |= {(*key, "evidence", name, "value"): rule.value for name, rule in target.evidence.items()}
    values |= {(*key, "examples", number, "value"): example.value for number, example in enumerate(target.examples)}
    low, high = target.scale or (0, 0)
    if target.scale and not 0 <= low < high <= MAX_GRADE:
        yield (*key, "scale"), f"write the lowest grade and then the highest, from 0 to {MAX_GRADE}, such as [1, 5]"
        return
    for own, value in values.items():
        if value is not None and not target.scale:
            yield own, "a `value` needs a `scale` on its target, such as [1, 5]"
        elif isinstance(value, int) and not low <= value <= high:
            yield own, f"{value} is not on the target's scale of {low} to {high}"
