import os
import re
import signal
import socket
import subprocess
import sys

import pytest
from harness import PASSWORD, PATIENCE, ROOT, at_once, eventually


def command(example, port, *flags):
    # Isolated and without site packages, so that only the standard library is there.
    return [sys.executable, "-I", "-S", ROOT / "docs/examples" / example, "--port", str(port), *flags]


def run(*words):
    return subprocess.run(command(*words), capture_output=True, text=True, timeout=PATIENCE)


def last_line(finished):
    assert (finished.returncode, finished.stderr) == (0, "")
    return finished.stdout.splitlines()[-1]


@pytest.mark.parametrize("level", ["easy", "Normal", "hard"])
def test_the_duel_player_plays_a_computer_player_and_tells_the_true_result(server, level):
    finished = run("duel_player.py", server.port, "--against", level)
    outcome, shots = re.fullmatch(r"(Won|Lost) match \d+ after (\d+) shots\.", last_line(finished)).groups()
    results = [line.split()[1] for line in finished.stdout.splitlines()[:-1]]
    assert len(results) == int(shots) >= 16
    assert (outcome == "Won") == (results.count("sunk") == 5)


def test_two_duel_players_find_each_other(server):
    both = at_once(*[lambda: run("duel_player.py", server.port)] * 2)
    lost, won = sorted(last_line(finished).split()[:3] for finished in both)
    assert (lost[0], won[0], lost[2]) == ("Lost", "Won", won[2])


def test_the_duel_player_wins_when_a_person_resigns(server):
    ana = server.guest()
    match = ana.ok("find duel")["match"]
    ana.ok("ready")

    def resign():
        ana.wait("started")
        ana.ok("say it's seat=1 \"quoted\" in Portugu\u00eas")
        ana.ok("resign")

    finished, _ = at_once(lambda: run("duel_player.py", server.port), resign)
    assert last_line(finished).startswith(f"Won match {match} ")


@pytest.mark.parametrize("also", [[], ["--ladder"]])
def test_the_duel_player_takes_challenges_one_after_another(server, also):
    ana, bia, caio = server.guest(), server.guest(), server.guest()
    words = command("duel_player.py", server.port, "--name", "robot", "--challenges", *also)
    with subprocess.Popen(words, env={**os.environ, "NAVAL_PASSWORD": PASSWORD}) as example:
        try:
            eventually(lambda: ana.ok("programs duel").rows)
            ana.ok("challenge robot duel clock=3d")
            ana.wait("declined")
            ana.ok("challenge robot duel")
            ana.wait("ready", seat=1)
            bia.ok("challenge robot duel")
            ana.ok("leave")
            bia.wait("ready", seat=1)
            bia.ok("ready")
            caio.ok("challenge robot duel")
            bia.wait("turn", seat=0)
            bia.ok("A1")
            bia.wait("shot", seat=1)
            bia.ok("resign")
            caio.wait("ready", seat=1)
            assert example.poll() is None
        finally:
            example.terminate()


def test_the_duel_player_goes_on_when_its_shot_comes_after_a_resignation(server):
    ana = server.guest()
    ana.ok("find duel")
    with subprocess.Popen(command("duel_player.py", server.port, "--games", "2")) as example:
        try:
            ana.wait("ready", seat=1)
            ana.ok("ready")
            ana.wait("turn", seat=0)
            example.send_signal(signal.SIGSTOP)
            ana.ok("A1")
            ana.ok("resign")
            example.send_signal(signal.SIGCONT)
            ana.ok("find duel")
            ana.ok("ready")
            eventually(lambda: ana.ok("board")["state"] == "playing")
            ana.ok("resign")
            assert example.wait(10) == 0
        finally:
            example.kill()


def test_the_classic_client_plays_alone_against_a_computer_player(server):
    finished = run("classic_client.py", server.classic_port)
    assert re.fullmatch(r"score [0-6]", last_line(finished))
    lines = finished.stdout.splitlines()
    assert (lines[:2], lines[-2]) == (["5", "5"], "fim")
    assert lines.count("coordenadas?") >= 6


def test_a_classic_client_waits_for_another_to_start(server):
    watcher = server.guest()

    def second():
        eventually(lambda: [row for row in watcher.ok("matches melee").rows if row.get("players")])
        return run("classic_client.py", server.classic_port)

    both = at_once(lambda: run("classic_client.py", server.classic_port, "--wait"), second)
    assert "score 6" in [last_line(finished) for finished in both]
    assert both[0].stdout.count("coordenadas?") == both[1].stdout.count("coordenadas?")


@pytest.mark.parametrize("example", ["duel_player.py", "classic_client.py"])
def test_an_example_says_when_there_is_no_server(example):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        finished = run(example, port)
    assert finished.returncode == 1
    assert finished.stderr.startswith(f"Cannot talk to 127.0.0.1:{port}: ")
