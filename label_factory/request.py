"""What a user asks of a run, through any of the three fronts."""

from pathlib import Path
from typing import Any

from pydantic import PositiveInt, ValidationError

from data_contracts.errors import FactoryError
from data_contracts.yaml_files import Strict
from label_factory.intake.options import ReportsFile
from label_factory.policies import load_policy
from label_factory.workspace.layout import DEFAULT_WORKSPACE, checked_name
from labeling_functions.catalog import load_pack


class RunRequest(Strict):
    reports: ReportsFile
    pack: str
    policy: str = "standard"
    workspace: str = DEFAULT_WORKSPACE
    name: str | None = None
    gold: str | None = None
    workers: PositiveInt | None = None
    cluster: str | None = None
    refit: bool = False

    @classmethod
    def of(cls, path: str | Path, **options: Any) -> "RunRequest":
        """From flat options, named like the flags of `label-factory run`. None stands for the default."""
        given = {
            name: str(value) if isinstance(value, Path) else value
            for name, value in options.items()
            if value is not None
        }
        try:
            reading = {name: given.pop(name) for name in ReportsFile.model_fields.keys() & given}
            return cls.model_validate({"reports": ReportsFile.model_validate({"path": str(path), **reading}), **given})
        except ValidationError as error:
            raise FactoryError(
                "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
            ) from None

    def check(self) -> None:
        """The faults that can be found at once, before any large library is loaded or any folder is made."""
        for path in (self.reports.path, self.gold):
            if path and not Path(path).exists():
                raise FactoryError(f"There is no file {path}.")
        if self.name is not None:
            checked_name(self.name)
        load_pack(self.pack)
        load_policy(self.policy)
