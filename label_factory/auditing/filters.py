"""Which pairs an audit is about."""

from collections.abc import Sequence
from typing import NamedTuple

from data_contracts.errors import FactoryError, choices
from data_contracts.states import State, Tier
from label_factory.workspace.releases import Release

OneOrMany = str | Sequence[str] | None


class Filters(NamedTuple):
    """For each column of `labels`, the values that pass. With none, every value does."""

    report_id: Sequence[str] = ()
    target: Sequence[str] = ()
    language: Sequence[str] = ()
    tier: Sequence[str] = ()
    state: Sequence[str] = ()

    @classmethod
    def of(
        cls,
        release: Release,
        report: OneOrMany = None,
        target: OneOrMany = None,
        language: OneOrMany = None,
        tier: OneOrMany = None,
        state: OneOrMany = None,
    ) -> "Filters":
        """From what a user typed. A misspelt value is an error, since it would pass for "nothing found"."""
        return cls(
            [_real_id(release, each) for each in _listed(report)],
            [release.target(each) for each in _listed(target)],
            _among("language", language, release.manifest.pack.languages),
            _among("tier", tier, Tier.names()),
            _among("state", state, State.names()),
        )

    def given(self) -> dict[str, list[str]]:
        return {column: list(values) for column, values in self._asdict().items() if values}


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


def _real_id(release: Release, text: str) -> str:
    if not text.startswith("R-"):  # no pseudonym, and the import below takes as long as a whole query
        return text
    from label_factory.export.pseudonyms import report_id_for

    return report_id_for(release, text)
