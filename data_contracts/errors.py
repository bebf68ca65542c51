"""The one error that users are meant to see."""

import errno
import os
from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_VALUE = 30


class FactoryError(Exception):
    """Says what is wrong, where, and what to do next. It never quotes report text.

    `private` is for the user's own terminal only, such as a report id. It is no part of `str(error)`, which is logged.
    """

    def __init__(self, message: str, private: str = "") -> None:
        super().__init__(message)
        self.private = private

    @classmethod
    def of_system(cls, error: OSError) -> "FactoryError":
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            return cls(
                "The disk is full. Nothing was published, and finished work is kept. Free some space and run again."
            )
        cause = os.strerror(error.errno) if error.errno else "The system refused a file operation"
        return cls(f"{cause}: {error.filename}." if error.filename else f"{cause}.")


def choices(wanted: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest known name, or lists the names."""
    names = list(known)
    if close := get_close_matches(wanted, names, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(names[:40])}{', ...' if len(names) > 40 else ''}."


def holding(cell: str) -> str:
    """A sentence that names an odd value. Anything longer than two words may be report text, and is only described."""
    if len(cell) <= _LONGEST_VALUE and len(cell.split()) <= 2:
        return f"It holds {cell!r}."
    return f"It holds a text of {len(cell):,} characters."


def refuse_newer(what: object, found: float, newest: int) -> None:
    """Every stored format has a version, and this one reads its own and the earlier ones."""
    if found > newest:
        problem = f"{what} has format {found:g}, and this version reads up to {newest}."
        raise FactoryError(f"{problem} Upgrade label-factory.")
