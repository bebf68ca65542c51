"""`label-factory demo`."""

import argparse
import shlex
from pathlib import Path

from data_contracts.errors import FactoryError
from label_factory.auditing.database import connect
from label_factory.auditing.explaining import explain
from label_factory.cli.explain import print_explanation
from label_factory.cli.run import publish
from label_factory.cli.summary import print_summary, workspace_flag
from label_factory.cli.terminal import add_workspace, console
from label_factory.policies import load_policy
from label_factory.request import RunRequest
from label_factory.samples import KNEE_SAMPLE, is_sample
from label_factory.workspace.files import replacing
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import all_releases

_COPY = "sample.csv"
# A weighted English machine label that shows the most in few lines: a vote with a cue, and evidence that was set aside.
_INSTRUCTIVE = """
    SELECT report_id, target FROM labels JOIN votes USING (report_id, target)
    GROUP BY report_id, target, language, weight, tier
    ORDER BY language = 'en' DESC, weight > 0 AND tier <> 'expert' DESC,
        bool_or(section = 'history') DESC, count(*) <= 4 DESC,
        bool_or(status = 'voted' AND cue_start IS NOT NULL) DESC, bool_or(role = 'primary' AND status = 'voted') DESC,
        count(*) DESC, report_id, target
    LIMIT 1
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--policy", default="standard", help="rules, offline, standard (default), llm, or a file")
    add_workspace(parser)


def main(options: argparse.Namespace) -> None:
    load_policy(options.policy)  # a wrong name leaves no folder behind
    out, workspace = console(), options.workspace
    if _has_own_releases(Workspace(Path(workspace).expanduser())):
        workspace = str(Path(workspace) / "demo")
        out.print(f"{options.workspace} holds your own releases, so the demo uses {workspace}.")
    sample = Path(workspace).expanduser() / _COPY
    if sample.exists() and not is_sample(sample):
        raise FactoryError(
            f"{sample} is not the bundled sample, and the demo will not overwrite it. Move it, "
            f"use another --workspace, or label it with `label-factory run {shlex.quote(str(sample))} --pack knee_mri`."
        )
    Workspace.create(workspace)
    with replacing(sample) as temporary:
        temporary.write_bytes(KNEE_SAMPLE.read_bytes())
    flag, file = workspace_flag(workspace), shlex.quote(str(sample))
    policy = "" if options.policy == "standard" else f" --policy {shlex.quote(options.policy)}"
    out.print("Labelling fictional knee MRI reports in ten languages", style="bold")
    out.print("They are model-written, and their model-labelled 0/1 columns stand in for expert labels.")
    out.print("Accuracy on this sample says nothing about your own reports.")
    _show_command(f"run {file} --pack knee_mri --gold {file}{policy}{flag}")
    request = RunRequest.of(sample, pack="knee_mri", policy=options.policy, gold=sample, workspace=workspace)
    release = publish(request)
    with connect(release) as connection:
        ((report_id, target),) = connection.sql(_INSTRUCTIVE).fetchall()
    out.print("\nOne label, explained", style="bold")
    _show_command(f"explain {report_id} {target}{flag}")
    print_explanation(explain(report_id, target, release))
    print_summary(release, workspace)  # last, so that the screen ends with what to do next


def _has_own_releases(workspace: Workspace) -> bool:
    """Commands take the newest release by default, which must not turn into a fictional one."""
    return any(release.manifest.input.file not in (_COPY, KNEE_SAMPLE.name) for release in all_releases(workspace))


def _show_command(arguments: str) -> None:
    console().print(f"$ label-factory {arguments}\n", style="cyan", soft_wrap=True)
