"""The Snorkel labeling functions. Each is general; the pack's rules say what it applies to.

They vote on one piece of evidence: a mention that fits one rule of one target.
"""

from typing import NamedTuple

from snorkel.labeling import labeling_function

from data_contracts.pack import Rule
from data_contracts.states import State
from labeling_functions.mentions import Mention

ABSTAIN = -1

_STATES = {"present": State.PRESENT, "mild": State.PRESENT, "uncertain": State.UNCERTAIN, "absent": State.ABSENT}


class Evidence(NamedTuple):
    """`assertion` is how the pack reads the mention's cues. `grouped` means that it names the target's class."""

    mention: Mention
    rule: Rule
    assertion: str
    grouped: bool
    reading: str
    state: int

    @classmethod
    def of(cls, mention: Mention, rule: Rule, assertion: str, grouped: bool) -> "Evidence":
        reading: str = rule.denied if assertion == "absent" else rule.reads
        if assertion == "historical" or (assertion == "uncertain" and reading in ("present", "mild")):
            reading = assertion
        return cls(mention, rule, assertion, grouped, reading, _STATES.get(reading, ABSTAIN))


@labeling_function()
def group_statement(evidence: Evidence) -> int:
    """ "Both cruciate ligaments are intact" speaks for each of them."""
    return evidence.state if evidence.grouped else ABSTAIN


@labeling_function()
def normal_structure(evidence: Evidence) -> int:
    return evidence.state if evidence.mention.finding == "normal" else ABSTAIN


@labeling_function()
def measurement(evidence: Evidence) -> int:
    """A size that defines the finding makes it present or absent."""
    rule, size = evidence.rule, evidence.mention.size
    if size is None or (rule.min_mm is None and rule.over_mm is None) or evidence.state == ABSTAIN:
        return ABSTAIN
    millimetres = size.short_mm if rule.axis == "short" else size.long_mm
    return evidence.state if millimetres >= (rule.min_mm or 0) and millimetres > (rule.over_mm or 0) else State.ABSENT


@labeling_function()
def implied_finding(evidence: Evidence) -> int:
    """The report describes the finding without naming it."""
    return evidence.state if evidence.rule.implied else ABSTAIN


@labeling_function()
def denied_finding(evidence: Evidence) -> int:
    return evidence.state if evidence.assertion == "absent" else ABSTAIN


@labeling_function()
def hedged_finding(evidence: Evidence) -> int:
    return State.UNCERTAIN if evidence.state == State.UNCERTAIN else ABSTAIN


@labeling_function()
def asserted_finding(evidence: Evidence) -> int:
    return evidence.state


# From the most particular to the most general. The first that does not abstain casts the vote.
FUNCTIONS = (
    group_statement,
    normal_structure,
    measurement,
    implied_finding,
    denied_finding,
    hedged_finding,
    asserted_finding,
)
