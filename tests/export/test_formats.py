import os

import numpy as np
import pandas as pd
import pytest

from label_factory.export import exporting
from label_factory.export.cells import text_cell
from label_factory.export.exporting import export_release
from label_factory.samples import KNEE_SAMPLE
from label_factory.workspace.releases import faults


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "-1+2", "@SUM(A1)", "\tx", "\rx", "  =1", "＝1", "'=1"])
def test_a_formula_stays_text(text):
    assert text_cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["007", "1.2.840.10", "a=b", "-1.0", "O'Neill", "'a", " a", "é", ""])
def test_a_safe_cell_is_unchanged(text):
    assert text_cell(text) == text


def test_csv_parquet_and_numpy_agree(export, clinic, clinic_ids, tmp_path, monkeypatch):
    monkeypatch.setattr(exporting, "_BLOCK_CELLS", 36)
    said = [export(f"t.{kind}", "--silence", "soft", "--folds", 2).out for kind in ("csv", "parquet", "npz")]
    text, table = pd.read_csv(tmp_path / "t.csv", dtype={"report_id": str}), pd.read_parquet(tmp_path / "t.parquet")
    stored, arrays = np.load(tmp_path / "t.npz"), clinic.arrays("soft", folds=2)
    assert list(table.report_id) == list(stored["report_ids"]) == clinic_ids
    assert list(text.report_id) == [own.replace("=", "'=") for own in clinic_ids]
    assert ["apostrophe" in own for own in said] == [True, False, False]
    for name in ("target_names", "targets", "weights", "mask", "split", "folds", "quarantined"):
        assert np.array_equal(stored[name], getattr(arrays, name))
    for frame in (text, table):
        names = arrays.target_names
        assert np.allclose(frame[names], np.where(arrays.mask, arrays.targets, np.nan), equal_nan=True)
        assert np.allclose(frame[[f"{name}_weight" for name in names]], arrays.weights)
        assert np.array_equal(frame[[f"{name}_mask" for name in names]], arrays.mask)
        assert list(frame.fold) == list(arrays.folds) and list(frame.split) == list(arrays.split)
        assert list(frame.group.fillna("")) == list(stored["groups"])


def test_the_rsna_layout_has_the_competition_s_header(export, rows, tmp_path):
    assert export("t.csv", "--format", "rsna", "--silence", "soft").status == 0
    labels, weights = rows(tmp_path / "t.csv"), rows(tmp_path / "t.weights.csv")
    assert list(labels[0]) == [name for name in rows(KNEE_SAMPLE)[0] if name != "Report"]
    assert float(labels[0]["ACL"]) > 0.5 > float(labels[1]["ACL"])
    assert [row["ACL"] == "" for row in labels] == [float(row["ACL"]) == 0 for row in weights]


def test_a_layout_of_states_takes_the_expert_s_label_and_hides_the_holdout(export, rows, tmp_path):
    export("c.csv", "--format", "chexpert"), export("s.csv", "--format", "sarle")
    assert [row["ACL tear"] for row in rows(tmp_path / "c.csv")[:6]] == ["1.0", "0.0", "", "0.0", "", "1.0"]
    assert [row["acl"] for row in rows(tmp_path / "s.csv")[:6]] == ["1", "0", "", "0", "", "1"]


def test_a_masked_target_of_one_class_is_refused_with_the_ways_out(export, rows, tmp_path):
    refused = export("t.csv", "--targets", "ACL", "effusion")
    assert refused.status == 1 and not list(tmp_path.iterdir())
    assert "effusion: 1 present, 0 absent" in refused.err and "--silence soft" in refused.err
    assert refused.err.endswith("--targets acl\n")
    assert export("t.csv", "--targets", "fracture,ACL").status == 0
    assert [name for name in rows(tmp_path / "t.csv")[0] if name.endswith("_mask")] == ["fracture_mask", "acl_mask"]


def test_calibration_does_not_hide_a_target_of_one_class(cli, publish, write_csv, workspace):
    reports = [{"report_id": f"r{n}", "text": f"There is marked synovitis, {n} days on."} for n in range(400)]
    gold = [{"report_id": f"r{n}", "synovitis": n % 2, "split": "calibration"} for n in range(12)]
    publish(write_csv(reports), gold=write_csv(gold))
    assert "nearly one class" in cli("export", "--workspace", workspace, "--targets", "synovitis").err


def test_defaults_write_beside_the_releases(cli, publish, write_csv, workspace, rows):
    publish(write_csv({"a": "The ACL is torn."}))
    for _ in range(2):
        assert cli("export", "v1", "--workspace", workspace, "--silence", "soft").status == 0
    assert [(row["quarantined"], row["acl_weight"]) for row in rows(workspace / "exports/v1-soft.csv")] == [
        ("0", "0.7")
    ]
    assert cli("export", "--workspace", workspace, "--share").status == 0


def test_nothing_precious_is_overwritten(export, clinic, tmp_path):
    release = clinic.release
    (tmp_path / "link.parquet").symlink_to(release.path("labels"))
    os.mkfifo(tmp_path / "pipe")
    for out, message in (
        (release.path("labels"), "never changes"),
        (release.folder, "never changes"),
        ("link.parquet", "never changes"),
        (release.workspace.releases / "v2" / "t.csv", "belongs to the workspace"),
        (release.workspace.private / "split.parquet", "belongs to the workspace"),
        (release.workspace.root.parent / "st-marys.csv", "input file"),
        ("pipe", "pipe"),
    ):
        assert message in export(out, "--silence", "soft").err
    assert not faults(release)


@pytest.mark.parametrize(
    ("out", "flags", "message"),
    [
        ("t.xlsx", [], "not .xlsx"),
        ("t.csv", ["--format", "numpy"], "written as .npz"),
        ("t.csv", ["--format", "locations"], "lists no locations"),
    ],
)
def test_a_format_that_cannot_be_is_named(export, out, flags, message):
    assert message in export(out, *flags).err


def test_a_failed_export_keeps_the_earlier_one(clinic, tmp_path, monkeypatch):
    def disk_full(path, tables):
        path.write_text("part")
        raise OSError

    (out := tmp_path / "t.csv").write_text("earlier")
    monkeypatch.setattr(exporting, "write_csv", disk_full)
    with pytest.raises(OSError):
        export_release(clinic.release, out=out, silence="soft")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]
