"""Friends, presence, blocks, invitations and rematches."""

import sqlite3
from contextlib import closing

import pytest
from games import befriend, start


@pytest.fixture
def trio(server):
    return [server.account(name) for name in ["ana", "bia", "cid"]]


def listed(client):
    return [" ".join(row.values()) for row in client.ok("friends").rows]


def test_asking_accepting_and_removing(server, trio):
    ana, bia, _ = trio
    assert ana.ok("friend add BIA")["state"] == ana.ok("friend add bia")["state"] == "asked"
    assert bia.take() == [{"name": "ana", "state": "asking"}]
    assert (listed(ana), listed(bia)) == (["bia asked"], ["ana asking"])
    assert bia.ok("friend add ana")["state"] == "friends"
    assert ana.take() == [{"name": "bia", "state": "friends"}]
    server.restart()
    ana = server.resume(ana)
    assert listed(ana) == ["bia friends offline"]
    server.resume(bia).ok("friend remove ana")
    assert ana.wait("friend")["state"] == "none" and listed(ana) == []


def test_who_cannot_be_a_friend(server):
    ana, guest = server.account("ana"), server.guest()
    assert ana.refused("friend add Ana") == "bad-request"
    assert ana.refused("friend add nobody") == ana.refused(f"friend add {guest.name}") == "no-such-player"
    assert {guest.refused(request) for request in ["friends", "friend add ana", "block ana", "blocks"]} == {
        "guest"
    }


def test_presence_is_pushed_to_friends_only(server, trio):
    ana, bia, cid = trio
    befriend(ana, bia)
    cid.ok("friend add ana")
    start("duel", [ana, server.guest()])
    ana.drop()
    ana = server.resume(ana)
    ana.ok("resign")
    ana.ok("logout")
    assert [event["presence"] for event in bia.take()] == [
        "playing",
        "offline",
        "playing",
        "online",
        "offline",
    ]
    assert cid.take() == []


def test_an_invitation_reaches_a_friend_now_or_on_signing_in(server, trio):
    ana, bia, cid = trio
    befriend(ana, bia)
    match = ana.ok("create minefield 3")["match"]
    assert ana.refused("invite cid") == ana.refused("invite nobody") == "not-friend"
    ana.ok("invite bia")
    invitation = {"match": match, "from": "ana", "mode": "minefield", "seats": "3", "clock": "30"}
    assert bia.wait("invite") == invitation
    bia.drop()
    bia = server.resume(bia)
    assert bia.wait("invite") == invitation
    bia.ok(f"decline {match}")
    assert ana.wait("declined") == {"match": match, "name": "bia"}
    assert bia.refused(f"join {match}") == cid.refused(f"decline {match}") == "not-invited"
    ana.ok("invite bia")
    assert bia.ok(f"join {match}")["code"]

    befriend(bia, cid)
    ana.ok("leave")
    bia.ok("invite cid")
    bia.ok("leave")
    assert cid.wait("closed")["match"] == match
    assert server.resume(cid).take("invite") == []


def test_a_rematch_is_like_the_match_and_invites_the_others_friends_or_not(server):
    ana, bia = server.guest(), server.guest()
    assert ana.refused("rematch") == "no-match"
    seat = ana.ok("create minefield 3 clock=12")
    ana.ok("bot easy")
    bia.ok(f"join {seat['match']} {seat['code']}")
    assert ana.refused("rematch") == "busy"
    ana.ok("resign")
    bia.ok("resign")
    ana.drop()
    ana = server.resume(ana)
    again = ana.ok("rematch")
    assert bia.wait("invite")["match"] == again["match"] != seat["match"]
    assert bia.ok("rematch")["code"] == again["code"]
    started = ana.wait("started")
    assert (started["players"], started["clock"]) == (f"{ana.name},bot-easy-1,{bia.name}", "12")


def test_a_block_ends_the_friendship_and_silently_drops_requests(trio):
    ana, bia, _ = trio
    befriend(ana, bia)
    ana.ok("block BIA")
    assert bia.take() == [{"name": "ana", "state": "none"}]
    assert bia.ok("friend add ana")["state"] == "asked"
    assert listed(bia) == ["ana asked"]
    bia.ok("friend remove ana")
    bia.ok("friend add ana")
    assert ana.take() == listed(ana) == []
    assert ana.ok("blocks").rows == [{"name": "bia"}]
    assert ana.refused("friend add bia") == "bad-request"
    ana.ok("unblock bia")
    assert listed(bia) == []
    assert ana.ok("friend add bia")["state"] == "asked"


@pytest.mark.parametrize("blocker_first", [True, False])
def test_a_block_is_not_bypassed_through_matchmaking_or_a_code(server, blocker_first):
    ana, guest = server.account("ana"), server.guest()
    ana.ok(f"block {guest.name}")
    ana = server.resume(ana)
    first, second = (ana, guest) if blocker_first else (guest, ana)
    match = first.ok("find duel")["match"]
    assert second.refused(f"join {match}") == "not-open"
    assert second.ok("find duel")["match"] != match
    for player in (first, second):
        player.ok("leave")
    seat = first.ok("create duel")
    assert second.refused(f"join {seat['match']} {seat['code']}") == "not-open"


def test_nor_through_an_invitation(server, trio):
    ana, bia, cid = trio
    befriend(ana, bia)
    befriend(ana, cid)
    match = bia.ok("find minefield 3")["match"]
    bia.ok("invite ana")
    ana.ok("block bia")
    ana = server.resume(ana)
    assert bia.refused("invite ana") == "not-friend" and ana.take("invite") == []
    cid.ok(f"join {match}")
    cid.ok("invite ana")
    assert ana.refused(f"join {match}") == "not-open"


def test_nor_through_chat_or_a_rematch(trio):
    ana, bia, cid = trio
    start("minefield", trio)
    ana.ok("block bia")
    bia.ok("say olá")
    assert ana.take("said") == [] and cid.wait("said")["text"] == "olá"
    bia.ok("resign")
    cid.ok("resign")
    theirs = bia.ok("rematch")["match"]
    assert ana.take("invite") == [] and cid.wait("invite")["match"] == theirs
    assert ana.ok("rematch")["match"] != theirs
    assert bia.take("invite") == []


def test_a_thousand_friends_and_a_thousand_blocks_are_the_most(server, trio):
    server.stop()
    with closing(sqlite3.connect(server.data / "naval.db")) as database:
        database.executescript(
            """
            WITH RECURSIVE n(id) AS (VALUES (101) UNION ALL SELECT id + 1 FROM n WHERE id < 1099)
            INSERT INTO players (id, kind, name, name_key, created_at, seen_at)
              SELECT id, 'account', 'p' || id, 'p' || id, 0, 0 FROM n;
            INSERT INTO friendships SELECT 1, id, 'friends' FROM players WHERE id > 100;
            INSERT INTO friendships SELECT id, 1, 'friends' FROM players WHERE id > 100;
            INSERT INTO blocks SELECT 3, id FROM players WHERE id > 100;"""
        )
    server.start()
    ana, bia, cid = map(server.resume, trio)
    ana.ok("friend add bia")
    assert ana.refused("friend add cid") == cid.refused("friend add ana") == "too-many"
    assert bia.ok("friend add ana")["state"] == "friends" and len(listed(ana)) == 1000
    cid.ok("block ana")
    cid.ok("block ana")
    assert cid.refused("block bia") == "too-many" and len(cid.ok("blocks").rows) == 1000
