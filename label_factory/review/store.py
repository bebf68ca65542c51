"""The append-only record of what reviewers did: one SQLite file in the private store, which servers can share."""

import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from data_contracts.errors import FactoryError, refuse_newer
from label_factory.workspace.layout import Workspace

REVIEW_FORMAT = 1
_WAIT_SECONDS = 20
_TABLES = {
    "records": """number integer primary key, id text not null unique, created text not null, pack text not null,
        release text not null, report_id text not null, target text not null, text_hash text not null, state text,
        below_threshold integer not null, value integer, reviewer text not null, note text not null, undoes text,
        sample text""",
    "samples": "number integer primary key, pack text not null, design text not null",
}

Key = tuple[str, str, str]


class Record(NamedTuple):
    """A reading of one pair in one text or, with `undoes`, the withdrawal of one. With `sample`, it was read blind."""

    id: str
    created: str
    pack: str
    release: str
    report_id: str
    target: str
    text_hash: str
    state: str | None = None
    below_threshold: bool = False
    value: int | None = None
    reviewer: str = ""
    note: str = ""
    undoes: str | None = None
    sample: str | None = None

    @property
    def key(self) -> Key:
        return self.report_id, self.target, self.text_hash


class StaleError(FactoryError):
    """Someone else decided the pair after it was shown."""


def hash_text(text_hash: int) -> str:
    """SQLite and JavaScript cannot hold 64 unsigned bits, and the letter keeps spreadsheets from reading a number."""
    return f"h{text_hash:016x}"


def new_id() -> str:
    return f"d{secrets.token_hex(8)}"


def timestamp(moment: datetime | None = None) -> str:
    """Of a fixed width, so that times sort as text."""
    return (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="microseconds")


def standing(records: Iterable[Record]) -> dict[Key, Record]:
    """The latest reading of each pair and text that was not undone. Stores that hold the same records agree on it."""
    ordered = sorted(records, key=lambda record: (record.created, record.id))
    undone = {record.undoes for record in ordered}
    return {record.key: record for record in ordered if not record.undoes and record.id not in undone}


class Store:
    """One pack's decisions or, with `blind`, its answers to blind samples. Reading creates nothing."""

    def __init__(self, workspace: Workspace, pack: str, *, blind: bool = False) -> None:
        self.folder = workspace.private / "review"
        self.pack = pack
        self._blind = blind

    @property
    def path(self) -> Path:
        return self.folder / "records.sqlite"

    @contextmanager
    def _open(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. What a block has written is on the disk when it ends."""
        if writing:
            self.folder.mkdir(exist_ok=True)
        try:
            place = self.path if writing or self.path.exists() else ":memory:"
            with closing(sqlite3.connect(place, _WAIT_SECONDS, isolation_level=None)) as database, database:
                database.execute("pragma synchronous = extra")
                found = database.execute("pragma user_version").fetchone()[0]
                refuse_newer(self.path, found, REVIEW_FORMAT)
                database.execute("begin immediate" if writing or not found else "begin")
                if not found:
                    _create(database)
                yield database
        except sqlite3.OperationalError as error:
            raise FactoryError(f"{self.path} cannot be used ({error}). Nothing was saved. Try again.") from None
        except sqlite3.DatabaseError:
            raise FactoryError(f"{self.path} is damaged, and cannot be made again. Restore it from a backup.") from None

    def _select(self, database: sqlite3.Connection, condition: str, *values: object) -> list[Record]:
        query = f"select {', '.join(Record._fields)} from records where pack = ? and (sample is not null) = ? and "
        rows = database.execute(f"{query}{condition} order by number", [self.pack, self._blind, *values])
        return [record._replace(below_threshold=bool(record.below_threshold)) for record in map(Record._make, rows)]

    def records(self) -> list[Record]:
        return self.since(0)[0]

    def since(self, number: int) -> tuple[list[Record], int]:
        """The records that arrived after that number, and the number to ask with next."""
        with self._open() as database:
            last = database.execute("select coalesce(max(number), 0) from records").fetchone()[0]
            return self._select(database, "number > ?", number), last

    def append(self, record: Record, seen: str | None) -> Record:
        """Saves the record, provided that `seen` is still the id of the reading that stands for its pair and text."""
        with self._open(writing=True) as database:
            earlier = self._select(database, "report_id = ? and target = ? and text_hash = ?", *record.key)
            current = standing(earlier).get(record.key)
            if (current.id if current else None) != seen:
                raise StaleError("This pair was changed elsewhere after it was shown here, so nothing was saved.")
            # It must come after what it replaces, even if a clock was set back.
            after = [datetime.fromisoformat(each.created) + timedelta(microseconds=1) for each in earlier]
            record = record._replace(created=max([record.created, *map(timestamp, after)]))
            _insert(database, [record])
        return record

    def merge(self, records: Iterable[Record]) -> int:
        """Saves those that it lacks, all or none, and says how many they were."""
        with self._open(writing=True) as database:
            return _insert(database, records)

    def other_packs(self) -> list[str]:
        """Those that have records of the same kind."""
        with self._open() as database:
            query = "select distinct pack from records where pack <> ? and (sample is not null) = ? order by pack"
            return [pack for (pack,) in database.execute(query, [self.pack, self._blind])]

    def samples(self) -> list[str]:
        with self._open() as database:
            rows = database.execute("select design from samples where pack = ? order by number", [self.pack])
            return [design for (design,) in rows]

    def add_sample(self, design: str) -> None:
        with self._open(writing=True) as database:
            database.execute("insert into samples (pack, design) values (?, ?)", [self.pack, design])


def _insert(database: sqlite3.Connection, records: Iterable[Record]) -> int:
    columns, places = ", ".join(Record._fields), ", ".join("?" * len(Record._fields))
    query = f"insert into records ({columns}) values ({places}) on conflict (id) do nothing"
    return database.executemany(query, records).rowcount


def _create(database: sqlite3.Connection) -> None:
    for table, columns in _TABLES.items():
        database.execute(f"create table if not exists {table} ({columns})")
        for change in ("update", "delete"):
            database.execute(
                f"create trigger if not exists {table}_no_{change} before {change} on {table} "
                "begin select raise(abort, 'append-only'); end"
            )
    database.execute("create index if not exists pairs on records (report_id, target)")
    database.execute(f"pragma user_version = {REVIEW_FORMAT}")
