"""The web door's HTTP and WebSocket, against clients that share no code with it."""

import base64
import gzip
import hashlib
import http.client
import re
import socket
import subprocess
import time

import pytest
import websocket
from harness import PATIENCE, Line, program
from proxy import PROXY_FLAGS, haproxy, secure_socket
from websocket import ABNF


def get(server, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.http_port, timeout=PATIENCE)
    connection.request("GET", path, headers={name.replace("_", "-"): text for name, text in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def dial(server):
    return socket.create_connection(("127.0.0.1", server.http_port), PATIENCE)


def exchange(server, sent):
    """All that the server answers to these bytes."""
    with dial(server) as raw:
        raw.sendall(sent)
        raw.shutdown(socket.SHUT_WR)
        return raw.makefile("rb").read()


def masked(payload, opcode=ABNF.OPCODE_TEXT, fin=1):
    return ABNF.create_frame(payload, opcode, fin).format()


class WebClient:
    def __init__(self, server, origin=None, connected=None, path="/ws", **options):
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{server.http_port}{path}",
            timeout=PATIENCE,
            socket=connected or dial(server),
            origin=origin,
            suppress_origin=origin is None,
            **options,
        )
        self.lines = []
        self.hello = self.line()
        server.sockets.append(self)

    def write(self, *frames):
        self.socket.sock.sendall(b"".join(frames))

    def line(self):
        while not self.lines:
            self.lines = self.socket.recv().splitlines()
        return Line(self.lines.pop(0))

    def ask(self, request):
        self.socket.send(request)
        lines = [self.line()]
        while lines[-1].mark not in ("ok", "err"):
            lines.append(self.line())
        return lines

    def closing_code(self):
        frame = self.socket.recv_frame()
        assert frame.opcode == ABNF.OPCODE_CLOSE, frame
        assert self.socket.sock.recv(1) == b""
        return int.from_bytes(frame.data[:2], "big")

    def close(self):
        self.socket.shutdown()


def test_the_log_gives_the_address_to_open(server):
    assert f"open http://localhost:{server.http_port}/" in server.log()


def test_the_pages_one_inline_script_is_allowed_by_its_hash(server):
    page = get(server, "/")
    assert page.headers["Content-Type"] == "text/html; charset=utf-8"
    [script] = re.findall(rb"<script>(.*?)</script>", page.body, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(script).digest()).decode()
    assert f"script-src 'self' 'sha256-{digest}';" in page.headers["Content-Security-Policy"]


def test_every_file_that_the_page_names_is_named_by_its_content_and_kept_for_a_year(server):
    names = re.findall(r'<(?:link|script)[^>]* (?:href|src)="([^"]+)"', get(server, "/").body.decode())
    types = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "png": "image/png"}
    types["webmanifest"] = "application/manifest+json"
    assert {name.split(".")[-1] for name in names} == set(types)
    for name in names:
        file = get(server, f"/{name}")
        _, digest, suffix = name.split(".")
        assert hashlib.sha256(file.body).hexdigest().startswith(digest), name
        assert file.headers.get_content_type() == types[suffix]
        assert file.headers["Cache-Control"] == "max-age=31536000, immutable"
    outdated = get(server, "/main.0123456789.js")
    assert (outdated.status, outdated.headers["Cache-Control"]) == (404, None)


def test_the_page_is_in_the_language_that_the_browser_likes_best(server):
    wishes = {"": "en", "cy, *": "en", "pt-BR,pt;q=0.9,en;q=0.8": "pt", "umb, ES-419 ; q=0.5": "es"}
    wishes |= {"en;q=0.2, pt;q=0.7": "pt", "pt;q=0": "en", "es,pt": "es", ";;,=,q=": "en"}
    for wish, language in wishes.items():
        page = get(server, "/match/7", Accept_Language=wish)
        assert f'<html lang="{language}">' in page.body.decode(), wish
        assert "Accept-Language" in page.headers.get_all("Vary")


@pytest.mark.parametrize("path", ["/", "/service_worker.js", "/nothing", "/ws"])
def test_every_answer_has_the_safety_headers(server, path):
    headers = get(server, path).headers
    assert "default-src 'none'; script-src 'self' " in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == ("nosniff", "no-referrer")


def test_each_of_the_pages_addresses_gets_the_page(server):
    page = get(server, "/").body
    for path in ["/match/7", "/watch/7", "/replay/7?a=b", "/player/Jo%C3%A3o", "/rankings", "/friends/"]:
        answer = get(server, path)
        assert (answer.status, answer.body) == (200, page), path
    for path in ["/nothing.js", "/../meson.build", "/build.py", "/state/"]:
        assert get(server, path).status == 404, path
    mistyped = get(server, "/mach/7", Accept="text/html,*/*;q=0.8")
    assert (mistyped.status, mistyped.body) == (404, page)


def test_a_file_is_sent_again_only_if_it_changed(server):
    first = get(server, "/service_worker.js")
    etag = first.headers["ETag"]
    assert first.headers["Cache-Control"] == "no-cache"
    assert etag != get(server, "/").headers["ETag"]
    for cached, status in [(etag, 304), (f'"old", W/{etag}', 304), ('"old"', 200)]:
        again = get(server, "/service_worker.js", If_None_Match=cached)
        assert (again.status, bool(again.body), again.headers["ETag"]) == (status, status == 200, etag)


def test_gzip_is_for_those_who_accept_it(server):
    plain = get(server, "/service_worker.js")
    packed = get(server, "/service_worker.js", Accept_Encoding="br, GZip;q=0.5")
    assert gzip.decompress(packed.body) == plain.body
    assert (packed.headers["Content-Encoding"], packed.headers["Vary"]) == ("gzip", "Accept-Encoding")
    assert packed.headers["ETag"] != plain.headers["ETag"]
    assert get(server, "/service_worker.js", Accept_Encoding="br;q=0, gzip").body == packed.body
    for refusing in ["gzip; q=0.0", "br, gzip;q=0", "x-gzip", ""]:
        assert get(server, "/service_worker.js", Accept_Encoding=refusing).body == plain.body


def test_requests_sent_ahead_are_answered_in_order_and_head_has_no_body(server):
    icon = get(server, "/icon.svg").body
    answers = exchange(server, b"HEAD /icon.svg HTTP/1.1\r\nHost: a\r\n\r\nGET /icon.svg HTTP/1.0\r\n\r\n")
    head, second_head, body = answers.split(b"\r\n\r\n")
    assert b"Content-Length: %d" % len(icon) in head
    assert b"Connection: close" in second_head and b"Connection: close" not in head
    assert body == icon


@pytest.mark.parametrize(
    "sent, status",
    [
        (b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\nhi", 405),
        (b"GET / HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\nhi", 400),
        (b"GET / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n", 400),
        (b"GET / HTTP/1.1\r\n\r\n", 400),
        (b"guest\n", 400),
        (b"GET /" + b"a" * 20_000, 431),
        (b"GET / HTTP/1.1\r\nHost: a\r\n" + b"Padding: 0123456789\r\n" * 1000 + b"\r\n", 431),
        (b"GET /ws HTTP/1.1\r\nHost: a\r\n\r\n", 426),
    ],
    ids=["post", "body", "chunks", "no host", "not http", "long target", "long head", "no upgrade"],
)
def test_a_bad_request_gets_one_answer(server, sent, status):
    assert re.findall(rb"HTTP/1.1 (\d+)", exchange(server, sent)) == [b"%d" % status]


@pytest.mark.parametrize(
    "sent, status",
    [
        (b"HEAD / HTTP/1.1\r\n\r\n", 400),
        (b"HEAD / HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\nhi", 400),
        (b"HEAD / HTTP/1.1\r\nno colon\r\n\r\n", 400),
        (b"\r\nHEAD /" + b"a" * 20_000, 431),
        (b"HEAD /ws HTTP/1.1\r\nHost: a\r\n\r\n", 426),
        (b"HEAD /nothing HTTP/1.0\r\n\r\n", 404),
    ],
    ids=["no host", "body", "bad header", "long target", "no upgrade", "not found"],
)
def test_a_refused_head_has_no_body(server, sent, status):
    head, body = exchange(server, sent).split(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 %d " % status) and body == b""


def test_blank_lines_before_a_request_are_passed_over_but_not_without_end(server):
    request = b"HEAD / HTTP/1.1\r\nHost: a\r\n\r\n"
    answers = exchange(server, b"\r\n" + request + b"\r\n\n" + request + b"\r\n")
    assert re.findall(rb"HTTP/1.1 (\d+)", answers) == [b"200", b"200"]
    assert exchange(server, b"\r\n" * 10_000).startswith(b"HTTP/1.1 431 ")


@pytest.mark.parametrize("version, status", [("1.0", 400), ("1.1", 101)])
def test_a_handshake_needs_http_1_1(server, version, status):
    sent = (
        f"GET /ws HTTP/{version}\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
    )
    assert exchange(server, sent.encode()).startswith(b"HTTP/1.1 %d " % status)


def test_a_head_that_trickles_in_is_cut_off(server):
    with dial(server) as raw:
        raw.sendall(b"GET / HTTP/1.1\r\nHost: ")
        raw.settimeout(0.2)
        answer, give_up = b"", time.monotonic() + PATIENCE
        while not answer and time.monotonic() < give_up:
            raw.sendall(b"a")
            try:
                answer = raw.recv(100)
            except TimeoutError:
                pass
    assert answer.startswith(b"HTTP/1.1 408 ")


def test_a_websocket_plays_against_the_text_door_without_drawings(server):
    web, text = WebClient(server), server.guest()
    assert web.hello["protocol"] == "1"
    web.ask("guest")
    assert "|" not in [line.mark for line in web.ask("find minefield") + web.ask("board")]
    assert web.ask("board")[-1]["seats"] == "2"
    text.ok("find minefield")
    web.ask("say olá")
    assert text.wait("said")["text"] == "olá"


def test_a_message_may_hold_several_lines_and_come_in_fragments_around_a_ping(server):
    web = WebClient(server)
    message = "ping\r\nregister João correct horse".encode()
    cut = message.index("ã".encode()) + 1
    web.write(masked(message[:2], fin=0), masked(b"still there?", ABNF.OPCODE_PING))
    pong = web.socket.recv_frame()
    assert (pong.opcode, pong.data) == (ABNF.OPCODE_PONG, b"still there?")
    for byte in masked(message[2:cut], ABNF.OPCODE_CONT, 0) + masked(message[cut:], ABNF.OPCODE_CONT):
        web.write(bytes([byte]))
    assert (web.line().kind, web.line()["name"]) == ("ping", "João")


def test_a_long_message_of_short_lines_is_answered_whole(server):
    web = WebClient(server)
    web.socket.send("ping\n" * 15_000)
    assert {web.line().text for _ in range(15_000)} == {"ok ping"}


def test_requests_before_a_close_frame_are_answered_before_it_is(server):
    web = WebClient(server)
    web.write(masked("guest\nsolo\nA1"), masked((1000).to_bytes(2, "big"), ABNF.OPCODE_CLOSE))
    assert [web.line().kind for _ in range(5)] == ["guest", "started", "solo", "shot", "fire"]
    assert web.closing_code() == 1000


@pytest.mark.parametrize(
    "frame, last_line, code",
    [
        (masked("quit"), "ok quit", 1000),
        (masked("a" * 5000), "* bye reason=too-long", 1009),
        (masked(b"ping", ABNF.OPCODE_BINARY), None, 1003),
        (masked(b"say \xff"), None, 1007),
        (b"\x81\x04ping", None, 1002),
    ],
    ids=["quit", "long line", "binary", "not UTF-8", "not masked"],
)
def test_the_server_closes_with_a_reason(server, frame, last_line, code):
    web = WebClient(server)
    web.write(frame)
    assert last_line is None or web.line().text == last_line
    assert web.closing_code() == code


def test_a_server_that_stops_says_so(server):
    web = WebClient(server)
    assert server.stop() == 0
    assert (web.line().text, web.closing_code()) == ("* bye reason=shutdown", 1001)


def test_only_the_servers_own_origin_and_those_allowed_are_let_in(start_server):
    server = start_server("--allow-origin", "https://Friend.example/,http://localhost:5173")

    def status(origin, host="game.example"):
        try:
            return WebClient(server, origin, host=host).socket.status
        except websocket.WebSocketBadStatusException as refusal:
            return refusal.status_code

    for origin in [None, "http://game.example", "https://game.example", "https://friend.example"]:
        assert status(origin) == 101, origin
    assert status("https://game.example", host="GAME.example:443") == 101
    for origin in ["null", "http://game.example:81", "http://game.example.org", "http://friend.example"]:
        assert status(origin) == 403, origin


def test_a_secure_page_plays_through_the_shipped_proxy(start_server, tmp_path):
    server = start_server(*PROXY_FLAGS)
    with haproxy(server, tmp_path) as proxy:
        web = WebClient(server, "https://localhost", secure_socket(proxy, proxy.https), host="localhost")
        assert [web.ask(request)[-1].mark for request in ["guest", "solo", "A1", "quit"]] == ["ok"] * 4
        assert web.socket.recv_frame().opcode == ABNF.OPCODE_CLOSE


@pytest.mark.parametrize("origin", ["example.org", "https://example.org/game"])
def test_an_origin_that_could_never_match_is_refused_at_the_start(tmp_path, origin):
    ports = ["--port", "0", "--classic-port", "0", "--http-port", "0"]
    command = [program("navald"), "--data", tmp_path, *ports, "--allow-origin", origin]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert ended.returncode == 1 and f"not '{origin}'" in ended.stderr


def test_a_full_server_says_so_in_both_protocols(start_server):
    server = start_server("--max-connections", "1")
    server.guest()
    assert get(server, "/").status == 503
    assert exchange(server, b"HEAD / HTTP/1.0\r\n\r\n").endswith(b"\r\n\r\n")
    assert WebClient(server).hello.text == "* bye reason=full"


def test_the_rate_limit_slows_a_websocket(start_server):
    web = WebClient(start_server("--max-rate", "20"))
    began = time.monotonic()
    web.socket.send("ping\n" * 41)
    assert [web.line().kind for _ in range(41)] == ["ping"] * 41
    assert time.monotonic() - began > 0.9
