"""Model answers that were paid for once, kept in the private store."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from data_contracts.errors import FactoryError, refuse_newer

FORMAT = 1


class AnswerStore:
    """JSON values by key, safe across threads. Without a path it lasts as long as the object."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._lock = threading.Lock()
        with self._using():
            try:
                self._open()
            except sqlite3.OperationalError:  # a full disk or a lock, which says nothing against the file
                raise
            except sqlite3.DatabaseError:
                assert path
                self._database.close()
                path.replace(path.with_suffix(".damaged"))
                self._open()

    def _open(self) -> None:
        self._database = sqlite3.connect(self.path or ":memory:", check_same_thread=False)
        (found,) = self._database.execute("pragma user_version").fetchone()
        refuse_newer(self.path, found, FORMAT)
        # Waiting for the disk after each answer would hold a fast server to some 30 calls a second.
        self._database.execute("pragma journal_mode = wal")
        self._database.execute("pragma synchronous = normal")
        if not found:
            self._database.execute("create table if not exists answers (key text primary key, answer text)")
            self._database.execute(f"pragma user_version = {FORMAT}")
        if self._database.execute("pragma quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError

    @contextmanager
    def _using(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except sqlite3.OperationalError as error:
                raise FactoryError(
                    f"Cannot use {self.path}: {error}. Nothing was published, and finished work is kept. "
                    "Check that the disk is not full and that no other program holds the file, and run again."
                ) from None

    def get(self, keys: Iterable[str]) -> dict[str, Any]:
        """The answers that are stored for any of the keys."""
        query = "select key, answer from answers where key in (select value from json_each(?))"
        with self._using():
            return {key: json.loads(answer) for key, answer in self._database.execute(query, [json.dumps(list(keys))])}

    def holds(self, prefix: str) -> bool:
        """Whether any key starts so."""
        query = "select 1 from answers where key >= :prefix and key < :prefix || '~' limit 1"
        with self._using():
            return self._database.execute(query, {"prefix": prefix}).fetchone() is not None

    def put(self, answers: Mapping[str, Any]) -> None:
        """Once this returns they outlast a kill. A power cut can lose the latest, and damages none."""
        rows = [(key, json.dumps(answer)) for key, answer in answers.items()]
        with self._using(), self._database:
            self._database.executemany("insert or replace into answers values (?, ?)", rows)

    def forget(self, keys: Iterable[str]) -> None:
        with self._using(), self._database:
            self._database.executemany("delete from answers where key = ?", [(key,) for key in keys])

    def close(self) -> None:
        with self._lock:
            self._database.close()
