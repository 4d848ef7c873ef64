"""naval-bench load and compare count what really happened. No test here asserts a speed."""

import re
import sqlite3
import subprocess
from contextlib import closing
from xml.etree import ElementTree

from harness import program

BRIEFLY = ["--seconds", "1", "--warm-up", "0", "--unpinned"]


def bench(tmp_path, *words):
    command = [program("naval-bench"), *map(str, words), *BRIEFLY, "--folder", str(tmp_path)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def totals(done):
    assert done.returncode == 0, done.stderr
    return tuple(map(int, re.search(r"(\d+) moves, (\d+) duels ended", done.stdout).groups()))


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


def test_compare_holds_each_chosen_row_against_its_target(tmp_path):
    chart = tmp_path / "chart.svg"
    done = bench(tmp_path, "compare", "--rows", "Relay, start", "--runs", 1, "--percent", 1, "--chart", chart)
    assert done.returncode == 0, done.stderr
    assert re.search(r"against the relay +\| [\d.]+× .* 0.6× (met|MISSED) \| 0.9× (met|MISSED)", done.stdout)
    assert "with 50 matches under way" in done.stdout and "Colyseus" not in done.stdout
    assert "Bare relay" in "".join(ElementTree.parse(chart).getroot().itertext())
    assert list(tmp_path.iterdir()) == [chart]


def test_what_is_missing_is_named(tmp_path):
    assert "choose from" in bench(tmp_path, "compare", "--rows", "speed").stderr
    assert "--stored needs" in bench(tmp_path, "compare", "--rows", "stored").stderr
    absent = bench(tmp_path, "load", "--server", "colyseus", "--colyseus", tmp_path)
    assert absent.returncode == 1 and "tools/colyseus/install" in absent.stderr
