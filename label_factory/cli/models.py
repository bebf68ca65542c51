"""`label-factory models download`."""

import argparse
from pathlib import Path

from data_contracts.sources import EMBEDDING_MODEL, NLI_MODEL


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["download"])
    parser.add_argument("folder", metavar="DIR", type=Path)


def main(options: argparse.Namespace) -> None:
    from label_factory.extractors.pretrained import MODELS_VARIABLE, download

    for name in (NLI_MODEL, EMBEDDING_MODEL):
        print(download(name, options.folder))
    print(f"Copy {options.folder} to the other machine, and set {MODELS_VARIABLE} to its path there.")
