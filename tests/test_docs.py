"""The docs' examples run. Each page gets an empty folder, and its blocks run in order.

`sh` and `python` blocks are run. A block with a `title` is written to that path. Other blocks are only shown.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from data_contracts.states import Tier
from data_contracts.tables import RELEASE_TABLES
from label_factory.cli import COMMANDS
from label_factory.stages.gates import GATES
from label_factory.stages.labels import Reason

ROOT = Path(__file__).parents[1]
PAGES = {page.name: page for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
TEXTS = {name: page.read_text("utf-8") for name, page in PAGES.items()}
BLOCK = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def our_commands(code):
    """The arguments of each line, if the block needs no shell. In this process they are spared seconds of start-up."""
    try:
        lines = [shlex.split(line, comments=True) for line in code.replace("\\\n", " ").splitlines()]
    except ValueError:  # a quote that goes on in the next line
        return None
    plain = "$" not in code and all(line[:1] == ["label-factory"] and {">", "|"}.isdisjoint(line) for line in lines)
    return [line[1:] for line in lines] if plain else None


@pytest.mark.parametrize("page", [name for name, text in TEXTS.items() if re.search("```(sh|python)\n", text)])
def test_examples_run(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    names = {"__name__": "__main__"}
    for kind, title, code in BLOCK.findall(TEXTS[page]):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(code, "utf-8")
        elif kind == "python":
            exec(compile(code, page, "exec"), names)
        elif kind == "sh" and (commands := our_commands(code)):
            for arguments in commands:
                outcome = cli(*arguments)
                assert outcome.status == 0, f"{arguments}\n{outcome.err}"
        elif kind == "sh":
            done = subprocess.run(["bash", "-ec", code], capture_output=True, text=True, check=False)
            assert done.returncode == 0, f"{code}\n{done.stdout}\n{done.stderr}"


def anchors(text):
    headings = re.findall(r"^#+ (.+)$", BLOCK.sub("", text), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", TEXTS[page])):
        target = PAGES[page].parent / path if path else PAGES[page]
        assert target.exists(), path
        assert not anchor or anchor in anchors(target.read_text("utf-8")), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    assert [name for name in list(PAGES)[1:] if f"(docs/{name})" not in TEXTS["README.md"]] == []


def test_every_command_column_tier_reason_and_gate_is_described():
    manual = "\n".join(TEXTS.values())
    wanted = [f"label-factory {command}" for command in COMMANDS]
    wanted += [f"`{name}`" for name in (*Tier.names(), *Reason.names(), *GATES)]
    wanted += [f"`{name}`" for schema in RELEASE_TABLES.values() for name in schema.names]
    assert [name for name in wanted if name not in manual] == []
