"""What the page sends, and the parts of the replies that both of its modes share."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from label_factory.review.queue import Filters
from label_factory.review.readings import NAME_LIMIT, NOTE_LIMIT, Reading
from label_factory.workspace.releases import Release

Reply = dict[str, Any]


class Next(Filters):
    start: Annotated[int, Field(ge=0)] = 0


class Pair(BaseModel):
    report_id: str
    target: str = ""


class Look(Pair):
    filters: Filters = Filters()


class Decide(Pair, Reading):
    """`seen` is the decision that stood when the pair was shown."""

    seen: str | None = None


class Undo(Pair):
    seen: str
    reviewer: str = ""


def setup(release: Release, reviewer: str, *, blind: bool) -> Reply:
    pack = release.manifest.pack
    return {
        "blind": blind,
        "release": release.name,
        "pack": pack.name,
        "reviewer": reviewer,
        "limits": {"reviewer": NAME_LIMIT, "note": NOTE_LIMIT},
        "targets": {
            name: {key: target.get(key) for key in ("name", "definition", "scale")}
            for name, target in pack.targets.items()
        },
    }
