"""A workspace's DAGSTER_HOME, which keeps its run history."""

import shutil
from pathlib import Path

from label_factory.policies import shipped_folder
from label_factory.workspace.files import replacing
from label_factory.workspace.layout import Workspace


def dagster_home(workspace: Workspace) -> Path:
    settings = workspace.dagster_home / "dagster.yaml"
    if not settings.exists():
        with replacing(settings) as temporary:
            shutil.copyfile(shipped_folder("dagster_home") / settings.name, temporary)
    return workspace.dagster_home
