"""X-Forwarded-For and base-path, by hand and from the real nginx and Caddy."""

import http.client
import re

import pytest
import websocket
from harness import PASSWORD, PATIENCE, eventually
from operator_tools import Ctl
from proxy import FORWARDER_FLAGS, caddy, nginx, secure_socket
from test_web_door import WebClient, exchange, get


def forwarded(server, hops):
    return WebClient(server, header={"X-Forwarded-For": hops})


def visitor(server, proxy, source, path="/ws", **options):
    host = f"localhost:{proxy.https}"
    connected = secure_socket(proxy, proxy.https, source)
    return WebClient(server, f"https://{host}", connected, path, host=host, **options)


def browser(proxy, source="127.0.0.5"):
    return http.client.HTTPSConnection(
        "localhost", proxy.https, timeout=PATIENCE, context=proxy.tls, source_address=(source, 0)
    )


def fetch(web, path):
    web.request("GET", path)
    response = web.getresponse()
    response.body = response.read().decode()
    return response


def warnings(server):
    return [line for line in server.log().splitlines() if "level=warn" in line]


def test_the_client_is_the_nearest_hop_that_is_no_forwarder(start_server):
    server = start_server("--forwarded-from", "127.0.0.1, 10.0.0.0/8")
    clients = {
        "192.0.2.1": "192.0.2.1",
        "192.0.2.9, 192.0.2.2": "192.0.2.2",
        "192.0.2.9,192.0.2.3 , 10.1.1.1": "192.0.2.3",
        "10.2.2.2, 10.1.1.1": "10.2.2.2",
        "192.0.2.4:4711": "192.0.2.4",
        "2001:DB8::1": "2001:db8::1",
        "[2001:db8::2]:4711": "2001:db8::2",
        "::ffff:192.0.2.5": "192.0.2.5",
        "192.0.2.9, unknown": "127.0.0.1",
        "192.0.2.9, ::": "127.0.0.1",
        "[": "127.0.0.1",
    }
    expected = {forwarded(server, hops).ask("guest")[-1]["name"]: client for hops, client in clients.items()}
    assert {row["name"]: row["address"] for row in Ctl(server.data).rows("who")} == expected


def test_nobody_else_is_believed_and_the_log_says_so_once(start_server):
    server = start_server("--forwarded-from", "127.0.0.2")
    for hops in "192.0.2.1", "192.0.2.2":
        forwarded(server, hops).ask("guest")
    assert Ctl(server.data).column("address", "who") == ["127.0.0.1"] * 2
    [warning] = warnings(server)
    assert "add its address to forwarded-from" in warning and "peer=127.0.0.1" in warning


def test_a_forwarder_is_an_ordinary_client_of_the_other_doors_and_may_read_metrics(start_server):
    server = start_server(*FORWARDER_FLAGS, "--max-per-address", 1)
    assert get(server, "/metrics").status == 200 and warnings(server) == []
    assert get(server, "/metrics", X_Forwarded_For="127.0.0.1").status == 403
    eventually(lambda: server.connect().hello.kind == "hello")
    assert server.connect().hello["reason"] == "full"


@pytest.mark.parametrize("front", [nginx, caddy])
def test_limits_and_bans_follow_the_real_client(start_server, tmp_path, front):
    server = start_server(*FORWARDER_FLAGS, "--max-per-address", 1, "--max-sign-ups", 1, rigged=True)
    with front(server, tmp_path) as proxy:
        ana = visitor(server, proxy, "127.0.0.5")
        troll = visitor(server, proxy, "127.0.0.6", header={"X-Forwarded-For": "127.0.0.5"})
        assert visitor(server, proxy, "127.0.0.6").hello["reason"] == "full"

        assert [troll.ask(request)[-1].kind for request in ("guest", "logout", "guest")][2] == "slow-down"
        assert [ana.ask(request)[-1].mark for request in (f"register Ana {PASSWORD}", "logout")] == ["ok"] * 2
        assert [troll.ask("login Ana wrong password")[-1].kind for _ in range(6)][-1] == "slow-down"
        assert ana.ask(f"login Ana {PASSWORD}")[-1].mark == "ok"

        Ctl(server.data)("ban", "--address", "127.0.0.6")
        assert troll.line()["reason"] == visitor(server, proxy, "127.0.0.6").hello["reason"] == "banned"
        for source, status in [("127.0.0.7", 200), ("127.0.0.6", 403), ("127.0.0.8", 200)]:
            assert fetch(browser(proxy, source), "/").status == status
        assert [ana.ask(request)[-1].mark for request in ("solo", "A1")] == ["ok"] * 2
        assert Ctl(server.data).column("address", "who") == ["127.0.0.5"]
    assert not [line for line in warnings(server) if "proxy" in line]


@pytest.mark.parametrize("front", [nginx, caddy])
def test_the_examples_serve_the_page_but_not_the_metrics(start_server, tmp_path, front):
    server = start_server(*FORWARDER_FLAGS)
    with front(server, tmp_path) as proxy:
        web = browser(proxy)
        for path, status in {"/": 200, "/match/7": 200, "/healthz": 200, "/metrics": 403}.items():
            assert fetch(web, path).status == status
        from_the_proxys_machine = fetch(browser(proxy, "127.0.0.1"), "/")
        assert "max-age" in from_the_proxys_machine.headers["Strict-Transport-Security"]
    assert warnings(server) == []


UNDER_A_PATH = {
    "nginx": (nginx, {"location / ": "location /naval/ "}),
    "nginx, which takes the path off": (nginx, {"location / ": "location /naval/ ", ":20080;": ":20080/;"}),
    "caddy": (caddy, {"\treverse_proxy ": "\tredir /naval /naval/\n\treverse_proxy /naval/* "}),
}


@pytest.mark.parametrize("front, changes", UNDER_A_PATH.values(), ids=UNDER_A_PATH)
def test_the_page_and_all_that_it_names_are_under_the_base_path(start_server, tmp_path, front, changes):
    server = start_server(*FORWARDER_FLAGS, "--base-path", "naval/")
    with front(server, tmp_path, changes) as proxy:
        web = browser(proxy)
        assert fetch(web, "/naval").headers["Location"].endswith("/naval/")
        base, *files = re.findall(r' (?:href|src)="([^"]+)"', fetch(web, "/naval/match/7").body)
        assert base == "/naval/" and files
        for file in files:
            web.request("HEAD", base + file)
            with web.getresponse() as response:
                assert response.status == 200 and response.headers.get_content_type() != "text/html", file
        assert [fetch(web, base + path).status for path in ("healthz", "metrics")] == [200, 403]
        assert visitor(server, proxy, "127.0.0.5", "/naval/ws").ask("guest")[-1].mark == "ok"
    assert warnings(server) == []


def test_a_base_path_is_whole_parts_and_hides_the_metrics(start_server):
    server = start_server("--base-path", "/games/naval")
    assert get(server, "/games/naval").headers["Location"] == "/games/naval/"
    assert get(server, "/games/navalhealthz").status == 404
    assert (get(server, "/games/naval/metrics").status, get(server, "/metrics").status) == (403, 200)


MISTAKES = {
    "Debian's proxy_params": (
        {"proxy_set_header Host $http_host;": "include /etc/nginx/proxy_params;"},
        "Host $http_host",
    ),
    "no X-Forwarded-For": ({"proxy_set_header X-Forwarded-For $remote_addr;": ""}, "X-Forwarded-For"),
    "no Upgrade": ({"proxy_set_header Upgrade $http_upgrade;": ""}, "Upgrade $http_upgrade"),
    "HTTP/1.0": ({"proxy_http_version 1.1;": ""}, "proxy_http_version 1.1"),
}


@pytest.mark.parametrize("changes, advice", MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_in_nginx_gets_one_line_that_says_what_to_change(start_server, tmp_path, changes, advice):
    server = start_server(*FORWARDER_FLAGS)
    with nginx(server, tmp_path, changes) as proxy:
        for source in "127.0.0.5", "127.0.0.6":
            assert fetch(browser(proxy, source), "/").status == 200
            try:
                visitor(server, proxy, source)
            except websocket.WebSocketBadStatusException:
                pass
    [warning] = warnings(server)
    assert advice in warning


def test_a_missing_base_path_is_pointed_out_until_a_page_has_connected(start_server):
    server = start_server(*FORWARDER_FLAGS)
    for _ in range(2):
        get(server, "/naval/", X_Forwarded_For="192.0.2.1")
    forwarded(server, "192.0.2.1")
    get(server, "/mistyped/", X_Forwarded_For="192.0.2.1")
    [warning] = warnings(server)
    assert "set base-path" in warning and "path=/naval/" in warning


@pytest.mark.parametrize("header", [b"PROXY UNKNOWN\r\n", b"\r\n\r\n\0\r\nQUIT\n\x20\0\0\0"])
def test_a_proxy_header_that_was_not_expected_is_pointed_out(server, header):
    assert exchange(server, header + b"GET / HTTP/1.0\r\n\r\n").startswith(b"HTTP/1.1 400 ")
    [warning] = warnings(server)
    assert "add it to trusted-proxy" in warning


def test_clients_cannot_fill_the_log_with_advice(server):
    for number in range(20):
        with pytest.raises(websocket.WebSocketBadStatusException):
            WebClient(server, f"https://{number}.example")
    assert len(warnings(server)) == 8
