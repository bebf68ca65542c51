"""The promises that the release writer checks on every shard's tables before anything is published."""

from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.manifest import Counts, GateResult, SourceUse
from data_contracts.policy import Policy
from label_factory.columns import Array, among, array, codes, whole
from label_factory.workspace.releases import Release

GATES = {
    "every_report_accounted_for": "Every input report has every target's label, or is in quarantine with a reason.",
    "silence_is_masked": "`not_mentioned` has weight 0 and no soft target, unless an expert labelled the pair.",
    "every_label_has_evidence": "Every other label has a vote with offsets inside its report, or a person's decision.",
    "budgets_and_caps_hold": "No extractor exceeded its budget, and no tie-break its weight cap.",
    "holdout_is_weightless": "Holdout reports have weight 0, and carry no expert label.",
    "policy_limits_hold": "The shares of quarantined reports and unresolved pairs are within the policy's limits.",
    "no_target_worse": "If the policy asks, no target is worse than in the parent release on the calibration studies.",
}


def shard_violations(
    tables: dict[str, pa.Table], ids: pa.Array, characters: Array, targets: list[str], policy: Policy
) -> Counter[str]:
    """How many rows break each gate. `ids` and `characters` describe the reports that went in."""
    labels, votes, quarantine = tables["labels"], tables["votes"], tables["quarantine"]
    pair_count = len(ids) * len(targets)

    def positions(table: pa.Table, name: str, values: pa.Array) -> Array:
        return pc.index_in(whole(table[name]).dictionary, values).fill_null(-1).to_numpy()[codes(table, name)]

    def pairs(table: pa.Table) -> Array:
        """A row that names no input pair gets a number past the end."""
        report, target = positions(table, "report_id", ids), positions(table, "target", pa.array(targets))
        return np.where((report < 0) | (target < 0), pair_count, report.astype(np.int64) * len(targets) + target)

    labelled, voted_on = pairs(labels), pairs(votes)
    rows_of_pair = np.bincount(labelled, minlength=pair_count + 1)
    set_aside = positions(quarantine, "report_id", ids)[codes(quarantine, "reason") >= 0]
    accounted = (
        rows_of_pair[:-1].reshape(len(ids), len(targets))
        + np.bincount(set_aside[set_aside >= 0], minlength=len(ids))[:, None]
    )

    weight, silent, expert = (
        array(labels, "weight"),
        among(labels, "state", "not_mentioned"),
        among(labels, "tier", "expert"),
    )
    trained_on = (weight != 0) | whole(labels["soft_target"]).is_valid().to_numpy(zero_copy_only=False)

    start, end = (whole(votes[name]).fill_null(-1).to_numpy() for name in ("mention_start", "mention_end"))
    inside = (start >= 0) & (start < end) & (end <= np.append(characters, [0])[voted_on // len(targets)])
    evidenced = np.zeros(pair_count + 1, bool)
    evidenced[voted_on[(inside & among(votes, "status", "voted")) | among(votes, "role", "reviewer")]] = True

    broken = {
        "every_report_accounted_for": np.count_nonzero(accounted != 1) + rows_of_pair[-1],
        "silence_is_masked": np.count_nonzero(silent & ~expert & trained_on),
        "every_label_has_evidence": np.count_nonzero(~silent & ~evidenced[labelled]),
        "budgets_and_caps_hold": np.count_nonzero(
            among(labels, "tier", "tie_break") & (weight > policy.weights.tie_break)
        ),
        "holdout_is_weightless": np.count_nonzero(among(labels, "split", "holdout") & (trained_on | expert)),
    }
    return Counter({name: int(count) for name, count in broken.items()})


def release_gates(
    violations: Counter[str], counts: Counts, reports: int, sources: dict[str, SourceUse], policy: Policy
) -> dict[str, GateResult]:
    """The shards' findings, and the checks that need the whole run."""
    quarantined = sum(counts.quarantine.values())
    broken = violations + Counter(
        every_report_accounted_for=abs(reports - counts.labelled - quarantined),
        budgets_and_caps_hold=sum(max(0, use.asked - use.budget) for use in sources.values()),
    )
    results = {
        name: GateResult(
            passed=not broken[name], detail=f"{broken[name]:,} rows break it." if broken[name] else "Holds."
        )
        for name in list(GATES)[:5]
    }
    unread = quarantined / max(1, reports)
    unresolved = sum(target.unresolved for target in counts.targets.values()) / max(1, counts.pairs)
    limits = policy.gates
    results["policy_limits_hold"] = GateResult(
        passed=unread <= limits.max_quarantined and unresolved <= limits.max_unresolved,
        detail=f"{unread:.1%} of reports quarantined (limit {limits.max_quarantined:.0%}), "
        f"{unresolved:.1%} of pairs unresolved (limit {limits.max_unresolved:.0%}).",
    )
    return results


def comparison_gates(draft: Release) -> dict[str, GateResult]:
    """The gates that need the draft's files. No holdout label is read."""
    if not draft.manifest.policy.definition["gates"]["no_target_worse"]:
        return {"no_target_worse": GateResult(passed=True, detail="The policy does not ask for it.")}
    from label_factory.evaluation.summary import no_target_worse  # which other runs, and the workers, are spared

    return {"no_target_worse": no_target_worse(draft)}
