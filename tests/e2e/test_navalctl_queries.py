"""What navalctl can be asked, with the server and without."""

import os
import re
import subprocess
import unicodedata

import pytest
from games import befriend, cells, ships_of, start, to_move
from harness import ROOT, Server, program
from operator_tools import Ctl, plain_environment, play_history


@pytest.fixture(scope="module")
def busy(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("busy") / "data")
    try:
        server.players = play_history(server)
        befriend(*server.players[:2])
        yield server
    finally:
        server.finish()


@pytest.fixture
def ctl(busy):
    return Ctl(busy.data)


def test_status_tells_a_running_server_from_a_stopped_or_killed_one(server):
    ctl = Ctl(server.data)
    server.guest().ok("solo")
    server.guest().ok("find duel")
    [status] = ctl.rows("status")
    assert status["running"] and status["pid"] == server.process.pid and status["uptime_seconds"] >= 0
    assert (status["connections"], status["solo_playing"], status["duel_open"]) == (2, 1, 1)
    assert [(status["schema"],)] == server.sql("PRAGMA user_version") and status["database_bytes"] > 0
    server.kill()
    [status] = ctl.rows("status")
    assert (status["running"], status["connections"], status["solo_playing"]) == (False, None, 1)
    assert "not running" in ctl("status") and "not running" in ctl.fails("who")


def test_names_match_as_at_sign_in(ctl):
    for spelling in "joão", "JOÃO", unicodedata.normalize("NFD", "João"), " João ":
        [player] = ctl.rows("player", spelling)
        assert (player["name"], player["duel_wins"], player["duel_rank"], player["friends"]) == (
            "João",
            1,
            1,
            1,
        )
    assert ctl.column("name", "players", "OÃ") == ctl.column("name", "players", "j*O") == ["João"]
    assert ctl.rows("players", "%") == ctl.rows("players", "[a-z]") == []
    assert ctl.column("name", "players", "--kind", "guest") == ["guest-3"]
    assert ctl.rows("friends", "JOÃO") == [{"name": "山田太郎", "state": "friends"}]
    assert "山田太郎" in ctl("player", "joão")


def test_tables_are_aligned_for_accented_and_wide_names(ctl):
    def width(text):
        return sum(2 if unicodedata.east_asian_width(character) == "W" else 1 for character in text)

    lines = ctl("players").splitlines()
    assert len(lines) == 4
    assert len({width(line[: re.search(" (kind|account|guest) ", line).start()]) for line in lines}) == 1


def test_matches_can_be_filtered(ctl):
    def found(*filters):
        return ctl.column("match", "matches", *filters)

    assert found() == [4, 3, 2, 1] and found("--limit", 2) == [4, 3]
    assert found("--mode", "DUEL") == [4, 1] and found("--state", "playing") == [4]
    assert found("--player", "joão", "--state", "finished") == [2, 1]
    first = ctl.rows("matches")[-1]
    assert (first["winner"], first["players"], first["rated"]) == ("João", "João, 山田太郎", True)
    for moment in first["ended_at"], first["ended_at"][:10], first["ended_at"][:16].replace("T", " "):
        assert 1 in found("--since", moment, "--until", moment)
    assert 1 not in found("--since", first["ended_at"].replace("Z", "-03:00"))
    assert found("--until", "2020-2-29") == found("--since", "9999-12-31") == []


def test_match_draws_an_ended_match_whole(busy, ctl):
    page = ctl("match", 1)
    rows = [line.split() for line in page.splitlines() if re.match(r"[A-J]  ", line)]
    marks = [
        dict(zip(cells(10), sum((row[1 + 11 * seat:11 + 11 * seat] for row in rows), [])))
        for seat in (0, 1)
    ]
    for board, ships, mark in zip(marks, ships_of(busy, 1), "ox"):
        assert {cell for cell in board if board[cell] == mark} == set(ships)
    moves = ctl.rows("match", 1)
    assert [move["cell"] for move in moves if move["player"] == "João"] == ships_of(busy, 1)[1]
    assert moves[-1]["result"] == "finished"


@pytest.mark.parametrize("mode", ["duel", "minefield", "melee"])
def test_a_running_match_shows_nothing_that_a_watcher_does_not_know(server, mode):
    ctl, players = Ctl(server.data), [server.guest(), server.guest()]
    match = start(mode, players)
    for player in players if mode == "melee" else to_move(players)[:1]:
        fired = next(cell for cell in cells(4) if cell not in ships_of(server, match)[player.seat])
        player.ok(fired)
    page = ctl("match", match)
    assert set(re.findall(r"\b[A-J]\d+\b", page)) == (set() if mode == "melee" else {fired})
    marks = [mark for line in page.splitlines() if re.match(r"[A-J]  ", line) for mark in line.split()]
    assert len([mark for mark in marks if mark not in ".ABCDEFGHIJ"]) == (0 if mode == "melee" else 1)
    for table in "matches", "main.matches", "(SELECT * FROM MAIN.Matches)":
        hidden = dict(fleets=None, bombs=None, salt=None)
        assert ctl.rows("sql", f"SELECT fleets, bombs, salt FROM {table}") == [hidden]
    ctl("abort", match)
    [(fleets,)] = server.sql("SELECT fleets FROM matches")
    assert ctl.rows("sql", "SELECT fleets FROM matches") == [dict(fleets=fleets)]


def test_top_and_high_scores(busy, ctl):
    assert [(row["rank"], row["name"]) for row in ctl.rows("top", "duel")] == [(1, "João"), (2, "山田太郎")]
    assert ctl.column("name", "highscores") == ctl.column("name", "top", "solo") == ["=1+1", "João"]
    assert ctl("highscores", "--format", "txt") == (busy.data / "high_scores.txt").read_text()
    assert ctl.column("rank", "highscores", "--player", "João") == [2]


def test_sql_reads_tables_and_views(ctl):
    assert ctl.rows("sql", "SELECT 1 AS a, 2.5 AS a, NULL AS b, x'00ff' AS c; -- done") == [
        {"a": 1, "a_2": 2.5, "b": None, "c": "00ff"}
    ]
    assert ctl.rows("sql", "SELECT * FROM solo_scores") == ctl.rows("highscores", "--all")
    assert ctl.rows("sql", "SELECT * FROM results ORDER BY match, seat") == ctl.rows("export", "scores")
    assert ctl.column("name", "sql", "SELECT name FROM rankings WHERE rating_rank = 1") == ["João"]
    assert sum(ctl.column("started", "sql", "SELECT * FROM daily_matches")) == 4
    assert set(ctl.column("player", "sql", "SELECT * FROM moves WHERE match = 2")) == {"João"}
    assert "password_hash" in ctl.column("name", "sql", "SELECT name FROM pragma_table_info('players')")
    assert "\x1b" not in ctl("sql", "SELECT char(27) || '[2J'")


def test_sql_can_change_nothing_and_write_no_file(busy, ctl, tmp_path):
    for query in [
        "DELETE FROM scores",
        "DELETE FROM matches",
        "WITH x AS (SELECT 1) DELETE FROM scores RETURNING id",
        "SELECT 1; DELETE FROM scores",
        "CREATE TEMP TABLE t (a)",
        "VACUUM",
        f"VACUUM INTO '{tmp_path}/copy'",
        f"ATTACH '{tmp_path}/new' AS new",
        "PRAGMA journal_mode = DELETE",
        "PRAGMA user_version = 9",
        "PRAGMA wal_checkpoint",
        "BEGIN EXCLUSIVE",
        "SELECT load_extension('x')",
        "ANALYZE",
        "-- nothing",
    ]:
        ctl.fails("sql", query)
    assert list(tmp_path.iterdir()) == [] and busy.sql("SELECT count(*) FROM scores") == [(2,)]


def test_no_answer_holds_a_hash(busy, ctl):
    hashes = busy.sql(
        "SELECT password_hash FROM players WHERE kind = 'account' UNION SELECT hash FROM tokens"
    )
    told = ctl("export", "players") + ctl("player", "João")
    for query in (
        "* FROM players",
        "* FROM main.tokens",
        "'' || PASSWORD_HASH FROM players",
        "max(hash) FROM tokens",
    ):
        told += ctl("sql", "SELECT " + query)
    assert len(hashes) == 5 and not any(secret in told for (secret,) in hashes)


@pytest.mark.parametrize(
    "words, named",
    [
        (["player", "Zé"], "'Zé'"),
        (["matches", "--player", "Zé"], "'Zé'"),
        (["matches", "--player", ""], "--player"),
        (["matches", "--since", "01/02/2026"], "01/02/2026"),
        (["matches", "--until", "2026-02-30"], "2026-02-30"),
        (["matches", "--since", "2026-02-02", "--until", "2026-02-01"], "is after"),
        (["top", "chess"], "chess"),
        (["match", "99"], "no match 99"),
        (["match", "x"], "'x'"),
        (["players", "--format", "txt"], "txt"),
        (["sql", "SELECT * FROM boats"], "boats"),
        (["frobnicate"], "frobnicate"),
        (["kick"], "NAME"),
        (["export", "scores", "--format", "json", "--excel"], "--excel"),
        (["ban", "--address", "1.2.3/8"], "1.2.3/8"),
    ],
)
def test_an_error_names_its_cause(ctl, words, named):
    assert named in ctl.fails(*words)


def test_it_never_makes_a_database_or_a_folder(tmp_path):
    for words in ["status"], ["export", "scores"], ["sql", "SELECT 1"], ["ban", "ana"], ["who"], ["check"]:
        assert f"no data folder {tmp_path / 'missing'}" in Ctl(tmp_path / "missing").fails(*words)
        assert f"no database in {tmp_path}" in Ctl(tmp_path).fails(*words)
    assert list(tmp_path.iterdir()) == []


def test_it_finds_the_folder_as_navald_does(busy, tmp_path):
    (tmp_path / "naval").symlink_to(busy.data)
    (tmp_path / "navald.conf").write_text("port = 1\ndata = naval\n")
    for variables in (
        {"NAVAL_DATA": busy.data},
        {"XDG_DATA_HOME": tmp_path},
        {"NAVAL_CONFIG": tmp_path / "navald.conf"},
    ):
        environment = plain_environment(**{key: os.fspath(path) for key, path in variables.items()})
        assert "João" in subprocess.check_output([program("navalctl"), "who"], env=environment, text=True)


def test_every_command_has_its_own_help(ctl):
    names = re.findall(r"^  ([a-z][a-z-]*) ", ctl("--help"), re.MULTILINE)
    exports = re.findall(r"^  ([a-z][a-z-]*) ", ctl("export", "--help"), re.MULTILINE)
    assert {"status", "restore"} < set(names) and {"scores", "pairings"} < set(exports)
    for words in [[name] for name in names] + [["export", name] for name in exports]:
        assert f"Usage: navalctl {' '.join(words)}" in ctl(*words, "--help")


def test_the_manual_names_every_table_view_and_column_and_its_examples_run(busy, ctl):
    manual = (ROOT / "docs/database.md").read_text()
    listed = "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite%'"
    for (table,) in busy.sql(listed):
        [line] = [line for line in manual.splitlines() if line.startswith(f"| `{table}` |")]
        columns = {name for (name,) in busy.sql("SELECT name FROM pragma_table_info(?)", table)}
        assert columns <= set(re.findall(r"\w+", line))
    examples = re.findall(r'navalctl sql "([^"]+)"', manual)
    assert [len(ctl.rows("sql", query.replace("Ana", "山田太郎"))) > 0 for query in examples] == [True] * 3
