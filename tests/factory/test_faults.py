"""Kills, interrupts, full disks, rival runs and damaged files."""

import json
import multiprocessing
import os
import resource
import signal
import stat

import pytest

from benchmarks.corpus import generate, write
from label_factory import FactoryError, release_writer, running
from label_factory.cli import main
from label_factory.request import RunRequest
from label_factory.workspace import publishing
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import faults, release_names

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    return write(generate("chest_xray", 600), tmp_path_factory.mktemp("faults") / "reports.jsonl")


@pytest.fixture(scope="module")
def undisturbed(reports):
    import label_factory

    return label_factory.run(
        reports, "chest_xray", policy="offline", workspace=reports.parent / "ws"
    ).manifest.content_hash


def in_child(reports, workspace, prepare):
    """The real command, in a process that the test may break. Gives its exit code."""

    def command():
        prepare()
        os._exit(
            main(["run", str(reports), "--pack", "chest_xray", "--policy", "offline", "--workspace", str(workspace)])
        )

    process = multiprocessing.get_context("fork").Process(target=command)
    process.start()
    process.join(120)
    return process.exitcode


def signalled_at(step, number):
    def prepare():
        def send(*_):
            os.kill(os.getpid(), number)

        if step == "rename":
            publishing.sealed = send
        else:
            from label_factory.cli.progress_bars import ProgressBars

            ProgressBars.start = lambda bars, name, _: setattr(bars, "step", name)
            ProgressBars.advance = lambda bars, _: bars.step == step and send()

    return prepare


def assert_recovers(publish, reports, workspace, undisturbed):
    assert release_names(Workspace.open(workspace)) == []
    release = publish(reports, pack="chest_xray", policy="offline", name="v1")
    assert release.manifest.content_hash == undisturbed and faults(release) == []
    assert [path.name for path in (workspace / "releases").iterdir()] == ["v1"]


@pytest.mark.parametrize("step", ["reports", "statements", "rule_votes", "primary", "labels", "release", "rename"])
def test_kill_9_at_any_stage(step, publish, reports, workspace, undisturbed):
    assert in_child(reports, workspace, signalled_at(step, signal.SIGKILL)) == -signal.SIGKILL
    assert_recovers(publish, reports, workspace, undisturbed)


def test_ctrl_c(publish, reports, workspace, undisturbed, capfd):
    assert in_child(reports, workspace, signalled_at("release", signal.SIGINT)) == 130
    assert "Traceback" not in capfd.readouterr().err
    assert_recovers(publish, reports, workspace, undisturbed)


@pytest.mark.parametrize("room", [20_000, 450_000])
def test_a_full_disk(room, publish, reports, workspace, undisturbed, capfd):
    assert in_child(reports, workspace, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))) == 1
    error = capfd.readouterr().err
    assert "disk is full" in error and "Traceback" not in error
    assert_recovers(publish, reports, workspace, undisturbed)


def test_a_second_run_is_refused_while_the_first_holds_the_workspace(publish, write_csv, workspace):
    reports = write_csv({"a": "ACL tear."})
    with running.start_run(RunRequest.of(reports, pack="knee_mri", policy="rules", workspace=workspace)) as first:
        with pytest.raises(FactoryError, match="Another run"):
            publish(reports)
        assert faults(release_writer.write_release(first)) == []
    assert publish(reports).name == "v2"


def flip(path, position=None):
    content = bytearray(path.read_bytes())
    content[len(content) // 2 if position is None else position] ^= 1
    path.chmod(0o644)
    path.write_bytes(content)


@pytest.mark.parametrize("damage", [flip, lambda path: path.write_bytes(b"")])
def test_a_damaged_cache_is_rebuilt(damage, publish, reports, workspace, undisturbed):
    publish(reports, pack="chest_xray", policy="offline")
    private = workspace / "private"
    (private / "answers.sqlite").write_bytes(b"not a database" * 100)
    for path in [*private.glob("cache/**/*.arrow"), *private.glob("texts/*"), *private.glob("fitted/*/*")]:
        damage(path)
    assert publish(reports, pack="chest_xray", policy="offline").manifest.content_hash == undisturbed


def test_verify_catches_any_changed_missing_or_added_byte(cli, publish, write_csv, workspace):
    release = publish(write_csv({"a": "ACL tear."}))
    assert cli("verify", "v1", "--workspace", workspace).status == 0
    for path in sorted(release.folder.iterdir()):
        original = path.read_bytes()
        for position in {0, len(original) - 1, *range(0, len(original), len(original) // 12)}:
            flip(path, position)
            assert cli("verify", "v1", "--workspace", workspace).status == 1, (path.name, position)
            path.write_bytes(original)
        for damage in (lambda path=path, longer=original + b"\n": path.write_bytes(longer), path.unlink):
            damage()
            assert path.name in cli("verify", "v1", "--workspace", workspace).err
        path.write_bytes(original)
    (release.folder / ".extra").touch()
    assert ".extra was added" in cli("verify", "--workspace", workspace).err


def test_newer_formats_are_refused_by_name(cli, publish, write_csv, workspace):
    manifest = publish(write_csv({"a": "ACL tear."})).folder / "manifest.json"
    manifest.chmod(0o644)
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format": 99}))
    assert "Release v1 has format 99" in cli("verify", "v1", "--workspace", workspace).err
    (workspace / "workspace.json").write_text('{"format": 99}')
    assert "has format 99" in cli("releases", "--workspace", workspace).err


def test_the_private_store_is_its_owners_alone_and_ids_name_no_file(publish, write_csv, workspace, tmp_path):
    reports = write_csv({"../../escaped": "ACL tear."})
    publish(reports)
    assert stat.S_IMODE((workspace / "private").stat().st_mode) == 0o700
    assert not list(tmp_path.parent.rglob("*escaped*"))
