"""What a user can say about a file of reports. Each field is the CLI flag of the same name, with dashes."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field


def _listed(value: Any) -> Any:
    return [] if value is None else [value] if isinstance(value, str) else value


Several = Annotated[list[str], BeforeValidator(_listed)]


class ReportsFile(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    path: Path
    id_column: str | None = Field(None, description="the column of report ids")
    text_column: Several = Field([], description="the column of report text; several are joined in the order given")
    language_column: str | None = Field(None, description="the column that names each report's language")
    group_column: str | None = Field(None, description="the column of patient ids, to keep a patient in one split")
    keep_columns: Several = Field([], description="columns to carry into audits")
    where: Several = Field([], description="read only rows with COLUMN=VALUE or COLUMN!=VALUE; A|B means either")
    duplicates: Literal["merge", "last"] | None = Field(None, description="what to do with several rows for one id")
    order_column: str | None = Field(None, description="the number or date that orders the rows of one id")
    encoding: str | None = Field(None, description="the file's encoding, instead of the detected one")
    gold_encoding: str | None = Field(None, description="the same for a separate file of expert labels")
