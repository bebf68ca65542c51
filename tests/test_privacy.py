"""Promise 6: a marker planted in report text is only ever in the private store, and in output that was asked for text.

A marker in the ids is in no log and nowhere in Dagster's storage.
"""

import logging
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from label_factory.cli import COMMANDS
from label_factory.stages import rule_votes

MARKER, ID_MARKER = "zyxquorbel", "idwumpf"
STATES = ["tear", "is intact", "possible tear"]
REPORTS = [
    {
        "report_id": f"{ID_MARKER}{number}",
        "text": f"History: {MARKER} fall. The {MARKER} ACL {STATES[number % 3]}. {'No ' * (number % 2)}Effusion "
        f"{MARKER} {number}. Meniscus {MARKER} frayed.",
        "acl": int(number % 3 == 0),
        "group": f"patient{number // 2}",
    }
    for number in range(90)
] + [{"report_id": f"{ID_MARKER}-ja", "text": f"{MARKER} 前十字靭帯の断裂を認める。関節液の貯留は認めない。" * 3}]
SERVERS_AND_DOWNLOADS = {"ui", "models"}  # they are given no text; the UI shows only Dagster's storage


def content(path):
    return str(pq.read_table(path).to_pydict()).encode() if path.suffix == ".parquet" else path.read_bytes()


def holding(marker, folder):
    return [path for path in Path(folder).rglob("*") if path.is_file() and marker.encode() in content(path).lower()]


@pytest.fixture
def call(cli, tmp_path, monkeypatch, caplog):
    """Runs commands in an empty folder, and fails on any that shows text unasked or logs an id."""
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    caplog.set_level(logging.INFO)

    def run(*arguments, status=0, shows_text=False):
        outcome = cli(*arguments)
        run.commands.add(arguments[0])
        assert outcome.status == status, outcome.err
        assert (MARKER in outcome.out.lower()) == shows_text, outcome.out
        assert MARKER not in outcome.err.lower(), outcome.err
        assert MARKER not in caplog.text.lower() and ID_MARKER not in caplog.text

    run.commands = set()
    return run


def test_every_command_keeps_text_private(call, write_csv, tmp_path):
    reports, first = write_csv(REPORTS), REPORTS[0]["report_id"]
    run = ["run", reports, "--pack", "knee_mri", "--workers", "1"]
    call(*run, "--policy", "rules", "--gold", reports, "--group-column", "group")
    call(*run)
    call(*run, "--policy", "offline", "--dry-run")
    call("releases")
    call("verify")
    call("audit", "one-rule")
    call("audit", "select * from votes")
    call("evaluate")
    call("diff", "v1", "v2", "--show", "5")
    for layout in ("csv", "parquet", "rsna"):
        call("export", "--silence", "soft", "--format", layout, "--out", f"out-{layout}")
    call("export", "--silence", "soft", "--share")
    call("review", "--export", "decisions.csv")
    call("train", "v2", "--target", "acl", "--model", "bow", "--out", tmp_path / "model")
    call("predict", tmp_path / "model", reports, "--out", "predictions.csv")
    call("experiment", "v1", "v2", "--target", "acl", "--splits", "2", "--out", "experiment")

    call("explain", first, "acl", shows_text=True)
    call("audit", "one-rule", "--with-text", shows_text=True)
    call("pack", "try", "knee_mri", REPORTS[0]["text"], shows_text=True)

    twice = write_csv([REPORTS[0], REPORTS[1] | {"report_id": first}])
    headless = tmp_path / "headless.csv"
    headless.write_text(f'1,"{REPORTS[0]["text"]}"\n2,"{REPORTS[1]["text"]}"\n')
    unclosed = tmp_path / "unclosed.csv"
    unclosed.write_text(f'id,text\n1,"{MARKER}\n2,{MARKER}\n')
    odd_gold = write_csv([{"report_id": first, "acl": REPORTS[0]["text"]}])
    for file in (twice, headless, unclosed):
        call("run", file, "--pack", "knee_mri", "--policy", "rules", status=1)
    call(*run, "--policy", "rules", "--gold", odd_gold, status=1)
    call(*run, "--policy", "rules", "--id-column", "text", "--text-column", "nothing", status=1)
    call("run", reports, "--pack", "knee_mri", "--policy", reports, status=1)
    call("evaluate", "--predictions", odd_gold, status=1)
    call("review", "--import", reports, status=1)
    call("train", reports, "--target", "text", "--out", tmp_path / "other", status=1)
    call("predict", tmp_path / "model", headless, "--out", "more.csv", status=1)
    call("chexpert", "--reports_path", unclosed, status=1)
    call("audit", "select * from nowhere", status=1)
    call("explain", "nobody", "acl", status=1)
    call("demo", "--policy", "rules")

    assert call.commands == set(COMMANDS) - SERVERS_AND_DOWNLOADS
    found = holding(MARKER, ".")
    assert found and all(path.is_relative_to("workspace/private") for path in found), found
    assert holding(ID_MARKER, "workspace/dagster") == [] != holding("rule_votes", "workspace/dagster")


def test_a_crash_that_quotes_a_report_reaches_no_log(call, write_csv, monkeypatch):
    def crash(readings, statements, *_):
        raise ValueError(statements["text"].to_pylist())

    monkeypatch.setattr(rule_votes, "_vote_columns", crash)
    call("run", write_csv(REPORTS), "--pack", "knee_mri", "--policy", "rules", "--workers", "1", status=1)
    assert holding(MARKER, "workspace/dagster") == []
