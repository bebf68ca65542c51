"""The chest vocabulary in Spanish, French and German. Each target's own examples run with the packs' tests."""

import pandas as pd
import pytest

from benchmarks.chest_languages import pairs_of
from label_factory import label, label_with_votes
from labeling_functions.catalog import load_pack

PACKS = ["chest_xray", "chexpert", "chest_ct", "ct_rate"]
RIGHT_LUNG = "right_lung lung right"


def row_of(pack, text, target):
    return label([text], pack=pack, policy="rules").set_index("target").loc[target]


@pytest.mark.parametrize("language", ["es", "fr", "de"])
@pytest.mark.parametrize("pack", PACKS)
def test_every_concept_and_target_is_covered(pack, language):
    spec = load_pack(pack).spec
    # No abbreviation names these lobes in German, where they are composed from their words.
    composed = {"right_lower_lobe", "left_lower_lobe"} if language == "de" else set()
    assert set(spec.terms["en"]) - set(spec.terms[language]) == composed
    for name, target in spec.published.items():
        assert {"present", "absent"} <= {each.state for each in target.examples if each.language == language}, name


@pytest.mark.parametrize(
    ("text", "locations"),
    [
        ("Atelectasia del lóbulo superior derecho.", f"right_upper_lobe {RIGHT_LUNG}"),
        ("Atelectasia en los lóbulos medio e inferior derechos.", f"right_middle_lobe right_lower_lobe {RIGHT_LUNG}"),
        ("Atelectasia en el segmento superior del LID.", f"superior right_lower_lobe {RIGHT_LUNG}"),
        ("Atélectasie lobaire inférieure droite.", f"right_lower_lobe {RIGHT_LUNG}"),
        ("Atélectasie du culmen.", "left_upper_lobe left_lung lung left"),
        ("Mittellappenatelektase.", f"right_middle_lobe {RIGHT_LUNG}"),
        ("Atelektasen im rechten Ober- und Unterlappen.", f"right_upper_lobe right_lower_lobe {RIGHT_LUNG}"),
    ],
)
def test_lobes(text, locations):
    _, votes = label_with_votes([text], pack="chest_ct", policy="rules")
    asserted = votes[(votes.target == "atelectasis") & (votes.state == "present")]
    assert {location for own in asserted.locations for location in own} == set(locations.split())


@pytest.mark.parametrize(
    ("text", "target", "state"),
    [
        ("Corazón de tamaño no aumentado.", "cardiomegaly", "absent"),
        ("Enfisema subcutáneo en el cuello.", "emphysema", "not_mentioned"),
        ("Masa con infiltración de la pared torácica.", "infiltrate", "not_mentioned"),
        ("Nódulo sospechoso en la língula.", "nodule", "present"),
        ("Ganglio paratraqueal de 1,4 cm de eje corto.", "lymphadenopathy", "present"),
        ("Pneumopathie interstitielle diffuse des bases.", "pneumonia", "not_mentioned"),
        ("Épanchement gazeux de la plèvre droite.", "pleural_effusion", "not_mentioned"),
        ("Nettoyage complet de la condensation.", "consolidation", "absent"),
        ("Absence d'anomalie en faveur d'une pneumonie.", "pneumonia", "absent"),
        ("Kein Pleuraerguss.", "pleural_effusion", "absent"),
        ("Hautemphysem links.", "emphysema", "not_mentioned"),
        ("Bronchusabbruch links.", "fracture", "not_mentioned"),
        ("Der Befund ist konsistent mit einer Narbe.", "stent", "not_mentioned"),
        ("Schleimhautschwellung der Trachea.", "secretion", "not_mentioned"),
        ("Verschattung rechts, DD Infiltrat.", "opacity", "present"),
        ("Verschattung rechts, DD Infiltrat.", "infiltrate", "uncertain"),
        ("Metastasensuspekte Läsionen der Leber.", "cancer", "uncertain"),
        ("ZVK entfernt, Magensonde unverändert.", "catheter_or_port", "absent"),
        ("ZVK entfernt, Magensonde unverändert.", "gi_tube", "present"),
        ("Tubus von der Karina entfernt.", "tracheal_tube", "present"),
    ],
)
def test_false_friends_and_compounds(text, target, state):
    assert row_of("chest_ct", text, target).state == state


@pytest.mark.parametrize(
    "text",
    ["Normal.", "Emphysema.", "No pneumothorax.", "Hiatal hernia.", "Midline trachea.", "Normal mediastinal contours."],
)
def test_a_terse_english_report_stays_english(text):
    assert row_of("chest_xray", text, "pneumothorax").language == "en"


def test_the_benchmark_counts_the_pairs_that_either_text_calls_present():
    report = {
        "report_id": "1",
        "language": "de",
        "text": "Kardiomegalie und Lungenödem. Kein Erguss.",
        "english": "Cardiomegaly and a pneumothorax. No effusion.",
    }
    pairs = pairs_of(pd.DataFrame([report]), "chest_xray", "rules")
    assert dict(zip(pairs.target, pairs.agreed, strict=True)) == {
        "cardiomegaly": True,
        "edema": False,
        "pneumothorax": False,
    }
