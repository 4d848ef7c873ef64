"""Nothing is told before it is stored, and what was told survives kill -9."""

import resource
import select

import pytest
from games import ships_of, start, to_move, water_of, win_duel
from harness import PASSWORD, eventually


def seen(player):
    board = player.ok("board")
    return (
        board.rows,
        board.get("turn"),
        board.get("round"),
        board.get("aimed"),
        player.ok(f"replay {player.match}").rows,
    )


def silent(*clients):
    return select.select([client.socket for client in clients], [], [], 0.1)[0] == []


@pytest.mark.parametrize("mode, count", [("minefield", 3), ("duel", 2), ("melee", 3)])
def test_a_match_goes_on_from_its_last_acknowledged_shot(rigged, mode, count):
    players = [rigged.guest() for _ in range(count)]
    match = start(mode, players, private="clock=20")
    ships = ships_of(rigged, match)
    for shot in range(4):
        player = players[shot % count] if mode == "melee" else to_move(players)[0]
        player.ok(ships[(player.seat + 1) % count][shot])
    before = [seen(player) for player in players]
    rigged.advance(15)

    rigged.restart()
    players = [rigged.resume(player) for player in players]
    assert {player.resumed["match"] for player in players} == {match}
    assert [seen(player) for player in players] == before
    assert players[0].ok("board")["ms"] == "80000"
    for player in players[1:]:
        player.ok("resign")
    assert players[0].wait("over")["places"].startswith("1,")


def test_a_solo_goes_on_too(server):
    ana = server.guest()
    ana.ok("solo")
    ana.ok("A1 B2 C3")
    before = seen(ana)
    server.restart()
    ana = server.resume(ana)
    assert ana.resumed["match"] == ana.match and seen(ana) == before
    assert ana.ok("C3 D4")["total"] == "4"


def test_a_quick_shot_after_a_restart_leaves_the_absent_their_time_to_come_back(rigged):
    players = [rigged.guest(), rigged.guest()]
    start("duel", players)
    mover, _ = to_move(players)
    rigged.restart()
    mover = rigged.resume(mover)
    mover.ok("A1")
    assert mover.wait("turn")["ms"] == "90000"


def test_public_live_rooms_are_gone_and_their_numbers_are_not_used_again(server):
    ana = server.guest()
    before = ana.ok("find duel")["match"]
    server.restart()
    ana = server.resume(ana)
    assert "match" not in ana.resumed
    assert int(ana.ok("create duel")["match"]) > int(before)


def test_a_result_that_was_missed_outlives_a_restart(server):
    ana, bia = server.guest(), server.guest()
    match = start("duel", [ana, bia])
    ana.drop()
    bia.ok("resign")
    server.restart()
    assert server.resume(ana).resumed["last"] == match


def test_a_match_that_one_is_out_of_hides_neither_a_later_result_nor_a_solo(server):
    ana, bia, cid, *others = players = [server.guest() for _ in range(5)]
    running = start("melee", players)
    for player in (ana, bia, cid):
        player.ok("resign")
    solo = bia.ok("solo")["match"]
    rival = server.guest()
    missed = start("duel", [ana, rival])
    ana.drop()
    rival.ok("resign")
    server.restart()
    assert server.resume(ana).resumed["last"] == missed
    assert [server.resume(player).resumed["match"] for player in (bia, cid)] == [solo, running]


def test_nor_does_a_solo_that_lapsed_hide_a_missed_result(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    ana.ok("solo")
    missed = start("duel", [ana, bia])
    ana.drop()
    bia.ok("resign")
    rigged.advance(25 * 3600)
    eventually(lambda: rigged.sql("SELECT 1 FROM matches WHERE state = 'aborted'"))
    assert rigged.resume(ana).resumed["last"] == missed


def test_nobody_hears_of_a_shot_or_a_start_until_it_is_on_disk(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    ana.ok("find minefield")
    ana.take()

    def stalled(player, request):
        rigged.rig("stall")
        player.send(request)
        rigged.rig("await-stall")
        assert silent(ana, bia)
        rigged.connect().ok("highscores")
        rigged.rig("unstall")
        assert player.reply().mark == "ok"

    stalled(bia, "find minefield")
    ana.wait("started")
    mover, other = to_move([ana, bia])
    other.take()
    stalled(mover, water_of(rigged, ana.match, 7)[0])
    assert other.wait("shot")["result"] == "water"


def test_when_a_write_fails_nothing_changes_and_then_all_goes_on(rigged):
    ana, bia, waiter, late = [rigged.account(name) for name in ["ana", "bia", "cid", "dan"]]
    start("duel", [ana, bia])
    last = win_duel(rigged, ana, bia, but_last=True)
    waiter.ok("find minefield")
    before = seen(ana)
    for player in (ana, bia, waiter):
        player.take()

    rigged.rig("fail-after 0")
    assert ana.refused(last) == bia.refused("resign") == "unavailable"
    assert {late.refused(request) for request in ["find minefield", "solo", "friend add ana"]} == {
        "unavailable"
    }
    assert (
        rigged.connect().refused("guest")
        == rigged.connect().refused(f"register eva {PASSWORD}")
        == "unavailable"
    )
    assert waiter.refused(f"unregister {PASSWORD}") == "unavailable"
    for _ in range(4):
        rigged.advance(30)
    assert seen(ana) == before
    assert ana.take() == bia.take() == waiter.take() == late.take() == []

    rigged.rig("mend")
    ana.ok(last)
    assert ana.wait("rating")["change"] == "138"
    late.ok("find minefield")
    assert waiter.wait("started")["players"] == "cid,dan"


def test_a_real_limit_on_file_size_is_a_failed_write_too(server):
    ana = server.guest()
    ana.ok("solo")
    _, unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, unlimited))
    assert ana.refused("A1") == "unavailable"
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert eventually(lambda: ana.ask("A1").get("total")) == "1"


def test_each_action_is_stored_once_while_recent_and_when_filed(server):
    ana = server.guest()
    match = int(ana.ok("solo")["match"])
    fired = water_of(server, match, 10)[:40]
    for cell in fired:
        ana.ok(cell)
    server.restart()
    ana = server.resume(ana)
    assert server.sql("SELECT cells FROM actions ORDER BY number") == [(cell,) for cell in fired]
    assert server.sql("SELECT min(number), max(number) FROM recent_actions") == [(32, 40)]
    assert [row["cell"] for row in ana.ok(f"replay {match}").rows if "cell" in row] == fired

    ana.ok("resign")
    assert server.sql("SELECT count(*) FROM recent_actions") == [(0,)]
    assert server.sql("SELECT count(*) FROM filed_actions") == [(41,)]
