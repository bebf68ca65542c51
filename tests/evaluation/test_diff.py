"""`diff`, the gate against a worse target, and both in Dagster."""

import json
import shutil

import pandas as pd
import pytest

from data_contracts.errors import FactoryError
from label_factory.dagster_front.definitions import JOB, build_definitions
from label_factory.dagster_front.server import WORKSPACE_VARIABLE
from label_factory.evaluation.diffing import diff
from label_factory.workspace.releases import release_names
from tests.evaluation.clinic import TARGETS, clinic

GATED = "name: gated\nextends: rules\ngates: {no_target_worse: true}\n"


def counted(changes):
    return changes.counts.groupby(["target", "kind", "cause"]).pairs.sum().to_dict()


@pytest.fixture
def worse_pack(file):
    """It reads every fracture as a denial."""
    text = "name: knee_mri\nextends: knee_mri\ntargets:\n  fracture:\n    finding: avulsion\n"
    return file("worse/pack.yaml", text).parent


def test_new_weights_rerun_no_extractor_and_the_policy_is_the_cause(publish, file, workspace, cli):
    path = file("reports.csv", clinic(30))
    first = publish(path, policy="offline")
    stored = {own: own.stat().st_mtime_ns for own in (workspace / "private").rglob("*primary*") if own.is_file()}
    second = publish(path, policy=file("light.yaml", "name: light\nextends: offline\nweights: {agreed: 0.4}\n"))
    assert stored and stored == {own: own.stat().st_mtime_ns for own in stored}
    changes, agreed = diff(first, second), first.manifest.counts.tiers["agreed"].pairs
    assert changes.causes == {"policy": "weights.agreed 0.9 → 0.4"}
    assert changes.by_cause() == {"policy": agreed} and changes.by_target().weight.sum() == agreed > 0
    assert "Cause, policy: weights.agreed 0.9 → 0.4" in cli("diff", "v1", "v2", "--workspace", workspace).out


def test_each_change_has_its_own_cause(publish, write_csv, file, worse_pack):
    reports = {"same": "Acute fracture.", "edited": "Large effusion.", "gone": "ACL tear.", "emptied": "ACL tear."}
    first = publish(write_csv(reports))
    later = {"same": reports["same"], "edited": "No effusion.", "emptied": "", "=new": "ACL tear."}
    changes = diff(first, publish(write_csv(later), pack=worse_pack))
    assert set(changes.causes) == {"input", "pack"}
    assert counted(changes) == {
        ("fracture", "state", "pack"): 1,
        ("effusion", "state", "input"): 1,
        **{(name, "added", "input"): 1 for name in first.manifest.pack.targets},
        **{(name, "removed", "input"): 2 for name in first.manifest.pack.targets},
    } | {key: n for key, n in counted(changes).items() if key[1] == "score" and key[2] == "input"}
    row = changes.pairs("Effusion", "state").squeeze()
    assert (row.report_id, row.state_before, row.state_after) == ("edited", "present", "absent")
    changes.write(out := file("changes.csv", ""))
    assert len(written := pd.read_csv(out)) == changes.total and "'=new" in set(written.report_id)


def test_a_refit_is_blamed_on_the_model_and_expert_labels_on_the_experts(publish, file):
    reports = clinic(40)
    publish(file("few.csv", reports[:5]), policy="offline")
    path = file("reports.csv", reports)
    before, refitted = publish(path, policy="offline"), publish(path, policy="offline", refit=True)
    assert list(diff(before, refitted).by_cause()) == ["model"]
    changes = diff(refitted, publish(path, policy="offline", gold=path))
    assert list(changes.by_cause()) == ["experts"] and not changes.comparison.targets("better", "worse")


@pytest.mark.parametrize("piece_rows", [100, 10_000])
def test_it_counts_what_a_plain_join_counts(publish, file, monkeypatch, piece_rows):
    monkeypatch.setattr("label_factory.evaluation.matching.PIECE_ROWS", piece_rows)
    reports = clinic(60)
    first = publish(file("a.csv", reports[:50]))
    second = publish(file("b.csv", reports[10:][::-1]), policy="offline")
    before, after = (pd.read_parquet(own.path("labels")) for own in (first, second))
    differing = pd.concat([before, after]).drop_duplicates(keep=False).drop_duplicates(["report_id", "target"])
    assert diff(first, second).total == diff(second, first).total == len(differing)
    assert diff(first, second).pairs(limit=7).equals(diff(first, second).pairs()[:7])


def test_nothing_changed_and_nothing_to_compare(publish, file, workspace, cli, tmp_path):
    reports = clinic(6)
    publish(file("a.csv", reports))
    assert "no parent" in cli("diff", "--workspace", workspace).err
    copy = shutil.copytree(publish(file("a.csv", reports[::-1])).folder, tmp_path / "elsewhere" / "v2")
    assert "no label changed" in cli("diff", "v1", copy, "--workspace", workspace, "--out", tmp_path / "none.csv").out
    assert pd.read_csv(tmp_path / "none.csv").empty
    assert "no kind of change" in cli("diff", "--kind", "sate", "--workspace", workspace).err
    assert "no expert labels" in cli("diff", "--on", "holdout", "--workspace", workspace).err


def test_the_gate_refuses_what_diff_calls_worse(publish, file, workspace, worse_pack, cli):
    path, gated = file("reports.csv", clinic(120).assign(split="calibration")), file("gated.yaml", GATED)
    first = publish(path, gold=path, policy=gated)
    with pytest.raises(FactoryError, match=r"Worse than v1: fracture \(\d+ labels broken"):
        publish(path, pack=worse_pack, policy=gated)
    assert release_names(first.workspace) == ["v1"]
    publish(path, pack=worse_pack)
    comparison = json.loads(cli("diff", "--format", "json", "--workspace", workspace).out)["comparison"]
    assert comparison["conclusion"].startswith("v2 is worse than v1 on fracture.")
    assert "v3 is better than v2 on fracture" in publish(path, policy=gated).manifest.gates["no_target_worse"].detail


def test_a_small_loss_is_called_noise_and_passes(publish, file):
    reports = clinic(40).assign(split="calibration")
    reports.loc[0, ["text", "fracture"]] = "Acute fracture.", 1
    first = publish(path := file("reports.csv", reports), gold=path)
    reports.loc[0, "text"] = "No fracture."
    comparison = diff(first, publish(file("reports.csv", reports), policy=file("gated.yaml", GATED))).comparison
    assert comparison.table.broken["fracture"] == 1 and comparison.table.verdict["fracture"] == "noise"
    assert "noise: these expert labels cannot tell the two apart" in comparison.conclusion


def test_the_gate_will_not_use_the_holdout(publish, file):
    path = file("reports.csv", clinic(10).assign(split="holdout"))
    publish(path, gold=path)
    with pytest.raises(FactoryError, match="No expert label outside the holdout"):
        publish(path, policy=file("gated.yaml", GATED))


def test_dagster_shows_tables_and_plots_but_no_report(publish, file, workspace, worse_pack, monkeypatch):
    path = file("reports.csv", clinic(160))
    publish(path, gold=path)
    monkeypatch.setenv(WORKSPACE_VARIABLE, str(workspace))
    config = {"reports": str(path), "pack": str(worse_pack), "policy": "rules", "workers": 1}
    result = build_definitions().resolve_job_def(JOB).execute_in_process({"resources": {"run": {"config": config}}})
    shown = {
        name: {key: str(own.value) for key, own in result.asset_materializations_for_node(name)[0].metadata.items()}
        for name in ("splits", "calibration", "evaluation", "changes")
    }
    assert all(target in shown["evaluation"]["by target"] for target in TARGETS)
    assert "worse than v1 on fracture" in shown["changes"]["conclusion"]
    assert all("data:image/svg" in str(shown[name]) for name in ("calibration", "evaluation", "changes"))
    assert "ACC0" not in str(shown) and "patella" not in str(shown)


def test_adding_expert_labels_makes_no_target_worse(publish, file):
    path = file("reports.csv", clinic(120))
    changes = diff(publish(path), publish(path, gold=path, policy=file("gated.yaml", GATED)))
    assert set(changes.comparison.table.verdict) == {"same"}


def test_a_decision_on_an_expert_labelled_pair_is_blamed_on_the_decision(publish, file, cli, workspace):
    reports = clinic(4).assign(text=[f"MRI {number}. No effusion." for number in range(4)], split="calibration")
    path = file("reports.csv", reports)
    before = publish(path, gold=path)
    decided = file("decided.csv", "report_id,target,state\nACC0000,effusion,present\n")
    assert cli("review", "--import", decided, "--reviewer", "A", "--workspace", workspace).status == 0
    after = publish(file("fewer.csv", reports[:3]))
    assert diff(before, after).pairs(kind="state").cause.tolist() == ["decisions"]
