"""Column names: the usual ones, and finding one however it is spelled."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from data_contracts.errors import FactoryError

# Each in order of preference.
ID = (
    "report_id", "StudyInstanceUID", "study_uid", "accession", "accession_number", "accession_no", "study_id",
    "note_id", "exam_id", "VolumeName", "id", "uid",
)  # fmt: skip
TEXT = ("text", "report_text", "report", "reports", "note_text", "full_text")
FINDINGS = ("findings", "findings_en", "findings_text")
IMPRESSION = ("impression", "impressions", "impressions_en", "impression_text", "conclusion")
ADDENDUM = ("addendum", "addenda", "addendum_text")
HISTORY = ("history", "clinical_history", "indication", "indications", "clinical_information")
LANGUAGE = ("language", "lang", "language_code")
PATIENT = (
    "patient_id", "patient", "subject_id", "mrn", "patient_mrn", "pat_id", "pid", "person_id", "patient_number",
    "medical_record_number",
)  # fmt: skip
USUAL = (*ID, *TEXT, *FINDINGS, *IMPRESSION, *LANGUAGE, *PATIENT)

_NAME = re.compile(r"(?!.*\d{4})[^\W\d][\w '’/()#.-]{0,39}(?<!\.)")
_PLAIN_NAME = re.compile(r"[^\W\d]{1,30}")
_MOST_LISTED = 40


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold().replace("ı", "i")) or name


def optional_column(names: Iterable[str], wanted_or_usual: str | Iterable[str], flag: str | None = None) -> str | None:
    """The file's spelling of a name, or of the first of several usual names, if it has one."""
    names = list(names)
    if isinstance(wanted_or_usual, str) and wanted_or_usual in names:
        return wanted_or_usual
    spellings: dict[str, list[str]] = {}
    for name in names:
        spellings.setdefault(name_key(name), []).append(name)
    for wanted in [wanted_or_usual] if isinstance(wanted_or_usual, str) else wanted_or_usual:
        if found := spellings.get(name_key(wanted)):
            if len(found) > 1:
                way_out = f"Rename one, or give its exact name with {flag}." if flag else "Rename one."
                raise FactoryError(f"The columns {' and '.join(map(repr, found))} could both be '{wanted}'. {way_out}")
            return found[0]
    return None


def find_column(names: Iterable[str], wanted_or_usual: str | Iterable[str], flag: str) -> str:
    """As `optional_column`, but a missing column is an error that names `flag` as the way to choose one."""
    names = list(names)
    wanted = wanted_or_usual if isinstance(wanted_or_usual, str) else list(wanted_or_usual)
    if (found := optional_column(names, wanted, flag)) is not None:
        return found
    asked = f"'{wanted}'" if isinstance(wanted, str) else " or ".join(f"'{name}'" for name in wanted[:4])
    raise FactoryError(f"There is no column {asked}. {_listing(names)} Name the right column with {flag}.")


def _listing(names: Sequence[str]) -> str:
    """In a file without a header the names are an id and a report, so only what is surely a header is shown."""
    usual = set(map(name_key, USUAL))
    if not any(name_key(name) in usual for name in names) and not all(map(_PLAIN_NAME.fullmatch, names)):
        return (
            f"The first row has {len(names)} cell{'s' * (len(names) != 1)}, not shown here in case they are data: "
            "if the file has no header row, add one."
        )
    shown = [name for name in names if _NAME.fullmatch(name) and name.count(" ") < 4][:_MOST_LISTED]
    more = f" and {len(names) - len(shown)} more" if len(shown) < len(names) else ""
    return f"The columns are: {', '.join(shown)}{more}."


def header_names(cells: Iterable[object]) -> list[str]:
    """Stripped names. A blank one is named after its position; a repeated one gains spaces, and so stays ambiguous."""
    names: dict[str, None] = {}
    for position, cell in enumerate(cells, 1):
        text = "" if cell is None else str(cell).encode(errors="replace").decode()
        name = text.replace("\ufeff", "").replace("\0", "").strip() or f"column_{position}"
        while name in names:
            name += " "
        names[name] = None
    return list(names)
