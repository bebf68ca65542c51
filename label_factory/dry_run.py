"""What a run would send to LLM servers, found without sending or publishing anything."""

import shutil
from contextlib import ExitStack
from dataclasses import dataclass, replace

from data_contracts.errors import FactoryError
from data_contracts.manifest import SourceUse
from data_contracts.policy import ROLES, Role
from data_contracts.sources import LlmSource, Price
from label_factory.cascade import Cascade
from label_factory.extractors.llm.extractor import LlmExtractor
from label_factory.extractors.llm.ledger import Usage
from label_factory.extractors.llm.server import Server
from label_factory.policies import load_policy
from label_factory.progress import Progress
from label_factory.request import RunRequest
from label_factory.running import start_run


@dataclass(frozen=True)
class Sending:
    """One LLM role. It is `assumed` if its pairs depend on answers that an earlier role has yet to get.

    `problem` is what would stop a real run. `messages` are those of the first call, without its report.
    """

    role: Role
    model: str
    url: str | None
    problem: str | None
    pairs: SourceUse
    usage: Usage
    price: Price | None
    assumed: bool
    messages: list[dict[str, str]]


@dataclass(frozen=True)
class Forecast:
    reports: int
    pairs: int
    sendings: list[Sending]


def dry_run(request: RunRequest, progress: Progress | None = None) -> Forecast:
    """The reading is cached for the real run. A primary that is fitted here is not kept, so no later label changes."""
    request.check()
    if request.refit:
        raise FactoryError("--dry-run leaves the stored primary as it is. Drop --refit, or use a new --workspace.")
    policy = load_policy(request.policy)
    last = max((at for at, role in enumerate(ROLES) if isinstance(policy.spec.source(role), LlmSource)), default=-1)
    needed = replace(policy, spec=policy.spec.model_copy(update=dict.fromkeys(ROLES[last + 1 :])))
    with start_run(request.model_copy(update={"policy": "rules"}), progress) as run, ExitStack() as stack:
        resources = replace(run.cascade.resources, dry=True)
        if resources.fitted and not resources.fitted.exists():
            stack.callback(shutil.rmtree, resources.fitted, ignore_errors=True)
        run.cascade = Cascade(run.pack, needed, resources)
        stack.callback(run.cascade.close)
        sendings: list[Sending] = []
        if run.cascade.extractors:
            _ = run.tie_breaks
        for role, extractor in run.cascade.extractors.items():
            if isinstance(extractor, LlmExtractor):
                assumed = any(earlier.usage.calls_sent for earlier in sendings)
                sendings.append(_sending(role, extractor, run.cascade.used[role], assumed))
        return Forecast(run.all_pairs // len(run.pack.targets), run.all_pairs, sendings)


def _sending(role: Role, extractor: LlmExtractor, pairs: SourceUse, assumed: bool) -> Sending:
    url = problem = None
    try:
        url = Server.of(extractor.source, role).url
    except FactoryError as error:
        problem = str(error)
    messages = extractor.prompt.request("(the whole text of one report)", extractor.first_targets)["messages"]
    usage, price = extractor.ledger.usage, extractor.source.price
    return Sending(role, extractor.model, url, problem, pairs, usage, price, assumed, messages)
