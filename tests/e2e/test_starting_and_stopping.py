import os
import resource
import signal
import socket
import sqlite3
import stat
import subprocess
from contextlib import closing

import pytest
from games import start
from harness import PATIENCE, program


def snapshot(folder):
    """Without the WAL's index, in which a running server's readers leave their marks."""
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".db-shm")
    return {path: path.read_bytes() for path in files}


def fault(data, *flags):
    """The one line with which navald refuses to start."""
    ports = [word for flag in ["--port", "--classic-port", "--http-port"] for word in (flag, "0")]
    before = snapshot(data) if data.is_dir() else None
    ended = subprocess.run(
        [program("navald"), "--data", data, *ports, *flags], capture_output=True, text=True, timeout=PATIENCE
    )
    assert ended.returncode != 0 and ended.stdout == ""
    assert (snapshot(data) if data.is_dir() else None) == before
    [line] = ended.stderr.splitlines()
    return line


def alter(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        line = fault(tmp_path / "data", "--classic-port", port)
    assert port in line and "in use" in line


def test_a_folder_that_is_held_or_cannot_be_made(server, tmp_path):
    server.guest()
    assert "in use by another navald" in fault(server.data, "--port", str(server.port))
    server.guest()
    (tmp_path / "file").touch()
    assert "Not a directory" in fault(tmp_path / "file" / "data")


@pytest.mark.parametrize(
    "flags, cause",
    [
        (["--port", "70000"], "--port"),
        (["--max-rate", "-1"], "--max-rate"),
        (["--frobnicate"], "--frobnicate"),
        (["--classic-clock", "0"], "1 to 3600"),
        (["--bind", "nowhere"], "nowhere"),
        (["--bot-pause"], "--bot-pause"),
    ],
)
def test_a_bad_flag(tmp_path, flags, cause):
    assert cause in fault(tmp_path / "data", *flags)


@pytest.mark.parametrize(
    "spoil, cause",
    [
        (lambda path: path.write_bytes(b"not a database, though long enough" * 100), "is damaged"),
        (lambda path: os.truncate(path, 5000), "is damaged"),
        (lambda path: os.truncate(path, 0), "is empty"),
        (lambda path: alter(path, "DROP TABLE filed_actions"), "is damaged"),
        (lambda path: alter(path, "ALTER TABLE tokens RENAME COLUMN used_at TO at"), "is damaged"),
        (lambda path: alter(path, "PRAGMA user_version = 999"), "newer"),
        (lambda path: alter(path, "PRAGMA application_id = 7"), "another program"),
        (lambda path: (path.unlink(), alter(path, "CREATE TABLE notes (text)")), "another program"),
    ],
)
def test_a_database_that_is_not_ours_to_open(server, spoil, cause):
    server.stop()
    spoil(server.data / "naval.db")
    line = fault(server.data)
    assert cause in line and "naval.db" in line


def test_the_folder_is_made_for_its_owner_alone(start_server, tmp_path):
    server = start_server(data=tmp_path / ("é ?#%41" + "x" * 120))
    server.guest()
    assert stat.S_IMODE(server.data.stat().st_mode) == 0o700
    assert {stat.S_IMODE(path.stat().st_mode) for path in server.data.iterdir()} == {0o600}
    assert (server.data / "naval.db").stat().st_size > 0


def test_a_closed_door_is_printed_as_such_and_the_log_names_bind(start_server):
    server = start_server("--classic-port", "OFF", "--http-port", "off")
    assert server.ready == f"ready port={server.port} classic-port=off http-port=off"
    assert "--bind" in server.log()


@pytest.mark.parametrize("proxy", ["--trusted-proxy", "--forwarded-from"])
def test_behind_a_proxy_the_log_does_not_advise_opening_the_doors(start_server, proxy):
    assert "--bind" not in start_server(proxy, "127.0.0.2").log()


def test_the_descriptor_limit_is_raised_and_a_short_one_is_reported(start_server):
    server = start_server(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, 500)))
    assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (500, 500)
    assert "fewer connections than --max-connections" in server.log()


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_tells_every_client_and_keeps_the_matches(server, how):
    players = [server.guest(), server.guest()]
    match = start("duel", players)
    stranger, classic = server.connect(), server.classic()
    classic.lines(7)
    assert server.stop(how) == 0
    for client in players + [stranger]:
        assert client.rest()[-1] == "* bye reason=shutdown"
    assert classic.rest() == ["erro: o servidor vai desligar"]
    server.start()
    assert server.resume(players[0]).resumed["match"] == match
