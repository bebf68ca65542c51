"""A run's progress on standard error: bars in a terminal, and one line for each step in a log."""

from types import TracebackType

from rich import progress as bars

from label_factory.cli.terminal import console, printable
from label_factory.progress import Progress


class ProgressBars(Progress):
    def __init__(self) -> None:
        self._console = console(stderr=True)
        self._bars = bars.Progress(
            bars.TextColumn("{task.description:<15}"),
            bars.BarColumn(),
            bars.MofNCompleteColumn(),
            bars.TimeRemainingColumn(elapsed_when_finished=True),
            console=self._console,
            redirect_stdout=False,
            redirect_stderr=False,
            refresh_per_second=4,
        )
        self._task = bars.TaskID(0)
        self._finished = 0

    def __enter__(self) -> "ProgressBars":
        if self._console.is_terminal:
            self._bars.start()
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        if self._console.is_terminal:
            self._bars.stop()

    def start(self, step: str, total: int) -> None:
        self._task, self._finished = self._bars.add_task(step, total=total), 0
        self._bars.update(self._task, completed=0)
        if not self._console.is_terminal:
            self._console.print(f"{step}: {total:,}")

    def within(self, done: int) -> None:
        self._bars.advance(self._task, done)

    def advance(self, done: int) -> None:
        self._finished += done
        self._bars.update(self._task, completed=self._finished)

    def note(self, line: str) -> None:
        self._console.print(printable(line), soft_wrap=True)
