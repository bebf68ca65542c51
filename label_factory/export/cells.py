"""Keeping users' text as text in a spreadsheet."""

import re

# A formula may hide behind spaces. Apostrophes count too, so that two different texts never become one cell.
_FORMULA = re.compile(r"'*[\t\r\n]|['\s\x00-\x1f\u200b\ufeff]*[=+\-@＝＋－＠]")
_NEGATIVE_NUMBER = re.compile(r"-\d+(\.\d+)?", re.ASCII)


def text_cell(text: str) -> str:
    """The text with an apostrophe in front if a spreadsheet would run it as a formula, and otherwise as it is."""
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text
