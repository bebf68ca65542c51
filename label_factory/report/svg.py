"""Bar charts and heatmaps as SVG that stands alone. Importing a plotting library would take longer than a small run."""

import base64
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

INK, MUTED, FAINT, RULE = "#1c2530", "#5b6775", "#f1f3f6", "#d9dee5"
# Told apart with any kind of colour blindness.
RED, ORANGE, AMBER, BLUE, TEAL, PURPLE, GREY = (
    "#b93a26",
    "#d9703a",
    "#c99700",
    "#2566a8",
    "#17847b",
    "#7a4fa3",
    "#77828f",
)
HALF, FULL = 500, 1060
ROW = 24
_LINE, _GAP = 15, 16
_LETTER = 6.9  # a generous mean width, at the font size below
_LONGEST_LABEL = 34


class Bar(NamedTuple):
    """`parts` are stacked from the left, each a share of the full length, with its colour."""

    label: str
    parts: Sequence[tuple[float, str]]
    note: str


def drawing(title: str, width: float, height: float, shapes: Iterable[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(title)}" width="{width:.0f}" '
        f'height="{height:.0f}" viewBox="0 0 {width:.0f} {height:.0f}" font-family="Helvetica,Arial,sans-serif" '
        f'font-size="13"><rect width="100%" height="100%" fill="#fff"/>{"".join(shapes)}</svg>'
    )


def markdown_image(title: str, svg: str) -> str:
    return f"![{title}](data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()})"


def text(x: float, y: float, words: str, anchor: str = "start", colour: str = INK) -> str:
    """Centred on `y`."""
    return f'<text x="{x:.1f}" y="{y + 4.3:.1f}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str, opacity: float = 1) -> str:
    faded = "" if opacity == 1 else f' fill-opacity="{opacity:.2f}"'
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" rx="2" fill="{colour}"{faded}/>'


def line(x1: float, y1: float, x2: float, y2: float, colour: str = RULE, width: float = 1) -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{colour}" stroke-width="{width}"/>'


def dot(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{colour}" stroke="#fff"/>'


def room_for(words: Iterable[str]) -> float:
    return 10 + _LETTER * max(map(len, words), default=0)


def row_labels(labels: Sequence[str], top: float) -> tuple[list[str], float]:
    """The labels down the left side, and the width that they take."""
    short = [label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…" for label in labels]
    return [text(0, top + ROW * (number + 0.5), label) for number, label in enumerate(short)], room_for(short)


def legend(x: float, colours: dict[str, str]) -> list[str]:
    shapes = []
    for name, colour in colours.items():
        shapes += [box(x, 6, 11, 11, colour), text(x + 16, 11.5, name, colour=MUTED)]
        x += 16 + room_for([name])
    return shapes


def bar_chart(title: str, bars: Sequence[Bar], key: dict[str, str] | None = None, width: float = HALF) -> str:
    top = ROW + 2 if key else 0
    shapes, left = row_labels([bar.label for bar in bars], top)
    length = width - left - room_for(bar.note for bar in bars)
    for number, bar in enumerate(bars):
        x, y = left, top + ROW * number + 5
        shapes += [box(left, y, length, ROW - 10, FAINT), text(width, y + ROW / 2 - 5, bar.note, "end", MUTED)]
        for share, colour in bar.parts:
            if share > 0:  # the smallest count still shows
                shapes.append(box(x, y, max(1.5, share * length), ROW - 10, colour))
                x += share * length
    return drawing(title, width, top + ROW * len(bars), shapes + legend(0, key or {}))


def heatmap(
    title: str,
    columns: dict[str, str],
    rows: Sequence[tuple[str, Sequence[float]]],
    most: float,
    width: float = FULL,
    apart: Sequence[int] = (),
) -> str:
    """`columns` gives each one's colour, which is full at `most`. A root scale keeps rare findings visible.

    The columns numbered in `apart` have a gap before them.
    """
    headings = [name.rsplit(" ", 1) for name in columns]
    top = 8 + _LINE * max(map(len, headings))
    shapes, left = row_labels([label for label, _ in rows], top)
    step = (width - left - _GAP * len(apart)) / len(columns)
    for column, (heading, colour) in enumerate(zip(headings, columns.values(), strict=True)):
        x = left + step * column + _GAP * sum(column >= first for first in apart)
        for above, words in enumerate(reversed(heading)):
            shapes.append(text(x + step / 2, top - 13 - _LINE * above, words, "middle", MUTED))
        for number, (_, counts) in enumerate(rows):
            count, y = counts[column], top + ROW * number
            # Never darker than the figures can be read on.
            shade = (colour, 0.06 + 0.56 * min(1, count / max(1, most)) ** 0.5) if count else (FAINT, 0.6)
            shapes.append(box(x + 1, y + 1, step - 2, ROW - 2, *shade))
            figure = f"{count:,.1f}" if isinstance(count, float) else f"{count:,}"
            shapes.append(text(x + step / 2, y + ROW / 2, figure, "middle", INK if count else GREY))
    return drawing(title, width, top + ROW * len(rows), shapes)
