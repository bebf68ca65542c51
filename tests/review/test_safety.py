"""The guard and the store, through servers that these tests start on loopback."""

import http.client
import json
import re
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import psutil
import pytest

from data_contracts.errors import FactoryError
from label_factory.review.desk import Desk
from label_factory.review.messages import Decide
from label_factory.review.server import ReviewServer
from label_factory.review.store import StaleError, Store

DECISION = {"report_id": "plain", "target": "acl", "state": "absent", "reviewer": "Ada"}


def ask(address, path, body=None, **headers):
    url = urlsplit(address)
    headers = {"Authorization": f"Bearer {url.query.removeprefix('token=')}"} | headers
    with closing(http.client.HTTPConnection(url.hostname, url.port)) as connection:
        connection.request("GET" if body is None else "POST", path, body and json.dumps(body), headers)
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers


def test_only_the_token_on_this_origin_and_host_gets_an_answer(serve, desk, release):
    address = serve(desk)
    refused = [
        (401, {"Authorization": ""}),
        (401, {"Authorization": "Bearer wröng"}),
        (403, {"Origin": "https://example.invalid"}),
        (403, {"Origin": "null"}),
        (403, {"Origin": "http://127.0.0.1"}),
        (403, {"Host": "example.invalid"}),
        (403, {"Host": "localhost.example.invalid", "Origin": "http://localhost.example.invalid"}),
    ]
    for status, headers in refused:
        for path in ("/api/look", "/api/decide"):
            assert ask(address, path, DECISION, **headers)[0] == status
    assert ask(address, "/")[0] == ask(address, "/?token=")[0] == 401
    assert ask(address, "/static/../store.py")[0] == 404
    assert Store(release.workspace, "knee_mri").records() == []

    status, body, headers = ask(address, "/api/look", DECISION, Host="localhost:9000", Origin="http://localhost:9000")
    assert (status, headers["Cache-Control"]) == (200, "no-store")
    assert "cruciate" in body
    assert "default-src 'none'" in ask(address, f"/?{urlsplit(address).query}")[2]["Content-Security-Policy"]


def test_bad_requests_get_a_reason_and_save_nothing(serve, desk, release):
    address = serve(desk)
    for change, reason in [
        ({"state": "presnt"}, "Did you mean 'present'"),
        ({"below_threshold": True}, "Only a finding that is present"),
        ({"value": 3}, "has no grades"),
        ({"reviewer": " "}, "reviewer's name"),
        ({"note": "x" * 2001}, "Shorten the note"),
        ({"target": "liver"}, "no label for that report and target"),
        ({"report_id": "empty"}, "no label for that report and target"),
        ({"report_id": 7}, "not understood"),
    ]:
        status, body, _ = ask(address, "/api/decide", DECISION | change)
        assert status == 400
        assert reason in body
    assert Store(release.workspace, "knee_mri").records() == []
    with pytest.raises(FactoryError, match="is in use"):
        ReviewServer(desk, urlsplit(address).port)


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGINT])
def test_the_command_listens_on_loopback_and_its_death_loses_nothing(release, workspace, end):
    command = [sys.executable, "-m", "label_factory", "review", "--workspace", workspace]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            address = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
            assert {each.laddr.ip for each in psutil.Process(process.pid).net_connections()} == {"127.0.0.1"}
            replies = [ask(address, "/api/decide", DECISION | {"target": name}) for name in ("acl", "mcl", "fracture")]
        finally:
            process.send_signal(end)
        output = process.stdout.read()
    assert [each.id for each in Store(release.workspace, "knee_mri").records()] == [
        json.loads(body)["saved"] for _, body, _ in replies
    ]
    assert "plain" not in output
    assert "Traceback" not in output


def test_of_servers_that_decide_one_pair_at_once_one_wins(release):
    def attempt(desk):
        try:
            return desk.decide(Decide(**DECISION))["saved"]
        except StaleError:
            return None

    with ThreadPoolExecutor(4) as pool:
        winners = list(filter(None, pool.map(attempt, [Desk(release, "Ada") for _ in range(4)])))
    assert len(winners) == 1
    assert [record.id for record in Store(release.workspace, "knee_mri").records()] == winners


def test_the_store_is_append_only_and_a_newer_or_damaged_one_is_named(desk, release, cli, workspace):
    desk.decide(Decide(**DECISION))
    path = Store(release.workspace, "knee_mri").path
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        for change in ("update records set state = 'present'", "delete from records"):
            with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                database.execute(change)
        database.execute("pragma user_version = 2")
    assert "has format 2" in cli("review", "--workspace", workspace, "--export", workspace / "out.csv").err
    path.write_bytes(b"not a database, though long enough to have a header" * 9)
    assert "is damaged" in cli("review", "--workspace", workspace, "--export", workspace / "out.csv").err


def test_a_changed_release_is_not_reviewed(release):
    release.path("votes").chmod(0o600)
    release.path("votes").write_bytes(b"")
    with pytest.raises(FactoryError, match=r"votes\.parquet was changed"):
        Desk(release, "Ada")
