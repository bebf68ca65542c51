"""Why two releases differ, as far as their manifests tell."""

from collections.abc import Iterator
from typing import Any

from data_contracts.manifest import Manifest
from data_contracts.policy import ROLES
from label_factory.experts.sheet import some

# They learn from the pack's own votes, so a new pack is the cause of their new version.
_FITTED = ("ngram", "nearest")
_STATE = {
    "experts": "the expert labels differ, and with them the calibration",
    "decisions": "the reviewers' decisions differ",
}


def causes(before: Manifest, after: Manifest) -> dict[str, str]:
    """Each of `input`, `pack`, `policy`, `model`, `experts`, `decisions`, `split` and `software` that differs."""
    found = {}
    if before.input.hash != after.input.hash:
        found["input"] = f"the reports differ ({before.input.reports:,} before, {after.input.reports:,} now)"
    elif before.state["split"] != after.state["split"]:
        found["split"] = "the reports are split differently"
    if before.pack.hash != after.pack.hash:
        found["pack"] = _pack(before, after)
    if settings := list(_settings(before.policy.definition, after.policy.definition)):
        found["policy"] = some(settings)
    if models := list(_models(before, after)):
        found["model"] = "; ".join(models)
    found |= {name: what for name, what in _STATE.items() if before.state.get(name) != after.state.get(name)}
    if before.made_by != after.made_by:
        found["software"] = f"{before.made_by} → {after.made_by}"
    return found


def suspects(before: Manifest, after: Manifest, kind: str) -> str:
    """Those of the causes that can make this kind of change in a report whose text is the same."""
    found = causes(before, after)
    old, new = before.policy.definition, after.policy.definition
    able = {"pack", "software"}
    if kind == "weight":
        able |= {"policy"} if any(old[key] != new[key] for key in ("weights", "scales")) else set()
    else:
        able |= {"model", "policy"} if any(old[role] != new[role] for role in ROLES) else {"model"}
    if kind in ("score", "soft_target") and before.calibration != after.calibration:
        able.add("experts")
    # Other reports reach a pair through the budgets and the calibration.
    named = [name for name in found if name in able] or [name for name in found if name in ("input", "split")]
    return " or ".join(named or found) or "unknown"


def _pack(before: Manifest, after: Manifest) -> str:
    if before.pack.name != after.pack.name:
        return f"{before.pack.name} → {after.pack.name}"
    old, new = before.pack.targets, after.pack.targets
    parts = {
        "added": [name for name in new if name not in old],
        "removed": [name for name in old if name not in new],
        "redefined": [name for name in new if name in old and old[name] != new[name]],
    }
    said = [f"{what} {some(names)}" for what, names in parts.items() if names]
    return "; ".join(said) or "its terms, cues or reading rules differ"


def _settings(old: dict[str, Any], new: dict[str, Any], path: str = "") -> Iterator[str]:
    for key in old | new:
        was, now = old.get(key), new.get(key)
        if isinstance(was, dict) and isinstance(now, dict):
            yield from _settings(was, now, f"{path}{key}.")
        elif was != now and path + key not in ("name", "description", "extends"):
            yield f"{path}{key} {_brief(was)} → {_brief(now)}"


def _brief(setting: object) -> str:
    return "none" if setting is None else str(setting.get("extractor", "set") if isinstance(setting, dict) else setting)


def _models(before: Manifest, after: Manifest) -> Iterator[str]:
    for role, now in after.sources.items():
        was = before.sources.get(role)
        if was is None or before.policy.definition[role] != after.policy.definition[role]:
            continue
        refitted_for_pack = now.extractor in _FITTED and before.pack.hash != after.pack.hash
        if was.version != now.version and not refitted_for_pack:
            yield f"the {role.replace('_', ' ')} ({now.extractor}) has another version"
        elif was.failed != now.failed:
            yield f"failed calls of the {role.replace('_', ' ')}: {was.failed:,} → {now.failed:,}"
