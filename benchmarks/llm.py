"""What the `llm` policy saves, and how busy it keeps a server. No figure here is about a model's accuracy.

    python -m benchmarks.llm savings PACK PATH...   # JSON Lines files with `text`, or folders of them
    python -m benchmarks.llm throughput

Both run against a loopback stand-in, which answers as the rules would and counts tokens with a real tokenizer.
"""

import argparse
import json
import multiprocessing
import tempfile
import time
from pathlib import Path
from typing import Any

import label_factory
from benchmarks.corpus import generate, write
from benchmarks.llm_server import Request, Response, StandIn, answers, completion
from label_factory.extractors.llm.prompt import QUOTE_CHARACTERS
from label_factory.extractors.llm.sizing import report_tokens
from label_factory.request import RunRequest
from label_factory.running import start_run

TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
SECONDS, CONCURRENCY = 0.2, 16


def _policy(folder: Path, url: str, roles: list[str], **settings: object) -> Path:
    """No budget binds, and the window is so large that a report is never more than one call."""
    source = {"extractor": "llm", "url": url, "model": "stand-in", "context_tokens": 100_000, "budget": {"share": 1}}
    base = {} if "primary" in roles else {"extends": "llm"}
    path = folder / "policy.yaml"
    path.write_text(json.dumps({"name": "timed", **base} | dict.fromkeys(roles, source | settings)))
    return path


class Echo:
    """Gives the rules' own reading, which settles every dispute. So the tie-breaker gets next to nothing."""

    def __init__(self, texts: list[str], pack: str, tokenizer: Any) -> None:
        labels, votes = label_factory.label_with_votes(texts, pack, "rules")
        self.states = {(texts[int(row.report_id)], row.target): row.state for row in labels.itertuples()}
        self.quotes = {}
        for vote in votes[votes.status == "voted"].itertuples():
            text = texts[int(vote.report_id)]
            self.quotes[text, vote.target] = text[vote.mention_start : vote.statement_end][:QUOTE_CHARACTERS]
        self.tokenizer = tokenizer

    def __call__(self, request: Request) -> Response:
        fields = {}
        for target in request.targets:
            pair = request.report, target
            state = self.states.get(pair, "not_mentioned")
            fields[target] = {
                "quote": self.quotes.get(pair, ""),
                "state": state,
                "below_threshold": False,
                "score": 0.5,
            }
        content = json.dumps(fields, ensure_ascii=False)
        prompt = "\n".join(message["content"] for message in request.body["messages"])
        return completion(content, prompt_tokens=self.count(prompt), answer_tokens=self.count(content))

    def count(self, text: str) -> int:
        return len(self.tokenizer.encode(text).ids)


def savings(pack: str, paths: list[Path], scratch: Path) -> None:
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    files = [file for path in paths for file in (sorted(path.rglob("*.jsonl")) if path.is_dir() else [path])]
    texts = [json.loads(line)["text"] for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    reports = write(({"report_id": str(at), "text": text} for at, text in enumerate(texts)), scratch / "reports.jsonl")
    echo = Echo(texts, pack, Tokenizer.from_file(hf_hub_download(TOKENIZER, "tokenizer.json")))
    used = {}
    with StandIn(echo) as server:
        for name, roles in (("every report", ["primary"]), ("policy llm", ["second_opinion", "tie_breaker"])):
            policy = _policy(scratch, server.url, roles)
            release = label_factory.run(reports, pack, policy=policy, workspace=scratch / name, workers=1)
            uses = [release.manifest.sources[role] for role in roles]
            used[name] = [
                sum(use.asked for use in uses),
                sum(use.usage["calls_sent"] for use in uses),
                sum(use.usage["prompt_tokens"] + use.usage["answer_tokens"] for use in uses),
            ]
    print(f"{len(texts):,} reports\n{'':<14}{'pairs':>12}{'calls':>12}{'tokens':>12}")
    for name, figures in used.items():
        print(f"{name:<14}" + "".join(f"{figure:>12,}" for figure in figures))
    print(f"{'share':<14}" + "".join(f"{own / whole:>12.1%}" for whole, own in zip(*used.values(), strict=True)))
    ratios = sorted(report_tokens(text) / echo.count(text) for text in texts if text)
    print(f"A report's token ceiling over its real count: least {ratios[0]:.2f}, median {ratios[len(ratios) // 2]:.2f}")


def _slow(request: Request) -> Response:
    time.sleep(SECONDS)
    return completion(answers(request, "not_mentioned", ""))


def throughput(count: int, scratch: Path) -> None:
    """The whole stage is timed, from allotting its budget to storing its votes. The server has its own process."""
    server = StandIn(_slow)
    process = multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True)
    process.start()
    reports = write(generate("knee_mri", count), scratch / "reports.jsonl")
    policy = _policy(scratch, server.url, ["primary"], concurrency=CONCURRENCY)
    with start_run(RunRequest.of(reports, pack="knee_mri", policy=policy, workspace=scratch / "workspace")) as run:
        _ = run.rule_votes
        started, computing = time.perf_counter(), time.process_time()
        use = run.primary_votes
        seconds, computing = time.perf_counter() - started, time.process_time() - computing
    process.terminate()
    assert use and not use.failed
    calls, ideal = use.usage["calls_sent"], CONCURRENCY / SECONDS
    print(
        f"{calls:,} calls in {seconds:.1f} s: {calls / seconds:.1f} a second, {calls / seconds / ideal:.1%} of the "
        f"ideal {ideal:.0f}; {1000 * computing / calls:.1f} ms of CPU a call"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    saving = commands.add_parser("savings")
    saving.add_argument("pack")
    saving.add_argument("paths", type=Path, nargs="+")
    commands.add_parser("throughput").add_argument("--reports", type=int, default=1600)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.command == "savings":
            savings(options.pack, options.paths, Path(scratch))
        else:
            throughput(options.reports, Path(scratch))


if __name__ == "__main__":
    main()
