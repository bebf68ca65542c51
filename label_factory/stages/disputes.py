"""Stages 5 and 6: which pairs are disputed, what settles them, and who gets a place in a budget."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from data_contracts.policy import Policy
from data_contracts.sources import Settings
from data_contracts.states import State
from label_factory.columns import Array, array, mixed
from label_factory.extractors.base import Status
from label_factory.stages.opinions import Opinions
from label_factory.stages.pairs import Verdicts

_DOUBT_STEPS = 1000
_TIE_BITS = 53


@dataclass(frozen=True)
class Disputes:
    """One entry for each pair. `challenge` is the state that is put against the rules' own, with its `grade`.

    An `exact` challenge names one state, and any other only a side. A `worded` one points at words in the report.
    `support` is the primary's score, or 1 where it gives none.
    """

    open: Array
    challenge: Array
    by_primary: Array
    grade: Array
    exact: Array
    worded: Array
    support: Array

    @classmethod
    def between(cls, rules: Verdicts, primary: Opinions) -> "Disputes":
        differs = primary.voted & ~(primary.backs(rules.state) & primary.allows(rules.value))
        # Finding nothing is no argument against a denial. Nor is a bare score against a hedge, or against evidence
        # that the rules saw and set aside, since it cannot tell "possible" or "history of" from "there".
        differs &= ~((rules.state == State.ABSENT) & (primary.state == State.NOT_MENTIONED))
        beyond_a_score = (rules.state == State.UNCERTAIN) | ((rules.state == State.NOT_MENTIONED) & rules.set_aside)
        differs &= primary.exact | ~beyond_a_score
        return cls(
            open=differs | rules.conflict,
            challenge=np.where(differs, primary.state, State.ABSENT),
            by_primary=differs,
            grade=np.where(differs, primary.value, -1),
            exact=primary.exact | ~differs,
            worded=(primary.end > primary.start) | ~differs,
            support=np.where(primary.score >= 0, primary.score.astype(np.float64).round(3), 1),
        )

    def settled_by(self, opinion: Opinions, rules: Verdicts, source: Settings) -> tuple[Array, Array]:
        """The pairs where a later source confirms the rules, and those where it overturns them."""
        there, challenged_there = opinion.state > State.ABSENT, self.challenge > State.ABSENT
        # Against a claim that the finding is there, a denial and silence are on one side.
        not_there = opinion.voted & ~there & (rules.state <= State.ABSENT) & challenged_there
        confirms = self.open & ((opinion.backs(rules.state) & opinion.allows(rules.value)) | not_there)
        same_side = opinion.voted & ~self.exact & (there == challenged_there)
        overturns = self.open & ~confirms & (opinion.backs(self.challenge) | same_side) & opinion.allows(self.grade)
        to_present = (source.may_overturn == "to_present") & (opinion.state == State.PRESENT)
        overturns &= ((source.may_overturn == "always") | to_present) & (~there | (self.support >= source.min_support))
        # Every label needs words that it rests on, and only a denial in those words removes what a rule asserted.
        worded = (opinion.end > opinion.start) | (self.worded & (opinion.state == self.challenge))
        overturns &= (opinion.state == State.NOT_MENTIONED) | worded
        overturns &= opinion.exact | (opinion.state != State.NOT_MENTIONED)
        # A dispute over a grade is settled only by a source that names one.
        informed = (self.grade < 0) | (opinion.value >= 0) | ~there
        return confirms & informed, overturns & informed

    def left_by(self, second: Opinions, rules: Verdicts, policy: Policy) -> Array:
        """The pairs for the tie-breaker: the second opinion answered, and settled nothing."""
        assert policy.second_opinion
        confirms, overturns = self.settled_by(second, rules, policy.second_opinion)
        return self.open & ~confirms & ~overturns & np.isin(second.status, (Status.VOTED, Status.ABSTAINED))


def candidates(
    chosen: Array, rules: Verdicts, primary: Opinions, statements: pa.Table, members: pa.Table, target_count: int
) -> pa.Table:
    """The chosen pairs of the run's own reports, each with the statement at issue and its place in the queue.

    The most doubtful come first: assertions in doubt, which would otherwise lose their weight, then the primary's
    strongest lone finds. Ties go by a hash of the report, so neither row order nor sharding matters.
    """
    pair = (array(members, "row").astype(np.int64)[:, None] * target_count + np.arange(target_count)).ravel()
    member = np.flatnonzero(chosen[pair])
    pair, member = pair[member], member // target_count
    asserted = rules.state[pair] > State.ABSENT
    doubt = np.where(asserted, 1 - 0.4 * primary.score[pair].clip(0, 1), 0.5 * primary.score[pair].clip(0, 1))
    step = np.round((1 - doubt) * _DOUBT_STEPS).astype(np.uint64)
    tie = mixed(array(members, "fingerprint")[member], pair % target_count) >> np.uint64(64 - _TIE_BITS)
    own = (rules.statement[pair] >= 0) & (asserted | (primary.start[pair] < 0))
    statement = rules.statement[pair]
    spans = {
        name: np.where(own, np.append(array(statements, name), [-1])[statement], getattr(primary, name)[pair])
        for name in ("start", "end")
    }
    return pa.table(
        {
            "pair": pair,
            "place": step << np.uint64(_TIE_BITS) | tie,
            "report": array(members, "fingerprint")[member],
            "characters": array(members, "characters")[member],
            **spans,
        }
    )
