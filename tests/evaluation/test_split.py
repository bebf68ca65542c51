"""The frozen split."""

import pandas as pd
import pytest

from data_contracts.errors import FactoryError
from tests.evaluation.clinic import TARGETS, clinic, splits

LABELS = ["report_id", *TARGETS]


@pytest.fixture
def run(publish, file):
    def split(reports, gold=None, **options):
        gold = None if gold is None else file("gold.csv", gold)
        return splits(publish(file("reports.csv", reports.drop(columns=TARGETS)), gold=gold, **options))

    return split


def test_patients_stay_together_and_old_assignments_never_move(run):
    reports = clinic(60).set_index("report_id", drop=False).rename_axis(None)
    early = reports[:40:2]  # the first report of each of 20 patients
    first = run(early, early[LABELS][:12], group_column="patient")
    assert first.value_counts().to_dict() == {"train": 8, "calibration": 6, "holdout": 6}
    # More reports in another order, every one labelled, and a file that asks for them all in the holdout.
    second = run(reports[::-1], reports[LABELS].assign(split="holdout"), group_column="patient")
    assert second[first.index].equals(first)
    assert (second.groupby(reports.patient).nunique() == 1).all()
    assert set(second[reports.index[40:]]) == {"holdout"}
    run(reports[50:], group_column="patient")  # a run that lacks them forgets nothing
    assert run(early, group_column="patient").equals(first)


def test_labels_that_arrive_for_train_reports_calibrate_only(publish, file):
    reports = clinic(20)
    path = file("reports.csv", reports)
    publish(path)
    release = publish(path, gold=path)
    labels = pd.read_parquet(release.path("labels"))
    assert set(labels.split) == {"train"} and (labels.tier == "expert").sum() == 60 and release.manifest.calibration


@pytest.mark.parametrize(("group_column", "followers"), [(None, ["ACC0002"]), ("patient", ["ACC0001"])])
def test_the_same_text_binds_only_without_patients(run, group_column, followers):
    reports = clinic(6)
    reports.loc[2, "text"] = reports.text[0]
    split = run(reports, reports[LABELS][:1].assign(split="test"), group_column=group_column)
    assert list(split.index[split == "holdout"]) == ["ACC0000", *followers]


def test_a_patient_column_is_pointed_out(cli, file, workspace):
    path = file("reports.csv", clinic(4))
    outcome = cli("run", path, "--pack", "knee_mri", "--policy", "rules", "--workers", 1, "--workspace", workspace)
    assert "--group-column" in outcome.out + outcome.err


def test_packs_share_one_split_of_patients(run):
    knees = clinic(24)
    first = run(knees, knees[LABELS][:16], group_column="patient").groupby(knees.set_index("report_id").patient).first()
    chests = knees.assign(report_id="CXR" + knees.report_id, language="en", text="Small left pleural effusion.")
    gold = chests[["report_id"]].assign(pleural_effusion=1)
    second = run(chests, gold, pack="chest_xray", group_column="patient")
    assert set(first) == {"train", "calibration", "holdout"}
    assert list(second[chests.report_id]) == list(first[chests.patient])


def test_flipping_every_holdout_label_changes_no_label_and_no_gate(publish, file, tmp_path):
    reports = clinic(40).assign(split=["holdout", "calibration"] * 20)
    gated = file("gated.yaml", "name: gated\nextends: offline\ngates: {no_target_worse: true}\n")
    path = file("reports.csv", reports[["report_id", "language", "text"]])

    def outcome(flipped):
        gold = reports[[*LABELS, "split"]].copy()
        gold.loc[gold.split == flipped, TARGETS] ^= 1
        options = {"gold": file("gold.csv", gold), "workspace": tmp_path / str(flipped)}
        publish(path, **options)
        release = publish(path, policy=gated, **options)
        return release.path("labels").read_bytes(), release.manifest.calibration, release.manifest.gates

    plain = outcome(None)
    assert outcome("holdout") == plain
    assert outcome("calibration")[0] != plain[0]


def test_a_forgotten_group_column_cannot_put_a_held_out_patient_into_training(run):
    reports = clinic(20)
    run(reports[::2], reports[::2][LABELS], group_column="patient")
    with pytest.raises(FactoryError, match="Give --group-column"):
        run(reports)
    assert (run(reports, group_column="patient").groupby(reports.set_index("report_id").patient).nunique() == 1).all()


def test_labels_of_numbered_rows_never_move_to_other_reports(publish, file):
    reports = clinic(6)[["text"]]
    publish(
        file("reports.csv", reports[:4]), gold=file("gold.csv", pd.DataFrame({"report_id": ["row 2"], TARGETS[0]: 1}))
    )
    publish(file("reports.csv", reports))
    with pytest.raises(FactoryError, match="now hold other reports"):
        publish(file("reports.csv", pd.concat([pd.DataFrame({"text": ["Something new."]}), reports])))


def test_a_reused_id_inherits_no_split_of_another_patient(run):
    reports = clinic(8)
    run(reports, reports[LABELS][:2].assign(split="holdout"), group_column="patient")
    others = reports[4:6].assign(text="Small left pleural effusion.", language="en", patient="MRN0")
    with pytest.raises(FactoryError, match="another text and another patient: 2"):
        run(others, pack="chest_xray", group_column="patient")
    assert set(run(others.assign(patient="new"), pack="chest_xray", group_column="patient")) == {"train"}


def test_other_reports_under_the_same_ids_inherit_no_expert_labels(run):
    reports = clinic(8)
    first = run(reports, reports[LABELS])
    corrected = reports.assign(text=reports.text.where(reports.index > 0, "No effusion."))
    assert run(corrected).equals(first)
    others = reports.assign(text="Second site. " + reports.text)
    with pytest.raises(FactoryError, match="give --gold again"):
        run(others)
    assert run(others, reports[LABELS]).equals(first)


def test_an_extending_pack_says_that_it_has_no_expert_labels(publish, file, cli, workspace):
    path = file("reports.csv", clinic(4))
    publish(path, gold=path)
    pack = file("mine/pack.yaml", "name: mine\nextends: knee_mri\n").parent
    said = cli("run", path, "--pack", pack, "--policy", "rules", "--workspace", workspace).err
    assert "The expert labels of knee_mri do not apply to mine" in said
