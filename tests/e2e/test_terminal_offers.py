"""The terminal offers what can be done at a table, and says what is going on."""

import pytest
from games import befriend, ships_of
from harness import PASSWORD
from terminals import naval


@pytest.mark.parametrize("account", [True, False])
def test_a_pest_is_blocked_from_the_match(home, server, window, account):
    if account:
        naval(home, port=server.port, lines=["register ana", PASSWORD])
    pest, other = server.guest(), server.guest()
    for player in (pest, other):
        player.ok("find minefield 3")
    game = window("minefield", "3", port=server.port)
    game.expect("Last shots")
    pest.ok("say pester")
    game.expect("pester", "! block")
    game.type("!")
    game.expect(f"Block: {pest.name}")
    game.enter("")
    game.expect("is blocked" if account else "You will not hear")
    pest.ok("say pester again")
    other.ok("say peace")
    assert "pester" not in game.expect("peace")
    assert server.sql("SELECT count(*) FROM blocks") == [(int(account),)]

    game.type("ry")
    game.expect("You are out")
    game.type("t")
    game.expect("to watchers only")
    game.enter("bye")
    other.ok("resign")
    game.expect("The last player afloat wins")


def test_line_mode_blocks_by_nickname_and_changes_the_seats(server, piped):
    game = piped(port=server.port)
    game.type("create minefield", "change seats=3")
    code = game.expect("The match now has 3 seats").split("code ")[1].split(".")[0]
    pest = server.guest()
    pest.ok("nick Zé")
    pest.ok(f"join 1 {code}")
    game.expect("sat down")
    game.type("block zé")
    game.expect(f"You will not hear {pest.name}")
    pest.ok("say pester")
    pest.ok("leave")
    assert "pester" not in game.expect("left.")


def test_a_friends_match_is_offered_for_watching_until_there_is_an_invitation(home, server, window):
    ana, bia = server.account("ana"), server.account("bia")
    befriend(ana, bia)
    naval(home, port=server.port, lines=["login ana", PASSWORD])
    bia.ok("create duel")
    game = window(port=server.port)
    game.choose("Watch or join")
    game.expect("Enter watch")
    bia.ok("invite ana")
    game.expect("Enter join")
    game.type("q")
    game.expect("Invitations (1)")
    bia.ok("bot easy")
    game.until(lambda screen: "Invitations (1)" not in screen)


def test_a_watcher_takes_a_seat_that_falls_free(server, window):
    host, first = server.guest(), server.guest()
    made = host.ok("create duel")
    first.ok(f"join 1 {made['code']}")
    game = window("watch", "1", made["code"], port=server.port)
    assert "Enter join" not in game.expect(first.name)
    host.ok("unseat 1")
    game.expect("Enter join")
    game.enter("")
    game.expect("Place your ships")


def test_a_signature_is_corrected_and_the_coach_explains_its_figures(server, window):
    game = window("solo", port=server.port)
    game.expect("Fire at will")
    for cell in ships_of(server, 1)[0]:
        game.enter(cell)
    game.expect("Your name:")
    game.enter("Mraia")
    game.expect("1. Mraia", "s sign")
    game.type("s")
    game.enter("Maria")
    game.expect("1. Maria")
    assert (server.data / "high_scores.txt").read_text() == "Maria\t25\n"
    game.type("v")
    game.expect("Accuracy: chances taken")
