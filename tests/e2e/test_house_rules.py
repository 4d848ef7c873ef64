"""Salvos, shapes and seas of other sizes, through everything that a duel goes through."""

import pytest
from games import befriend, cells, commitment, ships_of, start, to_move
from operator_tools import Ctl

NAMED = {
    "salvo": "10 10 5,4,3,3,2 yes ships no",
    "russian": "10 10 4,3,3,2,2,2,1,1,1,1 no 1 yes",
    "portuguese": "10 10 T,4,3,3,2,2,2,1,1,1,1 no 3 no",
    "brazilian": "15 15 5,4,4,V,V,V,V,V,2,2,2,1,1,1,1 no 3 no",
}
OPTIONS = "size=8X12 fleet=2,t,v touch=no shots=2"
CUSTOM = "8 12 T,V,2 no 2 no"


def rules_in(line):
    return " ".join(line[key] for key in ["rows", "cols", "fleet", "touch", "shots", "again"])


def win(server, winner, loser):
    """The winner fires at ships first, and the loser at water first."""
    board = winner.ok("board")
    sea = cells(int(board["rows"]), int(board["cols"]))
    ships = ships_of(server, board["match"])
    winning, losing = ships[int(board["seat"])], ships[1 - int(board["seat"])]
    winners_cells = sorted(sea, key=lambda cell: cell not in losing)
    losers_cells = sorted(sea, key=lambda cell: cell in winning)
    while (board := winner.ok("board"))["state"] == "playing":
        player, left = (winner, winners_cells) if board["turn"] == board["seat"] else (loser, losers_cells)
        player.ok(" ".join(left.pop(0) for _ in range(int(board["shots_due"]))))
    return winner.wait("over")


@pytest.mark.parametrize("mode", NAMED)
def test_a_named_mode_is_found_played_watched_rated_and_exported(server, mode):
    ana, bia, watcher = server.account("ana"), server.account("bia"), server.guest()
    match = start(mode, [ana, bia])
    assert rules_in(ana.started) == rules_in(watcher.ok(f"watch {match}")) == NAMED[mode]
    over = win(server, ana, bia)
    assert over["places"] == "1,2" and commitment(over) == ana.started["commit"]
    assert ana.wait("rating")["mode"] == mode
    assert [row["name"] for row in ana.ok(f"top {mode}").rows] == ["ana", "bia"]
    assert ana.ok("top duel").rows == []
    watcher.wait("over")
    assert "fleet" not in {event.kind for event in watcher.heard}
    shots = [event["cell"] for event in watcher.heard if event.kind == "shot"]
    assert [row["cell"] for row in watcher.ok(f"replay {match}").of("shot")] == shots
    assert f"{mode},1,ana" in Ctl(server.data)("export", "standings")
    Ctl(server.data)("check")


def test_a_win_counts_even_if_the_loser_never_had_a_turn(server):
    players = [server.account("ana"), server.account("bia")]
    start("russian", players)
    first, second = to_move(players)
    assert "counted" not in win(server, first, second)
    assert int(first.wait("rating")["change"]) > 0


def test_a_salvo_is_refused_whole_and_the_duel_refuses_as_it_always_did(server):
    players = [server.guest(), server.guest()]
    start("portuguese", players)
    mover, other = to_move(players)
    assert mover.wait("turn")["shots"] == "3"
    assert other.refused("A1") == "not-your-turn"
    orders = {"A1 A2": "too-few", "A1 A2 A3 A4": "too-many", "A1 A2 a1": "repeated", "A1 A2 K1": "bad-cell"}
    assert {order: mover.refused(order) for order in orders} == orders
    assert mover.ask("A1 A2 A3 A4 A5 A6 A7 A8 A9")["shots"] == "3"
    assert mover.take("shot") == []
    mover.ok("a3, A1 A2")
    assert [event.get("cell", event.kind) for event in mover.take()] == ["A3", "A1", "A2", "turn"]

    for mode, refusal in [("duel", "bad-request"), ("russian", "too-many")]:
        players = [server.guest(), server.guest()]
        start(mode, players)
        assert to_move(players)[0].refused("A1 A2") == refusal


def test_anyone_can_have_rules_checked_and_worded(server):
    client = server.connect()
    [row] = client.ok(f"modes custom {OPTIONS}").rows
    assert rules_in(row) == CUSTOM and "8×12" in row["rules"] and "seaplane" in row["rules"]
    client.ok("guest")
    impossible = "size=5x5 fleet=5,5,5,5 touch=no"
    for request in "modes custom", "create custom", "tournament create format=swiss mode=custom Noite":
        refusal = client.ask(f"{request} {impossible}")
        assert (refusal.kind, refusal["field"]) == ("bad-rules", "fleet")
    for request in "find custom", "top custom", "create duel size=8x8":
        assert client.refused(request) == "bad-request"
    client.ok(f"create custom {OPTIONS}")
    client.take()
    client.ok(f"place {row['sample']}")
    assert client.wait("fleet")["ships"] == row["sample"]
    assert "touches" in client.ask("place A1-A2 C2+B3+C4")["text"]


@pytest.mark.parametrize("fleet", ["4, 3", "4 ,3", "4 , 3"])
def test_a_fleet_may_be_typed_with_spaces(server, fleet):
    ana = server.account("ana")
    assert ana.ok(f"modes custom fleet={fleet} size=6").rows[0]["fleet"] == "4,3"
    assert ana.ok(f"create custom fleet={fleet} 2")["fleet"] == "4,3"
    made = ana.ok(f"tournament create format=swiss mode=custom fleet={fleet} Primos, tios")
    assert (made["fleet"], made["title"]) == ("4,3", "Primos, tios")


def test_a_mistyped_rule_is_named_beside_an_example(server):
    ana = server.account("ana")
    strays = {"8x8": "8x8", "fleet=4 3 2": "3 2", "size=8 x 8": "x 8", "tamanho=8": "tamanho=8"}
    for request in "create custom", "modes custom", "challenge bia custom":
        for typed, stray in strays.items():
            refusal = ana.ask(f"{request} {typed}")
            assert refusal.kind == "bad-request"
            assert f"'{stray}' does not belong here. Rules are written as in size=8x12 " in refusal["text"]


def test_checking_rules_is_limited_for_each_address(rigged):
    client = rigged.connect()
    client.send(*["modes custom size=4"] * 1001)
    assert [client.reply().kind for _ in range(1001)] == ["bad-rules"] * 1000 + ["slow-down"]


def test_custom_rules_are_shown_beforehand_and_outlive_restarts_and_a_rematch(server):
    ana, bia = server.account("ana"), server.account("bia")
    befriend(ana, bia)
    match = ana.ok(f"create custom {OPTIONS} clock=3d")["match"]
    ana.ok("invite bia")
    assert rules_in(bia.wait("invite")) == CUSTOM

    server.restart()
    ana, bia = server.resume(ana), server.resume(bia)
    assert rules_in(bia.ok(f"join {match}")) == rules_in(ana.ok("games").rows[0]) == CUSTOM
    for player in ana, bia:
        player.ok(f"open {match}")
        player.ok("ready")
    assert rules_in(ana.ok("matches").rows[0]) == CUSTOM
    first, second = (ana, bia) if ana.ok("board")["turn"] == "0" else (bia, ana)
    first.ok("H12 A1")

    server.restart()
    first, second = server.resume(first), server.resume(second)
    assert rules_in(second.ok("games").rows[0]) == rules_in(second.ok(f"open {match}")) == CUSTOM
    assert [row["cell"] for row in second.ok(f"replay {match}").of("shot")] == ["H12", "A1"]
    second.ok("B2 C3")
    second.ok("resign")
    assert second.wait("over")["counted"] == "no"
    assert second.ok("profile").of("standing") == []
    assert rules_in(second.ok("rematch")) == rules_in(first.wait("invite")) == CUSTOM
    assert "size=8x12 fleet=T,V,2 touch=no shots=2 again=no" in Ctl(server.data)("match", match)
    assert "no ranking" in Ctl(server.data).fails("top", "custom")
    Ctl(server.data)("check")


def test_a_tournament_keeps_its_custom_rules(server):
    ana, bia = server.account("ana"), server.account("bia")
    ana.ok(f"tournament create format=knockout mode=custom {OPTIONS} Em casa")
    server.restart()
    ana, bia = server.resume(ana), server.resume(bia)
    shown = server.connect().ok("tournament show 1")
    assert (shown["title"], shown["size"], shown["fleet"]) == ("Em casa", "8x12", "T,V,2")
    for player in ana, bia:
        player.ok("tournament join 1")
        player.ok("compete 1")
    ana.ok("tournament start 1")
    for player in ana, bia:
        player.wait("fleet")
        player.ok("ready")
    assert rules_in(ana.wait("started")) == CUSTOM
    win(server, bia, ana)
    assert bia.wait("tournament-over")["rank"] == "1"
    Ctl(server.data)("check")


@pytest.mark.parametrize("side", [10, 11, 12, 16])
def test_both_boards_are_drawn_within_80_columns(server, side):
    player = server.guest(draw=True)
    for request in f"create custom size={side} fleet=T,V shots=2", "bot easy", "ready":
        player.ok(request)
    while player.wait("turn")["seat"] != "0":
        pass
    player.take()
    drawn = player.ok("board").prose
    assert max(map(len, player.prose)) <= 78
    [last_row] = [line for line in drawn if line.startswith(chr(64 + side) + " ")]
    assert len(last_row.split()) == 2 * (side + 1)
    player.ok(" ".join(drawn).rpartition("such as ")[2].rstrip("."))


def told(client):
    """All that was said to a person, whatever its line breaks."""
    client.ok("ping")
    return " ".join(" ".join(client.prose).split())


@pytest.mark.parametrize("touch, shaded", [("no", ["C...::", "D...:#", "E...:~"]), ("yes", [])])
def test_the_water_beside_a_sunk_ship_is_shaded_where_no_ship_can_be(server, touch, shaded):
    players = [server.guest(draw=True), server.guest(draw=True)]
    room = players[0].ok(f"create custom size=5 fleet=2,1 shots=2 touch={touch}")
    players[1].ok(f"join {room['match']} {room['code']}")
    for request in "place A1-A2 D5", "ready":
        for player in players:
            player.ok(request)
    mover, _ = to_move(players)
    mover.ok("D5 E5")
    board = mover.ok("board")
    theirs = ["".join(line.split()[6:]) for line in board.prose if line[:2] in ("C ", "D ", "E ")]
    assert [row for row in theirs if ":" in row] == shaded
    assert (": no ship can be here" in told(mover)) == bool(shaded)
    assert not any(":" in row["cells"] for row in board.of("row"))


@pytest.mark.parametrize("mode, times", [("russian", 1), ("duel", 0)])
def test_house_rules_are_told_once_to_whoever_comes_to_a_match(server, mode, times):
    host, guest, watcher, finder, slow = (server.guest(draw=True) for _ in range(5))
    room = host.ok(f"create {mode}")
    guest.ok(f"join {room['match']} {room['code']}")
    watcher.ok(f"watch {room['match']} {room['code']}")
    finder.ok(f"find {mode}")
    slow.ok("create minefield")
    slow.ok(f"find {mode} clock=1d")
    entrant = server.guest(draw=True)
    entrant.ok("register ana correct horse")
    for request in f"create format=knockout mode={mode} Taça", "join 1", "bot 1 easy", "start 1":
        entrant.ok(f"tournament {request}")
    entrant.ok("compete 1")
    entrant.wait("fleet")
    people = [host, guest, watcher, finder, slow, entrant]
    assert [told(each).count("Each player hides") for each in people] == [times] * len(people)
    assert told(guest).find("Each player hides") < told(guest).index("Type ready")


def test_the_rules_say_of_all_ships_whether_they_touch(server):
    [row] = server.connect().ok("modes custom fleet=T,T,2").rows
    assert "map of their own. They may touch. 2 ships of five" in row["rules"]
