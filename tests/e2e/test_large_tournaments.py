"""Tournaments near their limits, whose entrants are put straight into the database."""

import json
import sqlite3
from contextlib import closing

from api import fetch
from harness import eventually
from operator_tools import Ctl


def organise(server, options, names, awaited=True):
    """Returns the organiser of tournament 1."""
    boss = server.account("boss")
    boss.ok(f"tournament create {options} Grande")
    server.stop()
    with closing(sqlite3.connect(server.data / "naval.db")) as database, database:
        for name in names:
            add = "INSERT INTO players (kind, name, name_key, created_at, seen_at) VALUES (?, ?, ?, 0, 0)"
            player = database.execute(add, ("account", name, name)).lastrowid
            enter = "INSERT INTO entrants (tournament_id, player_id, awaited) VALUES (1, ?, ?)"
            database.execute(enter, (player, awaited))
    server.start()
    return server.resume(boss)


def test_the_thousand_and_first_entrant_is_refused(server):
    boss = organise(server, "format=swiss mode=duel", [f"p{number}" for number in range(1000)])
    for request in "tournament join 1", "tournament bot 1 easy":
        refusal = boss.ask(request)
        assert refusal.kind == "too-many" and "1000 entrants" in refusal["text"].replace(",", "")
    boss.ok("tournament remove 1 p7")
    boss.ok("tournament join 1")


def test_every_table_of_a_large_round_opens_and_goes_on_by_itself(server):
    names = [f"p{number}" for number in range(80)]
    boss = organise(server, "format=swiss mode=minefield games=2 clock=1d", names)
    boss.ok("tournament start 1")

    def tables():
        return [(row["state"], row["game"]) for row in boss.ok("tournament show 1").of("pairing")]

    assert tables() == [("playing", "1")] * 40
    for _ in range(2):  # the second time, it is drawn
        Ctl(server.data)("abort", (aborted := boss.ok("tournament show 1").of("pairing")[-1]["match"]))
        eventually(lambda: boss.ok("tournament show 1").of("pairing")[-1].get("match", aborted) != aborted)
    eventually(lambda: tables() == [("playing", "1")] * 39 + [("playing", "2")])
    Ctl(server.data)("check")


def test_cancelling_while_a_round_is_opening_leaves_no_game_behind(server):
    boss = organise(server, "format=swiss mode=minefield clock=1d", [f"p{number}" for number in range(200)])
    other_device = server.connect()
    other_device.ok("set shared=on")
    other_device.ok(f"resume {boss.token}")
    boss.send("tournament start 1")
    eventually(lambda: other_device.ok("tournament games 1").rows)
    other_device.ok("tournament cancel 1")
    eventually(lambda: server.sql("SELECT DISTINCT state FROM matches") == [("aborted",)])


def test_a_table_with_long_names_leaves_out_the_first_rounds_rather_than_flood_its_reader(server):
    names = ["海" * 23 + chr(0x4E00 + number) for number in range(80)]
    boss = organise(server, "format=round-robin mode=duel", names, awaited=False)
    boss.ok("tournament start 1")
    for _ in range(2):  # the second time, from memory
        shown = boss.ok("tournament show 1")
        rounds = [int(row["round"]) for row in shown.of("pairing")]
        assert 1 < rounds[0] < 50 and rounds == sorted([*range(rounds[0], 80)] * 40)
        assert {row["forfeits"] for row in shown.of("entrant")} == {"79"}
    assert len(boss.ok("tournament show 1 round=1").of("pairing")) == 40


def test_the_api_gives_a_table_that_takes_several_pieces(server):
    names = [f"p{number}" for number in range(100)]
    organise(server, "format=round-robin mode=duel", [name + "x" * 12 for name in names], False).ok(
        "tournament start 1"
    )
    shown = fetch(server, "/api/v1/tournaments/1").text
    assert len(shown) > 1 << 19 and len(json.loads(shown)["rows"]) > 4000
