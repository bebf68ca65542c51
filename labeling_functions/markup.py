"""Blanking what exports leave in a report: escaped line breaks, HTML tags and entities. No offset moves."""

import html
import re

_BREAK = (
    r"(?:\\r)?\\n|\\r|\\\.br\\|\\X0D\\(?:\\X0A\\)?|\\X0A\\|\\(?:par|line)\b|_x000D_(?:\n|_x000A_)?"
    r"|(?<=[.:~])~(?! ?[\d.])|(?<=\w)~(?=[^\W\d]|~)"  # HL7 parts lines with a tilde, which also means "about"
    r"|<(?:br ?/?|/p|/div|/li|/tr|/h\d)>"
)
_TAG_NAMES = r"p|div|span|b|i|u|em|strong|font|[uo]l|li|table|tbody|t[rdh]|h\d|html|body|pre"
_TAG = rf"\\t|</?(?:{_TAG_NAMES})(?:\s[^<>=]{{0,200}}=[^<>]{{0,400}})?>"
_MARKUP = re.compile(rf"(?=[\\_~<&])(?:({_BREAK})|({_TAG})|&#?\w{{2,8}};)", re.IGNORECASE)
_SOFT_HYPHEN = "\xad"  # it stays inside a word, and is folded away


def without_markup(text: str) -> str:
    marked = "\\" in text or "<" in text or "&" in text or "~" in text or "_x" in text
    return _MARKUP.sub(_blank, text) if marked else text


def _blank(found: re.Match[str]) -> str:
    if found[1] or found[2]:
        return ("\n" if found[1] else "").rjust(len(found[0]))
    meant = html.unescape(found[0])
    return meant.ljust(len(found[0]), _SOFT_HYPHEN if meant.isalpha() else " ")
