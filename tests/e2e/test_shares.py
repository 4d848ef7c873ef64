"""Under the default limits nobody takes more than their share, and a classroom at one address has enough."""

import sqlite3
import time
from collections import Counter
from contextlib import closing

import pytest
from games import play_solo, start
from harness import PASSWORD, eventually
from test_web_door import WebClient, dial, get

OTHER = "127.0.0.2"
# Of PASSWORD, with the least work that Argon2 allows.
CHEAP_HASH = "$argon2id$v=19$m=8,t=1,p=1$8Ir/Wn2WuADiiXwqmvkpBw$OO92n2Ukb2uYOn7xZyeAqlFjI7B18ozxWI7djxoaLxE"


def warnings(server, limit):
    return [line for line in server.log().splitlines() if "level=warn" in line and limit in line]


def ask_all(clients, requests):
    for client, request in zip(clients, requests):
        client.send(request)
    return [client.reply() for client in clients]


def count(server, table):
    return server.sql(f"SELECT count(*) FROM {table}")[0][0]


def open_rooms(server, rooms, request="create duel", **where):
    """Returns the last of the guests who opened them, fifty each."""
    for first in range(0, rooms, 50):
        guest = server.guest(**where)
        guest.ok("set seats=50")
        guest.send(*[request] * min(50, rooms - first))
        assert {guest.reply().mark for _ in range(min(50, rooms - first))} == {"ok"}
    return guest


def test_a_hundred_browsers_at_one_address_load_the_page_sign_up_and_play_together(start_server):
    server = start_server("--max-rate", 200)
    fetching = [dial(server) for _ in range(6 * 100)]
    for connection in fetching:
        connection.sendall(b"HEAD / HTTP/1.1\r\nHost: school\r\n\r\n")
    pupils = [WebClient(server) for _ in range(100)]
    for connection in fetching:
        with connection:
            assert connection.recv(12) == b"HTTP/1.1 200"
    for number, pupil in enumerate(pupils):
        pupil.socket.send(f"register pupil{number} {PASSWORD}\nsolo\nA1")
    for pupil in pupils:
        replies = (line for line in iter(pupil.line, None) if line.mark in ("ok", "err"))
        assert [next(replies).kind for _ in range(3)] == ["register", "solo", "fire"]
    assert warnings(server, "") == []


def test_websockets_count_as_players(start_server):
    server = start_server("--max-per-address", 2)
    server.connect()
    assert [WebClient(server).hello.kind for _ in range(2)] == ["hello", "bye"]
    assert server.raw().line() == "* bye reason=full"
    assert len(warnings(server, "limit=connections")) == 1


def test_fetching_has_a_limit_of_its_own(start_server):
    server = start_server("--max-per-address", 2)
    server.connect()
    assert WebClient(server).hello.kind == "hello"
    # All stay open, since one that has been closed counts until its thread notices.
    fetching = [dial(server) for _ in range(8)]
    server.sockets += fetching
    assert get(server, "/").status == 503
    for connection in fetching:
        connection.sendall(b"HEAD / HTTP/1.1\r\nHost: school\r\n\r\n")
    assert [connection.recv(12) for connection in fetching] == [b"HTTP/1.1 200"] * 8
    assert len(warnings(server, "limit=connections")) == 1


def test_the_connections_of_an_address_share_2000_requests_a_second(start_server):
    server = start_server("--max-rate", 200)
    began = time.monotonic()
    clients = [server.raw() for _ in range(15)]
    for client in clients:
        client.send(*["ping"] * 150)  # each within its own burst
    assert all(client.lines(151)[1:] == ["ok ping"] * 150 for client in clients)
    assert time.monotonic() - began > 15 * 150 / 2000 - 0.01


def test_new_guests_do_not_renew_the_chat_of_an_address(start_server):
    server = start_server("--max-rate", 100_000, rigged=True)
    speakers = [server.guest() for _ in range(101)]
    for speaker in speakers:
        speaker.send("create duel", *["say hello"] * 10)
    kinds = Counter(speaker.reply().kind for speaker in speakers for _ in range(11))
    assert kinds == {"create": 101, "say": 1000, "slow-down": 10}


def test_a_flood_of_guesses_is_refused_past_its_queue_and_another_address_goes_ahead_of_it(rigged):
    ana = rigged.account("ana", source=OTHER)
    guessers = [rigged.connect() for _ in range(200)]
    for number, guesser in enumerate(guessers):
        guesser.send(f"login nobody{number} wrongwrong")
    eventually(lambda: warnings(rigged, "passwords"))
    ana.ok(f"login ana {PASSWORD}")
    rigged.stop()  # whatever still waits is then turned down as unavailable
    replies = [next((line for line in guesser.rest() if line.startswith("err ")), "") for guesser in guessers]
    kinds = Counter(reply.split()[1] if reply else "unavailable" for reply in replies)
    assert kinds["slow-down"] > 0 and kinds["unavailable"] > kinds["bad-login"]
    [warning] = warnings(rigged, "passwords")
    assert "address=127.0.0.1" in warning


def test_an_address_has_300_wrong_passwords_and_right_ones_do_not_count(rigged):
    names = [f"pupil{number}" for number in range(61)]
    rigged.stop()
    with closing(sqlite3.connect(rigged.data / "naval.db")) as database, database:
        database.executemany(
            "INSERT INTO players (kind, name, name_key, password_hash, created_at, seen_at)"
            " VALUES ('account', ?1, ?1, ?2, 0, 0)",
            [(name, CHEAP_HASH) for name in names],
        )
    rigged.start()
    ana, guesser = rigged.connect(), rigged.connect()
    for name in names[1:]:
        ana.ok(f"login pupil0 {PASSWORD}")
        assert {guesser.refused(f"login {name} wrongwrong") for _ in range(5)} == {"bad-login"}
    refusal = ana.ask(f"login pupil0 {PASSWORD}")
    assert (refusal.kind, refusal["retry_ms"]) == ("slow-down", "200")
    rigged.connect(source=OTHER).ok(f"login pupil0 {PASSWORD}")
    rigged.advance(0.2)
    guesser.ok(f"login pupil0 {PASSWORD}")


def test_an_account_keeps_a_hundred_tokens_and_the_revoked_go_first(server):
    ana = server.account("ana")
    server.stop()
    with closing(sqlite3.connect(server.data / "naval.db")) as database, database:
        for number in range(1, 120):
            database.execute(
                "INSERT INTO tokens SELECT ?, player_id, used_at + ?, ? FROM tokens WHERE length(hash) = 64",
                (str(number), number if number <= 10 else -number, number <= 10),
            )
    server.start()
    server.connect().ok(f"login ana {PASSWORD}")
    kept = server.sql("SELECT CAST(hash AS INTEGER) FROM tokens WHERE length(hash) < 64 ORDER BY 1")
    assert kept == [(number,) for number in range(11, 109)]
    server.resume(ana)


def test_one_request_adopts_a_thousand_matches(server):
    guest = server.guest()
    guest.ok("solo")
    guest.ok("resign")
    server.stop()
    with closing(sqlite3.connect(server.data / "naval.db")) as database, database:
        database.executemany(
            "INSERT INTO seats (match_id, seat, player_id, ended_at) SELECT ?1, 0, id, ?1 FROM players",
            [(match,) for match in range(2, 1200)],
        )
    server.start()
    ana = server.account("ana")
    assert [ana.ok(f"adopt {guest.token}")["matches"] for _ in range(3)] == ["1000", "199", "0"]


def test_an_address_has_500_live_matches_and_rooms_until_one_ends(server):
    deserter = server.connect()
    for request in ["guest", "create melee 10 clock=3600", "start", "logout"] * 20:
        deserter.ok(request)
    players = [server.guest(), server.guest()]
    start("duel", players)
    hoarder, other_hoarder = open_rooms(server, 450), open_rooms(server, 29)
    late = server.guest()
    assert {late.refused(request) for request in ["create duel", "find duel"]} == {"too-many"}
    assert server.classic().rest() == ["erro: partidas demais deste endereço, tente mais tarde"]
    assert len(warnings(server, "matches of an address")) == 1

    late.ok("solo")
    late.ok("create duel clock=1d")
    assert late.refused("change clock=30") == "too-many"
    waiting = server.guest(source=OTHER).ok("find duel")
    assert server.guest().ok("find duel")["match"] == waiting["match"]
    for player, request in [(players[0], "resign"), (hoarder, "change clock=1d"), (other_hoarder, "leave")]:
        player.ok(request)
        server.guest().ok("create duel")
        assert late.refused("create duel") == "too-many"


def test_the_server_has_twice_as_many_as_connections_with_the_last_tenth_for_newcomers(start_server):
    server = start_server("--max-connections", 50)
    open_rooms(server, 89)
    ana = server.guest()
    ana.ok("create melee clock=3600")
    ana.ok("start")
    assert server.guest().refused("create duel") == "too-many"
    server.restart()
    open_rooms(server, 10, source=OTHER)
    assert "as many matches as it can hold" in server.guest(source="127.0.0.3").ask("create duel")["text"]
    assert len(warnings(server, "matches of the server")) == 2


def test_no_limit_on_an_address_lifts_both(start_server):
    open_rooms(start_server("--max-connections", 50, "--max-per-address", 0), 550)


@pytest.mark.parametrize("mode", ["duel", "melee"])
def test_a_computer_player_that_the_server_holds_up_does_not_lose_its_turn(rigged, mode):
    ana = rigged.guest()
    match = ana.ok(f"create {mode} 2 clock=10 pause=5000")["match"]
    ana.ok("bot hard")
    ana.ok("ready")
    if mode == "melee" or ana.wait("turn")["seat"] == "0":
        ana.ok("A1")
    rigged.advance(3600)  # to the server, it is as if no thread had been free all that time
    ana.wait("turn", seat=0) if mode == "duel" else ana.wait("round", round=2)
    assert ana.ok(f"replay {match}").of("passed") == []


def test_a_person_still_loses_the_round_in_which_the_computer_was_late(rigged):
    ana = rigged.guest()
    for request in ["create melee 2 clock=10 pause=5000", "bot hard", "ready"]:
        ana.ok(request)
    rigged.advance(3600)
    ana.wait("round", round=2)
    assert [passed["seat"] for passed in ana.take("passed")] == ["0"]


def test_matches_left_to_computers_are_played_to_the_end_across_a_restart(rigged):
    deserter = rigged.guest()
    for clock in ["30", "1d"] * 3:
        deserter.ok(f"create melee 10 clock={clock}")
        for request in ["bot hard"] * 9 + ["start", "resign"]:
            deserter.ok(request)
    rigged.restart()
    eventually(lambda: count(rigged, "matches WHERE state = 'finished'") == 6)
    assert count(rigged, "actions WHERE kind = 'timeout'") == 0


def test_a_class_that_asks_about_one_match_shares_one_answer_which_costs_no_allowance(rigged):
    match = play_solo(rigged, rigged.guest(), misses=70)
    pupils = [rigged.connect() for _ in range(210)]  # more than the queue and the allowance hold
    lessons = ask_all(pupils, [f"analyse {match}"] * len(pupils))
    assert len(lessons[0].rows) == 96 and all(lesson.rows == lessons[0].rows for lesson in lessons)


def test_an_address_has_200_solos_analysed_and_then_two_a_second(rigged):
    ana = rigged.guest()
    ana.send(*["solo", "resign"] * 202)
    matches = [ana.reply().get("match") for _ in range(404)][::2]
    assert {reply.mark for reply in map(ana.ask, [f"analyse {match}" for match in matches[:200]])} == {"ok"}
    refusal = ana.ask(f"analyse {matches[200]}")
    assert (refusal.kind, refusal["retry_ms"]) == ("slow-down", "500")
    ana.ok(f"analyse {matches[0]}")
    rigged.connect(source=OTHER).ok(f"analyse {matches[201]}")
    rigged.advance(0.5)
    ana.ok(f"analyse {matches[200]}")
    assert len(warnings(rigged, "solos to analyse")) == 1
