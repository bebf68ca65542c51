"""Blind samples: what is drawn, and that the answers' weights undo the drawing."""

import shutil
from collections import Counter

import numpy as np
import pandas as pd
import pytest

from data_contracts.errors import FactoryError
from label_factory.review.blind import blind_labels
from label_factory.review.blind_desk import BlindDesk
from label_factory.review.messages import Decide
from label_factory.review.sampling import blind_store, draw_sample, unfinished
from label_factory.review.server import ReviewServer
from label_factory.review.store import Record, StaleError, new_id, timestamp


def answer(desk, key, state, **more):
    return desk.decide(Decide(report_id=key[0], target=key[1], state=state, reviewer="Ada", **more))


def states(release):
    return pd.read_parquet(release.path("labels")).set_index(["report_id", "target"]).state.to_dict()


def test_every_target_and_state_is_drawn_silence_included(release):
    known = states(release)
    drawn = [key[:2] for key, _ in draw_sample(release, 40).draws]
    assert len(set(drawn)) == 40
    assert {(pair[1], known[pair]) for pair in drawn} == {(pair[1], state) for pair, state in known.items()}
    assert len(draw_sample(release, 10_000).draws) == len(known)


@pytest.mark.parametrize("samples", [[(40, 40)], [(60, 35)], [(10, 10)], [(30, 30), (30, 30)]], ids=str)
def test_weights_recover_the_share_of_silence_in_whole_partial_tiny_and_repeated_samples(release, samples):
    known, store, weighted, counted = states(release), blind_store(release), [], Counter()
    for seed in range(30):
        shutil.rmtree(store.folder, ignore_errors=True)
        for number, (size, answered) in enumerate(samples):
            sample = draw_sample(release, size, 2 * seed + number)
            said = {key: "present" if known[key[:2]] == "not_mentioned" else "absent" for key, _ in sample.draws}
            store.merge(
                Record(new_id(), timestamp(), "knee_mri", release.name, *key, state, sample=sample.id)
                for key, state in list(said.items())[:answered]
            )
        labels = blind_labels(release.workspace, "knee_mri").to_pandas()
        weighted.append((labels.label / labels.inclusion).sum() / len(known))
        counted.update(labels.label)
    truth = np.mean([state == "not_mentioned" for state in known.values()])
    assert np.mean(weighted) == pytest.approx(truth, abs=0.01 + 3 * np.std(weighted) / 30**0.5)
    assert counted[1] / counted.total() < truth - 0.04  # without the weights it would be off


def test_answers_become_labels_in_order_and_can_be_exported(release, cli, workspace, tmp_path):
    sample = draw_sample(release, 5, seed=1)
    desk, keys = BlindDesk(release, sample, "Ada"), [key for key, _ in sample.draws]
    with pytest.raises(StaleError, match="earlier pair"):
        answer(desk, keys[1], "present")
    with pytest.raises(FactoryError, match="not in the sample"):
        answer(desk, ("nobody", "acl"), "present")
    for key, state in zip(keys, ["present", "absent", "not_mentioned", "uncertain"], strict=False):
        answer(desk, key, state)
    with pytest.raises(StaleError):
        answer(desk, keys[0], "absent")
    assert unfinished(release) == sample
    answer(desk, keys[4], "present", below_threshold=True, note="tiny")
    assert unfinished(release) is None
    labels = blind_labels(release.workspace, "knee_mri").to_pandas().set_index(["report_id", "target"]).label
    assert [labels.get(key[:2]) for key in keys] == [1, 0, 0, None, 0]

    cli("review", "--workspace", workspace, "--blind", "--export", tmp_path / "answers.csv")
    exported = pd.read_csv(tmp_path / "answers.csv")
    assert (len(exported), set(exported.reviewer), set(exported.note.dropna())) == (5, {"Ada"}, {"tiny"})
    assert "holds blind answers" in cli("review", "--workspace", workspace, "--import", tmp_path / "answers.csv").err


def test_the_same_command_resumes_its_sample(release, cli, workspace, monkeypatch):
    def ctrl_c(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(ReviewServer, "run", ctrl_c)
    review = ["review", "--workspace", workspace]
    assert "Use --sample 9 --blind" in cli(*review, "--sample", 9).err
    assert "no unfinished blind sample" in cli(*review, "--blind").err
    assert "Drew a blind sample of 9" in cli(*review, "--sample", 9, "--blind").out
    assert "Resuming a blind sample of 9" in cli(*review, "--sample", 9, "--blind").out
    assert "Resuming a blind sample of 9" in cli(*review, "--blind").out


def test_evaluate_uses_the_answers_without_another_run(release, cli, workspace):
    known, sample = states(release), draw_sample(release, 60, seed=0)
    desk = BlindDesk(release, sample, "Ada")
    for key, _ in sample.draws:
        answer(desk, key, known[key[:2]])
    outcome = cli("evaluate", "--workspace", workspace, "--on", "blind")
    assert outcome.status == 0
    assert "weighted by their chance of being drawn" in " ".join(outcome.out.split())
