"""What a service manager asks of navald: to say when it is ready, and to reload."""

import os
import pty
import re
import signal
import socket
import subprocess

import pytest
from games import start
from harness import PATIENCE, ROOT, eventually, program
from operator_tools import Ctl, plain_environment
from test_config import other_values
from test_web_door import WebClient


@pytest.fixture
def config(tmp_path):
    (tmp_path / "navald.conf").touch()
    return tmp_path / "navald.conf"


def reload(server, config, text):
    """Returns what was logged of it."""
    before = len(server.log())
    config.write_text(text)
    server.process.send_signal(signal.SIGHUP)
    eventually(lambda: "reloaded" in server.log()[before:])
    return server.log()[before:]


def test_a_reload_changes_limits_and_disconnects_nobody(start_server, config):
    server = start_server("--config", config, rigged=True)
    players = [server.guest(), server.guest()]
    start("duel", players)
    assert "changed=max-per-address" in reload(server, config, "max-per-address = 2")
    assert server.connect().hello["reason"] == "full"

    reload(server, config, "max-sign-ups = 2")
    newcomer = server.connect()
    assert newcomer.refused("guest") == "slow-down"
    reload(server, config, "max-sign-ups = 0\nclassic-clock = 7")
    newcomer.ok("guest")
    assert newcomer.ok("find melee")["clock"] == "7"
    assert [player.ok("board")["state"] for player in players] == ["playing"] * 2


def test_a_reload_changes_who_is_believed_and_let_in(start_server, config):
    server = start_server("--config", config)
    reload(server, config, "forwarded-from = 127.0.0.1\nallow-origin = https://a.example")
    WebClient(server, "https://a.example", header={"X-Forwarded-For": "192.0.2.1"}).ask("guest")
    assert Ctl(server.data).column("address", "who") == ["192.0.2.1"]


def test_a_bad_file_changes_nothing(start_server, config):
    config.write_text("max-connections = 1")
    server = start_server("--config", config)
    ana = server.guest()
    logged = reload(server, config, "max-connections = 5\nmax-rate = fast")
    assert "level=error" in logged and "navald.conf:2: max-rate must be" in logged
    assert server.connect().hello["reason"] == "full"
    ana.ok("ping")
    checked = subprocess.run([program("navald"), "--config", config, "--check-config"], capture_output=True)
    assert checked.returncode == 1 and b"max-rate must be" in checked.stderr


def test_a_flag_still_beats_the_file(start_server, config):
    server = start_server("--config", config, "--max-connections", 1)
    server.guest()
    assert "max-connections" not in reload(server, config, "max-connections = 5")
    assert server.connect().hello["reason"] == "full"


def test_the_settings_that_wait_for_a_restart_are_those_that_the_manual_names(start_server, config):
    server = start_server(data=config.with_name("data"))
    server.stop()
    server.command = lambda: [program("navald"), "--config", config]
    config.write_text(f"data = {server.data}\nport = 0\nclassic-port = 0\nhttp-port = 0")
    server.start()
    other = other_values() | {"log-level": "debug"}
    logged = reload(server, config, "".join(f"{key} = {value}\n" for key, value in other.items()))
    waiting, changed = (set(names.split(",")) for names in re.findall(" (?:settings|changed)=(.*)", logged))
    manual = re.search(r"A restart is needed for ([^.]*)", (ROOT / "docs/navalctl.md").read_text())[1]
    assert waiting == set(re.findall(r"`(.*?)`", manual)) and changed == set(other) - waiting


def test_without_a_file_there_is_nothing_to_reload(server):
    server.process.send_signal(signal.SIGHUP)
    eventually(lambda: "reloaded" in server.log())
    server.guest()


def test_a_terminal_that_closes_stops_the_server(tmp_path):
    terminal, its_side = pty.openpty()
    doors = [f"--{door}=off" for door in ("port", "classic-port", "http-port")]
    command = ["setsid", "--ctty", program("navald"), "--data", tmp_path / "data", *doors]
    with subprocess.Popen(command, stdin=its_side, stdout=subprocess.PIPE, stderr=its_side) as process:
        try:
            os.close(its_side)
            assert process.stdout.readline().startswith(b"ready")
            os.close(terminal)
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()


def test_systemd_hears_of_a_start_only_if_it_succeeds(start_server):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind("")
        environment = plain_environment(NOTIFY_SOCKET="@" + manager.getsockname()[1:].decode())
        manager.settimeout(PATIENCE)
        server = start_server(env=environment)
        assert manager.recv(100) == b"READY=1"
        second = subprocess.run(server.command(), env=environment, capture_output=True, timeout=PATIENCE)
        assert (second.returncode, server.stop()) == (1, 0)
        assert manager.recv(100) == b"STOPPING=1"
