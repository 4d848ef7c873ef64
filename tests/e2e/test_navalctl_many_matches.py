"""navalctl, with stored rooms, slow matches and chat."""

import shutil

import pytest
from games import befriend, start, to_move
from harness import Server
from operator_tools import Ctl

ROOM, SLOW, ENDED = 1, 2, 3


def fill(server):
    """A slow room with an invitation, a slow duel under way and an ended one, each with a line of chat."""
    ana, bia = server.account("Ana"), server.account("Bia")
    befriend(ana, bia)
    ana.link = "{match} {code}".format(**ana.ok("create duel clock=3d"))
    for request in "place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2", "invite Bia", "say in the room":
        ana.ok(request)
    start("duel", [ana, bia], private="clock=1d")
    to_move([ana, bia])[0].ok("A1")
    ana.ok("say under way")
    start("duel", [ana, bia], private="clock=1d")
    for request in "say at the end", "resign":
        ana.ok(request)
    for player in ana, bia:
        player.ok("close")
    return ana, bia


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("filled") / "data")
    try:
        fill(server)
    finally:
        server.finish()
    return server.data


@pytest.fixture
def at_rest(filled, tmp_path):
    return Ctl(shutil.copytree(filled, tmp_path / "copy"))


def games_of(player):
    return {int(game["match"]): game["state"] for game in player.ok("games").rows}


def test_sql_shows_chat_only_once_its_match_has_ended(at_rest):
    lines = "text", "sql", "SELECT * FROM chat ORDER BY id"
    assert at_rest.column(*lines) == [None, None, "at the end"]
    at_rest("abort", SLOW)
    assert at_rest.column(*lines) == [None, "under way", "at the end"]


@pytest.mark.parametrize(
    "table, column",
    [
        ("room_seats", "fleet"),
        ("chat", "text"),
        ("matches", "salt"),
        ("players", "password_hash"),
        ("tokens", "hash"),
        ("push_key", "private_key"),
        *(("push_subscriptions", column) for column in ("token_hash", "endpoint", "public_key", "auth")),
    ],
)
def test_sql_has_no_way_round_a_veil(at_rest, table, column):
    running = {"chat": "ended_at IS NULL", "matches": "state = 'playing'"}.get(table, "TRUE")
    at_rest.alter(
        f"""INSERT INTO push_key VALUES ('a', 'b');
        INSERT INTO push_subscriptions VALUES ('c', 'd', 'e', 'f', 'pt');
        UPDATE {table} SET {column} = 'SECRET' || {column} WHERE {running};
        CREATE VIEW own AS SELECT * FROM {table}"""
    )
    assert None in at_rest.column(column, "sql", f"SELECT * FROM {table}")
    for name in table, f"temp.{table}", f"main.{table}", f'"MAIN" . [{table.upper()}]':
        for query in (
            f"SELECT * FROM {name}",
            f"SELECT lower({column}) FROM (SELECT * FROM {name}) AS {table}",
            f"SELECT 'SECRET' FROM {name} WHERE {column} LIKE 'SECRET%'",
            f"WITH {table} AS (SELECT * FROM {name}) SELECT * FROM {table}",
            f"WITH {table.upper()} AS MATERIALIZED (SELECT * FROM own) SELECT * FROM {table}",
            f"SELECT {column} FROM (SELECT 1 AS {column}) FULL JOIN own USING ({column})",
            f"SELECT {column} FROM (SELECT 1 AS {column}) FULL JOIN {name} USING ({column})",
            f"SELECT {column} FROM (SELECT 1 AS {column}) NATURAL FULL JOIN {name}",
        ):
            ended = at_rest.run("sql", query, "--format", "csv")
            assert "SECRET" not in ended.stdout.upper().partition("\n")[2], query
            assert ended.returncode == 0 or "circular" in ended.stderr or "JOIN" in query, ended.stderr
    assert "SECRET" not in at_rest("sql", "SELECT * FROM own")


def test_sql_veils_a_query_rather_than_refuse_it(at_rest):
    def first_column(query):
        return [row[0] for row in at_rest.csv("sql", query, "--format", "csv")[1:]]

    assert first_column("with matches as (select * from main.matches) select fleets from matches") == ["", ""]
    running, ended = first_column("WITH m AS (SELECT * FROM matches) SELECT fleets FROM m ORDER BY id")
    assert running == "" and "+" in ended
    assert first_column("SELECT name FROM main.players JOIN main.matches USING (id)") == ["Bia"]


def test_status_and_match_know_rooms_and_deadlines(server):
    ctl, (ana, _) = Ctl(server.data), fill(server)
    ana.ok("create duel")
    for _ in "running", "stopped":
        [status] = ctl.rows("status")
        assert (status["duel_open"], status["duel_playing"], status["duel_finished"]) == (2, 1, 1)
        assert ctl.column("match", "matches") == [ENDED, SLOW]
        [room] = ctl.rows("match", ROOM)
        assert list(room.values()) == [ROOM, "duel", "open", 2, "Ana", 1, 3 * 86400, True]
        assert "deadline" in ctl("match", SLOW) and "deadline" not in ctl("match", ENDED)
        ctl("check")
        if status["running"]:
            server.stop()


def test_who_has_a_row_for_each_connection_and_kick_ends_them_all(server):
    ctl, (ana, _) = Ctl(server.data), fill(server)
    phone = server.connect(source="127.0.0.9")
    for request in "set shared=on", f"resume {ana.token}", f"open {SLOW}":
        phone.ok(request)
    rows = {(row["name"], row["address"], row["match"]) for row in ctl.rows("who")}
    assert rows == {("Ana", "127.0.0.1", None), ("Ana", "127.0.0.9", SLOW), ("Bia", "127.0.0.1", None)}
    ctl("kick", "ana")
    assert ana.wait("bye")["reason"] == phone.wait("bye")["reason"] == "kicked"


@pytest.mark.parametrize("running", [True, False])
def test_abort_closes_a_room_and_ends_a_sleeping_match(server, running):
    ctl, (ana, bia) = Ctl(server.data), fill(server)
    if not running:
        server.kill()
    ctl("abort", ROOM)
    ctl("abort", SLOW)
    assert f"no match {ROOM}" in ctl.fails("abort", ROOM) and "already ended" in ctl.fails("abort", SLOW)
    if running:
        assert [ana.wait("ended", match=match).kind for match in (ROOM, SLOW)] == ["ended"] * 2
        server.kill()
    server.start()
    ctl("check")
    ana, bia = server.resume(ana), server.resume(bia)
    assert games_of(ana) == games_of(bia) == {} and bia.take("invite") == []
    assert ana.ok(f"replay {SLOW}").rows[-1]["result"] == "aborted"
    ended_chats = server.sql("SELECT DISTINCT match_id FROM chat WHERE ended_at IS NOT NULL ORDER BY 1")
    assert ended_chats == [(ROOM,), (SLOW,), (ENDED,)]


def test_prune_takes_a_matchs_chat_and_spares_whoever_sits_in_a_room(server):
    ctl, guests = Ctl(server.data), [server.guest(), server.guest()]
    start("duel", guests)
    for request in "say bye", "resign", "create duel clock=3d", "say waiting":
        guests[0].ok(request)
    server.stop()
    ctl.alter("DELETE FROM tokens")
    assert "Deleted 1 match" in ctl("prune", "--before", "2999-01-01", "--yes")
    assert ctl.column("name", "players") == [guests[0].name]
    assert server.sql("SELECT text FROM chat") == [("waiting",)]
    ctl("check")


@pytest.mark.parametrize("fate", ["waits", "started", "unknown"])
def test_a_restored_room_keeps_its_number_unless_a_match_has_had_it(server, tmp_path, fate):
    ctl, (ana, bia) = Ctl(server.data), fill(server)
    ctl("backup", tmp_path / "backup.db")
    if fate == "started":
        bia.ok(f"join {ana.link}")
        for player in ana, bia:
            player.ok(f"in {ROOM} ready")
    server.stop()
    if fate == "unknown":
        (server.data / "naval.db").unlink()
    ctl("restore", tmp_path / "backup.db")
    ctl("check")
    server.start()
    ana, bia = server.resume(ana), server.resume(bia)
    room = int(bia.wait("invite")["match"])
    assert room > ENDED if fate == "started" else room == ROOM
    assert games_of(ana) == {room: "open", SLOW: "playing"}
    assert [line["text"] for line in ana.ok(f"chat {room}").rows] == ["in the room"]
    assert int(bia.ok("solo")["match"]) > max(room, ENDED)


@pytest.mark.parametrize(
    "damage, named",
    [
        ("DELETE FROM slow_matches", "match 2 is a slow match under way, but has no deadline"),
        ("INSERT INTO slow_matches VALUES (3, 0, 0, 3, 1, 0, '', 0, '')", "match 3 has a deadline, but is"),
        ("UPDATE slow_matches SET mode = 'melee'", "match 2 is listed with other terms"),
        ("UPDATE slow_matches SET due = 3 - due", "match 2 waits for other seats"),
        ("UPDATE slow_matches SET bot_due = 1", "match 2 waits for other seats"),
        ("UPDATE slow_matches SET in_play = 1", "match 2 has other seats in play"),
        ("UPDATE slow_matches SET deadline = deadline + 3600000", "match 2 has a deadline that does not fit"),
        ("UPDATE slow_matches SET deadline = deadline - 3600000", "match 2 has a deadline that does not fit"),
        ("UPDATE chat SET ended_at = NULL", "match 3 has chat with another end time"),
        ("UPDATE room_seats SET fleet = 'Z'", "room 1 is stored with a fleet that cannot be read"),
        ("UPDATE rooms SET mode = 'chess'", "room 1 is stored with unknown rules"),
        ("DELETE FROM room_seats", "room 1 has nobody in it"),
        (
            "UPDATE rooms SET id = 2; UPDATE room_seats SET room_id = 2; DELETE FROM invitations",
            "room 2 has already started",
        ),
    ],
)
def test_check_names_what_was_tampered_with(at_rest, damage, named):
    at_rest.alter(damage)
    assert named in at_rest.fails("check")
