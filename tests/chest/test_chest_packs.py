"""One-line cases for the chest packs, with the answer beside the text."""

import pandas as pd
import pytest

from label_factory import label, label_with_votes
from labeling_functions.catalog import load_pack

RUL = "right_upper_lobe right_lung lung right"
LLL = "left_lower_lobe left_lung lung left"
LUNGS = "right_lung left_lung lung right left"


def row_of(pack, text, target):
    return label([text], pack=pack, policy="rules").set_index("target").loc[target]


@pytest.mark.parametrize(
    ("text", "target", "locations"),
    [
        ("A nodule in the right upper lobe and atelectasis in the left lower lobe.", "nodule", RUL),
        ("A nodule in the right upper lobe and atelectasis in the left lower lobe.", "atelectasis", LLL),
        ("Pneumonia.", "pneumonia", "lung"),
        ("Lingular scarring.", "scarring", "lingula left_upper_lobe left_lung lung left"),
        ("Scarring in the middle lobe.", "scarring", "right_middle_lobe right_lung lung right"),
        ("Emphysema of the upper lobes.", "emphysema", f"right_upper_lobe left_upper_lobe {LUNGS}"),
        ("Emphysema of the right upper and lower lobes.", "emphysema", f"right_lower_lobe {RUL}"),
        ("Centrilobular emphysema.", "emphysema", "centrilobular lung"),
        ("Subpleural reticulation in the posterior left lower lobe.", "reticulation", f"subpleural posterior {LLL}"),
        ("Bronchiectasis.", "bronchiectasis", "airways"),
        ("Bronchiectasis of the left lower lobe.", "bronchiectasis", f"airways {LLL}"),
        ("Septal thickening and ground glass in both lungs.", "septal_thickening", LUNGS),
        ("Subpleural opacity in the left lower lobe, likely atelectasis.", "atelectasis", LLL),
        ("A pneumothorax at the right apex.", "pneumothorax", "right"),
        ("Left apical pleural thickening.", "pleural_thickening", "left"),
        ("On the left there are pleural plaques.", "plaque", "left"),
        ("A nodule in the left lobe of the thyroid.", "nodule", "thyroid left"),
        ("A cyst in the right hepatic lobe.", "cyst", "liver abdomen"),
        ("Calcification of the left anterior descending artery.", "calcification", "heart"),
        ("Fracture of the right seventh rib.", "fracture", "rib bone right"),
        ("Status post right upper lobectomy.", "postsurgical", RUL),
    ],
)
def test_each_finding_has_its_own_locations(text, target, locations):
    _, votes = label_with_votes([text], pack="chest_ct", policy="rules")
    asserted = votes[(votes.target == target) & (votes.state == "present")]
    assert {location for own in asserted.locations for location in own} == set(locations.split())


@pytest.mark.parametrize(
    ("text", "target", "side"),
    [
        ("Left effusion and right basal atelectasis.", "pleural_effusion", "left"),
        ("Left effusion and right basal atelectasis.", "atelectasis", "right"),
        ("Bibasilar atelectasis.", "atelectasis", "bilateral"),
        ("Effusions, right greater than left.", "pleural_effusion", "bilateral"),
        ("Retrocardiac consolidation.", "consolidation", "left"),
        ("A nodule projects over the right third rib.", "nodule", "right"),
        ("Streaky opacity at the left base, scarring or atelectasis.", "atelectasis", "left"),
        ("Blunting of the right costophrenic angle, in keeping with an effusion.", "pleural_effusion", "right"),
        ("Thoracic dextroscoliosis.", "scoliosis", "right"),
        ("Right pneumothorax. No left pneumothorax.", "pneumothorax", "right"),
        ("A catheter ends in the right atrium.", "catheter", None),
        ("A nodule in the right lung. Mild atelectasis.", "atelectasis", None),
    ],
)
def test_sides(text, target, side):
    row = row_of("chest_xray", text, target)
    assert row.state == "present"
    assert (row.side if pd.notna(row.side) else None) == side


@pytest.mark.parametrize(
    ("text", "target", "state"),
    [
        ("A hilar node, 10 mm in short axis.", "lymphadenopathy", "present"),
        ("A hilar node of 1,2 cm.", "lymphadenopathy", "present"),
        ("A hilar node of 18 x 7 mm.", "lymphadenopathy", "absent"),
        ("A hilar node of 18/7 mm.", "lymphadenopathy", "absent"),
        ("A hilar node is 15 mm long and 7 mm in short axis.", "lymphadenopathy", "absent"),
        ("A hilar node is 19 mm long and 12 mm in short axis.", "lymphadenopathy", "present"),
        ("Mediastinal nodes measure less than 1 cm.", "lymphadenopathy", "absent"),
        ("A hilar node has grown from 6 mm to 13 mm.", "lymphadenopathy", "present"),
        ("A 10 mm lung nodule.", "nodulegr1cm", "absent"),
        ("A 1.1 x 0.6 cm lung nodule.", "nodulegr1cm", "present"),
        ("The nodule was 1.4 cm, now 0.5 cm.", "nodulegr1cm", "absent"),
        ("The nodule was 1.4 cm, now 0.5 cm.", "nodule", "present"),
        ("The nodule measures 13 mm, previously 8 mm.", "nodulegr1cm", "present"),
        ("A 4 mm nodule and a 3 cm cyst.", "nodulegr1cm", "absent"),
    ],
)
def test_a_size_decides_the_state_and_never_the_threshold(text, target, state):
    row = row_of("chest_ct", text, target)
    assert (row.state, row.below_threshold) == (state, False)


@pytest.mark.parametrize(
    ("text", "target", "state"),
    [
        ("The left effusion has resolved.", "pleural_effusion", "absent"),
        ("The left effusion has partially resolved.", "pleural_effusion", "present"),
        ("No change in the left effusion.", "pleural_effusion", "present"),
        ("A nodule that was not seen on the prior study has appeared.", "nodule", "present"),
        ("Interval removal of the right chest tube.", "chest_tube", "absent"),
        ("The PICC has been removed and the pacemaker is unchanged.", "catheter_or_port", "absent"),
        ("The PICC has been removed and the pacemaker is unchanged.", "pacemaker_or_defib", "present"),
        ("A healed rib fracture.", "fracture", "present"),
    ],
)
def test_resolved_removed_and_unchanged(text, target, state):
    assert row_of("chest_ct", text, target).state == state


@pytest.mark.parametrize(
    ("pack", "text", "target", "state"),
    [
        ("chest_xray", "Basal atelectasis or pneumonia.", "atelectasis", "present"),
        ("chest_xray", "Basal atelectasis or pneumonia.", "pneumonia", "uncertain"),
        ("chexpert", "Basal atelectasis or pneumonia.", "atelectasis", "uncertain"),
        ("chest_ct", "A 6 mm mediastinal node.", "lymphadenopathy", "absent"),
        ("ct_rate", "A 6 mm mediastinal node.", "lymphadenopathy", "present"),
        ("chest_ct", "A thyroid nodule.", "nodule", "present"),
        ("ct_rate", "A thyroid nodule.", "lung_nodule", "not_mentioned"),
    ],
)
def test_each_pack_keeps_its_own_conventions(pack, text, target, state):
    assert row_of(pack, text, target).state == state


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("No acute cardiopulmonary disease.", "present"),
        ("No effusion or pneumothorax.", "present"),
        ("The lungs are clear. A pacemaker is in place.", "present"),
        ("INDICATION: Pneumonia.\nFINDINGS: The lungs are clear.", "present"),
        ("The lungs are clear. Cardiomegaly.", "absent"),
        ("No effusion. Possible pneumonia.", "absent"),
        ("No effusion. Emphysema.", "absent"),
        ("No effusion. Hiatal hernia.", "absent"),
        ("No effusion. The right hemidiaphragm is elevated.", "absent"),
        ("Lorem ipsum dolor sit amet.", "not_mentioned"),
        ("胸部X線写真に異常はありません。", "not_mentioned"),
        ("", "not_mentioned"),
    ],
)
def test_no_finding(text, state):
    assert row_of("chexpert", text, "no_finding").state == state


def test_no_finding_knows_every_abnormality_of_the_vocabulary():
    pack = load_pack("chexpert").spec
    target = pack.targets["no_finding"]
    known = {finding for rule in (target, *target.evidence.values()) for finding in rule.finding}
    harmless = {"lymph_node", "low_lung_volume", "secretion", "debris", "tip", "lead"}
    operations = {"postsurgical", "operation", "lung_resection", "breast_surgery", "transplant"}
    assert set(pack.findings) - known == harmless | operations


def test_chexpert_has_the_labelers_columns_in_order():
    assert [target.name for target in load_pack("chexpert").spec.published.values()] == [
        "No Finding", "Enlarged Cardiomediastinum", "Cardiomegaly", "Lung Lesion", "Lung Opacity", "Edema",
        "Consolidation", "Pneumonia", "Atelectasis", "Pneumothorax", "Pleural Effusion", "Pleural Other", "Fracture",
        "Support Devices",
    ]  # fmt: skip


def test_chest_ct_has_83_findings_and_51_locations():
    pack = load_pack("chest_ct").spec
    assert (len(pack.published), len(set(pack.locations))) == (83, 51)


@pytest.mark.parametrize(
    ("pack", "text", "target", "state"),
    [
        ("chexpert", "INDICATION: chronic renal failure\nIMPRESSION: Small effusion.", "pleural_effusion", "present"),
        ("chexpert", "COMPARISON: ___.\n\nSINGLE PORTABLE VIEW: Moderate pulmonary edema.", "edema", "present"),
        ("chexpert", "DIAGNOSIS: Pneumonia\nFINDINGS: Lungs clear.", "pneumonia", "not_mentioned"),
        ("chexpert", "The ET tube has been pulled back and ends above the carina.", "support_devices", "present"),
        ("chexpert", "The ET tube should be withdrawn 2 cm.", "support_devices", "present"),
        ("chexpert", "The tip of the enteric tube is not visualized.", "support_devices", "present"),
        ("chexpert", "Previous small right pleural effusion is unchanged.", "pleural_effusion", "present"),
        ("chexpert", "No mediastinal shift from the large left effusion.", "pleural_effusion", "present"),
        ("chexpert", "No reaccumulation of the left effusion.", "pleural_effusion", "absent"),
        ("chexpert", "No blunting of the costophrenic angles indicating effusion.", "pleural_effusion", "absent"),
        ("chexpert", "The right effusion has resolved and the left is unchanged.", "pleural_effusion", "present"),
        ("chexpert", "No pleural effusion on the right, moderate on the left.", "pleural_effusion", "present"),
        ("chexpert", "A skin fold mimics a pneumothorax.", "pneumothorax", "absent"),
        ("chexpert", "No active disease.", "no_finding", "present"),
        ("chexpert", "Mild congestive heart failure.", "edema", "present"),
        ("chest_ct", "No growth of the 5 mm right upper lobe nodule.", "nodule", "present"),
        ("chest_ct", "The nodule has grown to 13 mm from 7 mm.", "nodulegr1cm", "present"),
        ("chest_ct", "A right upper lobe nodule is again seen. It measures 15 mm.", "nodulegr1cm", "present"),
        ("ct_rate", "Adrenals: 2 cm left nodule.", "lung_nodule", "not_mentioned"),
        ("ct_rate", "Thyroid: 1.2 cm nodule in the right lobe.", "lung_nodule", "not_mentioned"),
    ],
)
def test_wording_of_follow_up_reports(pack, text, target, state):
    assert row_of(pack, text, target).state == state
