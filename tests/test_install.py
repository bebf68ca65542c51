"""The built wheel works outside the checkout, and with the network off.

Its dependencies are borrowed from this environment. `.ci/clean-install` resolves them afresh, which takes minutes.
"""

import os
import re
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.servers import free_port, served, wait_for_port

ROOT = Path(__file__).parents[1]
PACKAGES = {"data_contracts", "label_factory", "labeling_functions"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def command(wheel, tmp_path_factory):
    """The installed `label-factory`. INSTALLED_COMMAND names one that was installed some other way."""
    if given := os.environ.get("INSTALLED_COMMAND"):
        return given
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python", "install", "--quiet"]
    subprocess.run([*pip, "--no-deps", "--no-index", wheel], check=True)
    (next(folder.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin" / "label-factory"


@pytest.fixture
def offline(command, needs, tmp_path):
    """Runs a command in a network namespace of its own, with an empty model cache."""
    unshare = [needs("unshare"), "--map-root-user", "--net"]
    if subprocess.run([*unshare, "true"], check=False).returncode:
        pytest.skip("this system lets no user make a network namespace")
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "PYTHONPATH"))}

    def run(*arguments, **variables):
        environment = clean | {"HF_HOME": str(tmp_path / "empty"), **variables}
        return subprocess.run(
            [*unshare, command, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
        )

    return run


def test_the_wheel_claims_three_names_and_carries_its_licence(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == PACKAGES
    assert any(name.endswith("LICENSE") for name in names)


def test_the_default_policy_needs_only_the_downloaded_folder(command, offline, tmp_path):
    (tmp_path / "reports.csv").write_text("id,text\n1,There is a joint effusion. There is no joint effusion.\n")
    run = ["run", "reports.csv", "--pack", "knee_mri"]
    refused = offline(*run)
    assert refused.returncode == 1 and "Traceback" not in refused.stderr
    assert "--policy offline" in refused.stderr and "LABEL_FACTORY_MODELS" in refused.stderr
    subprocess.run([command, "models", "download", "models"], cwd=tmp_path, check=True)
    done = offline(*run, LABEL_FACTORY_MODELS=str(tmp_path / "models"))
    assert done.returncode == 0, done.stderr
    assert "Second opinion (nli): asked about 1 of 1" in done.stdout


def test_demo_works_with_no_network_and_both_servers_start(command, offline, tmp_path):
    demo = offline("demo", "--policy", "offline")
    assert demo.returncode == 0, demo.stderr
    get = build_opener(ProxyHandler({})).open
    with served([command, "review", "--reviewer", "A"], cwd=tmp_path, stdout=subprocess.PIPE, text=True) as review:
        address = next(filter(None, (re.search(r"(http://127\.0\.0\.1:(\d+)/\S+)", line) for line in review.stdout)))
        wait_for_port(int(address[2]))
        assert b"<script" in get(address[1]).read()
    port = free_port()
    with served([command, "ui", "--port", str(port)], cwd=tmp_path):
        wait_for_port(port)
        assert b'"second_opinions"' in get(f"http://127.0.0.1:{port}/graphql?query={{assetNodes{{opName}}}}").read()
