"""A run in a workspace: the stages before the release, over all shards, for the command line, Python and Dagster alike.

Each stage is a cached property that first asks for the stages before it, so any one of them can be asked for alone.
"""

import math
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial
from operator import methodcaller

import numpy as np
import pyarrow as pa

from data_contracts.errors import FactoryError
from data_contracts.manifest import Counts, FunctionFigures, SourceUse
from label_factory import shard_tasks
from label_factory.cascade import Cascade, Resources
from label_factory.columns import Array
from label_factory.corpus import Corpus
from label_factory.estimate import estimate
from label_factory.experts.calibration import Calibration
from label_factory.experts.split import FrozenSplit
from label_factory.extractors.answer_store import AnswerStore
from label_factory.extractors.sample import MAX_REPORTS, MAX_STATEMENTS, Sample, example_sample, joined
from label_factory.policies import LoadedPolicy, load_policy
from label_factory.progress import Progress
from label_factory.request import RunRequest
from label_factory.review.decisions import current_decisions, outdated_decisions
from label_factory.samples import is_sample
from label_factory.stages.function_analysis import SAMPLED_REPORTS, analyse
from label_factory.stages.people import EXPERT_LABELS, People
from label_factory.stages.tallies import Tally, content_hash, counts_of, summed
from label_factory.workers import cluster_workers, local_workers, usable_cores
from label_factory.workspace.files import replacing
from label_factory.workspace.layout import Workspace
from label_factory.workspace.publishing import free_name
from label_factory.workspace.shards import shards_for, storage
from labeling_functions.catalog import LoadedPack, load_pack
from labeling_functions.reader import reader_for

_OUTGROWN = 10


@contextmanager
def start_run(request: RunRequest, progress: Progress | None = None) -> Iterator["Run"]:
    """Checks everything that the user gave, and holds the workspace and the workers until the block ends."""
    request.check()
    pack, policy = load_pack(request.pack), load_policy(request.policy)
    with ExitStack() as stack:
        workspace = Workspace.create(request.workspace)
        stack.enter_context(workspace.running())
        yield Run(request, workspace, pack, policy, progress or Progress(), stack)


class Run:
    def __init__(
        self,
        request: RunRequest,
        workspace: Workspace,
        pack: LoadedPack,
        policy: LoadedPolicy,
        progress: Progress,
        stack: ExitStack,
    ) -> None:
        self.request = request
        self.workspace = workspace
        self.pack = pack
        self.policy = policy
        self.progress = progress
        self.name = free_name(workspace, request.name)
        self.corpus = Corpus(request, workspace, pack.spec, policy.spec.holdout_share)
        for note in self.corpus.notes:
            progress.note(note)
        self.workers = request.workers or usable_cores()
        if request.cluster:
            spread, self.workers = stack.enter_context(cluster_workers(request.cluster, workspace.private))
        else:
            reader_for(pack)  # before the workers are forked
            spread = stack.enter_context(local_workers(self.workers))
        # A primary that learnt from the fictional sample must not be kept for the user's own reports.
        self._fitted = workspace.private / "fitted" / (pack.hash[:24] + "-sample" * is_sample(request.reports.path))
        resources = Resources(
            over_shards=spread,
            over_cases=spread if request.cluster else map,  # here, one copy of a model uses all the cores
            progress=progress,
            answers=partial(AnswerStore, workspace.private / "answers.sqlite"),
            sample=lambda: self.sample,
            fitted=self._fitted,
        )
        self.cascade = Cascade(pack, policy, resources)
        stack.callback(self.cascade.close)
        self.shard_names: list[str] = []
        self.positions: list[Array] = []

    @cached_property
    def splits(self) -> FrozenSplit:
        for note in self.corpus.split.notes:
            self.progress.note(note)
        return self.corpus.split

    @cached_property
    def reports(self) -> Counts:
        corpus = self.corpus
        for name, rows, own in shards_for(
            self.workspace, corpus.table, corpus.fingerprint, corpus.characters, self.workers
        ):
            members = {"row": rows, "fingerprint": corpus.fingerprint[own], "characters": corpus.characters[own]}
            members["split"] = self.splits.of_reports[own]
            self.cascade.parts.append((storage(self.workspace, self.pack.spec.name, name), pa.table(members)))
            self.shard_names.append(name)
            self.positions.append(own)
        self._announce_time()
        counts = counts_of(summed(self.cascade.each("reports", shard_tasks.screen)), self.pack.targets)
        if not counts.languages:
            reasons = "; ".join(f"{count:,}: {reason}" for reason, count in counts.quarantine.items())
            raise FactoryError(f"No report could be read ({reasons}). Check --text-column, --encoding and --pack.")
        return counts

    def _announce_time(self) -> None:
        """Reads one round of shards ahead, which later steps then find done, and scales its time to the rest."""
        key = self.cascade.plan.keys["rule_votes"]
        unread = [part for part in self.cascade.parts if not part[0].has("rule_votes", key)]
        rounds, seconds = math.ceil(len(unread) / self.workers), 0.0
        if rounds > 2:
            started = time.perf_counter()
            list(self.cascade.each(None, shard_tasks.read_ahead, unread[: self.workers]))
            seconds = (time.perf_counter() - started) * rounds
        new_pairs = sum(len(members) for _, members in unread) * len(self.pack.targets)
        if line := estimate(seconds, new_pairs, self.cascade.extractors, self.workers):
            self.progress.note(line)

    @cached_property
    def all_pairs(self) -> int:
        return sum(self.reports.languages.values()) * len(self.pack.targets)

    @cached_property
    def statements(self) -> Tally:
        _ = self.reports
        return summed(self.cascade.each("statements", shard_tasks.split))

    @cached_property
    def rule_votes(self) -> tuple[Tally, dict[str, FunctionFigures]]:
        _ = self.statements
        task = partial(shard_tasks.vote, self.corpus.last_fingerprint(SAMPLED_REPORTS))
        tallies, matrices, pairs = zip(*self.cascade.each("rule_votes", task), strict=True)
        return summed(tallies), analyse(np.concatenate(matrices), sum(pairs))

    @cached_property
    def sample(self) -> Sample:
        """What the embedded extractors learn from. It is kept until the pack changes, it is outgrown, or `--refit`."""
        path, wanted = self._fitted / "sample.parquet", min(len(self.corpus), MAX_REPORTS)
        if self.request.refit:
            shutil.rmtree(self._fitted, ignore_errors=True)
        with suppress(OSError, pa.ArrowException):
            if (stored := Sample.load(path)).reports * _OUTGROWN > wanted:
                return stored
            self.progress.note(f"The stored primary learnt from only {stored.reports:,} reports, and is fitted anew.")
        _ = self.rule_votes
        drawn = list(self.cascade.each(None, methodcaller("sample", self.corpus.last_fingerprint(wanted))))
        sample = replace(joined([joined(drawn, MAX_STATEMENTS), example_sample(self.pack)]), reports=wanted)
        if not self.cascade.resources.dry:
            with replacing(path) as temporary:
                sample.save(temporary)
        return sample

    @cached_property
    def primary_votes(self) -> SourceUse | None:
        _ = self.rule_votes
        return self.cascade.ask("primary", self.all_pairs)

    @cached_property
    def second_opinions(self) -> SourceUse | None:
        _ = self.primary_votes
        return self.cascade.ask("second_opinion", self.all_pairs)

    @cached_property
    def tie_breaks(self) -> SourceUse | None:
        _ = self.second_opinions
        return self.cascade.ask("tie_breaker", self.all_pairs)

    @cached_property
    def expert_pairs(self) -> pa.Table | None:
        """Every expert label beside the machine's uncalibrated label."""
        _ = self.tie_breaks
        if not len(expert_labels := self.corpus.expert_labels):
            return None
        wanted = self.corpus.positions(expert_labels)
        parts = [
            part for part, own in zip(self.cascade.parts, self.positions, strict=True) if np.isin(own, wanted).any()
        ]
        return pa.concat_tables(self.cascade.each(None, partial(shard_tasks.uncalibrated, expert_labels), parts))

    @cached_property
    def calibration(self) -> Calibration | None:
        if self.expert_pairs is None:
            return None
        pairs = self.corpus.outside_holdout(self.expert_pairs).to_pandas()
        return Calibration.fit(pairs) if len(pairs) else None

    @cached_property
    def people(self) -> People:
        experts = self.corpus.outside_holdout(self.corpus.expert_labels).select(EXPERT_LABELS.names)
        ids, text_hashes = self.corpus.table["report_id"], self.corpus.text_hash
        reports = (self.workspace, self.pack.spec.name, ids, text_hashes)
        if count := outdated_decisions(*reports):
            self.progress.note(f"Decisions not applied, since the text has changed, and back in the queue: {count:,}.")
        return People(experts, current_decisions(*reports), self.calibration)

    @cached_property
    def labelled(self) -> list[shard_tasks.Labelled]:
        _ = self.tie_breaks
        return list(self.cascade.each("labels", partial(shard_tasks.label, self.people)))

    @cached_property
    def labels(self) -> Counts:
        return counts_of(summed(shard.tally for shard in self.labelled), self.pack.targets)

    @property
    def content_hash(self) -> str:
        return content_hash(shard.hashes for shard in self.labelled)
