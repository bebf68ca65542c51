"""Model answers that were paid for once, kept in the private store."""

import json
import sqlite3
import threading
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

FORMAT = 1


class AnswerStore:
    """JSON values by key, safe across threads. Without a path it lasts as long as the object."""

    def __init__(self, path: Path | None = None) -> None:
        self._lock = threading.Lock()
        try:
            self._open(path)
        except sqlite3.DatabaseError:
            assert path
            path.replace(path.with_suffix(".damaged"))
            self._open(path)

    def _open(self, path: Path | None) -> None:
        self._database = sqlite3.connect(path or ":memory:", check_same_thread=False)
        self._database.execute(f"create table if not exists answers_v{FORMAT} (key text primary key, answer text)")
        if self._database.execute("pragma quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError

    def get(self, keys: Iterable[str]) -> dict[str, Any]:
        """The answers that are stored for any of the keys."""
        query = f"select key, answer from answers_v{FORMAT} where key in (select value from json_each(?))"
        with self._lock:
            return {key: json.loads(answer) for key, answer in self._database.execute(query, [json.dumps(list(keys))])}

    def put(self, answers: Mapping[str, Any]) -> None:
        """They are on disk when this returns."""
        rows = [(key, json.dumps(answer)) for key, answer in answers.items()]
        with self._lock, self._database:
            self._database.executemany(f"insert or replace into answers_v{FORMAT} values (?, ?)", rows)

    def close(self) -> None:
        self._database.close()
