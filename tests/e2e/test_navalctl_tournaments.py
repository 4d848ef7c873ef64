"""navalctl, with tournaments."""

import shutil

import pytest
from competing import begin, ended, lose, organise
from harness import PASSWORD, Server, eventually
from operator_tools import Ctl

LEAGUE, RUNNING, OPEN = 1, 2, 3
PRUNE = "prune", "--before", "2999-01-01", "--yes"


def fill(server):
    """A round robin of matches 1 to 5 that Cid leaves, a Swiss with match 6 under way, and one to come."""
    joao, bia, cid = map(server.account, ["João", "Bia", "Cid"])
    organise(joao, "format=round-robin mode=duel games=2", joao, bia, cid, start=False)
    cid.ok(f"tournament join {LEAGUE} =1+1")
    joao.ok(f"tournament start {LEAGUE}")
    begin(bia, cid)
    cid.refused("fire 3,44")
    cid.ok("resign")
    lose(cid, bia)
    begin(joao, cid)
    cid.ok(f"tournament leave {LEAGUE}")
    lose(joao, bia)
    lose(bia, joao)
    ended(joao, LEAGUE)

    organise(bia, "format=swiss mode=duel clock=1d", joao, bia)
    begin(joao, bia)
    bia.refused("fire 5,66")
    eventually(lambda: len(server.sql("SELECT * FROM refused_lines")) == 2)
    organise(cid, "format=knockout mode=duel private=yes", joao, bia, cid, compete=False, start=False)


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("filled") / "data")
    try:
        fill(server)
    finally:
        server.finish()
    return server.data


@pytest.fixture
def ctl(filled, tmp_path):
    return Ctl(shutil.copytree(filled, tmp_path / "copy"))


def test_tournaments_lists_private_ones_too_and_the_unfinished_first(ctl):
    columns = "tournament", "format", "state", "round", "rounds", "entrants", "organiser", "private"
    assert [tuple(row[column] for column in columns) for row in ctl.rows("tournaments")] == [
        (OPEN, "knockout", "open", 0, 2, 3, "Cid", True),
        (RUNNING, "swiss", "playing", 1, 1, 2, "Bia", False),
        (LEAGUE, "round-robin", "over", 3, 3, 2, "João", False),
    ]


def test_the_table_is_exported_for_a_portuguese_spreadsheet(ctl):
    assert ctl("export", "tournament", LEAGUE, "--excel", "--decimal-comma").splitlines() == [
        "\ufeffrank;name;label;score;wins;played;forfeits;opponents;refusals;timeouts;withdrawn",
        "1;João;;1,5;3;3;0;1,5;0;0;no",
        "1;Bia;;1,5;3;4;0;1,5;0;0;no",
        "3;Cid;'=1+1;0;0;3;1;3;1;0;yes",
    ]
    assert ctl.rows("tournament", LEAGUE) == ctl.rows("export", "tournament", LEAGUE)
    assert ctl.column("name", "export", "tournament", OPEN) == ["João", "Bia", "Cid"]


def test_pairings_are_exported_with_their_matches(ctl):
    assert ctl.csv("export", "pairings", LEAGUE) == [
        ["round", "table", "players", "wins", "state", "forfeited", "matches"],
        ["1", "1", "Bia, Cid", "2, 0", "over", "", "1, 2"],
        ["1", "2", "João", "0", "over", "", ""],
        ["2", "1", "Cid, João", "0, 2", "over", "Cid", "3"],
        ["2", "2", "Bia", "0", "over", "", ""],
        ["3", "1", "João, Bia", "1, 1", "over", "", "4, 5"],
        ["3", "2", "Cid", "0", "over", "", ""],
    ]
    assert ctl.column("state", "export", "pairings", RUNNING) == ["playing"]
    assert ctl.rows("export", "pairings", OPEN) == []


def test_a_person_sees_the_terms_the_table_and_the_latest_round(ctl):
    ctl.alter("UPDATE tournaments SET title = 'Noite' || char(27) || '[2J'")
    terms, table, pairings = ctl("tournament", LEAGUE).split("\n\n")
    assert "Noite" in terms and "\x1b" not in terms and "all-rounds" in terms
    assert [line.split()[1] for line in table.splitlines()[1:]] == ["João", "Bia", "Cid"]
    assert [line.split()[0] for line in pairings.splitlines()[1:]] == ["3", "3"]


@pytest.mark.parametrize("command", ["tournament", "export tournament", "export pairings"])
def test_an_unknown_tournament_is_named_and_spoils_no_file(ctl, command, tmp_path):
    marks = tmp_path / "marks.csv"
    marks.write_text("kept")
    assert "there is no tournament 9" in ctl.fails(*command.split(), 9, "--output", marks)
    assert "'x' is not a tournament's number" in ctl.fails(*command.split(), "x")
    assert marks.read_text() == "kept"


def test_a_match_shows_its_refused_lines_only_once_it_has_ended(ctl):
    assert "fire 3,44" in ctl("match", 1)
    assert "5,66" not in ctl("match", 6)
    ctl("abort", 6)
    assert "fire 5,66" in ctl("match", 6)
    assert "tournaments" in ctl("check")


@pytest.mark.parametrize(
    "damage, fault",
    [
        ("UPDATE pairing_sides SET wins = 2 WHERE wins = 1", "1 has a result in round 3 at table 1"),
        ("UPDATE pairing_sides SET points = 0 WHERE round = 2", "1 has a result in round 2 at table 1"),
        ("UPDATE pairing_sides SET forfeited = 0", "1 has a result in round 2 at table 1"),
        ("UPDATE tournament_games SET void = 1 WHERE match_id = 2", "1 has a result in round 1 at table 1"),
        ("UPDATE tournament_games SET round = 1 WHERE match_id = 4", "1 has a result in round 1 at table 1"),
        ("UPDATE tournament_games SET ended = 0 WHERE match_id = 5", "1 is wrong about whether match 5"),
        ("UPDATE tournament_games SET ended = 1", "2 is wrong about whether match 6 has ended"),
        ("UPDATE pairings SET games = 1 WHERE round = 2", "1 has gone on from round 2 with table 1"),
        ("UPDATE pairing_sides SET entrant = 1 WHERE table_number = 2", "1 has an entrant twice in round 1"),
        ("UPDATE pairing_sides SET entrant = 1 WHERE table_number = 2", "1 repeats a pairing or a bye"),
        ("UPDATE tournaments SET round = 2 WHERE id = 2", "2 is in round 2, but its pairings"),
        ("UPDATE tournaments SET ending = NULL", "1 has an ending that does not fit its state"),
        ("UPDATE tournaments SET format = 'league' WHERE id = 3", "3 is stored with unknown terms"),
        ("UPDATE entrants SET number = 7 WHERE number = 2", "1 has lost an entrant"),
        ("DELETE FROM entrants WHERE number = 2", "1 is stored with an unknown entrant"),
    ],
)
def test_check_finds_a_damaged_tournament(ctl, damage, fault):
    ctl.alter(damage)
    assert f"tournament {fault}" in ctl.fails("check")


@pytest.mark.parametrize("running", [True, False])
def test_prune_takes_ended_tournaments_without_an_account_and_leaves_the_others_whole(server, running):
    ctl = Ctl(server.data)
    ana, bia, cid, dan = map(server.account, ["Ana", "Bia", "Cid", "Dan"])
    gone = organise(ana, "format=swiss mode=duel", bia, cid)
    lose(bia, cid)
    ended(ana, gone)
    kept = organise(ana, "format=knockout mode=duel", ana, bia, cid)
    lose(bia, cid)
    lose(cid, ana)
    ended(ana, kept)
    never_started = organise(ana, "format=swiss mode=duel", dan, start=False)
    ana.ok(f"tournament cancel {never_started}")
    still_open = organise(ana, "format=swiss mode=duel", start=False)
    for player in bia, cid:
        player.ok(f"unregister {PASSWORD}")
    if not running:
        server.stop()

    assert ctl("prune", "--before", "2020-01-01").startswith("0 matches ended")
    asked = ctl.run(*PRUNE[:-1], input=b"n\n")
    assert asked.stdout.startswith("1 match and 2 tournaments ended") and len(ctl.rows("tournaments")) == 4
    assert "Deleted 1 match and 2 tournaments." in ctl(*PRUNE)
    assert ctl.column("tournament", "tournaments") == [int(still_open), int(kept)]
    assert ctl.column("match", "export", "matches") == [2, 3]
    ctl("check")
