import csv
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from harness import PATIENCE, ROOT, eventually, program
from terminals import environment, naval

PYTHON = shlex.join([sys.executable, "-I", "-S"])
EXAMPLE = f"{PYTHON} {ROOT}/docs/examples/duel_player.py --port {{port}}"
CLASSIC = f"{PYTHON} {ROOT}/docs/examples/classic_client.py --port {{port}}"
# So that a busy machine is not taken for a program that hangs.
PATIENT = ["--clock", PATIENCE, "--wait", PATIENCE]


def player(**habits):
    words = [f"{habit}={value}" for habit, value in habits.items()]
    return f"{PYTHON} {Path(__file__).parent}/arena_player.py {{port}} {shlex.join(words)}"


def command(*words):
    return [program("naval"), "arena", *map(str, words)]


def arena(*words):
    return subprocess.run(command(*words), capture_output=True, text=True, timeout=3 * PATIENCE,
                          env=environment())


def figures(*words, seed=1, games=4):
    ended = arena("--format", "json", "--seed", seed, "--games", games, *PATIENT, *words)
    assert ended.returncode == 0, ended.stderr
    return json.loads(ended.stdout)


def events(log, kind):
    return [dict(re.findall(r"(\w+)=(\S*)", line)) for line in log.read_text().splitlines()
            if line.startswith(f"* {kind} ")]


def is_running(marker):
    def words(process):
        try:
            return (process / "cmdline").read_bytes().split(b"\0")
        except OSError:
            return []
    return any(words(process)[:2] == [b"sleep", marker.encode()] for process in Path("/proc").glob("[0-9]*"))


@pytest.fixture
def marker():
    """How long to sleep, by which a test knows its own processes."""
    return f"{4 * PATIENCE}.{os.getpid()}"


def test_a_program_may_sign_in_and_ask_in_any_way_and_meets_the_same_fleets():
    results = figures(
        player(),
        player(games=1),
        player(games=3, greet="set lang=pt;register ana any password;program on;ping"),
        player(greet="login ana wrong", ask="compete 7", again="board;seen 1;say gg"),
        player(greet="login ana wrong", ask="compete 7", games=1),
        player(greet="resume old-token;program on", ask="compete ladder", again=""),
        player(greet="login ana wrong", ask="set challenges=on", again=""),
        player(ask="create duel pause=0;bot hard;place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2;ready",
               again="rematch;ready"),
        player(ask="FIND Duel;place random;games;ready", again="quit"),
        player(at=2, deed="reconnect('login ana again')"),
    )
    for row in results:
        assert (row["games"], row["refusals"], row["timeouts"], row["failures"]) == (4, 0, 0, 0)
        assert row["histogram"] == results[0]["histogram"]


def test_the_figures_are_those_of_the_fleets_that_were_revealed(tmp_path):
    log = tmp_path / "log"
    [row] = figures(player(log=log), seed=918273645, games=9)
    targets = [re.findall(r"([A-J])(\d+)", over["fleets"].split("/")[1]) for over in events(log, "over")]
    shots = sorted(max(10 * (ord(letter) - 65) + int(col) for letter, col in cells) for cells in targets)
    assert (row["shots"], row["median"]) == (pytest.approx(sum(shots) / 9), shots[4])
    assert {turn["seat"] for turn in events(log, "turn")} == {"0"} and not events(log, "passed")
    assert "918273645" not in log.read_text()


def test_a_program_sees_the_lines_of_a_real_server(server, tmp_path):
    habits = {"ask": "create duel pause=0;bot easy;ready", "games": 1}
    real, staged = tmp_path / "real", tmp_path / "staged"
    subprocess.run(player(log=real, **habits).replace("{port}", str(server.port)), shell=True, check=True)
    figures("--versus", player(log=staged, **habits), "easy", games=1)

    def shapes(log):
        return re.sub(r'=("[^"]*"|\S*)| (target|ship)=\S*', "", log.read_text()).splitlines()

    start = shapes(real).index("ok ready") + 1
    assert shapes(staged)[:start] == shapes(real)[:start]
    assert set(shapes(staged)) == set(shapes(real))


def test_the_jobs_change_no_figure_and_the_seed_does():
    def steady(*flags, seed=1):
        rows = figures(player(), "normal", *flags, seed=seed, games=12)
        return [(row["shots"], row["error"], row["histogram"], row["against"]) for row in rows]

    assert steady("--jobs", 1) == steady("--jobs", 3) != steady(seed=2)


@pytest.mark.parametrize("mode, ask", [
    ("solo", "solo"), ("salvo", "find salvo;ready"), ("russian", "find russian;ready"),
    ("portuguese", "find portuguese;ready"), ("brazilian", "find brazilian;ready"),
    ("custom size=6x8 fleet=4,T shots=2", "create custom size=6x8 fleet=4,T shots=2;bot easy;ready"),
])
def test_every_fleet_of_a_mode_can_be_sunk(mode, ask):
    rows = figures("--mode", mode, player(ask=ask), "easy", games=2)
    assert [(row["games"], row["refusals"], row["mode"]) for row in rows] == [(2, 0, mode.split()[0])] * 2


def test_matches_between_programs_alternate_the_first_shot(tmp_path):
    log = tmp_path / "log"
    rows = figures("--versus", player(log=log), EXAMPLE, games=6)
    assert sum(row["wins"] for row in rows) == 6
    assert rows[0]["wins"] == sum(over["places"] == "1,2" for over in events(log, "over"))
    assert rows[0]["win_low"] <= rows[0]["win_rate"] <= rows[0]["win_high"]
    openers = {turn["match"]: turn["seat"] for turn in reversed(events(log, "turn"))}
    assert [openers[match] for match in "123456"] == list("010101")


@pytest.mark.parametrize("mode, players", [
    ("minefield", [player(ask="find minefield"), player(ask="create minefield 3;bot easy;bot easy"),
                   player(ask="compete 1", paired="", games=1)]),
    ("melee", [CLASSIC, player(ask="find melee;ready;start"), "easy"]),
])
def test_a_table_of_several_is_always_played_for_wins(mode, players):
    rows = figures("--mode", mode, *players)
    assert sum(row["win_rate"] for row in rows) == pytest.approx(1, abs=1e-5)
    assert all(row["games"] == 4 and row["shots"] > 0 and row["timeouts"] == 0 for row in rows)


def test_the_example_serves_the_arena_in_each_of_its_ways():
    named = f"NAVAL_PASSWORD=secret {EXAMPLE} --name ana"
    rows = figures(EXAMPLE, f"{EXAMPLE} --games 0 --against hard", f"{named} --ladder",
                   f"{named} --tournament 3", f"{named} --challenges")
    assert all(row["games"] == 4 and row["refusals"] == 0 and 17 <= row["shots"] < 100 for row in rows)


@pytest.mark.parametrize("deed, flags, said", [
    ("1/0", PATIENT, "ZeroDivisionError"),
    ("send('resign')", PATIENT, "left its game unfinished"),
    ("reconnect('guest;find duel;ready')", PATIENT, "left its game unfinished"),
    ("send('ping;' * 20000)", PATIENT, "flooded"),
    ("send('x' * 5000)", PATIENT, "flooded"),
])
def test_a_failed_game_is_reported_and_counts_as_every_cell(deed, flags, said):
    ended = arena("--format", "json", "--seed", 1, "--games", 3, *flags, player(at=2, deed=deed))
    [row] = json.loads(ended.stdout)
    assert (ended.returncode, row["games"], row["failures"]) == (1, 3, 1)
    assert row["histogram"]["100"] >= 1
    assert said in ended.stderr and "in game 2" in ended.stderr


def test_a_program_that_hangs_is_shown_where_and_leaves_nothing(marker):
    hanging = f"sleep {marker} & setsid sleep {marker} & " + player(at=1, deed="time.sleep(999)")
    ended = arena("--games", 1, "--clock", 1, "--wait", PATIENCE, hanging)
    assert "It hung" in ended.stdout and "KeyboardInterrupt" in ended.stdout and "fire A9" in ended.stdout
    assert re.search(r"#1 +100\.00 .* 0 +[3-9] +1 ", ended.stdout)
    assert not is_running(marker)


@pytest.mark.parametrize("broken, wait, said", [
    ("echo no {port}; exit 3", PATIENCE, "status 3 without having connected"),
    ("yes {port}", 1, "did not connect"),
    ("trap '' INT; echo {port}; sleep 999", 1, "did not connect"),
])
def test_a_program_that_never_plays_is_given_up_and_the_others_are_measured(broken, wait, said):
    ended = arena("--format", "json", "--games", 50, "--wait", wait, "--versus", broken, "easy")
    assert [(row["failures"], row["wins"]) for row in json.loads(ended.stdout)] == [(50, 0), (0, 50)]
    assert said in ended.stderr and "not tried" in ended.stderr and "last that it printed" in ended.stderr


def test_a_program_that_idles_after_its_one_game_is_started_again():
    idling = player(again="")
    ended = arena("--format", "json", "--games", 4, "--clock", PATIENCE, "--wait", 3, idling)
    assert [(row["games"], row["failures"]) for row in json.loads(ended.stdout)] == [(4, 0)]


def test_refusals_are_counted_and_no_password_is_shown():
    ended = arena("--games", 2, *PATIENT, player(ask="find duel;fire A1;ready"))
    assert re.search(r"#1 .* 2 +0 +0 ", ended.stdout) and "err not-started" in ended.stdout
    crashing = player(at=1, deed="(send('login ana ' + 'hunter' * 2), 1/0)")
    ended = arena("--games", 1, *PATIENT, crashing)
    assert "    login\n" in ended.stdout and "hunterhunter" not in ended.stdout


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_arena_that_is_stopped_leaves_nothing_behind(how, marker, tmp_path):
    log = tmp_path / "log"
    log.touch()
    with_a_daemon = f"setsid sleep {marker} & {player(log=log)}"
    with subprocess.Popen(command("--games", 10**7, "--jobs", 2, *PATIENT, with_a_daemon, "easy"),
                          stdout=subprocess.PIPE, text=True, cwd=tmp_path, env=environment()) as running:
        try:
            eventually(lambda: log.read_text().count("* over") > 6 and is_running(marker))
        finally:
            running.send_signal(how)
        report = running.communicate(timeout=PATIENCE)[0]
    if how == signal.SIGINT:
        assert running.returncode == 130 and "Interrupted after" in report and "95% interval" in report
    eventually(lambda: not is_running(marker))
    assert list(tmp_path.iterdir()) == [log]


def test_the_worst_games_open_with_the_coach(home, window):
    [row] = figures("--keep", home, "--worst", 2, player(), games=6)
    assert row["kept"] == [1, 2]
    assert figures("--keep", home, "--worst", 1, "--versus", "easy", "normal")[0]["kept"] == [3]
    worst = max(map(int, row["histogram"]))
    subprocess.run([program("navalctl"), "--data", home, "check"], check=True)
    assert naval(home, "replay", "3").returncode == 0
    for mode, heading in (("duel", "Its worst games, with the coach:"), ("melee", "Its worst games:")):
        assert heading in arena("--keep", home, "--mode", mode, "--games", 9, "easy", "hard").stdout
    window("replay", "1").expect(f"Shot 0 of {worst}", "accuracy")


def test_the_report_gives_a_verdict_in_the_users_language_or_as_csv():
    assert "#2 is better than #1: -" in arena("--games", 100, "easy", "Normal").stdout
    assert "#2 é melhor que #1" in arena("--games", 100, "fácil", "normal", "--lang", "pt").stdout
    rows = csv.DictReader(arena("--games", 100, "--format", "CSV", "easy", "normal").stdout.splitlines())
    assert [(row["player"], row["games"], row["verdict"]) for row in rows] == [
        ("easy", "100", ""), ("normal", "100", "better")]


@pytest.mark.parametrize("words, said", [
    ([], "Name a player"), (["expert"], "'expert' is not easy"), (["--games", "0", "easy"], "--games"),
    (["--mode", "chess", "easy"], "chess"), (["--mode", "custom size=2x2", "easy"], "--mode"),
    (["--worst", "2", "easy"], "needs --keep"),
    (["--versus", "easy"], "two players"), (["--mode", "solo", "--versus", "easy", "easy"], "for one"),
    (["--mode", "solo", "--fleets", "rim", "easy"], "rim"), (["--format", "xml", "easy"], "table|csv|json"),
])
def test_a_mistake_is_named(words, said):
    ended = arena(*words)
    assert (ended.returncode, ended.stdout) == (2, "") and said in ended.stderr
