"""Students' programs in a tournament: the roster, the bridge and the example."""

import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest
from competing import begin, column, organise, show
from harness import PASSWORD, PATIENCE, ROOT, SANITIZER_REPORT, eventually, program
from operator_tools import Ctl
from test_bridge import CONNECT, EXAMPLE, python

READY = CONNECT + r"s.sendall(b'pronto\n'); "
SOUND = [*EXAMPLE, "--wait", "--port", "{port}"]


@pytest.fixture
def launch(tmp_path):
    """Starts a process. Its `said` is all that it has printed, and `finish` waits for its status."""
    with ExitStack() as stack:

        def start(name, *command, typed="", **options):
            log = tmp_path / f"{name}.log"
            output = stack.enter_context(log.open("w"))
            words = list(map(str, command))
            process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=output, stderr=output, **options)
            stack.callback(lambda: (process.terminate(), process.wait(PATIENCE)))
            process.stdin.write(typed.encode())
            process.stdin.close()
            process.said, process.finish = log.read_text, lambda: process.wait(PATIENCE)
            stack.callback(lambda: SANITIZER_REPORT.search(process.said()) and pytest.fail(process.said()))
            return process

        yield start


@pytest.fixture
def bridge(launch, home):
    def start(server, name, number, command):
        own = ["--lang", "en", "--data", home, "--profile", name, "--server", f"127.0.0.1:{server.port}"]
        words = [program("naval"), *own, "bridge", "--tournament", number, "--", *command]
        return launch(name, *words, typed=f"{name}\n{PASSWORD}\n")

    return start


def roster(server, *names):
    path = server.data.with_name("class.csv")
    path.write_text("name;label;password\n" + "".join(f"{name};nº {name};{PASSWORD}\n" for name in names))
    return path


def make_class(server, options, *names):
    boss = server.account("teacher")
    number = organise(boss, options, start=False)
    Ctl(server.data)("import", "players", roster(server, *names), "--tournament", number)
    return boss, number


def start_when_here(boss, number, count):
    eventually(lambda: list(column(boss, number, "state").values()).count("here") == count)
    boss.ok(f"tournament start {number}")


@pytest.mark.parametrize("running", [True, False])
def test_a_roster_enters_its_players_with_labels_that_they_cannot_change(server, running):
    boss = server.account("teacher")
    number = organise(boss, "format=swiss mode=duel private=yes", start=False)
    if not running:
        server.stop()
    told = Ctl(server.data)("import", "players", roster(server, "ana", "bia"), "--tournament", number)
    assert told.endswith(f"Made 2 accounts, entered in tournament {number}.\n")
    if not running:
        server.start()
    ana = server.connect()
    ana.ok(f"login ana {PASSWORD}")
    ana.ok(f"tournament join {number} a label of my own")
    assert column(server.resume(boss), number, "label") == {"ana": "nº ana", "bia": "nº bia"}


@pytest.mark.parametrize("running", [True, False])
def test_a_class_that_has_its_accounts_is_entered_in_a_second_tournament(server, running):
    boss, _ = make_class(server, "format=swiss mode=duel", "ana", "João")
    number = organise(boss, "format=swiss mode=melee private=yes", start=False)
    if not running:
        server.stop()
    ctl, file = Ctl(server.data), roster(server)
    file.write_text("name,label,password\nana,1,another password\nJOÃO,2,\ncid,3,\n")
    command = ["import", "players", file, "--tournament", number]
    assert "add --existing" in ctl.fails(*command)
    told = ctl.rows(*command, "--existing")
    assert [row["password"] is None for row in told] == [True, True, False]
    assert ctl(*command, "--existing").endswith(f"0 accounts and found 3, entered in tournament {number}.\n")
    if not running:
        server.start()
    for name, password in [("ana", PASSWORD), ("João", PASSWORD), ("cid", told[2]["password"])]:
        student = server.connect()
        student.ok(f"login {name} {password}")
        student.ok(f"tournament join {number} a label of my own")
    assert column(server.resume(boss), number, "label") == {"ana": "1", "João": "2", "cid": "3"}


def test_no_roster_brings_back_the_removed_or_the_banned_or_takes_a_lookalike(server):
    boss, number = make_class(server, "format=swiss mode=duel", "ana", "Paulo")
    ctl = Ctl(server.data)

    def refusal(name):
        file = roster(server, "cid", name)
        return ctl.fails("import", "players", file, "--tournament", number, "--existing")

    assert "row 3, 'PauIo': That name looks too much like" in refusal("PauIo")
    boss.ok(f"tournament remove {number} ana")
    assert f"ana was removed from tournament {number}" in refusal("ana")
    ctl("ban", "Paulo")
    assert "row 3, 'Paulo': That account is banned." in refusal("Paulo")
    assert server.sql("SELECT * FROM players WHERE name = 'cid'") == []


def test_a_roster_that_cannot_be_entered_makes_no_account(server):
    boss, ctl = server.account("teacher"), Ctl(server.data)
    number = organise(boss, "format=round-robin mode=duel", start=False)
    for _ in range(99):
        boss.ok(f"tournament bot {number} easy")
    command = ["import", "players", roster(server, "ana", "bia"), "--tournament"]
    assert "at most 100 entrants" in ctl.fails(*command, number)
    assert "no tournament 99" in ctl.fails(*command, 99)
    boss.ok(f"tournament cancel {number}")
    assert "too late" in ctl.fails(*command, number)
    command[2].write_text("name,label\nana," + "x" * 81)
    assert "row 2, 'ana': A label is" in ctl.fails(*command, number)
    assert server.sql("SELECT name FROM players") == [("teacher",)]


def test_sound_programs_finish_beside_one_that_crashes(server, bridge):
    boss, number = make_class(server, "format=round-robin mode=melee games=2", "ana", "bia", "cid")
    crash = python(READY + r"s.sendall(b'0 0\n'); [f.readline() for _ in range(14)]; sys.exit(9)")
    sound = [*EXAMPLE, "--port", "{port}"]
    bridges = [bridge(server, *each) for each in [("ana", number, SOUND), ("bia", number, sound)]]
    bridges.append(bridge(server, "cid", number, crash))
    start_when_here(boss, number, 3)
    assert [each.finish() for each in bridges] == [0, 0, 0]
    assert column(boss, number, "played") == {"ana": "4", "bia": "4", "cid": "4"}
    assert bridges[0].said().count("< score ") == bridges[2].said().count("with status 9") == 4
    lost = re.findall(r"^Match (\d+): 1\. (?:ana|bia)  2\. cid$", bridges[2].said(), re.M)
    played = server.sql("SELECT match FROM results WHERE player = 'cid' ORDER BY match")
    assert [(int(match),) for match in lost] == played
    assert bridges[2].said().endswith("The tournament is over.\ncid has rank 3 and score 0.\n")


@pytest.mark.parametrize("format, heat_goes_on", [("round-robin", False), ("heats", True)])
def test_nobody_waits_twice_for_a_program_that_never_fires(rigged, bridge, format, heat_goes_on):
    boss, number = make_class(rigged, f"format={format} mode=melee games=2 clock=2 wait=600", "ana")
    boss.ok(f"tournament join {number}")
    boss.ok(f"compete {number}")
    if heat_goes_on:
        boss.ok(f"tournament bot {number} easy")
    silent = bridge(rigged, "ana", number, python(READY + "f.read()"))
    start_when_here(boss, number, 2 + heat_goes_on)
    begin(boss)
    boss.ok(f"tournament pause {number}")
    for round in range(1, 4):
        boss.wait("round", round=round)
        boss.ok(f"fire A{round}")
        rigged.advance(2)
    if heat_goes_on:
        eventually(lambda: silent.said().count("Waiting") == 2)
        boss.ok("resign")
        boss.ok(f"tournament resume {number}")
    assert silent.finish() == 1 and "ran out of time" in silent.said()
    assert silent.said().count("< fim") == 1
    assert column(boss, number, "state")["ana"] == "forfeited"


def test_a_classic_game_that_a_kill_cut_short_is_played_again(server, bridge, tmp_path):
    boss, number = make_class(server, "format=knockout mode=melee", "ana", "bia")
    stall = " ".join([f"[ -e {tmp_path}/go ] && exec", *SOUND, '; exec "$@"'])
    ana = bridge(server, "ana", number, ["sh", "-c", stall, "sh", *python(READY + "f.read()")])
    bia = bridge(server, "bia", number, SOUND)
    start_when_here(boss, number, 2)
    eventually(lambda: "< coordenadas?" in ana.said())
    (tmp_path / "go").touch()
    server.restart(same_ports=True)
    assert ana.finish() == bia.finish() == 0
    assert server.sql("SELECT state FROM matches ORDER BY id") == [("aborted",), ("finished",)]
    assert column(server.connect(), number, "played") == {"ana": "1", "bia": "1"}


def test_a_bridge_that_cannot_compete_says_why_and_one_that_waits_can_be_stopped(server, bridge):
    boss, duels = make_class(server, "format=swiss mode=duel", "ana")
    melees = organise(boss, "format=swiss mode=melee", start=False)
    for number, cause in [(duels, "only live matches of melee"), (melees, "not in tournament"), (99, "no ")]:
        refused = bridge(server, "ana", number, SOUND)
        assert refused.finish() == 1 and cause in refused.said()
    ana = server.connect()
    ana.ok(f"login ana {PASSWORD}")
    ana.ok(f"tournament join {melees}")
    waiting = bridge(server, "ana", melees, SOUND)
    eventually(lambda: "Waiting" in waiting.said())
    waiting.send_signal(signal.SIGINT)
    assert waiting.finish() == 130
    eventually(lambda: column(boss, melees, "state") == {"ana": "away"})


def test_the_example_competes_and_comes_back_after_a_kill(start_server, launch):
    server = start_server("--max-rate", 200)
    boss, number = make_class(server, "format=round-robin mode=duel games=2", "ana", "bia")

    def example(name, password=PASSWORD):
        command = [sys.executable, "-I", "-S", ROOT / "docs/examples/duel_player.py", "--port", server.port]
        command += ["--name", name, "--tournament", number]
        return launch(name, *command, env={**os.environ, "NAVAL_PASSWORD": password})

    assert example("ana", "a wrong password").finish() == 1
    ana, bia = example("ana"), example("bia")
    start_when_here(boss, number, 2)
    eventually(lambda: server.sql("SELECT count(*) > 5 FROM actions") == [(1,)])
    server.restart(same_ports=True)
    assert ana.finish() == bia.finish() == 0 and "* tournament-over" in ana.said()
    for row in show(server.connect(), number).of("entrant"):
        assert (row["played"], row["forfeits"], row["timeouts"]) == ("2", "0", "0")


def test_the_example_does_not_make_everybody_wait_for_a_strategy_that_sends_nonsense(rigged, launch):
    boss, number = make_class(rigged, "format=round-robin mode=duel games=2 clock=2 wait=600", "ana")
    boss.ok(f"tournament join {number}")
    boss.ok(f"compete {number}")
    source = (ROOT / "docs/examples/duel_player.py").read_text().replace("{col + 1}", "{col + 11}")
    command = [sys.executable, "-I", "-S", "-c", source, "--port", rigged.port]
    command += ["--name", "ana", "--tournament", number]
    ana = launch("ana", *command, env={**os.environ, "NAVAL_PASSWORD": PASSWORD})
    start_when_here(boss, number, 2)
    begin(boss)
    boss.ok(f"tournament pause {number}")
    for turn in range(1, 4):
        boss.ask(f"fire A{turn}")
        eventually(lambda: ana.said().count("err bad-cell") == turn)
        rigged.advance(2)
        boss.wait("passed")
    assert ana.finish() == 1 and "* forfeited" in ana.said()
    assert column(boss, number, "state")["ana"] == "forfeited"
