"""The ways in which exports name a language."""

import re
from functools import lru_cache

from label_factory.intake.names import name_key

_NAMES = {
    "bg": "bul bulgarian български",
    "de": "deu ger german deutsch",
    "el": "ell gre gr greek ελληνικά",
    "en": "eng english englisch inglés anglais inglese engels",
    "es": "spa spanish español castellano",
    "fr": "fra fre french français",
    "hr": "hrv croatian hrvatski",
    "it": "ita italian italiano",
    "nl": "nld dut dutch flemish nederlands vlaams",
    "tr": "tur turkish türkçe",
    # No pack has these. Knowing them lets such reports be set aside for the right reason.
    "ar": "ara arabic",
    "bs": "bos bosnian bosanski",
    "cs": "ces cze czech čeština",
    "da": "dan danish dansk",
    "fi": "fin finnish suomi",
    "hu": "hun hungarian magyar",
    "ja": "jpn japanese",
    "ko": "kor korean",
    "no": "nor norwegian norsk",
    "pl": "pol polish polski",
    "pt": "por portuguese português",
    "ro": "ron rum romanian română",
    "ru": "rus russian русский",
    "sl": "slv slovenian slovenščina",
    "sr": "srp serbian srpski српски",
    "sv": "swe swedish svenska",
    "uk": "ukr ukrainian українська",
    "zh": "zho chi chinese",
}
_CODES = {name_key(name): code for code, names in _NAMES.items() for name in names.split()}


@lru_cache(maxsize=1024)
def language_code(value: str | None) -> str | None:
    """The two-letter code for "EN", "en-GB", "eng" or "English (UK)". None leaves the language to be detected."""
    word = name_key(re.split(r"[-_ (]", (value or "").strip(), maxsplit=1)[0])
    return _CODES.get(word) or (word if re.fullmatch("[a-z]{2}", word) and word not in ("na", "xx") else None)
