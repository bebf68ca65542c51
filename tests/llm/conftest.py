import itertools
import os

import pandas as pd
import pytest
import yaml

from benchmarks.llm_server import StandIn, answers, completion
from label_factory.extractors.llm import client


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    """No test may reach a server, or use a key, that the developer has set up."""
    for name in [name for name in os.environ if name.startswith(("LABEL_FACTORY_LLM", "OPENAI_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(client, "FIRST_WAIT_SECONDS", 0.02)


@pytest.fixture
def server(monkeypatch, clean_environment):
    """Until a test says otherwise, it finds every target present in the report's first sentence."""
    with StandIn(lambda request: completion(answers(request, "present", request.report.split(".")[0]))) as started:
        monkeypatch.setenv("LABEL_FACTORY_LLM_URL", started.url)
        monkeypatch.setenv("LABEL_FACTORY_LLM_MODEL", "stand-in")
        yield started


@pytest.fixture
def policy(tmp_path):
    """Writes a policy. Its roles are LLMs unless they say otherwise, and loose settings are the second opinion's."""
    numbers = itertools.count()

    def write(primary=None, tie_breaker=None, **second):
        roles = {"primary": primary, "second_opinion": second, "tie_breaker": tie_breaker}
        if primary is not None and not second:
            del roles["second_opinion"]
        sources = {role: {"extractor": "llm"} | own for role, own in roles.items() if own is not None}
        path = tmp_path / f"policy-{next(numbers)}.yaml"
        path.write_text(yaml.safe_dump({"name": "tried", **sources}))
        return path

    return write


@pytest.fixture
def disputed():
    """Reports whose rules conflict on the effusion, so that each is one call for a second opinion."""

    def make(count):
        text = "There is a large joint effusion. There is no joint effusion. Series {}."
        return {f"r{number}": text.format(number) for number in range(count)}

    return make


@pytest.fixture
def effusions():
    """A release's effusion labels and the second opinion's votes, by report."""

    def read(release):
        labels, votes = (pd.read_parquet(release.path(name)) for name in ("labels", "votes"))
        own = labels[labels.target == "effusion"], votes[votes.role == "second_opinion"]
        return [table.astype({"report_id": str}).set_index("report_id") for table in own]

    return read
