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


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _one_class(manifest: Manifest) -> list[str]:
    """The yes-or-no targets that would teach little while silence is masked."""
    targets = manifest.counts.targets.items()
    skewed = [name for name, own in targets if own.positives and own.nearly_one_class]
    return [name for name in skewed if "scale" not in manifest.pack.targets[name]]


def _usage(usage: dict[str, Any]) -> list[str]:
    """What an LLM cost, and what a source could not cover."""
    lines = []
    if "calls" in usage:
        cost = f", about {usage['cost']:,.2f} {usage['currency']}" if usage.get("cost") is not None else ""
        tokens = usage["prompt_tokens"] + usage["answer_tokens"]
        calls = f"{usage['calls']:,} calls, of which {usage['calls_sent']:,} were sent"
        lines.append(f"  {calls}: {tokens:,} tokens{cost}.")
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
        if "calls" in use.usage and use.asked < min(use.wanted, use.budget):
            facts.append("  Its budget in calls or tokens ran out first.")
        if "calls" in use.usage and use.failed:
            facts.append("  An unusable answer is kept. `retry_failed: true` in the policy asks again.")
    unresolved = counts.tiers["unresolved"].pairs
    budget = (
        f", {counts.reasons['out_of_budget']:,} of them for lack of budget" if "out_of_budget" in counts.reasons else ""
    )
    facts.append(f"Unresolved pairs, at weight 0: {unresolved:,} ({unresolved / counts.pairs:.1%}){budget}.")
    if one_class := _one_class(manifest):
        shown = ", ".join(one_class[:6]) + (f" and {len(one_class) - 6} more" if len(one_class) > 6 else "")
        facts.append(
            f"Nearly one class while silence is masked: {shown}. `export --silence soft` trains on silence too."
        )
    return facts


def _next_steps(manifest: Manifest) -> dict[str, str]:
    counts = manifest.counts
    steps = {"explain REPORT_ID TARGET": "why one label is as it is"}
    if counts.tiers["unresolved"].pairs or counts.flags:
        steps["review"] = "settle what is unresolved or flagged"
    if set(counts.splits) == {"train"} and "experts" not in manifest.state:
        steps["review --sample 200 --blind"] = "measure its accuracy on your reports"
    else:
        steps[f"evaluate {manifest.name}"] = "measure it against the expert labels"
    if manifest.parent:
        steps[f"diff {manifest.parent} {manifest.name}"] = "what changed"
    silence = " --silence soft" if _one_class(manifest) else ""
    return steps | {f"export {manifest.name}{silence}": "targets and weights for training"}


def print_summary(release: Release, workspace: str) -> None:
    manifest, out, flag = release.manifest, console(), workspace_flag(workspace)
    counts = manifest.counts
    size = f"{_counted(counts.labelled, 'report')} × {_counted(len(counts.targets), 'target')}"
    made_with = f"pack {manifest.pack.name}, policy {manifest.policy.name}"
    out.print(f"\nRelease {release.name}: {size}, {made_with}\n", style="bold")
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
    steps = _next_steps(manifest)
    width = max(map(len, steps))
    for command, purpose in steps.items():
        out.print(f"  label-factory {command + flag:<{width + len(flag)}}  # {purpose}", soft_wrap=True)
