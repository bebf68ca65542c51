"""A real Ollama server with a small model, which proves the protocol and says nothing about accuracy."""

import os
import shutil
import subprocess

import pandas as pd
import pytest
from huggingface_hub import hf_hub_download, snapshot_download
from tokenizers import Tokenizer

from label_factory import label_with_votes
from label_factory.dry_run import dry_run
from label_factory.extractors.llm.sizing import most_tokens
from label_factory.request import RunRequest
from label_factory.samples import KNEE_SAMPLE
from tests.servers import free_port, served, wait_for_port

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
REPORTS = {
    "en": "There is a large joint effusion. There is no joint effusion.",
    "de": "Großer Gelenkerguss. Kein Gelenkerguss. Große Bakerzyste. Keine Bakerzyste.",
}


@pytest.fixture(scope="module")
def ollama(needs, tmp_path_factory):
    program, home, port = needs("ollama"), tmp_path_factory.mktemp("ollama"), free_port()
    weights = home / "weights"
    cached = snapshot_download(MODEL, allow_patterns=["*.json", "model.safetensors", "merges.txt"])
    shutil.copytree(cached, weights)  # real files, in place of the cache's links
    (home / "Modelfile").write_text(f"FROM {weights}\nPARAMETER num_thread 1\nPARAMETER num_ctx 4096\n")
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "OLLAMA_HOST": f"127.0.0.1:{port}",
        "OLLAMA_NO_CLOUD": "1",
    }
    with (home / "server.log").open("w") as log, served([program, "serve"], env=environment, stdout=log, stderr=log):
        wait_for_port(port)
        subprocess.run([program, "create", "small"], env=environment, cwd=home, check=True, capture_output=True)
        yield f"http://127.0.0.1:{port}/v1"


def test_a_real_server_answers_within_the_schema_and_the_forecast(ollama, policy, write_csv, publish, workspace):
    reports, settings = write_csv(REPORTS), policy(url=ollama, model="small", concurrency=1, timeout_seconds=600)
    (ceiling,) = dry_run(RunRequest.of(reports, pack="knee_mri", policy=settings, workspace=workspace)).sendings
    release = publish(reports, policy=settings)
    use = release.manifest.sources["second_opinion"]
    assert (use.asked, use.failed, use.usage["calls_sent"]) == (3, 0, 2)
    assert ceiling.usage.prompt_tokens / 2 < use.usage["prompt_tokens"] < ceiling.usage.prompt_tokens
    assert 0 < use.usage["answer_tokens"] < ceiling.usage.answer_tokens

    votes = pd.read_parquet(release.path("votes"))
    for vote in votes[votes.role == "second_opinion"].itertuples():
        if vote.status == "rejected":
            assert "quote" in vote.reason
        else:
            assert vote.state == "not_mentioned" or vote.mention_start < vote.mention_end <= len(
                REPORTS[vote.report_id]
            )

    again = publish(reports, policy=settings).manifest
    assert again.sources["second_opinion"].usage["calls_sent"] == 0
    assert again.content_hash == release.manifest.content_hash


def test_a_real_server_takes_the_schema_of_an_ordinal_target(ollama, policy, write_csv):
    primary = {"extractor": "file", "path": str(write_csv([{"report_id": "0", "deauville": 4}]))}
    settings = policy(primary, url=ollama, model="small", timeout_seconds=600)
    _, votes = label_with_votes(["Deauville score 3."], "pet_lymphoma", settings)
    (status,) = votes[(votes.role == "second_opinion") & (votes.target == "deauville")].status
    assert status in ("voted", "rejected")


def test_the_token_ceiling_holds_for_a_real_tokenizer_in_every_language():
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    texts = pd.read_csv(KNEE_SAMPLE).Report.tolist()
    for text in texts + [text.upper() for text in texts]:
        assert len(tokenizer.encode(text).ids) <= most_tokens(text), text
