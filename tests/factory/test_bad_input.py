"""Bad input stops a run before any work, with one clear message."""

import pytest

from data_contracts.yaml_files import MAX_BYTES
from label_factory import FactoryError, label

PACK = """\
name: tiny
findings: {tear: {}}
terms: {en: {tear: [tear]}}
targets:
  tear: {name: Tear, definition: Any tear., finding: tear}
"""


@pytest.fixture
def refused(cli, workspace):
    def run(reports, *options):
        status, out, err = cli(
            "run", reports, "--workspace", workspace, "--pack", "knee_mri", "--policy", "rules", *options
        )
        assert (status, out) == (1, "") and "Traceback" not in err
        assert not (workspace / "private" / "cache").exists()
        return err

    return run


def test_files_columns_and_ids(refused, write_csv, tmp_path):
    assert "no file" in refused(tmp_path / "missing.csv")
    assert "--text-column" in refused(write_csv([{"id": "1", "a": "x", "b": "y"}]))
    assert "--duplicates" in refused(write_csv([{"id": "1", "text": "ACL tear."}, {"id": "1", "text": "No tear."}]))


@pytest.mark.parametrize("name", ["../outside", "/tmp/x", "a/b", ".hidden", "", "a\nb", "x" * 81])
def test_a_release_name_cannot_lead_elsewhere(name, refused, write_csv):
    assert "cannot name a release" in refused(write_csv({"a": "ACL tear."}), f"--name={name}")


def test_unknown_names_get_a_suggestion(refused, write_csv):
    reports = write_csv({"a": "ACL tear."})
    assert "Did you mean 'knee_mri'?" in refused(reports, "--pack", "knee")
    assert "Did you mean 'standard'?" in refused(reports, "--policy", "standrad")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name: p\nweights:\n  agreeed: 1", r"policy.yaml:3: weights.agreeed: unknown key"),
        ("name: p\nweights: {tie_break: 0.9}", r"policy.yaml:2: weights.tie_break: .* 0.3"),
        ("name: p\nprimary: {extractor: oracle}", r"policy.yaml:2: primary: .*'ngram'"),
        ("name: p\ntie_breaker: {extractor: nearest}", "needs a second_opinion"),
        ("name: p\nname: q", "stands twice"),
        ("name: p\nextends: policy.yaml", "circle"),
        ("name: &a p\ndescription: *a", "aliases are not allowed"),
        ("name: " + "[" * 50 + "]" * 50, "levels deep"),
        ("name: " + "[" * 50_000, "deep|depth"),
        ("#" * (MAX_BYTES + 1), "over the limit"),
        ("name: [", "not valid"),
        ("- name", "key: value"),
        ("", "name: this key is required"),
    ],
    ids=lambda value: value[:30],
)
def test_an_invalid_policy_names_file_and_key(content, message, tmp_path):
    (tmp_path / "policy.yaml").write_text(content)
    with pytest.raises(FactoryError, match=message):
        label("ACL tear.", "knee_mri", tmp_path / "policy.yaml")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("finding: tear}", "finding: taer}", r"pack.yaml:5: targets.tear.finding: 'taer' .* Did you mean 'tear'"),
        ("definition: Any tear., ", "", r"pack.yaml:5: targets.tear.definition: this key is required"),
        ("[tear]", "[te*ar]", r"pack.yaml:3: terms.en.tear.0: cannot read"),
        ("{en:", "{xx:", r"pack.yaml:3: terms.xx: unknown language"),
        ("name: tiny", "name: tiny\nextends: nothing", r"pack.yaml:2: extends"),
    ],
)
def test_an_invalid_pack_names_file_and_key(old, new, message, tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK.replace(old, new))
    with pytest.raises(FactoryError, match=message):
        label("A tear.", tmp_path, "rules")


def test_yaml_runs_no_code_and_may_be_saved_on_windows(tmp_path):
    tagged = PACK + f"description: !!python/object/apply:os.mkdir {tmp_path / 'ran'}\n"
    (tmp_path / "pack.yaml").write_bytes(tagged.replace("\n", "\r\n").encode("utf-8-sig"))
    assert label("No tear.", tmp_path, "rules").state.tolist() == ["absent"]
    assert not (tmp_path / "ran").exists()


def test_a_pack_can_bring_its_own_language(tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK.replace("{en: {tear: [tear]}}", "{sv: {tear: [ruptur*]}}"))
    (tmp_path / "languages" / "sv").mkdir(parents=True)
    (tmp_path / "languages" / "sv" / "all.yaml").write_text("name: Swedish\ncues: {negation: {before: [ingen]}}")
    assert label(["Ingen ruptur.", "Rupturerad."], tmp_path, "rules").state.tolist() == ["absent", "present"]
