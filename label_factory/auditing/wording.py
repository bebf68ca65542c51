"""The codes in a release's votes and labels, in words for a reader who has never seen the pack."""

from collections.abc import Mapping
from typing import Any

ROLES = {
    "rules": "the rules",
    "primary": "the primary extractor",
    "second_opinion": "the second opinion",
    "tie_breaker": "the tie-breaker",
    "reviewer": "a reviewer",
}
FUNCTIONS = {
    "group_statement": "a statement about a group of structures speaks for this one",
    "normal_structure": "the structure is called normal",
    "measurement": "the measured size decides",
    "implied_finding": "the wording implies this without naming it",
    "denied_finding": "the finding is denied, or said to be gone",
    "hedged_finding": "the wording leaves it open",
    "asserted_finding": "the report states it",
}
SET_ASIDE = {
    "history": "it is about the past or the referral, not about what this examination shows",
    "comparison": "it stands in the comparison with an earlier study",
    "technique": "it stands in the description of the technique",
    "advice": "it stands in the advice, not among the findings",
    "other_side": "it is about the other side",
    "other_exam": "the report is about another kind of examination",
    "not_this_target": "the rule says that this wording does not count for this target",
    "query": "it is asked about, not found",
    "conditional": "it is named only as a condition or a risk",
    "generic": "it is part of a name or a general remark, and is not said of this patient",
    "family": "it is about a relative",
    "surgery": "it is named only as something that was operated on",
    "old": "it is described as old",
    "prior": "it describes an earlier study",
    "legend": "it is part of a printed legend or a definition of the scale",
}
# The last three reasons, which are people's and the split's, are worded in `decision`.
REASONS = {
    "no_evidence": "No source found anything about this target. Silence is not read as normal.",
    "evidence_set_aside": "All the evidence was set aside, so the report says nothing of the finding now.",
    "rules_unopposed": "The rules decided, and no other source confirmed or disputed them.",
    "primary_agreed": "The rules decided, and the primary extractor agreed.",
    "second_opinion_confirmed": "The rules' reading was disputed, and the second opinion confirmed it.",
    "second_opinion_overturned": "The rules' reading was disputed, and the second opinion overturned it.",
    "tie_breaker_confirmed": "The second opinion settled nothing, and the tie-breaker confirmed the rules.",
    "tie_breaker_overturned": "The second opinion settled nothing, and the tie-breaker overturned the rules.",
    "rules_conflict": "The report both states and denies the finding, and this policy has no second opinion to ask.",
    "primary_disputed": "The primary extractor disputed the rules, and this policy has no second opinion to ask.",
    "out_of_budget": "The rules' reading was disputed, and the budget ran out before the dispute was settled.",
    "source_failed": "A source that was asked failed, or its answer was rejected. That is never read as silence.",
    "still_disputed": "The rules' reading was disputed, and no later source confirmed it or could overturn it.",
}
FLAGS = {
    "doubtful_language": "its language is in doubt, so it was read in every likely one",
    "no_findings": "it has no findings that the pack knows",
    "other_exam": "it seems to be about another kind of examination",
}
_NO_VOTE = {"abstained": "Abstains", "rejected": "Its answer was rejected", "failed": "Failed"}


def spaced(code: str) -> str:
    return code.replace("_", " ")


def reading(state: str, below_threshold: bool, value: int | None, side: str | None) -> str:
    """Such as "present, below the threshold, left"."""
    parts = [
        spaced(state),
        "below the threshold" if below_threshold else None,
        None if value is None else f"grade {value}",
    ]
    return ", ".join(filter(None, [*parts, side if state in ("present", "uncertain") else None]))


def says(vote: Mapping[str, Any]) -> str:
    """One sentence on a row of `votes`."""
    status, reason = vote["status"], vote["reason"]
    if status == "set_aside":
        return f"Not counted: {SET_ASIDE.get(reason) or f'the pack reads a {spaced(reason)} cue as not current'}."
    details = "" if vote["confidence"] is None else f" (score {vote['confidence']:.2f})"
    details += f": {spaced(reason)}" if reason else ""
    if status != "voted":
        return f"{_NO_VOTE[status]}{details}."
    read = reading(vote["state"], vote["below_threshold"], vote["value"], vote["side"])
    if vote["role"] == "rules":
        return f"Votes {read}: {FUNCTIONS.get(vote['source'], spaced(vote['source']))}."
    if vote["role"] == "reviewer":
        return f"Read the report, and decided: {read}."
    return f"Does not find it{details}." if vote["state"] == "not_mentioned" else f"Votes {read}{details}."
