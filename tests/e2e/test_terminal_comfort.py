"""The terminal says only what is true, explains itself, fits its window and forgives a stray key."""

import re
import signal

import pytest
from games import befriend, ships_of, start, to_move, water_of
from harness import PASSWORD
from operator_tools import Ctl
from terminals import WHEEL_UP, Folder, naval


@pytest.fixture
def ana(home, server):
    """Another device of the player at the terminal."""
    naval(home, port=server.port, lines=["register ana", PASSWORD])
    phone = server.connect()
    phone.ok("set shared=on")
    phone.ok(f"login ana {PASSWORD}")
    return phone


def test_a_status_line_goes_with_its_screen_but_the_operators_stays(server, ana, window):
    bia = server.account("bia")
    start("duel", [ana, bia])
    game = window(port=server.port)
    game.expect("You are still in this match.")
    bia.ok("resign")
    assert "still in this match" not in game.expect("You win!")
    bia.ok("rematch")
    game.expect("invites you", "n accept the rematch")
    game.press("q")
    assert "invites you" not in game.expect("Invitations (1)")
    bia.ok("leave")
    befriend(ana, bia)
    bia.ok("create duel")
    bia.ok("invite ana")
    game.expect("invites you", "Invitations (1)")
    bia.ok("leave")
    assert "invites you" not in game.until(lambda screen: "Invitations (1)" not in screen)

    Ctl(server.data)("announce", "back at noon")
    game.expect("back at noon")
    game.press("?")
    assert "back at noon" in game.expect("Help")


def test_a_refusal_goes_with_its_turn(server, ana, window):
    bia = server.account("bia")
    water = water_of(server, start("minefield", [ana, bia]), 7)
    if to_move([ana, bia])[0] is ana:
        ana.ok(water[0])
    game = window(port=server.port)
    game.expect("bia's turn", "· rated")
    game.enter(water[1])
    game.expect("It is bia")
    bia.ok(water[1])
    assert "It is bia" not in game.expect("YOUR TURN")
    game.press("?")
    game.expect("Help", "YOUR TURN")


def test_a_hit_is_damage_and_not_a_sinking(home, window):
    game = window("duel")
    game.expect("Place your ships")
    game.press("Enter")
    game.expect("YOUR TURN", "· not rated")
    game.enter(ships_of(Folder(home), 1)[1][0])
    assert re.search(r"^ +Damage █+░+ +6%", game.expect(" 6%"), re.M)
    assert "Sunk" not in game.screen()


@pytest.mark.parametrize("seats, ships", [(2, 6), (3, 8), (4, 6)])
def test_a_minefield_draws_a_mark_for_each_ship(server, window, seats, ships):
    players = [server.guest() for _ in range(seats)]
    match = start("minefield", players)
    shooter, victim = to_move(players)[:2]
    game = window("watch", match, port=server.port)
    assert re.findall("[■·]{2,}", game.expect("afloat")) == ["■" * ships] * seats
    shooter.ok(ships_of(server, match)[victim.seat][-1])
    game.until(lambda screen: re.search(rf"{victim.name} +0  {'■' * (ships - 1)}·\n", screen))


def test_line_mode_takes_and_echoes_a_cell_with_a_space(home):
    told = naval(home, "solo", lines=["A 5", "b 1, c 10 D3", "fire e 4", "A 6 x", "logn ana secret"]).stdout
    assert re.findall("Shots: (.+)", told) == ["A 5", "b 1, c 10 D3", "fire e 4", "A 6 x", "logn ..."]
    assert re.findall(r"Total: (\d+)", told) == ["1", "4", "5"]
    assert "'x' is not a cell" in told


def test_line_mode_says_what_counts_and_who_hears(server, piped):
    game = piped("minefield", 3, port=server.port)
    game.expect("Waiting for players")
    for _ in range(2):
        server.guest().ok("find minefield 3")
    game.expect("This match is not rated.")
    game.type("resign")
    game.expect("what you say reaches only watchers")


def test_chat_scrolls_and_holds_its_place(rigged, window):
    bia = rigged.guest()
    code = bia.ok("create minefield 3 clock=1d")["code"]
    game = window("join", 1, code, port=rigged.port)
    game.expect("(free seat)")
    for number in range(1, 31):
        rigged.advance(5)
        bia.ok(f"say line {number}.")
    game.expect("line 30.", "PgUp: more")
    game.press("PageUp")
    assert "line 12." not in game.expect("line 13.", "line 30.", "↑ 12 more lines")
    game.press("Up")
    game.expect("line 12.", "↓ 1 more line")
    bia.ok("say line 31.")
    game.expect("line 12.", "↓ 2 more lines")
    game.press("Home")
    game.expect("line 1.")
    game.press("End")
    game.expect("line 31.")
    bia.ok("say line 32.")
    game.expect("line 32.")
    game.press("q")
    game.expect("PgUp: more")
    game.click(50, 18, button=WHEEL_UP, times=3)
    game.expect("↓ 2 more lines")


def test_every_screen_has_help(window):
    def consult(where, *told, key="?"):
        game.expect(where, f"{key} help")
        game.press(key)
        game.expect("NAVAL · Help", "Ctrl-C", *told)
        game.press(key)
        game.expect(where)

    game = window()
    consult("› Solo", "choose", "Hit all 25 cells")
    game.choose("High scores")
    consult("[Solo]", "list")
    game.press("q")
    game.choose("Sign in or register")
    consult("[sign in]", "change")
    game.press("Down", "?")
    consult("?_", "field", key="F1")
    game.press("Escape")
    game.choose("Duel")
    consult("New match", "play")
    game.press("Enter")
    consult("Place your ships", "rotate", "Sink the other fleet first")
    game.press("Enter")
    consult("Last shots", "resign", "Sink the other fleet first")
    game.press("PageUp")
    consult("Nothing has been said.", "scroll")
    game.press("q", "r", "y")
    consult("Fair play", "rematch")
    game.press("v")
    consult("Shot 0 of", "forward")
    game.press("?", "End")
    game.expect("latest shot.", "↑ ")


@pytest.mark.parametrize("language", ["en", "pt", "es"])
@pytest.mark.parametrize("mode, aim", [("solo", "E5"), ("duel", "E5"), ("minefield", "D4"), ("melee", "C3")])
def test_nothing_is_cut_off_in_the_least_window(window, language, mode, aim):
    game = window(mode, "--lang", language)
    if mode == "duel":
        assert "…" not in game.expect("[■]", " ? ", " q ")
        game.press("Enter")
    assert "…" not in game.expect(f": {aim}", " ? ", " q ")
    game.press("?")
    assert "…" not in game.expect("Ctrl-C")


def test_boards_grow_with_the_window(window):
    game = window("duel")
    game.expect("Place your ships")
    game.press("Enter")
    game.expect("YOUR TURN")
    sizes = [(109, 33, 4, 1, "B2"), (160, 50, 7, 3, "J10"), (120, 40, 5, 2, "C7"), (80, 24, 3, 1, "A1")]
    for columns, height, across, down, cell in sizes:
        game.resize(columns, height)
        labels = "".join(f"{number:<{across}}" for number in range(1, 11)).strip()
        rows = game.until(lambda screen: screen.count(labels) == 2 and "q menu" in screen).splitlines()
        top = next(y for y, row in enumerate(rows) if labels in row)
        left = rows[top].index(labels) - (across - 1) // 2
        # The far corner of the cell.
        game.click(left + int(cell[1:]) * across - 1, top + (ord(cell[0]) - ord("A") + 1) * down)
        game.expect(f"Aim: {cell}")


def test_a_second_enter_does_not_land_on_what_follows(server, ana, window):
    game = window(port=server.port)
    game.expect("› Solo")
    game.type("\r\r")
    game.expect("Total: 0 shots")
    game.type("thello\r\r")
    game.expect("ana: hello")
    game.enter("a 1")
    game.expect("A1: ", "Total: 1 shot,")

    game.press("q", "End", "Enter", "Enter", "Right")
    game.expect("[change the password]")


def test_a_double_click_opens_a_game_and_marks_nothing(window):
    game = window()
    game.expect("› Solo")
    game.click(7, 8, times=2)
    game.expect("Total: 0 shots")
    game.click(4, 4)
    game.expect("Aim: A1")


def test_what_was_typed_outlives_a_break(server, window):
    game = window("solo", port=server.port)
    game.expect("Total: 0 shots")
    server.stop(signal.SIGKILL)
    game.expect("Reconnecting")
    game.enter("a1 b2")
    game.expect("no answer", "Aim: A1 B2")
    game.enter("thalf a")
    game.type(" line")
    server.flags += ["--port", server.port]
    server.start()
    game.expect("Connected again.", "Say: half a line_")
    game.press("Enter")
    game.expect("guest-1: half a line", "Aim: A1 B2")
