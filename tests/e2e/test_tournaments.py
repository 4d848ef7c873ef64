"""Tournaments: organising, competing, and coming to an end."""

import time

import pytest
from competing import accounts, begin, column, ended, lose, organise, show, take_part
from games import ships_of, to_move, win_duel
from harness import PASSWORD, at_once, eventually
from operator_tools import Ctl

DAY = 24 * 3600


@pytest.mark.parametrize(
    "options, side, rounds, total",
    [
        ("format=round-robin mode=minefield games=2", 7, 5, 10),
        ("format=swiss mode=melee rounds=3", 5, 3, 9),
        ("format=knockout mode=duel", 10, 3, None),
        ("format=heats mode=minefield seats=3 rounds=2", 7, 2, 5),
    ],
)
def test_programs_and_computer_players_play_each_format_to_its_end(server, options, side, rounds, total):
    boss, *players = accounts(server, 4)
    number = organise(boss, options, *players, compete=False, start=False)
    for name in "bot-easy-1", "bot-easy-2":
        assert boss.ok(f"tournament bot {number} easy")["name"] == name
    boss.ok(f"tournament start {number}")
    boss.drop()
    told = at_once(*[lambda player=player: take_part(player, number, side) for player in players])

    shown = show(server.connect(), number)
    assert (shown["state"], shown["reason"], shown["round"]) == ("over", "all-rounds", str(rounds))
    table = {row["name"]: row for row in shown.of("entrant")}
    for player, over in zip(players, told):
        assert (over["rank"], over["score"]) == (table[player.name]["rank"], table[player.name]["score"])
    if total:
        assert sum(float(row["score"]) for row in table.values()) == pytest.approx(total, abs=0.01)
    assert {row["state"] for row in shown.of("pairing")} == {"over"}
    assert {row["forfeits"] for row in table.values()} == {"0"}
    assert server.sql("SELECT DISTINCT rated, state FROM matches") == [(0, "finished")]
    Ctl(server.data)("check")


def test_the_first_shot_alternates_and_a_knockout_pairing_stops_once_decided(server):
    ana, bia = accounts(server, 2)
    number = organise(ana, "format=knockout mode=duel games=3", ana, bia)
    assert ana.wait("tournament-round")["players"] == "ana,bia"
    first = []
    for game in 1, 2:
        paired = begin(ana, bia)
        assert [paired[key] for key in ("round", "table", "game", "games")] == ["1", "1", str(game), "3"]
        assert ana.ok("board")["tournament"] == number
        first.append(to_move([ana, bia])[0].name)
        win_duel(server, bia, ana)
    assert first == ["ana", "bia"]
    assert [player.wait("tournament-over")["rank"] for player in (bia, ana)] == ["1", "2"]
    assert show(ana, number).of("pairing")[0]["wins"] == "0,2"
    assert [row["places"] for row in ana.ok(f"tournament games {number}").rows] == ["2,1", "1,2"]
    late = server.resume(bia)
    late.ok(f"compete {number}")
    assert late.wait("tournament-over")["rank"] == "1"


def test_a_paired_room_brings_what_find_would_and_keeps_its_seats(rigged):
    ana, bia, cid = accounts(rigged, 3)
    organise(cid, "format=swiss mode=duel private=yes", ana, bia)
    match = ana.wait("starting")["match"]
    assert [event.kind for event in ana.take()] == ["tournament-round", "paired", "seated", "fleet", "seated"]
    ana.ok("place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2")
    refusals = map(ana.refused, ["leave", "unseat 1", "change clock=5", "bot easy", "find duel"])
    assert list(refusals) == ["busy", "bad-request", "bad-request", "not-open", "busy"]
    bia.drop()
    ana.wait("away")
    rigged.advance(90)
    ana.wait("started")
    assert "A5" in ships_of(rigged, match)[0]


@pytest.mark.parametrize(
    "options, cause",
    [
        ("format=heats mode=duel T", "more than two"),
        ("format=swiss mode=solo T", "for one"),
        ("format=league mode=duel T", "no format"),
        ("mode=duel T", "format= is missing"),
        ("format=knockout mode=duel games=2 T", "odd"),
        ("format=round-robin mode=duel rounds=2 T", "number of rounds"),
        ("format=swiss mode=melee seats=3 T", "Only heats"),
        ("format=swiss mode=duel games=1001 T", "1 to 1000"),
        ("format=swiss mode=duel round=3 T", "not an option"),
        ("format=swiss mode=duel start=2020-01-01T10:00Z T", "future"),
        ("format=swiss mode=duel start=2031-02-30T10:00Z T", "must be like"),
        ("format=swiss mode=duel", "TITLE is missing"),
        ("format=swiss mode=duel \x1b[2J", "printable"),
        ("format=swiss mode=duel " + "x" * 81, "80 characters"),
    ],
    ids=range(14),
)
def test_terms_that_cannot_be_played_are_refused_with_their_cause(server, options, cause):
    reply = server.account("ana").ask(f"tournament create {options}")
    assert reply.kind == "bad-request" and cause in reply["text"]


def test_who_may_do_what_and_the_limits(server):
    ana, bia = accounts(server, 2)
    create = "tournament create format=round-robin mode=duel =SUM(A1) <b>"
    assert [server.connect().refused(create), server.guest().refused(create)] == ["sign-in", "guest"]
    assert [ana.ok(create)["title"] for _ in range(5)] == ["=SUM(A1) <b>"] * 5
    assert ana.refused(create) == "too-many"
    ana.ok("tournament cancel 5")
    ana.ok(create)
    assert [row["tournament"] for row in server.connect().ok("tournaments").rows] == list("643215")

    for request in "start 1", "pause 1", "resume 1", "cancel 1", "bot 1 easy", "remove 1 ana":
        assert bia.refused(f"tournament {request}") == "not-organiser"
    refused = {
        "compete 1": "not-entered",
        "tournament leave 1": "not-entered",
        "tournament join 5": "not-open",
        "tournament show 9": "no-such-tournament",
        "tournament start 1": "too-few",
        "tournament pause 1": "not-started",
        "tournament remove 1 bia": "no-such-player",
    }
    assert {request: ana.refused(request) for request in refused} == refused
    for _ in range(100):
        ana.ok("tournament bot 1 easy")
    assert "100 entrants" in bia.ask("tournament join 1")["text"]
    ana.ok("tournament remove 1 BOT-easy-7")
    bia.ok("tournament join 1")
    bia.ok("compete 1")
    ana.ok("tournament remove 1 bia")
    bia.wait("removed", tournament=1)
    assert bia.refused("tournament join 1") == "not-invited"


def test_a_private_one_and_its_matches_need_the_code_and_labels_are_the_organisers(server):
    ana, bia, boss, stranger = accounts(server, 4)
    number = organise(boss, "format=swiss mode=duel private=yes", ana, bia)
    for typed, label in ("-- code=7 -- x", "code=7 -- x"), ("7 -- x=1", "7 -- x=1"), ("nº 17", "nº 17"):
        ana.ok(f"tournament join {number} {typed}")
        assert show(boss, number).rows[0]["label"] == label
    code = show(boss, number)["code"]
    match = begin(ana, bia)["match"]
    for request in f"tournament show {number}", f"tournament games {number}", f"tournament join {number}":
        assert stranger.refused(request) == "not-invited"
    assert stranger.refused(f"watch {match}") == stranger.refused(f"replay {match}") == "not-invited"
    assert [len(player.ok("tournaments").rows) for player in (boss, ana, stranger)] == [1, 1, 0]
    assert "nº 17" not in str(stranger.ok(f"tournament show {number} code={code}").rows)
    assert "nº 17" not in str(show(bia, number).rows)
    assert show(boss, number).rows[0]["label"] == "nº 17"

    assert boss.ok(f"replay {match}").of("fleet") == []
    boss.ok(f"watch {match}")
    ana.ok("resign")
    boss.wait("over")
    server.restart()
    assert len(server.resume(boss).ok(f"replay {match}").of("fleet")) == 2


def test_the_absent_and_the_busy_forfeit_and_are_not_waited_for_until_they_compete(rigged):
    ana, bia, cid, dan = players = accounts(rigged, 4)
    bia.ok("create duel")
    number = organise(ana, "format=round-robin mode=duel games=2 wait=50", *players, compete=False)
    for player in ana, bia:
        player.ok(f"compete {number}")
    ana.ok(f"tournament resume {number}")
    rigged.advance(49)
    assert {(row["state"], row["ms"]) for row in show(ana, number).of("pairing")} == {("waiting", "1000")}
    rigged.advance(1)
    assert ended(ana, number)["round"] == "3"
    bia.wait("forfeited", tournament=number)
    assert column(ana, number, "score") == {"ana": "3", "bia": "0", "cid": "0", "dan": "0"}
    assert column(ana, number, "forfeits") == {"ana": "0", "bia": "3", "cid": "3", "dan": "3"}


def test_somebody_busy_is_seated_once_free_and_compete_off_keeps_them_out(rigged):
    ana, bia = accounts(rigged, 2)
    bia.ok("create duel")
    number = organise(ana, "format=swiss mode=duel games=2", ana, bia)
    bia.ok("leave")
    rigged.advance(1)
    begin(ana, bia)
    bia.ok("compete off")
    ana.ok("resign")
    ana.ok(f"tournament resume {number}")
    assert column(ana, number, "state") == {"ana": "here", "bia": "away"} and ana.take("paired") == []
    bia.ok(f"compete {number}")
    assert begin(ana, bia)["game"] == "2"


def test_the_clock_forfeits_a_pairing_and_competing_again_brings_the_next(rigged):
    ana, bia, cid = accounts(rigged, 3)
    number = organise(ana, "format=round-robin mode=melee games=5 clock=10", ana, bia, cid)
    sleeper, other = [
        player for player in (ana, bia, cid) if "," in player.wait("tournament-round").get("players", "")
    ]
    begin(sleeper, other)
    ana.ok(f"tournament pause {number}")
    for _ in range(3):
        other.ok("A1")
        rigged.advance(10)
        other.wait("passed")
    sleeper.wait("forfeited")
    row = {row["name"]: row for row in show(ana, number).of("entrant")}
    assert [row[sleeper.name][key] for key in ("timeouts", "forfeits", "state")] == ["3", "1", "forfeited"]
    assert (row[other.name]["wins"], row[other.name]["played"]) == ("5", "1")
    sleeper.ok(f"compete {number}")
    assert column(ana, number, "state")[sleeper.name] == "here"


def test_an_aborted_game_is_played_once_more_and_then_drawn(server):
    ana, bia = accounts(server, 2)
    number = organise(ana, "format=round-robin mode=duel", ana, bia)
    for _ in range(2):
        paired = begin(ana, bia)
        assert paired["game"] == "1"
        Ctl(server.data)("abort", paired["match"])
    assert ana.wait("tournament-over")["score"] == "0.5"
    assert column(ana, number, "rank") == {"ana": "1", "bia": "1"}


def test_a_set_start_a_pause_and_fourteen_days(rigged):
    ana, bia = accounts(rigged, 2)
    timed = organise(ana, "format=swiss mode=duel games=2 start=1h", ana, bia, start=False)
    lonely = organise(ana, "format=swiss mode=duel start=2d", ana, start=False)
    rigged.advance(3599)
    assert (show(ana, timed)["state"], show(ana, timed)["ms"]) == ("open", "1000")
    rigged.advance(1)
    begin(ana, bia)
    ana.ok(f"tournament pause {timed}")
    ana.ok("resign")
    rigged.advance(13 * DAY)
    assert show(ana, timed)["state"] == "paused" and ana.take("paired") == []
    ana.ok(f"tournament resume {timed}")
    begin(ana, bia)
    ana.ok(f"tournament pause {timed}")
    ana.ok("resign")
    rigged.advance(3 * DAY)
    assert ended(ana, lonely)["reason"] == "lapsed" and show(ana, timed)["state"] == "paused"
    rigged.advance(11 * DAY)
    bia.wait("tournament-over", tournament=timed, state="cancelled")


def test_a_start_is_given_in_any_time_zone(server):
    day = time.strftime("%Y-%m-%d", time.gmtime(time.time() + 2 * DAY))
    ana = server.account("ana")
    for typed in "19:30-03:00", "22:30Z", "22:30:00.000Z":
        made = ana.ok(f"tournament create format=swiss mode=duel start={day}T{typed} T")
        assert made["start"] == f"{day}T22:30:00Z"


@pytest.mark.parametrize("started", [False, True])
def test_cancelling_ends_the_games(server, started):
    ana, bia = accounts(server, 2)
    number = organise(ana, "format=swiss mode=duel", ana, bia)
    if started:
        begin(ana, bia)
    ana.ok(f"tournament cancel {number}")
    bia.wait("over", result="aborted") if started else bia.wait("closed")
    bia.wait("tournament-over", state="cancelled", score=0)
    bia.ok("find duel")


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("how", ["leave", "remove", "ban", "unregister"])
def test_whoever_is_withdrawn_forfeits_at_once(server, how, started):
    ana, bia = accounts(server, 2)
    number = organise(ana, "format=round-robin mode=duel games=3", ana, bia)
    begin(ana, bia) if started else bia.wait("paired")
    {
        "leave": lambda: bia.ok(f"tournament leave {number}"),
        "remove": lambda: ana.ok(f"tournament remove {number} bia"),
        "ban": lambda: Ctl(server.data)("ban", "bia"),
        "unregister": lambda: bia.ok(f"unregister {PASSWORD}"),
    }[how]()
    assert ana.wait("tournament-over")["score"] == "1"
    winner, gone = show(ana, number).of("entrant")
    assert (winner["wins"], gone["state"]) == ("3", "withdrawn")


@pytest.mark.parametrize("how", ["ban", "unregister"])
def test_it_goes_on_without_its_organiser(server, how):
    ana, bia, boss = accounts(server, 3)
    number = organise(boss, "format=swiss mode=duel games=2 private=yes", ana, bia)
    lose(ana, bia)
    Ctl(server.data)("ban", "cid") if how == "ban" else boss.ok(f"unregister {PASSWORD}")
    lose(ana, bia)
    assert bia.wait("tournament-over")["score"] == "1"
    assert show(ana, number)["organiser"].startswith("cid" if how == "ban" else "deleted-")
    Ctl(server.data)("check")


def test_late_entrants_are_taken_until_half_the_rounds_have_begun(server):
    ana, bia, cid, dan, eva = accounts(server, 5)
    closed = organise(ana, "format=round-robin mode=duel", dan, eva, compete=False)
    assert cid.refused(f"tournament join {closed}") == "not-open"
    number = organise(ana, "format=heats mode=melee rounds=4", ana, bia)
    cid.ok(f"tournament join {number}")
    cid.ok(f"compete {number}")
    assert show(ana, number)["join"] == "yes"
    lose(ana, bia)
    assert cid.wait("paired")["round"] == "2"
    late = {row["name"]: row for row in show(ana, number).of("entrant")}["cid"]
    assert (late["score"], late["forfeits"], late["state"]) == ("0", "0", "here")
    assert dan.refused(f"tournament join {number}") == "not-open"


def test_those_who_block_each_other_are_paired_without_chat(server):
    ana, bia = accounts(server, 2)
    ana.ok("block bia")
    organise(ana, "format=swiss mode=duel", ana, bia)
    begin(ana, bia)
    for player in ana, bia:
        player.ok("say olá")
    for player in ana, bia:
        assert [said["name"] for said in player.take("said") + player.ok("chat").rows] == [player.name] * 2


def test_a_slow_one_needs_nobody_there_and_its_rooms_outlive_a_restart(rigged):
    ana, bia = accounts(rigged, 2)
    number = organise(ana, "format=swiss mode=duel games=2 clock=1d rounds=1", ana, bia, compete=False)
    match = bia.wait("due")["match"]
    bia.ok(f"in {match} ready")
    rigged.restart()
    ana, bia = rigged.resume(ana), rigged.resume(bia)
    rigged.advance(3600)
    assert show(ana, number).of("pairing")[0]["match"] == match
    ana.ok(f"in {match} ready")
    assert bia.refused(f"in {match} fire A1") == "not-your-turn"
    assert bia.ok(f"refusals {match}").rows[0]["line"] == f"in {match} fire A1"
    ana.ok(f"compete {number}")
    ana.ok(f"in {match} resign")
    assert ana.wait("paired")["game"] == "2"
    ana.ok("ready")


@pytest.mark.parametrize("options", ["format=knockout mode=duel", "format=heats mode=melee rounds=2"])
def test_a_slow_one_that_everybody_forgets_comes_to_an_end(rigged, options):
    players = accounts(rigged, 3)
    number = organise(players[0], f"{options} games=3 clock=14d", *players, compete=False)
    for player in players:
        player.drop()

    def a_fortnight_later():
        rigged.advance(14 * DAY)
        return show(rigged.connect(), number).get("reason")

    assert eventually(a_fortnight_later) == "all-rounds"
    Ctl(rigged.data)("check")


def test_refused_lines_are_kept_and_are_their_players_alone_until_the_end(server):
    ana, bia, boss = accounts(server, 3)
    ctl = Ctl(server.data)
    number = organise(boss, "format=swiss mode=duel", ana, bia)
    bia.wait("starting")
    bia.refused("place A1-A9")
    match = begin(ana, bia)["match"]
    for line in "fire 3,4", "B2", "login bia hunter2hunter2", "hunter2hunter2", "h2222222":
        bia.refused(line)
    long_line = "fire " + "x" * 900
    for _ in range(19):
        bia.refused(long_line)
    bia.refused("open 999")
    boss.ok(f"watch {match}")
    boss.refused("fire A1")

    own = bia.ok(f"refusals {match}").rows
    assert len(own) == 20 and "not a cell" in own[1]["text"]
    assert [(row["code"], row.get("line")) for row in own[:6]] == [
        ("bad-fleet", "place A1-A9"),
        ("bad-cell", "fire 3,4"),
        ("not-your-turn", "B2"),
        ("bad-login", None),
        ("unknown-command", None),
        ("bad-cell", None),
    ]
    assert own[-1]["line"] == long_line[:500] + "…"
    assert ana.ok(f"refusals {match}").rows == boss.ok(f"refusals {match}").rows == []
    query = "SELECT count(line) + count(error) + count(cause) AS seen FROM refused_lines"
    assert ctl.column("seen", "sql", query) == [0]
    assert column(ana, number, "refusals") == {"ana": "0", "bia": "25"}

    bia.ok("resign")
    assert boss.ok(f"refusals {match}").rows == own and ana.ok(f"refusals {match}").rows == []
    assert ctl.column("seen", "sql", query) == [54]
    assert "hunter2" not in str(server.sql("SELECT * FROM refused_lines"))


def test_a_person_in_nc_is_told_what_to_type_and_how_it_stands(server):
    ana, bia = server.account("ana", draw=True), server.account("bia")
    assert "tournament join 1" in ana.ok("tournament create format=swiss mode=duel rounds=1 Noite").prose[0]
    assert "compete 1" in ana.ok("tournament join 1").prose[0]
    bia.ok("tournament join 1")
    ana.ok("compete 1")
    ana.ok("tournament start 1")
    assert [line.split() for line in show(ana, 1).prose if "bia" in line] == [
        ["1", "bia", "0", "0", "0", "not", "here"],
        ["1", "ana,", "bia", "0-0", "waiting"],
    ]
    bia.ok("compete 1")
    lose(bia, ana)
    ana.wait("tournament-over")
    ana.take()
    said = " ".join(ana.prose)
    assert "game 1 of 1" in said and "You are number 1" in said
    assert "rematch" not in said and "Not counted" not in said
