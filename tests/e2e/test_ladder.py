"""The programs' ladder: its matches, its bounds, and what it gives way to."""

import math
import re

from games import cells, ships_of
from harness import ROOT, at_once, eventually
from operator_tools import Ctl


def play(server, program, cheat=False):
    """Its next match, to the `rating` event. It wins by reading the fleets, or else gives up early."""
    paired = program.wait("paired")
    program.ok("ready")
    started = program.wait("started", match=paired["match"])
    assert (paired["tournament"], started["rated"]) == ("ladder", "yes")
    program.opponent = started["players"].split(",")[1 - program.seat]
    shots = ships_of(server, program.match)[1 - program.seat] if cheat else cells(10)[:2]
    while (event := program.wait("turn", "rating", match=program.match)).kind == "turn":
        if event["seat"] == str(program.seat):
            program.ok(shots.pop() if shots else "resign")
    return event


def climber(server, name="robot", mode=""):
    program = server.program(name)
    assert program.ok(f"compete ladder {mode}")["tournament"] == "ladder"
    return program


def ladder_matches(server):
    return server.sql("SELECT count(*) FROM ladder_matches")[0][0]


def table(client):
    return {row["name"]: row for row in client.ok("top duel among=programs").rows}


def test_a_lone_program_is_rated_against_computer_players_that_stay_put(start_server):
    server = start_server("--max-rated-repeats", 1)
    robot = climber(server)
    before = table(robot)
    told, met, seats = [], set(), set()
    while len(told) < 8 or len(met) < 2 or len(seats) < 2:
        told.append(play(server, robot, cheat=True))
        met.add(robot.opponent)
        seats.add(robot.seat)
    robot.ok("compete off")
    after = table(robot)
    assert met <= before.keys() and all(after[name]["rating"] == before[name]["rating"] for name in before)
    assert sum(int(after[name]["played"]) for name in before) == int(after["robot"]["played"]) == len(told)
    assert int(after["robot"]["rating"]) == 1000 + sum(int(event["change"]) for event in told) > 1500
    history = robot.ok("ratings robot").rows
    assert [row["rating"] for row in history] == [event["rating"] for event in told]
    assert int(history[0]["margin"]) > int(history[-1]["margin"]) == int(after["robot"]["margin"])
    assert sum(int(row["played"]) for row in robot.ok("profile").of("versus")) == len(told)
    assert robot.ok("top duel").rows == []
    Ctl(server.data)("check")


def test_the_computer_players_are_rated_by_the_shares_that_the_manual_gives(server):
    measured, manual = ((ROOT / "docs" / page).read_text() for page in ("performance.md", "bots.md"))
    shares = re.findall(r"\| `(\w+)` \| ([\d.]+)% \| ([\d.]+)% \|", measured)
    shares += [("minefield", re.search(r"`hard` beats `normal` in ([\d.]+)%", measured)[1],
                re.search(r"\| `minefield` \| 2 \| \S+ \| (\S+)", measured)[1])]
    client, rated = server.guest(), []
    for mode, *percents in shares:
        hard, normal, easy = (int(row["rating"]) for row in client.ok(f"top {mode} among=programs").rows)
        for lead, percent in zip((hard - normal, normal - easy), map(float, percents)):
            assert abs(lead - 238 * math.log(percent / (100 - percent))) < 6
        rated.append((f"`{mode}`", easy, hard))
    for row in zip(("rating", "`easy`", "`hard`"), *rated):
        assert f"| {' | '.join(map(str, row))} |" in manual


def test_only_rated_games_for_two_have_a_ladder(server):
    robot = server.program("robot")
    for mode in ("solo", "melee", "chess", "duel duel"):
        assert robot.refused(f"compete ladder {mode}") == "bad-request"
    robot.ok("compete LADDER Minefield")
    assert robot.wait("started")["mode"] == "minefield"


def test_house_rules_have_ladders_too(server):
    robot = climber(server, mode="salvo")
    robot.wait("paired")
    robot.ok("ready")
    started = robot.wait("started")
    assert (started["mode"], started["rated"]) == ("salvo", "yes")
    assert robot.refused("compete ladder custom") == "bad-request"


def test_programs_of_like_strength_meet_each_other(server):
    def climb(program):
        changes = []
        while len(changes) < 2:
            event = play(server, program)
            if not program.opponent.startswith("bot-"):
                changes.append((event["match"], int(event["change"])))
        program.ok("compete off")
        return dict(changes)

    one, two = climber(server, "one"), climber(server, "two")
    first, second = at_once(lambda: climb(one), lambda: climb(two))
    assert first.keys() == second.keys() and all(first[match] != second[match] for match in first)
    Ctl(server.data)("check")


def test_old_matches_go_while_ratings_and_checks_stay_right(start_server):
    server = start_server("--max-ladder-matches", 3)
    robot, ctl = climber(server), Ctl(server.data)
    told = [play(server, robot, cheat=number % 10 == 0) for number in range(40)]
    robot.ok("compete off")
    assert ladder_matches(server) == server.sql("SELECT count(*) FROM matches")[0][0] == 3
    assert server.sql("SELECT count(DISTINCT match_id) FROM actions")[0][0] <= 3
    assert robot.refused(f"replay {told[0]['match']}") == "no-such-match"
    assert table(robot)["robot"]["played"] == "40"
    assert sum(int(row["played"]) for row in robot.ok("profile").of("versus")) == 40
    assert [int(row["played"]) for row in robot.ok("ratings robot").rows] == [2, 4, 6, 8, *range(9, 41)]
    ctl("check")
    server.stop()
    ctl.alter("UPDATE pruned_standings SET wins = wins + 1")
    assert "duel standing of robot" in ctl.fails("check")


def plays_and_then_waits(server, program, matches):
    for _ in range(matches):
        play(server, program)
    assert program.ok("games").rows == program.take("paired") == []


def test_the_pace_is_bounded_even_for_newcomers(start_server):
    rigged = start_server("--max-ladder-rate", 2, rigged=True)
    robot = climber(rigged)
    plays_and_then_waits(rigged, robot, 24 + 1)
    for _ in range(2):
        rigged.advance(3600)
        plays_and_then_waits(rigged, robot, 2)
    assert ladder_matches(rigged) == 29


def test_a_newcomer_does_not_wait_on_a_ladder_that_is_never_idle(start_server):
    rigged = start_server("--max-ladder-rate", 2, "--max-ladder-matches", 1, rigged=True)
    veteran = climber(rigged)
    for _ in range(3):
        play(rigged, veteran)
    veteran.ok("compete off")
    rigged.stop()
    Ctl(rigged.data).alter("UPDATE pruned_standings SET played = 197")
    rigged.start()
    veteran = rigged.resume(veteran)
    veteran.ok("compete ladder")
    plays_and_then_waits(rigged, veteran, 2 + 1)  # its 199th and 200th, and then the one that is for all
    plays_and_then_waits(rigged, climber(rigged, "newcomer", "russian"), 24 - 2)
    assert veteran.take("paired") == []


def test_one_match_at_a_time_while_a_person_plays(rigged):
    ana = rigged.guest()
    ana.ok("solo")
    climber(rigged, "one").wait("paired")
    other = climber(rigged, "two", "minefield")
    rigged.advance(2)
    assert other.take("paired") == []
    ana.ok("resign")
    rigged.advance(1)
    other.wait("paired")


def test_a_challenge_comes_before_the_next_match(rigged):
    robot, ana = climber(rigged), rigged.guest()
    robot.ok("set challenges=on")
    eventually(lambda: robot.ok("games").rows)
    assert ana.ok("programs").rows[0]["free"] == "yes"
    match = ana.ok("challenge robot duel")["match"]
    assert robot.refused(f"join {robot.wait('invite')['match']}") == "busy"
    play(rigged, robot)
    assert robot.wait("invite", "paired").kind == "invite"
    robot.ok(f"join {match}")
    robot.ok("leave")
    rigged.advance(1)
    play(rigged, robot)


def test_a_tournament_comes_before_the_ladder(rigged):
    robot = rigged.program("robot")
    number = robot.ok("tournament create format=swiss mode=duel Cup")["tournament"]
    for request in (f"tournament join {number}", f"compete {number}", "compete ladder"):
        robot.ok(request)
    rigged.advance(5)
    assert robot.take("paired") == []
    robot.ok(f"tournament cancel {number}")
    rigged.advance(1)
    play(rigged, robot)


def test_a_program_that_hangs_is_left_out_until_it_asks_again(rigged):
    robot = climber(rigged)
    robot.wait("paired")
    eventually(lambda: rigged.advance(10) or robot.take("forfeited"))
    rigged.advance(60)
    assert robot.take("paired") == [] and ladder_matches(rigged) == 1
    robot.ok("compete ladder")
    play(rigged, robot)


def test_a_match_outlives_a_restart_and_is_still_rated(server):
    robot = climber(server)
    robot.wait("paired")
    robot.ok("ready")
    robot.wait("turn", seat=robot.seat)
    robot.ok("A1")
    server.restart()
    robot = server.resume(robot)
    assert robot.resumed["match"] == robot.match
    robot.ok("compete ladder")
    eventually(lambda: robot.ok("board")["turn"] == str(robot.seat))
    robot.ok("resign")
    robot.wait("rating", match=robot.match)
    play(server, robot)
    assert table(robot)["robot"]["played"] == "2"
    Ctl(server.data)("check")
