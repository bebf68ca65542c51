"""The parts of the page that every release has."""

from collections import Counter
from html import escape

from data_contracts.manifest import Manifest
from label_factory.auditing.wording import FLAGS, spaced
from label_factory.report.count_plots import (
    functions_plot,
    funnel_plot,
    languages_plot,
    percent,
    states_plot,
    tiers_plot,
)
from label_factory.report.markup import bullets, columns, figure, note, section, table

_NAMED_AT_MOST = 8
_REASONS_AT_MOST = 10
_HASH_LENGTH = 16


def heading(manifest: Manifest) -> str:
    counts = manifest.counts
    unresolved = sum(own.unresolved for own in counts.targets.values())
    quarantined = sum(counts.quarantine.values())
    weight = sum(own.weight for own in counts.tiers.values())
    tiles = [
        (f"{counts.labelled:,}", "reports labelled"),
        (f"{counts.pairs:,}", f"labels, for {len(counts.targets)} target{'s' * (len(counts.targets) != 1)}"),
        (f"{weight:,.0f}", "total training weight"),
        (f"{unresolved:,}", f"unresolved ({percent(unresolved, counts.pairs)})"),
        (f"{quarantined:,}", f"in quarantine ({percent(quarantined, manifest.input.reports)})"),
    ]
    facts = [
        f"Pack {manifest.pack.name}",
        f"policy {manifest.policy.name}",
        f"{manifest.created[:16].replace('T', ' ')} UTC",
    ]
    facts += [f"follows {manifest.parent}"] if manifest.parent else []
    return (
        f"<header><h1>Release {escape(manifest.name)}</h1><p>{escape(' · '.join(facts))}</p></header>"
        f'<div class="tiles">{"".join(f"<div><b>{value}</b>{escape(name)}</div>" for value, name in tiles)}</div>'
    )


def attention(manifest: Manifest) -> str:
    """What to know before training on it."""
    counts, items = manifest.counts, []

    def named(targets: list[str]) -> str:
        more = f" and {len(targets) - _NAMED_AT_MOST} more" if len(targets) > _NAMED_AT_MOST else ""
        return ", ".join(manifest.pack.targets[name]["name"] for name in targets[:_NAMED_AT_MOST]) + more

    if none := [name for name, own in counts.targets.items() if not own.positives]:
        items.append(f"No positive to train on: {named(none)}.")
    if lopsided := [name for name, own in counts.targets.items() if own.positives and own.nearly_one_class]:
        items.append(f"Hardly any negative while silence is masked: {named(lopsided)}. Export with --silence soft.")
    if starved := counts.reasons.get("out_of_budget"):
        items.append(f"Pairs left unresolved for lack of budget: {starved:,}.")
    for role, use in manifest.sources.items():
        if use.failed or use.rejected:
            items.append(
                f"{spaced(role).capitalize()}: {use.failed:,} calls failed, {use.rejected:,} answers rejected."
            )
    return f'<aside class="wide"><h2>Before you train</h2>{bullets(items)}</aside>' if items else ""


def states(manifest: Manifest) -> str:
    lead = (
        "Reports by what they say of each target: the first five columns add up to all reports. Unresolved pairs are "
        "among them, at weight 0. The last two are what a model can learn from: sums of weight × soft target, "
        "with silence masked."
    )
    return section("Targets and states", lead, figure(states_plot(manifest)), wide=True)


def languages(manifest: Manifest) -> str:
    lead = "Reports in each language, and the share of their pairs with evidence. A low share can mean missing terms."
    unused = [code for code in manifest.pack.languages if code not in manifest.counts.languages]
    also = note(f"Also in the pack, with no report here: {', '.join(unused)}.") if unused else ""
    return section("Language coverage", lead, figure(languages_plot(manifest)), also)


def funnel(manifest: Manifest) -> str:
    lead = "Only disputed pairs go on to a costlier source, within its budget. Bars are on a logarithmic scale."
    rows = [
        (
            f"{spaced(role)} ({use.extractor})",
            use.budget,
            use.asked,
            use.voted,
            use.abstained,
            use.failed + use.rejected,
        )
        for role, use in manifest.sources.items()
    ]
    uses = table(["source", "budget", "asked", "voted", "abstained", "failed"], rows)
    alone = note("This policy has the rules alone, so a report that contradicts itself stays unresolved.")
    return section("Escalation funnel", lead, figure(funnel_plot(manifest)), uses or alone)


def tiers(manifest: Manifest) -> str:
    lead = "Pairs by where their weight came from. Uncertain, mild, indirect and holdout labels lower a tier's mean."
    weights, counts = manifest.policy.definition["weights"], manifest.counts
    total = sum(own.weight for own in counts.tiers.values())
    rows = [
        (spaced(name), f"{weights[name]:.2f}", f"{own.weight / own.pairs:.2f}", percent(own.weight, total))
        for name, own in counts.tiers.items()
        if own.pairs and name in weights
    ]
    listed = table(["tier", "policy's weight", "mean weight", "share of all weight"], rows)
    return section("Tiers and weights", lead, figure(tiers_plot(manifest)), listed)


def functions(manifest: Manifest) -> str:
    lead = "Snorkel's analysis: the share of sampled pairs on which each function votes. It sets no label."
    rows = [
        (
            spaced(name),
            percent(own.overlap),
            percent(own.conflict),
            None if own.estimated_accuracy is None else f"{own.estimated_accuracy:.2f}",
        )
        for name, own in sorted(manifest.functions.items(), key=lambda item: -item[1].coverage)
        if own.coverage
    ]
    listed = table(["function", "overlap", "conflict", "estimated accuracy"], rows)
    if all(row[-1] is None for row in rows):
        listed = table(["function", "overlap", "conflict"], [row[:-1] for row in rows])
        listed += note("There are too few votes to estimate accuracies.")
    body = figure(functions_plot(manifest)) + listed if rows else note("No labeling function voted.")
    return section("Labeling functions", lead, body)


def quarantine(manifest: Manifest) -> str:
    counts = manifest.counts
    lead = "A report that cannot be read gets no label. A flagged one is labelled, and queued for review."
    flags = [(FLAGS.get(flag, spaced(flag)), count) for flag, count in counts.flags.items()]
    reasons = Counter(counts.quarantine).most_common()  # a fault of the file names its row, so there can be thousands
    if len(rest := reasons[_REASONS_AT_MOST:]) > 1:
        reasons[_REASONS_AT_MOST:] = [(f"{len(rest):,} other reasons", sum(count for _, count in rest))]
    body = columns(
        table(["in quarantine", "reports"], reasons) or note("No report is in quarantine."),
        table(["flagged because", "reports"], flags) or note("No report is flagged."),
    )
    return section("Quarantine and flags", lead, body, wide=True)


def provenance(manifest: Manifest) -> str:
    lead = f"Made by {manifest.made_by}. manifest.json has the full hashes, and label-factory verify checks every byte."
    hashes = {"content": manifest.content_hash, "input": manifest.input.hash, "pack": manifest.pack.hash}
    hashes |= {"policy": manifest.policy.hash} | {spaced(role): use.version for role, use in manifest.sources.items()}
    hashes |= manifest.state
    short = [(name, own[:_HASH_LENGTH]) for name, own in hashes.items()]
    gates = [(spaced(name), gate.detail) for name, gate in manifest.gates.items()]
    body = columns(
        f'<div class="gates">{table(["gate", "result"], gates, words=2)}</div>',
        f'<div class="hashes">{table(["part", "hash"], short)}</div>',
    )
    return section("Gates and provenance", lead, body, wide=True)
