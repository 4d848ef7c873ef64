"""backup, restore and check."""

import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from games import play_solo
from harness import PASSWORD, ROOT, at_once
from operator_tools import Ctl, folder_with_history


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    return folder_with_history(tmp_path_factory)


@pytest.fixture
def ctl(history, tmp_path):
    return Ctl(shutil.copytree(history, tmp_path / "copy"))


def test_a_backup_and_a_check_under_load_are_consistent(server, tmp_path):
    ctl, player, done = Ctl(server.data), server.account("Ana"), threading.Event()
    play_solo(server, player)

    def play():
        while not done.is_set():
            play_solo(server, player)

    def copy():
        try:
            for _ in range(3):
                ctl("backup", tmp_path / "backup.db")
                ctl("check")
        finally:
            done.set()

    at_once(play, copy)
    assert [path.name for path in tmp_path.glob("backup*")] == ["backup.db"]
    assert (tmp_path / "backup.db").stat().st_mode & 0o077 == 0
    elsewhere = Ctl(tmp_path / "new machine")
    elsewhere("restore", tmp_path / "backup.db")
    assert elsewhere.run("check").stderr == "" and elsewhere.rows("highscores")


def test_restore_refuses_a_running_server_and_keeps_what_it_replaces(server, tmp_path):
    ctl, backup = Ctl(server.data), tmp_path / "backup.db"
    play_solo(server, server.account("Ana"))
    ctl("backup", backup)
    play_solo(server, server.account("Bia"))
    assert "is running" in ctl.fails("restore", backup)
    server.kill()
    kept = ctl("restore", backup).split()[-1]
    assert "Bia" not in (server.data / "high_scores.txt").read_text()
    server.start()
    server.connect().ok(f"login Ana {PASSWORD}")
    assert ctl.column("name", "players") == ["Ana"]
    server.stop()
    ctl("restore", kept)
    assert ctl.column("name", "highscores") == ["Ana", "Bia"]


@pytest.mark.parametrize("fate", ["kept", "ruined", "gone"])
def test_no_match_number_comes_again_after_a_restore(server, tmp_path, fate):
    ctl, backup = Ctl(server.data), tmp_path / "backup.db"
    ctl("backup", backup)
    lost = int(server.guest().ok("solo")["match"])
    server.stop()
    if fate == "ruined":
        (server.data / "naval.db").write_bytes(b"ruined" * 1000)
    if fate == "gone":
        (server.data / "naval.db").unlink()
    ctl("restore", backup)
    server.start()
    skipped = int(server.guest().ok("solo")["match"]) - lost
    assert 0 < skipped <= 100 if fate == "kept" else skipped == 100_000


def test_match_numbers_go_on_after_a_move(server, tmp_path):
    ctl, backup = Ctl(server.data), tmp_path / "backup.db"
    last = int(server.guest().ok("solo")["match"])
    server.stop()
    ctl("backup", backup)
    for file in list(server.data.iterdir()):
        file.unlink()
    ctl("restore", "--moving", backup)
    server.start()
    assert int(server.guest().ok("solo")["match"]) == last + 1


def test_restore_checks_the_file_first_and_mends_a_ruined_folder(ctl, tmp_path):
    good, bad, database = tmp_path / "good.db", tmp_path / "bad.db", ctl.data / "naval.db"
    ctl("backup", good)
    whole, before = good.read_bytes(), database.read_bytes()
    with closing(sqlite3.connect(good)) as copy:
        [(page,)] = copy.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'seats'")
    torn = whole[: (page - 1) * 4096] + b"\xff" * 4096 + whole[page * 4096:]
    assert "bad.db" in ctl.fails("restore", bad)
    for contents in b"", b"name,shots\n" * 100, whole[: len(whole) // 2], torn:
        bad.write_bytes(contents)
        assert "bad.db" in ctl.fails("restore", bad)
    assert database.read_bytes() == before

    for ruined in torn, b"ruined" * 1000:
        database.write_bytes(ruined)
        ctl.fails("check")
        ctl("restore", good)
        ctl("check")


def test_a_backup_cannot_take_the_place_of_the_database(ctl, tmp_path):
    (tmp_path / "link").symlink_to(ctl.data / "naval.db")
    for target in ctl.data / "naval.db", tmp_path / "link", ctl.data / "naval.db-wal":
        assert "own files" in ctl.fails("backup", target)
        assert "own files" in ctl.fails("export", "scores", "--output", target)
    assert "not a plain file" in ctl.fails("backup", tmp_path)
    ctl("check")


@pytest.mark.parametrize(
    "damage, named",
    [
        ("UPDATE matches SET salt = '00' WHERE id = 1", "match 1 has a layout that does not match its hash"),
        ("DELETE FROM filed_actions WHERE match_id = 1 AND number = 5", "match 1 is stored with a gap"),
        (
            "UPDATE filed_actions SET seat = 1 - seat WHERE match_id = 1",
            "match 1 has an action that is against",
        ),
        ("DELETE FROM filed_actions WHERE match_id = 2 AND number > 3", "match 2 is stored as finished"),
        ("UPDATE seats SET hits = 0 WHERE match_id = 1", "match 1 has hits 0 stored for seat 0"),
        ("UPDATE seats SET place = 3 - place WHERE match_id = 1", "match 1 has place 2"),
        ("UPDATE standings SET wins = 0", "duel standing of João"),
        ("UPDATE standings SET rating = rating + 1", "duel standing of João"),
        ("UPDATE standings SET mu = 25", "duel standing of João"),
        ("DELETE FROM standings", "duel standing of 山田太郎"),
        ("DELETE FROM standing_counts", "duel ranks by wins"),
        ("UPDATE scores SET shots = 1 WHERE match_id = 2", "match 2 has a score of 1 shots"),
        ("DELETE FROM scores WHERE match_id = 3", "match 3 is a finished solo, but has no score"),
        ("DELETE FROM matches WHERE id = 2", "a row of matches that is not there"),
    ],
)
def test_check_names_what_was_tampered_with(ctl, damage, named):
    ctl.alter(damage)
    assert named in ctl.fails("check")


def test_check_passes_a_deleted_account_and_notices_a_stale_file(ctl, start_server):
    server = start_server(data=ctl.data)
    joao = server.connect()
    joao.ok(f"login João {PASSWORD}")
    joao.ok(f"unregister {PASSWORD}")
    assert "4 matches replay" in ctl("check")
    (ctl.data / "high_scores.txt").write_text("Eve\t1\n")
    assert "high_scores.txt" in ctl.fails("check")


def test_a_database_of_the_first_schema_is_backed_up_and_migrated(start_server, tmp_path):
    ctl = Ctl(tmp_path / "old")
    ctl.data.mkdir()
    ctl.alter(
        (ROOT / "sql/0001_initial.sql").read_text()
        + """
        PRAGMA application_id = 0x4e41564c; PRAGMA user_version = 1;
        INSERT INTO players (kind, name, name_key, created_at, seen_at)
        VALUES ('account', 'Ana', 'ana', 0, 0)"""
    )
    assert ctl.column("schema", "status") == [1] and "older Naval" in ctl.fails("players")
    start_server(data=ctl.data)
    assert ctl.column("name", "players") == ["Ana"]
    again = Ctl(tmp_path / "again")
    again("restore", ctl.data / "naval.db.before-version-2")
    assert again.column("name", "players") == ["Ana"]
