"""A club, as line mode and the full screen show it."""

import json
import re
from datetime import datetime, timedelta

import pytest
from games import start, win_duel
from harness import PASSWORD
from operator_tools import Ctl
from terminals import naval
from test_bridge import EXAMPLE

CONTACT = "secretaria@example.org"
NAME = "Clube Naval de Setúbal"
ZONE = "BRT3"


@pytest.fixture
def club(start_server):
    server = start_server("--contact", CONTACT, "--site-name", NAME, "--guests", "no")
    server.ctl = Ctl(server.data)
    server.ana, server.troll = server.account("Ana"), server.account("Troll")
    return server


@pytest.fixture
def with_code(start_server):
    code = "--sign-up", "code", "--sign-up-code", "nau-1"
    return start_server("--contact", CONTACT, "--guests", "no", *code)


def typed(server, home, *lines, **variables):
    return naval(home, lines=lines, port=server.port, **variables)


def sign_in(server, home, name):
    assert f"You are {name}." in typed(server, home, f"login {name}", PASSWORD).stdout


def local_end(club):
    """A pattern, since the minute is rounded up."""
    [until] = club.ctl.column("until", "log", "--in-force")
    end = datetime.strptime(until, "%Y-%m-%dT%H:%M:%SZ") - timedelta(hours=3)
    return "|".join(f"until {end + timedelta(minutes=late):%F %R} BRT" for late in (0, 1))


def test_line_mode_leads_a_guest_in_and_asks_for_the_code(with_code, home):
    refused = naval(home, "duel", port=with_code.port)
    assert refused.returncode == 1 and "To sign in, start naval with no command." in refused.stderr
    lines = ["solo", "register Eva", PASSWORD, "wrong", "register Eva", PASSWORD, " NAU-1 ", "find duel"]
    shown = typed(with_code, home, *lines).stdout
    greeting = f"Only members can play here. Signing up needs the club's code. Contact: {CONTACT}"
    assert shown.startswith(greeting)
    assert "> solo\nOnly members can play here. Type login NAME, or register NAME.\n" in shown
    assert "code: wrong\nThat is not the club's code." in shown and "You are Eva." in shown
    assert "Duel, match" in shown and PASSWORD not in shown


def test_the_full_screen_leads_a_guest_in_and_on_to_the_game(with_code, window):
    eva = window("solo", port=with_code.port)
    eva.expect("Only members can play here.", "Forgot your password?", CONTACT)
    eva.press("Right", "Down")
    eva.expect("The club's code")
    eva.type(f"Eva\t{PASSWORD}\t{PASSWORD}\twrong\r")
    eva.expect("That is not the club's code.", "› The club's code")
    eva.enter("nau-1")
    eva.expect("Solo", "Eva ·")


@pytest.mark.parametrize("playing", [False, True])
def test_a_member_who_signs_in_goes_on_to_the_game_or_to_their_match(club, window, playing):
    if playing:
        start("duel", [club.ana, club.troll])
    club.ana.ok("quit")
    ana = window("solo", port=club.port)
    ana.expect("Only members can play here.")
    ana.press("Down")
    ana.type(f"Ana\t{PASSWORD}\r")
    ana.expect("Duel · match" if playing else "Solo", "Ana ·")


def test_a_former_name_leads_to_the_new_one_and_the_measure_gets_a_page(club, window):
    club.troll.ok("quit")
    club.ctl("rename", "Troll", "Bento", "--reason", "rude")
    troll = window(port=club.port)
    troll.expect(NAME, "› Sign in or register", "Only members can play here.")
    troll.press("Enter", "Down")
    troll.type(f"troll\t{PASSWORD}\r")
    troll.until(lambda screen: re.search("Name +Bento", screen))
    troll.press("Down", "Up", "Enter")
    troll.expect("From the moderators", "“rude”", CONTACT, "Bento ·")
    club.ctl("rename", "Bento", "Beto")
    troll.expect("Beto ·")


def test_a_mute_and_a_ban_are_told_in_local_time(club, home, piped):
    sign_in(club, home, "Troll")
    troll = piped(port=club.port, TZ=ZONE)
    troll.type("create duel")
    troll.expect("Others can join")
    club.ctl("mute", "Troll", "--for", "2h", "--reason", "insults")
    told = troll.expect(CONTACT)
    assert re.search(local_end(club), told) and "“insults”" in told
    troll.type("say hello")
    assert " BRT: you can play" in troll.expect(CONTACT)

    club.ctl("unmute", "Troll"), club.ctl("ban", "Troll", "--for", "3d", "--reason", "worse")
    assert troll.status() == 1
    for told in troll.transcript.splitlines()[-1], typed(club, home, TZ=ZONE).stderr:
        assert re.search(local_end(club), told) and f"Reason: “worse”. Contact: {CONTACT}" in told


def test_a_player_is_reported_from_the_match_and_from_the_profile(club, home, window):
    sign_in(club, home, "Ana")
    club.troll.ok("find duel")
    ana = window("duel", port=club.port)
    ana.expect("Your fleet")
    club.troll.ok("say nabo")
    ana.choose("* report")
    ana.expect("Report: Troll")
    ana.press("Enter")
    ana.expect("Why report Troll?")
    ana.enter("insults, x=1")
    ana.expect("The moderators have your report on Troll.")
    assert club.ctl.column("text", "reports", 1) == ["nabo"]

    ana.press("q")
    ana.choose("High scores and rankings")
    ana.choose("n find a player")
    ana.enter("troll")
    ana.choose("* report")
    ana.enter("the name")
    ana.expect("The moderators have your report on Troll.")
    assert club.ctl.column("reason", "reports") == ["insults, x=1", "the name"]


def test_a_report_is_made_and_dealt_with_in_line_mode(club, home):
    start("duel", [club.ana, club.troll])
    club.troll.ok("say és um nabo")
    club.troll.ok("resign")
    sign_in(club, home, "Ana")
    assert "Only moderators can do that." in typed(club, home, "moderate reports").stdout
    club.ctl("promote", "Ana")
    lines = ["denunciar troll", "insults", "help moderate", "moderate reports", "moderate report 1"]
    lines += ["moderate mute troll for=1h report=1 enough", "moderate reports", "moderate log"]
    shown = typed(club, home, *lines).stdout
    for wanted in (
        "Report 1 waits for a moderator.", "moderate rename NAME NEW REASON", "Ana +Troll +1 +insults",
        "Troll +és um nabo", "No reports.", r"Ana +mute +Troll +\d{4}-.* enough",
    ):
        assert re.search(wanted, shown), wanted


def test_a_list_of_reports_says_who_is_a_program_and_what_a_guest_is_called(server, home):
    ctl, ana, robot, guest = Ctl(server.data), server.account("Ana"), server.program("Robot"), server.guest()
    guest.ok("nick Rude")
    ana.ok("report Robot fast"), robot.ok(f"report {guest.name} nickname")
    ana.ok("quit"), ctl("promote", "Ana")
    sign_in(server, home, "Ana")
    shown = typed(server, home, "moderate reports").stdout
    assert re.search(r"Ana +Robot \[prog] +0 +fast\n.* Robot +guest-\d+ +Rude +0 +nickname", shown), shown
    assert ctl.column("nick", "reports")[1] == "Rude"


def test_the_saved_data_is_what_the_operator_exports(club, home, tmp_path, window):
    club.program("robot").ok("friend add ana")
    start("duel", [club.ana, club.troll])
    for words in "007", "1e3", 'a "b" \\ c=d', "yes":
        club.ana.ok(f"say {words}")
    win_duel(club, club.ana, club.troll)
    for _ in range(20):  # for more than one page
        start("duel", [club.ana, club.troll])
        win_duel(club, club.ana, club.troll)
    sign_in(club, home, "Ana")
    file = tmp_path / "meus dados.json"
    shown = typed(club, home, "mydata ~/meus dados.json", f"mydata {file}", "mydata ~/no/such", HOME=tmp_path)
    assert re.search("is in .*dados.json\n.*is there already.*not saved", shown.stdout, re.S)
    assert file.read_text() == club.ctl("export", "player", "Ana") and file.stat().st_mode & 0o77 == 0
    assert sum(map(len, json.loads(file.read_text()).values())) > 300

    ana = window(port=club.port, HOME=tmp_path)
    ana.expect("Play with friends")
    ana.press("End", "Enter")
    ana.expect("I want to")
    ana.press("Left", "Down", *["BSpace"] * len("naval-Ana.json"))
    ana.enter("~/again.json")
    ana.expect("Your data is in")
    assert json.loads((tmp_path / "again.json").read_text())["chat"][0]["text"] == "007"


def test_the_bridge_plays_for_a_member_and_passes_a_measure_on(club, home):
    club.ana.ok("quit")
    club.ctl("mute", "Ana", "--reason", "noise")
    ended = naval(home, "bridge", "--", *EXAMPLE, "--port={port}", lines=["ana", PASSWORD], port=club.port)
    assert ended.returncode == 0 and "< score" in ended.stdout and "“noise”" in ended.stdout
