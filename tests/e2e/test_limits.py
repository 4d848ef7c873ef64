import socket
import time

from games import befriend, start, to_move, water_of
from harness import PASSWORD, eventually


def test_a_line_may_have_4096_bytes(server):
    ana = server.guest()
    ana.ok("solo")
    ana.ok("ping" + " " * 4092)
    ana.socket.sendall(b"A1\n" + b"x" * 4097)
    assert [line.split(" hits")[0] for line in ana.rest()[-2:]] == ["ok fire", "* bye reason=too-long"]


def test_connections_in_all(start_server):
    server = start_server("--max-connections", 2)
    first, _ = server.connect(), server.connect(source="127.0.0.2")
    assert server.raw(source="127.0.0.3").rest() == ["* bye reason=full"]
    assert server.classic().rest() == ["erro: servidor cheio"]
    first.close()
    eventually(lambda: server.connect().hello.kind == "hello")


def test_connections_from_one_address(start_server):
    server = start_server("--max-per-address", 2)
    server.connect(), server.connect()
    assert server.raw().rest() == ["* bye reason=full"]
    server.connect(source="127.0.0.2").ok("ping")


def test_past_the_rate_requests_are_slowed_and_none_is_lost(start_server):
    client = start_server("--max-rate", 50).connect()
    began = time.monotonic()
    client.send(*["ping"] * 75)
    assert client.lines(75) == ["ok ping"] * 75
    assert time.monotonic() - began > 0.45  # fifty at once, and then fifty a second


def test_new_players_from_one_address(start_server):
    server = start_server("--max-sign-ups", 2, rigged=True)
    server.guest()
    server.advance(20)
    server.account("ana")
    client = server.connect()
    for request in ["guest", f"register bia {PASSWORD}"]:
        reply = client.ask(request)
        assert (reply.kind, reply["retry_ms"]) == ("slow-down", "40000")
    assert server.classic().rest()[0].startswith("erro: ")
    server.guest(source="127.0.0.2")
    server.advance(40)
    client.ok("guest")


def test_failed_logins_for_one_name_from_one_address(rigged):
    rigged.account("João").drop()
    client = rigged.connect()
    for name in ["João", "JOÃO", "joão", "Joa\u0303o", "João"]:
        assert client.refused(f"login {name} wrong password") == "bad-login"
    assert client.refused(f"login João {PASSWORD}") == "slow-down"
    assert client.refused(f"login nobody {PASSWORD}") == "bad-login"
    rigged.connect(source="127.0.0.2").ok(f"login João {PASSWORD}")
    rigged.advance(60)
    client.ok(f"login João {PASSWORD}")


def test_chat_invitations_and_friend_requests_share_a_limit_that_outlives_the_connection(start_server):
    server = start_server("--max-rate", 200, rigged=True)
    ana, bia = server.account("ana"), server.account("bia")
    befriend(ana, bia)
    ana.ok("create duel")
    for request in ["invite bia"] + ["say hello"] * 8:
        ana.ok(request)
    ana = server.resume(ana)
    assert {ana.refused(request) for request in ["say hello", "invite bia", "friend add bia"]} == {
        "slow-down"
    }
    server.advance(10)
    ana.ok("say hello")


def test_silence_before_signing_in(rigged):
    silent, talking, guest, left = rigged.connect(), rigged.connect(), rigged.guest(), rigged.guest()
    left.ok("logout")
    rigged.advance(299)
    talking.ok("ping")
    rigged.advance(1)
    assert silent.rest() == left.rest() == ["* bye reason=idle"]
    talking.ok("ping")
    guest.ok("ping")


def test_a_client_that_does_not_read_is_cut_off_and_holds_up_nobody(server):
    players = [server.guest(), server.guest()]
    match = start("duel", players)
    mover, deaf = to_move(players)
    deaf.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    deaf.send(*["help"] * 4000)
    mover.ok(water_of(server, match, 10)[0])
    assert mover.wait("away")["seat"] == str(deaf.seat)
    heard = deaf.rest()
    assert heard[-1] == "* bye reason=slow"
    assert 1 << 20 < sum(len(line.encode()) + 1 for line in heard) < 2 << 20
