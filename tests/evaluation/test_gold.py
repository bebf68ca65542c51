"""Reading expert labels."""

import pytest

from data_contracts.errors import FactoryError
from label_factory.corpus import Corpus
from label_factory.request import RunRequest
from label_factory.workspace.layout import Workspace
from labeling_functions.catalog import load_pack

REPORTS = "report_id,text\n007,ACL tear.\nb,No effusion.\nç,Baker cyst.\n"
EXPECTED = {("007", "acl"): 1, ("b", "acl"): 0, ("ç", "bakers_cyst"): 1}


@pytest.fixture
def read(file, workspace):
    def corpus(gold, reports=REPORTS, pack="knee_mri", encoding="utf-8"):
        path = file("reports.csv", reports)
        if gold not in (None, reports):
            (path.parent / "gold.csv").write_bytes(gold.encode(encoding))
        named = None if gold is None else path if gold == reports else path.parent / "gold.csv"
        store = Workspace.create(workspace)
        with store.running():
            return Corpus(RunRequest.of(path, pack=pack, gold=named), store, load_pack(pack).spec, 0.5)

    return corpus


def labels(corpus):
    return {(row["report_id"], row["target"]): row["label"] for row in corpus.expert_labels.to_pylist()}


@pytest.mark.parametrize(
    "gold",
    [
        "report_id,acl,bakers_cyst\n007,1,\nb,0,\nç,,1\n",
        "StudyInstanceUID;ACL;Baker's;comment\r\n007;1,0;NA;seen twice\r\nb;0,0;;\r\nç;;1;\r\n",
        "report_id,acl,bakers_cyst\n 007 ,1,\nb,0,\nc\u0327,,1\n",
        "report_id,target,label\n007,ACL,yes\nb,acl,No\nç,Baker's cyst,TRUE\nb,acl,0\nç,mcl,\n",
    ],
)
def test_wide_and_long_files_give_the_same_labels(read, gold):
    assert labels(read(gold)) == EXPECTED


def test_the_encoding_is_told(read):
    corpus = read("report_id,acl,bakers_cyst\n007,1,\nb,0,\nç,,1\n", encoding="utf-16")
    assert labels(corpus) == EXPECTED
    assert any(note.startswith("gold.csv") and "utf-16" in note.lower() for note in corpus.notes)


def test_labels_in_the_reports_file_are_used_only_on_request(read):
    reports = "StudyInstanceUID,Report,ACL,Baker's\n007,ACL tear.,1,\nb,No effusion.,0,\nç,Baker cyst.,,1\n"
    unasked = read(None, reports)
    assert not labels(unasked) and any("--gold" in note for note in unasked.notes)
    assert labels(read(reports, reports)) == EXPECTED


@pytest.mark.parametrize(
    ("gold", "message", "private"),
    [
        ("report_id,acl,efusion\nb,1,0\n", "'efusion' is no target.*Did you mean 'effusion'", ""),
        ("report_id,target,label\nb,acl,1\nb,efusion,1\n", "row 2 .* names no target", "efusion"),
        ("report_id,acl\nb,1\n7,1\n", "row 2 .* not among the reports", "'7'"),
        ("report_id,acl\nb,-1\n", "row 1 .* column 'acl': an expert label is 1 or 0", "-1"),
        ("report_id,acl\nb,0.5\n", "1 or 0", "0.5"),
        ("report_id,acl\nb,maybe\n", "1 or 0", "maybe"),
        ("report_id,acl\nb,1\nb,0\n", "row 2 .* another value for acl", "0"),
        ("report_id,acl,split\nb,1,dev set\n", "a split is calibration, holdout", "dev set"),
        ("report_id,acl\nb,\n", "holds no expert label", ""),
        ("acl,mcl\n1,0\n", "no column of report ids", ""),
    ],
)
def test_a_fault_is_named(read, gold, message, private):
    with pytest.raises(FactoryError, match=message) as raised:
        read(gold)
    assert private in raised.value.private


def test_a_later_file_adds_corrects_and_withdraws(read):
    read("report_id,acl,mcl\n007,1,1\nb,0,0\n").keep()
    later = read("report_id,acl\n007,0\nb,\nç,1\n")
    assert labels(later) == {("007", "acl"): 0, ("007", "mcl"): 1, ("b", "mcl"): 0, ("ç", "acl"): 1}
    assert any("changes 1 and its blanks withdraw 1" in note for note in later.notes)
    assert labels(read(None))["007", "acl"] == 1  # only a run that publishes stores its file


def test_a_grade_is_its_place_on_the_scale(read):
    assert labels(read("report_id,Deauville\n007,4\n", pack="pet_lymphoma")) == {("007", "deauville"): 0.75}
    with pytest.raises(FactoryError, match="a grade from 1 to 5"):
        read("report_id,Deauville\n007,0\n", pack="pet_lymphoma")
