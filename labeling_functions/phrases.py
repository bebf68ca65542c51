"""Matching phrases against words: leftmost first, then longest, then the most literal."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import Generic, TypeVar

from ahocorasick_rs import AhoCorasick

from labeling_functions.words import CACHED_WORDS, TOKEN

ANY_WORD = "_"
ANY_NUMBER = "N"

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


_Paths = list[tuple[_Node, int]]


class Word(Generic[Meaning]):
    """What is known of one folded word, worked out once."""

    __slots__ = ("keys", "meaning", "next_keys", "paths", "text")

    def __init__(self, text: str, keys: list[str], paths: _Paths, meaning: Meaning | None, next_keys: set[str]) -> None:
        self.text = text
        self.keys = keys
        self.paths = paths
        self.meaning = meaning
        self.next_keys = next_keys


class PhraseMatcher(Generic[Tag, Meaning]):
    """A trie whose edges are the words, stems and alternatives of phrases."""

    def __init__(
        self,
        phrases: Iterable[tuple[str, Tag]],
        split: Callable[[str], list[str]],
        interpret: Callable[[tuple[Tag, ...]], Meaning],
    ) -> None:
        self._split = split
        self._interpret = cache(interpret)
        self._root = _Node()
        self.keys: set[str] = set()
        spellings = cache(self._spellings)
        for phrase, tag in phrases:
            for spelling in product(*map(spellings, phrase.split())):
                node = self._root
                for slot in (slot for slots in spelling for slot in slots):
                    node = node.child(slot)
                node.tags.append(tag)
        self._stems_of = stem_finder(self.keys)
        self._next_keys = cache(lambda nodes: {key for node in nodes for key in node.children})
        self.words = lru_cache(CACHED_WORDS)(self._words)

    def _spellings(self, pattern: str) -> list[list[tuple[str, ...]]]:
        """The runs of slots that one word of a phrase stands for. A hyphenated word or a compound takes several."""
        optional = len(pattern) > 2 and pattern[0] == "("
        runs = [self._keys_of(choice) for choice in (pattern[1:-1] if optional else pattern).split("|")]
        self.keys.update(key for run in runs for key in run)
        single = tuple(run[0] for run in runs if len(run) == 1)
        spellings = [[(key,) for key in run] for run in runs if len(run) > 1]
        return spellings + ([[single]] if single else []) + ([[]] if optional else [])

    def _keys_of(self, choice: str) -> list[str]:
        if choice in (ANY_WORD, ANY_NUMBER):
            return [choice]
        keys = [word for token in TOKEN.findall(choice) for word in self._split(token)]
        return [*keys[:-1], keys[-1] + "*"] if keys and choice.endswith("*") else keys

    def _words(self, token: str) -> list[Word[Meaning]]:
        words = []
        for text in self._split(token):
            keys = self._stems_of(text)
            if text in self.keys:
                keys.append(text)
            if text[:1].isdecimal():
                keys.append(ANY_NUMBER)
            if text[:1].isalnum():
                keys.append(ANY_WORD)
            if paths := _advance([(self._root, 0)], keys):
                next_keys = self._next_keys(tuple([node for node, _ in paths]))
                words.append(Word(text, keys, paths, self._meaning(paths), next_keys))
            else:
                words.append(Word(text, keys, paths, None, _NO_KEYS))
        return words

    def _meaning(self, paths: _Paths) -> Meaning | None:
        best, tags = -1, []
        for node, literal in paths:
            if node.tags and literal >= best:
                tags = node.tags if literal > best else tags + node.tags
                best = literal
        return self._interpret(tuple(tags)) if tags else None

    def find(self, words: list[Word[Meaning]]) -> Iterator[tuple[int, int, Meaning]]:
        """Start, end and meaning of each phrase. None overlaps another."""
        count, end = len(words), 0
        for start, word in enumerate(words):
            if start < end or not word.paths:
                continue
            meaning, end = word.meaning, start + 1
            if end < count and not word.next_keys.isdisjoint(words[end].keys):
                paths, position = word.paths, end
                while position < count and (paths := _advance(paths, words[position].keys)):
                    position += 1
                    if longer := self._meaning(paths):
                        meaning, end = longer, position
            if meaning:
                yield start, end, meaning


_NO_KEYS: set[str] = set()


def stem_finder(keys: Iterable[str]) -> Callable[[str], list[str]]:
    """Makes the function that lists the stems, among the keys, with which a word starts."""
    stems = sorted(key for key in keys if key.endswith("*"))
    find = AhoCorasick([f"^{stem[:-1]}" for stem in stems]).find_matches_as_indexes
    return lambda word: [stems[match[0]] for match in find(f"^{word}", True)]


def _advance(paths: _Paths, keys: list[str]) -> _Paths:
    """Each path that goes on with this word, and how literal it is: a whole word beats a stem of the same length."""
    return [
        (child, literal + 2 * len(key) - 3 * (key[-1] == "*"))
        for node, literal in paths
        for key in keys
        if key in node.children
        for child in node.children[key]
    ]
