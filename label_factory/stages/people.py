"""People's say over the machine's labels. Precedence: holdout (weight 0), then expert, reviewed, machine."""

from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.pack import Pack
from data_contracts.policy import Policy
from data_contracts.states import Split, State, Tier
from label_factory.columns import Array, array, encoded, listed, named
from label_factory.experts.calibration import Calibration
from label_factory.review.decisions import DECISIONS
from label_factory.stages.labels import SILENT_SCORE, VOTERS, Labels, Reason, soft_targets
from label_factory.stages.release_tables import Rows

EXPERT_LABELS = pa.schema({"report_id": pa.string(), "target": pa.string(), "label": pa.float64()})
_REVIEWED_SCORES = np.array([SILENT_SCORE, 0.01, 0.45, 0.95])
_MILD_SCORE = 0.6


@dataclass(frozen=True)
class People:
    """`experts` holds calibration studies only, so that no holdout label can reach a stage."""

    experts: pa.Table = field(default_factory=EXPERT_LABELS.empty_table)
    decisions: pa.Table = field(default_factory=DECISIONS.empty_table)
    calibration: Calibration | None = None


def own_pairs(rows: Rows, table: pa.Table) -> tuple[pa.Table, Array]:
    """The lines of a table that are about these rows, and their positions among the pairs."""
    if not len(table):
        return table, np.zeros(0, np.int64)
    member = pc.index_in(table["report_id"], rows.ids.take(rows.rows)).fill_null(-1).to_numpy()
    target = pc.index_in(table["target"], pa.array(rows.targets)).fill_null(-1).to_numpy()
    own = (member >= 0) & (target >= 0)
    return table.filter(own), (member.astype(np.int64) * len(rows.targets) + target)[own]


def apply_people(labels: Labels, rows: Rows, people: People, pack: Pack, policy: Policy) -> Labels:
    decisions, at = own_pairs(rows, people.decisions)
    if len(at):  # a reviewer reads the report, and so sets the state
        state = np.array([State[name.upper()] for name in listed(decisions, "state")], np.int8)
        below = array(decisions, "below_threshold") & (state == State.PRESENT)
        changed = (labels.state[at] != state) | (labels.below_threshold[at] != below)
        labels.score[at[changed]] = np.where(below, _MILD_SCORE, _REVIEWED_SCORES[state])[changed]
        labels.state[at], labels.below_threshold[at] = state, below
        labels.value[at] = decisions["value"].fill_null(-1).to_numpy()
        labels.side[at] *= state > State.ABSENT
        labels.historical[at] &= state <= State.ABSENT
        labels.soft_target = soft_targets(labels.state, labels.below_threshold, labels.value, pack)
        scale = np.select(
            [below, state == State.UNCERTAIN], [policy.scales.below_threshold, policy.scales.uncertain], 1
        )
        ordinal = np.array([bool(pack.targets[name].scale) for name in listed(decisions, "target")])
        teaches = (state != State.NOT_MENTIONED) & ~(ordinal & (labels.value[at] < 0))
        weight = policy.weights.reviewed * scale * teaches
        _decided(labels, at, Tier.REVIEWED, Reason.REVIEWER_DECIDED, "reviewer", weight)
    if people.calibration:
        target, plain = rows.pairs % len(rows.targets), labels.value < 0
        readings = (labels.state, labels.below_threshold, labels.score, labels.soft_target)
        calibrated = people.calibration.apply(rows.targets, target[plain], *(column[plain] for column in readings))
        labels.score[plain], labels.soft_target[plain] = calibrated
    experts, at = own_pairs(rows, people.experts)
    if len(at):  # an expert often labels the images, and so never sets the state
        labels.soft_target[at] = array(experts, "label")
        _decided(labels, at, Tier.EXPERT, Reason.EXPERT_LABELLED, "expert", policy.weights.expert)
    held_out = rows.per_pair(array(rows.members, "split") == Split.HOLDOUT)
    labels.weight[held_out], labels.reason[held_out] = 0, Reason.HELD_OUT
    return labels


def _decided(labels: Labels, at: Array, tier: Tier, reason: Reason, voter: str, weight: Array | float) -> None:
    labels.tier[at], labels.reason[at], labels.weight[at] = tier, reason, weight
    labels.sources[at] |= 1 << VOTERS.index(voter)


def decision_columns(rows: Rows, people: People) -> list[dict[str, pa.Array | Array]]:
    """Reviewers' decisions as votes. Their notes stay in the private store."""
    decisions, at = own_pairs(rows, people.decisions)
    if not len(at):
        return []
    same = np.zeros(len(at))
    columns = {
        "role": named(same, ["reviewer"]),
        "source": encoded(listed(decisions, "reviewer")),
        "source_version": encoded(listed(decisions, "decision")),
        "status": named(same, ["voted"]),
        "state": encoded(listed(decisions, "state")),
        "below_threshold": decisions["below_threshold"],
        "value": decisions["value"],
    }
    return [rows.keys(rows.pairs[at]) | columns]
