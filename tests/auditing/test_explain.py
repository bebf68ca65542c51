import json
import math
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import labeling_functions
from label_factory import FactoryError, explain
from label_factory.auditing import wording
from label_factory.export.exporting import export_release
from label_factory.stages.labels import Reason
from labeling_functions.functions import FUNCTIONS


def test_it_shows_the_vote_what_was_set_aside_and_the_decision(command):
    out = command("explain", "denied", "Fracture").out
    parts = [
        "Fracture in report denied: absent",
        "Votes",
        "There is {no} [fracture]",
        "Set aside",
        "[fracture] of the tibia",
        "Not counted: it is about the past",
        "Decision",
        "Weight 0.7",
    ]
    assert [out.index(part) for part in parts] == sorted(out.index(part) for part in parts)


def test_a_rule_s_place_is_where_it_is_defined(ward):
    (vote,) = explain("denied", "fracture", ward).votes
    file, line = vote.defined_at.split(":")
    lines = (Path(labeling_functions.__file__).parent / "packs" / file).read_text(encoding="utf-8").splitlines()
    targets_above = re.findall(r"^  (\w+):", "\n".join(lines[: int(line)]), re.MULTILINE)
    assert targets_above[-1] == vote.rule_id.partition(".")[0] == "fracture"


@pytest.mark.parametrize(("report", "mention", "cue"), [("greek", "κάταγμα", "Δεν"), ("turkish", "Kırık", "izlenmedi")])
def test_marks_land_on_the_right_letters(command, ward, report, mention, cue):
    (vote,) = explain(report, "fracture", ward).votes
    assert vote.mention == mention and vote.cue_text.startswith(cue)
    out = command("explain", report, "fracture").out
    assert f"[{mention}]" in out and f"{{{vote.cue_text}}}" in out


def test_report_text_cannot_drive_the_terminal(command):
    out = command("explain", "markup", "fracture", "--full").out
    assert "[bold red]Note[/]" in out and ":smile:" in out and "\x1b" not in out


@pytest.mark.parametrize(
    ("report", "target", "words"),
    [
        ("mild", "effusion", "Weight 0.42 = 0.7 for tier rule_only × 0.6 for a finding below the threshold"),
        ("mild", "acl", "0.5 for an uncertain finding"),
        ("mild", "synovitis", "a release masks silence"),
        ("conflict", "acl", "both states and denies"),
        ("corrected", "acl", "A reviewer read the report"),
        ("empty", "acl", "in quarantine (no text)"),
    ],
)
def test_the_decision_names_the_policy_step(ward, report, target, words):
    assert words in " ".join(explain(report, target, ward).decision)


def test_a_reviewer_is_named_after_the_rules(command):
    out = command("explain", "corrected", "acl").out
    assert out.index("Rule acl.") < out.index("Reviewer (Ada")


def test_every_kind_of_label_is_explained_as_the_release_has_it(sample_release):
    labels, votes = (pd.read_parquet(sample_release.path(name)) for name in ("labels", "votes"))
    kinds = labels.drop_duplicates(["reason", "tier", "weight"])
    assert {"expert", "agreed", "unresolved", "silent"} <= set(kinds.tier) and "holdout" in set(kinds.split)
    for row in kinds.itertuples():
        found = explain(row.report_id, row.target, sample_release)
        assert (found.label.state, found.label.weight) == (row.state, row.weight)
        own = votes[(votes.report_id == row.report_id) & (votes.target == row.target)]
        assert len(found.votes) + len(found.set_aside) == len(own)
        roles = [list(wording.ROLES).index(vote.role) for vote in found.votes]
        assert roles == sorted(roles)
        (weighing,) = (step for step in found.decision if step.startswith(f"Weight {row.weight:g}"))
        if factors := re.findall(r"[=×] ([\d.]+)", weighing):
            assert math.prod(map(float, factors)) == pytest.approx(row.weight, abs=1e-4)


def test_every_code_has_words():
    assert set(Reason.names()) - set(wording.REASONS) == {"reviewer_decided", "expert_labelled", "held_out"}
    assert {function.name for function in FUNCTIONS} == set(wording.FUNCTIONS)


def test_json_is_what_python_gets(command, ward):
    printed = json.loads(command("explain", "o'neill", "acl", "--json").out)
    assert printed == explain("o'neill", "acl", workspace=ward.workspace.root).model_dump()
    assert (printed["format"], printed["label"]["state"]) == (1, "present")


def test_an_earlier_release_shows_the_text_that_it_read(command):
    assert "intact" in command("explain", "o'neill", "acl", "--release", "v1").out


def test_a_pseudonym_stands_for_its_report_at_home_and_shows_no_text_at_the_partner(cli, command, ward, tmp_path):
    copy = export_release(ward, share=True, out=tmp_path / "copy").path
    listed = pd.read_csv(ward.workspace.private / "pseudonyms" / "v2.csv").set_index("report_id")
    pseudonym = listed.pseudonym["denied"]
    assert command("explain", pseudonym, "fracture").out == command("explain", "denied", "fracture").out
    abroad = cli("explain", pseudonym, "fracture", "--release", copy).out
    assert f"{pseudonym}: absent" in abroad and "which is not here" in abroad and "tibia" not in abroad
    assert "no report with this id" in command("explain", "R-" + "0" * 20, "acl").err


def test_a_wrong_id_or_target_is_named_but_no_id_reaches_a_log(command, ward):
    assert "Did you mean 'fracture'" in command("explain", "denied", "fractur").err
    assert "'nobody'" in command("explain", "nobody", "acl").err
    with pytest.raises(FactoryError) as caught:
        explain("nobody", "acl", ward)
    assert "nobody" not in str(caught.value)


def test_a_damaged_store_is_named(cli, ward, tmp_path):
    copy = shutil.copytree(ward.workspace.root, tmp_path / "copy")
    for file in (copy / "private" / "texts").glob("*.parquet"):
        file.write_bytes(b"cut")
    assert "missing or damaged" in cli("explain", "denied", "acl", "--workspace", copy).err


def test_explain_and_audit_load_no_table_library(ward):
    code = (
        "import sys; from label_factory.cli import main; at = ['--workspace', sys.argv[1]]; "
        "assert not main(['explain', 'denied', 'acl', *at]) and not main(['audit', 'one-rule', '--with-text', *at]); "
        "print({'pandas', 'pyarrow', 'torch', 'spacy', 'dagster'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code, ward.workspace.root], text=True).endswith("set()\n")
