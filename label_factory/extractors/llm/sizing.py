"""How large a call can be, known before it is sent: what fits the model's window, and what fits the budget."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from data_contracts.sources import LlmBudget, LlmSource
from label_factory.columns import Array, listed
from label_factory.extractors.llm.prompt import QUOTE_CHARACTERS, Prompt, as_data

_TEMPLATE_TOKENS = 48  # what a server's chat template adds
_FIELD_TOKENS = 56  # one target's answer without its id and quote, even if it is indented
_MARGIN = 1.12
_PIECE = re.compile(r" ?(?:[A-Za-z]?[a-z]{1,2}(?![a-z])|[a-z]{2}|[A-Z]{2}(?![A-Z])|\S)|\s")
_SMALL_GREEK_OR_CYRILLIC = re.compile("[ά-ώа-я]")
_ENGLISH_PIECE = re.compile(r" ?(?:[A-Za-z][a-z]{0,3}|\S)|\s")


def most_tokens(text: str) -> int:
    """A ceiling on a text's tokens, since the API offers no tokenizer.

    It suits a vocabulary made for English alone, the worst case: two letters a token, every digit and sign a token of
    its own, and up to a token a byte in other scripts.
    """
    further_bytes = len(text.encode()) - len(text) - 0.7 * len(_SMALL_GREEK_OR_CYRILLIC.findall(text))
    return math.ceil(_MARGIN * (len(_PIECE.findall(text)) + further_bytes))


def report_tokens(text: str) -> int:
    return most_tokens(as_data(text))


class Size(NamedTuple):
    """One call's targets, the ceiling on its prompt, and the limit on its answer."""

    targets: tuple[str, ...]
    prompt: int
    answer: int


class Sizer:
    def __init__(self, prompt: Prompt, source: LlmSource) -> None:
        self._source = source
        own, added = prompt.head.replace(source.instructions, ""), most_tokens(source.instructions)
        self._head = _TEMPLATE_TOKENS + len(_ENGLISH_PIECE.findall(own)) + added
        self._lines = {name: most_tokens(line) + 1 for name, line in prompt.lines.items()}
        self._fields = {name: _FIELD_TOKENS + most_tokens(name) for name in prompt.lines}
        self._place = {name: place for place, name in enumerate(prompt.lines)}

    def calls(self, targets: Iterable[str], tokens: int, characters: int) -> list[Size]:
        """One call for a report's targets, or as few as the window allows. A target that fits no call is left out."""
        window = self._source.context_tokens
        quote = math.ceil(tokens * min(1, QUOTE_CHARACTERS / max(1, characters)))
        empty = Size((), self._head + tokens, self._source.reasoning_tokens)
        calls: list[Size] = []
        for name in sorted(targets, key=self._place.__getitem__):
            line, room = self._lines[name], self._fields[name] + quote
            if empty.prompt + empty.answer + line + room > window:
                continue
            last = calls.pop() if calls and calls[-1].prompt + calls[-1].answer + line + room <= window else empty
            calls.append(Size((*last.targets, name), last.prompt + line, last.answer + room))
        return calls

    def within(self, budget: LlmBudget, queue: pa.Table) -> Array:
        """Goes down the queue and takes each pair that still fits, such as one whose report has a call already.

        Only ceilings are counted, and a stored answer like a new one, so the choice is the same in every run.
        """
        taken = np.ones(len(queue), bool)
        if budget.calls is None and budget.tokens is None:
            return taken
        calls_left, tokens_left = (math.inf if most is None else most for most in (budget.calls, budget.tokens))
        names = list(self._place)
        held: dict[int, tuple[list[str], int, int]] = {}
        columns = (listed(queue, name) for name in ("report", "target", "size", "characters"))
        for at, (report, target, size, characters) in enumerate(zip(*columns, strict=True)):
            targets, calls, tokens = held.get(report, ([], 0, 0))
            targets = [*targets, names[target]]
            sizes = self.calls(targets, size, characters)
            needed = sum(each.prompt + each.answer for each in sizes)
            taken[at] = fits = len(sizes) - calls <= calls_left and needed - tokens <= tokens_left
            if fits:
                calls_left -= len(sizes) - calls
                tokens_left -= needed - tokens
                held[report] = targets, len(sizes), needed
        return taken
