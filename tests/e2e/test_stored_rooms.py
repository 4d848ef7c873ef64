"""A private room outlives a restart, and its host decides who sits in it."""

from games import befriend
from harness import eventually


def test_a_room_comes_back_with_its_seats_fleets_readiness_and_invitations(server):
    ana, bia, cid = [server.account(name) for name in ("ana", "bia", "cid")]
    befriend(ana, cid)
    room = ana.ok("create melee 4 clock=45 pause=0")
    bia.ok(f"join {room['match']} {room['code']}")
    ana.ok("bot hard")
    ana.ok("invite cid")
    bia.ok("ready")
    fleet = bia.wait("fleet")["ships"]
    server.restart()

    bia = server.resume(bia)
    assert (bia.resumed["match"], bia.resumed["code"]) == (room["match"], room["code"])
    events = bia.take()
    assert [event["name"] for event in events if event.kind == "seated"] == ["ana", "bia", "bot-hard-1"]
    assert [event["ships"] for event in events if event.kind == "fleet"] == [fleet]
    assert [event["seat"] for event in events if event.kind == "ready"] == ["1", "2"]
    assert [event["seat"] for event in events if event.kind == "away"] == ["0"]
    cid = server.resume(cid)
    cid.ok(f"join {cid.wait('invite')['match']}")
    cid.ok("ready")
    server.resume(ana).ok("ready")
    assert bia.wait("started")["clock"] == "45" and bia.wait("fleet")["ships"] == fleet
    assert not server.sql("SELECT * FROM rooms")


def test_a_room_that_was_left_does_not_come_back_nor_does_a_public_one(server):
    ana, bia = server.guest(), server.guest()
    rooms = [ana.ok("create duel"), bia.ok("find duel")]
    ana.ok("leave")
    server.restart()
    for room in rooms:
        assert server.guest().refused(f"join {room['match']} {room.get('code', '')}") == "no-such-match"


def test_a_block_keeps_a_newcomer_from_an_absent_host_after_a_restart(server):
    ana, bia = server.account("ana"), server.account("bia")
    ana.ok("block bia")
    room = ana.ok("create duel clock=1d")
    public = ana.ok("find duel clock=1d")
    server.restart()
    bia = server.resume(bia)
    assert bia.refused(f"join {room['match']} {room['code']}") == "not-open"
    assert bia.ok("find duel clock=1d")["match"] != public["match"]


def test_a_live_room_frees_its_seats_an_hour_after_a_restart(rigged):
    rigged.guest().ok("create duel")
    rigged.restart()
    rigged.advance(3599)
    assert rigged.sql("SELECT * FROM rooms")
    rigged.advance(1)
    eventually(lambda: not rigged.sql("SELECT * FROM rooms"))


def test_a_change_to_a_room_that_cannot_be_stored_is_not_made(rigged):
    ana, bia = rigged.guest(), rigged.guest()
    room = ana.ok("create duel")
    ana.take()
    rigged.rig("fail-after 0")
    for request in ["place random", "ready", "bot easy", "leave", "say hi"]:
        assert ana.refused(request) == "unavailable"
    for request in ["create duel", f"join {room['match']} {room['code']}"]:
        assert bia.refused(request) == "unavailable"
    assert not ana.take() and not bia.take() and not bia.ok("games").rows
    ana.drop()
    ana = rigged.resume(ana)
    assert ana.resumed["match"] == room["match"]
    rigged.rig("mend")
    eventually(lambda: ana.ask("ready").mark == "ok")


def test_the_host_frees_a_seat(server):
    ana, bia = server.guest(), server.guest()
    room = ana.ok("create minefield 4")
    assert room["host"] == "yes" and "host" not in bia.ok(f"join {room['match']} {room['code']}")
    ana.ok("bot easy")
    for player, seat in [(bia, 0), (bia, 2), (ana, 0), (ana, 3)]:
        assert player.refused(f"unseat {seat}") == "bad-request"
    ana.ok("unseat 2")
    ana.ok("unseat 1")
    for player in (ana, bia):
        assert player.wait("left", seat=1)["reason"] == "unseated"
    assert [row["name"] for row in ana.ok("board").of("seat")] == [ana.name]

    public = bia.ok("find minefield 3")
    server.guest().ok("find minefield 3")
    assert "host" not in public and bia.refused("unseat 1") == "bad-request"
