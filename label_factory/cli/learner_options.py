"""The options that `train`, `predict` and `experiment` share."""

import argparse
from typing import Any, get_args

from label_factory.cli.terminal import add_workspace
from label_factory.learners.settings import RECIPES, Kind, ModelName

SOURCE_HELP = "a table (CSV, TSV, xlsx, JSON, JSON Lines or Parquet), or a release (default: the newest)"
_SHORTHANDS = {
    "task": "task",
    "seed": "seed",
    "redact": "redact",
    "pack": "pack",
    "encoder": "transformer.encoder",
    "adapt": "adaptation.enabled",
    "vectors": "words.file",
}


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write it as KEY=VALUE, such as cnn.width=3,5")
    return key.strip(), value


def add_table_options(parser: argparse.ArgumentParser, key_column: str, meaning: str) -> None:
    add_workspace(parser)
    table = parser.add_argument_group("reading a table")
    table.add_argument("--text-column", metavar="C", action="append", help="repeat it to join several")
    table.add_argument(key_column, metavar="C", help=meaning)
    table.add_argument("--encoding", help="default: detected, and printed")


def add_learning_options(parser: argparse.ArgumentParser, *, several: bool) -> None:
    """With `several`, the models, recipes and silences are lists of what to compare."""
    listed: dict[str, Any] = {"nargs": "+", "action": "extend"}
    choice = listed if several else {}
    parser.add_argument("--target", metavar="C", **listed, help="columns, or a release's targets (default: all)")
    parser.add_argument("--model", choices=get_args(ModelName), **choice, help="default: bow, or the recipe's")
    parser.add_argument("--recipe", metavar="R", **choice, help=f"{', '.join(RECIPES)}, or a YAML file of settings")
    parser.add_argument("--silence", choices=["mask", "soft"], **choice, help="of a release (default: soft)")
    parser.add_argument("--by", metavar="C", help="also give the figures for each value of this column")
    add_table_options(parser, "--group-column", "the patient: their rows stay in one part (default: a usual name)")
    group = parser.add_argument_group("settings")
    group.add_argument("--task", choices=get_args(Kind), help="default: by the target's values")
    group.add_argument("--seed", metavar="N", help="of the splits and the networks (default: 0)")
    group.add_argument(
        "--redact",
        nargs="?",
        const="mention",
        choices=["none", "mention", "statement"],
        help="take the target's evidence out of the text: its words (the default), or their whole sentences",
    )
    group.add_argument("--pack", help="finds what to redact in a table")
    group.add_argument("--encoder", metavar="NAME", help="for transformer: a Hugging Face name or a folder")
    group.add_argument(
        "--adapt", action=argparse.BooleanOptionalAction, help="for transformer: first learn to fill gaps in your texts"
    )
    group.add_argument(
        "--vectors", metavar="FILE", help="for cnn and gru: a GloVe file (default: trained on the texts)"
    )
    group.add_argument(
        "--set", metavar="KEY=VALUE", type=_setting, action="append", default=[], help="any setting; A,B searches both"
    )


def learning_arguments(options: argparse.Namespace) -> dict[str, Any]:
    """The options as those of the Python function."""
    given = {name: value for name, value in vars(options).items() if name not in ("command", "main")}
    settings = {key: value for flag, key in _SHORTHANDS.items() if (value := given.pop(flag)) is not None}
    settings |= dict(given.pop("set"))
    return given | {"settings": settings}
