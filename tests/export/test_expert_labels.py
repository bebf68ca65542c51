"""Expert labels and the holdout hold in every export."""

import pandas as pd
import pytest

from label_factory import FactoryError, export_release, load_release


def test_an_experts_grade_is_the_exported_grade(publish, write_csv):
    reports = write_csv({"a": "Deauville score 4.", "b": "No score is given here.", "c": "Deauville score 5."})
    gold = write_csv([{"report_id": key, "deauville": 2, "split": "calibration"} for key in "ab"])
    arrays = load_release(publish(reports, pack="pet_lymphoma", gold=gold).folder).arrays()
    assert arrays.values["deauville"].tolist() == [2, 2, 5]


def test_a_finding_that_an_expert_denied_has_no_location(publish, write_csv, tmp_path):
    reports = write_csv({"a": "A nodule in the right lung.", "b": "A nodule in the left lung."})
    gold = write_csv([{"report_id": "a", "nodule": 0, "split": "calibration"}])
    export_release(publish(reports, pack="chest_ct", gold=gold), out=tmp_path / "places.csv", format="locations")
    assert pd.read_csv(tmp_path / "places.csv").report_id.tolist() == ["b"]


def test_a_held_out_patient_teaches_nothing_though_an_earlier_run_parted_their_reports(publish, write_csv):
    patients = {"a": "P1", "b": "P1", "c": "P2"}
    reports = write_csv(
        [{"report_id": key, "text": f"Effusion {key}.", "patient": own} for key, own in patients.items()]
    )
    publish(reports, gold=write_csv([{"report_id": "a", "effusion": 1, "split": "holdout"}]))
    arrays = load_release(publish(reports, group_column="patient").folder).arrays(silence="soft")
    assert arrays.mask.any(axis=1).tolist() == [False, False, True]


def test_a_shared_release_keeps_its_name_after_it_is_deleted(publish, write_csv, tmp_path):
    reports = write_csv({"a": "No effusion."})
    first = publish(reports)
    export_release(first, share=True)
    first.folder.rename(tmp_path / "gone")
    with pytest.raises(FactoryError, match="was shared"):
        publish(reports, name="v1")
    assert publish(reports).name == "v2"
