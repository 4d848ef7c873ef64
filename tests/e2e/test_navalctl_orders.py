"""What navalctl changes: through the running server, and without one."""

import os
import signal
import socket

import pytest
from games import play_solo, start
from harness import PASSWORD, PATIENCE, Line
from operator_tools import Ctl


@pytest.fixture
def ctl(server):
    return Ctl(server.data)


@pytest.fixture(params=["running", "stopped"])
def order(request, server, ctl):
    """Gives one order to the running server, or else between a stop and a start."""

    def give(*words, **options):
        if request.param == "running":
            return ctl(*words, **options)
        server.stop(signal.SIGKILL)
        try:
            return ctl(*words, **options)
        finally:
            server.start()

    return give


def test_who_kick_and_announce(server, ctl):
    ana, guest = server.account("Ana", source="127.0.0.9"), server.guest()
    match = int(ana.ok("solo")["match"])
    assert ctl.rows("who") == [
        dict(name="Ana", kind="account", address="127.0.0.9", presence="playing", match=match),
        dict(name=guest.name, kind="guest", address="127.0.0.1", presence="online", match=None),
    ]
    text = 'Às 22h: "pausa" a=b \\ fim'
    assert "2 players" in ctl("announce", text)
    assert ana.wait("notice")["text"] == guest.wait("notice")["text"] == text
    assert "one line" in ctl.fails("announce", "x\n* bye reason=banned") + ctl.fails("announce", "x" * 301)
    ctl("kick", "ANA")
    assert ana.wait("bye")["reason"] == "kicked"
    assert "Ana is not connected" in ctl.fails("kick", "ana")
    assert server.resume(ana).resumed["match"] == str(match)


@pytest.mark.parametrize("command", ["kick", "ban"])
def test_whoever_is_thrown_out_has_their_address_told_and_who_shares_it(server, ctl, command):
    for name, source in dict(Ana="127.0.0.9", Bia="127.0.0.9", Caio="127.0.0.9", Davi="127.0.0.8").items():
        server.account(name, source=source)
    _, *addresses = ctl(command, "ANA").splitlines()
    assert addresses == ["They were connected from 127.0.0.9, with 2 other players."]


def test_the_operator_gets_in_when_the_server_is_full(start_server):
    server = start_server("--max-connections", 1)
    guest = server.guest()
    assert server.connect().hello["reason"] == "full"
    assert Ctl(server.data).column("name", "who") == [guest.name]


def test_a_banned_player_cannot_sign_in_until_the_ban_is_lifted(server, ctl, order):
    ana = server.account("Ana")
    order("ban", "ana")
    assert (
        server.connect().refused(f"login Ana {PASSWORD}")
        == server.connect().refused(f"resume {ana.token}")
        == "banned"
    )
    assert ctl.column("subject", "bans") == ["Ana"]
    order("unban", "ANA")
    server.resume(ana)
    assert ctl.rows("bans") == [] and "not banned" in ctl.fails("unban", "ana")


def test_a_ban_takes_effect_at_once(server, ctl):
    ana, near, far = server.account("Ana"), server.guest(source="127.0.1.7"), server.guest(source="127.0.2.7")
    ctl("ban", "Ana")
    ctl("ban", "--address", "127.0.1.0/24")
    assert ana.wait("bye")["reason"] == near.wait("bye")["reason"] == "banned"
    far.ok("ping")


def test_a_banned_address_is_shut_out_of_every_door(server, ctl, order):
    assert "127.0.1.0/24" in order("ban", "--address", "127.0.1.99/24")
    assert server.connect(source="127.0.1.1").hello["reason"] == "banned"
    assert "banido" in server.classic(source="127.0.1.1").line()
    with socket.create_connection(("127.0.0.1", server.http_port), PATIENCE, ("127.0.1.1", 0)) as web:
        web.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n\r\n")
        assert web.recv(12) == b"HTTP/1.1 403"
    assert "127.0.1.1/32" in ctl.fails("unban", "--address", "127.0.1.1")
    order("unban", "--address", "127.0.1.0/24")
    server.guest(source="127.0.1.1")


def test_abort_ends_a_match_that_then_counts_for_nothing(server, ctl, order):
    ana, bia, soloist = server.account("Ana"), server.account("Bia"), server.guest()
    match, solo = start("duel", [ana, bia]), soloist.ok("solo")["match"]
    soloist.drop()
    order("abort", match)
    order("abort", solo)
    replayed = server.resume(ana).ok(f"replay {match}")
    assert Line(replayed.rows[-1].text)["result"] == "aborted"
    assert ctl.column("state", "matches") == ["aborted"] * 2 and ctl.rows("export", "standings") == []
    assert "already ended" in ctl.fails("abort", match) and "no match 999" in ctl.fails("abort", 999)
    ctl("check")


def test_reset_password_shuts_out_the_old_password_and_every_token(server, ctl, order):
    ana, guest = server.account("Ana"), server.guest()
    password = order("reset-password", "ana").split()[-1]
    assert server.connect().refused(f"login Ana {PASSWORD}") == "bad-login"
    assert server.connect().refused(f"resume {ana.token}") == "bad-token"
    server.connect().ok(f"login Ana {password}")
    order("reset-password", "ana", "--stdin", input="coração valente\r\n".encode())
    server.connect().ok("login Ana coração valente")
    assert "guest" in ctl.fails("reset-password", guest.name)
    assert password not in server.log() and "argon2" not in server.log()


def test_a_connected_player_hears_why_a_reset_signs_them_out(server, ctl):
    ana = server.account("Ana")
    ctl("reset-password", "ana")
    assert "password was reset" in ana.wait("notice")["text"]
    assert ana.wait("bye")["reason"] == "kicked"


def test_remove_score_lets_the_sixth_move_up(server, ctl, order):
    ana = server.account("Ana")
    matches = [int(play_solo(server, ana, misses)) for misses in range(6)]
    order("remove-score", matches[0])
    assert ctl.column("match", "highscores") == matches[1:]
    assert (server.data / "high_scores.txt").read_text() == ctl("highscores", "--format", "txt")
    assert "no score" in ctl.fails("remove-score", matches[0])
    ctl("check")


def test_prune_asks_and_spares_accounts_high_scores_and_running_matches(server, ctl, order):
    ana, guest, other, gone = server.account("Ana"), server.guest(), server.guest(), server.account("Bia")
    kept = [play_solo(server, guest) for _ in range(5)] + [play_solo(server, ana, misses=9)]
    kept.append(start("duel", [ana, guest]))
    guest.ok("resign")
    kept.append(ana.ok("solo")["match"])
    play_solo(server, gone, misses=9)
    gone.ok(f"unregister {PASSWORD}")
    for _ in range(60):
        other.ok("solo")
        other.ok("resign")
    last = start("duel", [guest, other])
    guest.ok("resign")

    assert "0 matches" in ctl("prune", "--before", "2020-01-01")
    for answer in b"", b"n\n":
        asked = ctl.run("prune", "--before", "2999-01-01", input=answer)
        assert asked.returncode != 0 and asked.stdout.startswith("62 matches")
    assert "Deleted 62 matches" in order("prune", "--before", "2999-01-01", input=b"Y\n")
    assert ctl.column("match", "export", "matches") == [int(match) for match in kept]
    ctl("check")
    server.restart()
    assert int(server.resume(other).ok("solo")["match"]) > int(last)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act in another user's folder")
def test_root_leaves_nothing_that_the_folders_owner_cannot_use(server, ctl, tmp_path):
    match = play_solo(server, server.account("Ana"))
    server.stop()
    for path in server.data, *server.data.iterdir():
        os.chown(path, 12345, 12345)
    backup = tmp_path / "backup.db"
    for words in ["status"], ["backup", backup], ["remove-score", match], ["check"], ["restore", backup]:
        ctl(*words)
        assert {(path.stat().st_uid, path.stat().st_gid) for path in server.data.iterdir()} == {
            (12345, 12345)
        }
