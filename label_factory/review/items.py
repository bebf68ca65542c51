"""What the page shows of one pair: the report cut at its evidence, the votes in words, and what people decided."""

from label_factory.auditing.decision import decision
from label_factory.auditing.explaining import ordered_votes
from label_factory.auditing.explanation import Label, Vote
from label_factory.auditing.wording import FLAGS, ROLES, reading, spaced
from label_factory.review.highlights import quote, segments
from label_factory.review.messages import Reply
from label_factory.review.pairs import Pairs
from label_factory.review.queue import Queue
from label_factory.review.rows import ReportRows, Row
from label_factory.review.store import Record

_READING = ("state", "below_threshold", "value")


class Items:
    def __init__(self, pairs: Pairs, queue: Queue) -> None:
        self._pairs, self._queue = pairs, queue
        self._labels, self._votes = ReportRows(pairs, "labels"), ReportRows(pairs, "votes")

    def of(self, pair: int) -> Reply:
        release, flag = self._pairs.release, self._pairs.flag(pair)
        report_id, target, _ = self._pairs.key(pair)
        report, position = divmod(pair, len(self._pairs.targets))
        text = self._pairs.text(pair)
        labels = {row.pop("target"): row for row in self._labels.of(report)}
        label = Label(**labels[target])
        rows = [row for row in self._votes.of(report) if row.pop("target") == target]
        votes = ordered_votes(rows, text, release.manifest.pack.rules)
        votes.sort(key=lambda vote: vote.status == "set_aside")
        return {
            "report_id": report_id,
            "target": target,
            "segments": segments(text, [vote.model_dump() for vote in votes]),
            "label": label.model_dump()
            | {"words": reading(label.state, label.below_threshold, label.value, label.side)},
            "need": self._queue.need(pair).name.lower(),
            "flag": flag and FLAGS.get(flag, spaced(flag)),
            "votes": [_shown(vote, text) for vote in votes],
            "steps": decision(
                label, [vote for vote in votes if vote.status != "set_aside"], None, target, release.manifest
            ),
            "decision": _decided(self._queue.decision(pair)),
            "outdated": _decided(self._queue.outdated(pair)),
            "targets": [
                _glance(name, labels[name], self._queue.decision(other))
                for other, name in enumerate(self._pairs.targets, pair - position)
            ],
        }


def _shown(vote: Vote, text: str) -> Reply:
    who = "Rule" if vote.role == "rules" else ROLES[vote.role].partition(" ")[2].capitalize()
    origin = f"{vote.rule_id} · {vote.defined_at}" if vote.rule_id else vote.source
    fields = vote.model_dump(include={"status", "state", "below_threshold", "section", "says"})
    return fields | {"who": who, "origin": origin, "quote": quote(text, vote.model_dump())}


def _decided(record: Record | None) -> Reply | None:
    if record is None:
        return None
    fields = {name: getattr(record, name) for name in (*_READING, "id", "reviewer", "created", "note")}
    return fields | {"words": reading(str(record.state), record.below_threshold, record.value, None)}


def _glance(target: str, label: Row, record: Record | None) -> Reply:
    now = record._asdict() if record else label
    words = reading(now["state"], now["below_threshold"], now["value"], None)
    return {name: now[name] for name in _READING} | {"target": target, "words": words, "decided": bool(record)}
