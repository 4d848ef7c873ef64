"""Slow matches, several devices and stored chat, in line mode and on the full screen."""

import re
from contextlib import closing

import pytest
from games import ships_of, water_of
from harness import PASSWORD
from terminals import Relay, hang_up_when_told, naval


@pytest.fixture
def phone(home, server):
    """Another device of ana, who is also signed in to `naval`."""
    naval(home, port=server.port, lines=["register ana", PASSWORD])
    client = server.connect()
    client.ok("set shared=on")
    client.ok(f"login ana {PASSWORD}")
    return client


@pytest.fixture
def bia(server):
    return server.account("bia")


def slow_match(server, mover, waiter, clock="3d"):
    """A minefield in which it is the turn of `mover`, who is not at it. Returns its number."""
    made = mover.ok(f"create minefield clock={clock}")
    waiter.ok(f"join {made['match']} {made['code']}")
    if waiter.ok("board")["turn"] == "1":
        waiter.ok(water_of(server, made["match"], 7)[-1])
    mover.ok("close")
    return made["match"]


def test_a_slow_match_is_made_left_and_played_from_the_command_line(home, server, bia):
    def run(*arguments, lines=()):
        done = naval(home, *arguments, lines=lines, port=server.port)
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert run("games") == "You have no match under way.\n"
    told = run(lines=["create duel clock=14d", "place a1-a5 c1-c4 e1-e3 g1-g3 i1-i2", "ready", "say olá"])
    assert "14 days a move" in told
    bia.ok(re.search(rf"naval --server 127.0.0.1:{server.port} (join 1 \S+)", told)[1])
    bia.ok("ready")
    bia.ok("say your move")
    if bia.ok("board")["turn"] == "1":
        bia.ok("J10")
    assert re.search(r"1 +Duel +bia +YOUR TURN +14 days\n$", run("games"))
    told = run("open", 1, lines=["B2", "B3"])
    assert "<guest-2> olá\n<bia> your move\nYour turn, 14 days.\n" in told
    assert "guest-2 B2: " in told and "It is bia's turn" in told

    bia.ok("resign")
    assert re.search(r"1 +Duel +bia +over", run("games"))
    assert "nothing moved.\nYou win!" in run("open", 1)
    assert run("games") == "You have no match under way.\n"
    assert naval(home, "open", 9, port=server.port).returncode == 1


def test_line_mode_goes_from_one_match_to_the_next(server, phone, bia, piped):
    later, sooner = slow_match(server, phone, bia), slow_match(server, phone, bia, "2h")
    game = piped(port=server.port, LANG="pt_BR.UTF-8")
    assert re.search(rf"{sooner} .* 2 h\n +{later} .* 3 dias\n", game.expect("abrir PARTIDA"))
    game.type("proxima", water_of(server, sooner, 7)[0])
    game.expect("Mais 1 partida espera por você")
    game.type("proxima", "proxima")
    game.expect(f"partida {later}")
    game.expect("Nenhuma outra")


def test_news_of_slow_matches_leaves_a_live_one_alone(server, phone, bia, piped):
    slow = slow_match(server, bia, phone)
    phone.ok("close")
    game = piped("duel", "--computer", "easy", port=server.port)
    game.type("A1")
    game.expect("ana A1: ")
    bia.ok(f"in {slow} fire {water_of(server, slow, 7)[0]}")
    game.expect(f"Match {slow} (Minefield) waits for you. Time left: 3 days.\n")
    bia.ok(f"in {slow} resign")
    game.expect(f"Match {slow} has ended.")
    game.type("A2")
    game.expect("ana A2: ")
    game.type("create minefield clock=1d", "say here")
    game.expect("The clock of match 2 is running.")
    game.expect("<ana> here")
    assert [row["text"] for row in phone.ok("chat 3").rows] == ["here"]


def test_chat_comes_back_once_after_a_break(server, phone, bia, piped):
    match = slow_match(server, phone, bia)
    with closing(Relay(server.port, hang_up_when_told)) as relay:
        game = piped(port=relay.port)
        game.type(f"login ana {PASSWORD}", f"open {match}")
        game.expect("Shot: ")
        for text in "hello", "drop", "hello":
            bia.ok(f"say {text}")
        game.expect("Connected again.")
        game.type("say bye")
        game.expect("<ana> bye")
        assert re.findall(r"<bia> (\w+)", game.transcript) == ["hello", "drop", "hello"]


def test_the_host_frees_the_seat_of_a_guest_with_a_nickname(server, piped):
    host = piped(port=server.port)
    host.type("create duel clock=1d")
    code = re.search(r"code (\S+)\.", host.expect("Others can join"))[1]
    guest = piped("--profile", "other", port=server.port)
    guest.type("nick Zé Maria", f"join 1 {code}", "say oi")
    host.expect("<~Zé Maria (guest-2)> oi")
    host.type("unseat nobody", "unseat zé maria")
    host.expect('Nobody here is called "nobody".')
    guest.expect("The host has freed your seat.")


def test_the_menu_leads_with_my_matches_and_a_key_goes_to_the_next(server, phone, bia, window):
    waiting = [slow_match(server, bia, phone) for _ in range(3)]
    later, sooner = slow_match(server, phone, bia), slow_match(server, phone, bia, "12h")
    game = window(port=server.port)
    assert re.search(rf"› +{sooner} +Minefield +bia +YOUR TURN +12 h\n +{later} ", game.expect("(2) ana"))
    game.press("Enter")
    game.expect(f"match {sooner}", "12 h")
    game.enter(water_of(server, sooner, 7)[0])
    game.expect("bia's turn", "> next match")
    game.type(">")
    game.expect(f"match {later}", "YOUR TURN", "3 days")
    game.until(lambda screen: "next match" not in screen)
    phone.ok(f"in {later} fire {water_of(server, later, 7)[0]}")
    game.expect("bia's turn")
    game.press("q")
    game.choose("All 5 of them")
    game.expect("Enter open   ? help   q back")
    bia.ok(f"in {waiting[0]} resign")
    game.expect(f"Match {waiting[0]} has ended.", " over ")
    game.press("Home", "Enter")
    assert "has ended" not in game.expect("You win!", "With no hash from the start")


def test_a_slow_room_on_the_full_screen_and_another_device(server, phone, bia, window):
    game = window(port=server.port)
    game.choose("Play with friends")
    game.choose("slow, over days")
    game.choose("7 days")
    game.press("Enter")
    join = re.search(r"join 1 \S+", game.expect("7 days a move", "q menu"))[0]
    phone.ok("in 1 place a1-a5 c1-c4 e1-e3 g1-g3 i1-i2")
    game.expect("A [■][■][■][■][■] ·")
    bia.ok(join)
    game.expect("2 bia")
    game.enter("u2")
    bia.wait("left", reason="unseated")
    server.restart(same_ports=True)
    game.expect("Connected again.", "Place your ships")
    game.press("Down")
    game.enter("t" + "word " * 50 + "end")
    game.expect("PgUp: more")
    game.press("PageUp")
    game.expect("ana: word", "end")
    game.press("q", "Enter")
    game.expect("Waiting for players")
    game.press("q")
    game.expect("Your matches")
    game.press("q")
    game.expect("exit=0")

    caio = server.account("caio")
    caio.ok(join)
    caio.ok("ready")
    assert ships_of(server, 1)[0][:5] == ["B1", "B2", "B3", "B4", "B5"]


@pytest.mark.parametrize("link", ["https://naval.example/match/1#{}", "naval.example/a/match/1?by=chat#{}"])
def test_a_link_from_the_page_stands_for_a_match_and_its_code(home, server, bia, link):
    link = link.format(bia.ok("create minefield 3 clock=3d")["code"])
    assert "Seated, 2 of 3" in naval(home, "join", link, port=server.port).stdout
    told = naval(home, "--profile", "b", port=server.port, lines=[f"watch {link}", f"join {link}"]).stdout
    assert told.count("Minefield, match 1") == 2 and "guest-3: 0 points" in told
