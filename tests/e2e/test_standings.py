"""What counts for the standings, and who is shown in them."""

import pytest
from games import fire_once_each, play_solo, ships_of, start, to_move, water_of, win_duel
from operator_tools import Ctl

UNPLAYED = "Not counted: fewer than two players fired."


def ranks(client, request):
    return [f"{row['rank']} {row['name']}" for row in client.ok(request).rows]


def play_briefly(server, mode, players):
    """The first wins. Returns whether it was rated."""
    start(mode, players)
    fire_once_each(server, players)
    for player in players[1:]:
        player.ok("resign")
    return players[0].started["rated"]


@pytest.mark.parametrize("mode", ["duel", "minefield", "melee"])
@pytest.mark.parametrize("shots", [0, 1])
def test_a_match_in_which_fewer_than_two_fired_has_places_but_does_not_count(server, mode, shots):
    ana, bia = players = [server.account("ana", draw=True), server.account("bia")]
    match = start(mode, players)
    if shots:
        (ana if mode == "melee" else to_move(players)[0]).ok(water_of(server, match, 5)[0])
    bia.ok("resign")
    over = ana.wait("over")
    assert (over["result"], over["places"]) == ("finished", "1,2")
    assert (over["counted"], over["reason"]) == ("no", "unplayed")
    assert [(event["rating"], event["change"]) for event in ana.take("rating")] == [("1000", "0")] * (
        mode != "melee"
    )
    assert UNPLAYED in ana.prose
    assert ana.ok("profile").rows == ana.ok(f"top {mode} by=wins").rows == []
    assert ana.ok("history").rows[0]["places"] == "1,2"

    told = ana.ok(f"replay {match}").rows
    server.restart()
    assert server.resume(ana).ok(f"replay {match}").rows == told and over in told
    Ctl(server.data)("check")


def test_a_win_by_the_clock_with_no_shot_leaves_a_rating_as_it_was(rigged):
    players = [rigged.account("ana"), rigged.account("bia")]
    play_briefly(rigged, "duel", players)
    assert "counted" not in players[0].wait("over")
    before = [player.ok("profile").rows for player in players]
    match = start("duel", players)
    for _ in range(5):
        rigged.advance(30)
        players[0].wait("passed")
    assert players[0].wait("over")["counted"] == "no"
    told = [player.wait("rating", match=match) for player in players]
    assert [(event["rating"], event["change"]) for event in told] == [("1138", "0"), ("927", "0")]
    assert [player.ok("profile").rows for player in players] == before
    Ctl(rigged.data)("check")


def test_two_of_three_firing_is_enough(server):
    players = [server.account(name) for name in ["ana", "bia", "cid"]]
    match = start("minefield", players)
    for cell in water_of(server, match, 7)[:2]:
        to_move(players)[0].ok(cell)
    for player in players[1:]:
        player.ok("resign")
    assert ranks(players[0], "top minefield") == ["1 ana", "2 cid", "3 bia"]


def test_a_match_stored_as_uncounted_gives_no_standing_rating_or_high_score(server):
    ana, bia, cid = [server.account(name) for name in ["ana", "bia", "cid"]]
    start("duel", [ana, bia])
    solo = cid.ok("solo")["match"]
    ctl = Ctl(server.data)
    server.stop()
    ctl.alter("UPDATE matches SET counts = 0")
    server.start()
    ana, bia, cid = [server.resume(player, draw=True) for player in (ana, bia, cid)]
    win_duel(server, ana, bia)
    for cell in ships_of(server, solo)[0]:
        cid.ok(cell)
    for player in (ana, cid):
        over = player.wait("over")
        assert (over["result"], over["counted"], over.get("reason")) == ("finished", "no", None)
        assert "Not counted for rankings or high scores." in player.prose
    assert ana.wait("rating")["change"] == "0" and cid.take("highscore") == []
    assert ana.ok("top duel by=wins").rows == ana.ok("highscores").rows == []
    assert "best" not in cid.ok("profile")
    ctl("check")

    server.stop()
    ctl.alter("UPDATE seats SET rating_change = 9 WHERE match_id = 1")
    assert "match 1 has rating change 9" in ctl.fails("check")


def test_the_same_players_get_only_so_many_rated_matches_in_a_day(start_server):
    server = start_server("--max-rated-repeats", 2, rigged=True)
    ana, bia, cid = [server.account(name) for name in ["ana", "bia", "cid"]]
    assert play_briefly(server, "duel", [ana, bia]) == "yes"
    server.advance(3600)
    assert play_briefly(server, "minefield", [bia, ana]) == "yes"
    ana.take()
    assert play_briefly(server, "duel", [ana, bia]) == "no" and ana.take("rating") == []
    assert ana.ok("top duel").rows[0]["wins"] == "2"
    assert play_briefly(server, "duel", [ana, cid]) == "yes"
    assert play_briefly(server, "minefield", [ana, bia, cid]) == "yes"
    server.advance(23 * 3600)
    assert [play_briefly(server, "duel", [bia, ana]) for _ in range(2)] == ["yes", "no"]
    Ctl(server.data)("check")


@pytest.mark.parametrize("flags, sixth", [([], "no"), (["--max-rated-repeats", 0], "yes")])
def test_five_rated_repeats_are_usual_and_a_restart_gives_no_more(start_server, flags, sixth):
    server = start_server(*flags)
    players = [server.account("ana"), server.account("bia")]
    assert [play_briefly(server, "duel", players) for _ in range(5)] == ["yes"] * 5
    server.restart()
    assert play_briefly(server, "duel", [server.resume(player) for player in players]) == sixth


def test_a_banned_player_is_in_no_table_until_the_ban_is_lifted(server):
    ana, bia, cid = [server.account(name) for name in ["ana", "bia", "cid"]]
    for winner, loser in [(ana, bia), (ana, cid), (bia, cid)]:
        start("duel", [winner, loser])
        win_duel(server, winner, loser)
    for _ in range(5):
        play_solo(server, ana)
    play_solo(server, bia, misses=2)
    ctl, file = Ctl(server.data), server.data / "high_scores.txt"

    ctl("ban", "ana")
    for by in ["rating", "wins", "points"]:
        assert ranks(bia, f"top duel by={by}") == ["1 bia", "2 cid"]
        assert ranks(bia, f"top duel by={by} offset=1") == ["2 cid"]
    assert [bia.ok(f"profile {name}").rows[0].get("rank") for name in ["ana", "bia"]] == [None, "1"]
    assert ranks(bia, "highscores") == ["1 bia"] and file.read_text() == "bia\t27\n"
    play_solo(server, cid, misses=1)
    assert cid.wait("highscore")["rank"] == "1"
    for words in [("export", "standings"), ("export", "highscores"), ("sql", "SELECT * FROM rankings")]:
        assert sorted(ctl.column("name", *words)) == ["bia", "cid"]
    assert ctl.column("name", "sql", "SELECT name FROM solo_scores ORDER BY rank") == ["cid", "bia"]
    ctl("check")

    ctl("unban", "ana")
    assert ranks(bia, "top duel") == ["1 ana", "2 bia", "3 cid"]
    assert file.read_text() == "ana\t25\n" * 5


@pytest.mark.parametrize("stopped", [False, True])
def test_a_banned_player_holds_no_seat_in_a_room(server, stopped):
    ana, bia, ctl = server.account("ana"), server.account("bia"), Ctl(server.data)
    alone = ana.ok("find duel clock=1d")["match"]
    shared = [bia.ok(f"create minefield 3 clock={clock}") for clock in ("3d", "30")]
    for room in shared:
        ana.ok(f"join {room['match']} {room['code']}")
    if stopped:
        server.stop()
    ctl("ban", "ana")
    if stopped:
        server.start()
        bia = server.resume(bia)
    else:
        assert bia.wait("left")["name"] == "ana"
    assert [game["players"] for game in bia.ok("games").rows] == ["bia", "bia"]
    assert bia.ok("find duel clock=1d")["match"] != alone
    assert server.sql("SELECT DISTINCT player_id FROM room_seats") == [(2,)]
    ctl("check")
