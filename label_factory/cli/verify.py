"""`label-factory verify`."""

import argparse

from data_contracts.errors import FactoryError
from label_factory.cli.terminal import add_workspace
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import faults, open_release


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("release", metavar="RELEASE", nargs="?", help="default: the newest")
    add_workspace(parser)


def main(options: argparse.Namespace) -> None:
    release = open_release(Workspace.open(options.workspace), options.release)
    if found := faults(release):
        raise FactoryError(f"Release {release.folder.name} is not as it was published: {'; '.join(found)}.")
    print(
        f"Release {release.name} is intact: {len(release.manifest.files) + 1} files, content hash {release.manifest.content_hash}"
    )
