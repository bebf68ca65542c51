"""Matching phrases against words: leftmost first, then longest, then the most literal."""

import re
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from itertools import product
from typing import Generic, TypeVar

from ahocorasick_rs import AhoCorasick

from labeling_functions.typos import typo_mender
from labeling_functions.words import TOKEN, remembered

ANY_WORD = "_"
ANY_NUMBER = "N"
ANY_YEAR = "YYYY"
_YEAR = re.compile(r"(?:19|20)\d\d")

Tag = TypeVar("Tag", bound=Hashable)
Meaning = TypeVar("Meaning")


class _Node:
    __slots__ = ("children", "slots", "tags")

    def __init__(self) -> None:
        self.slots: dict[tuple[str, ...], _Node] = {}
        self.children: dict[str, list[_Node]] = {}
        self.tags: list = []

    def child(self, slot: tuple[str, ...]) -> "_Node":
        if slot not in self.slots:
            self.slots[slot] = node = _Node()
            for key in slot:
                self.children.setdefault(key, []).append(node)
        return self.slots[slot]


class _State(dict[str, "_State[Meaning] | None"], Generic[Meaning]):
    """The trie's nodes that some words have led to, and how literal each path is. It maps a word's keys to the next.

    States are made when a text first needs them, since there are far too many to make ahead.
    """

    __slots__ = ("_interpret", "_paths", "goes_on", "meaning")

    def __init__(self, paths: list[tuple[_Node, int]], interpret: Callable[[tuple], Meaning]) -> None:
        self._paths = paths
        self._interpret = interpret
        self.goes_on = False
        tags: list = []
        best = -1
        for node, literal in paths:
            self.goes_on |= bool(node.children)
            if node.tags and literal >= best:
                tags = node.tags if literal > best else tags + node.tags
                best = literal
        self.meaning: Meaning | None = interpret(tuple(tags)) if tags else None

    def __missing__(self, keys: str) -> "_State[Meaning] | None":
        each = keys.split("\0")
        paths = [
            (child, literal + 2 * len(key) - 3 * (key[-1] == "*"))  # a whole word beats a stem of the same length
            for node, literal in self._paths
            for key in each
            if key in node.children
            for child in node.children[key]
        ]
        self[keys] = state = _State(paths, self._interpret) if paths else None
        return state


class Word(Generic[Meaning]):
    """What is known of one folded word, worked out once."""

    __slots__ = ("keys", "meaning", "state", "text")

    def __init__(self, text: str, keys: str, state: _State[Meaning] | None) -> None:
        self.text = text
        self.keys = keys
        self.state = state
        self.meaning = None if state is None else state.meaning


class PhraseMatcher(Generic[Tag, Meaning]):
    """A trie whose edges are the words, stems and alternatives of phrases."""

    def __init__(
        self,
        phrases: Iterable[tuple[str, Tag]],
        split: Callable[[str], list[str]],
        interpret: Callable[[tuple[Tag, ...]], Meaning],
        spelt_out: Callable[[Tag], bool] = lambda _: False,
    ) -> None:
        """Typing slips are mended in the words of phrases whose tag is `spelt_out`."""
        self._split = split
        root = _Node()
        self.keys: set[str] = set()
        spellings = cache(self._spellings)
        mended: set[str] = set()
        for phrase, tag in phrases:
            if spelt_out(tag):
                mended.update(phrase.split())
            for spelling in product(*map(spellings, phrase.split())):
                node = root
                for slot in (slot for slots in spelling for slot in slots):
                    node = node.child(slot)
                node.tags.append(tag)
        self._stems_of = stem_finder(self.keys)
        self._mend = typo_mender({key for word in mended for run in spellings(word) for slot in run for key in slot})
        self._start = _State([(root, 0)], cache(interpret))
        word = remembered(self._word)
        self.words = remembered(lambda token: list(map(word, split(token))))

    def _spellings(self, pattern: str) -> list[list[tuple[str, ...]]]:
        """The runs of slots that one word of a phrase stands for. A hyphenated word or a compound takes several."""
        optional = len(pattern) > 2 and pattern[0] == "("
        runs = [self._keys_of(choice) for choice in (pattern[1:-1] if optional else pattern).split("|")]
        self.keys.update(key for run in runs for key in run)
        single = tuple(run[0] for run in runs if len(run) == 1)
        spellings: list[list[tuple[str, ...]]] = [[(key,) for key in run] for run in runs if len(run) > 1]
        return spellings + ([[single]] if single else []) + ([[]] if optional else [])

    def _keys_of(self, choice: str) -> list[str]:
        if choice in (ANY_WORD, ANY_NUMBER, ANY_YEAR):
            return [choice]
        keys = [word for token in TOKEN.findall(choice) for word in self._split(token)]
        return [*keys[:-1], keys[-1] + "*"] if keys and choice.endswith("*") else keys

    def _word(self, text: str) -> Word[Meaning]:
        keys = self._fitting(text)
        if text[:1].isdecimal():
            keys += [ANY_NUMBER, ANY_YEAR] if _YEAR.fullmatch(text) else [ANY_NUMBER]
        elif not keys and (meant := self._mend(text)):
            keys = self._fitting(meant)
        if text[:1].isalnum():
            keys.append(ANY_WORD)
        joined = "\0".join(keys)
        return Word(text, joined, self._start[joined])

    def _fitting(self, text: str) -> list[str]:
        return [*self._stems_of(text), text] if text in self.keys else self._stems_of(text)

    def find(self, words: list[Word[Meaning]]) -> list[tuple[int, int, Meaning]]:
        """Start, end and meaning of each phrase. None overlaps another."""
        found, count, end = [], len(words), 0
        for start, word in enumerate(words):
            if start < end or (state := word.state) is None:
                continue
            meaning = word.meaning
            position = end = start + 1
            while state.goes_on and position < count and (state := state[words[position].keys]) is not None:
                position += 1
                if state.meaning:
                    meaning, end = state.meaning, position
            if meaning:
                found.append((start, end, meaning))
        return found


def stem_finder(keys: Iterable[str]) -> Callable[[str], list[str]]:
    """Makes the function that lists the stems, among the keys, with which a word starts."""
    stems = sorted(key for key in keys if key.endswith("*"))
    find = AhoCorasick([f"^{stem[:-1]}" for stem in stems]).find_matches_as_indexes
    return lambda word: [stems[match[0]] for match in found] if (found := find("^" + word, True)) else []
