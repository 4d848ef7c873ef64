"""Tournaments go on after a restart, a restored backup, a failing disk and a kill."""

import random
import time
from contextlib import suppress

from competing import accounts, begin, column, lose, organise, take_part
from harness import PATIENCE, Client, at_once, eventually
from operator_tools import Ctl


def test_after_a_restart_entrants_have_a_minute_and_a_lost_room_opens_again(rigged):
    ana, bia = accounts(rigged, 2)
    number = organise(ana, "format=swiss mode=duel wait=5", ana, bia)
    lost = ana.wait("paired")
    rigged.restart()
    ana, bia = rigged.resume(ana), rigged.resume(bia)
    ana.ok(f"tournament resume {number}")
    rigged.advance(59)
    for player in ana, bia:
        player.ok(f"compete {number}")
    again = lose(ana, bia)
    assert again["game"] == "1" and again["match"] != lost["match"]


def test_a_game_under_way_in_a_restored_backup_is_played_again(server, tmp_path):
    ana, bia = accounts(server, 2)
    ctl = Ctl(server.data)
    number = organise(ana, "format=round-robin mode=duel", ana, bia)
    ctl("abort", begin(ana, bia)["match"])
    begin(ana, bia)
    ctl("backup", tmp_path / "backup.db")
    server.stop()
    ctl("restore", tmp_path / "backup.db")
    server.start()
    ana, bia = server.resume(ana), server.resume(bia)
    for player in ana, bia:
        player.ok(f"compete {number}")
    lose(ana, bia)
    assert bia.wait("tournament-over")["score"] == "1"
    assert [row.get("void") for row in ana.ok(f"tournament games {number}").rows] == [None, "yes", None]
    ctl("check")


def test_a_failing_disk_forfeits_nobody_and_the_next_game_opens_once_it_is_back(rigged):
    ana, bia = accounts(rigged, 2)
    number = organise(ana, "format=swiss mode=duel wait=10", ana, bia, compete=False)
    ana.ok(f"compete {number}")
    rigged.rig("fail-after 0")
    assert ana.refused(f"tournament pause {number}") == "unavailable"
    rigged.advance(60)
    eventually(lambda: int(rigged.rig("faults")) > 1)
    rigged.rig("mend")
    bia.ok(f"compete {number}")
    lose(ana, bia)


def test_killed_at_any_moment_each_game_counts_once(server):
    boss, *players = accounts(server, 5)
    number = organise(boss, "format=round-robin mode=minefield games=6", *players, compete=False)
    boss.drop()
    chance, kills = random.Random(15), []

    def keep_playing(player):
        deadline = time.monotonic() + 4 * PATIENCE
        while time.monotonic() < deadline:
            with suppress(OSError, AssertionError, TypeError, AttributeError):  # the server is gone
                again = Client(server.port)
                try:
                    again.ok(f"resume {player.token}")
                    return take_part(again, number, 7)
                finally:
                    again.close()
            time.sleep(0.01)

    def keep_killing():
        for results in range(0, 30, 3):
            eventually(lambda: server.sql("SELECT sum(ended) >= ? FROM tournament_games", results) == [(1,)])
            time.sleep(chance.random() / 50)
            server.restart(same_ports=True)
            kills.append(results)

    *told, _ = at_once(*[lambda player=player: keep_playing(player) for player in players], keep_killing)
    assert all(told) and len(kills) == 10
    reader = server.connect()
    assert set(column(reader, number, "played").values()) == {"18"}
    assert server.sql("SELECT state, count(*) FROM matches GROUP BY 1") == [("finished", 36)]
    wins = server.sql(
        """SELECT player, sum(place < (SELECT max(place) FROM results WHERE match = own.match))
           FROM results AS own GROUP BY 1"""
    )
    assert column(reader, number, "wins") == {name: str(count) for name, count in wins}
    Ctl(server.data)("check")
