"""How a run says where it is. This one says nothing; the command line has its own."""


class Progress:
    def start(self, step: str, total: int) -> None:
        """A step begins, with this many reports or pairs."""

    def within(self, done: int) -> None:
        """Some more of the current shard's share is done."""

    def advance(self, done: int) -> None:
        """A shard is finished. `done` is its whole share."""

    def note(self, line: str) -> None:
        """Something that the user should know now. It never holds report text or ids."""
