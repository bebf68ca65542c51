"""What a user carries from one command to the next: files, ids, releases and flags."""

import pandas as pd
import pytest

import label_factory
from data_contracts.errors import FactoryError
from label_factory.intake.in_memory import reports_from

TEXTS = {"007": "Complete ACL tear.", "=1+1": "The ACL is intact.", "blank": ""}


@pytest.fixture
def command(cli, workspace):
    return lambda *arguments: cli(*arguments, "--workspace", workspace)


@pytest.fixture
def two_packs(publish, write_csv):
    """A PET release with an expert's grade, then a knee release."""
    pet = write_csv([{"report_id": "p", "text": "Deauville 1.", "deauville": 3, "split": "calibration"}])
    publish(pet, pack="pet_lymphoma", gold=pet)
    publish(write_csv(TEXTS))
    return pet


def test_no_command_writes_over_the_input_of_any_run(publish, write_csv, command):
    first, gold = write_csv(TEXTS), write_csv([{"report_id": "007", "acl": 1}])
    publish(first, gold=gold)
    publish(write_csv(TEXTS | {"new": "No fracture."}))
    for path in (first, gold):
        before = path.read_bytes()
        for writer in (("diff",), ("export", "--silence", "soft")):
            assert "is an input file" in command(*writer, "--out", path).err
        assert path.read_bytes() == before


def test_an_input_is_known_from_any_folder(publish, command, tmp_path, monkeypatch):
    (report := tmp_path / "texts" / "a.txt").parent.mkdir()
    report.write_text("No fracture.")
    monkeypatch.chdir(tmp_path)
    publish("texts")
    monkeypatch.chdir(report.parent)
    assert "is an input file" in command("export", "--silence", "soft", "--out", "a.txt").err
    assert report.read_text() == "No fracture."


def test_a_target_of_another_pack_leads_to_its_release(two_packs, command):
    assert "Release v1, of pet_lymphoma, has it" in command("explain", "p", "deauville").err
    assert "Did you mean 'acl'" in command("explain", "007", "acll").err


def test_grades_are_not_passed_off_as_states(two_packs, command):
    for layout in ("chexpert", "sarle"):
        assert "would lose the grades of deauville" in command("export", "v1", "--format", layout).err
    assert "the expert's label, grade 3" in command("explain", "p", "deauville", "--release", "v1").out


def test_flags_are_written_alike_in_every_command(two_packs, command):
    for name in ("evaluate", "export", "verify"):
        assert command(name, "--release", "v1") == command(name, "v1") != command(name)
    listed = command(
        "audit", "SELECT DISTINCT target FROM labels ORDER BY ALL", "--target", "acl,mcl", "--format", "csv"
    )
    assert listed.out.split() == ["target", "acl", "mcl"]
    assert command("diff", "v1", "v2", "--target", "acl,mcl", "--kind", "added,state").status == 0


def test_an_unknown_report_is_not_an_empty_answer(publish, write_csv, command):
    publish(write_csv(TEXTS))
    assert "no report with this id" in command("audit", "one-rule", "--report", "007", "--report", "7").err
    assert "0 rows" in command("audit", "one-rule", "--report", "blank").out
    shown = command("explain", "blank", "acl").out
    assert "in quarantine" in shown and "not here" not in shown


def test_a_partner_can_verify_a_shared_copy(publish, write_csv, command, cli, tmp_path):
    publish(write_csv(TEXTS))
    command("export", "--share", "--out", copy := tmp_path / "copy")
    assert "Name a new folder" in command("export", "--share", "--out", copy).err
    assert "is intact" in cli("verify", copy).out
    assert "needs the private store" in cli("review", "--release", copy, "--export", tmp_path / "decisions.csv").err
    (copy / "report.html").write_text("changed")
    assert "report.html was changed" in cli("verify", copy).err


@pytest.mark.parametrize("share", [False, True])
def test_predictions_may_keep_the_ids_of_an_export(publish, write_csv, tmp_path, share):
    gold = write_csv([{"report_id": own, "acl": int(own == "007"), "split": "calibration"} for own in ("007", "=1+1")])
    release = label_factory.load_release(publish(write_csv(TEXTS), gold=gold))
    path = label_factory.export_release(release, out=tmp_path / "out.csv", targets="acl", share=share).path
    assert "=1+1" not in set(pd.read_csv(path, dtype=str).report_id)
    for predictions in (path, pd.read_csv(path, dtype={"report_id": str}, index_col="report_id")):
        pairs = label_factory.evaluate(release, on="all", predictions=predictions).pairs
        assert dict(zip(pairs.report_id, pairs.score, strict=True)) == {"007": 1, "=1+1": 0}


def test_each_table_can_be_given_its_encoding(publish, write_csv, command, tmp_path):
    reports, table = write_csv({"Šť1": "Complete ACL tear."}), tmp_path / "dos.csv"
    table.write_text("report_id,target,state,score\nŠť1,acl,present,1\n", encoding="cp852")
    with pytest.raises(FactoryError, match="set --gold-encoding"):
        publish(reports, gold=table, gold_encoding="utf-8")
    publish(reports, gold=table, gold_encoding="cp852")
    for arguments in (
        ("evaluate", "--on", "all", "--predictions", table),
        ("review", "--reviewer", "A", "--import", table),
    ):
        assert command(*arguments).status == 1
        assert command(*arguments, "--encoding", "cp852").status == 0


def test_a_file_s_name_is_not_labelled_as_a_report():
    with pytest.raises(FactoryError, match="file's name"):
        reports_from("exports/reports.csv")
