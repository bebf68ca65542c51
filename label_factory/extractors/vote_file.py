"""Votes from elsewhere: another labeler's output, a batch job's, or an image model's out-of-fold scores."""

from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from data_contracts.errors import FactoryError
from data_contracts.sources import FileSource
from data_contracts.states import State
from label_factory.extractors.base import NO_VOTE, Answer, Extractor, Question, Setting, Status, digest
from label_factory.extractors.llm.grounding import grounded
from label_factory.extractors.vote_table import read_votes
from label_factory.intake.names import name_key
from label_factory.workspace.files import file_hash

_NOT_IN_FILE = Answer(Status.ABSTAINED, reason="not_in_file")
_ENOUGH_REPORTS = 20


class FileExtractor(Extractor):
    def __init__(self, source: FileSource, setting: Setting) -> None:
        super().__init__(source, setting)
        self._path = setting.policy_folder / Path(source.path).expanduser()
        if not self._path.is_file():
            raise FactoryError(f"The {setting.role}'s file of votes, {self._path}, is not there. Correct its `path`.")
        self.files = [self._path]
        self._table = read_votes(self._path, setting.pack.spec.published, source)
        votes = self._table.votes
        self._version = digest(int(pd.util.hash_pandas_object(votes, index=False).sum()), source.low, source.high)
        self._file_hash = file_hash(self._path)
        report, reports = pd.factorize(votes.report_id)
        self._reports, self._targets = pd.Index(reports), pd.Index(setting.pack.targets)
        # The extra last row is what a report outside the file gets.
        self._rows = np.full((len(reports) + 1, len(self._targets)), -1)
        self._rows[report, self._targets.get_indexer(votes.target)] = np.arange(len(votes))
        self._matched = self._unmatched = 0

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def version(self) -> str:
        """Of the votes themselves, whatever the file's format or row order."""
        return self._version

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        keys = [name_key(each.text) if self._table.by_text else each.report_id for each in questions]
        reports = self._reports.get_indexer(keys)
        self._matched += len(set(reports[reports >= 0]))
        self._unmatched += len({key for key, report in zip(keys, reports, strict=True) if report < 0})
        rows = self._rows[reports, self._targets.get_indexer([each.target for each in questions])]
        votes = self._table.votes.iloc[rows].itertuples(index=False)
        return [
            self._vote(vote, question) if row >= 0 else _NOT_IN_FILE
            for row, vote, question in zip(rows, votes, questions, strict=True)
        ]

    def answer_shards(self, shards: Iterable[Sequence[Question]]) -> Generator[list[Answer], None, None]:
        yield from super().answer_shards(shards)
        # A later role is asked about few reports, which a file on part of the corpus may well lack.
        if not self._matched and self._unmatched >= (1 if self.setting.role == "primary" else _ENOUGH_REPORTS):
            how = "Its texts must be those of the reports" if self._table.by_text else "Ids must match exactly"
            raise FactoryError(
                f"{self._path} has none of the {self._unmatched:,} reports that it was asked about. "
                f"{how}, leading zeros included. Correct the file, or name its `id_column` in the policy."
            )

    def _vote(self, vote: Any, question: Question) -> Answer:
        if vote.state == NO_VOTE:
            high, low = vote.score >= self.source.high, vote.score < self.source.low
            return Answer.of(State.PRESENT if high else State.NOT_MENTIONED if low else NO_VOTE, vote.score, (-1, -1))
        answer = Answer(
            Status.VOTED, vote.state, vote.score, exact=True, below_threshold=vote.below_threshold, value=vote.value
        )
        return answer if vote.quote is None else grounded(answer, vote.quote, question)

    def usage(self) -> dict[str, Any]:
        voted = set(self._table.votes.target.unique())
        return {
            "file": self._path.name,
            "sha256": self._file_hash,
            "values": self._table.values,
            "reports_found": self._matched,
            "reports_missing": self._unmatched,
            "targets_missing": ", ".join(name for name in self._targets if name not in voted),
        }
