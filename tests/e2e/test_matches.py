"""Whole matches on the text door, and the way to their start."""

import pytest
from games import cells, commitment, fleet_cells, ships_of, start, to_move, win_duel
from harness import at_once


def guests(server, count):
    return [server.guest() for _ in range(count)]


def kinds(events):
    return [event.kind for event in events]


def play_out(player, side):
    """Fires at whatever is allowed until the end, and returns `over`."""
    untried = cells(side)
    while (event := player.wait("turn", "round", "over")).kind != "over":
        if event.kind == "round" or event["seat"] == str(player.seat):
            while player.ask(untried.pop(0) if untried else "A1").kind in ("repeated", "own-ship"):
                pass
    return event


def test_a_minefield_begins_as_the_protocol_shows(rigged):
    ana, bia = rigged.account("ana"), rigged.account("bia")
    rules = "rows=7 cols=7 fleet=3,3,2,2,1,1 touch=yes shots=1 again=no"
    terms = f"clock=30 {rules}"
    assert ana.ok("find minefield 2").text == f"ok find match=1 mode=minefield seats=2 seat=0 {terms}"
    assert bia.ok("FIND Minefield").text == f"ok find match=1 mode=minefield seats=2 seat=1 {terms}"
    assert kinds(bia.events) == kinds(ana.take()) == ["seated", "seated", "started", "fleet", "turn"]
    _, _, started, fleet, turn = bia.events
    assert started.text.startswith(
        f"* started match=1 mode=minefield {rules} players=ana,bia seat=1 clock=30 rated=yes commit="
    )
    assert (fleet["seat"], fleet_cells(fleet["ships"]), turn["ms"]) == ("1", ships_of(rigged, 1)[1], "30000")

    mover, other = to_move([ana, bia])
    assert other.ask("d4").text == f'err not-your-turn text="It is {mover.name}\'s turn."'
    assert mover.refused(ships_of(rigged, 1)[mover.seat][0]) == "own-ship"
    assert [mover.refused(shot) for shot in ["H1", "A1 A2", "fire A1 round=1"]] == ["bad-cell"] + [
        "bad-request"
    ] * 2
    bomb = rigged.sql("SELECT bombs FROM matches")[0][0].split(",")[0]
    mover.take()
    assert mover.ok(f"fire {bomb.lower()}").text == "ok fire"
    assert [event.text for event in mover.events] == [
        f"* shot match=1 seat={mover.seat} cell={bomb} result=bomb points=-5",
        f"* turn match=1 seat={other.seat} ms=30000 shots=1",
    ]
    assert other.refused(bomb) == "repeated"


@pytest.mark.parametrize(
    "mode, seats, side",
    [
        ("minefield", 2, 7),
        ("minefield", 3, 7),
        ("minefield", 4, 7),
        ("melee", 2, 5),
        ("melee", 10, 5),
        ("duel", 2, 10),
    ],
)
def test_a_whole_match_ends_alike_for_all_with_the_layout_that_was_promised(server, mode, seats, side):
    players = guests(server, seats)
    start(mode, players)
    ends = at_once(*[lambda player=player: play_out(player, side) for player in players])
    over = ends[0]
    assert ends == [over] * seats and over["result"] == "finished"
    assert len(over["places"].split(",")) == seats
    for player in players:
        assert commitment(over) == player.started["commit"]
        assert player.wait("fleet", seat=player.seat)["ships"] == over["fleets"].split("/")[player.seat]
        assert player.ok("board")["state"] == "over"
    stored = server.sql("SELECT group_concat(place), group_concat(points) FROM seats")
    assert stored == [(over["places"], over["points"])]


def test_a_duel_fleet_can_be_replaced_until_ready(server):
    ana, bia = guests(server, 2)
    ana.ok("find duel")
    dealt = ana.wait("fleet")["ships"]
    ana.ok("place random")
    assert ana.wait("fleet")["ships"] != dealt
    for fleet, cause in [
        ("A1-A5 A3-D3", "A3-D3 overlaps"),
        ("A1-B2", "A1-B2"),
        ("A1-", "'A1-'"),
        ("A1-A5", "4"),
    ]:
        reply = ana.ask(f"place {fleet}")
        assert reply.kind == "bad-fleet" and cause in reply["text"]
    ana.ok("place a1-a5, C1-C4 E3-E1 G1-G3 I1-I2")
    ana.ok("ready")
    assert [ana.refused(request) for request in ["place random", "start", "A1", "resign"]] == [
        "not-open",
        "bad-request",
        "not-started",
        "not-started",
    ]
    bia.ok("find duel")
    assert [event["seat"] for event in bia.take("fleet", "ready")] == ["0", "1"]
    ana.take()
    bia.ok("ready")
    assert ana.wait("fleet")["ships"] == "A1+A2+A3+A4+A5,C1+C2+C3+C4,E1+E2+E3,G1+G2+G3,I1+I2"
    assert [ana.refused(request) for request in ["ready", "bot easy", "leave"]] == [
        "not-open",
        "not-open",
        "busy",
    ]


def test_the_board_of_a_duel(server):
    ana, bia = guests(server, 2)
    ana.ok("find duel")
    ana.ok("place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2")
    ana.ok("ready")
    bia.ok("find duel")
    bia.ok("ready")
    ana.wait("started")
    win_duel(server, bia, ana, but_last=True)
    for player, last_ship in [(ana, "-+........"), (bia, "x.........")]:
        board = player.ok("board")
        assert [(row["name"], row["state"]) for row in board.of("seat")] == [
            (ana.name, "in"),
            (bia.name, "in"),
        ]
        assert board.of("seat")[1]["points"] == "16"
        rows = {(row["board"], row["label"]): row["cells"] for row in board.of("row")}
        assert (len(rows), rows["0", "I"]) == (20, last_ship)
        assert rows["0", "A"] == ("-----....." if player is ana else "#####.....")
        assert (board["mode"], board["state"], board["turn"]) == ("duel", "playing", "1")


def test_a_melee_round(server):
    ana, bia, cid = players = guests(server, 3)
    match = start("melee", players)
    assert ana.started["clock"] == "60"
    for player in players:
        player.take()
    cell = ships_of(server, match)[1][0]
    assert ana.refused(f"fire {cell} round=2") == "not-your-turn"
    ana.ok(f"fire {cell} round=1")
    assert ana.refused("E5") == "not-your-turn"
    assert ana.ok("board")["aimed"] == cell and "aimed" not in bia.ok("board")
    assert ana.take() == bia.take() == []
    bia.ok("A1")
    cid.ok("A1")
    [shot] = ana.take("shot")
    assert (shot["seat"], shot["result"]) == ("0", "hit") and "1" in shot["target"].split(",")
    events = bia.take()
    assert (events[0].kind, events[-1].kind) == ("shot", "round") and {
        event["seat"] for event in events[:-1]
    } == {"1"}
    assert cell in [event["cell"] for event in events if event.kind == "damage"]


def test_a_melee_takes_no_newcomers_once_ordered_and_renumbers_its_seats(server):
    ana, bia, cid, late = guests(server, 4)
    match = ana.ok("find melee")["match"]
    bia.ok("find melee")
    ana.ok("leave")
    assert cid.ok("find melee")["seat"] == "0"
    cid.ok("start")
    assert late.refused(f"join {match}") == "not-open"
    assert late.ok("find melee")["match"] != match
    bia.ok("ready")
    started = cid.wait("started")
    assert (started["players"], started["seat"]) == (f"{bia.name},{cid.name}", "1")


def test_alone_in_a_melee_one_plays_a_normal_computer_player(server):
    ana = server.guest()
    ana.ok("find melee")
    ana.ok("start")
    assert ana.wait("started")["players"] == f"{ana.name},bot-normal-1"
    assert play_out(ana, 5)["result"] == "finished"


def test_a_private_match_needs_its_code(server):
    ana, bia, cid = guests(server, 3)
    seat = ana.ok("create minefield 2 CLOCK=7")
    assert len(seat["code"]) >= 16
    assert cid.ok("find minefield")["match"] != seat["match"]
    assert bia.refused("join 999") == "no-such-match"
    assert bia.refused(f"join {seat['match']}") == bia.refused(f"join {seat['match']} 00") == "not-invited"
    assert bia.ok(f"join {seat['match']} {seat['code'].upper()}")["code"] == seat["code"]
    assert (bia.wait("started")["clock"], bia.heard[2]["rated"]) == ("7", "no")
    assert server.resume(ana).resumed["code"] == seat["code"]
    cid.ok("leave")
    assert cid.refused(f"join {seat['match']} {seat['code']}") == "not-open"


def test_a_computer_player_makes_a_public_match_private_and_only_for_somebody_alone(server):
    ana, bia = guests(server, 2)
    match = ana.ok("find minefield 4")["match"]
    bia.ok("find minefield 4")
    assert ana.refused("bot easy") == "bad-request"
    bia.ok("leave")
    assert ana.wait("left") == {"match": match, "seat": "1", "name": bia.name, "reason": "left"}
    seated = ana.ok("bot EASY")
    assert seated["seat"] == "1" and seated["code"]
    assert bia.ok("find minefield 4")["match"] != match
    ana.ok("leave")
    assert ana.refused(f"join {match} {seated['code']}") == "no-such-match"


def test_computer_players_pause_until_only_they_are_left(rigged):
    ana = rigged.guest()
    ana.ok("create melee 3 pause=5000")
    for request in ["bot easy", "bot normal", "ready", "A1"]:
        ana.ok(request)
    rigged.advance(4.9)
    assert ana.ok("board")["round"] == "1"
    rigged.advance(0.1)
    ana.wait("round", round=2)
    ana.ok("resign")
    assert ana.wait("over")["places"].startswith("3,")


def test_somebody_who_is_out_watches_the_rest_until_they_sit_elsewhere(server):
    players = guests(server, 4)
    start("minefield", players)
    first, second, third, fourth = players
    first.ok("resign")
    assert first.wait("out")["wrecks"].count(",") == 5
    assert first.refused("A1") == first.refused("resign") == "no-match"
    second.ok("resign")
    assert first.wait("out")["seat"] == "1"
    first.ok("find duel")
    third.ok("resign")
    assert second.wait("over")["places"] == "4,3,2,1"
    assert first.take("out", "over") == []
