"""Exports, as spreadsheets and programs take them."""

import json
import os
import pty
import resource
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest
from games import play_solo
from harness import PATIENCE, eventually
from operator_tools import Ctl, folder_with_history

MANY = 6000
ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"


@pytest.fixture(scope="module")
def ctl(tmp_path_factory):
    return Ctl(folder_with_history(tmp_path_factory))


@pytest.fixture
def large(ctl, tmp_path):
    """With copies of the first match, whose ends come in long ties and against the order of their numbers."""
    copy = Ctl(shutil.copytree(ctl.data, tmp_path / "large"))
    copy.alter(
        f"""
        WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n LIMIT {MANY})
        INSERT INTO matches SELECT i, mode, rules_version, state, code, rated, clock_seconds, bot_pause_ms,
          first_seat, fleets, bombs, salt, commitment, started_at, 1000 * (7 - i % 7), rules,
          counts, rated_among FROM n, matches WHERE id = 1;
        INSERT INTO seats (match_id, seat, player_id, ended_at, place, points, shots, hits)
          SELECT id, seat, player_id, matches.ended_at, place, -points, shots, hits
          FROM matches, seats WHERE id >= 100 AND match_id = 1"""
    )
    return copy


def test_scores_have_a_row_for_each_seat_of_each_finished_match(ctl):
    head, *rows = ctl.csv("export", "scores")
    assert ",".join(head) == "match,mode,ended_at,player,seat,place,points,shots,hits,rated"
    assert [row[:2] + row[3:6] + row[9:] for row in rows] == [
        ["1", "duel", "João", "0", "1", "yes"],
        ["1", "duel", "山田太郎", "1", "2", "yes"],
        ["2", "solo", "João", "0", "1", "no"],
        ["3", "solo", "guest-3", "0", "1", "no"],
    ]
    assert rows[0][7:9] == ["17", "17"]
    assert ctl.column("match", "export", "scores", "--player", "JOÃO") == [1, 2]
    assert ctl.column("match", "export", "scores", "--mode", "solo") == [2, 3]
    assert ctl.rows("export", "scores", "--until", "2020-01-01") == []


@pytest.mark.parametrize("what", ["scores", "highscores", "standings", "matches", "players"])
def test_every_format_holds_the_same_rows(ctl, what):
    rows = ctl.rows("export", what)
    assert rows == [json.loads(line) for line in ctl("export", what, "--format", "jsonl").splitlines()]
    head, *lines = ctl.csv("export", what)
    assert (
        head == list(rows[0])
        and len(lines) == len(rows) == len(ctl("export", what, "--format", "table").splitlines()) - 1
    )
    assert not any(isinstance(value, str) and value.isdigit() for row in rows for value in row.values())


def test_csv_is_rfc_4180_and_runs_no_formula(ctl):
    text = ctl("export", "highscores")
    assert text.startswith("rank,name,shots,ended_at,match\r\n1,'=1+1,") and text.count("\r\n") == 3
    assert ctl.column("name", "export", "highscores")[0] == "=1+1"
    query = """SELECT '+1' AS "=a", '-1', '@x', ' =1', char(9), -2, -2.5, 'a,"b"' || char(10), 'x;=1', NULL"""
    for words, delimiter in (
        (["--format", "csv"], ","),
        (["--delimiter", ";"], ";"),
        (["--delimiter", "tab"], "\t"),
    ):
        head, row = ctl.csv("sql", query, *words, delimiter=delimiter)
        assert head[0] == "'=a"
        assert row == ["'+1", "'-1", "'@x", "' =1", "'\t", "-2", "-2.5", 'a,"b"\n', "x;=1", ""]
    assert '"x;=1"' in ctl("sql", query, "--format", "csv")
    assert ctl("export", "highscores", "--excel") == "\ufeff" + text


def test_a_decimal_comma_changes_fractions_alone(ctl):
    query = "sql", "SELECT 1.5 AS a, -0.25 AS b, 3 AS c, 'v1.5' AS d", "--decimal-comma"
    assert ctl(*query) == ctl(*query, "--delimiter", ";") == "a;b;c;d\r\n1,5;-0,25;3;v1.5\r\n"
    assert ctl.csv(*query, "--delimiter", ",")[1] == ["1,5", "-0,25", "3", "v1.5"]
    assert "1.5;-0.25" in ctl(*query[:2], "--delimiter", ";")
    assert ctl("export", "scores", "--decimal-comma") == ctl("export", "scores", "--delimiter", ";")
    assert "csv only" in ctl.fails(*query, "--format", "json")


def test_the_extension_chooses_the_format(ctl, tmp_path):
    for name, form in {
        "a.JSON": "json",
        "a.jsonl": "jsonl",
        "a.txt": "txt",
        "a.dat": "csv",
        "a": "csv",
    }.items():
        assert ctl("export", "highscores", "--output", name, cwd=tmp_path) == ""
        assert (tmp_path / name).read_bytes().decode() == ctl("export", "highscores", "--format", form)
    assert (tmp_path / "a.txt").read_bytes() == (ctl.data / "high_scores.txt").read_bytes()
    assert ".csv" in ctl.fails("export", "scores", "--output", tmp_path / "a.xlsx")


def test_a_long_export_has_every_row_once_and_oldest_first(large):
    rows = large.rows("export", "scores")
    keys = [(row["ended_at"], row["match"], row["seat"]) for row in rows]
    assert len(keys) == 2 * MANY + 4 and keys == sorted(set(keys))
    assert large.csv("export", "scores")[1][6] == str(rows[0]["points"]) and rows[0]["points"] < 0
    second = ["--since", "1970-01-01T00:00:03", "--until", "1970-01-01T00:00:03"]
    assert large.rows("export", "scores", *second) == [
        row for row in rows if row["ended_at"].endswith("01T00:00:03Z")
    ]
    assert large.column("match", "export", "matches") == [1, 2, 3, 4, *range(100, 100 + MANY)]


def test_a_full_disk_is_an_error_and_leaves_the_old_file(large, tmp_path):
    assert "No space left" in large.fails("export", "scores", "--output", "/dev/full")
    target = tmp_path / "out" / "scores.csv"
    target.parent.mkdir()
    target.write_text("old")

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    for words in ["export", "scores", "--output"], ["backup"]:
        assert "scores.csv" in large.fails(*words, target, preexec_fn=limit_file_size)
        assert list(target.parent.iterdir()) == [target] and target.read_text() == "old"


def test_long_work_shows_progress_on_a_terminal_and_ctrl_c_leaves_no_draft(ctl, tmp_path):
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        ctl.command("sql", ENDLESS, "--output", tmp_path / "a.csv"), stderr=terminal
    ) as process:
        try:
            os.close(terminal)
            assert b"rows written" in os.read(screen, 100)
        finally:
            process.terminate()
    os.close(screen)
    assert process.returncode == -signal.SIGTERM and list(tmp_path.iterdir()) == []


def test_a_stalled_export_does_not_hold_the_wal_and_a_closed_pipe_ends_it_quietly(large, start_server):
    server = start_server(data=large.data)
    player, wal = server.account("Ana"), large.data / "naval.db-wal"

    def restarts_of_the_wal():
        return int.from_bytes(wal.read_bytes()[12:16], "big")

    with subprocess.Popen(
        large.command("export", "scores"), stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as export:
        assert export.stdout.readline().startswith(b"match,")
        # With a reader's snapshot held, the WAL could only grow.
        before = restarts_of_the_wal()
        eventually(
            lambda: [play_solo(server, player) for _ in range(5)] and restarts_of_the_wal() > before
        )
        assert export.poll() is None and wal.stat().st_size < 16 << 20
        export.stdout.close()
        assert (export.wait(PATIENCE), export.stderr.read()) == (0, b"")


def test_matches_name_their_players_whatever_numbers_are_missing(server):
    soloists = [guest for number, guest in enumerate(server.guest() for _ in range(70)) if number % 3]
    for guest in soloists:
        guest.ok("solo")
    names = [guest.name for guest in soloists]
    with closing(sqlite3.connect(server.data / "naval.db")) as database, database:
        database.execute("DELETE FROM players WHERE id NOT IN (SELECT player_id FROM seats)")
    assert [row["players"] for row in Ctl(server.data).rows("export", "matches")] == names
