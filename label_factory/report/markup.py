"""The page's building blocks. Each escapes the plain text that it is given; a `body` is markup already."""

from collections.abc import Iterable, Sequence
from html import escape


def section(title: str, lead: str, *body: str, wide: bool = False) -> str:
    kind = ' class="wide"' if wide else ""
    return f'<section{kind}><h2>{escape(title)}</h2><p class="lead">{escape(lead)}</p>{"".join(body)}</section>'


def figure(svg: str, caption: str = "") -> str:
    return f"<figure>{f'<figcaption>{escape(caption)}</figcaption>' if caption else ''}{svg}</figure>"


def columns(*body: str) -> str:
    return f'<div class="columns">{"".join(f"<div>{each}</div>" for each in body if each)}</div>'


def note(words: str) -> str:
    return f'<p class="note">{escape(words)}</p>'


def bullets(items: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in items)}</ul>"


def table(header: Sequence[str], rows: Iterable[Sequence[object]], words: int = 1) -> str:
    """The first `words` columns hold words, and the rest figures. Without rows there is no table."""

    def row(cells: Sequence[object], tag: str) -> str:
        texts = ("–" if cell is None else f"{cell:,}" if type(cell) is int else str(cell) for cell in cells)
        kinds = ["" if number < words else ' class="figure"' for number in range(len(cells))]
        made = (f"<{tag}{kind}>{escape(text)}</{tag}>" for kind, text in zip(kinds, texts, strict=True))
        return f"<tr>{''.join(made)}</tr>"

    body = "".join(row(cells, "td") for cells in rows)
    return body and f"<table><thead>{row(header, 'th')}</thead><tbody>{body}</tbody></table>"
