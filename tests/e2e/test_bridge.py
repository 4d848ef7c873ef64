import re
import shlex
import socket
import subprocess
import sys

import pytest
from harness import PASSWORD, PATIENCE, ROOT, SANITIZER_REPORT, program

EXAMPLE = [sys.executable, "-I", "-S", str(ROOT / "docs/examples/classic_client.py")]
CONNECT = "import socket, sys; s = socket.create_connection(('127.0.0.1', {port})); f = s.makefile(); "


def python(code):
    return [sys.executable, "-I", "-S", "-c", code]


@pytest.fixture
def bridge(server, home):
    server.account("ana").drop()

    def run(*words, typed=f"ana\n{PASSWORD}\n"):
        own = ["--lang", "en", "--data", home, "--server", f"127.0.0.1:{server.port}", "bridge"]
        command = map(str, [program("naval"), *own, *words])
        ended = subprocess.run(list(command), input=typed, capture_output=True, text=True, timeout=PATIENCE)
        assert not SANITIZER_REPORT.search(ended.stderr) and PASSWORD not in ended.stdout, ended
        return ended

    return run


def test_an_unchanged_client_plays_under_the_account_and_the_dialogue_is_printed(server, bridge):
    ended = bridge("--", *EXAMPLE, "--port={port}")
    assert (ended.returncode, ended.stderr) == (0, "")
    match = re.search(r"^Match (\d+), as ana\.$", ended.stdout, re.M)[1]
    dialogue = [line for line in ended.stdout.splitlines() if line[:2] in ("< ", "> ")]
    assert dialogue[:2] + dialogue[7:10] == ["< 5", "< 5", "> pronto", "> inicio", "< coordenadas?"]
    [(points,)] = server.sql("SELECT points FROM results WHERE match = ? AND player = 'ana'", match)
    assert dialogue[-2:] == ["< fim", f"< score {points}"]


def test_a_program_that_reads_to_the_end_is_hung_up_on_and_not_killed(bridge):
    shots = r"''.join(f'{n // 5} {n % 5}\n' for n in range(25))"
    play = rf"s.sendall(('pronto\ninicio\n' + {shots}).encode()); print('read', f.read().split()[-2])"
    ended = bridge("--", *python(CONNECT + play))
    assert ended.returncode == 0 and ended.stdout.endswith("read score\n")


def test_the_sign_in_is_remembered_and_one_word_is_for_the_shell(bridge):
    assert "Wrong name or password" in bridge("--", "true {port}", typed="ana\nnot the password\n").stderr
    assert "name and password" in bridge("--", "true {port}", typed="").stderr
    assert bridge("--", *EXAMPLE, "--port", "{port}").returncode == 0
    ended = bridge("--", shlex.join(EXAMPLE) + " --port {port} > /dev/null", typed="")
    assert ended.returncode == 0 and all(line[0] in "M<>" for line in ended.stdout.splitlines())


def test_a_port_can_be_chosen_and_one_in_use_takes_no_seat(server, bridge):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ended = bridge("--port", port, "--", "true")
        assert ended.returncode == 1 and str(port) in ended.stderr and "Match" not in ended.stdout
    assert bridge("--port", port, "--", *EXAMPLE, "--port", port).returncode == 0


def test_a_program_that_crashes_resigns_and_its_nonsense_stays_text(server, bridge):
    play = r"s.sendall(b'\x1b[2J\npronto\ninicio\n'); [f.readline() for _ in range(9)]; sys.exit(7)"
    ended = bridge("--", *python(CONNECT + play))
    lines = ended.stdout.splitlines()
    assert "> \ufffd[2J" in lines and "< erro: esperava pronto ou inicio" in lines
    assert lines[-3:] == [
        "Refused lines: 1. The first was answered with: erro: esperava pronto ou inicio",
        "The program hung up before the end.",
        "The program ended with status 7.",
    ]
    assert ended.returncode == 1
    assert server.sql("SELECT place FROM results WHERE player = 'ana'") == [(2,)]


@pytest.mark.parametrize(
    "words, status, cause",
    [
        (["--", "sh", "-c", "exit 3", "{port}"], 1, "ended with status 3, and never connected to port"),
        (["--", "./no-such-program", "{port}"], 1, "./no-such-program: No such file"),
        (["./client"], 2, "write -- and then the command"),
        (["--port", "65536", "--", "true"], 2, "--port: give a number from 1 to 65535"),
    ],
)
def test_what_keeps_a_program_from_playing_is_named(bridge, words, status, cause):
    ended = bridge(*words)
    assert ended.returncode == status and cause in ended.stderr
