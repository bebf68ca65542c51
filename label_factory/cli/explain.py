"""`label-factory explain`."""

import argparse
from collections.abc import Iterator
from itertools import pairwise

from rich.console import Console
from rich.text import Text

from label_factory.auditing.explaining import explain
from label_factory.auditing.explanation import Explanation, Label, Vote
from label_factory.auditing.wording import ROLES, reading, spaced
from label_factory.cli.terminal import add_workspace, console, printable

_WIDTH = 110
_NARROWEST = 20
_STATE_STYLES = {"present": "bold red", "uncertain": "bold yellow", "absent": "bold green", "not_mentioned": "bold"}
# The marks say what the colours say, in a pipe or a printout too.
_MARKS = {"mention": ("[", "]", "bold black on bright_yellow"), "cue": ("{", "}", "bold black on bright_cyan")}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("report_id", metavar="REPORT_ID", help="as in the input, or a pseudonym from a shared export")
    parser.add_argument("target", metavar="TARGET", help="its id, name or an alias")
    parser.add_argument("--release", metavar="NAME", help="default: the newest")
    add_workspace(parser)
    parser.add_argument("--full", action="store_true", help="also show the whole report")
    parser.add_argument("--json", action="store_true", help="print it as JSON, the report's text included")


def main(options: argparse.Namespace) -> None:
    explanation = explain(options.report_id, options.target, options.release, options.workspace)
    if options.json:
        print(explanation.model_dump_json(indent=2))
    else:
        print_explanation(explanation, options.full)


def print_explanation(explanation: Explanation, full: bool = False) -> None:
    out = console()
    out.width = min(out.width, _WIDTH)
    for part in _parts(out, explanation, full):
        out.print(part)


def marked(text: str, start: int, end: int, votes: list[Vote]) -> Text:
    """A part of the report, with these votes' [mentions] and {cues}."""
    letters: dict[str, set[int]] = {kind: set() for kind in _MARKS}
    for vote in votes:
        letters["mention"].update(range(vote.mention_start or 0, vote.mention_end or 0))
        letters["cue"].update(range(vote.cue_start or 0, vote.cue_end or 0))
    edges = {at + step for own in letters.values() for at in own for step in (0, 1) if at + 2 * step - 1 not in own}
    cuts = sorted({start, end, *(edge for edge in edges if start < edge < end)})
    made = Text()
    for first, last in pairwise(cuts):
        kinds = [kind for kind, own in letters.items() if first in own]
        opening = "".join(_MARKS[kind][0] for kind in kinds if first == start or first - 1 not in letters[kind])
        closing = "".join(_MARKS[kind][1] for kind in reversed(kinds) if last == end or last not in letters[kind])
        made.append(opening + printable(text[first:last]) + closing, _MARKS[kinds[-1]][2] if kinds else "")
    return made


def _parts(out: Console, found: Explanation, full: bool) -> Iterator[Text]:
    label = found.label
    verdict = reading(label.state, label.below_threshold, label.value, label.side) if label else "in quarantine"
    yield Text.assemble(
        (printable(f"{found.target_name} in report {found.report_id}: "), "bold"),
        (verdict, _STATE_STYLES[label.state] if label else "bold"),
    )
    if label:
        yield Text(_figures(label))
    yield Text(printable(f"Target {found.target}: {found.definition}"), "dim")
    yield Text(f"Release {found.release}, pack {found.pack}, policy {found.policy}", "dim")
    legend: Text | str = "" if found.text is None else _legend()
    for title, votes, first in (("Votes", found.votes, 1), ("Set aside", found.set_aside, len(found.votes) + 1)):
        if votes:
            yield Text.assemble((f"\n{title}", "bold"), legend)
            for number, vote in enumerate(votes, first):
                yield _item(out, f"{number}. ", Text("\n").join(_vote_lines(vote, found.text)))
            legend = ""
    if found.text and (full or (label and not found.votes and not found.set_aside)):
        yield Text("\nThe report", "bold")
        by_rules = [vote for vote in (*found.votes, *found.set_aside) if vote.role == "rules"]
        yield _item(out, "", marked(found.text, 0, len(found.text), by_rules))
    yield Text("\nDecision", "bold")
    yield from (_item(out, "- ", Text(step)) for step in found.decision)
    if found.text is None:
        yield Text("\nThe report's text is in the private store of this release's workspace, which is not here.", "dim")


def _legend() -> Text:
    return Text.assemble("  ", ("[mention]", _MARKS["mention"][2]), " ", ("{cue}", _MARKS["cue"][2]))


def _figures(label: Label) -> str:
    soft = "no soft target" if label.soft_target is None else f"soft target {label.soft_target:g}"
    figures = [f"Tier {label.tier}", f"weight {label.weight:g}", soft, f"score {label.score:.2f}"]
    figures += [f"language {label.language}", f"split {label.split}"]
    return ", ".join(figures + ["historical"] * label.historical + ["needs review"] * label.needs_review)


def _item(out: Console, bullet: str, text: Text) -> Text:
    """Indented under its bullet, with no spaces at the ends of lines, so that it can be pasted into a mail."""
    indent = len(bullet) + 2
    lines = text.wrap(out, max(_NARROWEST, out.width - indent))
    for line in lines:
        line.rstrip()
    return Text(f"  {bullet}") + Text("\n" + " " * indent).join(lines)


def _vote_lines(vote: Vote, text: str | None) -> Iterator[Text]:
    who = f"Rule {vote.rule_id}" if vote.rule_id else ROLES[vote.role].partition(" ")[2].capitalize()
    about = [vote.defined_at or f"{vote.source}, version {vote.source_version}"]
    about += [spaced(vote.section)] if vote.section not in (None, "body") else []
    about += [f"characters {vote.mention_start}-{vote.mention_end}"] * (vote.mention_start is not None)
    about += [f"{vote.cue} cue"] * bool(vote.cue)
    yield Text.assemble((who, "bold"), (printable(f" ({'; '.join(about)})"), "dim"))
    if text is not None and vote.mention_start is not None:
        starts = (vote.statement_start, vote.mention_start, vote.cue_start)
        ends = (vote.statement_end, vote.mention_end, vote.cue_end)
        start, end = min(own for own in starts if own is not None), max(own or 0 for own in ends)
        # A model that scores the whole statement has no mention to point at.
        pointed = vote.role == "rules" or (vote.mention_start, vote.mention_end) != (start, end)
        yield Text.assemble("“", marked(text.replace("\n", " "), start, end, [vote] * pointed), "”")
    yield Text(printable(vote.says))
