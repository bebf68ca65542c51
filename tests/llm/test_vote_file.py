"""Votes from a file, in each layout."""

import pandas as pd
import pytest

from label_factory import FactoryError, export_release, label_with_votes
from label_factory.workspace.files import file_hash

REPORTS = {"007": "Large effusion. ACL intact.", "8": "No effusion. Possible ACL tear."}


@pytest.fixture
def voted(tmp_path, policy):
    """The file's votes as the primary, by report and target."""

    def read(content, reports=REPORTS, pack="knee_mri", **settings):
        (tmp_path / "votes.csv").write_text(content, encoding="utf-8")
        frame = pd.DataFrame({"report_id": list(reports), "text": list(reports.values())})
        _, votes = label_with_votes(frame, pack, policy({"extractor": "file", "path": "votes.csv", **settings}))
        own = votes[votes.role == "primary"].itertuples()
        return {
            (vote.report_id, vote.target): vote.state if vote.status == "voted" else f"{vote.status}: {vote.reason}"
            for vote in own
        }

    return read


@pytest.mark.parametrize(
    ("content", "settings"),
    [
        ("report_id,Effusion,ACL\n007,present,absent\n8,Absent,uncertain\n", {}),
        ("id;target;state\n007;effusion;present\n007;ACL;absent\n8;effusion;absent\n8;acl;uncertain\n", {}),
        ("case,effusion,acl\n007,1.0,0.0\n8,0,-1\n", {"values": "chexpert", "id_column": "case"}),
        ("Reports,effusion,acl\nlarge effusion . acl intact .,1,0\nNo effusion. Possible ACL tear.,0,-1\n", {}),
    ],
)
def test_every_layout_of_states_gives_the_same_votes(content, settings, voted):
    assert voted(content, **settings) == {
        ("007", "effusion"): "present",
        ("007", "acl"): "absent",
        ("8", "effusion"): "absent",
        ("8", "acl"): "uncertain",
    }


@pytest.mark.parametrize(
    "content",
    [
        "report_id;effusion;acl\n007;0,93;\n8;0,02;0,3\n",
        "report_id,target,probability\n007,effusion,0.93\n8,effusion,0.02\n8,acl,0.3\n",
    ],
)
def test_scores_vote_for_or_against_or_abstain(content, voted):
    votes = voted(content)
    assert (votes["007", "effusion"], votes["8", "effusion"]) == ("present", "not_mentioned")
    assert votes["007", "acl"] == "abstained: not_in_file" and votes["8", "acl"].startswith("abstained")


def test_in_chexperts_layout_a_blank_is_silence(voted):
    content = "study_id,Reports,Enlarged Cardiomediastinum,Edema,Pleural Effusion\n1,x,,-1.0,\n"
    votes = voted(content, {"1": "Possible edema. Left pleural effusion."}, "chexpert")
    assert (votes["1", "edema"], votes["1", "pleural_effusion"]) == ("uncertain", "not_mentioned")


def test_a_files_quotes_are_grounded_too(voted):
    votes = voted("report_id,target,state,quote\n007,effusion,present,large effusion\n007,acl,present,ACL torn\n")
    assert (votes["007", "effusion"], votes["007", "acl"]) == ("present", "rejected: quote_not_in_report")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("report_id,acl\n007,-1\n", r"row 1.*'acl'.*values: chexpert"),
        ("report_id,acl\n007,0.5\n8,87\n", r"row 2.*from 0 to 1"),
        ("report_id,acl\n007,present\n8,torn\n", r"Row 2.*is no state"),
        ("report_id,acl\n007,1\n007,0\n", "another value"),
        ("report_id,acl\n7,1\n", "none of the 2 reports.*leading zeros"),
        ("report_id,acl\n007,1\n,0\n", "row 2.*no id"),
        ("report_id,acl\n007,\n", "holds no votes"),
        ("report_id,spleen\n007,1\n", "no column named after a target"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused(content, message, voted):
    with pytest.raises(FactoryError, match=message):
        voted(content)


def test_the_release_says_where_the_votes_came_from(policy, disputed, write_csv, publish, effusions):
    rows = [{"report_id": "r0", "effusion": "present"}, {"report_id": "r1", "effusion": "absent"}]
    reports, file = write_csv(disputed(3)), write_csv(rows)

    def run(path):
        return publish(reports, policy=policy(extractor="file", path=path.name, name="batch_job"))

    release = run(file)
    labels, votes = effusions(release)
    assert labels.reason.tolist() == ["second_opinion_confirmed", "second_opinion_overturned", "still_disputed"]
    assert set(votes.source) == {"batch_job"}
    usage = release.manifest.sources["second_opinion"].usage
    assert (usage["file"], usage["sha256"], usage["reports_missing"]) == (file.name, file_hash(file), 1)
    with pytest.raises(FactoryError, match="would be lost"):
        export_release(release, out=file, silence="soft")
    assert run(write_csv(rows[::-1])).manifest.content_hash == release.manifest.content_hash
    assert run(write_csv(rows[:1])).manifest.content_hash != release.manifest.content_hash


def test_a_misspelt_target_is_named(voted):
    with pytest.raises(FactoryError, match="Did you mean 'effusion'"):
        voted("report_id,Efusion,ACL\n007,present,absent\n")
