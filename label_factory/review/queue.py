"""The order in which pairs are offered, and which of them are decided."""

from typing import NamedTuple

import numpy as np
from pydantic import BaseModel

from data_contracts.errors import FactoryError, choices
from data_contracts.states import Named, Split, State, Tier
from label_factory.columns import Array
from label_factory.review.pairs import Pairs
from label_factory.review.store import Record, Store, standing

_SETTLED = [f"{role}_{end}" for role in ("second_opinion", "tie_breaker") for end in ("confirmed", "overturned")]
_DOUBT_STEPS = 1000
_OPEN = -1


class Need(Named):
    """Why a pair is worth a person's time, most urgent first."""

    CHANGED = 0
    UNRESOLVED = 1
    DISPUTED = 2
    FLAGGED = 3
    UNCERTAIN = 4
    ROUTINE = 5


class Filters(BaseModel):
    """Blank means any. The tier `reviewed` lists the decided pairs, which the queue otherwise leaves out."""

    target: str = ""
    language: str = ""
    tier: str = ""
    state: str = ""


class Place(NamedTuple):
    """The next pair and its rank, and how many pairs pass the filters."""

    pair: int | None
    rank: int
    left: int
    urgent: int


class Queue:
    """Pairs are ranked by need, and then by how near the score is to one half."""

    def __init__(self, pairs: Pairs, store: Store) -> None:
        self._pairs, self._store = pairs, store
        self._known = 0
        self._history: dict[int, list[Record]] = {}
        self._decided = np.full(len(pairs), _OPEN, np.int8)
        self.refresh()
        self.names = {
            "target": pairs.targets,
            "language": sorted(pairs.release.manifest.counts.languages),
            "tier": Tier.names(),
            "state": State.names(),
        }
        self.columns = {name: pairs.coded(name, self.names[name]) for name in ("language", "tier", "state")}
        self.columns["target"] = np.tile(np.arange(len(pairs.targets), dtype=np.int16), len(pairs.ids))
        self._need = self._needs()
        sureness = (np.abs(pairs.numbers("score") - 0.5) * _DOUBT_STEPS).astype(np.int16)
        sureness[self._need == Need.FLAGGED] = 0  # so that a flagged report's pairs stay together, and it is read once
        self._order = np.argsort(self._need.astype(np.int16) * _DOUBT_STEPS + sureness, kind="stable")
        self._urgent = np.count_nonzero(self._need < Need.ROUTINE)

    def _needs(self) -> Array:
        held_out = self._pairs.coded("split", Split.names()) == Split.HOLDOUT
        needs = {
            # No decision changes what is trained on where a report is held out or an expert has spoken.
            Need.ROUTINE: held_out | (self.columns["tier"] == Tier.EXPERT),
            Need.UNRESOLVED: self.columns["tier"] == Tier.UNRESOLVED,
            Need.DISPUTED: self._pairs.coded("reason", _SETTLED) >= 0,
            Need.FLAGGED: self._pairs.numbers("needs_review"),
            Need.UNCERTAIN: self.columns["state"] == State.UNCERTAIN,
        }
        need = np.select(list(needs.values()), list(map(np.int8, needs)), np.int8(Need.ROUTINE))
        need[[pair for pair in self._history if self.outdated(pair)]] = Need.CHANGED
        return need

    def refresh(self) -> None:
        """Takes in what any tab, server or import has saved since the last time."""
        records, self._known = self._store.since(self._known)
        pairs = self._pairs.find([record.key for record in records])
        for pair, record in zip(pairs, records, strict=True):
            if pair >= 0:
                self._history.setdefault(pair, []).append(record)
        for pair in set(pairs) - {-1}:
            decision = self.decision(pair)
            self._decided[pair] = State[str(decision.state).upper()] if decision else _OPEN

    def decision(self, pair: int) -> Record | None:
        return standing(self._history[pair]).get(self._pairs.key(pair)) if pair in self._history else None

    def outdated(self, pair: int) -> Record | None:
        """The latest decision on another text of the report, as long as the present text has none."""
        others = [] if self.decision(pair) else standing(self._history.get(pair, [])).values()
        return max(others, key=lambda record: record.created, default=None)

    def need(self, pair: int) -> Need:
        return Need(self._need[pair])

    def first_of(self, pair: int) -> int:
        """The pair of the same report that most needs a look: an open one, and one with evidence before silence."""
        count = len(self._pairs.targets)
        start, states = pair - pair % count, self.columns["state"]
        own = range(start, start + count)
        return min(own, key=lambda each: (self._decided[each] != _OPEN, self._need[each], -states[each]))

    @property
    def decided(self) -> int:
        return int(np.count_nonzero(self._decided != _OPEN))

    def next(self, filters: Filters, start: int) -> Place:
        """The first pair from that rank on. At the end it goes round to those that were skipped."""
        wanted, columns = filters.model_dump(include=set(self.names), exclude_defaults=True), self.columns
        passes = self._decided == _OPEN
        if filters.tier == "reviewed":
            del wanted["tier"]
            passes, columns = ~passes, columns | {"state": self._decided}
        for column, name in wanted.items():
            if name not in self.names[column]:
                raise FactoryError(f"There is no such {column}. {choices(name, self.names[column])}")
            passes &= columns[column] == self.names[column].index(name)
        ranked = passes[self._order]
        if not (left := int(np.count_nonzero(ranked))):
            return Place(None, 0, 0, 0)
        start = start if ranked[start:].any() else 0
        rank = start + int(ranked[start:].argmax())
        return Place(int(self._order[rank]), rank, left, int(np.count_nonzero(ranked[: self._urgent])))
