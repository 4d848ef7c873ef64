"""The PROXY protocol, by hand and from the real HAProxy."""

import http.client
import socket
import struct

import pytest
from harness import PATIENCE, eventually
from proxy import PROXY_FLAGS, client_on, haproxy, secure_socket

SIGNATURE = b"\r\n\r\n\0\r\nQUIT\n"


def version_1(address):
    family, own = ("TCP6", "::1") if ":" in address else ("TCP4", "127.0.0.1")
    return f"PROXY {family} {address} {own} 1234 20002\r\n".encode()


def version_2(address, extra=b"\x04\x00\x02ab"):
    family, code = (socket.AF_INET6, 0x21) if ":" in address else (socket.AF_INET, 0x11)
    body = socket.inet_pton(family, address) * 2 + struct.pack("!HH", 1234, 20002) + extra
    return SIGNATURE + struct.pack("!BBH", 0x21, code, len(body)) + body


def through(server, header):
    raw = server.raw(source="127.0.0.2")
    raw.socket.sendall(header)
    return client_on(raw.socket)


@pytest.mark.parametrize("header", [version_1, version_2])
def test_limits_count_the_client_that_the_header_names_and_ipv6_by_its_64(start_server, header):
    server = start_server(*PROXY_FLAGS, "--max-per-address", 1)
    addresses = ["192.0.2.1", "192.0.2.2", "192.0.2.1", "2001:db8::1", "2001:db8:0:1::1", "2001:db8::ffff"]
    clients = [through(server, header(address)) for address in addresses]
    assert [client.hello.kind for client in clients] == ["hello", "hello", "bye"] * 2


def test_an_ipv6_site_has_as_much_as_eight_addresses(start_server):
    server = start_server(*PROXY_FLAGS, "--max-per-address", 2, "--max-sign-ups", 1, rigged=True)
    clients = [through(server, version_1(f"2001:db8:1:{number}::1")) for number in range(17)]
    assert [client.hello.kind for client in clients] == ["hello"] * 16 + ["bye"]
    assert [client.ask("guest").kind for client in clients[:9]] == ["guest"] * 8 + ["slow-down"]
    through(server, version_1("2001:db8:2::1")).ok("guest")


@pytest.mark.parametrize(
    "header",
    [
        version_1("192.0.2.1"),
        version_2("192.0.2.1"),
        b"PROXY UNKNOWN\r\n",
        SIGNATURE + b"\x20\x00\x00\x00",
    ],
)
def test_a_header_may_come_in_pieces_or_together_with_the_first_request(start_server, header):
    server = start_server(*PROXY_FLAGS)
    assert through(server, header + b"guest\n").reply()["guest"] == "yes"
    raw = server.raw(source="127.0.0.2")
    for byte in header:
        raw.socket.sendall(bytes([byte]))
    assert raw.line().startswith("* hello")


def test_a_trusted_address_without_a_good_header_is_not_served(start_server):
    server = start_server(*PROXY_FLAGS)
    for header in [
        b"guest\n",
        b"PROXY TCP4 192.0.2.1\r\n",
        b"PROXY TCP4 ::1 ::1 1 2\r\n",
        b"PROXY TCP6 :: ::1 1 2\r\n",
        b"PROXY TCP4 192.0.2.1 192.0.2.2 1 65536\r\n",
        b"PROXY " + b"x" * 200,
        SIGNATURE + b"\x11\x11\x00\x00",
        SIGNATURE + b"\x21\x21\x00\x0c" + b"\1" * 12,
    ]:
        raw = server.raw(source="127.0.0.2")
        raw.socket.sendall(header)
        assert raw.rest() == [], header
    assert server.log().count("did not begin with a PROXY header") == 1


def test_a_header_from_anyone_else_is_an_unknown_command(start_server):
    server = start_server(*PROXY_FLAGS)
    assert server.connect().refused("PROXY TCP4 192.0.2.1 127.0.0.1 1 2") == "unknown-command"


def test_metrics_are_never_served_by_way_of_a_proxy(start_server):
    server = start_server(*PROXY_FLAGS, "--metrics-from", "0.0.0.0/0")
    for header in version_1("127.0.0.1"), b"PROXY UNKNOWN\r\n":
        with socket.create_connection(("127.0.0.1", server.http_port), PATIENCE, ("127.0.0.2", 0)) as raw:
            raw.sendall(header + b"GET /metrics HTTP/1.1\r\nHost: x\r\n\r\n")
            assert raw.recv(12) == b"HTTP/1.1 403"


def test_haproxy_ends_tls_and_limits_see_the_real_client(start_server, tmp_path):
    server = start_server(*PROXY_FLAGS, "--max-per-address", 1)
    with haproxy(server, tmp_path) as proxy:
        sources = ["127.0.0.5", "127.0.0.6", "127.0.0.5"]
        first, second, third = (client_on(secure_socket(proxy, proxy.text, source)) for source in sources)
        assert first.ok("guest")["name"] != second.ok("guest")["name"]
        assert third.hello["reason"] == "full"
        first.close()
        eventually(lambda: client_on(secure_socket(proxy, proxy.text, "127.0.0.5")).hello.kind == "hello")


def test_haproxy_serves_the_web_door_but_not_its_metrics(start_server, tmp_path):
    server = start_server(*PROXY_FLAGS)
    with haproxy(server, tmp_path) as proxy:
        web = http.client.HTTPSConnection("127.0.0.1", proxy.https, timeout=PATIENCE, context=proxy.tls)
        for path, status in {"/": 200, "/healthz": 200, "/metrics": 403}.items():
            web.request("GET", path)
            response = web.getresponse()
            assert (response.status, b"naval_moves" in response.read()) == (status, False)
        plain = http.client.HTTPConnection("127.0.0.1", proxy.http, timeout=PATIENCE)
        plain.request("GET", "/rankings", headers={"Host": "example.org"})
        assert plain.getresponse().headers["Location"] == "https://example.org/rankings"
