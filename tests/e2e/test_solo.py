from games import commitment, play_solo, ships_of, water_of
from harness import PASSWORD, eventually


def scores(client):
    return [(row["name"], int(row["shots"])) for row in client.ok("highscores").rows]


def test_an_order_is_answered_with_its_counts_and_the_totals(server):
    ana = server.guest()
    match = ana.ok("solo")["match"]
    [started] = ana.take()
    assert (started.kind, started["clock"], started["players"], started["seat"]) == (
        "started",
        "0",
        ana.name,
        "0",
    )
    hits, water = ships_of(server, match)[0], water_of(server, match, 10)

    reply = ana.ok(f"fire {hits[0].lower()}, {water[0]},{water[1]}")
    assert reply.text == "ok fire hits=1 water=2 ignored=0 total=3 total_hits=1 accuracy=33 afloat=96"
    assert [event.text for event in ana.take()] == [
        f"* shot match={match} seat=0 cell={hits[0]} result=hit points=1",
        f"* shot match={match} seat=0 cell={water[0]} result=water points=2",
        f"* shot match={match} seat=0 cell={water[1]} result=water points=3",
    ]
    assert ana.ok(f"{hits[1]} {hits[1]} {water[0]}").text.startswith(
        "ok fire hits=1 water=0 ignored=2 total=4 "
    )
    assert ana.ok(water[0]).text.startswith("ok fire hits=0 water=0 ignored=1 total=4 ")


def test_a_bad_order_is_refused_whole_and_costs_nothing(server):
    ana = server.guest()
    ana.ok("solo")
    assert ana.refused("A1 A2 A3 A4") == "too-many"
    for order in ["A1 K1", "A1 A11", "A0", "fire A1 banana", "fire ,", "A1 A100"]:
        assert ana.refused(order) == "bad-cell"
    assert ana.refused("fire") == "bad-request"
    assert ana.ok("A1")["total"] == "1"


def test_the_end_reveals_the_layout_that_was_promised(server):
    ana = server.guest()
    play_solo(server, ana, misses=5)
    over = ana.wait("over")
    assert (over["result"], over["places"], over["points"], over["bombs"]) == ("finished", "1", "30", "")
    assert commitment(over) == ana.wait("started")["commit"]
    assert [event.kind for event in ana.heard[-2:]] == ["over", "highscore"]
    assert ana.refused("A1") == "no-match"


def test_a_guest_signs_a_high_score_and_the_file_follows(server):
    server.account("Bia")
    ana = server.guest()
    assert ana.refused("sign Ana") == "nothing-to-sign"
    match = play_solo(server, ana)
    assert ana.wait("highscore") == {"match": match, "rank": "1", "shots": "25", "sign": "yes"}
    assert (server.data / "high_scores.txt").read_text() == f"{ana.name}\t25\n"

    ana = server.resume(ana)
    assert ana.wait("highscore")["sign"] == "yes"
    for taken in ["bia", "BIA", "b\u200bia", "\u00a0Bia"]:
        assert ana.refused(f"sign {taken}") == "name-taken"
    for bad in ["", "x" * 33, "a\tb", "a\x1b[2Jb", "a\u202eb", "a\u2028b", "Guest-9", "bot-x", "\u200b"]:
        assert ana.refused(f"sign {bad}") == "bad-name"
    ana.ok('sign Joa\u0303o "J" = <b>')
    assert scores(ana) == [('João "J" = <b>', 25)]
    assert (server.data / "high_scores.txt").read_text() == 'João "J" = <b>\t25\n'
    assert ana.refused("sign Again") == "nothing-to-sign"

    ana.ok(f"register Ana {PASSWORD}")
    assert (server.data / "high_scores.txt").read_text() == "Ana\t25\n"


def test_the_table_holds_five_and_an_equal_of_the_fifth_stays_out(server):
    ana, bia = server.account("ana"), server.account("bia")
    for player, misses in [(ana, 4), (bia, 4), (ana, 9), (ana, 1), (ana, 9)]:
        play_solo(server, player, misses)
        assert "sign" not in player.wait("highscore")
    play_solo(server, bia, 9)
    assert bia.take("highscore") == []
    play_solo(server, bia, 8)
    assert bia.wait("highscore")["rank"] == "4"
    assert scores(server.connect()) == [("ana", 26), ("ana", 29), ("bia", 29), ("bia", 33), ("ana", 34)]


def test_a_missing_or_stale_file_of_high_scores_is_rebuilt_at_start(server):
    play_solo(server, server.account("ana"))
    file = server.data / "high_scores.txt"
    for spoil in [file.unlink, lambda: file.write_text("cheat\t1\n")]:
        server.stop()
        spoil()
        server.start()
        assert file.read_text() == "ana\t25\n"


def test_sitting_elsewhere_sets_a_solo_aside(server):
    ana = server.guest()
    match = ana.ok("solo")["match"]
    ana.ok("A1")
    ana.ok("find duel")
    assert ana.refused("A2") == "not-started"
    assert ana.refused("solo") == "busy"
    ana.ok("leave")
    assert ana.ok("solo").items() >= {"match": match, "resumed": "yes"}.items()
    assert ana.ok("A2")["total"] == "2"


def test_resigning_aborts_it(server):
    ana = server.guest()
    match = ana.ok("solo")["match"]
    ana.ok("resign")
    over = ana.wait("over")
    assert over["result"] == "aborted" and "places" not in over
    assert scores(ana) == []
    assert ana.ok("solo")["match"] != match


def test_it_is_aborted_after_a_day_away_but_not_a_day_idle(rigged):
    gone, idle = rigged.guest(), rigged.guest()
    lost, kept = gone.ok("solo")["match"], idle.ok("solo")["match"]
    gone.drop()
    rigged.advance(23 * 3600)
    assert rigged.guest().ok(f"replay {lost}").of("over") == []
    rigged.advance(3700)
    eventually(lambda: rigged.sql("SELECT 1 FROM matches WHERE state = 'aborted'"))
    assert rigged.resume(gone).resumed["last"] == lost
    assert idle.ok("solo").items() >= {"match": kept, "resumed": "yes"}.items()
