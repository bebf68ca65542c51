"""`label-factory verify`."""

import argparse

from data_contracts.errors import FactoryError
from label_factory.cli.terminal import add_release, add_workspace
from label_factory.export.finding import locate_release
from label_factory.workspace.releases import faults


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_release(parser)
    add_workspace(parser)


def main(options: argparse.Namespace) -> None:
    release = locate_release(options.release, options.workspace)
    if found := faults(release):
        raise FactoryError(f"Release {release.folder.name} is not as it was published: {'; '.join(found)}.")
    manifest = release.manifest
    print(f"Release {release.name} is intact: {len(manifest.files) + 1} files, content hash {manifest.content_hash}")
