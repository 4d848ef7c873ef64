"""What an earlier version stored and said still holds. See recordings.py."""

import os
import random
import re
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest
from harness import BUILD, PASSWORD, Line, program
from recordings import VERSIONS, Exchange, restore

each_version = pytest.mark.parametrize("version", sorted(folder.name for folder in VERSIONS.iterdir()))
# Times, secrets made anew, and words for people.
FREE_TO_CHANGE = {"ms", "at", "token", "server", "text", "hint", "dica", "suggestion"}


def steps(version, door):
    text = (VERSIONS / version / f"{door}.txt").read_text(encoding="utf-8")
    return re.findall(r"^(\S+?)([<>]) (.*)$", text, re.MULTILINE)


def upgraded(start_server, tmp_path, version):
    return start_server(data=restore(VERSIONS / version / "database.sql", tmp_path / "data"))


def still_says(new, old):
    same = all(key in new and (key in FREE_TO_CHANGE or new[key] == value) for key, value in old.items())
    return (new.mark, new.kind) == (old.mark, old.kind) and same


def play_as_recorded(server, version, door):
    exchange = Exchange(server, door)
    for who, way, text in steps(version, door):
        if way == ">":
            exchange.send(who, text)
            continue
        while not still_says(new := Line(exchange.hear(who)), Line(text)):
            assert new.mark not in ("ok", "err"), f"{who} no longer gets: {text}\n{exchange.lines[-5:]}"
    assert ("finished",) in server.sql("SELECT state FROM matches WHERE id > 3")


@each_version
@pytest.mark.parametrize("door", ["text", "web"])
def test_the_text_protocol_has_only_grown(start_server, tmp_path, version, door):
    play_as_recorded(upgraded(start_server, tmp_path, version), version, door)


def stored(data, queries=None):
    """The rows that each query gives. With none, those of all that is now a table."""
    with closing(sqlite3.connect(f"file:{data / 'naval.db'}?mode=ro", uri=True)) as database:
        every_table = """
            SELECT 'SELECT ' || group_concat('"' || columns.name || '"') || ' FROM ' || tables.name
            FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
            WHERE tables.type = 'table' GROUP BY tables.name"""
        queries = queries or [query for (query,) in database.execute(every_table)]
        return {query: set(database.execute(query)) for query in queries}


def migration_is_killed(data, operations):
    """After that many writes and syncs. False if the database had been migrated by then."""
    doors = ["--port", "off", "--classic-port", "off", "--http-port", "0"]
    with subprocess.Popen(
        [BUILD / "tests" / "rigged-navald", "--data", data, *doors],
        env={**os.environ, "RIGGED_DIE_AFTER": str(operations)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as server:
        server.stdout.readline()
        server.kill()
    assert server.returncode == -signal.SIGKILL
    return stored(data, ["PRAGMA user_version"]) == {"PRAGMA user_version": {(2,)}}


@pytest.mark.parametrize("seed", range(4))
def test_a_migration_that_is_killed_again_and_again_loses_nothing(start_server, tmp_path, seed):
    """Each kill comes a little later than the last, so they cross the backup, the changes and the commit."""
    data, rng = restore(VERSIONS / "version-2" / "database.sql", tmp_path / "data"), random.Random(seed)
    with closing(sqlite3.connect(data / "naval.db")) as database:
        database.execute("PRAGMA journal_mode = WAL")  # as a server leaves it
    before, moments = stored(data), [rng.randrange(10)]
    while migration_is_killed(data, moments[-1]):
        moments.append(moments[-1] + rng.randint(1, 20))
    assert len(moments) > 5 and stored(data, before) == before

    server = start_server(data=data)
    subprocess.run([program("navalctl"), "--data", data, "check"], check=True)
    play_as_recorded(server, "version-2", "text")
    backup = tmp_path / "backup"
    backup.mkdir()
    (data / "naval.db.before-version-3").rename(backup / "naval.db")
    assert stored(backup) == before


def classic_shape(line):
    """Maps are dealt anew, and the reason of an `erro` is for people."""
    line = re.sub(r"^[.+\-x01]( [.+\-x01]){4}$", "ROW", line)
    return re.sub(r"^(erro: ).+$|^(score )\d$", r"\1\2", line)


@each_version
def test_the_classic_protocol_has_not_changed(start_server, tmp_path, version):
    exchange = Exchange(upgraded(start_server, tmp_path, version), "classic")
    for who, way, text in steps(version, "classic"):
        if way == ">":
            exchange.send(who, text)
        else:
            assert classic_shape(exchange.hear(who)) == classic_shape(text)
    assert exchange.client("first").rest() == []


@each_version
def test_the_database_opens_with_its_matches_under_way(start_server, tmp_path, version):
    server = upgraded(start_server, tmp_path, version)
    under_way = server.sql("SELECT mode FROM matches WHERE state = 'playing' ORDER BY 1")
    assert set(under_way) >= {("duel",), ("melee",), ("minefield",), ("solo",)}
    assert (server.data / "high_scores.txt").read_text(encoding="utf-8") == "Zé Ninguém\t27\n"
    subprocess.run([program("navalctl"), "--data", server.data, "check"], check=True)


@each_version
def test_an_old_match_has_the_rules_of_a_new_one(start_server, tmp_path, version):
    """True until a mode changes. After that, list the old rules here."""
    server = upgraded(start_server, tmp_path, version)
    old = set(server.sql("SELECT mode, rules FROM matches"))
    for mode in {mode for mode, _ in old}:
        player = server.guest()
        player.ok("solo" if mode == "solo" else f"create {mode} 2")
        if mode != "solo":
            player.ok("bot easy")
        if mode not in ("solo", "minefield"):
            player.ok("ready")
        player.wait("started")
    assert set(server.sql("SELECT mode, rules FROM matches")) == old


def test_old_accounts_that_look_alike_stay_and_keep_new_ones_away(start_server, tmp_path):
    data = restore(VERSIONS / "version-2" / "database.sql", tmp_path / "data")
    with closing(sqlite3.connect(data / "naval.db")) as database:
        database.executescript("UPDATE players SET name = 'd0ra', name_key = 'd0ra' WHERE name = 'cid'")
    server = start_server(data=data)
    for name in ["dora", "d0ra"]:
        assert server.connect().ok(f"login {name} {PASSWORD}")["name"] == name
    for name in ["J0ão", "g0ne"]:
        assert server.connect().refused(f"register {name} {PASSWORD}") == "name-taken"


def test_the_newest_version_is_recorded(server):
    [(version,)] = server.sql("PRAGMA user_version")
    assert (VERSIONS / f"version-{version}").is_dir(), "record it, as recordings.py says"
