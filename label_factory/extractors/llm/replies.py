"""What a server sent back, as it is stored, and the votes that it amounts to."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from data_contracts.pack import Target
from data_contracts.states import State
from label_factory.extractors.base import Answer, Question, Status
from label_factory.extractors.llm.grounding import grounded
from label_factory.extractors.llm.prompt import QUOTE_CHARACTERS

CUT_OFF = "answer_cut_off"
TRUNCATED = "prompt_truncated"
OFF_SCHEMA = "answer_off_schema"

_STATES = {name: State[name.upper()] for name in State.names()}
_FENCE = re.compile(r"\A```(?:json)?|```\Z")


class Reply(NamedTuple):
    """`content` is the model's answer or, if it never `answered`, the server's error. `limit` is its token limit."""

    content: str
    failure: str | None = None
    answered: bool = True
    prompt_tokens: int = 0
    answer_tokens: int = 0
    limit: int = 0

    @classmethod
    def of(cls, body: str, limit: int) -> "Reply":
        """From the body of a chat completion."""
        try:
            completion = json.loads(body)
            choice, usage = completion["choices"][0], completion.get("usage") or {}
            message, ending = choice["message"], choice.get("finish_reason")
            content = message.get("content") or message.get("refusal") or ""
            tokens = [int(usage.get(name) or 0) for name in ("prompt_tokens", "completion_tokens")]
            if not isinstance(content, str):
                raise TypeError
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
            return cls(body, "not_a_completion", answered=False)
        failure = None
        if message.get("refusal") or ending == "content_filter":
            failure = "refusal"
        elif ending == "length":
            failure = CUT_OFF
        return cls(content, failure, True, tokens[0], tokens[1], limit)


def _well_formed(fields: Any, target: Target) -> bool:
    if not isinstance(fields, dict):
        return False
    state, score, grade = fields.get("state"), fields.get("score"), fields.get("grade")
    return (
        isinstance(state, str)
        and state in _STATES
        and isinstance(fields.get("quote", 0), str | None)
        and isinstance(fields.get("below_threshold"), bool)
        and (isinstance(score, int | float) and not isinstance(score, bool) and 0 <= score <= 1)
        and (not target.scale or grade is None or (type(grade) is int and target.scale[0] <= grade <= target.scale[1]))
    )


def readings(reply: Reply, targets: Mapping[str, Target]) -> tuple[dict[str, dict[str, Any]], str | None]:
    """The well-formed answers by target and, if any target lacks one, why."""
    if reply.failure:
        return {}, reply.failure
    content = reply.content.strip()
    if content.startswith("<think>"):
        content = content.partition("</think>")[2].strip()
    content = _FENCE.sub("", content).strip()
    try:
        given = json.loads(content, strict=False)  # a quote may hold the report's line break
    except (ValueError, RecursionError):
        return {}, "broken_json" if content.startswith("{") else "not_json"
    if not isinstance(given, dict):
        return {}, OFF_SCHEMA
    found = {name: given[name] for name, target in targets.items() if _well_formed(given.get(name), target)}
    return found, None if len(found) == len(targets) else OFF_SCHEMA


def vote(fields: dict[str, Any], question: Question, target: Target) -> Answer:
    state, quote = _STATES[fields["state"]], fields["quote"] or ""
    if len(quote) == QUOTE_CHARACTERS:  # the schema's limit may have ended it inside a word
        quote = quote.rpartition(" ")[0]
    grade = fields.get("grade") if target.scale and state > State.ABSENT else None
    answer = Answer(
        Status.VOTED,
        int(state),
        float(fields["score"]),
        exact=True,
        below_threshold=fields["below_threshold"] and state == State.PRESENT,
        value=-1 if grade is None else grade,
    )
    return grounded(answer, quote, question)
