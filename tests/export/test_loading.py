import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from data_contracts.errors import FactoryError
from label_factory.export.exporting import export_release
from label_factory.export.loading import load_release


def cell(arrays, report_id, target):
    at = list(arrays.report_ids).index(report_id), arrays.target_names.index(target)
    return pytest.approx((float(arrays.targets[at]), float(arrays.weights[at])))


def test_masked_arrays_hold_the_release(sample_release):
    release = load_release(workspace=sample_release.workspace.root)
    arrays = release.arrays()
    for name, matrix in (("soft_target", arrays.targets), ("weight", arrays.weights)):
        wide = release.labels.pivot(index="report_id", columns="target", values=name)
        assert np.allclose(wide.loc[arrays.report_ids, arrays.target_names].fillna(0), matrix)
    assert (arrays.mask == (arrays.weights > 0)).all() and 0 < arrays.mask.mean() < 1


def test_every_report_keeps_its_row_in_input_order(clinic, clinic_ids):
    arrays = clinic.arrays("soft")
    assert list(arrays.report_ids) == clinic_ids
    assert list(arrays.report_ids[arrays.quarantined]) == list(clinic.quarantine.report_id) == ["empty-one"]
    assert list(arrays.report_ids[arrays.split == "holdout"]) == ["held-one"]
    assert list(arrays.report_ids[~arrays.mask.any(axis=1)]) == ["empty-one", "held-one", "history-one"]


def test_soft_silence_fills_only_silent_pairs(clinic):
    labels = clinic.labels.set_index(["report_id", "target"])
    masked, soft = clinic.arrays(), clinic.arrays("soft", silent_weight=0.25)
    assert cell(masked, "007", "synovitis") == (0, 0)
    assert cell(soft, "007", "synovitis") == (labels.score["007", "synovitis"], 0.25)
    assert cell(soft, "expert-one", "acl") == (1, 1)
    assert labels.tier["conflict-one", "acl"] == "unresolved"
    assert cell(soft, "conflict-one", "acl") == (0, 0)
    assert (soft.targets[masked.mask] == masked.targets[masked.mask]).all()
    assert (soft.weights[masked.mask] == masked.weights[masked.mask]).all()


def test_an_ordinal_target_has_grades_and_no_soft_silence(publish, write_csv, rows, tmp_path):
    (tmp_path / "pack.yaml").write_text(
        "name: graded\nextends: knee_mri\npublish: [grade]\ntargets:\n"
        "  grade: {name: Grade, definition: A fracture is grade 4., finding: fracture, scale: [1, 5], value: 4}\n"
    )
    reports = {"a": "There is a fracture of the tibia.", "b": "The ACL is intact."}
    release = publish(write_csv(reports), pack=tmp_path)
    assert load_release(release).arrays("soft").values["grade"].tolist() == [4, -1]
    table = rows(export_release(release, silence="soft").path)
    assert [(row["grade"], row["grade_value"]) for row in table] == [("0.75", "4"), ("", "")]
    assert np.load(export_release(release, silence="soft", format="npz").path)["grade_value"].tolist() == [4, -1]


def test_a_folder_away_from_its_workspace(clinic, tmp_path):
    copy = load_release(shutil.copytree(clinic.release.folder, tmp_path / "copy"))
    here, there = clinic.arrays("soft"), copy.arrays("soft")
    assert (here.weights[here.report_ids.argsort()] == there.weights[there.report_ids.argsort()]).all()
    with pytest.raises(FactoryError, match="--share"):
        copy.arrays(folds=2)


def test_a_changed_release_is_refused(clinic, tmp_path):
    copy = shutil.copytree(clinic.release.folder, tmp_path / "copy", copy_function=shutil.copyfile)
    (copy / ".DS_Store").touch()
    assert load_release(copy).name == "v1"
    (copy / "labels.parquet").write_bytes(b"cut")
    with pytest.raises(FactoryError, match=r"labels\.parquet was changed"):
        load_release(copy)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"silence": "sofft"}, "Did you mean 'soft'"),
        ({"silent_weight": 0.2}, "--silence soft"),
        ({"silence": "soft", "silent_weight": float("nan")}, "must be from"),
        ({"targets": ["fractur"]}, "Did you mean 'fracture'"),
        ({"targets": []}, "empty"),
        ({"folds": 1}, "at least 2"),
        ({"folds": 50}, "fewer folds"),
    ],
)
def test_bad_options_are_named(clinic, options, message):
    with pytest.raises(FactoryError, match=message):
        clinic.arrays(**options)


def test_missing_releases_are_named(clinic, tmp_path):
    with pytest.raises(FactoryError, match="no release 'v7'"):
        load_release("v7", clinic.release.workspace.root)
    with pytest.raises(FactoryError, match="not a release's folder"):
        load_release(tmp_path)


def test_exporting_imports_no_large_library():
    code = "import sys, label_factory.cli.export; print({'torch', 'spacy', 'snorkel', 'dagster'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_manual_s_pytorch_example_learns_from_weighted_pairs_only(sample_release):
    import torch

    manual = (Path(__file__).parents[2] / "docs" / "training.md").read_text(encoding="utf-8")
    example = {"data": load_release(sample_release).arrays("soft", folds=5)}
    exec(re.search(r"```python\n(import torch.*?)```", manual, re.DOTALL)[1], example)
    targets, weights, mask = (example[name] for name in ("targets", "weights", "mask"))
    logits = torch.zeros_like(targets, requires_grad=True)
    untrained = example["masked_loss"](logits, targets, weights, mask)
    untrained.backward()
    assert example["loss"] < untrained / 2
    assert torch.allclose(logits.grad, (0.5 - targets) * weights / weights.sum())
    assert example["masked_loss"](logits, targets, weights, torch.zeros_like(mask)) == 0
