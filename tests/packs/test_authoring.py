"""`label-factory pack`, as the author of a pack uses it."""

from pathlib import Path
from textwrap import dedent

import pytest

from label_factory import label
from label_factory.policies import load_policy

PACK = """\
name: wrist
findings:
  ganglion:
targets:
  ganglion:
    name: Ganglion
    definition: A ganglion cyst.
    finding: ganglion
    examples:
      - {en: "Dorsal ganglion.", state: present}
      - {en: "No ganglion.", state: absent}
terms:
  en:
    ganglion: [ganglion]
"""


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(path, text, encoding="utf-8"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(dedent(text), encoding)


def states(text, pack):
    labels = label([text], pack=pack, policy="rules")
    return dict(zip(labels.target, labels.state, strict=True))


def test_list_shows_packs_and_targets(cli):
    assert "pet_lymphoma" in cli("pack", "list").out
    assert "bakers_cyst" in cli("pack", "list", "knee_mri").out


@pytest.mark.parametrize("options", [[], ["--extends", "pet_lymphoma"], ["--language", "en", "--language", "no"]])
def test_a_new_pack_passes_its_check(cli, options):
    assert cli("pack", "new", "My Pack", *options).status == 0
    checked = cli("pack", "check", "My Pack")
    assert checked.status == 0 and "my_pack: 1 target" in checked.out


def test_a_new_pack_can_extend_the_users_own(cli):
    write("wrist/pack.yaml", PACK)
    cli("pack", "new", "more/hand", "--extends", "wrist")
    assert states("No ganglion.", "more/hand") == {"ganglion": "absent"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["wrist"], "not empty"),
        (["knee_mri"], "--extends knee_mri"),
        (["3t"], "must start with a letter"),
        (["hand", "--extends", "knee"], "neither a shipped pack"),
        (["hand", "--language", "../x"], "no language code"),
    ],
)
def test_new_refuses_and_writes_nothing(cli, arguments, message):
    write("wrist/pack.yaml", PACK)
    outcome = cli("pack", "new", *arguments)
    assert outcome.status == 1 and message in outcome.err
    assert sorted(map(str, Path().rglob("*"))) == ["wrist", "wrist/pack.yaml"]
    assert Path("wrist/pack.yaml").read_text() == PACK


def test_check_names_file_line_and_key_of_every_fault_at_once(cli):
    write(
        "wrist/pack.yaml", PACK.replace("finding: ganglion", "finding: ganglon").replace("state: absent", "state: gone")
    )
    write("wrist/more.yaml", "targets:\n  ganglion:\n    alias: [cyst]\nterms:\n  en:\n    tear: [tear]\n  xx: {}\n")
    write("wrist/languages/en/cues.yaml", "cues: {negation: {befor: [nix]}}\n")
    outcome = cli("pack", "check", "wrist")
    assert outcome.status == 1
    for line in (
        "wrist/pack.yaml:8: targets.ganglion.finding: 'ganglon' is not a finding of this pack. Did you mean",
        "wrist/pack.yaml:11: targets.ganglion.examples.1.state: ",
        "wrist/more.yaml:3: targets.ganglion.alias: unknown key. Did you mean 'aliases'?",
        "wrist/more.yaml:6: terms.en.tear: 'tear' is not a concept",
        "wrist/more.yaml:7: terms.xx: unknown language",
        "wrist/languages/en/cues.yaml:1: cues.negation.befor: ",
    ):
        assert line in outcome.out


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"No ganglion."', "No ganglion, no cyst.", ":11: targets.ganglion.examples.1: write an example as"),
        ("[ganglion]", "ganglion, cyst", ":14: terms.en.ganglion: write a list"),
        ("[ganglion]", "[gang*lion]", ":14: terms.en.ganglion.0: cannot read 'gang*lion'"),
        ("[ganglion]", "[ganglion", "not valid YAML"),
        ("    name: G", "\tname: G", ":6: not valid YAML"),
        ("    name: Ganglion\n", "", ":5: targets.ganglion.name: this key is required"),
        ("A ganglion cyst.", "", ":7: targets.ganglion.definition: this key has no value"),
        (
            "    finding: ganglion",
            "    finding: Ganglion cyst",
            ":8: targets.ganglion.finding: 'Ganglion cyst' is no id",
        ),
        ("    finding: ganglion", "    finding: ganglion\n    finding: cyst", ":9: the key 'finding' stands twice"),
        ("    finding: ganglion", "    finding: ganglion\n    value: 3", ":9: targets.ganglion.value: a `value` needs"),
        (
            "    finding: ganglion",
            "    finding: ganglion\n    scale: [5, 1]",
            ":9: targets.ganglion.scale: write the low",
        ),
        ("name: wrist", "name: wrist\nextends: ./", "in a circle"),
        ("name: wrist", "extends: pet_lymphoma", "needs a `name` of its own"),
        ("state: absent", "state: present", '"No ganglion." should be present, and is read as absent'),
    ],
)
def test_check_says_what_is_wrong(cli, old, new, message):
    write("wrist/pack.yaml", PACK.replace(old, new))
    outcome = cli("pack", "check", "wrist")
    assert outcome.status == 1 and message in outcome.out


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\n")])
def test_a_pack_as_editors_save_it(cli, encoding, ending):
    write("wrist/pack.yaml", PACK.replace("\n", ending), encoding)
    write("wrist/pasted.yaml", "terms:\n\xa0\xa0en:\xa0{ganglion: [cyst]}")
    write("wrist/.ipynb_checkpoints/pack-checkpoint.yaml", "half: [written")
    write("wrist/later.yaml", "---\n# nothing yet\n")
    assert "2 examples run, none failed" in cli("pack", "check", "wrist").out


def test_a_folder_named_like_a_shipped_pack_is_reached_by_its_path():
    write("knee_mri/pack.yaml", PACK)
    assert states("Ganglion.", "./knee_mri") == {"ganglion": "present"}


def test_an_extension_adds_terms_and_may_read_inherited_examples_its_own_way(cli):
    write("ours/pack.yaml", "name: ours\nextends: pet_lymphoma\ncues: {hedge: present}\nterms: {en: {deauville: [dv]}}")
    assert label(["DV 4."], pack="ours", policy="rules").value.tolist() == [4]
    outcome = cli("pack", "check", "ours")
    assert outcome.status == 0 and "inherited example" in outcome.out


def test_check_notes_a_target_that_gets_no_label(cli):
    write("wrist/pack.yaml", PACK + "publish: [ganglion]\n")
    write("wrist/cyst.yaml", "targets: {cyst: {name: Cyst, definition: A cyst., finding: ganglion}}")
    assert "Note: wrist/cyst.yaml:1: targets.cyst: it gets no label" in cli("pack", "check", "wrist").out


def test_a_pack_brings_a_new_language(cli):
    polish = "WSKAZANIE: Ganglion?\n\nOPIS: W nadgarstku nie stwierdzono torbieli galaretowatej, kości są prawidłowe."
    write("wrist/pack.yaml", PACK)
    assert label([polish], pack="wrist", policy="rules").reason[0].endswith("language not in the pack: pl")
    write("wrist/pl.yaml", "terms: {pl: {ganglion: [ganglion*, torbiel* galaretowat*]}}")
    write(
        "wrist/languages/pl/all.yaml",
        """\
        name: Polish
        markers: [nie, się, są, w, jest]
        headings: {history: [wskazanie], findings: [opis]}
        cues: {negation: {before: [bez, nie stwierdzono]}, hedge: {before: [podejrzenie]}}
        """,
    )
    texts = [polish, "Podejrzenie torbieli galaretowatej.", "Jest torbiel galaretowata.", "There is no ganglion."]
    labels = label(texts, pack="wrist", policy="offline")
    assert labels.state.tolist() == ["absent", "uncertain", "present", "absent"]
    assert labels.language.tolist() == ["pl", "pl", "pl", "en"]


def test_try_shows_mentions_cues_and_labels(cli, monkeypatch):
    write("wrist/pack.yaml", PACK)
    outcome = cli("pack", "try", "wrist", "No ganglion \x1b[2J[bold]here.")
    assert "{No} [ganglion]" in outcome.out and "[bold]here" in outcome.out and "\x1b" not in outcome.out
    assert "cue negation" in outcome.out and "wrist/pack.yaml:8" in outcome.out
    assert outcome.out.split()[-3:] == ["ganglion", "absent", "0.70"]
    assert "quarantine" in cli("pack", "try", "wrist", "123").err
    monkeypatch.chdir("wrist")
    assert "No rule fits" in cli("pack", "try", "The bones are intact.").out


def test_try_without_a_pack_takes_the_one_that_finds_most(cli):
    outcome = cli("pack", "try", "Deauville 4.")
    assert "Read with pet_lymphoma" in outcome.out and "present, grade 4" in outcome.out


def test_suggest_lists_a_missed_word_until_a_term_covers_it(cli, publish, write_csv, workspace):
    write("wrist/pack.yaml", PACK)
    places = ["dorsal", "volar", "radial", "ulnar", "deep", "lobulated", "septated", "palmar"]
    texts = [
        f"There is a {place} {word}." for place in places for word in ("ganglion", "ganglionic cyst", "osteophyte")
    ]
    publish(write_csv(dict(enumerate(texts))), pack="wrist")
    rows = [line.split() for line in cli("pack", "suggest", "--workspace", workspace).out.splitlines()[3:]]
    assert [row[:3] for row in rows] == [["ganglion", "ganglionic", "8"]]
    write("wrist/more.yaml", "terms: {en: {ganglion: [ganglionic]}}")
    assert "No phrase" in cli("pack", "suggest", "--workspace", workspace).out


def test_null_removes_an_inherited_source():
    write("policy.yaml", "name: mine\nextends: standard\ntie_breaker: null\n")
    policy = load_policy("policy.yaml").spec
    assert policy.second_opinion and not policy.tie_breaker
