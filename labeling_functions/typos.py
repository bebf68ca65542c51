"""Mending a slip of the keyboard in a long word that the vocabulary lacks.

Only three slips are mended: a letter left out, a letter doubled, and two letters swapped. A wrong or added letter
too often makes another real word ("confusion", "medical").
"""

from collections.abc import Callable, Iterable

_SHORTEST_TERM = 8
_TRUSTED = 3  # the first letters, which hold the prefixes that turn a meaning


def typo_mender(keys: Iterable[str]) -> Callable[[str], str | None]:
    """Makes the function that gives the word that was meant, if it is one of these words or stems."""
    terms: dict[str, list[str]] = {}
    for key in sorted(key for key in keys if len(key.rstrip("*")) >= _SHORTEST_TERM):
        terms.setdefault(key[:_TRUSTED], []).append(key)

    def mend(word: str) -> str | None:
        if len(word) >= _SHORTEST_TERM - 1:
            for key in terms.get(word[:_TRUSTED], ()):
                if meant := _mended(word, key):
                    return meant
        return None

    return mend


def _mended(word: str, key: str) -> str | None:
    term = key.rstrip("*")
    at, last = _TRUSTED, min(len(word), len(term) - 1)
    while at < last and word[at] == term[at]:
        at += 1
    if at == last:  # another ending is another form, and no slip
        return None
    head, typed = word[:at], word[at:]
    if typed[0] == term[at + 1]:
        guesses = [head + term[at] + typed, head + typed[1::-1] + typed[2:]]
    elif typed[0] == head[-1]:
        guesses = [head + typed[1:]]
    else:
        return None
    if term == key:
        return term if term in guesses else None
    return next((guess for guess in guesses if guess.startswith(term) and len(term) - at > 2), None)
