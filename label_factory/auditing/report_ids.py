"""From the pseudonym that a partner quotes back to the report's own id."""

import duckdb

from label_factory.auditing.database import connect, damaged, has_private_store
from label_factory.export.pseudonyms import Pseudonyms, could_be_pseudonym
from label_factory.workspace.releases import Release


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
