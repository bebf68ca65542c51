"""The headings that carry anatomy for the lines below them, as a report is read from top to bottom."""

from labeling_functions.anatomy import Places
from labeling_functions.relations import Relations


class Outline:
    """`heading` is the latest, and `outer` a wider one above it: "Meniscus:" under "Medial compartment"."""

    __slots__ = ("_heading_has_line", "_outer_has_line", "_relations", "awaits_text", "heading", "outer", "verdict")

    def __init__(self, relations: Relations) -> None:
        self._relations = relations
        self.outer: Places = ()
        self.heading: Places = ()
        self.verdict: str | None = None
        self.awaits_text = self._heading_has_line = self._outer_has_line = False

    def new_paragraph(self, labelled: bool) -> bool:
        """A blank line ends the headings, unless it only parts one from its text. Returns whether it did."""
        if self.awaits_text:
            return False
        self.heading, self.verdict = (), None
        if not (labelled and self._outer_has_line):
            self.outer = ()
        return True

    def enter(self, places: Places, own_line: bool, speaks: bool) -> None:
        relations = self._relations
        self.awaits_text = own_line and not speaks
        if not (places or own_line) and self.heading and self._heading_has_line:
            return  # "Posterior horn:" under "Medial meniscus"
        self.heading, self._heading_has_line = relations.nested(places, self.outer), own_line
        in_region = relations.is_region(self.outer)
        if relations.is_region(places) and (in_region or (own_line and places[0].name)):
            self.outer, self._outer_has_line = places, own_line
            return
        if self.outer and relations.holds(self.outer, places):
            return
        if relations.is_whole(places):
            self.outer = ()
        elif relations.is_region(places) or (relations.is_open(places) and (own_line or not self._stays(in_region))):
            self.outer, self._outer_has_line = places, own_line
        elif own_line or not self._stays(in_region):
            self.outer = ()

    def _stays(self, in_region: bool) -> bool:
        """A region on a line of its own holds any label: "Bone:" under "Medial compartment"."""
        return in_region and self._outer_has_line
