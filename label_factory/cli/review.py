"""`label-factory review`."""

import argparse
import contextlib
import os
from pathlib import Path

from data_contracts.errors import FactoryError
from label_factory.cli.run import positive
from label_factory.cli.terminal import add_workspace
from label_factory.export.finding import locate_release
from label_factory.workspace.companions import REPORTS, companion
from label_factory.workspace.releases import Release, open_release


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_workspace(parser)
    parser.add_argument("--release", metavar="NAME", help="default: the newest")
    parser.add_argument(
        "--reviewer",
        default=os.environ.get("USER", ""),
        metavar="NAME",
        help="goes into releases with each decision, and can be changed on the page (default: your login)",
    )
    parser.add_argument("--port", type=positive, help="on 127.0.0.1 (default: any free one)")
    parser.add_argument(
        "--blind", action="store_true", help="answer a random sample without seeing our labels; alone, resume one"
    )
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--sample", type=positive, metavar="N", help="the number of pairs in the blind sample")
    task.add_argument(
        "--export", type=Path, metavar="FILE", help="write the decisions (with --blind, the answers) as .csv or .jsonl"
    )
    task.add_argument("--import", dest="source", type=Path, metavar="FILE", help="add the decisions in a file")
    parser.add_argument("--encoding", help="that of the imported file (default: detected)")


def main(options: argparse.Namespace) -> None:
    if options.sample and not options.blind:
        raise FactoryError(
            f"A sample measures accuracy only if it is read blind. Use --sample {options.sample} --blind."
        )
    if options.source and options.blind:
        raise FactoryError("--import takes decisions, not blind answers. Give expert labels to `run --gold`.")
    release = locate_release(options.release, options.workspace)
    companion(release, REPORTS)  # a copy away from its workspace has no texts, and no place for decisions
    if options.export:
        _export(release, options.export, options.blind)
    elif options.source:
        _import(release, options.source, options.reviewer, options.encoding)
    else:
        _serve(release, options)


def _export(release: Release, path: Path, blind: bool) -> None:
    from label_factory.review.exporting import export_blind_answers, export_decisions
    from label_factory.review.store import Store

    if blind:
        print(f"Answers written to {path}: {export_blind_answers(release, path):,}. It holds report ids and notes.")
    else:
        print(f"Records written to {path}: {export_decisions(release, path):,}. It holds report ids and notes.")
    pack = release.manifest.pack.name
    if others := Store(release.workspace, pack, blind=blind).other_packs():
        print(f"These are of {pack} only. For those of {', '.join(others)}, name one of its releases with --release.")


def _import(release: Release, path: Path, reviewer: str, encoding: str | None) -> None:
    from label_factory.review.importing import import_decisions

    counts = import_decisions(release, path, reviewer, encoding)
    print(f"Records imported: {counts.new:,} new, {counts.known:,} already here. The next run applies them.")
    if counts.overruled:
        print(
            f"Not applied, because this workspace has a later decision or an undo for the pair: {counts.overruled:,}."
        )
    if counts.changed:
        print(f"Made on another text than release {release.name} has, and so back in the queue: {counts.changed:,}.")
    if counts.elsewhere:
        print(f"For reports that release {release.name} lacks, and kept until they arrive: {counts.elsewhere:,}.")


def _serve(release: Release, options: argparse.Namespace) -> None:
    from label_factory.review.blind_desk import BlindDesk
    from label_factory.review.desk import Desk
    from label_factory.review.sampling import draw_sample, unfinished
    from label_factory.review.server import ReviewServer

    desk: Desk | BlindDesk
    if options.blind:
        sample = unfinished(release, options.sample, same_release=bool(options.release))
        if not sample and not options.sample:
            raise FactoryError("There is no unfinished blind sample. Draw one with --sample N --blind.")
        verb = "Resuming" if sample else "Drew"
        sample = sample or draw_sample(release, options.sample)
        desk = BlindDesk(open_release(release.workspace, sample.release), sample, options.reviewer)
        print(f"{verb} a blind sample of {len(sample.draws):,} pairs from release {sample.release}.")
        if len(sample.draws) < len(sample.sizes):
            print(f"It takes {len(sample.sizes):,} pairs to cover every target and state, so expect rough figures.")
        then = "`label-factory evaluate --on blind` uses the answers"
    else:
        desk = Desk(release, options.reviewer)
        print(f"Reviewing release {release.name} of {release.manifest.pack.name}.")
        then = "The next `label-factory run` applies the decisions"
    server = ReviewServer(desk, options.port or 0)
    print(f"Open {server.address}")
    print(f"Anyone on this machine who has that address can read the reports. Ctrl-C stops it.\n{then}.", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server.run()
