"""Things that happen at the same moment. These also run under ThreadSanitizer."""

import itertools
from collections import Counter

import pytest
from games import cells, start, win_duel
from harness import PASSWORD, at_once

ROUNDS = range(8)


def together(*requests):
    """Sends each (client, request) before reading any reply."""
    for client, request in requests:
        client.send(request)
    return [client.reply() for client, _ in requests]


def outcomes(replies):
    return sorted("ok" if reply.mark == "ok" else reply.kind for reply in replies)


def test_300_who_find_at_once_are_each_seated_exactly_once(start_server):
    server = start_server("--max-per-address", 0)
    players = [server.guest() for _ in range(300)]
    wishes = itertools.cycle(
        ["find minefield 2", "find minefield 3", "find minefield 4", "find duel", "find melee"]
    )
    seats = together(*zip(players, wishes))
    assert len({(seat["match"], seat["seat"]) for seat in seats}) == 300
    sizes = Counter(seat["match"] for seat in seats)
    assert all(sizes[seat["match"]] == int(seat["seats"]) for seat in seats)
    together(*[(player, "ready") for player in players])
    for player, seat in zip(players, seats):
        started = player.wait("started")
        assert started["match"] == seat["match"] and started["players"].split(",")[player.seat] == player.name
    assert server.sql("SELECT count(*), count(DISTINCT player_id) FROM seats") == [(300, 300)]


def test_two_friend_requests_that_cross_make_one_friendship(server):
    ana, bia = server.account("ana"), server.account("bia")
    for _ in ROUNDS:
        replies = together((ana, "friend add bia"), (bia, "friend add ana"))
        assert sorted(reply["state"] for reply in replies) == ["asked", "friends"]
        assert server.sql("SELECT state FROM friendships") == [("friends",)] * 2
        ana.ok("friend remove bia")


def test_two_who_register_one_name_at_once(server):
    clients = [server.connect() for _ in range(4)]
    replies = together(
        *[(client, f"register {name} {PASSWORD}") for client, name in zip(clients, ["ana", "ANA"] * 2)]
    )
    assert outcomes(replies) == ["name-taken"] * 3 + ["ok"]


def test_a_crowd_of_sign_ins_takes_the_memory_of_two(server):
    def peak_mib():
        status = open(f"/proc/{server.process.pid}/status").read()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    clients = [server.connect() for _ in range(30)]
    before = peak_mib()
    together(*[(client, f"register player{number} {PASSWORD}") for number, client in enumerate(clients)])
    assert peak_mib() - before < 19 * 10  # all at once would be thirty times 19 MiB


@pytest.mark.parametrize("request_", ["find minefield", "create duel", "find melee"])
def test_a_request_sent_twice_seats_once(server, request_):
    ana = server.guest()
    first, second = together((ana, request_), (ana, request_))
    assert (second.kind, second["match"]) == ("busy", first["match"])
    assert ana.ok(f"join {first['match']}")["seat"] == first["seat"]
    assert len(ana.ok("board").of("seat")) == 1


def test_nor_when_it_is_sent_again_on_a_new_connection(server):
    player = server.guest()
    for _ in ROUNDS:
        again = server.connect()
        again.send(f"resume {player.token}", "find minefield")
        player.send("find minefield")
        again.reply(), again.reply()
        player = again
        assert [row["players"] for row in player.ok("matches").rows] == [player.name]
        player.ok("leave")


def test_a_race_for_the_last_seat_has_one_winner(server):
    host, *others = [server.guest() for _ in range(4)]
    for _ in ROUNDS:
        seat = host.ok("create minefield")
        replies = together(*[(other, f"join {seat['match']} {seat['code']}") for other in others])
        assert outcomes(replies) == ["not-open", "not-open", "ok"]
        host.ok("resign")
    assert server.sql("SELECT DISTINCT count(*) FROM seats GROUP BY match_id") == [(2,)]


def test_leaving_as_the_match_fills_is_either_before_or_after_the_start(server):
    for round_ in ROUNDS:
        stayer, leaver, joiner = [server.guest() for _ in range(3)]
        seat = stayer.ok("create minefield 3")
        join = f"join {seat['match']} {seat['code']}"
        leaver.ok(join)
        requests = [(leaver, "leave"), (joiner, join)]
        replies = together(*requests[:: 1 if round_ % 2 else -1])
        board = stayer.ok("board")
        assert (outcomes(replies), board["state"], len(board.of("seat"))) in [
            (["ok", "ok"], "open", 2),
            (["busy", "ok"], "playing", 3),
        ]


def test_dropping_while_the_start_is_being_stored(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    ana.ok("find minefield")
    rigged.rig("stall")
    bia.send("find minefield")
    rigged.rig("await-stall")
    ana.close()
    rigged.rig("unstall")
    assert bia.wait("started")["players"] == f"{ana.name},{bia.name}" and bia.wait("away")["seat"] == "0"


def test_two_who_ask_for_a_rematch_at_once_get_the_same_one(server):
    ana, bia = players = [server.guest(), server.guest()]
    start("minefield", players)
    for _ in ROUNDS:
        ana.ok("resign")
        one, other = together((ana, "rematch"), (bia, "rematch"))
        assert one["match"] == other["match"]
        ana.wait("started", match=one["match"])


@pytest.mark.parametrize("rival", ["clock", "resignation", "resignation first"])
def test_a_winning_shot_that_crosses_another_ending_ends_and_rates_once(rigged, rival):
    ana, bia = rigged.account("ana"), rigged.account("bia")
    start("duel", [ana, bia])
    last = win_duel(rigged, ana, bia, but_last=True)
    requests = [(ana, last), (bia, "resign")][:: -1 if rival == "resignation first" else 1]
    rigged.rig("stall")
    requests[0][0].send(requests[0][1])
    rigged.rig("await-stall")
    if rival == "clock":
        rigged.advance(30)
    else:
        requests[1][0].send(requests[1][1])
    rigged.rig("unstall")
    assert requests[0][0].reply().mark == "ok"
    assert rival == "clock" or requests[1][0].reply().kind == "no-match"
    rigged.advance(100)
    for player in (ana, bia):
        assert [event.kind for event in player.take("passed", "over", "rating")] == ["over", "rating"]
    assert rigged.sql("SELECT played, rating FROM standings") == [(1, 1138), (1, 927)]


def test_a_shot_just_after_the_clock_is_refused(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    start("duel", [ana, bia])
    last = win_duel(rigged, ana, bia, but_last=True)
    rigged.rig("stall")
    rigged.advance(30)
    rigged.rig("await-stall")
    ana.send(last)
    rigged.rig("unstall")
    assert ana.reply().kind == "not-your-turn" and [event.kind for event in bia.take("passed", "over")] == [
        "passed"
    ]


def test_a_replay_during_play_joins_the_events_without_gap_or_overlap(server):
    ana, watcher = server.guest(), server.guest()
    match = ana.ok("solo")["match"]
    watcher.ok(f"watch {match}")

    def replay_often():
        for _ in range(30):
            rows = watcher.ok(f"replay {match}").of("shot")
            assert rows == [event for event in watcher.heard if event.kind == "shot"]

    at_once(lambda: together(*[(ana, cell) for cell in cells(6, 10)]), replay_often)


def test_stopping_in_the_thick_of_it(server):
    players = [server.guest() for _ in range(12)]
    for number, player in enumerate(players):
        player.send(f"register player{number} {PASSWORD}" if number % 3 == 0 else "ping")
        player.send(
            *["create melee 3", "bot easy", "bot normal", "ready", "A1", "resign", "solo", "B2 C3"] * 20
        )
    players[1].wait("out")
    assert server.stop() == 0
    assert {player.rest()[-1] for player in players} == {"* bye reason=shutdown"}
