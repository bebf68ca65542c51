"""Turns radiology reports into weighted, explained training labels.

The public names load on first use, so that importing the package, and `label-factory --help`, stay quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from data_contracts.errors import FactoryError as FactoryError
    from label_factory.api import label as label
    from label_factory.api import label_with_votes as label_with_votes
    from label_factory.api import run as run
    from label_factory.auditing.explaining import explain as explain
    from label_factory.auditing.querying import audit as audit
    from label_factory.evaluation.diffing import diff as diff
    from label_factory.evaluation.evaluating import evaluate as evaluate
    from label_factory.export.chexpert_labeler import label_chexpert as label_chexpert
    from label_factory.export.exporting import export_release as export_release
    from label_factory.export.loading import load_release as load_release
    from label_factory.learners.api import experiment as experiment
    from label_factory.learners.api import load_model as load_model
    from label_factory.learners.api import predict as predict
    from label_factory.learners.api import train as train
    from labeling_functions.assertion import assess as assess

_MODULES = {
    "FactoryError": "data_contracts.errors",
    "assess": "labeling_functions.assertion",
    "audit": "label_factory.auditing.querying",
    "diff": "label_factory.evaluation.diffing",
    "evaluate": "label_factory.evaluation.evaluating",
    "experiment": "label_factory.learners.api",
    "explain": "label_factory.auditing.explaining",
    "export_release": "label_factory.export.exporting",
    "label": "label_factory.api",
    "label_chexpert": "label_factory.export.chexpert_labeler",
    "label_with_votes": "label_factory.api",
    "load_model": "label_factory.learners.api",
    "load_release": "label_factory.export.loading",
    "predict": "label_factory.learners.api",
    "run": "label_factory.api",
    "train": "label_factory.learners.api",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(_MODULES[name]), name)
    return found


def __dir__() -> list[str]:
    return __all__
