import pytest

from label_factory import label


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("MRI left shoulder.\nJoint effusion. Fracture of the glenoid.", "other_exam"),
        ("MRT der Schulter.\nGelenkerguss.", "other_exam"),
        ("MRI knee.\nHistory: hip replacement.\nFindings: Effusion.", None),
        ("History: ankle fracture.\nFindings: Effusion.", None),
        ("MRI right knee.\nHistory: ACL tear?\nFindings:", "no_findings"),
        ("MRI right knee.\nTechnique: sagittal and coronal", "no_findings"),
    ],
)
def test_other_joints_and_cut_off_reports_are_flagged_and_give_no_label(reader, text, flag):
    (language,) = reader.identifier.of_report(text).languages
    statements = reader.splitters[language].split(text)
    readings = reader.read([(each.text, language, each.fresh) for each in statements])
    assert reader.exam(readings, [each.section for each in statements]).flag == flag
    labels = label([text], pack="knee_mri", policy="rules")
    assert (labels.state == "not_mentioned").all() == bool(flag)
    assert labels.needs_review.all() == bool(flag)


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("Knee MRI: no fracture.", "not_mentioned"),
        ("CT head without contrast. FINDINGS: No mass or edema. IMPRESSION: Normal.", "not_mentioned"),
        ("Chest film before hip surgery. The lungs are clear.", "present"),
    ],
)
def test_another_body_part_is_no_normal_chest(text, state):
    assert label(text, "chexpert", "rules").set_index("target").state["no_finding"] == state
