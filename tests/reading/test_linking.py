"""Each case lists every target that the text speaks of, so a finding that leaks to another place fails it."""

import pytest

MEDIAL, LATERAL = "medial_meniscus", "lateral_meniscus"

LISTS = [
    ("Tears of the ACL and MCL are seen.", {"acl": "present", "mcl": "present"}),
    ("Tears of the medial and lateral menisci.", {MEDIAL: "present", LATERAL: "present"}),
    ("Both menisci are torn.", {MEDIAL: "present", LATERAL: "present"}),
    ("Meniscal tear.", {}),
    ("No meniscal tear.", {MEDIAL: "absent", LATERAL: "absent"}),
    ("ACL torn MCL intact", {"acl": "present", "mcl": "absent"}),
    ("ACL, PCL, MCL: course and signal normal.", {"acl": "absent", "mcl": "absent"}),
    ("The ACL is torn, the MCL follows a curved path.", {"acl": "present"}),
    ("Tear of the medial but not the lateral meniscus.", {MEDIAL: "present", LATERAL: "absent"}),
    ("The ligaments are intact except the ACL, which is torn.", {"acl": "present", "mcl": "absent"}),
    ("Medial meniscal tear adjacent to the MCL.", {MEDIAL: "present"}),
    ("Medial meniscal tear with a laterally displaced flap.", {MEDIAL: "present"}),
    ("Medial meniscal tear, lateral osteoarthritis.", {MEDIAL: "present", "lateral_oa": "present"}),
    ("Effusion and a plica.", {"effusion": "present"}),
    ("Effusion in the prepatellar bursa.", {}),
    ("ACL intact. Ruptured Baker's cyst.", {"acl": "absent", "bakers_cyst": "present"}),
]
GRADES = [
    ("Sprains of the ACL (grade 1) and MCL (grade 2).", {"acl": "mild", "mcl": "present"}),
    ("Small effusion large Baker cyst", {"effusion": "mild", "bakers_cyst": "present"}),
    ("Small effusion with a large, ruptured Baker cyst.", {"effusion": "mild", "bakers_cyst": "present"}),
    ("Mild trochlear cartilage loss, not full thickness.", {"pf_oa": "mild"}),
    ("Osteoarthritis, severe medially and mild laterally.", {"medial_oa": "present", "lateral_oa": "mild"}),
    ("ACL tear, patellar cartilage grade 3.", {"acl": "present", "pf_oa": "present"}),
    ("Patellar cartilage: grade 0.", {"pf_oa": "absent"}),
]
EARLIER_WORDS = [
    ("The MCL is bowed but intact.", {"mcl": "absent"}),
    ("Mucoid degeneration of the ACL. The fibres are continuous.", {"acl": "absent"}),
    ("The medial meniscus is torn. The lateral is intact.", {MEDIAL: "present", LATERAL: "absent"}),
    ("The medial meniscus is small. There is high signal. It reaches the inferior surface.", {MEDIAL: "present"}),
    ("The medial meniscus is small.\n\nThere is a tear.", {}),
    ("Partial medial meniscectomy, no new tear.", {MEDIAL: "absent"}),
    ("Medial meniscal tear with cartilage thinning.", {MEDIAL: "present", "medial_oa": "present"}),
    ("Fibular fracture. There is surrounding marrow oedema.", {"fracture": "present", "contusion": "present"}),
    ("Patellar cartilage loss. There is underlying marrow oedema.", {"pf_oa": "present"}),
    ("Marrow oedema, possibly a contusion.", {"contusion": "uncertain"}),
    (
        "The cartilage of the patella is thin, elsewhere normal.",
        {"pf_oa": "present", "medial_oa": "absent", "lateral_oa": "absent"},
    ),
]
HEADINGS = [
    ("LATERAL MENISCUS\nNormal shape.\nThere is a flap tear.", {LATERAL: "present"}),
    ("Medial meniscus\nAnterior horn: normal\nPosterior horn: torn", {MEDIAL: "present"}),
    ("Menisci\nMedial: radial tear\nLateral: intact", {MEDIAL: "present", LATERAL: "absent"}),
    ("Medial compartment\nMeniscus: torn.\nCartilage: normal.", {MEDIAL: "present", "medial_oa": "absent"}),
    ("Medial compartment:\nThe meniscus is intact.", {MEDIAL: "absent"}),
    (
        "Lateral compartment:\nNo tear of the meniscus.\nPatellofemoral:\nGrade 3.",
        {LATERAL: "absent", "pf_oa": "present"},
    ),
    ("Cartilage\nPatella: normal\nMedial femoral condyle: grade 4", {"pf_oa": "absent", "medial_oa": "present"}),
    ("Medial: The meniscus is torn.", {MEDIAL: "present"}),
    ("Soft tissues: small effusion.", {"effusion": "mild"}),
    ("Effusion: not seen.", {"effusion": "absent"}),
    ("Effusion:\nSynovitis:", {}),
    ("EFFUSION\nThere is no effusion.", {"effusion": "absent"}),
    ("Effusion | No\nACL | Torn", {"effusion": "absent", "acl": "present"}),
    ("ACL not seen - chronic tear.", {"acl": "present"}),
    (
        "Not seen:\n- fracture\n- synovitis\nLarge effusion.",
        {"fracture": "absent", "synovitis": "absent", "effusion": "present"},
    ),
    ("Intact:\n- ACL\n- MCL", {"acl": "absent", "mcl": "absent"}),
]
OTHER_KNEE = [
    ("MRI left knee.\nThe right ACL is torn.", {}),
    ("MRI left knee.\nThe left ACL is torn.", {"acl": "present"}),
    ("MRI left knee.\nIn the right knee there is a large effusion.\nSmall effusion.", {"effusion": "mild"}),
    ("MRI right knee.\nContralateral ACL tear. Synovitis.", {"synovitis": "present"}),
    ("History: left knee surgery.\nFindings: Effusion of the right knee.", {"effusion": "present"}),
]
CASES = LISTS + GRADES + EARLIER_WORDS + HEADINGS + OTHER_KNEE


@pytest.fixture(scope="module")
def read(readings):
    texts = [text for text, _ in CASES]
    return dict(zip(texts, readings(texts), strict=True))


@pytest.mark.parametrize(("text", "expected"), CASES, ids=[text for text, _ in CASES])
def test_findings_keep_to_their_places(read, text, expected):
    assert read[text] == expected


def test_a_statement_is_not_read_with_the_heading_of_another_report(readings):
    texts = ["Medial meniscus\nThere is a tear.", "ACL\nThere is a tear.", "There is a tear."]
    assert readings(texts) == [{MEDIAL: "present"}, {"acl": "present"}, {}]
