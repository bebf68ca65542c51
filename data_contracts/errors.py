"""The one error that users are meant to see."""

from collections.abc import Iterable
from difflib import get_close_matches


class FactoryError(Exception):
    """Says what is wrong, where, and what to do next. It never quotes report text."""


def choices(wanted: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest known name, or lists the names."""
    names = list(known)
    if close := get_close_matches(wanted, names, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(names[:40])}{', ...' if len(names) > 40 else ''}."
