"""No stated score survives redaction, and the Deauville recipe runs."""

import pandas as pd
import pytest

import label_factory
from benchmarks.learners_deauville import UPTAKE, fictional_reports
from label_factory.learners.documents import Columns
from label_factory.learners.release_data import release_datasets
from label_factory.learners.settings import Settings
from label_factory.learners.table_data import table_dataset

COUNT = 200


@pytest.fixture
def pet_release(publish, tmp_path):
    def make(reports):
        reports.to_csv(tmp_path / "pet.csv", index=False)
        return publish(tmp_path / "pet.csv", pack="pet_lymphoma")

    return make


def texts_of(release, redact, targets=()):
    return release_datasets([release], ["soft"], targets, None, Settings(redact=redact))[0].taught.texts.tolist()


def table_texts(table):
    settings = Settings(redact="mention", pack="pet_lymphoma")
    return table_dataset(table, ["deauville"], None, Columns(), settings).taught.texts.tolist()


def test_no_planted_score_survives(pet_release):
    """The scores are planted without the rules' help. If other scores give the very same texts, none is left."""
    releases = [pet_release(fictional_reports(COUNT, independent=True, shift=shift)) for shift in range(5)]
    first, second = (texts_of(release, "none") for release in releases[:2])
    assert all(one != other for one, other in zip(first, second, strict=True))
    for redact in ("mention", "statement"):
        first, *others = (texts_of(release, redact) for release in releases)
        assert len(first) == COUNT
        assert all(other == first for other in others)
        descriptions = [phrase for phrases in UPTAKE.values() for phrase in phrases]
        assert all(" mm and " in text and any(phrase in text for phrase in descriptions) for text in first)


def test_a_table_is_redacted_by_the_pack():
    first, second = (table_texts(fictional_reports(COUNT, independent=True, shift=shift)) for shift in (0, 2))
    assert first == second


@pytest.mark.parametrize(
    "wording",
    [
        "Deauville, all sites considered and in our judgement, {n}.",
        "Deauville{n}",
        "Deauville {n}.0",
        "Deauville {n}a",
        "Deauville {n},{n} and {n} for the three sites.",
        "Deauville {n}-{n}",
        "Deauville {n}X",
        "Lugano response, score {n}.",
        "Site | SUV | Deauville\nNeck | 7.1 | {n}\nAxilla | 8.2 | {n}\nGroin | 6.3 | {n}\nSpleen | 9.9 | {n}",
        "Deauville scores:\n- neck: {n}\n- axilla: {n}\n- groin: {n}",
        "Puntuación de Deauville {n} (previo {n}).",
        "Deauville skoru {n}'tür.",
        "Κλίμακα Deauville: {n}.",
    ],
)
def test_odd_wordings_leave_no_score(wording):
    texts = [f"FINDINGS: A 3 cm node with SUVmax 4.2.\nIMPRESSION: {wording.format(n=n)}" for n in range(1, 6)]
    (left,) = set(table_texts(pd.DataFrame({"text": texts, "deauville": [1, 1, 1, 2, 2]})))
    assert "A 3 cm node with SUVmax 4.2." in left


def test_a_finding_is_redacted_and_its_neighbours_are_not(knee_release):
    texts = texts_of(knee_release, "mention", ["effusion"])
    assert not any("effusion" in text for text in texts)
    assert all("ACL" in text for text in texts)
    assert not any("Large joint" in text or "No " in text for text in texts_of(knee_release, "statement", ["effusion"]))


def test_a_model_finds_the_stated_score_only_without_redaction(pet_release):
    release, settings = pet_release(fictional_reports(500, independent=True)), {"test_share": 0.3, "refit": False}
    kept, redacted = (label_factory.train(release, settings=settings | {"redact": own}) for own in ("none", "mention"))
    assert kept.figures["accuracy"] > 0.5
    assert redacted.figures["accuracy"] < 0.32


def test_the_deauville_recipe_runs_and_its_model_votes_a_grade(cli, pet_release, small_encoder, tmp_path):
    release = pet_release(fictional_reports(300))
    smaller = small_encoder | {"transformer.epochs": 5, "adaptation.epochs": 1}
    changes = [word for key, value in smaller.items() for word in ("--set", f"{key}={value}")]
    outcome = cli("train", release.folder, "--recipe", "deauville", "--out", tmp_path / "model", *changes)
    assert outcome.status == 0
    assert "masked-token loss" in outcome.out
    model = label_factory.load_model(tmp_path / "model")
    assert model.card.task.classes == ["1", "2", "3", "4", "5"]
    assert model.figures["accuracy"] > 0.6

    (tmp_path / "own.yaml").write_text(
        "name: own\nextends: rules\nprimary: {extractor: learner, model: model, high: 0.3}"
    )
    unstated = (
        "HISTORY: Lymphoma, restaging.\nFINDINGS: The hilar nodes measure 9 mm and have resolved. "
        "Liver SUV max 2.4.\nIMPRESSION: Treated lymphoma."
    )
    _, votes = label_factory.label_with_votes([unstated], "pet_lymphoma", tmp_path / "own.yaml")
    assert votes.query("role == 'primary'").value.tolist() == [1]
