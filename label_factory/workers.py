"""Where shard tasks run: in this process, in local worker processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from data_contracts.errors import FactoryError
from label_factory.extractors.base import Spread
from label_factory.stage_keys import code_hash

_CONNECT_SECONDS = 15


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _start_worker() -> None:
    """Ctrl-C is the parent's to handle, and a worker must not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def local_workers(count: int) -> Iterator[Spread]:
    """Workers start with the first step that has several shards. Forked ones inherit the loaded pack and libraries."""
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(count, context, _start_worker)

    def spread(task: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
        items = list(items)
        try:
            yield from (pool.map if count > 1 and len(items) > 1 else map)(task, items)
        except BrokenProcessPool:
            raise FactoryError(
                "A worker died, perhaps for lack of memory. Run again, with fewer --workers; finished work is kept."
            ) from None

    try:
        yield spread
    finally:
        pool.shutdown(cancel_futures=True)


def _sees(path: Path) -> tuple[str, bool]:
    return code_hash(), path.exists()


@contextmanager
def cluster_workers(address: str, workspace: Path) -> Iterator[tuple[Spread, int]]:
    """Also gives the number of workers. A lost worker's tasks go to another, and a task can safely run twice."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise FactoryError(
            "--cluster needs Dask. Install label-factory with its extra: label-factory[cluster]."
        ) from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise FactoryError(f"No Dask scheduler answers at {address}. Start one, or leave out --cluster.") from None

    def spread(task: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
        futures = [client.submit(_call, _Opaque(task, item), pure=False) for item in items][::-1]
        try:
            while futures:
                yield futures.pop().result()
        except KilledWorker:
            raise FactoryError(
                "Several workers died on the same shard. Give them more memory, and run again."
            ) from None

    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
            seen = client.run(_sees, workspace)
        except TimeoutError:
            raise FactoryError(f"The Dask scheduler at {address} has no workers. Start some, and run again.") from None
        except ImportError:
            raise FactoryError("The cluster's workers need label-factory installed.") from None
        if any(code != code_hash() for code, _ in seen.values()):
            raise FactoryError("The cluster's workers have another version of label-factory. Install the same on all.")
        if not all(exists for _, exists in seen.values()):
            raise FactoryError(f"The cluster's workers cannot see {workspace}. Put it on a shared file system.")
        yield spread, len(seen)


class _Opaque:
    """Keeps Dask from walking through a task's arguments, or printing them in its logs."""

    def __init__(self, task: Callable[[Any], Any], item: Any) -> None:
        self.task = task
        self.item = item


def _call(work: _Opaque) -> Any:
    return work.task(work.item)
