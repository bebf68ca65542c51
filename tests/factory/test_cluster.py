"""A real Dask scheduler with two worker processes on loopback."""

import os
import signal

import pytest
from distributed import Client, LocalCluster

from benchmarks.corpus import generate, write
from label_factory.progress import Progress
from label_factory.release_writer import write_release
from label_factory.request import RunRequest
from label_factory.running import start_run
from label_factory.workspace import shards


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, memory_limit=0
    ) as made:
        yield made


class Assassin(Progress):
    """Kills a worker as soon as the first shard of rule votes is done, while it works on another."""

    def __init__(self, victim):
        self.victim, self.step = victim, None

    def start(self, step, total):
        self.step = step

    def advance(self, done):
        if self.step == "rule_votes" and self.victim:
            os.kill(self.victim, signal.SIGKILL)
            self.victim = None


def test_a_cluster_gives_the_same_release_even_when_a_worker_is_killed(cluster, cli, publish, tmp_path, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_REPORTS", 100)
    reports = write(generate("chest_xray", 1200), tmp_path / "reports.jsonl")
    policy = tmp_path / "policy.yaml"
    policy.write_text(
        "name: p\nextends: standard\nsecond_opinion: {budget: {pairs: 16}}\ntie_breaker: {budget: {pairs: 2}}"
    )
    expected = publish(reports, pack="chest_xray", policy=policy).manifest.content_hash

    options = ["--pack", "chest_xray", "--policy", policy, "--cluster", cluster.scheduler_address]
    assert cli("run", reports, *options, "--workspace", tmp_path / "whole").status == 0
    assert expected in cli("verify", "--workspace", tmp_path / "whole").out

    with Client(cluster, set_as_default=False) as client:
        assassin = Assassin(min(client.run(os.getpid).values()))
    request = RunRequest.of(
        reports, pack="chest_xray", policy=policy, workspace=tmp_path / "hurt", cluster=cluster.scheduler_address
    )
    with start_run(request, assassin) as run:
        assert write_release(run).manifest.content_hash == expected
    assert assassin.victim is None
