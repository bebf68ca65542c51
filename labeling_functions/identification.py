"""Which language a report, or one statement of it, is in.

The pack's own words choose among its languages, which works on two words, in capitals and without accents. Only a
report that they explain badly goes to py3langid, to learn whether it is in some other language altogether.
"""

import struct
from functools import cache, lru_cache
from typing import Any, NamedTuple

from data_contracts.language import Language
from labeling_functions.lexicon import Lexicon, Sentence
from labeling_functions.phrases import stem_finder
from labeling_functions.words import CACHED_WORDS, folded_words, remembered

_SHORTEST_STEM = 4
_FAMILIAR = 0.78  # this share of known words settles it
_MARKED = 0.12  # and so does this share of a language's marker words
_WORDS_PER_MARKER = 10
_ALIEN = 0.04  # this share of words with a foreign letter unsettles it
_FOREIGN = 0.6
_CLEAR_LEAD = 2
_SURE = 0.999
_FEWEST_BYTES = 40
_SAMPLE_CHARACTERS = 400
_MOST_LANGUAGES = 3
# Macedonian and Serbian share most medical words with Bulgarian, and may go for lines without a letter that it lacks.
_ALIEN_WORDS = frozenset(("нема", "со", "во", "од", "су", "у", "циста", "нормалан", "интактан", "уредан", "уреден"))


class Identity(NamedTuple):
    """`languages` holds several only where they fit equally well. `foreign` is a language that the pack lacks."""

    languages: tuple[str, ...]
    doubtful: bool = False
    mixed: bool = False
    foreign: str | None = None


@cache
def _classifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_pickled_model(MODEL_FILE, norm_probs=True)


class Identifier:
    """A word's evidence is one integer with a counter for each language, so that a text's is a single `sum`."""

    def __init__(self, languages: dict[str, Language], lexicons: dict[str, Lexicon]) -> None:
        self._codes = list(languages)
        self._aliases = {other: code for code, data in languages.items() for other in (code, *data.also_identified_as)}
        count = len(languages)
        # Known and marker words by language, then words with a letter that none of them has, known words, and all.
        self._counters = struct.Struct(f"<{2 * count + 3}I")
        self._alien, self._any, self._all = (1 << 64 * count + 32 * place for place in range(3))
        self._evidence: dict[str, int] = {}
        for number, (code, language) in enumerate(languages.items()):
            headings = " ".join(heading for names in language.headings.values() for heading in names)
            keys = {key for key in lexicons[code].matcher.keys if len(key) > _SHORTEST_STEM or key[-1] != "*"}
            for key in keys.union(folded_words(" ".join([*language.dangling, headings]))):
                self._evidence[key] = self._evidence.get(key, 0) | 1 << 32 * number
            for key in folded_words(" ".join(language.markers)):
                self._evidence[key] = self._evidence.get(key, 0) | 1 << 32 * number | 1 << 32 * (count + number)
        self._lexicons = lexicons
        self._letters = frozenset("".join(self._evidence))
        self._respelt = [
            (1 << 32 * number, lexicons[code].split)
            for number, (code, language) in enumerate(languages.items())
            if language.compound_parts or language.spellings
        ]
        self._stems_of = stem_finder(self._evidence)
        self._weigh, self._weigh_folded = remembered(self._weigh_chunk), remembered(self._weigh_word)
        self.of_statement = lru_cache(CACHED_WORDS)(self._of_statement)

    def _weigh_chunk(self, chunk: str) -> int:
        return sum(map(self._weigh_folded, folded_words(chunk)))

    def _weigh_word(self, word: str) -> int:
        if not (word[:1].isalpha() and word.strip("x")):  # XXXX stands for a removed word
            return 0
        evidence = self._known_to(word)
        for bit, split in () if evidence else self._respelt:
            if (parts := split(word)) != [word]:
                known = sum(len(part) for part in parts if self._known_to(part) & bit)
                evidence |= bit * (known >= _FOREIGN * len(word))
        alien = 0 if self._letters.issuperset(word) and word not in _ALIEN_WORDS else self._alien
        return evidence + self._all + (self._any if evidence else 0) + alien

    def _known_to(self, word: str) -> int:
        evidence = self._evidence.get(word, 0)
        for stem in self._stems_of(word):
            evidence |= self._evidence[stem]
        return evidence

    def _best_readers(self, text: str, codes: list[str]) -> tuple[str, ...]:
        """Of languages that know as many words, those in which most words mean something: "no" denies in only some."""
        if len(codes) == 1:
            return tuple(codes)
        hits = [Sentence(text[:_SAMPLE_CHARACTERS], self._lexicons[code]).hits for code in codes]
        points = [sum(end - start + bool(m.cues or m.findings) for start, end, m in own) for own in hits]
        return tuple([code for code, own in zip(codes, points, strict=True) if own == max(points)][:_MOST_LANGUAGES])

    def _count(self, text: str) -> tuple[int, ...]:
        return self._counters.unpack(sum(map(self._weigh, text.split())).to_bytes(self._counters.size, "little"))

    def _points(self, counts: tuple[int, ...]) -> list[int]:
        count = len(self._codes)
        return list(map(int.__add__, counts[:count], counts[count : 2 * count]))

    def of_report(self, text: str, stated: str | None = None) -> Identity:
        """`stated` is the user's language column. It is trusted, unless the report is clearly in another of ours."""
        counts = self._count(text)
        points = self._points(counts)
        best = points.index(top := max(points))
        known, markers, familiar, words = counts[best], counts[len(points) + best], counts[-2], counts[-1]
        mixed = familiar - known >= 2
        unmarked = words >= _WORDS_PER_MARKER and not markers  # Latin stems alone say nothing of the language
        marked = markers >= max(2, _MARKED * words)
        clear = marked or (known >= _FAMILIAR * words and not unmarked)
        alien = counts[-3] >= max(1, _ALIEN * words)
        if stated:
            if stated not in self._aliases:
                return Identity((), foreign=stated)
            own = self._codes.index(self._aliases[stated])
            contradicted = clear and top >= 2 * points[own] + 3
            return Identity((self._codes[best if contradicted else own],), contradicted, mixed)
        tied = self._best_readers(text, [code for code, own in zip(self._codes, points, strict=True) if own == top])
        # Too short for py3langid, and with no marker: the first language keeps what it reads at least as well.
        first, terse = self._codes[0], len(text) < _FEWEST_BYTES and not markers and not alien
        if terse and top - points[0] <= 1 and first in self._best_readers(text, list(dict.fromkeys([first, *tied]))):
            return Identity((first,), not clear, mixed)
        if clear and not alien:
            return Identity(tied, len(tied) > 1, mixed)
        sample = " ".join(text[:_SAMPLE_CHARACTERS].lower().replace("xxxx", "").split())
        guess, certainty = _classifier().classify(sample)
        if (code := self._aliases.get(guess)) in tied:
            return Identity((code,), False, mixed)
        sure = certainty >= _SURE and len(sample.encode()) >= _FEWEST_BYTES and guess != "la"
        if code and code != guess and alien and 2 * points[self._codes.index(code)] < top:
            code = None  # Serbian is read as Croatian, but not in Cyrillic
        # Typed without accents, a terse report of ours misleads py3langid, so such a one must also be ill understood.
        if code is None and sure and (alien or not sample.isascii() or known < _FOREIGN * words):
            return Identity((), foreign=guess)
        # Names mislead it too. A guess counts if it is sure or may be a close neighbour, of which English has none.
        leads = not alien and known >= _FOREIGN * words and sum(own > top - _CLEAR_LEAD for own in points) == 1
        stray = guess == "la" or (not sure and (code is not None or tied == ("en",)))
        return Identity(tied, not (leads and stray), mixed)

    def _of_statement(self, text: str, main: str) -> str:
        """In a mixed report, a statement leaves the main language only for one that knows clearly more of it."""
        points = self._points(self._count(text))
        own, top = points[self._codes.index(main)], max(points)
        return self._codes[points.index(top)] if top >= own + 2 or (top and not own) else main
