"""The Dagster front: its graph, its history, and the real web interface in a real browser."""

import sys
from pathlib import Path

import dagster as dg
import pytest

from label_factory.dagster_front.definitions import JOB, build_definitions
from label_factory.dagster_front.server import INBOX_VARIABLE, WORKSPACE_VARIABLE, inbox_request
from label_factory.dagster_front.settings import run_config
from label_factory.samples import KNEE_SAMPLE
from label_factory.stages.gates import GATES
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import all_releases
from tests.servers import free_port, served, wait_for, wait_for_port

SPINE = ["reports", "statements", "rule_votes", "primary_votes", "second_opinions", "tie_breaks", "labels", "release"]
LEARNERS = {"text_model": {"release"}, "predictions": {"text_model"}, "experiment": {"release"}}
GRAPH = {
    "reports": set(),
    "statements": {"reports"},
    "rule_votes": {"statements"},
    "primary_votes": {"rule_votes"},
    "second_opinions": {"primary_votes"},
    "tie_breaks": {"second_opinions"},
    "splits": {"reports"},
    "calibration": {"tie_breaks", "splits"},
    "labels": {"tie_breaks", "calibration"},
    "release": {"labels"},
    "evaluation": {"release"},
    "changes": {"release"},
    **LEARNERS,
}


def test_the_graph_has_one_asset_a_stage_and_the_gates_as_checks():
    definitions = build_definitions()
    dg.Definitions.validate_loadable(definitions)
    parents = {
        spec.key.path[0]: {dep.asset_key.path[0] for dep in spec.deps} for spec in definitions.resolve_all_asset_specs()
    }
    assert parents == GRAPH
    in_a_run = {key.path[0] for key in definitions.resolve_job_def(JOB).asset_layer.executable_asset_keys}
    assert set(GRAPH) - in_a_run == set(LEARNERS)
    assert {key.name for key in definitions.resolve_assets_def("release").check_keys} == set(GATES)


def test_dagsters_events_stay_out_of_the_terminal(cli, write_csv, workspace):
    done = cli(
        "run", write_csv({"1": "No effusion."}), "--pack", "knee_mri", "--policy", "rules", "--workspace", workspace
    )
    assert done.status == 0 and "STEP_START" not in done.out + done.err
    with dg.DagsterInstance.from_config(str(workspace / "dagster")) as instance:
        (run,) = instance.get_runs()
        assert instance.all_logs(run.run_id, of_type=dg.DagsterEventType.STEP_START)


@pytest.fixture
def launch(workspace, monkeypatch):
    monkeypatch.setenv(WORKSPACE_VARIABLE, str(workspace))

    def run(selection=None, **config):
        job = build_definitions().resolve_job_def(JOB)
        given = {"resources": {"run": {"config": {"policy": "offline", "workers": 1, **config}}}}
        return job.execute_in_process(given, asset_selection=selection, raise_on_error=False)

    return run


def versions(result):
    events = result.get_asset_materialization_events()
    return {event.asset_key.path[0]: event.materialization.tags["dagster/data_version"] for event in events}


def test_data_versions_follow_content(launch, write_csv, tmp_path):
    first = launch(reports=str(write_csv({"a": "ACL tear.", "b": "No effusion."})))
    assert first.success and [check.passed for check in first.get_asset_check_evaluations()] == [True] * len(GATES)
    assert "coverage" in first.asset_materializations_for_node("rule_votes")[0].metadata["labeling functions"].value
    shown = first.asset_materializations_for_node("release")[0].metadata
    assert all("data:image/svg+xml" in shown[title].value for title in ("Targets and states", "Escalation funnel"))
    assert Path(shown["report"].value).is_file()
    reordered = str(write_csv({"b": "No effusion.", "a": "ACL tear."}))
    (tmp_path / "policy.yaml").write_text("name: p\nextends: offline\nweights: {agreed: 0.1, rule_only: 0.1}")
    changes = [versions(launch(**config)) for config in (
        {"reports": reordered},
        {"reports": reordered, "policy": str(tmp_path / "policy.yaml")},
        {"reports": str(write_csv({"a": "ACL tear.", "b": "Effusion."}))},
    )]  # fmt: skip
    moved = [[name for name in SPINE if own[name] != versions(first)[name]] for own in changes]
    assert moved == [[], ["labels", "release"], SPINE]


def test_the_release_alone_still_runs_its_gates(launch, write_csv, workspace, tmp_path):
    (tmp_path / "policy.yaml").write_text("name: p\ngates: {max_quarantined: 0}")
    result = launch(
        [dg.AssetKey("release")],
        reports=str(write_csv({"a": "ACL tear.", "b": ""})),
        policy=str(tmp_path / "policy.yaml"),
    )
    assert not result.success and all_releases(Workspace.open(workspace)) == []
    assert [check.check_name for check in result.get_asset_check_evaluations() if not check.passed] == [
        "policy_limits_hold"
    ]


def test_the_web_interface_makes_releases(cli, page, workspace, write_csv, tmp_path):
    assert cli("run", KNEE_SAMPLE, "--pack", "knee_mri", "--policy", "rules", "--workspace", workspace).status == 0
    port, inbox = free_port(), tmp_path / "inbox"
    inbox.mkdir()
    options = ["--workspace", workspace, "--port", str(port), "--inbox", inbox]

    def release(number):
        return wait_for(lambda: all_releases(Workspace.open(workspace))[number - 1 :], seconds=240)[0].manifest

    def finished_runs():
        with dg.DagsterInstance.from_config(str(Workspace.open(workspace).dagster_home)) as instance:
            return [run for run in instance.get_runs(ascending=True) if run.is_finished]

    with served([sys.executable, "-m", "label_factory", "ui", *options], cwd=tmp_path):
        wait_for_port(port)
        page.goto(f"http://127.0.0.1:{port}/runs")
        page.get_by_text(JOB).first.wait_for()  # the command line's run
        page.goto(f"http://127.0.0.1:{port}/asset-groups")
        page.get_by_role("button", name="Materialize all").click()
        clicked = release(2)
        assert (clicked.policy.name, clicked.input.file, clicked.counts.labelled) == ("standard", KNEE_SAMPLE.name, 120)
        assert wait_for(lambda: finished_runs()[1:], seconds=240)[0].is_success  # the learners' assets too

        write_csv({"a": "ACL tear.", "b": "Kein Erguss."}).rename(inbox / "monday.csv")
        sensed = release(3)
        assert (sensed.policy.name, sensed.counts.labelled, sensed.parent) == ("rules", 2, "v2")


def test_a_withheld_filter_is_applied_to_the_inbox_and_never_dropped(
    publish, write_csv, workspace, monkeypatch, tmp_path
):
    (tmp_path / "inbox").mkdir()
    rows = [
        {"report_id": key, "text": "No effusion.", "status": own} for key, own in (("a", "final"), ("b", "cancelled"))
    ]
    publish(write_csv(rows).rename(tmp_path / "inbox" / "export.csv"), where=["status!=cancelled"])
    request = inbox_request(Workspace.open(workspace), tmp_path / "inbox", None, None)
    config, job = run_config(request), build_definitions().resolve_job_def(JOB)
    assert "cancelled" not in str(config)
    monkeypatch.setenv(WORKSPACE_VARIABLE, str(workspace))
    assert not job.execute_in_process(config, raise_on_error=False).success
    monkeypatch.setenv(INBOX_VARIABLE, request.model_dump_json())
    job.execute_in_process(config)
    assert [each.manifest.counts.labelled for each in all_releases(Workspace.open(workspace))] == [1, 1]
