"""Stage 8: the gates, then an atomic publish."""

import shutil
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from data_contracts.manifest import GateResult, Manifest, PackRecord, PolicyRecord
from label_factory import shard_tasks
from label_factory.columns import named, whole
from label_factory.experts.store import table_hash
from label_factory.report.page import write_report
from label_factory.running import Run
from label_factory.stages.gates import GATES, comparison_gates, release_gates
from label_factory.workspace import companions
from label_factory.workspace.files import replacing
from label_factory.workspace.publishing import TableWriters, publish, staging
from label_factory.workspace.releases import Release, all_releases
from labeling_functions.catalog import LoadedPack
from labeling_functions.rules import rule_lists


class GateError(FactoryError):
    def __init__(self, gates: dict[str, GateResult]) -> None:
        failed = [f"{name}: {GATES[name]} {gate.detail}" for name, gate in gates.items() if not gate.passed]
        super().__init__("\n".join(["Nothing was published, because a gate refused the release.", *failed]))
        self.gates = gates


def write_release(run: Run) -> Release:
    manifest = _manifest(run)
    with staging(run.workspace) as folder:
        violations = _write_tables(run, folder)
        gates = release_gates(violations, run.labels, len(run.corpus), manifest.sources, run.policy.spec)
        draft = Release(run.workspace, folder, manifest)
        try:
            _write_companions(run, draft.private)
            gates |= comparison_gates(draft)
            if not all(gate.passed for gate in gates.values()):
                raise GateError(gates)
            draft = replace(draft, manifest=manifest.model_copy(update={"gates": gates}))
            write_report(draft)
            run.corpus.keep([file for each in run.cascade.extractors.values() for file in each.files])
            return publish(draft)
        finally:
            if not (run.workspace.releases / run.name).exists():
                shutil.rmtree(draft.private, ignore_errors=True)


def _write_tables(run: Run, folder: Path) -> Counter[str]:
    """Writes each shard's rows while the workers check the next ones."""
    violations: Counter[str] = Counter()
    with TableWriters(folder) as writers:
        for found, (storage, _) in zip(run.cascade.each("release", shard_tasks.check), run.cascade.parts, strict=True):
            violations += found
            for name, table in shard_tasks.final_tables(storage).items():
                writers.append(name, table)
    return violations


def _write_companions(run: Run, folder: Path) -> None:
    in_input_order = np.argsort(np.concatenate(run.positions))
    shard = np.repeat(np.arange(len(run.positions)), [len(own) for own in run.positions])[in_input_order]
    row = np.concatenate([members["row"] for _, members in run.cascade.parts])[in_input_order]
    flag = whole(pa.chunked_array([each.flags for each in run.labelled])).take(in_input_order)
    tables = {
        companions.REPORTS: run.corpus.index(named(shard, run.shard_names), row, flag),
        companions.EXPERTS: run.expert_pairs,
    }
    shutil.rmtree(folder, ignore_errors=True)  # what a killed run of the same name left
    for name, table in tables.items():
        if table is not None:
            with replacing(folder / name) as temporary:
                pq.write_table(table, temporary, store_schema=False, use_dictionary=["shard", "split", "flag"])
    request = run.request.model_copy(update={"pack": run.pack.source})
    with replacing(folder / companions.REQUEST) as temporary:
        temporary.write_text(request.model_dump_json(indent=1), encoding="utf-8")


def _pack_record(pack: LoadedPack) -> PackRecord:
    spec = pack.spec
    rules = [rule for name in pack.targets for own in rule_lists(spec, name) for rule in own]
    return PackRecord(
        name=spec.name,
        hash=pack.hash,
        languages=list(pack.languages),
        locations=spec.locations,
        targets={
            name: target.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude={"examples"})
            for name, target in spec.published.items()
        },
        rules={rule.id: pack.defined_at(rule.key) for rule in rules},
    )


def _manifest(run: Run) -> Manifest:
    counts, people, policy = run.labels, run.people, run.policy
    earlier = all_releases(run.workspace, run.pack.spec.name)
    state = {"split": run.splits.hash} | run.cascade.state
    state |= {
        name: table_hash(table)
        for name, table in (("experts", people.experts), ("decisions", people.decisions))
        if len(table)
    }
    return Manifest(
        name=run.name,
        created=datetime.now(UTC).isoformat(timespec="microseconds"),
        made_by=f"label-factory {version('label-factory')}",
        parent=earlier[-1].name if earlier else None,
        content_hash=run.content_hash,
        input=run.corpus.record,
        pack=_pack_record(run.pack),
        policy=PolicyRecord(name=policy.spec.name, hash=policy.hash, definition=policy.spec.model_dump(mode="json")),
        sources={str(role): use for role, use in run.cascade.used.items()},
        state=state,
        calibration=people.calibration.targets if people.calibration else {},
        counts=counts,
        functions=run.rule_votes[1],
    )
