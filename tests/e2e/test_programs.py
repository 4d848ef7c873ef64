"""Programs' accounts: their mark, their own tables, and challenges."""

import pytest
from games import befriend, fire_once_each, play_solo, start, win_duel
from harness import PASSWORD, eventually
from operator_tools import Ctl
from recordings import VERSIONS, restore

ANCHORS = ["bot-hard", "bot-normal", "bot-easy"]


def names(client, request):
    return [row["name"] for row in client.ok(request).rows]


def versus(client, name=""):
    rows = client.ok(f"profile {name}").of("versus")
    return [f"{row['mode']} {row['level']} {row['wins']}/{row['played']}" for row in rows]


def resign_to(client, mode, *levels):
    client.ok(f"create {mode} {1 + len(levels)}")
    for level in levels:
        client.ok(f"bot {level}")
    if mode == "duel":
        client.ok("ready")
    client.ok("resign")
    client.wait("over")


def test_the_mark_is_for_accounts_and_for_good(server):
    assert server.guest().refused("program on") == "guest"
    ana = server.account("ana")
    assert "program" not in ana.ok("profile")
    assert ana.refused("compete ladder") == ana.refused("set challenges=on") == "not-program"
    assert ana.ok("program ON")["program"] == ana.ok("program on")["program"] == "yes"
    assert ana.refused("program off") == "bad-request"
    server.restart()
    assert server.resume(ana).resumed["program"] == server.connect().ok("profile ANA")["program"] == "yes"


def test_the_mark_goes_wherever_the_name_does(server):
    ana, robot = server.account("ana", draw=True), server.program("robot")
    befriend(ana, robot)
    match = start("duel", [ana, robot], "")
    robot.ok("say beep")
    ana.ok("ping")
    assert ana.started["programs"] == "1"
    assert [event.get("program") for event in ana.heard if event.kind == "seated"] == [None, "yes"]
    assert ana.wait("said")["program"] == "yes" and "<robot [prog]> beep" in ana.prose
    for request in ("friends", "chat"):
        assert ana.ok(request).rows[0]["program"] == "yes"
    assert [row.get("program") for row in ana.ok("board").of("seat")] == [None, "yes"]
    for request in ("games", "matches", f"replay {match}"):
        assert ana.ok(request).rows[0]["programs"] == "1"
    win_duel(server, ana, robot)
    history = ana.ok("history")
    assert history.rows[0]["programs"] == "1" and "2. robot [prog]" in history.prose[1]
    number = robot.ok("tournament create format=swiss mode=duel Cup")["tournament"]
    robot.ok(f"tournament join {number}")
    assert ana.ok(f"tournament show {number}").rows[0]["program"] == "yes"
    for sentence in ("You and robot [prog] are now friends.", "It starts when robot [prog] starts it."):
        assert sentence in ana.prose

    ctl = Ctl(server.data)
    for command in (["matches"], ["match", match], ["player", "robot"], ["tournament", number]):
        assert "robot [prog]" in ctl(*command)
    assert ctl.column("kind", "players") == ctl.column("kind", "who") == ["account", "program"]
    assert ctl.column("name", "players", "--kind", "program") == ["robot"]
    assert "[prog]" not in ctl("export", "scores")


def test_a_name_loses_the_mark_with_its_account(rigged):
    rigged.program("robot").ok(f"unregister {PASSWORD}")
    rigged.advance(31 * 86400)
    assert "program" not in rigged.account("robot").ok("profile")


@pytest.mark.parametrize("request_", ["find duel", "find duel clock=1d", "find melee", "find minefield 3"])
def test_find_keeps_programs_and_people_apart(server, request_):
    ana, bia, one, two = server.account("ana"), server.guest(), server.program("one"), server.program("two")
    people, programs = ana.ok(request_)["match"], one.ok(request_)["match"]
    assert people != programs
    assert bia.refused(f"join {programs}") == two.refused(f"join {people}") == "not-open"
    assert {row["match"] for row in bia.ok("matches").rows if row["join"] == "yes"} <= {people}
    assert (two.ok(request_)["match"], bia.ok(request_)["match"]) == (programs, people)


def test_one_who_is_marked_while_waiting_meets_no_person(server):
    robot, ana = server.account("robot"), server.account("ana")
    waiting = robot.ok("find duel clock=1d")["match"]
    server.stop()
    Ctl(server.data)("mark-program", "robot")
    server.start()
    assert server.resume(ana).ok("find duel clock=1d")["match"] != waiting
    assert server.program("other").ok("find duel clock=1d")["match"] == waiting


def test_programs_have_their_own_tables(server):
    ana, one, two = server.account("ana"), server.program("one"), server.program("two")
    play_solo(server, ana, misses=9)
    for misses in range(6):
        play_solo(server, one, misses)
    assert [event["rank"] for event in one.take("highscore")] == list("12345")
    assert names(ana, "highscores") == ["ana"] and names(ana, "highscores among=programs") == ["one"] * 5
    start("duel", [one, two])
    win_duel(server, one, two)
    assert names(ana, "top duel") == names(ana, "top duel by=wins") == []
    assert names(ana, "top duel among=programs") == [*ANCHORS, "one", "two"]
    assert names(ana, "top duel among=programs limit=2 offset=2") == ["bot-easy", "one"]
    assert names(ana, "top duel by=wins among=programs") == ["one", "two"]
    [standing] = ana.ok("profile one").rows
    assert standing["rank"] == "4" and 500 < int(standing["margin"]) < 667
    assert (server.data / "high_scores.txt").read_text() == "ana\t34\n"
    Ctl(server.data)("check")


@pytest.mark.parametrize("running", [True, False])
def test_mark_program_moves_a_standing_and_scores(server, running):
    robot, ana, ctl = server.account("Robot"), server.account("ana"), Ctl(server.data)
    play_solo(server, robot)
    play_solo(server, ana, misses=1)
    start("duel", [robot, ana])
    win_duel(server, robot, ana)
    rating = robot.wait("rating")["rating"]
    guest = server.guest().name
    if not running:
        server.stop()
    assert "only an account" in ctl.fails("mark-program", guest)
    assert "no player called" in ctl.fails("mark-program", "nobody")
    assert "Robot" in ctl("mark-program", "robot")
    assert (server.data / "high_scores.txt").read_text() == "ana\t26\n"
    for command in (["top", "duel"], ["highscores"], ["export", "standings"], ["export", "highscores"]):
        assert ctl.column("name", *command) == ["ana"]
        assert ctl.column("name", *command, "--programs").count("Robot") == 1
    assert server.sql("SELECT name FROM rankings UNION ALL SELECT name FROM solo_scores") == [("ana",)] * 2
    ctl("check")
    if not running:
        server.start()
    reader = server.connect()
    assert [(row["rank"], row["name"]) for row in reader.ok("top duel").rows] == [("1", "ana")]
    assert reader.ok("profile ana").rows[0]["rank"] == "1"
    moved = reader.ok("top duel among=programs").rows[-1]
    assert (moved["name"], moved["rating"], moved["program"]) == ("Robot", rating, "yes")


def test_a_program_that_offers_itself_can_be_challenged(server):
    robot, ana = server.program("robot"), server.guest()
    assert ana.refused("challenge robot duel") == "not-friend" and ana.ok("games").rows == []
    assert robot.ok("set challenges=on")["challenges"] == "on"
    [offer] = server.connect().ok("programs").rows
    assert (offer["name"], offer["free"]) == ("robot", "yes")

    seat = ana.ok("challenge ROBOT duel clock=2m")
    invite = robot.wait("invite")
    assert (invite["match"], invite["from"], invite["clock"]) == (seat["match"], ana.name, "120")
    robot.ok(f"join {seat['match']}")
    assert ana.ok("programs").rows[0]["free"] == "no"
    for player in (ana, robot):
        player.ok("ready")
    assert ana.wait("started")["rated"] == "no"
    robot.wait("started")
    fire_once_each(server, [ana, robot])
    ana.ok("resign")

    robot.ok("set challenges=melee,minefield")
    assert ana.ok("programs").rows[0]["modes"] == "minefield,melee" and names(ana, "programs duel") == []
    assert ana.refused("challenge robot duel") == robot.refused("set challenges=chess") == "bad-request"
    assert ana.ok("challenge robot melee")["seats"] == "2"
    ana.ok("leave")
    robot.ok(f"block {ana.name}")
    assert ana.refused("challenge robot melee") == "not-friend"
    robot.drop()
    assert names(ana, "programs") == []


def challenged(server):
    robot, ana = server.program("robot"), server.guest()
    robot.ok("set challenges=on")
    robot.ok(f"join {ana.ok('challenge robot duel')['match']}")
    return robot, ana


def test_a_program_is_freed_when_its_challenger_leaves(server):
    robot, ana = challenged(server)
    ana.ok("leave")
    assert robot.wait("left", name="robot")["reason"] == "unseated"
    assert ana.ok("programs").rows[0]["free"] == "yes" and server.sql("SELECT * FROM rooms") == []


@pytest.mark.parametrize("both", [False, True])
def test_a_program_waits_two_minutes_for_a_challenger_who_has_gone(rigged, both):
    robot, ana = challenged(rigged)
    ana.drop()
    robot.wait("away")
    rigged.advance(119)
    assert len(robot.ok("games").rows) == 1
    if both:
        robot.drop()
    rigged.advance(3601 if both else 2)
    eventually(lambda: rigged.sql("SELECT * FROM rooms") == [])
    assert (rigged.resume(robot) if both else robot).ok("games").rows == []


def test_a_program_keeps_a_room_of_its_own(server):
    robot, other = server.program("robot"), server.program("other")
    room = robot.ok("create duel")
    other.ok(f"join {room['match']} {room['code']}")
    other.ok("leave")
    assert len(robot.ok("games").rows) == 1


@pytest.mark.parametrize("marked, pause", [(True, 0), (False, 600)])
def test_in_a_tournament_computer_players_pause_only_for_people(start_server, marked, pause):
    server = start_server("--bot-pause", 600)
    entrant = server.program("robot") if marked else server.account("ana")
    number = entrant.ok("tournament create format=round-robin mode=duel Cup")["tournament"]
    for request in ("tournament join {}", "tournament bot {} easy", "compete {}", "tournament start {}"):
        entrant.ok(request.format(number))
    entrant.wait("paired")
    entrant.ok("ready")
    assert server.sql("SELECT bot_pause_ms FROM matches") == [(pause,)]


def test_a_person_is_challenged_only_by_friends(server):
    ana, bia = server.account("ana"), server.account("bia")
    assert ana.refused("challenge bia duel") == "not-friend"
    assert ana.refused("challenge nobody duel") == "no-such-player"
    assert ana.refused("challenge ana duel") == ana.refused("challenge bia solo") == "bad-request"
    befriend(ana, bia)
    match = ana.ok("challenge bia duel clock=3d")["match"]
    server.restart()
    assert server.resume(bia).wait("invite")["match"] == match


def test_a_profile_has_the_results_against_one_computer_player(server):
    ana, guest = server.account("ana"), server.guest()
    for level in ("hard", "easy", "hard"):
        resign_to(ana, "duel", level)
    resign_to(ana, "minefield", "easy", "easy")
    assert versus(ana) == ["duel easy 0/1", "duel hard 0/2"] and ana.ok("profile").of("standing") == []
    resign_to(guest, "duel", "hard")
    assert versus(guest) == ["duel hard 0/1"]
    ana.ok(f"adopt {guest.token}")
    assert versus(guest) == [] and versus(guest, "ana") == ["duel easy 0/1", "duel hard 0/3"]
    ctl = Ctl(server.data)
    ctl("check")
    server.stop()
    ctl.alter("UPDATE versus SET played = played + 1")
    assert "duel results of ana against hard" in ctl.fails("check")


def test_matches_stored_by_an_older_version_count_too(start_server, tmp_path):
    data = restore(VERSIONS / "version-2" / "database.sql", tmp_path / "data")
    Ctl(data).alter("UPDATE seats SET player_id = NULL, bot_level = 'hard' WHERE match_id = 3 AND seat = 1")
    server = start_server(data=data)
    [(name,)] = server.sql("SELECT name FROM players WHERE id = 1")
    assert versus(server.connect(), name) == ["duel hard 1/1"]
