"""What the commands share: the `--workspace` option, and tables and text for a terminal."""

import argparse
import re
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from label_factory.workspace.layout import DEFAULT_WORKSPACE

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_NUMBER = re.compile(r"[-+]?[\d,.]+%?|")
_UNBOUNDED_WIDTH = 160


def add_workspace(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--workspace", default=DEFAULT_WORKSPACE, metavar="DIR", help="default: %(default)s")


def add_release(parser: argparse.ArgumentParser) -> None:
    """For a command whose only argument it is. `--release` works too, as in the commands that have others."""
    about = "a name or a folder (default: the newest)"
    parser.add_argument("release", metavar="RELEASE", nargs="?", default=argparse.SUPPRESS, help=about)
    parser.add_argument("--release", help=argparse.SUPPRESS)


def comma_separated(values: Iterable[str] | None) -> list[str] | None:
    return [name for listed in values or () for name in listed.split(",") if name] or None


def console(*, stderr: bool = False) -> Console:
    """It reads no markup, so users' text stays text."""
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not made.is_terminal:
        made.width = _UNBOUNDED_WIDTH
    return made


def printable(text: str) -> str:
    """Users' text with each control character as a space, so that it cannot drive the terminal and offsets hold."""
    return _CONTROL.sub(" ", text)


def table(header: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> Table:
    """Whole numbers get thousands separators, and columns of numbers align to the right."""
    cells = [
        ["" if cell is None else f"{cell:,}" if type(cell) is int else printable(str(cell)) for cell in row]
        for row in rows
    ]
    made = Table(
        title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False
    )
    for number, name in enumerate(header):
        numeric = bool(cells) and all(_NUMBER.fullmatch(row[number]) for row in cells)
        made.add_column(Text(printable(name)), justify="right" if numeric else "left", overflow="fold")
    for row in cells:
        made.add_row(*map(Text, row))
    return made
