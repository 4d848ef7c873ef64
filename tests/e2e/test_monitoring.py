"""Logs, /healthz and /metrics."""

import http.client
import re
import socket
import subprocess

import pytest
from games import play_solo, start
from harness import FIELD, PASSWORD, PATIENCE, ROOT, eventually


def get(server, path, host="127.0.0.1", headers={}):
    web = http.client.HTTPConnection(host, server.http_port, timeout=PATIENCE)
    web.request("GET", path, headers=headers)
    with web.getresponse() as response:
        return response.status, response.read().decode()


def samples(server):
    lines = get(server, "/metrics")[1].splitlines()
    return {
        name: float(value) for name, value in (line.split() for line in lines if not line.startswith("#"))
    }


def test_metrics_count_what_happened_and_pass_promtool(server):
    soloist, one, other = server.guest(), server.guest(), server.guest()
    play_solo(server, soloist)
    start("duel", [one, other])
    soloist.ok("find melee")
    one.refused("frobnicate")
    found = samples(server)
    assert found["naval_connections"] == 4 and found["naval_players_online"] == 3
    assert (
        found['naval_matches{mode="duel",state="playing"}']
        == found['naval_matches{mode="melee",state="open"}']
        == 1
    )
    assert (
        found['naval_matches_ended_total{mode="solo"}']
        == found['naval_refusals_total{code="unknown-command"}']
        == 1
    )
    assert [(found["naval_moves_total"],)] == server.sql("SELECT count(*) FROM actions")
    for name in "naval_commit_seconds", "naval_request_seconds":
        assert found[name + "_count"] == found[name + '_bucket{le="+Inf"}'] > found["naval_moves_total"]
        assert 0 < found[name + "_sum"] < PATIENCE
    checked = subprocess.run(
        ["promtool", "check", "metrics"], input=get(server, "/metrics")[1], text=True, capture_output=True
    )
    assert checked.returncode == 0, checked.stderr


def test_every_series_is_there_from_the_start(server):
    found = samples(server)
    documented = re.findall(r"`err ([a-z-]+)", (ROOT / "docs/protocol.md").read_text())
    source = (ROOT / "src/protocol/errors.cpp").read_text()
    worded = re.findall(r'(?:return |worded\(|refuse\()\{"([a-z-]+)"', source)
    for code in {*documented, *worded, "classic"}:
        assert found[f'naval_refusals_total{{code="{code}"}}'] == 0
    for reason in "full", "banned", "proxy-header":
        assert found[f'naval_connections_turned_away_total{{reason="{reason}"}}'] == 0
    for mode in server.connect().ok("modes").rows:
        assert found[f'naval_matches_ended_total{{mode="{mode["mode"]}"}}'] == 0


def test_the_shipped_alerts_pass_their_tests_and_read_series_that_exist(server):
    tests = ROOT / "tests/e2e/prometheus_rules_test.yml"
    tested = subprocess.run(["promtool", "test", "rules", tests], capture_output=True, text=True)
    assert tested.returncode == 0, tested
    read = re.findall(r"naval_\w+(?:\{.*?\})?", (ROOT / "tools/packaging/prometheus-rules.yml").read_text())
    found = samples(server)
    assert read and set(read) <= {*found, *(series.split("{")[0] for series in found)}


@pytest.mark.parametrize("limit", ["--max-connections", "--max-per-address"])
def test_monitors_are_answered_when_players_are_turned_away(start_server, limit):
    server = start_server(limit, 1)
    server.guest()
    for _ in range(200):
        assert server.raw().line() == "* bye reason=full"
    assert get(server, "/healthz") == (200, "ok\n")
    assert samples(server)['naval_connections_turned_away_total{reason="full"}'] == 200
    assert server.log().count(f"setting={limit.removeprefix('--')}") == 1
    assert get(server, "/metrics", headers={"X-Forwarded-For": "192.0.2.1"})[0] == 403


def test_metrics_are_refused_to_a_request_that_a_proxy_passed_on(server):
    assert get(server, "/metrics", headers={"X-Forwarded-For": "192.0.2.1"})[0] == 403
    assert get(server, "/healthz", headers={"X-Forwarded-For": "192.0.2.1"})[0] == 200


def test_healthz_fails_while_the_store_cannot_write(rigged):
    assert get(rigged, "/healthz") == (200, "ok\n")
    rigged.rig("fail-after 0")
    rigged.connect().refused("guest")
    assert get(rigged, "/healthz")[0] == 503 and samples(rigged)["naval_store_writable"] == 0
    rigged.rig("mend")
    eventually(lambda: get(rigged, "/healthz")[0] == 200)


def test_ipv6_is_served_too(server):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    server.guest(host="::1")
    assert get(server, "/metrics", host="::1")[0] == 200


def test_the_debug_log_shows_classic_lines_both_ways_but_no_secret_and_no_forged_line(start_server):
    server = start_server("--log-level", "debug")
    ana, student = server.account("Ana"), server.classic()
    server.connect().refused(f"logn Ana {PASSWORD}")
    student.socket.sendall(b'x" level=error msg="forged\x1b[2J\xe2\x80\xa8\xc3\n')
    complaint = eventually(lambda: (line := student.line()).startswith("erro") and line)
    lines = [FIELD.findall(line) for line in server.log().splitlines()]
    assert all([key for key, _, _ in line[:3]] == ["time", "level", "msg"] for line in lines)
    values = [(key, quoted or bare) for line in lines for key, quoted, bare in line]
    assert ("sent", complaint) in values and ("level", "error") not in values
    assert ("received", 'x\\" level=error msg=\\"forged\ufffd[2J\ufffd\ufffd') in values
    assert PASSWORD not in server.log() and ana.token not in server.log()
