"""Stage 1: which reports can be read, and in which language."""

import re

import pyarrow as pa

from label_factory.columns import encoded, listed
from labeling_functions.identification import Identity
from labeling_functions.markup import without_markup
from labeling_functions.reader import Reader
from labeling_functions.words import LETTER

MAX_CHARACTERS = 200_000

_HAS_LETTER = re.compile(LETTER)
_LANGUAGE_CODE = re.compile("[a-z]{2,3}")
# The two bytes of a UTF-8 letter, read as two letters of Windows-1252: "AuÃŸenmeniskus". English loses no term by it.
_GARBLED = re.compile(r"[ÃÄÅÎÏÐÑ][\x81-\x84\x86-\x9f¡-ª¬®-±¶¸¼-¿ƒˆŠŒŽšœžŸ‡‰]")
_UNREAD = Identity(())


def screen_reports(texts: pa.Table, reader: Reader) -> pa.Table:
    """One row for each report: its `languages`, whether they are in doubt or mixed, or its quarantine `reason`."""
    identities, reasons = [], []
    for text, stated, reason in zip(*(listed(texts, name) for name in ("text", "language", "problem")), strict=True):
        identity = _UNREAD
        if reason:
            pass
        elif not text or not _HAS_LETTER.search(text):
            reason = "no text"
        elif len(text) > MAX_CHARACTERS:
            reason = f"longer than {MAX_CHARACTERS:,} characters"
        elif text.startswith("{\\rtf"):
            reason = "is RTF: export it as plain text"
        else:
            identity = reader.identifier.of_report(without_markup(text), stated)
            if identity.languages != ("en",) and not text.isascii() and _GARBLED.search(text):
                identity, reason = _UNREAD, "its accents are garbled: check --encoding, or export it again"
            elif foreign := identity.foreign:  # it may come from the user's column, which must not reach a release
                reason = f"language not in the pack: {foreign if _LANGUAGE_CODE.fullmatch(foreign) else 'other'}"
        identities.append(identity)
        reasons.append(reason)
    return pa.table(
        {
            "report_id": texts["report_id"],
            "language": encoded([identity.languages[0] if identity.languages else None for identity in identities]),
            "languages": encoded([" ".join(identity.languages) for identity in identities]),
            "doubtful": pa.array([identity.doubtful for identity in identities], pa.bool_()),
            "mixed": pa.array([identity.mixed for identity in identities], pa.bool_()),
            "reason": encoded(reasons),
        }
    )
