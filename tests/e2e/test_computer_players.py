import re
import select
import subprocess

import pytest
from games import cells, fleet_cells, play_solo, start
from harness import PATIENCE, ROOT, program

SIDES = {"duel": 10, "minefield": 7, "melee": 5}


def sit_with_bots(player, mode, levels):
    seat = player.ok(f"create {mode} {len(levels) + 1} pause=0")
    for level in levels:
        player.ok(f"bot {level}")
    if mode != "minefield":
        player.ok("ready")
    player.wait("started", match=seat["match"])
    return seat


def sweep(player, mode):
    """Fires in reading order until the match is over, and returns its `over`."""
    left = cells(SIDES[mode])
    while (event := player.wait("turn", "round", "out", "over")).kind != "over":
        if event.kind == "out" and int(event["seat"]) == player.seat:
            return player.wait("over")
        if event.kind == "round" or (event.kind == "turn" and int(event["seat"]) == player.seat):
            while (reply := player.ask(left.pop(0))).mark == "err":
                assert reply.kind in ("repeated", "own-ship")
    return event


@pytest.mark.parametrize("mode, levels", [
    ("duel", ["hard"]),
    ("minefield", ["hard"]),
    ("minefield", ["hard", "normal", "easy"]),
    ("melee", ["hard"]),
    ("melee", ["hard", "normal", "easy"] * 3),
])
def test_computer_players_play_to_the_end_without_losing_a_turn(server, mode, levels):
    ana = server.guest()
    seat = sit_with_bots(ana, mode, levels)
    assert sweep(ana, mode)["result"] == "finished"
    replay = ana.ok(f"replay {seat['match']}")
    assert replay.of("passed") == []
    assert {shot["seat"] for shot in replay.of("shot")} == {str(seat) for seat in range(len(levels) + 1)}


def test_a_hundred_matches_against_hard_run_at_once(server):
    players = [server.guest() for _ in range(100)]
    for player in players:
        sit_with_bots(player, "duel", ["hard"])
    for cell in cells(10)[:10]:
        for player in players:
            player.wait("turn", seat=player.seat)
            player.send(cell)
    for player in players:
        player.wait("turn", seat=player.seat)
        assert len([shot for shot in player.events if shot.kind == "shot"]) in (20, 21)


def test_the_coach_judges_each_shot_of_a_duel_and_says_the_same_after_a_restart(server):
    ana = server.guest()
    match = sit_with_bots(ana, "duel", ["hard"])["match"]
    fleets = [fleet_cells(fleet) for fleet in sweep(ana, "duel")["fleets"].split("/")]
    shots = [(shot["seat"], shot["cell"]) for shot in ana.heard if shot.kind == "shot"]

    lesson = ana.ok(f"analyse {match}")
    assert [(move["seat"], move["cell"]) for move in lesson.of("move")] == shots
    assert all(0 <= float(move["chance"]) <= float(move["best_chance"]) <= 1 for move in lesson.of("move"))
    assert [verdict["seat"] for verdict in lesson.of("verdict")] == ["0", "1"]
    for seat, verdict in enumerate(lesson.of("verdict")):
        moves = [move for move in lesson.of("move") if move["seat"] == str(seat)]
        taken, best = (sum(float(move[key]) for move in moves) for key in ("chance", "best_chance"))
        hits = sum(move["cell"] in fleets[1 - seat] for move in moves)
        assert int(verdict["accuracy"]) == pytest.approx(100 * taken / best, abs=0.51)
        assert float(verdict["luck"]) == pytest.approx(hits - taken, abs=0.051)
    ours, theirs = (int(verdict["accuracy"]) for verdict in lesson.of("verdict"))
    assert ours < theirs

    server.restart()
    assert server.resume(ana).ok(f"analyse {match}").rows == lesson.rows


@pytest.mark.parametrize("rules, level", [
    ("salvo", "hard"), ("russian", "normal"), ("portuguese", "easy"), ("brazilian", "hard"),
    ("custom size=16x5 fleet=8,T,V,1 shots=5", "hard"),
])
def test_a_computer_player_plays_by_house_rules_and_the_coach_judges_it(server, rules, level):
    ana = server.guest()
    seat = ana.ok(f"create {rules} pause=0")
    ana.ok(f"bot {level}")
    ana.ok("ready")
    left = [f"{chr(ord('A') + row)}{col + 1}"
            for row in range(int(seat["rows"])) for col in range(int(seat["cols"]))]
    while (event := ana.wait("turn", "over")).kind != "over":
        if event["seat"] == seat["seat"]:
            ana.ok("fire " + " ".join(left.pop() for _ in range(int(event["shots"]))))
    assert event["result"] == "finished"
    assert [heard for heard in ana.heard if heard.kind == "passed"] == []

    shots = [(shot["seat"], shot["cell"]) for shot in ana.heard if shot.kind == "shot"]
    moves = ana.ok(f"analyse {seat['match']}").of("move")
    assert [(move["seat"], move["cell"]) for move in moves] == shots
    assert all(0 <= float(move["chance"]) <= float(move["best_chance"]) <= 1 for move in moves)


def test_the_coach_sees_the_luck_in_a_solo_without_a_miss(server):
    ana = server.guest()
    lesson = server.connect().ok(f"analyse {play_solo(server, ana)}")
    assert len(lesson.of("move")) == 25
    [verdict] = lesson.of("verdict")
    assert float(verdict["luck"]) > 5


def test_the_coach_keeps_quiet_about_running_private_and_other_matches(server):
    ana, bia, stranger = server.guest(), server.guest(), server.guest()
    assert ana.refused(f"analyse {ana.ok('solo')['match']}") == "not-open"

    match = start("duel", [ana, bia], private="")
    assert ana.refused(f"analyse {match}") == "not-open"
    ana.ok("resign")
    assert stranger.refused(f"analyse {match}") == "not-invited"
    assert len(stranger.ok(f"analyse {match} {ana.code}").of("verdict")) == 2

    match = start("minefield", [ana, bia])
    ana.ok("resign")
    assert ana.refused(f"analyse {match}") == "bad-request"


def test_a_queue_of_analyses_does_not_hold_up_a_computer_player(server):
    ana = server.guest()
    matches = [play_solo(server, ana, misses=misses) for misses in range(35, 75)]
    students = [server.connect() for _ in matches]
    for student, match in zip(students, matches):
        student.send(f"analyse {match}")

    def answered():
        return len(select.select([student.socket for student in students], [], [], PATIENCE)[0])

    assert answered() > 0
    bia = server.guest()
    sit_with_bots(bia, "duel", ["hard"])
    bia.wait("turn", seat=bia.seat)
    bia.ok("A1")
    bia.wait("shot", seat=1 - bia.seat)
    assert answered() < len(students)


def bench(*words):
    command = [program("naval-bench"), *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


@pytest.mark.parametrize("trial, rows", [
    ("duel", 3), ("rim", 3), ("placement", 2), ("solo", 3), ("minefield", 9), ("melee", 9)
])
def test_the_benchmark_gives_the_same_figures_on_any_number_of_threads(trial, rows):
    def figures(*flags):
        output = bench("bots", "--trial", trial, "--games", 4 if trial == "solo" else 40, *flags).stdout
        return [line.split()[:-2] for line in output.splitlines() if re.match(r"\S+( +[\d.]+){5}", line)]

    assert len(alone := figures("--threads", 1)) == rows
    assert figures("--threads", 3) == alone
    assert figures("--seed", 2) != alone


def test_the_benchmark_names_a_bad_flag():
    for flag, value in [("--games", "0"), ("--level", "expert"), ("--trial", "chess")]:
        refused = bench("bots", flag, value)
        assert refused.returncode != 0 and flag in refused.stderr


def test_training_prints_a_table_that_has_the_shape_of_the_one_in_use():
    def weights(source):
        return [float(weight) for weight in re.findall(r"-?\d+\.\d\d", source)]

    trained = weights(bench("train", "--rounds", 3, "--games", 100).stdout)
    assert len(trained) == len(weights((ROOT / "src/bot/weights.cpp").read_text()))
    assert len(set(trained)) > 20, "it starts from two different weights"


def test_the_benchmark_of_modes_gives_the_same_figures_on_any_number_of_threads():
    def figures(threads):
        output = bench("modes", "--mode", "salvo", "--games", 20, "--threads", threads).stdout
        return [line for line in output.splitlines() if "shots" in line or "beats" in line]

    assert len(figures(1)) == 7
    assert figures(1) == figures(3)


def test_the_benchmark_of_modes_times_the_hardest_rules():
    assert bench("modes", "--mode", "custom", "--games", 2).stdout.count("the slowest") == 4
