"""Standings, ratings and history, and the plans of the queries behind all requests."""

import re
import subprocess

from games import befriend, fire_once_each, play_solo, start, win_duel
from harness import PASSWORD, program


def table(client, request, *keys):
    return [" ".join(row.get(key, "-") for key in keys) for row in client.ok(request).rows]


def test_a_matchmade_game_between_accounts_is_rated(server):
    ana, bia, cid = players = [server.account(name) for name in ["ana", "bia", "cid"]]
    match = start("minefield", players)
    fire_once_each(server, players)
    cid.ok("resign")
    cid.ok("find duel")
    bia.ok("resign")
    assert [event.kind for event in ana.take()[-2:]] == ["over", "rating"]
    assert ana.heard[-1] == {"match": match, "mode": "minefield", "rating": "1130", "change": "130"}
    assert cid.wait("rating")["change"] == "-110"
    assert table(ana, "top minefield", "rank", "name", "rating", "wins") == [
        "1 ana 1130 1",
        "2 bia 1062 0",
        "3 cid 890 0",
    ]
    profile = server.connect().ok("profile BIA")
    assert profile.rows[0].text == (
        "= standing mode=minefield rank=2 rating=1062 mu=25.717262 sigma=8.058224 wins=0 played=1 points=0"
    )
    assert profile["name"] == "bia" and re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", profile["since"])


def test_what_counts_and_what_is_rated(server):
    ana, bia, guest = server.account("ana"), server.account("bia"), server.guest()
    for mode, other, private in [("duel", bia, ""), ("duel", guest, None), ("melee", bia, None)]:
        start(mode, [ana, other], private)
        assert ana.started["rated"] == "no"
        fire_once_each(server, [ana, other])
        other.ok("resign")
    bia.ok(f"join {ana.ok('find minefield')['match']}")
    assert ana.wait("started")["rated"] == "no"
    bia.wait("started")
    fire_once_each(server, [ana, bia])
    bia.ok("resign")
    for request in ["create minefield", "bot easy", "resign"]:
        ana.ok(request)

    assert table(ana, "profile", "mode", "rank", "rating", "wins", "played") == [
        "minefield - - 1 1",
        "melee 1 - 1 1",
        "duel - - 2 2",
        "minefield - - 0 1",  # against `easy`, which is no standing
    ]
    assert ana.ok("top duel").rows == guest.ok("profile").rows == ana.take("rating") == []
    assert table(ana, "top duel by=wins", "name", "wins") == ["ana 2", "bia 0"]
    assert table(ana, "top melee", "name") == ["ana", "bia"]
    assert ana.refused("top solo") == "bad-request"


def test_equals_share_a_rank_on_every_page(server):
    players = [server.account(name) for name in ["ana", "bia", "cid", "dan"]]
    for winner, loser in (players[:2], players[2:]):
        start("duel", [winner, loser])
        win_duel(server, winner, loser)
    for by in ["rating", "wins", "points"]:
        assert table(players[0], f"top duel by={by}", "rank", "name") == ["1 ana", "1 cid", "3 bia", "3 dan"]
        assert table(players[0], f"top duel by={by} limit=2 offset=1", "rank", "name") == ["1 cid", "3 bia"]
    assert table(players[3], "profile", "rank") == ["3"]


def test_history_is_newest_first_by_when_a_match_ended(rigged):
    ana, bia = rigged.account("ana"), rigged.account("bia")
    solo = ana.ok("solo")["match"]
    duel = start("duel", [ana, bia])
    bia.ok("resign")
    rigged.advance(1)
    play_solo(rigged, ana, misses=2)
    rigged.advance(1)
    aborted = ana.ok("solo")["match"]
    ana.ok("resign")
    ana.ok("solo")
    assert table(bia, "history ana", "match", "players", "places", "points", "result") == [
        f"{aborted} ana - 0 aborted",
        f"{solo} ana 1 27 finished",
        f"{duel} ana,bia 1,2 0,0 finished",
    ]
    assert table(ana, "history offset=1 limit=1", "match") == [solo]
    assert bia.ok("profile ana")["best"] == "27" and "best" not in bia.ok("profile")
    assert rigged.connect().refused("history") == "sign-in" and ana.refused("history eva") == "no-such-player"


def test_no_request_scans_a_table_that_grows(rigged):
    rigged.rig("statements")  # those of the start-up
    ana, bia, guest = rigged.account("ana"), rigged.account("bia"), rigged.guest()
    befriend(ana, bia)
    match = start("duel", [ana, bia])
    win_duel(rigged, ana, bia)
    play_solo(rigged, guest)
    guest = rigged.resume(guest)
    guest.ok("sign Someone")
    guest.ok("nick Someone")
    slow = start("melee", [guest, bia], private="clock=2h")
    guest.ok("A1")
    rigged.guest().ok(f"watch {slow} {guest.code}")
    rigged.advance(7200)
    bia.wait("passed")
    for request in [
        "rematch",
        "invite bia",
        "leave",
        "friends",
        "matches",
        "highscores",
        "top duel",
        "top duel by=wins",
        "top duel by=points",
        "profile",
        "history bia",
        f"replay {match}",
        "friend remove bia",
        "block bia",
        "blocks",
        "unblock bia",
        f"password {PASSWORD}",
        "logout",
        f"login ana {PASSWORD}",
        "find duel clock=1d",
        "say hello",
        "chat",
        "games",
        "solo",
        f"unregister {PASSWORD}",
    ]:
        ana.ok(request)

    statements = [
        sql
        for sql in rigged.rig("statements").split("\t")
        if re.match(r"\s*(SELECT|UPDATE|DELETE|INSERT)", sql)
    ]
    assert len(statements) > 50
    for sql in statements:
        parameters = max(map(int, re.findall(r"\?(\d)", sql)), default=sql.count("?"))
        for _, parent, _, step in rigged.sql(f"EXPLAIN QUERY PLAN {sql}", *[None] * parameters):
            # High scores are the first five of an index. Friends and blocks are a thousand at most.
            bounded = "scores_by_shots" in step or "CONSTANT ROW" in step or "ORDER BY name_key" in sql
            bounded = bounded or "ORDER BY revoked" in sql  # an account's tokens, a hundred at most
            bounded = bounded or ("FROM versus" in sql and "TEMP" in step)  # three levels for each mode
            bounded = bounded or re.search("players_programs|unlisted_players|acts_in_force", step)  # few
            bounded = bounded or "json_each" in step  # the seats of one match
            bounded = bounded or ("AS page" in sql and parent == 0 and not re.match("SCAN (?!page)", step))
            assert not re.match("SCAN|USE TEMP", step) or bounded, f"{step}: {sql}"


def test_the_benchmark_fills_a_store_that_the_server_can_use(start_server, tmp_path):
    sizes = "--players 80 --matches 300 --small 60 --visits 3".split()
    report = subprocess.check_output([program("naval-bench"), "records", *sizes, "--data", tmp_path / "full"])
    assert re.search(rb"^history( +\d+\.\d+){3}$", report, re.MULTILINE)
    assert re.search(rb"^scores csv +600( +\d+\.\d+){3}$", report, re.MULTILINE)
    server = start_server(data=tmp_path / "full")
    assert server.sql("SELECT count(*) FROM players") == [(80,)]
    assert server.sql("SELECT sum(wins), sum(played) FROM standings") == [(300, 600)]
    assert server.connect().ok("replay 300").rows[-1]["result"] == "finished"
