"""One asset for each stage. Each makes one call, and says what the UI should show."""

from collections.abc import Iterator
from typing import Any

import dagster as dg

from data_contracts.manifest import GateResult, SourceUse
from label_factory.dagster_front.evaluation_metadata import calibration_metadata
from label_factory.dagster_front.failures import StepFailure, guarded
from label_factory.dagster_front.metadata import counted, markdown_table, source_metadata
from label_factory.extractors.base import digest
from label_factory.release_writer import GateError, write_release
from label_factory.report.page import REPORT, plots
from label_factory.report.svg import markdown_image
from label_factory.running import Run
from label_factory.stages.gates import GATES
from label_factory.stages.tallies import Tally

GROUP = "factory"
ThisRun = dg.ResourceParam[Run]


def described(metadata: dict[str, Any], *content: object) -> dg.MaterializeResult:
    """The data version is a hash of the content that the asset depends on, config and rule files included."""
    return dg.MaterializeResult(metadata=metadata, data_version=dg.DataVersion(digest(*content)[:32]))


def _of(tally: Tally, kind: str) -> dict[str, int]:
    return {key[1]: int(count) for key, count in tally.items() if key[0] == kind}


def _asked(run: Run, use: SourceUse | None) -> dg.MaterializeResult:
    so_far = [each.model_dump(exclude={"usage"}) for each in run.cascade.used.values()]
    return described(source_metadata(use), run.corpus.record.hash, run.cascade.plan.keys["rule_votes"], so_far)


@dg.asset(group_name=GROUP)
def reports(run: ThisRun) -> dg.MaterializeResult:
    """Read and validate. A report that cannot be read goes to quarantine with its reason."""
    counts = guarded(lambda: run.reports)
    metadata = {
        "reports": len(run.corpus),
        "quarantined": sum(counts.quarantine.values()),
        "languages": counted("language", counts.languages),
        "quarantine": counted("reason", counts.quarantine),
        "notes": " ".join(run.corpus.notes),
    }
    return described(metadata, run.corpus.record.hash, run.cascade.plan.keys["reports"])


@dg.asset(group_name=GROUP, deps=[reports])
def statements(run: ThisRun) -> dg.MaterializeResult:
    """Sections, then sentences, with offsets into the original text."""
    sections = _of(guarded(lambda: run.statements), "sections")
    metadata = {"statements": sum(sections.values()), "sections": counted("section", sections)}
    return described(metadata, run.corpus.record.hash, run.cascade.plan.keys["statements"])


@dg.asset(group_name=GROUP, deps=[statements])
def rule_votes(run: ThisRun) -> dg.MaterializeResult:
    """The labeling functions vote, each with a rule id and offsets."""
    tally, figures = guarded(lambda: run.rule_votes)
    votes = _of(tally, "functions")
    rows = [
        (name, votes.get(name, 0), f.coverage, f.overlap, f.conflict, f.estimated_accuracy)
        for name, f in figures.items()
    ]
    metadata = {
        "votes": sum(votes.values()),
        "labeling functions": markdown_table(
            ["function", "votes", "coverage", "overlap", "conflict", "estimated accuracy"], rows
        ),
        "set aside": counted("reason", _of(tally, "set_aside")),
    }
    return described(metadata, run.corpus.record.hash, run.cascade.plan.keys["rule_votes"])


@dg.asset(group_name=GROUP, deps=[rule_votes])
def primary_votes(run: ThisRun) -> dg.MaterializeResult:
    """An extractor reads every current statement, and finds what the rules may have missed."""
    return _asked(run, guarded(lambda: run.primary_votes))


@dg.asset(group_name=GROUP, deps=[primary_votes])
def second_opinions(run: ThisRun) -> dg.MaterializeResult:
    """Ask again only where the rules and the primary differ, or the rules conflict."""
    return _asked(run, guarded(lambda: run.second_opinions))


@dg.asset(group_name=GROUP, deps=[second_opinions])
def tie_breaks(run: ThisRun) -> dg.MaterializeResult:
    """Ask once more, within a smaller budget, where the second opinion settled nothing."""
    return _asked(run, guarded(lambda: run.tie_breaks))


@dg.asset(group_name=GROUP, deps=[reports])
def splits(run: ThisRun) -> dg.MaterializeResult:
    """Train, calibration or holdout for each report. Old assignments never move."""
    split = guarded(lambda: run.splits)
    return described({"splits": counted("split", split.counts), "notes": " ".join(split.notes)}, split.hash)


@dg.asset(group_name=GROUP, deps=[tie_breaks, splits])
def calibration(run: ThisRun) -> dg.MaterializeResult:
    """How often experts call each reading positive, on the calibration studies. Empty without expert labels."""
    fitted = guarded(lambda: run.calibration)
    return described(calibration_metadata(fitted), fitted.model_dump() if fitted else None)


@dg.asset(group_name=GROUP, deps=[tie_breaks, calibration])
def labels(run: ThisRun) -> dg.MaterializeResult:
    """The policy turns votes into state, score, tier and weight."""
    counts = guarded(lambda: run.labels)
    funnel = {"all pairs": counts.pairs}
    for role, use in run.cascade.used.items():
        funnel |= {f"wanted the {role}": use.wanted, f"put to the {role}": use.asked}
    header = [
        "target",
        "present",
        "below threshold",
        "uncertain",
        "absent",
        "silent",
        "unresolved",
        "positives",
        "negatives",
    ]
    metadata = {
        "pairs": counts.pairs,
        "unresolved": counts.tiers["unresolved"].pairs,
        "escalation funnel": counted("step", funnel | {"left unresolved": counts.tiers["unresolved"].pairs}),
        "tiers": markdown_table(
            ["tier", "pairs", "weight"], [(name, t.pairs, t.weight) for name, t in counts.tiers.items()]
        ),
        "targets": markdown_table(header, [(name, *own.model_dump().values()) for name, own in counts.targets.items()]),
    }
    return described(metadata, run.content_hash)


def _checks(gates: dict[str, GateResult]) -> Iterator[dg.AssetCheckResult]:
    for name in GATES:
        if gate := gates.get(name):
            yield dg.AssetCheckResult(check_name=name, passed=gate.passed, description=gate.detail)


@dg.asset(
    group_name=GROUP,
    deps=[labels],
    check_specs=[dg.AssetCheckSpec(name, asset="release", description=meaning) for name, meaning in GATES.items()],
)
def release(run: ThisRun) -> Iterator[dg.MaterializeResult | dg.AssetCheckResult]:
    """The gates, then an atomic publish. The writer runs the gates itself, so no launch can pass them by."""
    try:
        published = guarded(lambda: write_release(run))
    except StepFailure as failure:
        yield from _checks(failure.error.gates if isinstance(failure.error, GateError) else {})
        raise
    manifest = published.manifest
    metadata: dict[str, Any] = {
        "name": published.name,
        "folder": dg.MetadataValue.path(published.folder),
        "content hash": manifest.content_hash,
        "parent": manifest.parent or "none",
        "report": dg.MetadataValue.path(published.folder / REPORT),
    }
    metadata |= {title: dg.MetadataValue.md(markdown_image(title, svg)) for title, svg in plots(manifest).items()}
    yield described(metadata, manifest.content_hash)
    yield from _checks(manifest.gates)


STAGES = [
    reports,
    statements,
    rule_votes,
    primary_votes,
    second_opinions,
    tie_breaks,
    splits,
    calibration,
    labels,
    release,
]
