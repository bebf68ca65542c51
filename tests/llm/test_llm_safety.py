"""Where reports and keys may go. Every connection here is to a stand-in that the test started."""

import logging

import pytest

from benchmarks.llm_server import Response, StandIn
from data_contracts.sources import LlmSource
from label_factory import FactoryError, label
from label_factory.extractors.llm import server as addresses
from label_factory.extractors.llm.server import Server
from label_factory.policies import load_policy

KEY = "key-of-this-test-4711"


def resolved(url, **settings):
    """Only reads the address; it connects to nothing."""
    return Server.of(LlmSource(extractor="llm", model="m", url=url, **settings), "second_opinion")


@pytest.fixture
def elsewhere():
    with StandIn(lambda _: Response("", 500)) as started:
        yield started


def test_there_is_no_default_address(elsewhere, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", elsewhere.url)
    with pytest.raises(FactoryError, match=r"no default server.*LABEL_FACTORY_LLM_URL.*--policy standard"):
        label(["Effusion."], "knee_mri", "llm")
    assert not elsewhere.requests


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8000", "127.0.0.1:11434", "127.8.0.1", "[::1]:8080"])
def test_loopback_needs_no_consent(host):
    assert resolved(f"http://{host}/v1/").url == f"http://{host}/v1"


@pytest.mark.parametrize(
    "host", ["llm.invalid", "localhost.invalid", "127.0.0.1.invalid", "192.0.2.1", "[2001:db8::1]"]
)
def test_any_other_host_needs_consent_by_name(host):
    for consent in ([], ["other.invalid"], ["*"], ["true"]):
        with pytest.raises(FactoryError, match=r"not a loopback address.*send_reports_to"):
            resolved(f"https://{host}/v1", send_reports_to=consent)
    assert resolved(f"https://{host}/v1", send_reports_to=host).port == 443


def test_a_run_sends_nothing_until_its_policy_consents(server, policy, disputed, monkeypatch):
    monkeypatch.setattr(addresses, "is_loopback", lambda _: False)
    with pytest.raises(FactoryError, match=r"send_reports_to: 127\.0\.0\.1` under `tie_breaker"):
        label(disputed(1).values(), "knee_mri", policy(send_reports_to="127.0.0.1", tie_breaker={}))
    assert not server.requests
    label(disputed(1).values(), "knee_mri", policy(send_reports_to="127.0.0.1"))
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "url",
    ["http://me:hunter2@localhost/v1", "http://localhost/v1?key=hunter2", "hunter2", "http://localhost\\@hunter2"],
)
def test_an_address_that_may_hold_a_secret_is_refused_and_not_shown(url, policy, monkeypatch):
    with pytest.raises(FactoryError, match="no user name") as in_policy:
        load_policy(policy(url=url))
    monkeypatch.setenv("LABEL_FACTORY_LLM_URL", url)
    with pytest.raises(FactoryError, match="no user name") as in_environment:
        resolved(None)
    assert "hunter2" not in f"{in_policy.value}{in_environment.value}"


def test_a_policy_cannot_pick_any_secret_of_the_environment(policy):
    with pytest.raises(FactoryError, match="api_key_variable"):
        load_policy(policy(api_key_variable="DATABASE_PASSWORD"))


def test_a_key_goes_only_to_its_own_server(server, elsewhere, policy, disputed, monkeypatch):
    monkeypatch.setenv("LABEL_FACTORY_LLM_API_KEY", KEY)
    monkeypatch.setenv("LABEL_FACTORY_OTHER_API_KEY", "another-key")
    elsewhere.respond = server.respond
    for own in ({}, {"url": elsewhere.url}, {"url": elsewhere.url, "api_key_variable": "LABEL_FACTORY_OTHER_API_KEY"}):
        label(disputed(1).values(), "knee_mri", policy(**own))
    sent = [request.headers.get("authorization") for request in server.requests + elsewhere.requests]
    assert sent == [f"Bearer {KEY}", None, "Bearer another-key"]


def test_proxies_and_the_clients_own_variables_are_ignored(server, elsewhere, policy, disputed, monkeypatch):
    for name in ("HTTP_PROXY", "ALL_PROXY", "http_proxy", "all_proxy"):
        monkeypatch.setenv(name, elsewhere.url.removesuffix("/v1"))
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("OPENAI_BASE_URL", elsewhere.url)
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "foreign")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: foreign\nAuthorization: foreign")
    label(disputed(1).values(), "knee_mri", policy())
    (request,) = server.requests
    assert "foreign" not in str(request.headers) and not elsewhere.requests


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed(status, server, elsewhere, policy, disputed):
    server.respond = lambda _: Response("", status, {"Location": f"{elsewhere.url}/chat/completions"})
    with pytest.raises(FactoryError, match="never follow a redirect"):
        label(disputed(1).values(), "knee_mri", policy())
    assert not elsewhere.requests


def test_the_key_is_never_stored_or_logged(server, policy, disputed, write_csv, cli, workspace, monkeypatch, caplog):
    monkeypatch.setenv("LABEL_FACTORY_LLM_API_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "openai")
    sound, said = server.respond, ""
    for status, expected in ((401, 1), (400, 0)):
        server.respond = lambda r, status=status: (
            Response(str(r.headers), status) if "Series 0" in r.report else sound(r)
        )
        outcome = cli(
            "run", write_csv(disputed(2)), "--pack", "knee_mri", "--policy", policy(), "--workspace", workspace
        )
        assert outcome.status == expected
        said += outcome.out + outcome.err
    assert "Bearer [key]" in (workspace / "private" / "llm-failures.jsonl").read_text()
    assert KEY not in said + caplog.text and "joint effusion" not in caplog.text
    assert not [path for path in workspace.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]
