"""Programs in line mode and on the full screen."""

import re

import pytest
from games import play_solo
from terminals import naval


@pytest.fixture
def robot(server):
    program = server.program("robot")
    play_solo(server, program)
    program.ok("compete ladder")
    program.wait("paired")
    for request in ("compete off", "ready"):
        program.ok(request)
    for request in ("A1", "resign"):
        program.wait("turn", seat=program.seat)
        program.ok(request)
    program.ok("set challenges=on")
    return program


def accept(robot):
    robot.ok(f"join {robot.wait('invite')['match']}")
    robot.ok("ready")


def test_the_programs_tables_in_line_mode(server, robot, home):
    def shown(line):
        return naval(home, "--plain", lines=[line], port=server.port).stdout

    assert re.search(r"robot \[prog\] +\d+ +\d+ +free", shown("programs"))
    assert re.search(r"1 +bot-hard .*4 +robot \[prog\]", shown("top programas"), re.DOTALL)
    assert "robot" not in shown("top") + shown("highscores")
    assert re.search(r"robot \[prog\] +25", shown("highscores programs"))
    assert re.search(r"Against the computer:\n.*\nDuel +\w+ +0 +1", shown("profile robot"))
    assert "2. robot [prog]" in shown("history robot")
    number = robot.ok("tournament create format=swiss mode=duel Cup")["tournament"]
    assert "by robot [prog]" in shown(f"tournament {number}")


def test_a_challenge_in_line_mode(server, robot, piped):
    ana = piped(port=server.port)
    ana.type("challenge", "challenge Robot")
    ana.expect("Whom?")
    accept(robot)
    ana.expect("robot [prog]")
    ana.type("ready")
    assert robot.wait("started", mode="duel", rated="no")


def test_a_challenge_on_the_full_screen(server, robot, window):
    ana = window(port=server.port)
    ana.expect("Play with friends")
    ana.resize(80, 40)
    ana.choose("Programs")
    ana.expect("robot [prog]", "free")
    ana.press("Enter")
    accept(robot)
    ana.expect("Your fleet", "robot [prog]")
