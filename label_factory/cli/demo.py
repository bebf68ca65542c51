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
from label_factory.samples import KNEE_SAMPLE
from label_factory.workspace.files import replacing
from label_factory.workspace.layout import Workspace

# A weighted English label that shows the most in few lines: a vote with a cue, and evidence that was set aside.
_INSTRUCTIVE = """
    SELECT report_id, target FROM labels JOIN votes USING (report_id, target)
    GROUP BY report_id, target, language, weight
    ORDER BY language = 'en' DESC, weight > 0 DESC, bool_or(section = 'history') DESC, count(*) <= 4 DESC,
        bool_or(status = 'voted' AND cue_start IS NOT NULL) DESC, bool_or(role = 'primary' AND status = 'voted') DESC,
        count(*) DESC, report_id, target
    LIMIT 1
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--policy", default="standard", help="rules, offline, standard (default), llm, or a file")
    add_workspace(parser)


def main(options: argparse.Namespace) -> None:
    load_policy(options.policy)  # a wrong name leaves no folder behind
    sample = Path(options.workspace).expanduser() / "sample.csv"
    if sample.exists() and sample.read_bytes() != KNEE_SAMPLE.read_bytes():
        raise FactoryError(
            f"{sample} is not the bundled sample, and the demo will not overwrite it. Move it, use another --workspace, "
            f"or label it with `label-factory run {shlex.quote(str(sample))} --pack knee_mri`."
        )
    Workspace.create(options.workspace)
    with replacing(sample) as temporary:
        temporary.write_bytes(KNEE_SAMPLE.read_bytes())
    out = console()
    out.print(f"Labelling {sample}: fictional, model-written knee MRI reports in ten languages.", soft_wrap=True)
    release = publish(RunRequest.of(sample, pack="knee_mri", policy=options.policy, workspace=options.workspace))
    print_summary(release, options.workspace)
    with connect(release) as connection:
        ((report_id, target),) = connection.sql(_INSTRUCTIVE).fetchall()
    out.print("\nOne label, explained", style="bold")
    out.print(f"  label-factory explain {report_id} {target}{workspace_flag(options.workspace)}\n", soft_wrap=True)
    print_explanation(explain(report_id, target, release))
