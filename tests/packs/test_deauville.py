"""One-line cases for `pet_lymphoma`, with the answer beside the text."""

import random
import re

import pandas as pd
import pytest

from label_factory import label, label_with_votes

LEGENDS = [
    "Deauville scale: 1 = no uptake; 2 = uptake at or below mediastinum; 3 = above mediastinum, at or below liver; "
    "4 = moderately above liver; 5 = markedly above liver or new lesions.",
    "Deauville criteria:\n1. No uptake\n2. Uptake ≤ mediastinum\n3. Uptake > mediastinum but ≤ liver\n"
    "4. Uptake moderately higher than liver\n5. Uptake markedly higher than liver\nX. New uptake unrelated to lymphoma",
    "Deauville 1: no uptake\nDeauville 2: uptake below mediastinum\nDeauville 3: uptake below liver\n"
    "Deauville 4: uptake above liver\nDeauville 5: uptake far above liver",
    "Five-point scale\nScore 1, no uptake. Score 2, uptake up to the blood pool. Score 3, uptake up to the liver. "
    "Score 4, uptake above the liver. Score 5, uptake markedly above the liver.",
    "Deauville key (1 no uptake, 2 below blood pool, 3 below liver, 4 uptake above liver, 5 uptake twice the liver)",
    "Deauville score:\n1 - no uptake\n2 - uptake < mediastinum\n3 - uptake < liver\n4 - uptake > liver\n"
    "5 - uptake markedly > liver",
    "Deauville scores of 1-3 are considered negative, and scores 4-5 positive.",
    "Deauville 1, 2 or 3 indicates a complete response; Deauville 4 or 5 indicates residual disease.",
    "Uptake is graded on the Deauville scale (1-5).",
    "A complete response is defined as Deauville 1-3.",
]

STATED = [
    ("IMPRESSION: Complete metabolic response, Deauville score 2.", 2),
    ("Left axillary node, Deauville 3. Splenic lesion, Deauville 5.", 5),
    ("Mediastinal mass now Deauville 3 (previously Deauville 5).", 3),
    ("Residual cervical uptake, five-point scale score of four.", 4),
    ("DEAUVILLE SCORE = 4", 4),
    ("Deauville score decreased to 2 from 5.", 2),
    ("Complete resolution of the Deauville 5 mass. Deauville 1.", 1),
    ("Deauville score:\n4", 4),
    ("Deauville score - 4", 4),
    ("Deuville 3.", 3),
    ("Iliac node, DS4.", 4),
    ("5-PS: 2", 2),
    ("Deauville 5-point scale: 3.", 3),
    ("Deauville five point score is two.", 2),
    ("Deauville (5-PS) score 1.", 1),
    ("Deauville III.", 3),
    ("Uptake\nDeauville 3, with no uptake elsewhere.", 3),
    ("Deauville scores: neck 2, mediastinum 4, spleen 3.", 4),
    ("The Deauville score is not 5 but 3.", 3),
    ("Deauville 4, as on the prior study.", 4),
    ("Deauville 4 uptake similar to prior.", 4),
    ("Deauville 4 on the previous examination and 2 on the current examination.", 2),
    ("Deauville 5 (12/03/2021) and Deauville 2 today.", 2),
    ("Score (Deauville criteria): two.", 2),
    ("Deauville score I.", 1),
    ("Deauville 5a.", 5),
    ("Deauville 3-4.", 4),
    ("Deauville 2 to 3.", 3),
    ("Deauville 2/3.", 3),
    ("Deauville 3/5.", 3),
    ("Deauville 4/5.", 4),
    ("Deauville score 2 out of 5.", 2),
    ("Uptake scores 4 on the Deauville scale.", 4),
    ("A score of 3 on the 5-point scale.", 3),
    ("The Deauville score for the mediastinal mass is 4.", 4),
    ("The Deauville score after 2 cycles is 3.", 3),
    ("Deauville 2, with a node of 4 cm.", 2),
    ("Deauville 2 (SUVmax 3, previously 5).", 2),
    ("Deauville 2 at L4 and level 5.", 2),
    ("Stage IV disease, Deauville 2.", 2),
    ("Deauville 2 (3 x 4 cm).", 2),
    ("Deauville 2. IPS score 4.", 2),
    ("Deauville 2 (4/3/2021).", 2),
    ("No evidence of disease (Deauville 1).", 1),
    ("No new lesions, Deauville 3.", 3),
    ("No response, Deauville 5.", 5),
    ("Deauville 2. No Deauville 4 or 5 lesions.", 2),
    ("Deauville 2. If Deauville 4 at follow-up, biopsy.", 2),
    ("Nodes Deauville 2. Tonsil uptake above the liver, Deauville X.", 2),
    ("Deauville 1X.", 1),
    ("Neck: Deauville 2.\nChest: Deauville 3.\nSpleen: Deauville 4.", 4),
    ("Deauville 2 cervical node. Deauville 3 axillary node. Deauville 4 iliac node.", 4),
    ("The neck was Deauville 2 and the spleen was Deauville 4.", 4),
    ("Deauville 3, considered a complete metabolic response.", 3),
    ("Deauville 4 (uptake moderately above the liver).", 4),
    ("Uptake in the node is markedly above the liver. Deauville 4.", 4),
    ("Deauville 3, previously 5.", 3),
    ("Deauville 3 previously 5.", 3),
    ("Deauville 3 (was 5).", 3),
    ("Deauville 3. Previously 5.", 3),
    ("Deauville 2, down from 4.", 2),
    ("Deauville 2 versus 4 at baseline.", 2),
    ("Deauville 2 compared with Deauville 5 on the prior study.", 2),
    ("The Deauville score decreased from 5 to 2.", 2),
    ("The Deauville score rose from 2 to 4.", 4),
    ("Improved from Deauville 5 to Deauville 3.", 3),
    ("Deauville 5 → 2.", 2),
    ("Deauville 5 -> 2.", 2),
    ("The mass was Deauville 5 and is now Deauville 2.", 2),
    ("On the prior study, the mass was Deauville 5. It is Deauville 3.", 3),
    ("Compared with the prior study the mass is Deauville 4.", 4),
    ("Deauville 4, unchanged from prior.", 4),
    ("The previously seen mass has shrunk to Deauville 3.", 3),
    ("The previously seen Deauville 5 mass has resolved. Deauville 1.", 1),
    ("Prior Deauville score: 5\nCurrent Deauville score: 2", 2),
    ("HISTORY: Hodgkin lymphoma, Deauville 5.\nFINDINGS: Smaller nodes.\nIMPRESSION: Deauville 2.", 2),
    ("FINDINGS: Tonsil, Deauville 4, inflamed.\nIMPRESSION: Overall Deauville 2.", 2),
    ("IMPRESSION: Deauville 4.\nADDENDUM: The Deauville score should read 3.", 3),
    ("Rückgang des Deauville-Scores von 5 auf 2.", 2),
    ("Masa residual con Deauville 3 (previamente 5).", 3),
]

IMPLIED = [
    ("No residual FDG uptake.", 1),
    ("Nodal uptake is less than the mediastinal blood pool.", 2),
    ("Nodal uptake is below the mediastinum and liver.", 2),
    ("Nodal uptake is below the liver and the blood pool.", 2),
    ("Nodal uptake does not exceed the blood pool.", 2),
    ("Nodal uptake is between the blood pool and the liver.", 3),
    ("Nodal uptake is above the blood pool but not the liver.", 3),
    ("Nodal uptake is greater than mediastinum but not greater than liver.", 3),
    ("Nodal uptake is similar to that of the liver.", 3),
    ("Nodal uptake is now below the liver, previously markedly above the liver.", 3),
    ("Nodal uptake > liver.", 4),
    ("The node has moderately increased uptake compared to the liver.", 4),
    ("The node has markedly increased uptake compared to the liver.", 5),
    ("Uptake in the mass is three times that of the liver.", 5),
    ("No abnormal uptake in the neck. Iliac uptake exceeds the liver.", 4),
    ("Blood pool SUVmax 1.8, liver SUVmax 2.9. Iliac node, SUVmax 1.5 (previously SUVmax 9).", 2),
    ("Reference SUV: mediastinum 1.8; liver 2.9. The SUVmax of the mass fell from 12 to 2,4.", 3),
    ("A 3 cm node with an SUVmax of 4.1 (liver 2.9).", 4),
    ("Liver SUVmean 2.2. Neck node, SUVmax 2.0. Mediastinal mass, SUVmax 14.", 5),
    ("Liver SUVmax 3. Node, SUVmax 3.6. Brown fat, SUVmax 9.", 4),
]

UNSCORED = [
    "Tonsillar uptake, Deauville X.",
    "Deauville 5 at baseline.",
    "Deauville 7.",
    "Deauville criteria were applied 2 weeks after cycle 4.",
    "Increased uptake in the mediastinum and liver.",
    "Blood pool SUVmax 1.8. Iliac node, SUVmax 9.",
    "Blood pool SUVmax 1.8, liver SUVmax 2.9.",
    "A node lies below the liver.",
    "Liver uptake is greater than the blood pool.",
    "Splenic uptake is less than the liver.",
    "Diffuse marrow uptake above the liver, in keeping with G-CSF stimulation.",
    "No abnormal uptake in the neck. Large hypermetabolic mediastinal mass.",
    *LEGENDS,
]


def row_of(text):
    return label([text], pack="pet_lymphoma", policy="rules").iloc[0]


@pytest.mark.parametrize(("text", "value"), STATED)
def test_a_stated_score(text, value):
    row = row_of(text)
    assert (row.state, row.value, row.weight) == ("present", value, 0.7)


@pytest.mark.parametrize(("text", "value"), IMPLIED)
def test_a_comparison_votes_at_a_lower_weight(text, value):
    row = row_of(text)
    assert (row.state, row.value) == ("present", value)
    assert 0 < row.weight < 0.7


@pytest.mark.parametrize("text", UNSCORED)
def test_no_score(text):
    row = row_of(text)
    assert (row.state, row.weight) == ("not_mentioned", 0)
    assert pd.isna(row.value)


@pytest.mark.parametrize("legend", LEGENDS)
@pytest.mark.parametrize("value", [1, 2, 5])
def test_a_legend_changes_no_score(legend, value):
    for text in (f"Overall Deauville score: {value}.\n{legend}", f"{legend}\n\nOverall Deauville score: {value}."):
        assert row_of(text).value == value, text


def test_a_label_without_a_grade_is_not_trained_on():
    row = row_of("Deauville score not applicable.")
    assert (row.state, row.weight) == ("absent", 0)


@pytest.mark.parametrize(
    "text",
    [
        "Deauville 3 (previously 5), was Deauville IV at baseline.",
        "The Deauville score decreased from 5 to 2. Previously 4.",
        "HISTORY: Deauville 5.\nIMPRESSION: A score of four on the five-point scale. Tonsil, Deauville X.",
        "Deauville 3-4. No Deauville 5 lesion. Deauville 2/5 in the neck.",
        "Deauville 4 (four out of five).",
        "Deauville 2 (prior: 5).",
        *LEGENDS[:1],
        *LEGENDS[2:5],
        *LEGENDS[6:],
    ],
)
def test_evidence_covers_every_number_so_that_it_can_be_redacted(text):
    _, votes = label_with_votes([text], pack="pet_lymphoma", policy="rules")
    rest = list(text)
    for vote in votes[votes.rule_id == "deauville.stated"].itertuples():
        rest[vote.mention_start : vote.mention_end] = " " * (vote.mention_end - vote.mention_start)
    assert not re.findall(r"\d|\b(?:IV|X|four)\b", "".join(rest))


def test_any_jumble_gives_grades_on_the_scale_and_spans_in_the_text():
    words = "Deauville|DS|score|1|3|5|9|IV|x|/|-|,|;|(|)|:|=|>|→|previously|from|to|now|liver|mediastinum|uptake|above"
    words += "|below|not|SUVmax|2.5|node|\n|.|out of|four|was|between|²"
    draw = random.Random(1)
    texts = [" ".join(draw.choices(words.split("|"), k=draw.randint(1, 25))) for _ in range(3000)]
    labels, votes = label_with_votes(texts, pack="pet_lymphoma", policy="rules")
    assert set(labels.value.dropna()) == {1, 2, 3, 4, 5}
    assert ((votes.statement_start <= votes.mention_start) & (votes.mention_end <= votes.statement_end)).all()


def test_another_scale_needs_no_code(tmp_path):
    (tmp_path / "pack.yaml").write_text(
        """
        name: prostate
        findings: {pirads: {}}
        targets:
          pirads: {name: PI-RADS, definition: The highest category., scale: [1, 5], finding: pirads, value: stated}
        terms: {en: {pirads: [pi-rads, pirads]}}
        """
    )
    labels = label(["PI-RADS category 3 (previously 4). Left apex, PIRADS 2."], pack=tmp_path, policy="rules")
    assert labels.value.tolist() == [3]
