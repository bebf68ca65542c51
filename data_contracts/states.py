"""The closed vocabularies of votes and labels. Arrays hold a member's position; files hold its name."""

from enum import IntEnum


class Named(IntEnum):
    @classmethod
    def names(cls) -> list[str]:
        return [member.name.lower() for member in cls]


class State(Named):
    NOT_MENTIONED = 0
    ABSENT = 1
    UNCERTAIN = 2
    PRESENT = 3


class Section(Named):
    """Sections from BODY on describe the examination; the ones before it cast no vote."""

    HISTORY = 0
    COMPARISON = 1
    TECHNIQUE = 2
    ADVICE = 3
    BODY = 4
    FINDINGS = 5
    IMPRESSION = 6
    ADDENDUM = 7


class Tier(Named):
    SILENT = 0
    UNRESOLVED = 1
    TIE_BREAK = 2
    SECOND_OPINION = 3
    RULE_ONLY = 4
    AGREED = 5
    REVIEWED = 6
    EXPERT = 7


class Split(Named):
    TRAIN = 0
    CALIBRATION = 1
    HOLDOUT = 2


# Positions are bit masks, so left | right is bilateral.
SIDES = (None, "left", "right", "bilateral")
