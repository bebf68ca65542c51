import json

import pandas as pd
import pyarrow as pa
import pytest

from data_contracts.errors import FactoryError
from label_factory.auditing.report_ids import report_id_for
from label_factory.export.exporting import export_release
from label_factory.export.loading import load_release
from label_factory.export.pseudonyms import key_file


def everything_in(folder):
    tables = [pd.read_parquet(path).to_csv() for path in folder.glob("*.parquet")]
    return "".join(tables) + "".join((folder / name).read_text() for name in ("manifest.json", "report.html"))


@pytest.fixture(scope="module")
def shared(clinic, tmp_path_factory):
    return load_release(export_release(clinic.release, share=True, out=tmp_path_factory.mktemp("partner")).path)


def test_the_copy_has_the_same_tables_under_pseudonyms(clinic, shared):
    real = {own: report_id_for(clinic.release, own) for own in shared.arrays().report_ids}
    assert list(real) == sorted(real)
    for name in ("labels", "votes", "quarantine"):
        copy = getattr(shared, name)
        assert copy.report_id.is_monotonic_increasing
        tables = copy.assign(report_id=copy.report_id.map(real)), getattr(clinic, name)
        pd.testing.assert_frame_equal(
            *(own.sort_values("report_id", kind="stable", ignore_index=True) for own in tables)
        )


def test_the_copy_names_no_id_file_path_or_key(clinic, shared):
    workspace, manifest = clinic.release.workspace, clinic.manifest
    secrets = ["-one", "=1+1", "MRN", "st-marys", "gold.csv", ".yaml", str(workspace.root.parent)]
    secrets += [json.loads(key_file(workspace).read_text())["key"], manifest.input.hash, manifest.content_hash]
    content = everything_in(shared.release.folder)
    assert [secret for secret in [*secrets, *manifest.state.values()] if secret in content] == []
    assert key_file(workspace).stat().st_mode & 0o077 == 0


def test_reviewers_and_the_input_s_rows_stay_at_home(publish, tmp_path, monkeypatch):
    from label_factory.running import Run
    from label_factory.stages.people import DECISIONS, People

    decision = {"report_id": "a", "target": "acl", "state": "absent", "below_threshold": False}
    decisions = pa.Table.from_pylist([decision | {"reviewer": "Dr Quill", "decision": "feedbeef"}], DECISIONS)
    monkeypatch.setattr(Run, "people", People(decisions=decisions))
    (tmp_path / "in.csv").write_text("report_id,text\na,The ACL is torn.\nb,The ACL is torn,and more\n")
    (tmp_path / "own.yaml").write_text("name: own\nextends: offline\ndescription: Tuned by Dr Quill.\n")
    release = publish(tmp_path / "in.csv", policy=tmp_path / "own.yaml")
    before, after = everything_in(release.folder), everything_in(export_release(release, share=True).path)
    for secret in ("Dr Quill", "feedbeef", "row 3"):
        assert secret in before and secret not in after


def test_a_partner_can_make_folds_by_patient(shared, cli, rows, tmp_path):
    out = tmp_path / "t.csv"
    assert cli("export", shared.release.folder, "--silence", "soft", "--folds", 2, "--out", out).status == 0
    table = pd.DataFrame(rows(out))
    assert sorted(table.group.value_counts()) == [1] * 6 + [2]
    assert table.groupby("group").fold.nunique().max() == 1
    assert "only from its workspace" in cli("export", shared.release.folder, "--share", "--out", tmp_path / "on").err


def test_a_shared_table_matches_the_private_list(clinic, shared, export, rows, tmp_path):
    for name, flags in (("own.csv", []), ("shared.csv", ["--share"])):
        export(name, "--silence", "soft", "--folds", 2, *flags)
    listed = rows(clinic.release.workspace.private / "pseudonyms" / "v1.csv")
    renamed = {row["report_id"]: {"report_id": row["pseudonym"], "group": row["group_pseudonym"]} for row in listed}
    expected = [row | renamed[row["report_id"]] for row in rows(tmp_path / "own.csv")]
    assert rows(tmp_path / "shared.csv") == sorted(expected, key=lambda row: row["report_id"])
    assert [row["pseudonym"] for row in listed] == list(shared.arrays().report_ids)


def test_pseudonyms_last_within_a_workspace_and_differ_between_two(publish, write_csv, tmp_path):
    reports = write_csv({"a": "The ACL is torn."})
    releases = publish(reports), publish(reports), publish(reports, workspace=tmp_path / "other")
    first, second, other = (load_release(export_release(own, share=True).path).labels.report_id[0] for own in releases)
    assert first == second != other
    assert [report_id_for(releases[0], text) for text in (first, other, "a")] == ["a", other, "a"]
    with pytest.raises(FactoryError, match="Name a new folder"):
        export_release(releases[0], share=True)
    with pytest.raises(FactoryError, match="new or empty folder"):
        export_release(releases[0], share=True, out=tmp_path)
    for content, message in (('{"format": 2}', "Upgrade"), ('{"format": 1, "key": ""}', "damaged")):
        key_file(releases[0].workspace).write_text(content)
        with pytest.raises(FactoryError, match=message):
            export_release(releases[0], share=True, silence="soft")
