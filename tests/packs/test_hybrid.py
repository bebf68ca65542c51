"""SARLE's Hybrid form as an extractor."""

import json

import pandas as pd
import pytest

from data_contracts.errors import FactoryError
from data_contracts.sources import HybridSource
from data_contracts.states import State
from label_factory import label_with_votes
from label_factory.extractors.answer_store import AnswerStore
from label_factory.extractors.base import Question, Setting, start_extractor
from label_factory.extractors.sample import example_sample
from labeling_functions.catalog import load_pack

THINGS = [
    "ganglion", "osteophyte", "loose body", "plica", "bursitis", "enchondroma", "lipoma", "varix", "fabella", "spur",
    "hematoma", "abscess", "erosion", "cyst", "nodule", "ossicle", "geode", "seroma",
]  # fmt: skip


@pytest.fixture
def policy(tmp_path):
    def write(**settings):
        path = tmp_path / "hybrid.yaml"
        path.write_text(
            json.dumps({"name": "hybrid", "extends": "rules", "primary": {"extractor": "hybrid", **settings}})
        )
        return path

    return write


def hybrid_votes(texts, policy):
    labels, votes = label_with_votes(texts, pack="knee_mri", policy=policy)
    own = votes[(votes.source == "hybrid") & (votes.target == "fracture")]
    return labels[labels.target == "fracture"], own


@pytest.fixture
def sentences(write_csv):
    rows = [{"Sentence": f"Zilch regarding {thing}.", "Label": "normal"} for thing in THINGS]
    return write_csv(rows + [{"Sentence": f"We found a {thing}.", "Label": "Abnormal"} for thing in THINGS])


def test_it_answers_single_questions_in_any_role(sentences):
    pack = load_pack("knee_mri")
    setting = Setting("second_opinion", pack, sentences.parent, lambda: example_sample(pack), AnswerStore())
    extractor = start_extractor(HybridSource(extractor="hybrid", sentences=sentences.name), setting)
    text, spans = "Zilch regarding fracture. We found a fracture.", [(0, 25), (26, 46)]
    asked = [("fracture", *spans[0]), ("fracture", -1, -1), ("effusion", -1, -1)]
    answers = extractor.answer([Question("1", text, "en", *each, spans) for each in asked])
    assert [(each.state, each.start) for each in answers] == [(State.NOT_MENTIONED, 0), (State.PRESENT, 26), (-1, -1)]


def test_it_learns_from_the_users_sentences_a_denial_that_the_rules_lack(policy, sentences):
    texts = ["Zilch regarding fracture.", "The menisci are fine. We found a fracture."]
    labels, votes = hybrid_votes(texts, policy(sentences=sentences.name))
    assert votes.state.tolist() == ["not_mentioned", "present"]
    assert labels.tier.tolist() == ["unresolved", "agreed"]
    assert texts[1][votes.statement_start.iloc[1] : votes.statement_end.iloc[1]] == "We found a fracture."


def test_it_learns_from_the_rule_votes_of_a_corpus(policy, publish, write_csv):
    bones = ["patella", "tibia", "femur", "fibula", "tibial plateau", "femoral condyle", "fibular head"]
    forms = [
        "No {} fracture.",
        "There is no fracture of the {}.",
        "Acute fracture of the {}.",
        "Displaced {} fracture.",
    ]
    texts = [form.format(bone) for bone in bones for form in forms]
    release = publish(write_csv(dict(enumerate(texts))), policy=policy())
    votes = pd.read_parquet(release.path("votes")).query("source == 'hybrid' and target == 'fracture'")
    said = dict(zip(votes.report_id.astype(int), votes.state, strict=True))
    assert [said[number] for number in range(len(texts))] == (["not_mentioned"] * 2 + ["present"] * 2) * len(bones)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (None, "There is no file"),
        ([{"sentence": "A tear.", "kind": "1"}], "columns `sentence` and `label`"),
        ([{"sentence": "A tear.", "label": "maybe"}], "row 1 below the header"),
        ([{"sentence": thing, "label": "1"} for thing in THINGS], "18 abnormal and 0 normal"),
    ],
)
def test_bad_sentences_stop_the_run_with_the_cause(policy, write_csv, rows, message):
    with pytest.raises(FactoryError, match=message):
        hybrid_votes(["No fracture."], policy(sentences=write_csv(rows).name if rows else "gone.csv"))
