"""What exports leave in a report changes no state, and moves no offset."""

import pytest

from label_factory import label, label_with_votes

LINES = ["FINDINGS:", "No fracture", "Großer Erguss", "No synovitis.", "Baker's cyst of ~2 cm."]
TEXTS = {
    "escaped": r"\n".join(LINES),
    "escaped CR LF": r"\r\n".join(LINES),
    "HL7": "\\.br\\".join(LINES),
    "HL7 repeats": "~".join(LINES),
    "RTF": r"\par ".join(LINES),
    "HTML breaks": "<br/>".join(LINES).replace("No ", "No&nbsp;").replace("ß", "&szlig;"),
    "HTML paragraphs": "".join(f'<p class="a"><b>{line}</b></p>' for line in LINES),
}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_markup_is_read_as_layout(readings, text):
    assert readings([text]) == [
        {"fracture": "absent", "effusion": "present", "synovitis": "absent", "bakers_cyst": "mild"}
    ]
    _, votes = label_with_votes(text, "knee_mri", "rules")
    vote = votes[votes.target == "effusion"].iloc[0]
    assert text[vote.mention_start : vote.mention_end] == "Erguss"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Riss des Außenmeniskus, kein Erguss.".encode().decode("cp1252"), "garbled"), (r"{\rtf1 ACL tear.}", "RTF")],
)
def test_text_that_would_be_misread_is_set_aside_with_its_cause(text, cause):
    labels = label(text, "knee_mri", "rules")
    assert (labels.weight == 0).all() and cause in labels.reason[0]
