"""Timing one piece of work in a process of its own, with cold caches, a set number of cores, and its peak memory."""

import gc
import multiprocessing
import os
import subprocess
import sys
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from itertools import product
from pathlib import Path

import psutil
import torch

import label_factory
from benchmarks.corpus import write
from data_contracts.errors import FactoryError
from label_factory.dagster_front.launch import materialize
from label_factory.intake.options import ReportsFile
from label_factory.intake.reports import read_reports
from label_factory.progress import Progress
from label_factory.release_writer import write_release
from label_factory.request import RunRequest
from label_factory.running import start_run
from labeling_functions.catalog import load_pack
from labeling_functions.reader import reader_for

FRONTS = ("label", "python", "dagster", "cli")
BASELINE_REPORTS = 400
_WATCH_EVERY = 50  # times the cost of reading the memory, which would otherwise take a core from the work
_FOREIGN = "Tämä lause lataa kielentunnistimen mallin."  # loads py3langid's model


@dataclass
class Timing:
    seconds: float
    unresolved: float | None = None
    stages: dict[str, float] = field(default_factory=dict)
    megabytes: float = 0


class StageClock(Progress):
    def __init__(self) -> None:
        self.marks = [("intake", time.perf_counter())]

    def start(self, step: str, total: int) -> None:
        self.marks.append((step, time.perf_counter()))

    def timing(self, unresolved: float) -> Timing:
        ends = [moment for _, moment in self.marks[1:]] + [time.perf_counter()]
        stages = {name: end - start for (name, start), end in zip(self.marks, ends, strict=True)}
        return Timing(sum(stages.values()), unresolved, stages)


def isolated(work: Callable[[], Timing], cores: int) -> Timing:
    """Memory is the peak over the process and its workers together, with shared pages counted once."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def child() -> None:
        if sys.platform == "linux":
            os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-cores:])
        torch.set_num_threads(cores)
        sender.send(work())

    process = context.Process(target=child)
    process.start()
    sender.close()
    peak, pause, watched = 0, 0.0, psutil.Process(process.pid)
    while not receiver.poll(pause):
        started = time.process_time()
        try:
            memory = [each.memory_full_info() for each in (watched, *watched.children(recursive=True))]
            peak = max(peak, sum(getattr(each, "pss", each.uss) for each in memory))
        except psutil.NoSuchProcess:
            continue
        pause = max(0.5, _WATCH_EVERY * (time.process_time() - started))
    try:
        timing = receiver.recv()
    except EOFError:
        raise FactoryError("A timed process failed; its error is above.") from None
    process.join()
    timing.megabytes = peak / 1e6
    return timing


def texts_of(file: Path, scratch: Path) -> list[str]:
    return read_reports(ReportsFile(path=file), scratch).table["text"].fill_null("").to_pylist()


def warm_up(pack: str, policy: str, scratch: Path) -> None:
    """Start-up: imports, the compiled pack, and the models' weights. It reads none of the reports that are timed."""
    reader_for(load_pack(pack))
    label_factory.run(
        write([{"report_id": "0", "text": "Warm."}, {"report_id": "1", "text": _FOREIGN}], scratch / "warm.jsonl"),
        pack,
        policy="rules",
        workspace=scratch / "warm",
    )
    import_module("snorkel.labeling.model")
    torch.optim.SGD([torch.zeros(1)], lr=1)  # the LabelModel's optimizer imports half of torch on first use
    if policy == "standard":
        from data_contracts.sources import EMBEDDING_MODEL, NLI_MODEL
        from label_factory.extractors.pretrained import model_folder, pretrained

        for name, kind in ((NLI_MODEL, "AutoModelForSequenceClassification"), (EMBEDDING_MODEL, "AutoModel")):
            pretrained(model_folder(name, scratch), kind)
    gc.freeze()


def factory(
    front: str, file: Path, pack: str, policy: str, scratch: Path, workers: int = 1, workspace: Path | None = None
) -> Timing:
    """`label` is `label()` in memory; the other fronts publish a release. Only `cli` includes start-up."""
    workspace = workspace or scratch / "workspace"
    if front == "cli":
        started = time.perf_counter()
        options = ["--pack", pack, "--policy", policy, "--workspace", str(workspace), "--workers", str(workers)]
        subprocess.run(
            [sys.executable, "-m", "label_factory", "run", str(file), *options], check=True, capture_output=True
        )
        return Timing(time.perf_counter() - started)
    warm_up(pack, policy, scratch)
    if front == "label":
        texts, started = texts_of(file, scratch), time.perf_counter()
        labels = label_factory.label(texts, pack, policy)
        return Timing(time.perf_counter() - started, float((labels.tier == "unresolved").mean()))
    clock = StageClock()
    with start_run(RunRequest.of(file, pack=pack, policy=policy, workspace=workspace, workers=workers), clock) as run:
        counts = (materialize if front == "dagster" else write_release)(run).manifest.counts
    return clock.timing(counts.tiers["unresolved"].pairs / counts.pairs)


def stock_medspacy(texts: list[str], pack: str) -> Timing:
    """Its default sentence splitter, its target matcher with the pack's finding terms as literals, and ConText."""
    import medspacy
    from loguru import logger
    from medspacy.ner import TargetRule

    warnings.simplefilter("ignore")  # as importing it would, had we not imported it first
    logger.remove()  # its sentence splitter would log every sentence, which would only slow it down
    spec, nlp = load_pack(pack).spec, medspacy.load()
    rules = {
        " ".join(words): finding
        for terms in spec.terms.values()
        for finding in spec.findings
        for phrase in terms.get(finding, ())
        for words in product(*(word.replace("*", "").split("|")[:2] for word in phrase.split() if word[0] != "("))
    }
    nlp.get_pipe("medspacy_target_matcher").add([TargetRule(literal, finding) for literal, finding in rules.items()])
    nlp("Warm.")
    gc.freeze()
    started = time.perf_counter()
    for document in nlp.pipe(texts):
        _ = [(entity.label_, entity._.is_negated, entity._.is_uncertain) for entity in document.ents]
    return Timing(time.perf_counter() - started)


def baseline_rate(texts: list[str], pack: str) -> float:
    """Reports a second. medspaCy keeps nothing between reports, so a spread sample gives its rate on any number."""
    sample = texts[:: max(1, len(texts) // BASELINE_REPORTS)]
    return len(sample) / isolated(partial(stock_medspacy, sample, pack), 1).seconds
