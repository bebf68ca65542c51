"""`label-factory pack`."""

import argparse
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from rich.padding import Padding
from rich.text import Text

from data_contracts.errors import FactoryError, choices
from label_factory.cli.terminal import add_workspace, console, printable, table

if TYPE_CHECKING:
    from label_factory.authoring.trying import Trial

_PACK = "a shipped pack's name, or a folder"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", title="actions", required=True)

    def action(name: str, function: Any, summary: str) -> argparse.ArgumentParser:
        made = actions.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        made.set_defaults(act=function)
        return made

    listing = action("list", _list, "list the shipped packs, or one pack's targets")
    listing.add_argument("pack", nargs="?", metavar="PACK", help=_PACK)

    new = action("new", _new, "write a new pack's folder")
    new.add_argument("folder", type=Path, metavar="FOLDER", help="its last part names the pack")
    new.add_argument("--extends", metavar="PACK", help=_PACK)
    new.add_argument("--language", action="append", default=[], metavar="CODE", help="may be repeated; default: en")

    check = action("check", _check, "validate a pack and run its examples")
    check.add_argument("pack", nargs="?", default=".", metavar="PACK", help=f"{_PACK}; default: this folder")

    trying = action("try", _try, "show the terms, cues, votes and labels of one text")
    trying.add_argument("first", nargs="?", metavar="PACK", help=_PACK)
    trying.add_argument("text", metavar="TEXT", help="in quotes, or - for standard input")
    trying.add_argument("--pack", help="default: this folder's, or else the shipped pack that finds most")
    trying.add_argument("--language", metavar="CODE", help="default: identified from the text")

    suggest = action("suggest", _suggest, "list frequent phrases that the primary scores highly and no rule covers")
    add_workspace(suggest)
    suggest.add_argument("--release", metavar="NAME", help="default: the newest")
    suggest.add_argument("--pack", help="default: the release's, as its files are now")
    suggest.add_argument("--target", help="only this one")
    suggest.add_argument("--min-score", type=float, default=0.2, metavar="S", help="default: %(default)s")
    suggest.add_argument("--min-reports", type=int, default=2, metavar="N", help="default: %(default)s")
    suggest.add_argument("--limit", type=int, default=30, metavar="N", help="default: %(default)s")


def main(options: argparse.Namespace) -> int | None:
    return options.act(options)


def _list(options: argparse.Namespace) -> None:
    from labeling_functions.catalog import load_pack, shipped_packs

    if options.pack:
        targets = load_pack(options.pack).spec.published
        rows: list[tuple] = [(name, target.name, target.definition) for name, target in targets.items()]
        console().print(table(["target", "name", "definition"], rows))
    else:
        packs = map(load_pack, shipped_packs())
        rows = [(pack.source, len(pack.targets), " ".join(pack.languages), pack.spec.description) for pack in packs]
        console().print(table(["pack", "targets", "languages", "description"], rows))


def _new(options: argparse.Namespace) -> None:
    from shlex import quote

    from label_factory.authoring.scaffold import new_pack

    for path in new_pack(options.folder, options.extends, options.language):
        print(f"Wrote {path}")
    print(f"Edit these, then run: label-factory pack check {quote(str(options.folder))}")


def _check(options: argparse.Namespace) -> int:
    from labeling_functions.catalog import load_pack

    def show(lines: list[str], prefix: str = "") -> None:
        for line in lines:
            print(prefix + printable(line).removeprefix(f"{Path.cwd()}/"))

    try:
        load_pack(options.pack)  # a fault in the files needs none of the large libraries
    except FactoryError as error:
        show(str(error).splitlines())
        print("The pack cannot be loaded, so its examples were not run.")
        return 1
    from label_factory.authoring.checking import check_pack

    checked = check_pack(options.pack)
    show(checked.notes, "Note: ")
    show(checked.faults)
    pack, failed = checked.pack, len(checked.faults)
    print(
        f"{pack.spec.name}: {len(pack.targets)} target{'s' * (len(pack.targets) != 1)} in {', '.join(pack.languages)}; "
        f"{checked.examples} example{'s' * (checked.examples != 1)} run, {failed or 'none'} failed."
    )
    if failed:
        print('To see how one is read: label-factory pack try PACK "its text"')
    return int(bool(failed))


def _try(options: argparse.Namespace) -> None:
    from label_factory.authoring.trying import likeliest_trial, try_text

    if options.first and options.pack:
        raise FactoryError("Put the text in quotes, and name the pack once.")
    text = sys.stdin.read() if options.text == "-" else options.text
    pack = options.pack or options.first or ("." if Path("pack.yaml").exists() else None)
    trial = try_text(text, pack, options.language) if pack else likeliest_trial(text, options.language)
    if trial.unread:
        raise FactoryError(f"A run would quarantine this text: {trial.unread}.")
    if not pack:
        print(f"Read with {trial.pack.source}. Choose another with --pack.\n")
    _print_trial(text, trial)


def _print_trial(text: str, trial: "Trial") -> None:
    from label_factory.auditing.wording import reading, says
    from label_factory.cli.explain import marked

    out = console()
    for each in trial.statements:
        votes: list[Any] = [SimpleNamespace(**vote) for vote in each.votes]
        place = Text(f"  ({each.section}, {each.language})", "dim")
        out.print(marked(text, each.start, each.end, votes) + place)
        width = max((len(term.words) for term in each.terms), default=0)
        lines = [Text(f"{printable(term.words):<{width}}  ") + Text(term.meaning, "dim") for term in each.terms]
        for vote in each.votes:
            where = f" At {', '.join(vote['locations'])}." if len(vote["locations"]) else ""
            origin = f" {vote['rule_id']}, {vote['defined_at']}"
            lines.append(Text.assemble((f"→ {vote['target']}: ", "bold"), says(vote) + where, (origin, "dim")))
        for line in lines:
            out.print(Padding(line, (0, 0, 0, 4), expand=False))
        out.print()
    rows = [
        (
            row["target"],
            reading(row["state"], row["below_threshold"], row["value"], row["side"])
            + ", historical" * row["historical"],
            f"{row['weight']:.2f}",
        )
        for row in trial.labels
    ]
    out.print(table(["target", "label", "weight"], rows) if rows else "No rule fits this text.")


def _suggest(options: argparse.Namespace) -> None:
    from label_factory.authoring.suggesting import suggest
    from label_factory.workspace.companions import request_of
    from label_factory.workspace.layout import Workspace
    from label_factory.workspace.releases import open_release, plain, target_names
    from labeling_functions.catalog import load_pack

    if not 0 < options.min_score <= 1 or min(options.min_reports, options.limit) < 1:
        raise FactoryError("--min-score must be above 0 and at most 1, and --min-reports and --limit at least 1.")
    release = open_release(Workspace.open(options.workspace), options.release)
    pack = load_pack(options.pack or request_of(release).pack)
    names = target_names({name: target.model_dump() for name, target in pack.spec.published.items()})
    if options.target and plain(options.target) not in names:
        raise FactoryError(f"The pack has no target '{options.target}'. {choices(options.target, pack.targets)}")
    found, read = suggest(release, pack, options.min_score, options.min_reports)
    found = [each for each in found if not options.target or each.target == names[plain(options.target)]]
    if not found:
        print(f"No phrase to suggest from {read:,} reports. Lower --min-score or --min-reports to see weaker ones.")
        return
    rows = [(s.target, s.phrase, s.reports, f"{s.score:.2f}", s.example) for s in found[: options.limit]]
    header = ["target", "phrase", "reports", "score", "example"]
    console().print(table(header, rows, f"Phrases that no rule covers, in {read:,} reports"))
