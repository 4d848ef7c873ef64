"""The database's files are deleted, replaced, emptied or damaged, or their disk is full."""

import os
import shlex
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from games import play_solo, water_of
from harness import PASSWORD, PATIENCE, eventually
from operator_tools import Ctl
from test_monitoring import get
from test_starting_and_stopping import fault

PAGE = 4096


def spoil_table(database, table):
    with closing(sqlite3.connect(f"file:{database}?immutable=1", uri=True)) as whole:
        [(page,)] = whole.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?", [table])
    with open(database, "r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


def replace_with_a_copy(path):
    shutil.copy(path, f"{path}.copy")
    os.rename(f"{path}.copy", path)


def delete_all(folder):
    for path in list(folder.glob("naval.db*")):
        path.unlink()


# Each is given the database, its WAL, and a backup.
DISPLACED = {
    "database deleted": lambda database, log, backup: database.unlink(),
    "database moved": lambda database, log, backup: database.rename(backup),
    "database replaced": lambda database, log, backup: backup.rename(database),
    "all files deleted": lambda database, log, backup: delete_all(database.parent),
    "folder deleted": lambda database, log, backup: shutil.rmtree(database.parent),
    "folder moved": lambda database, log, backup: database.parent.rename(f"{backup}.folder"),
    "WAL deleted": lambda database, log, backup: log.unlink(),
    "WAL replaced": lambda database, log, backup: replace_with_a_copy(log),
}
DAMAGED = {
    "database emptied": lambda database, log, backup: os.truncate(database, 0),
    "database halved": lambda database, log, backup: os.truncate(database, database.stat().st_size // 2),
    "database overwritten": lambda database, log, backup: shutil.copyfile(backup, database),
    "page spoilt": lambda database, log, backup: spoil_table(database, "blocks"),
    "WAL emptied": lambda database, log, backup: os.truncate(log, 0),
    "WAL halved": lambda database, log, backup: os.truncate(log, log.stat().st_size // 2),
}


@contextmanager
def standing_still(server):
    """So that the server does not save a copy in the middle of a mishap, which would take that too."""
    server.process.send_signal(signal.SIGSTOP)
    os.waitpid(server.process.pid, os.WUNTRACED)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


def in_a_solo(server, tmp_path):
    """A player with one shot acknowledged since a backup, and the arguments of a mishap."""
    ana = server.account("Ana")
    ana.ok("solo")
    Ctl(server.data)("backup", tmp_path / "backup.db")
    ana.ok("A1")
    return ana, (server.data / "naval.db", server.data / "naval.db-wal", tmp_path / "backup.db")


def assert_out_of_service(server, player):
    assert player.refused("A2") == server.connect().refused("guest") == "unavailable"
    assert get(server, "/healthz")[0] == 503 and "naval_store_writable 0" in get(server, "/metrics")[1]
    assert server.log().count("nothing more is stored") == 1


@pytest.mark.parametrize("mishap", DISPLACED)
def test_files_that_are_taken_away_are_noticed_and_what_was_acknowledged_is_saved(server, tmp_path, mishap):
    ana, files = in_a_solo(server, tmp_path)
    with standing_still(server):
        DISPLACED[mishap](*files)
    assert_out_of_service(server, ana)
    # A folder is made again only on stopping.
    if "folder" in mishap:
        server.stop()
    else:
        eventually(lambda: "what was stored is saved" in server.log())
        server.kill()
    if "WAL" not in mishap:
        [saved] = server.data.glob("naval.db.rescued-*")
        assert saved.name in server.log()
        assert mishap == "database replaced" or saved.name in fault(server.data)
        Ctl(server.data)("restore", "--moving", saved)
    server.start()
    assert server.resume(ana).ok("A3")["total"] == "2"
    Ctl(server.data)("check")


def lose_the_database(server):
    (server.data / "naval.db").unlink()
    server.stop()
    return max(server.data.glob("naval.db.rescued-*"))


def test_only_the_newest_rescued_copy_is_offered_and_none_after_a_restore(server, tmp_path):
    ctl = Ctl(server.data)
    ana, (database, _, backup) = in_a_solo(server, tmp_path)
    saved = lose_the_database(server)
    for year in range(2001, 2010):
        shutil.copy(backup, f"{database}.rescued-{year}-01-01T000000Z")
    for advice in fault(server.data), ctl.fails("status"), ctl.fails("backup", tmp_path / "late.db"):
        assert f"saved as {saved}:" in advice
    contents = saved.read_bytes()
    kept = ctl("restore", "--moving", saved).split(f"{saved.name} is kept as ")[1].strip()
    assert Path(kept).read_bytes() == contents and not list(server.data.glob("*rescued*"))
    server.start()
    assert server.resume(ana).ok("A3")["total"] == "2"


def test_a_rescued_copy_tells_what_an_older_backup_undoes(server, tmp_path):
    ctl = Ctl(server.data)
    _, (_, _, backup) = in_a_solo(server, tmp_path)
    ctl("ban", "Ana")
    lose_the_database(server)
    said = ctl("restore", backup)
    assert "This undoes the ban on Ana" in said and "Any bans" not in said


def test_check_gives_each_of_sqlites_findings_a_line(server):
    server.stop()
    spoil_table(server.data / "naval.db", "blocks")
    assert Ctl(server.data).run("check").stderr.startswith("SQLite's integrity check says: Page ")


@pytest.mark.parametrize("mishap", DAMAGED)
def test_files_that_are_damaged_are_noticed_and_left_as_they_are(server, tmp_path, mishap):
    ana, files = in_a_solo(server, tmp_path)
    DAMAGED[mishap](*files)
    damaged = [path.read_bytes() for path in files]
    assert_out_of_service(server, ana)
    assert server.stop() == 0 and [path.read_bytes() for path in files] == damaged
    if mishap in ("database emptied", "database overwritten"):
        assert "navalctl restore" in fault(server.data)
    Ctl(server.data)("restore", files[2])
    server.start()
    assert server.resume(ana).ok("A3")["total"] == "1"


@pytest.mark.parametrize("mishap", ["database deleted", "WAL deleted", "page spoilt", "WAL emptied"])
def test_a_shot_is_refused_if_its_files_go_while_it_is_committed(rigged, tmp_path, mishap):
    ana, files = in_a_solo(rigged, tmp_path)
    rigged.rig("stall")
    ana.send("A2")
    rigged.rig("await-stall")
    {**DISPLACED, **DAMAGED}[mishap](*files)
    rigged.rig("unstall")
    assert ana.reply().kind == "unavailable"


def test_an_idle_server_notices_too(server):
    with standing_still(server):
        shutil.rmtree(server.data)
    eventually(lambda: get(server, "/healthz")[0] == 503)
    assert "naval.db was deleted or moved" in server.log()


def test_status_says_when_the_server_can_store_nothing(server):
    ctl = Ctl(server.data)
    assert ctl.run("status").stderr == ""
    (server.data / "naval.db").unlink()
    eventually(lambda: "can store nothing" in ctl.run("status").stderr)


@pytest.mark.parametrize("table, request_", [("tokens", "guest"), ("friendships", "friends")])
def test_a_damaged_page_that_a_write_or_a_read_meets_ends_all_writing(server, table, request_):
    ana = server.account("Ana")
    ana.ok("solo")
    server.stop()
    spoil_table(server.data / "naval.db", table)
    server.start()
    asker = server.connect()
    replies = [asker.ask(f"login Ana {PASSWORD}"), asker.ask(request_)]
    assert "unavailable" in [reply.kind for reply in replies]
    assert server.connect().refused("guest") == "unavailable" and get(server, "/healthz")[0] == 503
    assert "malformed" in server.log() and server.log().count("nothing more is stored") == 1


def test_a_database_that_is_missing_beside_its_wal_is_not_made_anew(server):
    server.guest()
    server.kill()
    (server.data / "naval.db").unlink()
    assert "naval.db is missing" in fault(server.data)
    (server.data / "naval.db-wal").unlink()
    server.start()
    assert server.guest().name == "guest-1"


def test_harmless_meddling_stops_nothing_and_loses_nothing(server, tmp_path):
    ana, (database, log, _) = in_a_solo(server, tmp_path)

    def run(statement):
        with closing(sqlite3.connect(database)) as other:
            other.execute(statement).fetchall()

    def spoil_the_wals_header():
        with open(log, "r+b") as file:
            file.write(b"spoilt!!")

    meddlings = [
        database.touch,
        lambda: os.link(database, tmp_path / "link"),
        lambda: run("PRAGMA wal_checkpoint(PASSIVE)"),
        lambda: run("PRAGMA wal_checkpoint(TRUNCATE)"),
        spoil_the_wals_header,
    ]
    cells = [cell for cell in water_of(server, ana.match, 10) if cell != "A1"]
    for meddle, cell in zip(meddlings, cells):
        meddle()
        assert eventually(lambda: ana.ask(cell).mark == "ok")
    server.restart()
    assert server.resume(ana).ok(cells[-1])["total"] == "7"


def test_a_checksum_that_is_spoilt_in_an_idle_servers_wal_loses_no_later_shot(server, tmp_path):
    ana, (_, log, _) = in_a_solo(server, tmp_path)

    def spoilt_and_noticed():
        with standing_still(server), open(log, "r+b") as file:
            if file.seek(0, os.SEEK_END) > 0:
                file.seek(32 + 16)
                file.write(b"spoilt!!")
        return "still sound" in server.log()

    eventually(spoilt_and_noticed)
    ana.ok("A2")
    server.restart()
    assert server.resume(ana).ok("A3")["total"] == "3"


def test_the_servers_own_checkpoints_are_no_meddling(server):
    database, ana = server.data / "naval.db", server.guest()
    written = database.stat().st_mtime_ns
    eventually(lambda: [play_solo(server, ana) for _ in range(5)] and database.stat().st_mtime_ns != written)
    play_solo(server, ana)
    assert "another program" not in server.log() and get(server, "/healthz")[0] == 200


@pytest.mark.parametrize("ended", ["stop", "kill"])
@pytest.mark.parametrize("disk", ["full", "out of inodes", "read-only"])
def test_a_stopped_servers_records_can_be_read_and_backed_up_whatever_its_disk(server, tmp_path, ended, disk):
    if subprocess.run(["unshare", "-rm", "true"]).returncode != 0:
        pytest.skip("this system lets no test mount a disk of its own")
    play_solo(server, server.account("Ana"))
    getattr(server, ended)()
    ctl = Ctl(tmp_path / "disk")
    ctl.data.mkdir()
    spoil = {
        "full": "! cat /dev/zero > filler",
        "out of inodes": "(for name in $(seq 20); do touch $name || break; done)",
        "read-only": "mount -o remount,ro,bind $PWD",
    }
    script = [
        "mount -t tmpfs -o size=4m,nr_inodes=12 none disk && cd disk",
        f"cp --sparse=always {shlex.quote(str(server.data))}/naval.db* .",
        "{ [ ! -e naval.db-shm ] || : > naval.db-shm; }",
        spoil[disk],
        shlex.join(ctl.command("status")),
        shlex.join(ctl.command("check")),
        shlex.join(ctl.command("backup", tmp_path / "backup.db")),
    ]
    ran = subprocess.run(
        ["unshare", "-rm", "sh", "-c", " && ".join(script)],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert ran.returncode == 0 and "not running" in ran.stdout, ran.stderr
    ctl("restore", tmp_path / "backup.db")
    assert ctl.column("name", "highscores") == ["Ana"]
