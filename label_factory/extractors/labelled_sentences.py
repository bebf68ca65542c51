"""A user's table of sentences, each labelled normal or abnormal."""

from pathlib import Path

import numpy as np

from data_contracts.errors import FactoryError, holding
from data_contracts.states import State
from label_factory.columns import Array
from label_factory.extractors.sample import Sample, joined
from label_factory.intake.tables import optional_column, read_table

FEWEST_OF_A_KIND = 10

_SENTENCE = ("sentence", "text", "statement")
_LABEL = ("label", "abnormal", "binlabel", "class")
# SARLE's own files say s for sick and h for healthy.
_ABNORMAL = dict.fromkeys(["abnormal", "1", "1.0", "1,0", "true", "yes", "s"], True)
_ABNORMAL |= dict.fromkeys(["normal", "0", "0.0", "0,0", "false", "no", "h"], False)


def sentence_sample(texts: list[str], abnormal: Array) -> Sample:
    """A sample with one target. A sentence that is labelled both ways counts as abnormal."""
    return joined([Sample(texts, np.where(abnormal, State.PRESENT, State.ABSENT).astype(np.int8)[:, None])])


def read_sentences(path: Path) -> Sample:
    """Rows with no sentence or no label are passed over."""
    if not path.is_file():
        raise FactoryError(f"There is no file {path}. `sentences` is relative to the policy's file.")
    table = read_table(path, expect=(*_SENTENCE, *_LABEL))
    text, label = (optional_column(table.column_names, usual) for usual in (_SENTENCE, _LABEL))
    if text is None or label is None:
        raise FactoryError(f"{path} needs a header row with the columns `sentence` and `label`.")
    texts, abnormal = [], []
    for row, (sentence, cell) in enumerate(zip(table[text].to_pylist(), table[label].to_pylist(), strict=True), 1):
        sentence, cell = " ".join((sentence or "").split()), (cell or "").strip().lower()
        if cell and cell not in _ABNORMAL:
            raise FactoryError(
                f"{path}, row {row} below the header: the label must be normal or abnormal (or 0 or 1).",
                holding(cell),
            )
        if sentence and cell:
            texts.append(sentence)
            abnormal.append(_ABNORMAL[cell])
    sample = sentence_sample(texts, np.array(abnormal, bool))
    sick = int((sample.states == State.PRESENT).sum())
    if min(sick, len(sample.texts) - sick) < FEWEST_OF_A_KIND:
        raise FactoryError(
            f"{path} has {sick} abnormal and {len(sample.texts) - sick} normal sentences. Give at least "
            f"{FEWEST_OF_A_KIND} different ones of each, or remove `sentences` to learn from the rules' votes."
        )
    return sample
