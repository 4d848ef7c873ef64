"""Bringing a guest's games along, taking back a removal, and the terminal's breaks and slips."""

from contextlib import closing

import pytest
from games import befriend, play_solo, start, win_duel
from harness import PASSWORD
from operator_tools import Ctl
from terminals import Relay, hang_up_when_told, naval


def history(client, name=""):
    return [row["match"] for row in client.ok(f"history {name}").rows]


def losing(answer):
    """For a relay: it hangs up instead of passing on the first such answer."""
    unlost = [answer]
    return lambda line: None if unlost and line.startswith(answer) and unlost.pop() else line


def test_an_account_adopts_a_guests_ended_matches_and_no_standing_changes(server):
    ana, bia, guest = server.account("ana"), server.account("bia"), server.guest()
    against_ana = start("duel", [guest, ana], "")
    ana.ok("resign")
    solo = play_solo(server, guest)
    guest.ok("sign Zé")
    public = start("duel", [guest, bia])
    win_duel(server, bia, guest)
    private = start("duel", [guest, bia], "")
    guest.ok("say mine")
    bia.ok("resign")
    unfinished = guest.ok("solo")["match"]
    standings, guest_name, token = server.sql("SELECT * FROM standings"), guest.name, guest.token

    assert guest.refused(f"adopt {token}") == "guest"
    assert guest.ok(f"login ana {PASSWORD}")["adoptable"] == "3"
    ana = guest
    assert history(ana) == [against_ana]
    assert [ana.refused(f"adopt {other}") for other in (bia.token, "nonsense")] == ["bad-token"] * 2
    assert [ana.ok(f"adopt {token}")["matches"] for _ in range(2)] == ["3", "0"]

    assert history(ana) == [private, public, solo, against_ana]
    assert history(ana, guest_name) == [against_ana]
    assert server.sql("SELECT * FROM standings") == standings
    assert [row["mode"] for row in bia.ok("profile").rows] == ["duel"] and ana.ok("profile").rows == []
    assert ana.ok("highscores").rows[0]["name"] == "Zé"
    assert bia.wait("renamed", match=private)["name"] == "ana"
    assert ana.ok(f"replay {private}").rows[0]["players"] == "ana,bia"
    assert [(row["name"], row["text"]) for row in ana.ok(f"chat {private}").rows] == [("ana", "mine")]
    assert server.connect().ok(f"resume {token}")["match"] == unfinished
    Ctl(server.data)("check")


def test_a_result_that_one_device_has_seen_is_no_news_to_the_next(server):
    ana, bia = server.account("ana"), server.account("bia")
    match = start("duel", [ana, bia])
    bia.ok("resign")

    def last():
        device = server.connect()
        device.ok("set shared=on")
        return device.ok(f"resume {ana.token}").get("last")

    ana.ok(f"seen {int(match) + 1}")
    assert last() == match
    ana.ok(f"seen {match}")
    assert last() is None


def test_only_who_ended_a_friendship_can_restore_it_and_only_for_a_minute(rigged):
    ana, bia = rigged.account("ana"), rigged.account("bia")
    ana.ok("friend add bia")
    ana.ok("friend remove bia")
    assert ana.refused("friend restore bia") == "not-friend"
    befriend(ana, bia)
    ana.ok("friend remove bia")
    assert bia.refused("friend restore ana") == "not-friend"
    rigged.advance(59)
    assert [ana.ok("friend restore BIA")["state"] for _ in range(2)] == ["friends"] * 2
    assert [event["state"] for event in bia.take("friend")] == ["none", "friends"]
    ana.ok("friend remove bia")
    rigged.advance(60)
    assert ana.refused("friend restore bia") == "not-friend"


@pytest.mark.parametrize("answer", ["friend remove ana", "block ana"])
def test_a_friendship_is_not_restored_against_the_others_will(server, answer):
    ana, bia = server.account("ana"), server.account("bia")
    befriend(ana, bia)
    ana.ok("friend remove bia")
    bia.ok(answer)
    assert ana.refused("friend restore bia") == "not-friend"
    assert bia.ok("friends").rows == []


@pytest.mark.parametrize("answer", ["ok register", "ok password", "ok logout"])
def test_the_terminal_finds_out_what_became_of_a_request_whose_answer_was_lost(server, piped, answer):
    with closing(Relay(server.port, losing(answer))) as relay:
        game = piped(port=relay.port)
        game.type("register ana", PASSWORD, "password", "battery staple", "logout")
        for told in "You are ana.", "Done.", "Signed out":
            game.expect(told)
        assert "Reconnecting" in game.transcript and "no answer" not in game.transcript
    server.connect().ok("login ana battery staple")


def test_the_terminal_takes_a_public_seat_again_with_its_fleet(server, piped):
    bia = server.account("bia")
    with closing(Relay(server.port, hang_up_when_told)) as relay:
        game = piped(port=relay.port)
        game.type("register ana", PASSWORD, "find duel")
        game.type("place a1-a5 c1-c4 e1-e3 g1-g3 i1-i2", "ready", "board")
        game.expect("> board")
        bia.ok("find duel")
        bia.ok("say drop")
        bia.wait("left", name="ana")
        bia.ok("ready")
        assert bia.wait("started")["rated"] == "yes"
        bia.ok("resign")
        assert "A1+A2+A3+A4+A5,C1+C2+C3+C4,E1+E2+E3,G1+G2+G3,I1+I2" in bia.wait("over")["fleets"]
        game.expect("You win!")


def test_line_mode_offers_a_guests_games_and_warns_of_a_running_clock(server, home):
    ana = server.account("ana")
    lines = ["solo", "resign", "login ana", PASSWORD, "adopt", "find duel", "logout"]
    told = naval(home, port=server.port, lines=lines).stdout
    assert "type adopt" in told and "its clock will go on running" in told
    assert history(ana) == ["1"]


def test_the_full_screen_offers_a_guests_games_and_asks_before_signing_out_of_a_match(server, home, window):
    ana = server.account("ana")
    naval(home, port=server.port, lines=["solo", "resign"])
    game = window(port=server.port)
    game.choose("Sign in or register")
    game.type(f"\tana\r{PASSWORD}\r")
    game.expect("as a guest to your history?")
    game.press("y")
    game.expect("Done.")
    assert history(ana) == ["1"]
    ana.ok("find duel")
    game.expect("Your matches")
    game.choose("Your account")
    game.press("Enter")
    game.expect("its clock will go on running. Sign out?")


def test_on_the_full_screen_a_double_press_fires_once(server, window):
    bia = server.account("bia")
    made = bia.ok("create melee 2 clock=600")
    bia.ok("ready")
    requests = []
    with closing(Relay(server.port, request=lambda lines: requests.append(lines) or lines)) as relay:
        game = window("join", made["match"], made["code"], port=relay.port)
        game.expect("Press Enter")
        game.press("Enter")
        game.expect("Round 1")
        game.press("Right")
        game.type("\r\rthello\r")
        bia.wait("said")
    assert "".join(requests).count("fire ") == 1
