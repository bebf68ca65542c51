"""A stand-in for the CheXpert labeler: its input file, its sections, and its output file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from pathlib import Path

import numpy as np
import pyarrow as pa

from data_contracts.errors import FactoryError, choices
from data_contracts.states import Section, State
from label_factory.api import label
from label_factory.export.chexpert_input import is_header, reports_in
from label_factory.export.chexpert_layout import chexpert_cells
from label_factory.export.destination import checked_destination
from label_factory.export.writers import write_csv
from label_factory.stages.reports import MAX_CHARACTERS
from label_factory.workspace.files import replacing
from labeling_functions.catalog import LoadedPack, load_pack
from labeling_functions.reader import reader_for
from labeling_functions.words import fold

PACK = "chexpert"
_BLOCK_REPORTS = 20_000


def label_chexpert(
    reports_path: str | Path,
    output_path: str | Path = "labeled_reports.csv",
    *,
    sections_to_extract: Sequence[str] = (),
    extract_strict: bool = False,
    policy: str | Path = "rules",
    encoding: str | None = None,
) -> Counter[str]:
    """Writes a row for each report, in their order, and counts them by what became of them: `read`, or why not."""
    if not Path(reports_path).is_file():
        raise FactoryError(f"There is no file {reports_path}.")
    path, pack = checked_destination(output_path, [reports_path]), load_pack(PACK)
    sections = _sections(sections_to_extract, pack)
    outcomes: Counter[str] = Counter()

    def tables() -> Iterator[pa.Table]:
        reports = reports_in(Path(reports_path), encoding)
        while (texts := list(islice(reports, _BLOCK_REPORTS))) or not outcomes:
            if not texts:
                raise FactoryError(f"{reports_path} holds no reports.")
            extracted = [_extract(text, sections, pack) for text in texts]
            wanted = [own or ("" if extract_strict else text) for own, text in zip(extracted, texts, strict=True)]
            labels = label(wanted, PACK, policy)
            for reason, text, read in zip(labels.reason[:: len(pack.targets)].tolist(), texts, wanted, strict=True):
                cause = reason.partition("quarantined: ")[2]
                if not outcomes and is_header(text):
                    cause = "a header, which keeps its row; the file should have none"
                outcomes["none of the sections" if text and not read else _without_row(cause) or "read"] += 1
            state = labels.state.map(dict(zip(State.names(), range(len(State)), strict=True))).to_numpy(np.int8)
            cells = chexpert_cells(state.reshape(len(texts), -1), pack.targets)
            shown = pa.array([text.encode(errors="replace") for text in texts], pa.string())
            yield pa.table({"Reports": shown} | {pack.spec.targets[name].name: own for name, own in cells.items()})

    with replacing(path) as temporary:
        write_csv(temporary, tables())
    return outcomes


def _without_row(cause: str) -> str:
    """Such a cause counts its rows from the start of a block, and only bytes that do not decode can give one here."""
    return "not decodable; try --encoding" if cause.startswith("row ") else cause


def _sections(names: Iterable[str], pack: LoadedPack) -> set[int]:
    """A section goes by any of its headings, so `indication` is the history."""
    known = {name: {int(Section[name.upper()])} for name in Section.names()}
    for language in pack.languages.values():
        for section, headings in language.headings.items():
            for heading in set(map(fold, headings)) - set(Section.names()):
                known.setdefault(heading, set()).add(Section[section.upper()])
    sections: set[int] = set()
    for name in names:
        if (heading := fold(name.replace("_", " ").strip(" :"))) not in known:
            raise FactoryError(f"There is no section '{name}'. {choices(heading, Section.names())}")
        sections |= known[heading]
    return sections


def _extract(text: str, sections: set[int], pack: LoadedPack) -> str:
    """The report's wanted sections; all of it if none is named."""
    if not sections or len(text) > MAX_CHARACTERS:
        return text
    reader, parts, end = reader_for(pack), [], 0
    if not (languages := reader.identifier.of_report(text).languages):
        return text  # a few words cut from a foreign report could pass for one of our languages
    for section, run in groupby(reader.splitters[languages[0]].split(text), lambda statement: statement.section):
        statements = list(run)
        if section in sections:
            # With its heading an impression still outranks the findings, but a history would cast no vote.
            parts.append(text[end if section > Section.BODY else statements[0].start : statements[-1].end])
        end = statements[-1].end
    return "\n\n".join(parts)
