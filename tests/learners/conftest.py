import random

import pandas as pd
import pytest

import label_factory

TOPICS = {
    "heart": ["valve", "atrium", "coronary", "ventricle", "aortic"],
    "lung": ["bronchus", "alveolar", "pleura", "lobe", "trachea"],
    "bone": ["femur", "cortex", "marrow", "joint", "vertebra"],
}
FILLER = ["the", "study", "shows", "a", "small", "large", "area", "near", "with", "change", "stable", "new", "seen"]
KNEE = {
    "acl": ("Complete tear of the ACL.", "The ACL is intact."),
    "effusion": ("Large joint effusion.", "No joint effusion."),
    "bakers_cyst": ("Large Baker's cyst.", ""),
}


@pytest.fixture(scope="session")
def notes():
    """Short texts whose words give away a `topic`, and a `count` of one word."""
    draw, rows = random.Random(0), []
    for number in range(240):
        topic, count = list(TOPICS)[number % 3], draw.randint(0, 4)
        words = [*draw.choices(TOPICS[topic], k=3), *["severe"] * count, *draw.choices(FILLER, k=9 - count)]
        draw.shuffle(words)
        rows.append({"id": f"{number:04}", "text": " ".join(words), "topic": topic, "count": 100 + 2.5 * count})
    return pd.DataFrame(rows)


@pytest.fixture(scope="session")
def topic_model(notes, tmp_path_factory):
    return label_factory.train(notes, "topic", out=tmp_path_factory.mktemp("topic") / "model")


@pytest.fixture(scope="session")
def small_encoder():
    """A real BERT of two layers, with its head for masked tokens."""
    return {"transformer.encoder": "google/bert_uncased_L-2_H-128_A-2", "transformer.learning_rate": 5e-4}


@pytest.fixture(scope="session")
def knees():
    """Reports with their true labels. Nobody denies a Baker's cyst."""
    draw, rows = random.Random(1), []
    for number in range(160):
        truth = {name: int(draw.random() < 0.4) for name in KNEE}
        findings = " ".join(KNEE[name][1 - label] for name, label in truth.items())
        text = f"MRI of the knee, series {number}.\nFINDINGS: {findings} The patella is {draw.choice(FILLER[4:6])}."
        rows.append({"report_id": f"knee-{number}", "mrn": f"p{number // 2}", "text": text, "site": "ab"[number % 2]})
        rows[-1] |= truth
    return pd.DataFrame(rows)


@pytest.fixture(scope="session")
def knee_release(knees, tmp_path_factory):
    """Experts labelled a holdout of 40 reports. Tests must not change its releases."""
    folder = tmp_path_factory.mktemp("knees")
    knees.drop(columns=list(KNEE)).to_csv(folder / "reports.csv", index=False)
    knees[["report_id", *KNEE]][:40].assign(split="holdout").to_csv(folder / "gold.csv", index=False)
    options = {"policy": "rules", "group_column": "mrn", "keep_columns": ["site"], "gold": folder / "gold.csv"}
    return label_factory.run(folder / "reports.csv", "knee_mri", workspace=folder / "workspace", workers=1, **options)
