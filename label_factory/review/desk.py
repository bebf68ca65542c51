"""The review page's requests: the next pair of the queue, any pair by name, a decision, and its undoing."""

import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from label_factory.auditing.report_ids import report_id_for
from label_factory.review.highlights import segments
from label_factory.review.items import Items
from label_factory.review.messages import Decide, Look, Next, Pair, Reply, Undo, setup
from label_factory.review.pairs import Pairs
from label_factory.review.queue import Place, Queue
from label_factory.review.readings import recorded, withdrawal
from label_factory.review.store import StaleError, Store
from label_factory.workspace.companions import report_texts
from label_factory.workspace.releases import Release


class Desk:
    """It keeps nothing about any one tab, so any number of them can share it."""

    def __init__(self, release: Release, reviewer: str) -> None:
        self._release = release
        self._store = Store(release.workspace, release.manifest.pack.name)
        self._pairs = Pairs(release)
        self._queue = Queue(self._pairs, self._store)
        self._items = Items(self._pairs, self._queue)
        self.setup = setup(release, reviewer, blind=False) | {"filters": self._queue.names}

    def next(self, asked: Next) -> Reply:
        self._queue.refresh()
        place = self._queue.next(asked, asked.start)
        item = None if place.pair is None else self._items.of(place.pair)
        return {"counts": self._counts(place), "rank": place.rank, "item": item}

    def look(self, asked: Look) -> Reply:
        """Without a target, it gives the report's pair that most needs a look."""
        self._queue.refresh()
        target = self._release.target(asked.target) if asked.target else self._pairs.targets[0]
        counts = self._counts(self._queue.next(asked.filters, 0))
        # Ids stay as they were given, spaces included, but a pasted one often brings spaces of its own.
        for report_id in (asked.report_id, report_id_for(self._release, asked.report_id.strip())):
            (pair,) = self._pairs.find([(report_id, target)])
            if pair >= 0:
                return {"counts": counts, "item": self._items.of(pair if asked.target else self._queue.first_of(pair))}
            if item := self._quarantined(report_id):
                return {"counts": counts, "item": item}
        raise FactoryError(f"Release {self._release.name} has no report with this id.")

    def decide(self, asked: Decide) -> Reply:
        record = recorded(asked, self._pairs.key(self._number(asked)), self._release)
        return {"saved": self._store.append(record, asked.seen).id}

    def undo(self, asked: Undo) -> Reply:
        self._queue.refresh()
        if not (decision := self._queue.decision(self._number(asked))):
            raise StaleError("That decision was undone already.")
        return {"saved": self._store.append(withdrawal(decision, asked.reviewer), asked.seen).id}

    def _number(self, asked: Pair) -> int:
        (pair,) = self._pairs.find([(asked.report_id, asked.target)])
        if pair < 0:
            raise FactoryError(f"Release {self._release.name} has no label for that report and target.")
        return pair

    def _counts(self, place: Place) -> Reply:
        return {"left": place.left, "urgent": place.urgent, "decided": self._queue.decided}

    def _quarantined(self, report_id: str) -> Reply | None:
        rows = pq.read_table(self._release.path("quarantine"), filters=[("report_id", "==", report_id)])
        if not len(rows):
            return None
        text = report_texts(self._release, [report_id])[report_id]
        return {"report_id": report_id, "quarantine": rows["reason"][0].as_py(), "segments": segments(text, [])}
