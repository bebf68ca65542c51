"""`label-factory releases`."""

import argparse

from label_factory.cli.terminal import add_workspace, console, table
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import all_releases, release_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_workspace(parser)


def main(options: argparse.Namespace) -> None:
    workspace, out = Workspace.open(options.workspace), console()
    manifests = [release.manifest for release in all_releases(workspace)]
    rows = [
        (
            m.name,
            m.created[:16].replace("T", " "),
            m.pack.name,
            m.policy.name,
            m.counts.labelled,
            m.parent,
            m.content_hash[:12],
        )
        for m in manifests
    ]
    header = ["release", "made (UTC)", "pack", "policy", "reports", "parent", "content hash"]
    out.print(table(header, rows) if rows else "No release yet. Make one with `label-factory run`.")
    for name in sorted(set(release_names(workspace)) - {manifest.name for manifest in manifests}):
        out.print(f"{name} cannot be opened. `label-factory verify {name}` says why.")
