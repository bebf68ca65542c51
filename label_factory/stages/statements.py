"""Stage 2: sections, then sentences, with offsets into the original text."""

import numpy as np
import pyarrow as pa

from label_factory.columns import encoded, listed
from labeling_functions.reader import Reader
from labeling_functions.statements import Statement


def split_statements(texts: pa.Table, reports: pa.Table, reader: Reader) -> pa.Table:
    """A report whose language is in doubt has its statements once for each likely language."""
    statements: list[Statement] = []
    languages: list[str] = []
    counts = []
    language_of = reader.identifier.of_statement
    columns = listed(texts, "text"), listed(reports, "languages"), listed(reports, "mixed")
    for text, likely, is_mixed in zip(*columns, strict=True):
        before = len(statements)
        for language in likely.split():
            own = reader.splitters[language].split(text)
            statements += own
            languages += [language_of(each.text, language) for each in own] if is_mixed else [language] * len(own)
        counts.append(len(statements) - before)
    start, end, sentence, section, fresh = zip(*statements, strict=True) if statements else [()] * 5
    return pa.table(
        {
            "row": np.repeat(np.arange(len(counts), dtype=np.int32), counts),
            "start": pa.array(start, pa.int32()),
            "end": pa.array(end, pa.int32()),
            "section": pa.array(section, pa.int8()),
            "fresh": np.array(fresh, np.int8),
            "language": encoded(languages),
            "text": encoded(sentence),
        }
    )
