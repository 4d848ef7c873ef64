"""Clocks, countdowns and absence, most under a clock that the test moves."""

import signal
import time

from games import start, to_move, water_of
from harness import eventually


def test_three_lost_turns_put_a_player_out(rigged):
    players = [rigged.guest(), rigged.guest()]
    match = start("duel", players, private="clock=10")
    idle, active = to_move(players)
    for cell in water_of(rigged, match, 10)[:2]:
        rigged.advance(9.999)
        assert idle.ok("board")["ms"] == "1"
        rigged.advance(0.001)
        assert active.wait("passed")["seat"] == str(idle.seat)
        assert idle.refused("A1") == "not-your-turn"
        active.ok(cell)
    rigged.advance(10)
    assert active.wait("out")["reason"] == "timeout"
    assert active.wait("over")["places"].split(",")[active.seat] == "1"


def test_a_melee_in_which_all_time_out_is_aborted(rigged):
    players = [rigged.account("ana"), rigged.account("bia")]
    start("melee", players)
    for number in [1, 2, 3]:
        players[0].wait("round", round=number, ms=60000)
        rigged.advance(60)
    assert players[0].wait("over")["result"] == "aborted"
    assert players[0].ok("top melee").rows == []


def test_a_duel_starts_at_the_end_of_its_countdown_with_the_fleets_as_they_stand(rigged):
    ana, bia, cid = rigged.guest(), rigged.guest(), rigged.guest()
    ana.ok("find duel")
    dealt = ana.wait("fleet")
    bia.ok("find duel")
    assert ana.wait("starting")["ms"] == "90000"
    rigged.advance(80)
    bia.ok("leave")
    rigged.advance(80)
    assert ana.ok("board")["state"] == "open"
    cid.ok("find duel")
    rigged.advance(89)
    assert ana.ok("board")["state"] == "starting"
    rigged.advance(1)
    ana.wait("started")
    assert ana.wait("fleet") == dealt


def test_whoever_is_not_ready_when_a_melee_countdown_ends_loses_the_seat(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    seat = bia.ok("create melee clock=5")
    ana.ok(f"join {seat['match']} {seat['code']}")
    ana.ok("start")
    assert ana.wait("starting")["ms"] == "30000"
    rigged.advance(30)
    assert ana.wait("left")["reason"] == bia.wait("left")["reason"] == "not-ready"
    assert ana.wait("started")["players"] == f"{ana.name},bot-normal-1"
    assert bia.refused("board") == "no-match"


def test_a_full_melee_in_which_nobody_is_ready_is_dropped(rigged):
    ana, watcher = rigged.guest(), rigged.guest()
    seat = ana.ok("create melee 2")
    watcher.ok(f"watch {seat['match']} {seat['code']}")
    ana.ok("bot easy")
    rigged.advance(30)
    assert watcher.wait("closed")["match"] == seat["match"]
    assert ana.refused(f"replay {seat['match']}") == "no-such-match"


def test_before_the_start_a_public_seat_is_freed_at_once(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    for player in (ana, bia):
        player.ok("find minefield 3")
    bia.ok("logout")
    assert ana.wait("left")["reason"] == "away"


def test_a_private_match_waits_for_somebody_who_is_away(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    seat = ana.ok("create duel")
    ana.ok("ready")
    dealt = ana.wait("fleet")
    ana.drop()
    bia.ok(f"join {seat['match']} {seat['code']}")
    assert bia.wait("away")["seat"] == "0"
    rigged.advance(3000)
    assert bia.take("starting", "started") == []

    ana = rigged.resume(ana)
    assert [event.kind for event in ana.events] == ["seated", "seated", "fleet", "ready", "back", "starting"]
    assert ana.wait("fleet") == dealt and bia.wait("starting")["ms"] == "90000"
    ana.drop()
    bia.ok("ready")
    rigged.advance(3599)
    assert bia.take("started", "left") == []
    rigged.advance(1)
    assert bia.wait("left")["reason"] == "away"


def test_a_private_minefield_that_filled_meanwhile_starts_when_its_player_is_back(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    seat = ana.ok("create minefield")
    ana.drop()
    bia.ok(f"join {seat['match']} {seat['code']}")
    assert bia.take("started") == []
    assert [event.kind for event in rigged.resume(ana).events[-3:]] == ["started", "fleet", "turn"]


def test_the_clock_runs_for_somebody_who_is_away_so_no_match_hangs(rigged):
    players = [rigged.guest() for _ in range(3)]
    start("minefield", players)
    mover, second, third = to_move(players)
    mover.drop()
    assert second.wait("away")["seat"] == str(mover.seat)
    assert rigged.resume(third).wait("away")["seat"] == str(mover.seat)
    rigged.advance(30)
    assert second.wait("passed")["seat"] == str(mover.seat)
    assert rigged.resume(mover).resumed["match"] == mover.match
    assert second.wait("back")["seat"] == str(mover.seat)


def test_a_server_that_stood_still_gives_the_time_back(server):
    quick, idle, slow, placing = ([server.guest(), server.guest()] for _ in range(4))
    start("duel", slow, private="clock=1d")
    for player in placing:
        player.ok("find duel")
    start("duel", idle, private="clock=3")
    start("duel", quick, private="clock=3")
    mover, began = to_move(quick)[0], time.monotonic()
    before = [int(pair[0].ok("board")["ms"]) for pair in (placing, slow)]

    server.process.send_signal(signal.SIGSTOP)
    mover.send("A1")
    time.sleep(3.5)
    server.process.send_signal(signal.SIGCONT)
    assert mover.reply().mark == "ok" and idle[0].take("passed") == []
    countdown, day = (was - int(pair[0].ok("board")["ms"]) for was, pair in zip(before, (placing, slow)))
    assert -500 < countdown < (time.monotonic() - began - 3) * 1000
    assert day > 3400, "a slow deadline is a time of day"
    eventually(lambda: "stood still" in server.log())
    idle[0].wait("passed")


def test_a_slow_deadline_that_passed_while_the_server_stood_still_leaves_an_hour(rigged):
    awake, asleep = ([rigged.guest(), rigged.guest()] for _ in range(2))
    for pair in awake, asleep:
        start("duel", pair, private="clock=1d")
    for player in asleep:
        player.ok("close")
    for hours in 23.5, 48:
        rigged.rig(f"stand-still {round(hours * 3600_000)}")
        assert {pair[0].ok("games").rows[0]["ms"] for pair in (awake, asleep)} == {"3600000"}
        assert awake[0].ok("board")["ms"] == "3600000"
    rigged.advance(3599)
    assert rigged.sql("SELECT kind FROM actions") == []
    rigged.advance(1)
    eventually(lambda: rigged.sql("SELECT kind FROM actions") == [("timeout",)] * 2)
