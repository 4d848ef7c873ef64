"""A duel is played beside clients that misbehave, and must not notice them."""

import itertools
import os
import random
import resource
import socket
import struct
import threading

import pytest
from games import start, win_duel
from harness import PATIENCE, Line, at_once, eventually

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
USUAL_EVENTS = {"seated", "fleet", "ready", "starting", "started", "turn", "shot", "out", "over"}


def dial(port):
    return socket.create_connection(("127.0.0.1", port), PATIENCE)


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def framed(text):
    return bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text


def openings(server, match):
    """Each door's port, a way in, and a request with a long answer."""
    watch = f"guest\nwatch {match}\n".encode()
    return [
        (server.port, watch, b"help\n"),
        (server.classic_port, b"pronto\n", b"?\n"),
        (server.http_port, HANDSHAKE + framed(watch), framed(b"help\n")),
        (server.http_port, b"", b"GET /icon-maskable.png HTTP/1.1\r\nHost: localhost\r\n\r\n"),
    ]


def never_reads(server, match, chance):
    def until_cut_off(port, opening, request):
        with dial(port) as connection, pytest.raises(ConnectionError):
            connection.sendall(opening)
            while True:
                connection.sendall(request * 100)

    at_once(*[lambda door=door: until_cut_off(*door) for door in openings(server, match)])


def drips(server, match, chance):
    doors = [(dial(port), opening + request * 3) for port, opening, request in openings(server, match) * 10]
    for position in range(max(len(text) for _, text in doors)):
        for connection, text in doors:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connection.sendall(text[position:position + 1])
    for connection, _ in doors:
        assert connection.recv(1)
        connection.close()


def resets_in_mid_reply(server, match, chance):
    for port, opening, request in openings(server, match) * 25:
        connection = dial(port)
        connection.sendall(opening + request * 20)
        connection.recv(chance.randrange(1, 2000))
        reset(connection)


def floods(server, match, chance):
    requests = ["ping", "board", f"replay {match}", f"watch {match}", "A1", "resign", "say spam", "top duel"]
    flooder = server.guest()
    sent = chance.choices(requests, k=3000)
    _, replies = at_once(lambda: flooder.send(*sent), lambda: [flooder.reply() for _ in sent])
    assert [reply.kind == "ping" for reply in replies] == [request == "ping" for request in sent]
    flooder.close()
    for port, _, _ in openings(server, match):
        with dial(port) as connection:
            try:
                connection.sendall(chance.randbytes(100_000))
            except ConnectionError:
                pass


def comes_and_goes_by_the_thousand(server, match, chance):
    for port, opening, _ in openings(server, match) * 500:
        connection = dial(port)
        if chance.random() < 0.1:
            connection.sendall(opening)
        chance.choice([reset, socket.socket.close])(connection)


def footprint(server):
    return [len(os.listdir(f"/proc/{server.process.pid}/{what}")) for what in ("task", "fd")]


def finish_unharmed(server, ana, bia):
    win_duel(server, ana, bia)
    for player in (ana, bia):
        assert player.wait("over")["places"] == "1,2"
        assert {event.kind for event in player.heard} <= USUAL_EVENTS
    assert "level=error" not in server.log()


@pytest.mark.parametrize(
    "rude", [never_reads, drips, resets_in_mid_reply, floods, comes_and_goes_by_the_thousand]
)
def test_a_duel_does_not_notice_a_client_that(start_server, rude):
    server = start_server("--max-sign-ups", 0)
    ana, bia = server.guest(), server.guest()
    ticket = start("duel", [ana, bia], private="clock=3600")
    before = footprint(server)
    done = threading.Event()

    def misbehave():
        try:
            rude(server, f"{ticket} {ana.code}", random.Random(1))
        finally:
            done.set()

    def play():
        win_duel(server, ana, bia, but_last=True)
        for player in itertools.cycle([ana, bia]):
            assert player.ok("board")["state"] == "playing"
            if done.wait(0.05):
                return

    at_once(misbehave, play)
    bia.ok("resign")
    for player in (ana, bia):
        assert player.wait("over")["points"].startswith("16,")
        assert {event.kind for event in player.heard} <= USUAL_EVENTS
    assert "level=error" not in server.log()
    eventually(lambda: all(now <= then for now, then in zip(footprint(server), before)))


def turned_away(server):
    return Line(server.raw().line()).get("reason") == "full"


def test_without_descriptors_newcomers_are_turned_away_and_play_goes_on(server):
    ana, bia = server.guest(), server.guest()
    start("duel", [ana, bia], private="clock=3600")
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (footprint(server)[1] + 5, limits[1]))
    assert [turned_away(server) for _ in range(40)][-20:] == [True] * 20
    assert server.classic().line() == "erro: servidor cheio"
    finish_unharmed(server, ana, bia)
    assert len(ana.ok("history").rows) == 1
    ana.ok("register ana correct horse battery")

    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, limits)
    server.guest().ok("solo")


def test_without_threads_newcomers_are_turned_away_and_play_goes_on(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    start("duel", [ana, bia], private="clock=3600")
    before = footprint(rigged)
    rigged.rig("ration-threads")
    assert all(turned_away(rigged) for _ in range(200))
    assert rigged.classic().line() == "erro: servidor cheio"
    finish_unharmed(rigged, ana, bia)
    eventually(lambda: footprint(rigged) == before)

    rigged.rig("allow-threads")
    rigged.guest().ok("solo")
