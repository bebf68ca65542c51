"""Opening a file, gzipped or not, as bytes or as text."""

import codecs
import gzip
import io
from itertools import chain, islice
from pathlib import Path
from typing import IO, TextIO, cast

import chardet

from data_contracts.errors import FactoryError
from label_factory.intake.rows import Source

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Those of our languages. Fewer candidates make fewer mistakes on short files.
CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "iso8859-2", "iso8859-5", "iso8859-7", "mac-roman")
_SAMPLE_BYTES = 200_000
_SAMPLE_LINES = 500


def open_bytes(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        zipped = file.read(2) == b"\x1f\x8b"
    return cast(IO[bytes], gzip.open(path)) if zipped else path.open("rb")


def encoding_of(path: Path, given: str | None, candidates: tuple[str, ...] = (*UNICODE, *CODE_PAGES)) -> str:
    if given:
        try:
            "".encode(given)
        except (LookupError, ValueError):
            raise FactoryError(f"'{given}' is no encoding. Give --encoding a name such as utf-8 or cp1252.") from None
        return codecs.lookup(given).name
    with open_bytes(path) as file:
        sample = _telling_lines(file)
    found = chardet.detect(sample, include_encodings=candidates, no_match_encoding="utf-8", compat_names=False)
    return codecs.lookup(found["encoding"] or "utf-8").name


def _telling_lines(file: IO[bytes]) -> bytes:
    """English lines would drown the accents of the others, and one damaged line must not speak for a UTF-8 file."""
    blocks = iter(lambda: file.read(_SAMPLE_BYTES), b"")
    first = next(blocks, b"")
    if b"\0" in first[:1000]:  # the lines of UTF-16 cannot be cut as bytes
        return first
    lines = (line for block in chain([first], blocks) if not block.isascii() for line in block.splitlines())
    accented = list(islice((line for line in lines if not line.isascii()), _SAMPLE_LINES))
    whole = [line for line in accented if line.decode(errors="ignore").encode() == line]
    return b"\n".join(whole if 2 * len(whole) > len(accented) else accented) or first


def decoded(path: Path, encoding: str) -> TextIO:
    """Bytes that do not decode become lone surrogates, so that they spoil one cell and not the file."""
    errors = "surrogatepass" if encoding.startswith(("utf-16", "utf-32")) else "surrogateescape"
    return io.TextIOWrapper(open_bytes(path), "utf-8-sig" if encoding == "utf-8" else encoding, errors, newline="")


def open_text(source: Source, candidates: tuple[str, ...] = (*UNICODE, *CODE_PAGES)) -> TextIO:
    encoding = encoding_of(source.path, source.encoding, candidates)
    source.notes.append(f"Encoding: {encoding}" + ("." if source.encoding else " (detected; --encoding overrides it)."))
    return decoded(source.path, encoding)
