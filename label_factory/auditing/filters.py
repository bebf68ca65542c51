"""Which pairs an audit is about."""

from collections.abc import Sequence

from data_contracts.errors import FactoryError, choices
from data_contracts.states import State, Tier
from label_factory.auditing.database import Filters
from label_factory.auditing.report_ids import report_id_for
from label_factory.workspace.releases import Release

OneOrMany = str | Sequence[str] | None


def checked_filters(
    release: Release,
    report: OneOrMany = None,
    target: OneOrMany = None,
    language: OneOrMany = None,
    tier: OneOrMany = None,
    state: OneOrMany = None,
) -> Filters:
    """From what a user typed. A misspelt value is an error, since it would pass for "nothing found"."""
    return Filters(
        [report_id_for(release, each) for each in _listed(report)],
        [release.target(each) for each in _listed(target)],
        _among("language", language, release.manifest.pack.languages),
        _among("tier", tier, Tier.names()),
        _among("state", state, State.names()),
    )


def _listed(values: OneOrMany) -> list[str]:
    if values is None:
        return []
    return [str(values)] if isinstance(values, str | int) else [str(value) for value in values]


def _among(what: str, values: OneOrMany, known: list[str]) -> list[str]:
    wanted = [value.lower().replace("-", "_") for value in _listed(values)]
    for value in wanted:
        if value not in known:
            raise FactoryError(f"There is no {what} '{value}'. {choices(value, known)}")
    return wanted
