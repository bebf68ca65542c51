"""The summary that closes a run: what the release can teach, what is left open, and what to do next."""

import shlex
from typing import Any

from data_contracts.manifest import Manifest, TargetCounts
from label_factory.cli.terminal import console, table
from label_factory.workspace.layout import DEFAULT_WORKSPACE
from label_factory.workspace.releases import Release


def workspace_flag(workspace: str) -> str:
    return "" if workspace == DEFAULT_WORKSPACE else f" --workspace {shlex.quote(workspace)}"


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{name.replace('_', ' ')} {count:,}" for name, count in counts.items())


def _row(name: str, counts: TargetCounts) -> list[object]:
    states = (counts.present, counts.uncertain, counts.absent, counts.not_mentioned, counts.unresolved)
    return [name, *states, f"{counts.positives:,.1f}", f"{counts.negatives:,.1f}"]


def _usage(usage: dict[str, Any]) -> list[str]:
    """What an LLM cost, and what a source could not cover."""
    lines = []
    if "calls" in usage:
        cost = f", about {usage['cost']:,.2f} {usage['currency']}" if usage.get("cost") is not None else ""
        tokens = usage["prompt_tokens"] + usage["answer_tokens"]
        lines.append(
            f"  {usage['calls']:,} calls, of which {usage['calls_sent']:,} were sent: {tokens:,} tokens{cost}."
        )
    gaps = {"pairs_too_long": "Pairs too long for context_tokens", "reports_missing": "Reports that the file lacks"}
    return lines + [f"  {wording}: {usage[key]:,}." for key, wording in gaps.items() if usage.get(key)]


def _facts(manifest: Manifest) -> list[str]:
    counts = manifest.counts
    facts = [f"Languages: {_listed(counts.languages)}."]
    if counts.quarantine:
        facts.append(
            "In quarantine: " + ", ".join(f"{count:,} ({reason})" for reason, count in counts.quarantine.items()) + "."
        )
    if counts.flags:
        facts.append(f"Reports flagged for review: {_listed(counts.flags)}.")
    if set(counts.splits) != {"train"}:
        facts.append(f"Split: {_listed(counts.splits)}.")
    for role, use in manifest.sources.items():
        if use.extractor != "ngram" or use.asked < use.wanted or use.failed or use.rejected:
            lost = f", {use.failed:,} failed, {use.rejected:,} rejected" if use.failed or use.rejected else ""
            facts.append(
                f"{role.replace('_', ' ').capitalize()} ({use.extractor}): asked about {use.asked:,} of {use.wanted:,} "
                f"pairs, on a budget of {use.budget:,}{lost}."
            )
        facts += _usage(use.usage)
    unresolved = counts.tiers["unresolved"].pairs
    budget = (
        f", {counts.reasons['out_of_budget']:,} of them for lack of budget" if "out_of_budget" in counts.reasons else ""
    )
    facts.append(f"Unresolved, at weight 0: {unresolved:,} pairs ({unresolved / counts.pairs:.1%}){budget}.")
    if one_class := [name for name, own in counts.targets.items() if own.positives and own.nearly_one_class]:
        shown = ", ".join(one_class[:6]) + (f" and {len(one_class) - 6} more" if len(one_class) > 6 else "")
        facts.append(
            f"Nearly one class while silence is masked: {shown}. `export --silence soft` trains on silence too."
        )
    return facts


def print_summary(release: Release, workspace: str) -> None:
    manifest, out, flag = release.manifest, console(), workspace_flag(workspace)
    counts = manifest.counts
    out.print(
        f"\nRelease {release.name}: {counts.labelled:,} report{'s' * (counts.labelled != 1)} × {len(counts.targets)} targets, "
        f"pack {manifest.pack.name}, policy {manifest.policy.name}\n",
        style="bold",
    )
    header = [
        "target",
        "present",
        "uncertain",
        "absent",
        "silent",
        "unresolved",
        "weighted\npositives",
        "weighted\nnegatives",
    ]
    out.print(table(header, [_row(name, own) for name, own in counts.targets.items()]))
    out.print("\n" + "\n".join(_facts(manifest)))
    out.print(f"\nPublished in {release.folder}. Open its report.html for the plots.", soft_wrap=True)
    out.print("\nNext", style="bold")
    steps = {
        "explain REPORT_ID TARGET": "why one label is as it is",
        "review": "settle the unresolved pairs",
        **({f"evaluate {release.name}": "measure it against the expert labels"} if manifest.calibration else {}),
        **({f"diff {manifest.parent} {release.name}": "what changed"} if manifest.parent else {}),
        f"export {release.name} --silence soft": "targets and weights for training",
    }
    width = max(map(len, steps))
    for command, purpose in steps.items():
        out.print(f"  label-factory {command + flag:<{width + len(flag)}}  # {purpose}", soft_wrap=True)
