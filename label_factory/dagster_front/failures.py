"""Dagster stores the text of every exception, so only messages that are known to hold no report text may reach it."""

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import dagster as dg

from data_contracts.errors import FactoryError

Result = TypeVar("Result")


class StepFailure(dg.Failure):
    """`error` is the whole error, for a caller in the same process. Dagster stores the description only."""

    def __init__(self, error: FactoryError) -> None:
        super().__init__(str(error))
        self.error = error


def guarded(step: Callable[[], Result]) -> Result:
    try:
        return step()
    except FactoryError as error:
        safe = error
    except OSError as error:
        safe = FactoryError.of_system(error)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[-4:]
        places = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
        safe = FactoryError(
            f"An unexpected {type(error).__name__} at {places}. Its message is withheld, since it may quote a report. "
            "Please report this; `label_factory.run()` in Python shows the full traceback."
        )
    raise StepFailure(safe)  # outside the handlers, so that the original is not chained to it
