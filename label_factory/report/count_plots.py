"""The plots that every release has. They are drawn from its manifest alone."""

import math

from data_contracts.manifest import Manifest
from label_factory.report.svg import AMBER, BLUE, GREY, ORANGE, PURPLE, RED, TEAL, Bar, bar_chart, heatmap

_TIER_COLOURS = {"silent": GREY, "unresolved": PURPLE, "expert": TEAL, "reviewed": TEAL}


def percent(part: float, whole: float = 1) -> str:
    """Never 0% for something, or 100% for less than all."""
    share = part / whole if whole else 0
    if share in (0, 1):
        return f"{share:.0%}"
    if share < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < share < 1 else f"{share:.1%}"


def states_plot(manifest: Manifest) -> str:
    columns = {"present": RED, "below threshold": ORANGE, "uncertain": AMBER, "absent": BLUE, "not mentioned": GREY}
    columns |= {"unresolved": PURPLE, "weighted positives": RED, "weighted negatives": BLUE}
    rows = [
        (
            manifest.pack.targets[name]["name"],
            [
                *(own.present - own.below_threshold, own.below_threshold, own.uncertain, own.absent, own.not_mentioned),
                *(own.unresolved, float(own.positives), float(own.negatives)),
            ],
        )
        for name, own in manifest.counts.targets.items()
    ]
    return heatmap("Reports by target and state", columns, rows, manifest.counts.labelled, apart=(5, 6))


def languages_plot(manifest: Manifest) -> str:
    counts, bars = manifest.counts, []
    for language, reports in counts.languages.items():
        length = reports / max(counts.languages.values())
        spoken = counts.mentioned.get(language, 0) / (reports * len(counts.targets))
        note = f"{reports:,} report{'s' * (reports != 1)}, {percent(spoken)}"
        bars.append(Bar(language, [(length * spoken, BLUE), (length * (1 - spoken), GREY)], note))
    return bar_chart("Reports by language", bars, {"pairs with evidence": BLUE, "silent pairs": GREY})


def funnel_plot(manifest: Manifest) -> str:
    counts = manifest.counts
    silent = sum(own.not_mentioned for own in counts.targets.values())
    steps = {"All pairs": (counts.pairs, GREY), "With evidence": (counts.pairs - silent, BLUE)}
    for role, wanted, asked in (
        ("second_opinion", "Disputed", "Second opinion asked"),
        ("tie_breaker", "Still disputed", "Tie-breaker asked"),
    ):
        if use := manifest.sources.get(role):
            steps |= {wanted: (use.wanted, AMBER), asked: (use.asked, TEAL)}
    steps["Left unresolved"] = (sum(own.unresolved for own in counts.targets.values()), PURPLE)
    longest = math.log1p(max(1, counts.pairs))
    bars = [
        Bar(name, [(math.log1p(pairs) / longest, colour)], f"{pairs:,} ({percent(pairs, counts.pairs)})")
        for name, (pairs, colour) in steps.items()
    ]
    return bar_chart("Pairs at each step of the escalation", bars)


def tiers_plot(manifest: Manifest) -> str:
    tiers = manifest.counts.tiers
    most = max([1, *(own.pairs for own in tiers.values())])
    bars = [
        Bar(name.replace("_", " "), [(own.pairs / most, _TIER_COLOURS.get(name, BLUE))], f"{own.pairs:,}")
        for name, own in tiers.items()
    ]
    return bar_chart("Pairs by tier", bars)


def functions_plot(manifest: Manifest) -> str:
    functions = sorted(manifest.functions.items(), key=lambda item: -item[1].coverage)
    most = max((own.coverage for _, own in functions), default=0) or 1
    key = {"votes alone": BLUE, "with another that agrees": TEAL, "in conflict": ORANGE}
    bars = []
    for name, own in functions:
        shares = (own.coverage - own.overlap, own.overlap - own.conflict, own.conflict)
        parts = [(share / most, colour) for share, colour in zip(shares, key.values(), strict=True)]
        bars.append(Bar(name.replace("_", " "), parts, percent(own.coverage)))
    return bar_chart("Coverage and conflict of the labeling functions", bars, key)
