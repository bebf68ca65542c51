"""What `explain` returns. `--json` prints the same fields."""

from data_contracts.yaml_files import Strict

EXPLANATION_FORMAT = 1


class Label(Strict):
    """The pair's row of `labels`."""

    state: str
    below_threshold: bool
    historical: bool
    side: str | None
    value: int | None
    score: float
    soft_target: float | None
    weight: float
    tier: str
    sources: str
    reason: str
    language: str
    split: str
    needs_review: bool


class Vote(Strict):
    """A row of `votes`, what it `says` in plain words, and the words at its offsets where the text is at hand."""

    role: str
    source: str
    source_version: str
    rule_id: str | None
    defined_at: str | None
    status: str
    reason: str | None
    state: str | None
    below_threshold: bool
    value: int | None
    confidence: float | None
    section: str | None
    statement_start: int | None
    statement_end: int | None
    mention_start: int | None
    mention_end: int | None
    cue: str | None
    cue_start: int | None
    cue_end: int | None
    side: str | None
    locations: list[str] | None
    says: str
    statement: str | None
    mention: str | None
    cue_text: str | None


class Explanation(Strict):
    """`votes` are in the cascade's order, and the rules' in the order of the text. `decision` holds the policy's steps.

    A report in `quarantine` has no `label`. `text` is None where the private store is not at hand.
    """

    format: int = EXPLANATION_FORMAT
    release: str
    pack: str
    policy: str
    report_id: str
    target: str
    target_name: str
    definition: str
    label: Label | None
    quarantine: str | None
    flag: str | None
    text: str | None
    votes: list[Vote]
    set_aside: list[Vote]
    decision: list[str]
