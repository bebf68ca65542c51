"""Every kind of model learns every kind of task, and comes back from its folder as it was."""

import json

import numpy as np
import pytest
import torch

import label_factory
from label_factory import FactoryError
from label_factory.learners.documents import Columns
from label_factory.learners.encoders import Tokens
from label_factory.learners.fitting import Search, vote_of
from label_factory.learners.preparing import prepared
from label_factory.learners.settings import Preparation, load_settings
from label_factory.learners.table_data import table_dataset

QUICK = {"words.dimensions": 16, "cnn.filters": 24, "cnn.width": 3, "cnn.epochs": 6, "gru.units": 12, "gru.epochs": 5}
QUICK |= {"gru.learning_rate": 0.02, "cnn.learning_rate": 0.01, "transformer.epochs": 3, "transformer.head_units": 64}
TARGETS = {"category": ["topic"], "number": ["count"], "labels": ["heart", "severe"]}


@pytest.mark.parametrize("kind", TARGETS)
@pytest.mark.parametrize("name", ["bow", "cnn", "gru", "transformer"])
def test_a_model_learns_and_survives_its_folder(name, kind, notes, small_encoder, tmp_path):
    table = notes.assign(heart=(notes.topic == "heart") * 1, severe=(notes["count"] > 100) * 1)
    seen, unseen = table[:200], table[200:]
    settings = QUICK | small_encoder | {"refit": kind == "number"}
    model = label_factory.train(seen, TARGETS[kind], model=name, settings=settings, out=tmp_path / "model")
    said = label_factory.predict(tmp_path / "model", unseen)
    assert model.card.task.kind == kind
    assert said.equals(label_factory.predict(model, unseen))
    if kind == "category":
        assert (said.topic == unseen.topic.to_numpy()).mean() > 0.85
    elif kind == "number":
        error, of_mean = (abs(own - unseen["count"].to_numpy()).mean() for own in (said["count"], seen["count"].mean()))
        assert error < 0.7 * of_mean
    else:
        assert ((said.heart > 0.5) == unseen.heart.to_numpy()).mean() > 0.85
    suffixes = {path.suffix for path in (tmp_path / "model").rglob("*.*")}
    assert suffixes <= {"", ".json", ".yaml", ".npz", ".safetensors", ".txt"}


def test_an_ensemble_searches_and_gives_a_useless_member_little_say(notes):
    settings = QUICK | {"gru.learning_rate": 1e-9, "gru.epochs": 1, "cnn.learning_rate": [1e-9, 0.01]}
    members = label_factory.train(notes, "count", model="ensemble", settings=settings).card.members
    assert list(members) == ["bow", "cnn", "gru"]
    assert sum(own.share for own in members.values()) == pytest.approx(1)
    assert members["gru"].share <= 0.05
    assert (members["cnn"].chosen["learning_rate"], len(members["cnn"].trials)) == (0.01, 2)


def test_members_that_err_apart_share_the_vote_and_a_near_copy_does_not(notes):
    validation = table_dataset(notes, ["count"], None, Columns(), load_settings()).taught
    first, second = np.random.default_rng(0).normal(0, 1, (2, 240, 1))

    def shares(*errors):
        searches = {
            name: Search(None, {}, validation.values + own, [], {}) for name, own in zip("ab", errors, strict=True)
        }
        return sorted(vote_of(searches, load_settings(), validation).shares.values())

    assert shares(first, second)[0] > 0.3
    assert shares(first, first + 0.01 * second)[0] < 0.3


def test_training_stops_early_on_noise(notes):
    noise = notes.assign(topic=np.random.default_rng(0).permutation(notes.topic))
    model = label_factory.train(noise, "topic", model="cnn", settings=QUICK | {"cnn.epochs": 60, "refit": False})
    chosen = model.card.members["cnn"].chosen
    assert chosen["last_epoch"] == chosen["best_epoch"] + 3 < 30


def test_the_seed_decides_and_row_order_does_not(notes):
    def said(table, seed):
        model = label_factory.train(table, "topic", model="cnn", settings=QUICK | {"seed": seed, "cnn.epochs": 1})
        return model.card.data.hash, label_factory.predict(model, notes).confidence.tolist()

    before = torch.get_rng_state()
    assert said(notes, 1) == said(notes[::-1], 1) != said(notes, 2)
    assert torch.equal(before, torch.get_rng_state())


def test_a_glove_file_gives_the_vectors(notes, tmp_path):
    path = tmp_path / "glove.txt"
    path.write_text("valve 1 0 0\nlobe 0 1 0\nunheard 0 0 1\n")
    settings = QUICK | {"words.file": path, "cnn.learning_rate": 1e-9, "cnn.epochs": 1}
    model = label_factory.train(notes, "topic", model="cnn", settings=settings)
    network = model.vote.members["cnn"]
    vector = network.vectors.weight[network.vocabulary.places["lobe"]].detach()
    assert (vector / vector.norm()).tolist() == pytest.approx([0, 1, 0], abs=1e-4)
    assert model.card.members["cnn"].measured["word_vectors"]["in_file"] == 2
    path.write_text("valve 1 0 0\nlobe 0 one 0\n")
    with pytest.raises(FactoryError, match="line 2"):
        label_factory.train(notes, "topic", model="cnn", settings=settings)


def test_adaptation_lowers_the_held_out_loss_and_reaches_the_classifier(notes, small_encoder):
    frozen = {"transformer.epochs": 1, "transformer.learning_rate": 1e-12, "adaptation.learning_rate": 1e-3}
    settings = small_encoder | frozen | {"adaptation.epochs": 1}
    plain, adapted = (
        label_factory.train(notes[:80], "topic", model="transformer", settings=settings | {"adaptation.enabled": on})
        for on in (False, True)
    )
    measured = adapted.card.members["transformer"].measured["adaptation"]
    assert measured["pretrained_head"]
    assert measured["loss_after"] < measured["loss_before"] - 0.2
    before, after = (own.vote.members["transformer"].encoder.encoder.layer[0].output.dense for own in (plain, adapted))
    assert not torch.allclose(before.weight, after.weight, atol=1e-5)
    sizes = [layer.out_features for layer in adapted.vote.members["transformer"].head if hasattr(layer, "weight")]
    assert sizes == [1024, 1024, 3]


def test_truncation_keeps_the_impression(small_encoder):
    text = "HISTORY: Cough.\nFINDINGS: " + "The lungs are clear. " * 40 + "\nIMPRESSION: Large hernia."
    tokens = Tokens(small_encoder["transformer.encoder"], 12)
    (row,) = tokens.encode(prepared([text], load_settings().preparation("transformer")))
    assert tokens.tokenizer.decode(row, skip_special_tokens=True).startswith("large hernia. the lungs")
    assert len(row) == 12


@pytest.mark.parametrize(
    ("options", "text", "expected"),
    [
        ({"strip_dates": True}, "Seen 03/12/2019, 2020-01-05 and March 3, 2021 at 3.5 cm", "Seen , and at 3.5 cm"),
        ({"round_numbers": True}, "SUV 4.5, 2.49 and 3,7 of 1,250", "SUV 5, 2 and 4 of 1,250"),
        ({"strip_punctuation": True}, "Node (left): 1.5 cm; <liver.", "Node left 1.5 cm <liver"),
        ({"synonyms": {"SUVmax": ["max SUV", "SUV max"]}}, "Max  SUV and suv max", "SUVmax and SUVmax"),
        ({"stem": "english"}, "Enlarged nodes", "enlarg node"),
    ],
)
def test_published_preprocessing(options, text, expected):
    assert prepared([text], Preparation(**options))[0] == expected


def test_an_encoder_that_brings_code_is_refused(notes, tmp_path):
    marker = tmp_path / "ran"
    (tmp_path / "own.py").write_text(f"open({str(marker)!r}, 'w')")
    auto_map = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": auto_map}))
    with pytest.raises(FactoryError, match="Cannot load the encoder"):
        label_factory.train(notes, "topic", model="transformer", settings={"transformer.encoder": tmp_path})
    assert not marker.exists()
