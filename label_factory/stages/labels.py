"""Stage 7: the policy turns votes into state, score, tier and weight."""

from dataclasses import dataclass, fields

import numpy as np

from data_contracts.pack import Pack
from data_contracts.policy import Policy
from data_contracts.states import Named, State, Tier
from label_factory.columns import Array
from label_factory.extractors.base import Status
from label_factory.stages.disputes import Disputes
from label_factory.stages.opinions import NOT_ASKED, Opinions
from label_factory.stages.pairs import Verdicts

SILENT_SCORE = 0.03
VOTERS = ("rules", "primary", "second_opinion", "tie_breaker", "reviewer", "expert")


class Reason(Named):
    """The policy step that decided."""

    NO_EVIDENCE = 0
    EVIDENCE_SET_ASIDE = 1
    RULES_UNOPPOSED = 2
    PRIMARY_AGREED = 3
    SECOND_OPINION_CONFIRMED = 4
    SECOND_OPINION_OVERTURNED = 5
    TIE_BREAKER_CONFIRMED = 6
    TIE_BREAKER_OVERTURNED = 7
    RULES_CONFLICT = 8
    PRIMARY_DISPUTED = 9
    OUT_OF_BUDGET = 10
    SOURCE_FAILED = 11
    STILL_DISPUTED = 12
    REVIEWER_DECIDED = 13
    EXPERT_LABELLED = 14
    HELD_OUT = 15


_TIERS = np.array(
    [Tier.SILENT] * 2
    + [Tier.RULE_ONLY, Tier.AGREED]
    + [Tier.SECOND_OPINION] * 2
    + [Tier.TIE_BREAK] * 2
    + [Tier.UNRESOLVED] * 5,
    np.int8,
)


@dataclass
class Labels:
    """One entry for each pair. `sources` is a bit mask over `VOTERS`; a `value` or `soft_target` of -1 is null."""

    state: Array
    below_threshold: Array
    historical: Array
    side: Array
    value: Array
    score: Array
    soft_target: Array
    weight: Array
    tier: Array
    sources: Array
    reason: Array

    def take(self, pairs: Array) -> "Labels":
        return Labels(*(getattr(self, field.name)[pairs] for field in fields(self)))


def decide(rules: Verdicts, primary: Opinions, second: Opinions, tie: Opinions, pack: Pack, policy: Policy) -> Labels:
    disputes = Disputes.between(rules, primary)
    voted = rules.state != State.NOT_MENTIONED
    reason = np.where(voted, Reason.RULES_UNOPPOSED + primary.backs(rules.state), rules.set_aside).astype(np.int8)
    reason[disputes.open] = _why_open(disputes, second, tie, policy)[disputes.open]
    reason[~disputes.open & (primary.status == Status.FAILED)] = Reason.SOURCE_FAILED
    state, below, value = rules.state.copy(), rules.below_threshold.copy(), rules.value.copy()
    overturned, ordinal = np.zeros(len(state), bool), _each(pack, "scale", state, bool)
    for opinion, source, confirmed in (
        (tie, policy.tie_breaker, Reason.TIE_BREAKER_CONFIRMED),
        (second, policy.second_opinion, Reason.SECOND_OPINION_CONFIRMED),
    ):
        if source and opinion.voted.any():
            confirms, overturns = disputes.settled_by(opinion, rules, source)
            # An ordinal target cannot become present without a value.
            overturns &= (opinion.state <= State.ABSENT) | (opinion.value >= 0) | ~ordinal
            reason[confirms], reason[overturns] = confirmed, confirmed + 1
            state[overturns], value[overturns] = opinion.state[overturns], opinion.value[overturns]
            below[overturns] = opinion.below_threshold[overturns] & (opinion.state[overturns] == State.PRESENT)
            overturned |= overturns
    tier = _TIERS[reason]
    tier[(state == State.NOT_MENTIONED) & (tier != Tier.UNRESOLVED)] = Tier.SILENT
    weights = np.array([getattr(policy.weights, name, 0.0) for name in Tier.names()])
    scales = policy.scales
    weight = weights[tier]
    for scaled, factor in (
        (state == State.UNCERTAIN, scales.uncertain),
        (below, scales.below_threshold),
        (~rules.firm & ~overturned, scales.implied),
        ((tier == Tier.RULE_ONLY) & (state == State.PRESENT) & ~ordinal & (primary.score >= 0), scales.unconfirmed),
    ):
        weight[scaled] *= factor
    weight[ordinal & (value < 0)] = 0  # with no grade there is nothing to train on
    return Labels(
        state=state,
        below_threshold=below,
        historical=rules.historical & (state <= State.ABSENT),
        side=rules.side * (state > State.ABSENT),
        value=value,
        score=_score(rules, primary, second, state, below, tier, overturned, pack),
        soft_target=soft_targets(state, below, value, pack),
        weight=weight,
        tier=tier,
        sources=(voted + 2 * primary.voted + 4 * second.voted + 8 * tie.voted).astype(np.int8),
        reason=reason,
    )


def _each(pack: Pack, key: str, like: Array, kind: type) -> Array:
    """A setting of each pair's target."""
    settings = np.array([kind(getattr(target, key)) for target in pack.published.values()])
    return np.tile(settings, len(like) // len(settings))


def _why_open(disputes: Disputes, second: Opinions, tie: Opinions, policy: Policy) -> Array:
    if not policy.second_opinion:
        return Reason.RULES_CONFLICT + disputes.by_primary
    failed = (second.status >= Status.REJECTED) | (tie.status >= Status.REJECTED)
    unasked = (second.status == NOT_ASKED) | ((tie.status == NOT_ASKED) & bool(policy.tie_breaker))
    return np.select([failed, unasked], [Reason.SOURCE_FAILED, Reason.OUT_OF_BUDGET], Reason.STILL_DISPUTED)


def soft_targets(state: Array, below: Array, value: Array, pack: Pack) -> Array:
    """The value to train on, for whole reports. An ordinal target's is its grade's position on the scale."""
    targets = list(pack.published.values())
    by_target = (-1, len(targets))
    soft = np.array([-1.0, 0.0, 0.5, 1.0])[state].reshape(by_target)
    soft = np.where((state == State.UNCERTAIN).reshape(by_target), [t.uncertain_soft for t in targets], soft)
    soft = np.where(below.reshape(by_target), [target.below_threshold.soft for target in targets], soft)
    for number, target in enumerate(targets):
        if target.scale:
            (low, high), grade = target.scale, value.reshape(by_target)[:, number]
            soft[:, number] = np.where(grade >= 0, (grade - low) / max(1, high - low), soft[:, number])
    return soft.ravel()


def _score(
    rules: Verdicts,
    primary: Opinions,
    second: Opinions,
    state: Array,
    below: Array,
    tier: Array,
    overturned: Array,
    pack: Pack,
) -> Array:
    """The rules place a pair in its state's band, and the extractors move it within that band."""
    seen = primary.score.clip(0, 1).astype(np.float64)
    lean = np.where(second.score >= 0, seen * (0.4 + 0.6 * second.score), seen)
    silent = SILENT_SCORE + 0.02 * rules.set_aside + 0.37 * lean
    found = rules.score - np.where(primary.score >= 0, 0.02 * (1 - seen), 0)
    score = np.select(
        [state == State.NOT_MENTIONED, state == State.ABSENT], [silent, 0.3 * rules.score + 0.01 * lean], found
    )
    score[(state == State.PRESENT) & ~below & (tier <= Tier.SECOND_OPINION)] -= 0.06
    score[overturned] = np.where(below, 0.58, np.array([0.1, 0.1, 0.45, 0.7])[state])[overturned]
    by_target = score.reshape(-1, len(pack.published))
    names = list(pack.published)
    for number, target in enumerate(pack.published.values()):
        unsaid = state[number :: len(names)] == State.NOT_MENTIONED
        for other, pull in target.hints.items():
            if other in names:
                by_target[unsaid, number] += pull * by_target[unsaid, names.index(other)]
    return score.clip(0, 1)
