"""The report that a user means: by its id, or by the pseudonym that a partner quotes."""

from collections.abc import Sequence

import duckdb

from data_contracts.errors import FactoryError
from label_factory.auditing.database import Filters, connect, damaged, has_private_store
from label_factory.export.pseudonyms import Pseudonyms, could_be_pseudonym
from label_factory.workspace.releases import Release


def no_such_report(release: Release, report_id: str) -> FactoryError:
    return FactoryError(
        f"Release {release.name} has no report with this id. Ids are matched exactly as the input gave them.",
        private=f"You asked for {report_id!r}.",
    )


def check_reports(release: Release, ids: Sequence[str]) -> None:
    """A mistyped id is an error, since it would pass for "nothing found"."""
    with connect(release, Filters(ids)) as connection:
        try:
            known = connection.sql("SELECT report_id FROM labels UNION SELECT report_id FROM quarantine").fetchall()
        except duckdb.Error:
            raise damaged(release) from None
    for own in ids:
        if (own,) not in known:
            raise no_such_report(release, own)


def report_id_for(release: Release, text: str) -> str:
    """The id of the release's report that has this pseudonym. Any other text, such as a real id, is unchanged."""
    if not could_be_pseudonym(release.workspace, text) or not has_private_store(release):
        return text
    with connect(release) as connection:
        try:
            ((ids,),) = connection.sql("SELECT list(report_id) FROM reports").fetchall()
        except duckdb.Error:
            raise damaged(release) from None
    return text if text in ids else Pseudonyms(release.workspace).report_behind(text, ids) or text
