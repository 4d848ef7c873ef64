"""Watching, talking, catching up, and what stays hidden."""

import random
import re

import pytest
from games import befriend, cells, fleet_cells, ships_of, start, to_move

REPLAYED = {"started", "fleet", "turn", "round", "shot", "damage", "passed", "out", "over", "rating"}


def story(lines):
    """As a replay has it."""
    return [
        (line.kind, {key: line[key] for key in line if key != "ms"})
        for line in lines
        if line.kind in REPLAYED
    ]


def one_shot(players, mode, side, rng):
    """Returns False if the match is over."""
    board = players[0].ok("board")
    if board["state"] == "over":
        return False
    for player in players if mode == "melee" else to_move(players)[:1]:
        while player.ask(rng.choice(cells(side))).kind in ("repeated", "own-ship"):
            pass
    return True


def test_a_private_match_is_for_those_with_its_code_or_a_friend_in_it(server):
    ana, bia, friend, stranger = [server.account(name) for name in ["ana", "bia", "cid", "dan"]]
    befriend(bia, friend)
    match = start("duel", [ana, bia], private="")
    for request in ["watch", "replay", "analyse"]:
        assert (
            stranger.refused(f"{request} {match}")
            == stranger.refused(f"{request} {match} 0000")
            == "not-invited"
        )
    assert stranger.ok("matches").rows == []
    assert friend.ok("matches").rows == [
        {"match": match, "mode": "duel", "state": "playing", "seats": "2", "players": "ana,bia"}
    ]
    assert "code" not in friend.ok(f"watch {match}") and "code" not in friend.ok("board")
    assert ana.refused(f"watch {match}") == "busy"

    bia.ok("resign")
    friend.wait("over")
    server.restart()
    ana, friend, stranger = map(server.resume, (ana, friend, stranger))
    assert stranger.refused(f"replay {match}") == server.connect().refused(f"replay {match}") == "not-invited"
    assert stranger.ok("history ana").rows == []
    assert len(friend.ok("history ana").rows) == len(ana.ok("history bia").rows) == 1
    assert (
        stranger.ok(f"replay {match} {bia.code}").of("over") == friend.ok(f"replay {match}").of("over") != []
    )


def test_matches_lists_open_ones_first_and_a_solo_only_while_it_is_played(server):
    looker, soloist = server.guest(), server.guest()
    waiting = server.guest().ok("find minefield 4")["match"]
    playing = start("duel", [server.guest(), server.guest()])
    solo = soloist.ok("solo")["match"]

    def numbers(options=""):
        return [row["match"] for row in looker.ok(f"matches {options}").rows]

    assert numbers() == [waiting, solo, playing]
    assert (numbers("duel"), numbers("limit=1 offset=1")) == ([playing], [solo])
    looker.ok(f"watch {solo}")
    soloist.ok("A1")
    assert looker.wait("shot")["cell"] == "A1"
    soloist.drop()
    assert numbers() == [waiting, playing]
    server.guest().ok("find duel")
    counting_down = server.guest().ok("find duel")["match"]
    newest = start("minefield", [server.guest(), server.guest()])
    assert numbers() == [waiting, newest, counting_down, playing]


def test_what_watchers_and_those_who_are_out_say_reaches_only_them(server):
    ana, bia, out, watcher = everyone = [server.guest() for _ in range(4)]
    match = start("minefield", [ana, bia, out])
    watcher.ok(f"watch {match}")
    out.ok("resign")
    for speaker, text in [(ana, 'a "b" \\ =ç'), (watcher, "psst"), (out, "boo")]:
        speaker.ok(f"say {text}")
    heard = [[event["text"] for event in client.take("said")] for client in everyone]
    assert heard == [['a "b" \\ =ç']] * 2 + [['a "b" \\ =ç', "psst", "boo"]] * 2
    bia.ok("resign")
    out.ok("say gg")
    assert ana.wait("said")["name"] == out.name
    watcher.ok("leave")
    assert watcher.refused("say hello") == watcher.refused("board") == watcher.refused("leave") == "no-match"


def test_chat_is_short_and_printable(server):
    ana = server.guest()
    ana.ok("create duel")
    ana.ok("say " + "ã" * 300)
    for text in ["ã" * 301, "a\x1b[31m", "a\rb", "a\u202eb", "a\u2029b", "a\x00b", ""]:
        assert ana.refused(f"say {text}") == "bad-request"
    assert len(ana.take("said")) == 1


def shows_only(client, match, own, aimed=(), salt="no salt yet"):
    """Asks all that there is about a match, and looks through that and every event so far."""
    about = ["open", "replay", "analyse", "chat"]
    requests = [f"in {match} board", "board", "games", "matches", "history", "Z1", f"in {match} fire Z1"]
    replies = [client.ask(request) for request in requests + [f"{request} {match}" for request in about]]
    rows = sum((reply.rows for reply in replies), [])
    text = "\n".join(line.text for line in client.heard + replies + rows)
    text = re.sub(r"code=\S+", "", text)
    assert set(re.findall(r"\b[A-J]\d+\b", text)) <= {*own, *aimed} and salt not in text
    for board in replies[:2]:
        marks = "".join(row["cells"] for row in board.of("row")).replace(".", "")
        assert marks == "+" * len(own) or board.mark == "err"
    assert replies[0].mark == "ok" or not own


def second_device(server, player):
    device = server.connect()
    device.ok("set shared=on seats=5")
    device.ok(f"resume {player.token}")
    return device


@pytest.mark.parametrize("private", [None, "clock=60", "clock=3d"])
@pytest.mark.parametrize("mode, count", [("minefield", 3), ("duel", 2), ("melee", 3)])
def test_nothing_that_is_sent_names_a_hidden_ship(server, mode, count, private):
    players = [server.guest() for _ in range(count)]
    devices = [second_device(server, player) for player in players]
    watcher, strangers = server.guest(), [server.guest(), server.connect()]
    match = start(mode, players, private)
    watcher.ok(f"watch {match} {players[0].code or ''}")
    players[0].ok("say hello")
    [(salt,)] = server.sql("SELECT salt FROM matches")
    ships = ships_of(server, match)
    if mode == "melee":
        players[1].ok("C3")
    if private == "clock=3d":
        assert sum(len(device.take("due")) for device in devices) > 0
    for _ in "as it started", "as it was stored":
        for player, device in zip(players, devices):
            for client in player, device:
                shows_only(client, match, ships[player.seat], ["C3"] if player is players[1] else [], salt)
        for client in [watcher, *strangers]:
            shows_only(client, match, [], salt=salt)
        server.restart()
        players, watcher = [server.resume(player) for player in players], server.resume(watcher)
        devices, strangers = [second_device(server, player) for player in players], [server.guest()]


@pytest.mark.parametrize("clock", ["60", "3d"])
@pytest.mark.parametrize("mode", ["duel", "melee"])
def test_nothing_that_is_sent_names_anothers_fleet_in_a_room(server, mode, clock):
    ana, bia, invited, watcher = [server.account(name) for name in ("ana", "bia", "cid", "dora")]
    befriend(ana, invited)
    ticket = ana.ok(f"create {mode} clock={clock}")
    match, way_in = ticket["match"], "{match} {code}".format(**ticket)
    ana.ok("invite cid")
    watcher.ok(f"watch {way_in}")
    bia.ok(f"join {way_in}")
    ana.ok("ready")
    bia.ok("say hello")
    fleets = [fleet_cells(fleet) for (fleet,) in server.sql("SELECT fleet FROM room_seats ORDER BY seat")]
    clients = [ana, bia, invited, watcher]
    for _ in "as it was made", "as it was stored":
        for client, own in zip(clients, fleets + [[], []]):
            shows_only(client, match, own)
            shows_only(second_device(server, client), match, own)
        server.restart()
        clients = [server.resume(client) for client in clients]


@pytest.mark.parametrize("mode, count, side", [("minefield", 3, 7), ("duel", 2, 10), ("melee", 4, 5)])
def test_whoever_drops_or_comes_late_catches_up_exactly(rigged, mode, count, side):
    rng = random.Random(mode)
    players = [rigged.account(f"player{number}") for number in range(count)]
    early = rigged.guest()
    match = players[0].ok(f"find {mode} {count if mode == 'minefield' else ''}")["match"]
    early.ok(f"watch {match}")
    for player in players[1:]:
        player.ok(f"find {mode} {count if mode == 'minefield' else ''}")
    if mode != "minefield":
        for player in players:
            player.ok("start" if mode == "melee" else "ready")
    for player in players:
        player.wait("started")
    stories = [
        story(player.heard[[event.kind for event in player.heard].index("started"):]) for player in players
    ]
    for player in players:
        player.heard.clear()

    late = []
    while one_shot(players, mode, side, rng):
        if rng.random() < 0.2 and players[0].ok("board")["state"] == "playing":
            rigged.advance(1)
            seat = rng.randrange(count)
            before = players[seat].ok("board")
            stories[seat] += story(players[seat].heard)
            players[seat].drop()
            players[seat] = rigged.resume(players[seat])
            after = players[seat].ok("board")
            assert (after, after.rows) == (before, before.rows)
            assert story(players[seat].ok(f"replay {match}").rows) == stories[seat]

            watcher = rigged.guest()
            watcher.ok(f"watch {match}")
            late.append((watcher, story(watcher.ok(f"replay {match}").rows)))
    assert late
    whole = story(early.take())
    for watcher, beginning in late:
        assert beginning + story(watcher.take()) == whole
        assert watcher.ok("board").rows == early.ok("board").rows


def test_somebody_who_is_away_at_the_end_learns_the_result_once(server):
    ana, bia = server.account("ana"), server.account("bia")
    match = start("duel", [ana, bia])
    ana.close()
    bia.ok("resign")
    bia.ok("quit")
    ana = server.resume(ana)
    assert ana.resumed["last"] == match and "match" not in ana.resumed
    assert ana.ok("board")["state"] == "over"
    replay = ana.ok(f"replay {match}")
    assert [row.kind for row in replay.rows] == ["started", "fleet", "fleet", "turn", "out", "over", "rating"]
    ana.ok("quit")
    assert "last" not in server.resume(ana).resumed and "last" not in server.resume(bia).resumed
