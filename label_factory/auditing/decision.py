"""The policy's steps from one pair's votes to its state, weight and soft target, as sentences."""

import math
from typing import Any

from data_contracts.manifest import Manifest
from label_factory.auditing.explanation import Label, Vote
from label_factory.auditing.wording import FLAGS, REASONS, spaced

_ROUNDING = 1e-4
# `reason` names the last step only. For a holdout report, the tier still tells the one before.
_BY_TIER = {
    "silent": "No source found evidence that counts. Silence is not read as normal.",
    "unresolved": "The rules' reading was disputed, and nothing settled it.",
    "tie_break": "The rules' reading was disputed, and the tie-breaker settled it.",
    "second_opinion": "The rules' reading was disputed, and the second opinion settled it.",
    "rule_only": REASONS["rules_unopposed"],
    "agreed": REASONS["primary_agreed"],
    "reviewed": "A reviewer read the report and set the state, which outranks every machine vote.",
    "expert": "An expert labelled this pair. Experts often label the images, so their label sets the soft target "
    "and the weight; the state stays what the report says.",
}


def decision(label: Label, votes: list[Vote], flag: str | None, target: str, manifest: Manifest) -> list[str]:
    scale = manifest.pack.targets[target].get("scale")
    step = REASONS.get(label.reason) or _BY_TIER[label.tier]
    if label.tier == "unresolved":
        step += " The rules' state is kept."
    scored = any(vote.role == "primary" and vote.confidence is not None for vote in votes)
    weight = _weight(label, manifest.policy.definition, unconfirmed=scored)
    steps = [_among_rules(votes), step, weight, _soft_target(label, scale, manifest)]
    if flag:
        steps.append(f"The report is flagged for review: {FLAGS.get(flag, spaced(flag))}.")
    return [step for step in steps if step]


def _among_rules(votes: list[Vote]) -> str | None:
    own = [vote for vote in votes if vote.role == "rules"]
    if len({vote.state for vote in own}) > 1:
        if any(vote.section == "addendum" for vote in own):
            return "The rules' votes differ, and an addendum replaces what the report said before it."
        return (
            "The rules' votes differ. The firmest wording decides, unless the impression hedges or denies it; "
            "indirect evidence gives way to a plain denial."
        )
    if len({(vote.below_threshold, vote.value) for vote in own}) > 1:
        return (
            "The mentions differ in grade. A stated grade beats none, the impression's comes first, then the highest."
        )
    return None


def _weight(label: Label, policy: dict[str, Any], unconfirmed: bool) -> str:
    if label.split == "holdout":
        return "Weight 0: the report is in the holdout, which is kept for measuring and never trained on."
    if label.tier == "unresolved":
        return "Weight 0: an unresolved pair is not trained on. `label-factory review` settles it."
    if label.state == "not_mentioned" and label.tier != "expert":
        return "Weight 0: a release masks silence. `label-factory export --silence soft` trains on it lightly."
    scales = policy["scales"]
    factors = {f"for tier {label.tier}": policy["weights"][label.tier]}
    if label.tier != "expert":
        if label.state == "uncertain":
            factors["for an uncertain finding"] = scales["uncertain"]
        if label.below_threshold:
            factors["for a finding below the threshold"] = scales["below_threshold"]
        if unconfirmed and (label.tier, label.state, label.value) == ("rule_only", "present", None):
            factors["for a finding that the primary did not confirm"] = scales["unconfirmed"]
        # A release does not say whether the deciding rule is an indirect one, but no other factor is left.
        if abs(math.prod(factors.values()) - label.weight) > _ROUNDING:
            factors["for indirect evidence"] = scales["implied"]
    if len(factors) == 1:
        return f"Weight {label.weight:g}: the policy's weight for tier {label.tier}."
    return f"Weight {label.weight:g} = {' × '.join(f'{factor:g} {why}' for why, factor in factors.items())}."


def _soft_target(label: Label, scale: list[int] | None, manifest: Manifest) -> str | None:
    if label.soft_target is None:
        return None
    if label.tier == "expert":
        why = "the expert's label"
        if scale:
            why += (
                f", grade {round(scale[0] + label.soft_target * (scale[1] - scale[0]))}, as its position on the scale"
            )
    elif label.value is not None:
        why = "the grade's position on the target's scale"
    elif manifest.calibration and label.soft_target not in (0, 1):
        why = "the value for this reading, calibrated on the expert labels"
    elif label.below_threshold or label.state == "uncertain":
        why = (
            f"the pack's value for a finding that is {'below the threshold' if label.below_threshold else 'uncertain'}"
        )
    else:
        return None
    return f"Soft target {label.soft_target:g}: {why}."
