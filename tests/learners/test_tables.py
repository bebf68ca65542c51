"""Training on tables and predicting for them, as a user types it."""

import json
import shutil
import stat

import numpy as np
import pandas as pd
import pytest

import label_factory
from label_factory import FactoryError
from label_factory.workspace.files import file_hash
from tests.evaluation.clinic import clinic, saved


@pytest.fixture
def table(notes, tmp_path):
    notes.to_csv(tmp_path / "notes.csv", index=False)
    return tmp_path / "notes.csv"


def test_train_then_predict(cli, table, notes, tmp_path):
    trained = cli("train", table, "--target", "Topic", "--out", tmp_path / "m", "--set", "bow.c=1,2", "--by", "count")
    assert trained.status == 0
    assert "always commonest class" in trained.out
    assert "102.5" in trained.out
    assert cli("predict", tmp_path / "m", table, "--out", tmp_path / "said.csv").status == 0
    said = pd.read_csv(tmp_path / "said.csv", dtype={"report_id": str})
    assert list(said) == ["report_id", "topic", "confidence", "p_bone", "p_heart", "p_lung"]
    assert said.report_id.tolist() == notes.id.tolist()
    assert said.topic.tolist() == notes.topic.tolist()
    again = label_factory.train(table, "topic", recipe=tmp_path / "m" / "settings.yaml")
    assert again.card.settings == label_factory.load_model(tmp_path / "m").card.settings


@pytest.mark.parametrize(
    ("change", "arguments", "message"),
    [
        (lambda t: t[:12], ["--target", "topic"], "Too few rows"),
        (lambda t: t[:0], ["--target", "topic"], "blank in every row"),
        (lambda t: t.assign(text="the same"), ["--target", "topic"], "each repeated text once"),
        (lambda t: t.assign(text=None), ["--target", "topic"], "Too few rows"),
        (lambda t: t.assign(topic="lung"), ["--target", "topic"], "same class of topic"),
        (lambda t: t.assign(count=1.5), ["--target", "count"], "same value of count"),
        (lambda t: t, ["--target", "organ"], "no column 'organ'. The columns are: id, text, topic, count"),
        (lambda t: t, [], "--target"),
        (lambda t: t, ["--target", "text"], "both the text and the target"),
        (lambda t: t.assign(key="k" + t.id), ["--target", "key"], "too many classes"),
        (lambda t: t.assign(n=[*range(239), "many"]), ["--target", "n"], "Row 240 below the header, column 'n'"),
        (lambda t: t.assign(n=[*t["count"][1:], "#DIV/0!"]), ["--target", "n"], "is not a number"),
        (lambda t: t, ["--target", "count", "--task", "labels"], "not a label from 0 to 1"),
        (lambda t: t, ["--target", "topic", "--set", "cnn.widht=3"], "Did you mean 'cnn.width'"),
        (lambda t: t, ["--target", "topic", "--seed", "x"], "The setting seed"),
        (lambda t: t, ["--target", "topic", "--recipe", "dauville"], "Did you mean 'deauville'"),
        (lambda t: t, ["--target", "topic", "--redact"], "--pack"),
        (lambda t: t, ["--target", "topic", "--silence", "mask"], "for releases"),
        (lambda t: t, ["--target", "topic", "--adapt"], "only for the model transformer"),
    ],
)
def test_bad_input_gets_a_clear_message_and_writes_nothing(cli, notes, tmp_path, change, arguments, message):
    change(notes).to_csv(tmp_path / "t.csv", index=False)
    outcome = cli("train", tmp_path / "t.csv", "--out", tmp_path / "m", *arguments)
    assert outcome.status == 1
    assert message in outcome.err
    assert [path.name for path in tmp_path.iterdir()] == ["t.csv"]


def test_spellings_of_a_class_are_one_class_and_blanks_are_no_class(notes):
    topics = notes.topic.replace("bone", "None").tolist()
    topics[:5] = ["HEART", " ｌｕｎｇ. ", "n/a", None, "NA"]
    model = label_factory.train(notes.assign(topic=topics), "topic")
    assert model.card.task.classes == ["None", "heart", "lung"]
    assert sum(model.card.data.rows.values()) == 237


def test_two_classes_keep_their_names(notes):
    table = notes.assign(is_bone=notes.topic == "bone")
    said = label_factory.predict(label_factory.train(table, "is_bone"), ["femur and marrow", "aortic valve"])
    assert said.is_bone.tolist() == ["true", "false"]


def test_a_text_in_place_of_a_path_is_not_echoed(topic_model):
    with pytest.raises(FactoryError, match="as a list") as refusal:
        label_factory.predict(topic_model, "The femur is broken. " * 30)
    assert "femur" not in str(refusal.value)


def test_a_few_whole_numbers_are_grades(notes):
    model = label_factory.train(notes.assign(grade=(notes["count"] - 80) / 2.5), "grade")
    assert model.card.task.classes == ["8", "9", "10", "11", "12"]
    assert model.figures["mae"] < model.card.baseline["mae"]


def test_every_row_gets_an_answer_and_text_stays_text(notes, tmp_path):
    model = label_factory.train(notes.assign(topic=notes.topic.replace("lung", "=1+1")), "topic")
    new = pd.DataFrame({"id": ["@a", "b", "b", "c"], "text": ["pleura lobe", None, "femur", "?!"]})
    label_factory.predict(model, new, out=tmp_path / "said.csv")
    said = pd.read_csv(tmp_path / "said.csv", keep_default_na=False)
    assert said.report_id.tolist() == ["'@a", "b", "b", "c"]
    assert said.topic.tolist()[:3] == ["'=1+1", "", "bone"]
    assert label_factory.predict(model, []).empty


def test_predictions_never_replace_their_input(topic_model, table):
    with pytest.raises(FactoryError, match="input file"):
        label_factory.predict(topic_model, table, out=table)


def test_a_model_folder_is_private(topic_model):
    for path in (topic_model.folder, *topic_model.folder.rglob("*")):
        assert not stat.S_IMODE(path.stat().st_mode) & 0o077


def test_only_an_earlier_model_is_replaced_and_other_files_are_kept(notes, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(FactoryError, match="no earlier model"):
        label_factory.train(notes, "topic", out=tmp_path)
    label_factory.train(notes, "topic", out=tmp_path / "m")
    (tmp_path / "m" / "said.csv").write_text("mine")
    label_factory.train(notes, "count", out=tmp_path / "m")
    assert label_factory.load_model(tmp_path / "m").card.task.targets == ["count"]
    assert (tmp_path / "m" / "said.csv").read_text() == "mine"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m", "thesis.txt"]


def test_a_changed_newer_or_pickled_model_is_refused(topic_model, tmp_path):
    folder = shutil.copytree(topic_model.folder, tmp_path / "m")
    card, arrays = json.loads((folder / "model.json").read_text()), folder / "bow" / "linear.npz"
    np.savez(arrays, weights=np.array([{}]), coefficients=0, intercepts=0)
    with pytest.raises(FactoryError, match=r"see bow/linear\.npz"):
        label_factory.load_model(folder)
    card["files"]["bow/linear.npz"] = file_hash(arrays)
    (folder / "model.json").write_text(json.dumps(card))
    with pytest.raises(FactoryError, match="not as it was saved"):
        label_factory.load_model(folder)
    (folder / "model.json").write_text(json.dumps(card | {"format": 2}))
    with pytest.raises(FactoryError, match="format 2"):
        label_factory.load_model(folder)


def test_predictions_replace_only_earlier_predictions(notes, tmp_path):
    model, table, out = label_factory.train(notes, "topic"), tmp_path / "table.csv", tmp_path / "out.csv"
    notes.to_csv(table, index=False)
    with pytest.raises(label_factory.FactoryError, match="would be lost"):
        label_factory.predict(model, ["A note."], out=table)
    assert len(pd.read_csv(table)) == len(notes)
    for texts in (["A note."], ["A note.", "Another."]):
        label_factory.predict(model, texts, out=out)
        assert len(pd.read_csv(out)) == len(texts)


def test_predictions_never_replace_expert_labels_with_the_same_header(notes, tmp_path):
    frame = pd.DataFrame({"text": notes.text, "long": (notes.text.str.len() > notes.text.str.len().median()) * 1})
    model, out = label_factory.train(frame, "long", settings={"task": "labels"}), tmp_path / "experts.csv"
    predicted = label_factory.predict(model, frame.set_axis([f"A{number}" for number in range(len(frame))]))
    assert predicted.iloc[0, 0] == "A0"
    predicted.round().to_csv(out, index=False)
    with pytest.raises(label_factory.FactoryError, match="would be lost"):
        label_factory.predict(model, frame, out=out)


def test_a_table_teaches_nothing_of_the_workspaces_holdout(publish, workspace, tmp_path):
    reports = clinic(80).assign(split=["holdout", "calibration", "train", "train"] * 20)
    path = saved(reports, tmp_path / "reports.csv")
    publish(path, gold=path)
    data = label_factory.train(path, "effusion", workspace=workspace).card.data
    assert sum(data.rows.values()) == 60 and "Rows of the workspace's holdout, left out: 20." in data.notes
