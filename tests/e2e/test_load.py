"""naval-bench's trials of speed count what really happened. No test here asserts a speed."""

import re
import sqlite3
import subprocess
from contextlib import closing
from xml.etree import ElementTree

import pytest
from harness import program

CROWD = re.compile(r"^([a-z ]+?) +(\d+) +(\d+)$", re.MULTILINE)
BRIEFLY = ["--seconds", "1", "--warm-up", "0"]


def bench(tmp_path, *words, briefly=BRIEFLY):
    command = [program("naval-bench"), *map(str, words), *briefly, "--unpinned", "--folder", str(tmp_path)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def totals(done):
    assert done.returncode == 0, done.stderr
    return tuple(map(int, re.search(r"(\d+) moves, (\d+) duels ended", done.stdout).groups()))


def ratios(done):
    """The rows of a table of ratios, each checked against the two figures beside it."""
    assert done.returncode == 0, done.stderr
    rows = re.findall(r"^(\S.*?) +(\d+\.\d+) +(\d+\.\d+) +(\d+\.\d+)", done.stdout, re.MULTILINE)
    for _, usual, measured, ratio in rows:
        assert float(ratio) == pytest.approx(float(measured) / float(usual), rel=0.2, abs=0.01)
    return [row[0] for row in rows]


def test_every_move_that_is_counted_is_in_the_database(tmp_path):
    moves, ended = totals(bench(tmp_path, "load", "--connections", 20, "--data", tmp_path / "data"))
    with closing(sqlite3.connect(tmp_path / "data" / "naval.db")) as database:
        assert moves > 0
        assert database.execute("SELECT count(*) FROM actions WHERE kind = 'fire'").fetchone() == (moves,)
        states = database.execute("SELECT state, count(*) FROM matches GROUP BY 1").fetchall()
        assert states == [("finished", ended + 10)]


def test_a_paced_run_holds_back(tmp_path):
    moves, _ = totals(bench(tmp_path, "load", "--server", "relay", "--connections", 10, "--pace", 20))
    assert 0 < moves < 200  # flat out, it would be thousands


def test_compare_measures_the_chosen_rows(tmp_path):
    chart = tmp_path / "chart.svg"
    done = bench(tmp_path, "compare", "--rows", "Relay, start", "--runs", 1, "--percent", 1, "--chart", chart)
    assert done.returncode == 0, done.stderr
    assert re.search(r"against the relay +\| [\d.]+× \| [\d.]+ to [\d.]+ \|\n", done.stdout)
    assert "with 50 matches under way" in done.stdout and "Colyseus" not in done.stdout
    assert "Bare relay" in "".join(ElementTree.parse(chart).getroot().itertext())
    assert list(tmp_path.iterdir()) == [chart]


def test_watchers_get_every_shot_of_the_longest_duel(tmp_path):
    done = bench(tmp_path, "watchers", "--watchers", 3, briefly=[])
    assert ratios(done) == ["the first shot", "the other duel's", "both shots"]
    assert "Each of 3 watchers was told and shown all 180 shots" in done.stdout


def test_lobby_times_each_request_on_both_servers(tmp_path):
    done = bench(tmp_path, "lobby", "--large", 7, "--small", 2, "--visits", 3, briefly=[])
    assert ratios(done) == ["matches limit=1", "matches", "find duel"]
    assert list(tmp_path.iterdir()) == []


def test_asleep_fires_in_sleeping_matches_on_both_servers(tmp_path):
    done = bench(tmp_path, "asleep", "--large", 600, "--small", 500, "--starts", 1, briefly=[])
    assert ratios(done) == ["start to ready", "resident MiB", "games", "a shot", "MiB afterwards"]
    assert list(tmp_path.iterdir()) == []


def test_seats_plays_several_duels_on_one_connection(tmp_path):
    assert ratios(bench(tmp_path, "seats", "--seats", 3, "--runs", 1, briefly=[])) == ["moves a second"]


def test_tournament_plays_a_round_robin_and_a_swiss(tmp_path):
    sizes = "--programs 3 --games 2 --tables 4 --rounds 3".split()
    done = bench(tmp_path, "tournament", *sizes, briefly=[])
    assert ratios(done) == ["matches a second", "median", "99th percentile"]
    assert "3 programs played 6 duels" in done.stdout and "all 4 matches" in done.stdout


def test_shares_runs_every_crowd_beside_honest_players(tmp_path):
    done = bench(tmp_path, "shares", "--seconds", 3, briefly=[])
    assert done.stderr == ""
    crowds = {what: (int(served), int(refused)) for what, served, refused in CROWD.findall(done.stdout)}
    assert len(crowds) == 5 and all(served > 0 for served, _ in crowds.values()), done.stdout
    assert crowds["wrong passwords"][1] > 0 and crowds["pages"][1] == 0
    worst, memory = re.search(r"at worst ([\d.]+)× as slow\n.*: (flat|GROWS)", done.stdout).groups()
    assert done.returncode == (0 if float(worst) <= 5 and memory == "flat" else 1)
    done.returncode = 0  # three seconds on a busy machine say nothing of speed
    assert ratios(done) == ["a login", "a shot", "and its answer"]
    assert list(tmp_path.iterdir()) == []


def test_against_starts_the_other_server(tmp_path):
    other = tmp_path / "other"
    other.write_text(f'#!/bin/sh\necho >>"$0.starts"\nexec "{program("navald")}" "$@"\n')
    other.chmod(0o700)
    done = bench(tmp_path, "against", other, "--pairs", 1, "--connections", 4)
    assert ratios(done) == ["CPU µs a move", "KiB a connection"]
    assert (tmp_path / "other.starts").read_text() == "\n"


def test_what_is_missing_is_named(tmp_path):
    assert "choose from" in bench(tmp_path, "compare", "--rows", "speed").stderr
    assert "--stored needs" in bench(tmp_path, "compare", "--rows", "stored").stderr
    assert "name the other navald" in bench(tmp_path, "against").stderr
    assert "nothing did not start" in bench(tmp_path, "load", "--navald", tmp_path / "nothing").stderr
    absent = bench(tmp_path, "load", "--server", "colyseus", "--colyseus", tmp_path)
    assert absent.returncode == 1 and "tools/colyseus/install" in absent.stderr
