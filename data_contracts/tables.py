"""The tables of a release, each declared once. The writer, the gates and the docs all read these schemas."""

import pyarrow as pa


def _column(name: str, kind: pa.DataType, meaning: str, *, nullable: bool = False) -> pa.Field:
    return pa.field(name, kind, nullable=nullable, metadata={"meaning": meaning})


# Held as dictionaries in memory, and stored as plain Parquet strings.
_TEXT = pa.dictionary(pa.int32(), pa.string())
_REPORT_ID = _column("report_id", _TEXT, "The id, exactly as given.")
_TARGET = _column("target", _TEXT, "The target's id in the pack.")

LABELS = pa.schema(
    [
        _REPORT_ID,
        _TARGET,
        _column("state", _TEXT, "What the report says now: `present`, `absent`, `uncertain` or `not_mentioned`."),
        _column("below_threshold", pa.bool_(), "Present, but graded under the target's definition."),
        _column("historical", pa.bool_(), "Named only as past, asked about, or for the other side."),
        _column("side", _TEXT, "`left`, `right` or `bilateral`.", nullable=True),
        _column("value", pa.int16(), "An ordinal target's grade.", nullable=True),
        _column("score", pa.float64(), "A ranking of the evidence from 0 to 1, calibrated where experts labelled."),
        _column("soft_target", pa.float64(), "The value to train on. Null where `weight` is 0.", nullable=True),
        _column("weight", pa.float64(), "A training control, not a clinical probability."),
        _column("tier", _TEXT, "Where the weight came from."),
        _column("sources", _TEXT, "Who voted, joined by `+`."),
        _column("reason", _TEXT, "The policy step that decided."),
        _column("language", _TEXT, "The report's main language."),
        _column("split", _TEXT, "`train`, `calibration` or `holdout`."),
        _column("needs_review", pa.bool_(), "The pair is unresolved, or its report is flagged."),
    ]
)

VOTES = pa.schema(
    [
        _REPORT_ID,
        _TARGET,
        _column("role", _TEXT, "`rules`, `primary`, `second_opinion`, `tie_breaker` or `reviewer`."),
        _column("source", _TEXT, "The labeling function, extractor or reviewer."),
        _column("source_version", _TEXT, "The start of the pack's, model's or decision's hash."),
        _column("rule_id", _TEXT, "`target.rule` in the pack.", nullable=True),
        _column("status", _TEXT, "`voted`, `abstained`, `set_aside`, `rejected` or `failed`."),
        _column("reason", _TEXT, "Why it did not vote.", nullable=True),
        _column("state", _TEXT, "The state voted for.", nullable=True),
        _column("below_threshold", pa.bool_(), "Whether it graded the finding under the threshold."),
        _column("value", pa.int16(), "The ordinal grade voted for.", nullable=True),
        _column("confidence", pa.float64(), "How strongly the source says present, from 0 to 1.", nullable=True),
        _column("section", _TEXT, "The section of its statement.", nullable=True),
        _column("statement_start", pa.int32(), "Offsets count characters in the original text.", nullable=True),
        _column("statement_end", pa.int32(), "The end of its statement.", nullable=True),
        _column("mention_start", pa.int32(), "The start of the words that it rests on.", nullable=True),
        _column("mention_end", pa.int32(), "Their end.", nullable=True),
        _column("cue", _TEXT, "The class of the cue that decided.", nullable=True),
        _column("cue_start", pa.int32(), "The start of that cue.", nullable=True),
        _column("cue_end", pa.int32(), "Its end.", nullable=True),
        _column("side", _TEXT, "The side that the mention names.", nullable=True),
        _column("locations", pa.list_(pa.string()), "The mention's places, with their parents.", nullable=True),
    ]
)

QUARANTINE = pa.schema([_REPORT_ID, _column("reason", _TEXT, "Why the report could not be read.")])

RELEASE_TABLES = {"labels": LABELS, "votes": VOTES, "quarantine": QUARANTINE}
