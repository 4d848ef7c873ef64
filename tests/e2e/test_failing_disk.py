"""The disk fails at each write and sync of a request in turn."""

import itertools

import pytest
from games import befriend, play_solo, ships_of, start, to_move, water_of, win_duel
from harness import PASSWORD, eventually

SCENES = {}
# What a sign-in or a sweep notes down by itself, which nobody was promised.
UNPROMISED = {"seen_at", "used_at", "unseen_match"}


def scene(prepare):
    """`prepare` returns who asks, and what."""
    SCENES[prepare.__name__] = prepare


@scene
def guest(server, ana, bia):
    return server.connect(), "guest"


@scene
def register(server, ana, bia):
    return server.guest(), f"register eva {PASSWORD}"


@scene
def password(server, ana, bia):
    return ana, "password another good one"


@scene
def logout(server, ana, bia):
    return server.guest(), "logout"


@scene
def friendship(server, ana, bia):
    bia.ok("friend add ana")
    return ana, "friend add bia"


@scene
def block(server, ana, bia):
    befriend(ana, bia)
    return ana, "block bia"


@scene
def solo_start(server, ana, bia):
    return ana, "solo"


@scene
def high_score(server, ana, bia):
    *first, last = ships_of(server, ana.ok("solo")["match"])[0]
    for cell in first:
        ana.ok(cell)
    return ana, last


@scene
def signature(server, ana, bia):
    visitor = server.guest()
    play_solo(server, visitor)
    return visitor, "sign Zé"


@scene
def minefield_start(server, ana, bia):
    bia.ok("find minefield")
    return ana, "find minefield"


@scene
def minefield_shot(server, ana, bia):
    match = start("minefield", [ana, bia])
    return to_move([ana, bia])[0], water_of(server, match, 7)[0]


@scene
def last_bomb_of_a_round(server, ana, bia):
    match = start("melee", [ana, bia])
    bia.ok("A1")
    return ana, ships_of(server, match)[bia.seat][0]


@scene
def rated_win(server, ana, bia):
    start("duel", [ana, bia])
    return ana, win_duel(server, ana, bia, but_last=True)


@scene
def unregister_in_a_duel(server, ana, bia):
    leaver = server.account("eva")
    befriend(leaver, ana)
    start("duel", [leaver, bia])
    return leaver, f"unregister {PASSWORD}"


def room(host, clock, *guests, mode="duel 2"):
    ticket = host.ok(f"create {mode} clock={clock}")
    way_in = f"join {ticket['match']} {ticket['code']}"
    for guest in guests:
        guest.ok(way_in)
    return way_in


@scene
def private_room(server, ana, bia):
    return ana, "create duel"


@scene
def public_slow_room(server, ana, bia):
    return ana, "find duel clock=1d"


@scene
def seat_in_a_room(server, ana, bia):
    return bia, room(ana, "3d")


@scene
def invitation(server, ana, bia):
    befriend(ana, bia)
    room(ana, "3d")
    return ana, "invite bia"


@scene
def placed_fleet(server, ana, bia):
    room(ana, 60, bia)
    return ana, "place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2"


@scene
def readiness(server, ana, bia):
    room(ana, "3d", bia)
    return ana, "ready"


@scene
def computer_player(server, ana, bia):
    room(ana, 60, bia, mode="melee 4")
    return ana, "bot easy"


@scene
def unseat(server, ana, bia):
    room(ana, "3d", bia)
    return ana, "unseat 1"


@scene
def last_to_leave_a_room(server, ana, bia):
    room(ana, "3d")
    ana.ok("say anyone?")
    return ana, "leave"


@scene
def chat_in_a_room(server, ana, bia):
    room(ana, 60, bia)
    return ana, "say olá"


@scene
def chat_in_a_slow_match(server, ana, bia):
    start("duel", [ana, bia], private="clock=3d")
    return ana, "say olá"


@scene
def nickname(server, ana, bia):
    visitor = server.guest()
    room(ana, "3d", visitor)
    return visitor, "nick Zé"


@scene
def rated_slow_start(server, ana, bia):
    bia.ok("find minefield clock=1d")
    return ana, "find minefield clock=1d"


@scene
def salvo(server, ana, bia):
    start("salvo", [ana, bia])
    return to_move([ana, bia])[0], "fire A1 B2 C3 D4 E5"


@scene
def shot_in_a_sleeping_match(server, ana, bia):
    match = start("duel", [ana, bia], private="clock=3d")
    mover = to_move([ana, bia])[0]
    for player in ana, bia:
        player.ok("close")
    server.advance(3600)
    return mover, f"in {match} fire A1"


def tournament(organiser, *entrants, start=False, compete=False):
    organiser.ok("tournament create format=swiss mode=duel Noite")
    for entrant in entrants:
        entrant.ok("tournament join 1")
        if compete:
            entrant.ok("compete 1")
    if start:
        organiser.ok("tournament start 1")


@scene
def tournament_create(server, ana, bia):
    return ana, "tournament create format=heats mode=melee private=yes Noite"


@scene
def tournament_join(server, ana, bia):
    tournament(ana)
    return bia, "tournament join 1 nº 17"


@scene
def tournament_bot(server, ana, bia):
    tournament(ana)
    return ana, "tournament bot 1 easy"


@scene
def tournament_start(server, ana, bia):
    tournament(ana, ana, bia)
    return ana, "tournament start 1"


for order in "pause 1", "cancel 1", "leave 1", "remove 1 bia":
    SCENES[f"tournament_{order.split()[0]}"] = lambda server, ana, bia, order=order: (
        tournament(ana, ana, bia, start=True) or (ana, f"tournament {order}")
    )


@scene
def tournament_win(server, ana, bia):
    tournament(ana, ana, bia, start=True, compete=True)
    for player in ana, bia:
        player.ok("ready")
    for player in ana, bia:
        player.wait("started")
    ana.ok("tournament pause 1")  # so that nothing follows from the result
    return ana, win_duel(server, ana, bia, but_last=True)


def on_disk(server):
    tables = server.sql("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'counters'")
    contents = {}
    for (table,) in tables:
        columns = [name for (name,) in server.sql("SELECT name FROM pragma_table_info(?)", table)]
        kept = ", ".join(f'"{name}"' for name in columns if name not in UNPROMISED)
        contents[table] = server.sql(f"SELECT {kept} FROM {table}")
    return contents, (server.data / "high_scores.txt").read_bytes()


def shown_of(player, game):
    """What a player can learn of one of their rooms or matches."""
    board = player.ok(f"in {game['match']} board")
    lines = player.ok(f"chat {game['match']}").rows
    return game["state"], game["due"], board.rows, board.get("turn"), board.get("aimed"), lines


def shown(player):
    replies = [player.ask(request) for request in ("friends", "blocks", "profile", "history", "highscores")]
    rows = [{**row, "presence": None} for reply in replies for row in reply.rows]
    return rows, {game["match"]: shown_of(player, game) for game in player.ask("games").rows}


def time_left(player):
    return [game.get("ms") for game in player.ask("games").rows if int(game["clock"]) > 3600]


@pytest.mark.parametrize("name", SCENES)
def test_a_request_is_stored_whole_or_refused_without_a_trace(rigged, name):
    ana, bia, bystander = rigged.account("ana"), rigged.account("bia"), rigged.guest()
    asker, request = SCENES[name](rigged, ana, bia)
    everyone = [ana, bia, asker]
    for player in everyone:
        player.take()

    def state():
        return on_disk(rigged), [(shown(player), time_left(player)) for player in everyone]

    before = state()

    for good_operations in itertools.count():
        # A write that succeeds, so that the server has stopped probing the disk by itself.
        assert bystander.refused("sign nobody") == "nothing-to-sign"
        rigged.rig(f"fail-after {good_operations}")
        reply = asker.ask(request)
        if reply.mark == "ok":
            break
        assert reply.kind == "unavailable"
        assert [player.take() for player in everyone] == [[], [], []]
        assert state() == before
        rigged.rig("mend")
    rigged.rig("mend")
    assert good_operations >= 3 and on_disk(rigged) != before[0]

    in_memory = [shown(ana), shown(bia)]
    rigged.restart()
    ana, bia = rigged.resume(ana), rigged.resume(bia)
    assert [shown(ana), shown(bia)] == in_memory


@pytest.mark.parametrize("mode", ["duel", "minefield", "melee"])
@pytest.mark.parametrize("tries_to_move", [True, False])
def test_no_clock_runs_out_on_a_player_who_could_not_move(rigged, mode, tries_to_move):
    players = [rigged.guest(), rigged.guest()]
    match = start(mode, players, private="clock=10")
    mover = players[0] if mode == "melee" else to_move(players)[0]
    cell = ships_of(rigged, match)[1 - mover.seat][0]
    rigged.rig("fail-after 0")
    if tries_to_move:
        assert mover.refused(cell) == "unavailable"
    for _ in range(8):
        rigged.advance(10)
    eventually(lambda: rigged.rig("faults") != "0")
    assert players[1 - mover.seat].refused("resign") == "unavailable"

    rigged.rig("mend")
    eventually(lambda: "can be written again" in rigged.log())
    mover.ok(cell)
    assert mover.take("passed", "out", "over") == []
    assert rigged.sql("SELECT kind FROM actions") == [("fire",)]


def test_a_computer_player_takes_its_shot_once_the_disk_is_back(start_server):
    rigged = start_server("--bot-pause", 1000, rigged=True)
    ana = rigged.guest()
    for request in ("create melee", "bot easy", "start", "A1"):
        ana.ok(request)
    rigged.rig("fail-after 0")
    rigged.advance(1)
    eventually(lambda: rigged.rig("faults") != "0")
    assert ana.take("shot") == []
    rigged.rig("mend")
    eventually(lambda: rigged.advance(0.05) or ana.take("shot"))
    assert ana.take("passed") == []
