"""A move a day: matches and rooms that wait for absent players, and the requests that go with them."""

import signal

import pytest
from games import befriend, start, to_move, win_duel
from harness import PASSWORD, at_once, eventually

HOUR, DAY = 3600, 86400


def games(player):
    return {row["match"]: row for row in player.ok("games").rows}


def slow_duel(server, clock="3d"):
    """The player who is to fire, the other, and the match."""
    players = [server.guest(), server.guest()]
    match = start("duel", players, private=f"clock={clock}")
    return *to_move(players), match


@pytest.mark.parametrize(
    "typed, seconds", [("90", 90), ("90s", 90), ("10M", 600), ("12h", 12 * HOUR), ("14d", 14 * DAY)]
)
def test_a_clock_takes_a_unit(server, typed, seconds):
    assert server.guest().ok(f"create duel clock={typed}")["clock"] == str(seconds)


def test_a_bad_duration_is_refused_with_its_cause(server):
    ana = server.guest()
    for typed in ["0", "15d", "1w", "1.5h", "-3d", "d", "", "3dd", "9" * 30 + "d"]:
        reply = ana.ask(f"create duel clock={typed}")
        assert reply.kind == "bad-request" and "from 1s to 14d" in reply["text"]
    assert "clock=1d" in ana.ask("find duel clock=2d")["text"]
    assert not games(ana)


def test_a_friend_joins_tomorrow_and_it_starts(rigged):
    ana = rigged.guest()
    room = ana.ok("create duel clock=3d")
    ana.ok("place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2")
    ana.ok("ready")
    ana.drop()
    rigged.restart()
    rigged.advance(DAY)

    bia = rigged.guest()
    bia.ok(f"join {room['match']} {room['code']}")
    bia.ok("ready")
    assert bia.wait("started")["clock"] == str(3 * DAY)
    assert not bia.take("away")
    ana = rigged.resume(ana)
    assert "match" not in ana.resumed and not ana.take()
    [game] = games(ana).values()
    assert (game["state"], game["players"]) == ("playing", f"{ana.name},{bia.name}")
    assert game["ms"] == str(3 * DAY * 1000)
    assert ana.resumed["due"] == ("1" if game["due"] == "yes" else "0")
    assert ana.ok(f"open {room['match']}")["state"] == "playing"
    assert ana.ok("board").of("row")[0]["cells"] == "+++++....."


def test_a_slow_match_that_is_not_current_says_only_due_and_ended(server):
    first, second, match = slow_duel(server)
    live = start("minefield", [second, server.guest()])
    second.take()
    first.ok("A1")
    first.ok("say your move")
    assert [(event.kind, event["match"]) for event in second.take()] == [("due", match)]
    assert second.refused(f"open {match}") == "busy"

    assert second.ok(f"in {match} B2").kind == "fire"
    assert [event.kind for event in second.take()] == ["shot", "turn"]
    assert second.ok("board")["match"] == live
    first.ok("resign")
    assert [(event.kind, event["match"]) for event in second.take()] == [("ended", match)]
    assert list(games(second)) == [live]


def test_taking_a_slow_seat_makes_it_current_unless_a_live_one_is_held(server):
    ana = server.guest()
    slow = ana.ok("create duel clock=1d")["match"]
    assert ana.ok("board")["match"] == slow
    live = ana.ok("find duel")["match"]
    other = ana.ok("create melee clock=1d")["match"]
    assert ana.ok("board")["match"] == live
    assert ana.ok(f"in {other} board")["mode"] == "melee"
    ana.ok("leave")
    assert ana.ok(f"join {slow}")["match"] == ana.ok("board")["match"] == slow


def test_in_names_the_cause_of_a_refusal(server):
    first, second, match = slow_duel(server)
    stranger = server.guest()
    for request in ["fire A1", "board", "chat", "say hi"]:
        reply = stranger.ask(f"in {match} {request}")
        assert (reply.kind, reply["text"]) == ("no-match", f"You have no seat in match {match}.")
    assert stranger.refused(f"open {match}") == "no-match"
    assert first.refused("in 999 board") == "no-such-match"
    for request in ["in", f"in {match}", f"in {match} quit", f"in {match} in {match} board", "in x A1"]:
        assert first.refused(request) == "bad-request"
    assert second.refused(f"in {match} A1") == "not-your-turn"


def test_games_puts_first_those_that_wait_and_have_least_time(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    waiting = ana.ok("create duel clock=2h")["match"]
    longer, shorter = [start("melee", [ana, bia], private=f"clock={clock}") for clock in ("3d", "1d")]
    aimed = start("melee", [ana, bia], private="clock=2h")
    ana.ok("A1")
    solo = ana.ok("solo")["match"]
    ana.ok("leave")
    assert [(match, row["due"]) for match, row in games(ana).items()] == [
        (shorter, "yes"), (longer, "yes"), (solo, "yes"), (aimed, "no"), (waiting, "no")
    ]
    assert rigged.resume(ana).resumed["due"] == "2"


def test_a_51st_slow_seat_is_refused_by_every_way_in(server):
    ana, bia = server.guest(), server.guest()
    rooms = [ana.ok("create duel clock=1d")["match"] for _ in range(49)]
    start("duel", [ana, bia], private="clock=1d")
    other = bia.ok("create duel clock=1d")
    for request in ["create duel clock=2h", "find duel clock=1d", f"join {other['match']} {other['code']}"]:
        reply = ana.ask(request)
        assert reply.kind == "too-many" and "50 slow matches" in reply["text"]
    ana.ok("find duel")
    ana.ok(f"in {rooms[0]} leave")
    ana.ok("find duel clock=1d")


def test_public_slow_matches_are_rated_and_never_pair_the_same_two_at_once(server):
    ana, bia = server.account("ana"), server.account("bia")
    rooms = [ana.ok("find duel clock=1d")["match"] for _ in range(2)]
    ana.ok(f"in {rooms[0]} ready")
    ana.drop()
    server.restart()
    bia, cid = server.resume(bia), server.account("cid")
    assert server.guest().ok("find duel")["match"] not in rooms
    assert bia.ok("find duel clock=24h")["match"] == rooms[0]
    bia.ok("ready")
    assert bia.wait("started")["rated"] == "yes"
    assert bia.ok("find duel clock=1d")["match"] not in rooms
    assert cid.ok("find duel clock=1d")["match"] == rooms[1]

    ana = server.resume(ana)
    ana.match = rooms[0]
    for player in (ana, bia):
        player.seat = int(player.ok(f"open {rooms[0]}")["seat"])
    win_duel(server, ana, bia)
    assert int(ana.wait("rating")["change"]) > 0


def test_finds_that_cross_pair_the_same_two_once(server):
    ana, bia = server.guest(), server.guest()
    at_once(*[lambda one=one: [one.ok("find duel clock=1d") for _ in range(10)] for one in (ana, bia)])
    assert sum("," in row["players"] for row in games(ana).values()) == 1


def test_the_clock_of_a_sleeping_match_runs_out_on_time(rigged):
    first, second, match = slow_duel(rigged, "1d")
    first.drop()
    second.ok("close")
    rigged.advance(DAY - 1)
    assert not second.take("due")
    rigged.advance(1)
    assert second.wait("due")["ms"] == str(DAY * 1000)
    second.drop()
    for timeouts in range(2, 6):
        rigged.advance(DAY)
        eventually(lambda: len(rigged.sql("SELECT * FROM actions")) == timeouts)
    assert rigged.sql("SELECT state FROM matches") == [("finished",)]
    assert not rigged.sql("SELECT * FROM slow_matches")
    assert "last" not in rigged.resume(second).resumed


def test_a_restart_refunds_no_time_but_leaves_an_hour(rigged):
    first, _, match = slow_duel(rigged, "3d")
    other, _, nearly_over = slow_duel(rigged, "3601")
    before = int(games(first)[match]["ms"])
    rigged.restart()
    assert before - 60_000 < int(games(rigged.resume(first))[match]["ms"]) < before
    rigged.advance(HOUR - 2)
    assert games(rigged.resume(other))[nearly_over]["due"] == "yes"
    assert not rigged.sql("SELECT * FROM actions")
    rigged.advance(3)
    eventually(lambda: rigged.sql("SELECT match_id, kind FROM actions") == [(int(nearly_over), "timeout")])


def test_a_slow_clock_does_not_run_out_while_shots_cannot_be_stored(rigged):
    first, second, match = slow_duel(rigged, "1d")
    rigged.advance(DAY - 10)
    rigged.rig("fail-after 0")
    assert first.refused("A1") == "unavailable"
    rigged.advance(20)
    rigged.rig("mend")
    eventually(lambda: first.ask("say back").mark == "ok")
    assert 3_500_000 < int(first.ok("board")["ms"]) <= HOUR * 1000
    first.ok("A1")


def test_a_computer_player_that_was_to_move_moves_after_a_restart(start_server):
    server = start_server("--bot-pause", "5000")
    ana = server.guest()
    ana.ok("create melee 2 clock=1d")
    ana.ok("bot easy")
    ana.ok("ready")
    server.restart()
    assert not server.sql("SELECT * FROM actions")
    eventually(lambda: server.sql("SELECT seat FROM actions") == [(1,)])


def test_a_slow_countdown_alerts_whoever_is_not_ready_and_outlives_a_restart(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    room = ana.ok("create duel clock=2d")
    ana.ok("close")
    ana.take()
    bia.ok(f"join {room['match']} {room['code']}")
    assert [(event.kind, event["ms"]) for event in ana.take()] == [("due", str(2 * DAY * 1000))]
    rigged.restart()
    assert rigged.resume(ana).resumed["due"] == "1"
    rigged.advance(2 * DAY)
    eventually(lambda: rigged.sql("SELECT state FROM matches") == [("playing",)])
    assert not rigged.sql("SELECT * FROM rooms")


def test_an_invitation_to_a_slow_match_waits_for_14_days(rigged):
    ana, bia = rigged.account("ana"), rigged.account("bia")
    befriend(ana, bia)
    bia.drop()
    room = ana.ok("create duel clock=1d")["match"]
    ana.ok("invite bia")
    rigged.restart()
    ana = rigged.resume(ana)
    rigged.advance(14 * DAY - 60)
    invitation = rigged.resume(bia).wait("invite")
    assert (invitation["match"], invitation["from"], invitation["clock"]) == (room, "ana", str(DAY))
    rigged.advance(120)
    ana.wait("ended", match=room)
    assert not rigged.resume(bia).take("invite") and not games(ana)


def test_a_slow_rematch_is_asked_for_once(server):
    first, second, match = slow_duel(server)
    first.ok("resign")
    again = first.ok("rematch")
    first.ok(f"open {match}")
    assert first.ok("rematch")["match"] == again["match"]
    server.restart(signal.SIGTERM)
    second = server.resume(second)
    second.ok(f"open {match}")
    assert second.ok("rematch")["match"] == again["match"] and again["clock"] == str(3 * DAY)


def test_deleting_an_account_gives_up_all_its_seats(server):
    ana, bia = server.account("ana"), server.account("bia")
    for _ in range(3):
        start("duel", [ana, bia], private="clock=1d")
    ana.ok("find duel clock=1d")
    ana.ok("create duel")
    ana.ok(f"unregister {PASSWORD}")
    assert not games(bia) and not server.sql("SELECT * FROM rooms")
    assert server.sql("SELECT DISTINCT state FROM matches") == [("finished",)]


def test_a_client_of_the_release_plays_its_live_match_undisturbed(server):
    ana, bia, cid = [server.account(name) for name in ("ana", "bia", "cid")]
    slow = [start("melee", [ana, bia], private="clock=1d") for _ in range(2)]
    ana = server.resume(ana)
    assert "match" not in ana.resumed and ana.refused("board") == "no-match"
    live = start("duel", [ana, cid])
    bia.ok(f"in {slow[0]} say hello")
    bia.ok(f"in {slow[0]} resign")
    ana = server.resume(ana)
    assert ana.resumed["match"] == live
    bia.ok(f"in {slow[1]} resign")
    win_duel(server, ana, cid)
    assert {event.kind for event in ana.take() if event.get("match", live) != live} == {"ended"}
    assert ana.ok("rematch")["clock"] == "30"


def test_a_person_with_nc_is_told_times_in_days(server):
    ana = server.guest(draw=True)
    start("melee", [ana, server.guest()], private="clock=3d")
    assert any("Round 1 (3 d 0 h)" in line for line in ana.prose)
    assert ana.ok("games").prose[1].split()[:7] == ["open", ana.match, "melee", "your", "move", "3", "d"]


def test_a_slow_melee_starts_with_whoever_never_said_ready(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    room = ana.ok("create melee 2 clock=1d")
    ana.drop()
    bia.ok(f"join {room['match']} {room['code']}")
    bia.ok("ready")
    rigged.advance(DAY)
    assert bia.wait("started")["players"] == f"{ana.name},{bia.name}"


def test_a_slow_countdown_does_not_run_out_while_nothing_can_be_stored(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    room = ana.ok("create duel clock=1d")
    bia.ok(f"join {room['match']} {room['code']}")
    rigged.advance(DAY - 10)
    rigged.rig("fail-after 0")
    assert ana.refused("place random") == "unavailable"
    rigged.advance(20)
    rigged.rig("mend")
    eventually(lambda: ana.ask("place random").mark == "ok")
    assert ana.ok("board")["ms"] == str(HOUR * 1000)


def test_whoever_comes_back_is_told_what_ended_and_what_was_said(rigged):
    first, second, match = slow_duel(rigged)
    second.drop()
    first.ok("say good game")
    rigged.advance(1)
    first.ok("resign")
    second = rigged.resume(second, draw=True)
    assert second.resumed["ended"] == match
    assert second.ok(f"open {match}").prose[-1] == f"<{first.name}> good game"
    second.drop()
    rigged.guest()
    assert "ended" not in rigged.resume(second).resumed
