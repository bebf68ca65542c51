"""The blind page's requests. Nothing here reads a label or a vote, so no reply can give one away."""

from data_contracts.errors import FactoryError
from label_factory.review.blind import Sample
from label_factory.review.highlights import segments
from label_factory.review.messages import Decide, Next, Pair, Reply, Undo, setup
from label_factory.review.readings import recorded, withdrawal
from label_factory.review.sampling import blind_store
from label_factory.review.store import Key, Record, StaleError, standing
from label_factory.workspace.companions import report_texts
from label_factory.workspace.releases import Release


class BlindDesk:
    """Pairs come in the sample's order and none can be skipped, since a chosen part would not be a random one."""

    def __init__(self, release: Release, sample: Sample, reviewer: str) -> None:
        self._release, self._sample = release, sample
        self._store = blind_store(release)
        self._keys = {key[:2]: key for key, _ in sample.draws}
        self.setup = setup(release, reviewer, blind=True)

    def _answers(self) -> dict[Key, Record]:
        return standing(self._store.records())

    def next(self, _: Next) -> Reply:
        answers = self._answers()
        answered = sum(key in answers for key in self._keys.values())
        counts = {"left": len(self._keys) - answered, "decided": answered}
        if not counts["left"]:
            return {"counts": counts, "item": None}
        (report_id, target, _hash), _stratum = self._sample.draws[self._sample.first_open(answers)]
        text = report_texts(self._release, [report_id])[report_id]
        return {"counts": counts, "item": {"report_id": report_id, "target": target, "segments": segments(text, [])}}

    def decide(self, asked: Decide) -> Reply:
        key, answers = self._key(asked), self._answers()
        if key not in answers and key != self._sample.draws[self._sample.first_open(answers)][0]:
            raise StaleError("An earlier pair of the sample has no answer, so nothing was saved.")
        record = recorded(asked, key, self._release)._replace(sample=self._sample.id)
        return {"saved": self._store.append(record, None).id}

    def undo(self, asked: Undo) -> Reply:
        if not (answer := self._answers().get(self._key(asked))):
            raise StaleError("That answer was undone already.")
        return {"saved": self._store.append(withdrawal(answer, asked.reviewer), asked.seen).id}

    def _key(self, asked: Pair) -> Key:
        if key := self._keys.get((asked.report_id, asked.target)):
            return key
        raise FactoryError("That pair is not in the sample.")
