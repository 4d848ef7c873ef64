"""What a client needs to offer exactly what can be done: a room's terms, invitations, lists, signatures."""

import pytest
from games import befriend, play_solo, start
from harness import PASSWORD


@pytest.fixture
def trio(server):
    return [server.account(name) for name in ("ana", "bia", "cid")]


def room(host, terms, *guests):
    made = host.ok(f"create {terms}")
    for guest in guests:
        guest.ok(f"join {made['match']} {made['code']}")
    return made["match"], made["code"]


def offers(player):
    return [event.kind for event in player.take("invite", "uninvited")]


def test_a_host_makes_room_for_a_third_and_it_outlives_a_restart(server, trio):
    match, code = room(trio[0], "minefield")
    reply = trio[0].ok("change seats=3 clock=5m")
    changed = trio[0].wait("changed")
    for told in (reply, changed):
        assert (told["seats"], told["clock"], told["fleet"]) == ("3", "300", "1,1,1,1,1,1,1,1")
    server.restart()
    ana, bia, cid = map(server.resume, trio)
    bia.ok(f"join {match} {code}")
    assert bia.take("started") == []
    cid.ok(f"join {match} {code}")
    started = ana.wait("started")
    assert (started["players"], started["clock"]) == ("ana,bia,cid", "300")


def test_fewer_seats_move_a_player_up_and_start_the_match_once_it_is_full(server, trio):
    ana, bia, cid = trio
    match, code = room(ana, "minefield 4", bia, cid)
    watcher = server.guest()
    watcher.ok(f"watch {match} {code}")
    assert "from 3 to 4 seats" in ana.ask("change seats=2")["text"]
    bia.ok("leave")
    cid.drop()
    ana.ok("change seats=2")
    assert "seat" not in watcher.wait("changed")
    assert watcher.wait("seated", name="cid", seat=1) and watcher.wait("away", seat=1)
    assert server.resume(cid).wait("started")["seat"] == "1"


def test_who_may_change_what(server, trio):
    ana, bia, cid = trio
    cid.ok("find minefield")
    room(ana, "duel", bia)
    assert {cid.refused("change seats=3"), bia.refused("change clock=60")} == {"bad-request"}
    for bad in ["", "seats=3", "seats=1", "seats=x", "clock=0", "clock=15d", "3", "clock=60 more"]:
        assert ana.refused(f"change {bad}") == "bad-request"
    assert ana.refused("change clock=3d") == "not-open"
    assert ana.ok("board")["clock"] == "30" and bia.take("changed") == []
    ana.ok("change clock=10m")
    assert int(bia.wait("starting")["ms"]) > 90_000
    for player in (ana, bia):
        player.ok("ready")
    assert ana.refused("change clock=60") == "not-open"
    room(ana, "duel clock=3d", bia)
    assert ana.refused(f"in {ana.ok('games').rows[-1]['match']} change clock=2h") == "not-open"


def test_a_lone_host_changes_the_pace_and_the_seat_binds_accordingly(server, trio):
    ana, bia, _ = trio
    befriend(ana, bia)
    match, code = room(ana, "duel")
    ana.ok("invite bia")
    ana.ok("change clock=3d")
    assert [event["clock"] for event in bia.take("invite")] == ["30", "259200"]
    assert bia.ok("matches").rows == []
    ana.ok("find duel")
    assert ana.refused(f"in {match} change clock=30") == "busy"
    ana.ok("leave")
    ana.ok(f"in {match} change clock=30")
    assert ana.refused("find duel") == "busy"
    bia.ok(f"join {match}")
    assert bia.wait("away")["seat"] == "0"


def test_an_invitation_is_held_exactly_while_it_can_be_accepted(server, trio):
    ana, bia, cid = trio
    befriend(ana, bia)
    match, code = room(ana, "duel")
    ana.ok("invite bia")
    cid.ok(f"join {match} {code}")
    assert offers(bia) == ["invite", "uninvited"]
    ana.ok("unseat 1")
    assert offers(bia) == ["invite"]
    for blocker, blocked in [(bia, ana), (ana, bia)]:
        blocker.ok(f"block {blocked.name}")
        assert offers(bia) == ["uninvited"] and bia.refused(f"join {match}") == "not-open"
        blocker.ok(f"unblock {blocked.name}")
        assert offers(bia) == ["invite"]


@pytest.mark.parametrize("ending", ["start", "decline", "join", "lapse"])
def test_every_device_hears_that_an_invitation_is_over(rigged, ending):
    ana, bia = rigged.account("ana"), rigged.account("bia")
    befriend(ana, bia)
    phone = rigged.connect()
    phone.ok("set shared=on")
    phone.ok(f"login bia {PASSWORD}")
    match, _ = room(ana, "melee")
    ana.ok("invite bia")
    if ending == "start":
        ana.ok("start")
    elif ending == "lapse":
        rigged.advance(14 * 86400)
    else:
        bia.ok(f"{ending} {match}")
    assert phone.wait("uninvited") == {"match": match}


def test_a_rematch_says_so_and_its_refusal_is_told_again(server):
    ana, bia = server.guest(), server.guest()
    ana.ok("nick Ana")
    bia.ok("nick Bia")
    ended = start("minefield", [ana, bia])
    ana.ok("resign")
    again = ana.ok("rematch")["match"]
    invitation = bia.wait("invite")
    assert (invitation["rematch"], invitation["nick"], ana.ok("board")["rematch"]) == (ended, "Ana", ended)
    bia.ok(f"decline {again}")
    assert server.resume(ana).wait("declined") == {"match": again, "name": bia.name, "nick": "Bia"}


def test_the_list_says_which_matches_can_be_joined(server, trio):
    ana, bia, cid = trio
    befriend(ana, bia)

    def listed():
        return {row["players"]: (row["join"], row.get("private")) for row in bia.ok("matches").rows}

    match, _ = room(ana, "duel")
    cid.ok("find duel")
    assert listed() == {"ana": ("no", "yes"), "cid": ("yes", None)}
    bia.ok(f"watch {match}")
    assert bia.ok("board")["private"] == "yes"
    ana.ok("invite bia")
    bia.ok("block cid")
    assert listed() == {"ana": ("yes", "yes"), "cid": ("no", None)}


def test_a_guest_signs_the_game_that_they_name_and_corrects_it(server):
    guest, other, account = server.guest(), server.guest(), server.account("ana")
    older, newer = play_solo(server, guest), play_solo(server, guest, misses=1)
    accounts = play_solo(server, account, misses=2)
    guest.ok(f"in {older} sign Mraia")
    assert guest.ok(f"in {older} sign Maria")["rank"] == "1"
    assert [(row["name"], row.get("own")) for row in guest.ok("highscores").rows] == [
        ("Maria", "yes"),
        (guest.name, "yes"),
        ("ana", None),
    ]
    assert (server.data / "high_scores.txt").read_text().startswith("Maria\t25\n")
    assert other.refused(f"in {newer} sign Me") == "no-match"
    assert guest.refused(f"in {older} sign ana") == "name-taken"
    assert account.refused(f"in {accounts} sign Me") == "nothing-to-sign"
    assert guest.refused(f"in {guest.ok('solo')['match']} sign Me") == "nothing-to-sign"


def test_a_result_in_words_says_how_places_are_decided(server):
    ana, bia = server.guest(draw=True), server.guest()
    melee = next(row for row in bia.ok("modes").rows if row["mode"] == "melee")
    assert melee["ranking"] in melee["rules"].split(" | ")
    start("melee", [ana, bia])
    assert melee["ranking"] in " ".join(map(str.strip, ana.ok("resign").prose))
