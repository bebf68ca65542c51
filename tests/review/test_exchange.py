"""`review --export` and `review --import`."""

import pytest

from label_factory import load_release
from label_factory.review.desk import Desk
from label_factory.review.messages import Undo
from label_factory.review.store import Store, standing


def records(release):
    return Store(release.workspace, "knee_mri").records()


@pytest.fixture
def review(cli):
    return lambda release, *options: cli("review", "--workspace", release.workspace.root, "--reviewer", "Bo", *options)


@pytest.mark.parametrize("name", ["decisions.csv", "decisions.jsonl"])
def test_an_export_gives_another_workspace_the_same_records(desk, release, decide, review, copy_of, tmp_path, name):
    decide(desk, "=1+1", "acl", "present", below_threshold=True, note='=SUM(1; "ά")', reviewer="@Şule")
    desk.undo(Undo(report_id="007", target="mcl", seen=decide(desk, "007", "mcl", "uncertain")))
    file, other = tmp_path / name, copy_of(tmp_path / "other")
    assert review(release, "--export", file).status == 0
    assert ("'=1+1" in file.read_text()) == name.endswith(".csv")
    assert "3 new, 0 already" in review(other, "--import", file).out
    assert "0 new, 3 already" in review(other, "--import", file).out
    assert records(other) == records(release)


def test_merged_workspaces_agree_and_say_what_lost(desk, release, decide, review, copy_of, tmp_path):
    other = copy_of(tmp_path / "other")
    decide(desk, "plain", "acl", "absent")
    decide(Desk(other, "Bo"), "plain", "acl", "uncertain")
    review(release, "--export", tmp_path / "early.csv")
    review(other, "--export", tmp_path / "late.csv")
    assert "a later decision or an undo for the pair: 1" in review(other, "--import", tmp_path / "early.csv").out
    assert "Not applied" not in review(release, "--import", tmp_path / "late.csv").out
    assert standing(records(release)) == standing(records(other))
    assert [record.state for record in standing(records(release)).values()] == ["uncertain"]


def test_decisions_on_other_texts_and_reports_wait(desk, release, decide, review, publish, write_csv, tmp_path):
    decide(desk, "plain", "acl", "absent")
    decide(desk, "007", "acl", "absent")
    review(release, "--export", tmp_path / "all.csv")
    other = publish(write_csv({"plain": "MRI of the knee. No fracture."}), workspace=tmp_path / "other")
    said = review(other, "--import", tmp_path / "all.csv").out
    assert "back in the queue: 1" in said
    assert "kept until they arrive: 1" in said


def test_typed_corrections(release, review, tmp_path):
    file = tmp_path / "typed.csv"
    file.write_text("Accession;Target;State;Below threshold\n007;Baker's;Present ;yes\nplain;ACL tear;Not mentioned;\n")
    assert "2 new" in review(release, "--import", file).out
    assert "0 new" in review(release, "--import", file).out
    assert [(*each.key[:2], each.state, each.below_threshold, each.reviewer) for each in records(release)] == [
        ("007", "bakers_cyst", "present", True, "Bo"),
        ("plain", "acl", "not_mentioned", False, "Bo"),
    ]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"report_id": "7"}, "no labels for its report"),
        ({"target": "liver"}, "no target 'liver'"),
        ({"state": "1"}, "Choose from"),
        ({"state": "present"}, "says something else"),
        ({"value": "high"}, "whole number"),
        ({"format": "2"}, "has format 2"),
        ({"format": "#REF!"}, "`format` is not as it was exported"),
        ({"pack": "chest_ct"}, "for the pack 'chest_ct'"),
        ({"text_hash": "1.2E+15"}, "not as it was exported"),
    ],
)
def test_one_bad_row_imports_nothing(release, review, write_csv, change, reason):
    good = {"report_id": "007", "target": "acl", "state": "absent"}
    outcome = review(release, "--import", write_csv([good, good | change]))
    assert outcome.status == 1
    assert "data row 2" in outcome.err
    assert reason in outcome.err
    assert records(release) == []


def test_an_export_overwrites_no_other_file(release, review, write_csv, reports):
    file = write_csv(reports)
    before = file.read_bytes()
    assert "not an earlier export" in review(release, "--export", file).err
    assert file.read_bytes() == before
    assert "never change" in review(release, "--export", release.folder / "decisions.csv").err


def test_a_backup_survives_another_packs_export(desk, release, decide, review, publish, write_csv, cli, tmp_path):
    decide(desk, "plain", "acl", "absent")
    backup = tmp_path / "backup.csv"
    review(release, "--export", backup)
    decide(desk, "007", "acl", "absent")
    assert review(release, "--export", backup).status == 0
    content = backup.read_bytes()
    publish(write_csv({"chest": "No pneumothorax."}), pack="chest_xray")
    assert "would be lost" in review(release, "--export", backup).err
    assert (
        "would be lost"
        in cli("export", "v1", "--silence", "soft", "--out", backup, "--workspace", release.workspace.root).err
    )
    assert backup.read_bytes() == content
    assert "For those of knee_mri" in review(release, "--export", tmp_path / "chest.csv").out


def test_a_run_counts_the_decisions_that_an_edit_has_outdated(desk, decide, cli, write_csv, reports, workspace):
    decide(desk, "plain", "acl", "absent")
    decide(desk, "007", "acl", "absent")
    edited = write_csv({"plain": reports["plain"] + " Again.", "007": reports["007"]})
    said = cli("run", edited, "--pack", "knee_mri", "--policy", "rules", "--workspace", workspace).err
    assert "back in the queue: 1." in said


def test_a_decision_with_no_grade_teaches_no_grade(publish, write_csv, review):
    reports = write_csv(dict.fromkeys("abc", "Deauville score 4."))
    rows = [{"state": "absent"}, {"state": "uncertain"}, {"state": "present", "value": 2}]
    decided = write_csv([{"report_id": key, "target": "deauville"} | row for key, row in zip("abc", rows, strict=True)])
    assert review(publish(reports, pack="pet_lymphoma"), "--import", decided).status == 0
    labels = load_release(publish(reports, pack="pet_lymphoma")).labels
    assert labels.sort_values("report_id").weight.tolist() == [0, 0, 1]


def test_a_renamed_target_is_named_and_its_export_still_imports(publish, write_csv, review, cli, workspace, tmp_path):
    pack, reports = tmp_path / "mine" / "pack.yaml", write_csv({"a": "No effusion."})
    pack.parent.mkdir()
    text = "name: mine\nextends: knee_mri\ntargets:\n  {}: {{name: Wet, definition: Wet., finding: effusion}}\n"
    pack.write_text(text.format("wet"))
    review(
        publish(reports, pack=pack.parent),
        "--import",
        write_csv([{"report_id": "a", "target": "wet", "state": "present"}]),
    )
    pack.write_text(text.format("damp"))
    said = cli("run", reports, "--pack", pack.parent, "--policy", "rules", "--workspace", workspace).err
    assert "no longer has: wet" in said
    release = publish(reports, pack=pack.parent)
    review(release, "--export", tmp_path / "all.csv")
    assert "0 new, 1 already" in review(release, "--import", tmp_path / "all.csv").out
