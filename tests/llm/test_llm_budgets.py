"""What is sent, how much of it, and what a repeat costs."""

import threading

import pytest

from benchmarks.llm_server import answers, completion
from label_factory import label, label_with_votes
from label_factory.dry_run import dry_run
from label_factory.extractors.llm.sizing import most_tokens
from label_factory.request import RunRequest
from label_factory.samples import KNEE_SAMPLE
from label_factory.workspace import shards

TWO_DISPUTES = "Großer Gelenkerguss. Kein Gelenkerguss. Große Bakerzyste. Keine Bakerzyste."


def test_one_call_covers_a_reports_open_targets_in_its_own_words(server, policy):
    label([TWO_DISPUTES, "No effusion.", TWO_DISPUTES], "knee_mri", policy(instructions="Site note."))
    (request,) = server.requests
    assert (request.report, request.targets) == (TWO_DISPUTES, ["effusion", "bakers_cyst"])
    assert "popliteal cyst" in request.instructions and "Site note." in request.instructions
    schema = request.body["response_format"]["json_schema"]["schema"]
    assert schema["required"] == request.targets
    assert schema["properties"]["effusion"]["required"] == ["quote", "state", "below_threshold", "score"]
    assert request.body["temperature"] == 0 and request.body["max_tokens"] > 0


def test_the_instructions_do_not_depend_on_what_others_voted(server, policy):
    label(["Large effusion.", "No effusion.", "Possible ACL tear."], "knee_mri", policy(primary={}))
    assert len(server.requests) == 3 and len({request.instructions for request in server.requests}) == 1


def test_each_role_has_its_own_model(server, policy):
    states = {"first": "absent", "second": "uncertain", "third": "present"}
    server.respond = lambda request: completion(answers(request, states[request.body["model"]], "Large effusion"))
    settings = policy(primary={"model": "first"}, model="second", tie_breaker={"model": "third"})
    effusion = label(["Large effusion."], "knee_mri", settings).set_index("target").loc["effusion"]
    assert [request.body["model"] for request in server.requests] == list(states)
    assert (effusion.state, effusion.tier, effusion.weight) == ("present", "tie_break", 0.3)


def test_a_prompt_and_its_answer_always_fit_the_window(server, policy):
    texts = ["Large effusion.", "Large effusion. " + "The patella is centred. " * 300]
    _, votes = label_with_votes(texts, "knee_mri", policy(primary={"context_tokens": 1500}))
    assert len(server.requests) > 1 and {request.report for request in server.requests} == {texts[0]}
    assert len([target for request in server.requests for target in request.targets]) == 12
    for request in server.requests:
        assert len(request.instructions) / 3.5 + most_tokens(request.report) + request.body["max_tokens"] <= 1500
    unsent = votes[(votes.role == "primary") & (votes.report_id == "1")]
    assert unsent[["status", "reason"]].values.tolist() == [["failed", "report_too_long"]] * 12


@pytest.mark.parametrize("budget", [{"pairs": 7}, {"calls": 7}, {"tokens": 6000}])
def test_a_budget_holds_and_picks_the_same_pairs_however_the_work_is_split(
    budget, server, policy, disputed, write_csv, publish, tmp_path, monkeypatch, effusions
):
    def without_counts(request):  # so that the manifest shows the ceilings
        return completion(answers(request, "present", "large joint effusion"), prompt_tokens=0)

    server.respond, reports, settings = without_counts, disputed(40), policy(budget=budget)
    whole = publish(write_csv(reports), policy=settings)
    sent = list(server.requests)
    used = whole.manifest.sources["second_opinion"].usage["prompt_tokens"] + sum(r.body["max_tokens"] for r in sent)
    assert 5000 < used <= 6000 if "tokens" in budget else len(sent) == 7
    assert (effusions(whole)[0].reason == "out_of_budget").sum() == 40 - len(sent)

    again = publish(write_csv(reports), policy=settings)
    assert server.requests == sent and again.manifest.content_hash == whole.manifest.content_hash

    monkeypatch.setattr(shards, "SHARD_REPORTS", 6)
    backwards = write_csv(dict(reversed(reports.items())))
    split = publish(backwards, policy=settings, workspace=tmp_path / "split", workers=2)
    assert len(server.requests) == 2 * len(sent) and split.manifest.content_hash == whole.manifest.content_hash


def test_a_budget_in_calls_takes_all_open_targets_of_a_report(server, policy):
    label([f"{TWO_DISPUTES} Serie {number}." for number in range(6)], "knee_mri", policy(budget={"calls": 2}))
    assert [len(request.targets) for request in server.requests] == [2, 2]


def test_a_primary_on_a_budget_gets_whole_reports(server, policy, disputed):
    label(disputed(10).values(), "knee_mri", policy(primary={"budget": {"pairs": 24}}))
    assert [len(request.targets) for request in server.requests] == [12, 12]


def test_the_limit_on_concurrent_requests_is_reached_across_shards(
    server, policy, disputed, write_csv, publish, monkeypatch
):
    sound, together = server.respond, threading.Barrier(6, timeout=60)
    server.respond = lambda request: (together.wait(), sound(request))[1]
    monkeypatch.setattr(shards, "SHARD_REPORTS", 4)
    release = publish(write_csv(disputed(24)), policy=policy(concurrency=6))
    assert (server.most_open, release.manifest.sources["second_opinion"].voted) == (6, 24)


def test_stored_answers_are_keyed_by_model_prompt_and_text(server, policy, disputed, write_csv, publish):
    reports = disputed(3)
    for changed, settings, calls in (
        ({}, {}, 3),
        ({}, {"concurrency": 2, "price": {"input": 1, "output": 1}}, 0),
        ({"r0": reports["r0"] + " Edited.", "copy": reports["r1"]}, {}, 1),
        ({}, {"model": "other"}, 3),
        ({}, {"instructions": "Site note."}, 3),
    ):
        server.requests.clear()
        publish(write_csv(reports | changed), policy=policy(**settings))
        assert len(server.requests) == calls, settings


def test_the_manifest_names_the_answers_and_a_repeat_needs_no_server(
    server, policy, disputed, write_csv, publish, tmp_path
):
    reports, settings = write_csv(disputed(3)), policy(price={"input": 2, "output": 10})
    first = publish(reports, policy=settings).manifest
    usage = first.sources["second_opinion"].usage
    assert (usage["calls_sent"], usage["prompt_tokens"], usage["answer_tokens"], usage["cost"]) == (3, 900, 120, 0.003)
    server.respond = lambda request: completion(answers(request, "absent", "no joint effusion"))
    other = publish(reports, policy=settings, workspace=tmp_path / "other").manifest
    server.__exit__()
    again = publish(reports, policy=settings).manifest
    assert (again.content_hash, again.sources["second_opinion"].usage["cost"]) == (first.content_hash, 0)
    name = "second_opinion_answers"
    assert first.state[name] == again.state[name] != other.state[name]


def test_a_dry_run_foretells_the_run_and_changes_nothing(server, publish, workspace):
    def forecast():
        return dry_run(RunRequest.of(KNEE_SAMPLE, pack="knee_mri", policy="llm", workspace=workspace, workers=1))

    second, tie = forecast().sendings
    assert not server.requests and not list(workspace.glob("releases/*")) + list(workspace.glob("private/fitted/*"))
    used = publish(KNEE_SAMPLE, policy="llm").manifest.sources
    assert 0 < second.usage.calls_sent == used["second_opinion"].usage["calls_sent"]
    assert tie.assumed and tie.usage.calls_sent >= used["tie_breaker"].usage["calls_sent"]
    assert [each.usage.calls_sent for each in forecast().sendings] == [0, 0]


def test_a_dry_run_prints_the_prompt_and_the_cost_without_a_server(policy, disputed, write_csv, cli, workspace):
    reports, settings = write_csv(disputed(5)), policy(price={"input": 1000, "output": 0, "currency": "EUR"})
    outcome = cli("run", reports, "--pack", "knee_mri", "--policy", settings, "--workspace", workspace, "--dry-run")
    rows = dict(line.strip().split("  ", 1) for line in outcome.out.splitlines() if "  " in line.strip())
    tokens = int(rows["prompt tokens, at most"].replace(",", ""))
    assert (outcome.status, int(rows["calls to send"])) == (0, 5)
    assert rows["cost, at most"].strip() == f"{tokens / 1000:.4f} EUR"
    assert "effusion (" in outcome.out and "A real run would stop" in outcome.out and "Series" not in outcome.out
