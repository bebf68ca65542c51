"""Tables for the Dagster UI. They hold counts, never a report's id or text."""

from collections.abc import Iterable, Sequence

import dagster as dg

from data_contracts.manifest import SourceUse


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> dg.MetadataValue:
    def line(cells: Sequence[object]) -> str:
        texts = ("" if cell is None else f"{cell:,}" if type(cell) is int else str(cell) for cell in cells)
        return f"| {' | '.join(texts)} |"

    return dg.MetadataValue.md("\n".join([line(header), line(["---"] * len(header)), *map(line, rows)]))


def counted(what: str, counts: dict[str, int]) -> dg.MetadataValue:
    return markdown_table([what, "count"], counts.items())


def source_metadata(use: SourceUse | None) -> dict[str, object]:
    if use is None:
        return {"extractor": "none in this policy"}
    return use.model_dump(exclude={"usage"}) | use.usage | {"budget used": round(use.asked / max(1, use.budget), 4)}
