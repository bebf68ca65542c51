import pytest

from data_contracts.states import Section

BODY = "The ACL is intact. No tear. No cyst. Normal marrow. No plica. Normal tendons."

# A report, some words of it, and the section that they lie in.
CASES = [
    ("History: ACL tear.\nFindings: Effusion.", "ACL", "history"),
    ("History: ACL tear.\nFindings: Effusion.", "Effusion", "findings"),
    ("Indication: pain Findings: ACL tear. Impression: Effusion.", "ACL", "findings"),
    ("Indication: pain Findings: ACL tear. Impression: Effusion.", "Effusion", "impression"),
    ("HISTORY:\nIMPRESSION:\nACL tear.", "ACL", "impression"),
    ("FINDINGS\nEffusion.\nCONCLUSION\nACL tear.", "ACL", "impression"),
    ("Impression - ACL tear.", "ACL", "impression"),
    ("History: a fall.\nThe ACL is torn.", "ACL", "body"),
    ("History: a fall. The ACL is torn. There is an effusion.", "ACL", "body"),
    ("History: a fall.\nMeniscal tear?\nThe ACL is torn.", "Meniscal", "history"),
    ("History: a fall.\nACL: torn.\nOther findings: effusion.", "ACL", "body"),
    ("Comparison: effusion in May.\nFindings: No effusion.", "May", "comparison"),
    ("Findings: Effusion.\nRecommendation: CT for fracture.", "fracture", "advice"),
    ("Impression: Effusion.\nAddendum: ACL tear.", "ACL", "addendum"),
    ("Addendum by the reader on 3/4/2024 10:15:\nACL tear.\n\nFindings: Effusion.", "ACL", "addendum"),
    ("*** ADDENDUM BEGINS ***\nACL tear.\nFindings: Effusion.", "Effusion", "findings"),
    ("Impression: Effusion.\nAddendum:\nImpression: ACL tear.", "ACL", "addendum"),
    ("Addendum:\nImpression: ACL tear.\nFindings: Cyst.\nImpression: Effusion.", "Effusion", "impression"),
    ("Correction of the deformity. ACL tear.", "ACL", "body"),
    ("History: a fall. No surgery.\n\n1. ACL tear.\n2. Effusion.\n\nRefer to a surgeon.", "ACL", "body"),
    (f"History: a fall.\n{BODY} No spur. No body.\nInterpretation: Normal.", "ACL", "body"),
    (f"History: a fall.\n{BODY} No spur. No body.\nFindings: Normal.\nImpression: Normal.", "ACL", "history"),
    ("MRI knee.\nOld fracture, now pain.\nFindings: Effusion.", "fracture", "history"),
    (f"Fell on ice. Fracture?\n{BODY}", "Fracture", "history"),
    ("Effusion. Fracture?", "Fracture", "body"),
    (f"Diagnosis: meniscal tear.\n{BODY}", "meniscal", "history"),
    (f"{BODY}\nDiagnosis: meniscal tear.", "meniscal", "impression"),
    ("Anamnese: Sturz.\nBefund: Effusion.", "Effusion", "findings"),
]


@pytest.mark.parametrize(("text", "words", "section"), CASES)
def test_words_lie_in_their_section(reader, text, words, section):
    (statement,) = [each for each in reader.splitters["en"].split(text) if words in each.text]
    assert Section(statement.section).name.lower() == section
