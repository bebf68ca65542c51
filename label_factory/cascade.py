"""The cascade over all shards: the steps that need the whole corpus, such as fitting and allotting budgets."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa

from data_contracts.manifest import SourceUse
from data_contracts.policy import ROLES, Role
from label_factory.columns import Array, array, hashes, listed, mixed
from label_factory.extractors.answer_store import AnswerStore
from label_factory.extractors.base import Extractor, Setting, Spread, Status, digest, start_extractor
from label_factory.extractors.sample import Sample, example_sample
from label_factory.policies import LoadedPolicy
from label_factory.progress import Progress
from label_factory.shard import Plan, Shard, Storage
from label_factory.stage_keys import reading_keys
from label_factory.stages.opinions import opinion_table
from label_factory.stages.release_tables import Voter
from labeling_functions.catalog import LoadedPack

Result = TypeVar("Result")
Part = tuple[Storage, pa.Table]

_NO_PAIRS = pa.schema({"pair": pa.int64()}).empty_table()


def fingerprints(reports: pa.Table) -> dict[str, Array]:
    """Hashes of each report's text, and of all that the stages read of it."""
    text_hash = hashes(reports["text"])
    fingerprint = mixed(text_hash, hashes(reports["report_id"]))
    for name in ("language", "problem"):
        if reports[name].null_count < len(reports):
            fingerprint = np.where(reports[name].is_valid(), mixed(fingerprint, hashes(reports[name])), fingerprint)
    return {"text_hash": text_hash, "fingerprint": fingerprint}


@dataclass(frozen=True)
class Resources:
    """What a cascade works with. The defaults keep everything in this process and learn from pack examples alone."""

    over_shards: Spread = map
    over_cases: Spread = map
    progress: Progress = Progress()  # noqa: RUF009 (it has no state)
    answers: Callable[[], AnswerStore] = AnswerStore
    sample: Callable[[], Sample] | None = None
    fitted: Path | None = None
    dry: bool = False


def _work(plan: Plan, task: Callable[[Shard], Result], part: Part) -> Result:
    return task(Shard(plan, *part))


def _queue(role: Role, measure: Callable[[str], int] | None, shard: Shard) -> pa.Table:
    queue = shard.candidates(role)
    if measure is None:
        return queue
    rows, of_pair = np.unique(array(queue, "pair") // len(shard.pack.targets), return_inverse=True)
    sizes = np.array([measure(text) for text in listed(shard.texts.take(rows), "text")], np.int64)
    return queue.append_column("size", pa.array(sizes[of_pair]))


def _scanned(shard: Shard) -> Array:
    return np.bincount(shard.opinions("primary").status[shard.rows.pairs], minlength=len(Status))


class Cascade:
    """Starting one starts every extractor of the policy, so that a source that cannot work stops the run at once."""

    def __init__(self, pack: LoadedPack, policy: LoadedPolicy, resources: Resources) -> None:
        self.pack = pack
        self.policy = policy
        self.parts: list[Part] = []
        self.plan = Plan(pack.source, policy.spec, reading_keys(pack))
        self.used: dict[Role, SourceUse] = {}
        self.resources = resources
        self.extractors: dict[Role, Extractor] = {
            role: start_extractor(source, self._setting(role)) for role in ROLES if (source := policy.spec.source(role))
        }

    @cached_property
    def _answers(self) -> AnswerStore:
        return self.resources.answers()

    def _setting(self, role: Role) -> Setting:
        given = self.resources
        sample = given.sample or partial(example_sample, self.pack)
        return Setting(
            role,
            self.pack,
            self.policy.folder,
            sample,
            self._answers,
            given.fitted,
            given.over_cases,
            given.progress.within,
            given.dry,
        )

    def each(
        self, step: str | None, task: Callable[[Shard], Result], parts: list[Part] | None = None
    ) -> Iterator[Result]:
        """A task's result for each shard, in order. A named step gets a progress bar."""
        parts = self.parts if parts is None else parts
        progress = self.resources.progress if step else Progress()
        progress.start(step or "", sum(len(members) for _, members in parts))
        results = self.resources.over_shards(partial(_work, self.plan, task), parts)
        for (_, members), result in zip(parts, results, strict=True):
            progress.advance(len(members))
            yield result

    def allot(self, role: Role, all_pairs: int) -> tuple[list[pa.Table], int]:
        """Each shard's pairs that get a place in the role's budget, and how many wanted one."""
        if role == "tie_breaker" and (second := self.used.get("second_opinion")) and not second.asked:
            return [_NO_PAIRS] * len(self.parts), 0
        extractor = self.extractors[role]
        queues = list(self.each(None, partial(_queue, role, extractor.measure())))
        if not len(queue := pa.concat_tables(queues)):
            return queues, 0
        # A primary that cannot have every pair gets whole reports.
        place = array(queue, "report" if role == "primary" else "place")
        order = np.argsort(place, kind="stable")[: extractor.source.budget.allows(all_pairs)]
        front = queue.take(order)
        front = front.append_column("target", pa.array(array(front, "pair") % len(self.pack.targets)))
        chosen = np.zeros(len(queue), bool)
        chosen[order[extractor.allot(front)]] = True
        own = np.split(chosen, np.cumsum([len(each) for each in queues])[:-1])
        return [each.filter(mask) for each, mask in zip(queues, own, strict=True)], len(queue)

    def ask(self, role: Role, all_pairs: int) -> SourceUse | None:
        """Gets the role's opinions into every shard. Roles must be asked in their order."""
        if (extractor := self.extractors.get(role)) is None:
            return None
        voters = self.plan.voters | {role: Voter(role, extractor.name, extractor.version)}
        keys = self.plan.keys | {role: digest(self.plan.keys["rule_votes"], extractor.version)}
        budget = extractor.source.budget.allows(all_pairs)
        if role == "primary" and budget >= all_pairs and (scanner := extractor.scanner()):
            self.plan = replace(self.plan, voters=voters, keys=keys, scanner=scanner)
            statuses, wanted = sum(self.each(role, _scanned), np.zeros(len(Status), int)), all_pairs
        else:
            allotted, wanted = self.allot(role, all_pairs)
            keys[role] = "asked"  # they depend on the whole corpus, so every run puts them anew
            statuses = self._put_answers(role, allotted, keys[role])
            self.plan = replace(self.plan, voters=voters, keys=keys)
        counts: dict[str, Any] = dict(zip(Status.names(), statuses.tolist(), strict=True))
        self.used[role] = SourceUse(
            extractor=extractor.source.extractor,
            version=extractor.version,
            budget=budget,
            wanted=wanted,
            asked=int(statuses.sum()),
            usage=extractor.usage(),
            **counts,
        )
        return self.used[role]

    def _put_answers(self, role: Role, allotted: list[pa.Table], key: str) -> Array:
        progress, statuses = self.resources.progress, np.zeros(len(Status), int)
        progress.start(role, sum(map(len, allotted)))
        work = list(zip(self.parts, allotted, strict=True))
        questions = (Shard(self.plan, *part).questions(own) if len(own) else [] for part, own in work)
        with closing(self.extractors[role].answer_shards(questions)) as answered:  # on any error, sending stops
            for ((storage, _), own), answers in zip(work, answered, strict=True):
                table = opinion_table(array(own, "pair"), answers)
                storage.put(role, key, table)
                statuses += np.bincount(array(table, "status"), minlength=len(Status))
                progress.advance(len(own))
        return statuses

    @property
    def state(self) -> dict[str, str]:
        """For the manifest: the stored answers that the labels rest on."""
        return {f"{role}_answers": own for role, each in self.extractors.items() if (own := each.state())}

    def close(self) -> None:
        if self.extractors:
            self._answers.close()
