"""The full screen, in tmux, with real keys."""

import re
import signal
from contextlib import closing
from pathlib import Path

import pytest
from games import cells, ships_of, water_of
from harness import PASSWORD, eventually
from terminals import Folder, Relay, hang_up_when_told, naval


def test_a_whole_solo(home, window):
    game = window()
    game.expect("› Solo")
    game.press("Enter")
    game.expect("Total: 0 shots")
    ships, water = ships_of(Folder(home), 1)[0], water_of(Folder(home), 1, 10)

    game.press("Up", "Space", "Left", "Space")
    game.click(4, 4)
    game.expect("Aim: D5 D4 A1")
    game.press("Down", "Space")
    game.expect("3 at most")
    game.press("Enter")
    game.expect("Total: 3 shots", "Result: hits: ")
    game.enter("k1")
    game.expect("K1 is not a cell")

    left = [cell for cell in ships if cell not in ("D5", "D4", "A1")]
    shots = [next(cell for cell in water if cell not in ("D5", "D4", "A1"))] + left
    for first in range(0, len(shots), 3):
        game.enter(" ".join(shots[first:first + 3]).lower())
    game.expect(f"You sank the whole fleet in {3 + len(shots)} shots", "Fair play", "100%", "Your name:")
    game.enter("guest-7")
    game.expect("reserved", "Your name:")
    game.enter("Conceição")
    game.expect("›1. Conceição")

    game.press("v")
    game.expect(f"Shot 0 of {3 + len(shots)}", "accuracy")
    game.press("Right", "Right")
    game.expect("Shot 2 of", "D4: ", "% chance")
    game.press("q", "q", "q")
    game.expect("restored\nexit=0")


def test_a_minefield_between_two_clients_survives_a_restart(server, window):
    players = []
    for name in ("first", "second"):
        players.append(window("minefield", "--profile", name, port=server.port))
        players[-1].expect("match 1")
    players[0].expect("Last shots")
    players[0].enter("tboa sorte, José")
    players[1].expect("guest-1: boa sorte, José")

    winner = 0 if "YOUR TURN" in players[0].until(lambda screen: "turn" in screen.lower()) else 1
    ships, water = ships_of(server, 1), water_of(server, 1, 7)
    players[1 - winner].enter(water[0])
    players[1 - winner].expect("It is guest-")
    for number, cell in enumerate(ships[1 - winner]):
        if number > 0:
            players[1 - winner].expect(f"{ships[1 - winner][number - 1]}: ", "YOUR TURN")
            players[1 - winner].enter(water[number])
            players[winner].expect(f"{water[number]}: water")
        if number == 5:
            server.stop(signal.SIGKILL)
            for player in players:
                player.expect("Reconnecting")
            server.flags += ["--port", server.port]
            server.start()
            for player in players:
                player.expect("127.0.0.1", f"{water[number]}: water")
        players[winner].expect("YOUR TURN")
        players[winner].enter(cell)
    players[winner].expect("You win!", "120", "Fair play")
    board = players[1 - winner].expect(f"guest-{winner + 1} wins", "Fair play").splitlines()[4:11]
    assert ["".join(row[:32] for row in board).count(mark) for mark in "@o□"] == [7, 12, 12]

    players[0].press("n")
    players[1].expect("invites you")
    players[1].press("n")
    for player in players:
        player.expect("Last shots", " 0%")


def test_placing_a_fleet_and_resigning_a_duel(home, window):
    game = window("duel")
    game.expect("Place your ships")
    for row in range(5):
        # In the top left corner, a ship's second cell shows which way it lies.
        game.press(*["Up"] * 9, *["Left"] * 9)
        game.enter(f"tmoved {row}")
        if game.expect(f"guest-1: moved {row}").splitlines()[4][6] not in "[!":
            game.press("r")
        game.press(*["Down"] * (9 - row), "Tab")
    game.press("Tab", "Down")
    game.expect("!■!")
    game.press("Enter")
    game.expect("Two ships overlap")
    game.press("Up", "Enter")
    game.expect("YOUR TURN")
    assert " ".join(ships_of(Folder(home), 1)[0]) == "J1 J2 J3 J4 J5 I1 I2 I3 I4 H1 H2 H3 G1 G2 G3 F1 F2"
    game.click(4, 4)
    game.click(4, 4)
    game.expect("guest-1 A1: ")
    game.press("r", "y")
    game.expect("wins", "resigned", "Fair play")


def test_a_melee_in_portuguese(window):
    game = window("melee", LANG="pt_PT.UTF-8")
    game.expect("Rodada 1 · É A SUA VEZ", "■")
    game.enter("a1")
    game.expect("Rodada 2", "guest-1 A1: ")
    game.press("r", "s")
    game.expect("Jogo limpo", "desistiu")
    game.press("Tab")
    game.expect("Como bot-normal")


def test_an_account_its_friends_and_a_rated_match(server, window):
    bia = server.account("bia")
    game = window(port=server.port)
    game.choose("Sign in or register")
    game.expect("[sign in]")
    game.press("Right", "Enter")
    game.type(f"ana\r{PASSWORD}\r{PASSWORD}")
    assert PASSWORD not in game.until(lambda screen: screen.count("*" * len(PASSWORD)) == 2)
    game.press("Enter")
    game.expect("Welcome aboard, ana.")
    game.choose("Friends")
    game.expect("No friends yet")
    game.enter("abia")
    bia.wait("friend", name="ana")
    bia.ok("friend add ana")
    game.until(lambda screen: re.search(r"bia +friend +online", screen))
    game.press("q")

    game.choose("Play with friends")
    game.expect("[friends]")
    game.press("Enter")
    game.expect("join 1")
    game.press("i")
    game.expect("› bia")
    game.press("Enter")
    bia.wait("invite", match=1)
    game.press("q", "q")
    game.expect("Watch or join")

    bia.ok("create minefield")
    bia.ok("invite ana")
    game.choose("Invitations (1)")
    game.expect("Minefield")
    game.press("x")
    bia.wait("declined")
    bia.ok("leave")
    game.press("q")

    bia.ok("find minefield")
    game.choose("Watch or join")
    game.until(lambda screen: re.search(r"3 +Minefield +open +2 +bia", screen))
    game.press("q")
    game.expect("Your account")
    game.choose("Minefield")
    game.expect("[anyone]")
    game.press("Enter")
    game.expect("· rated")
    water = iter(water_of(server, 3, 7))
    if bia.ok("board")["turn"] == "0":
        bia.ok(next(water))
    game.expect("YOUR TURN")
    game.enter(next(water))
    bia.wait("shot", seat=1)
    bia.ok(next(water))
    bia.ok("resign")
    game.expect("You win!", "Rating: ", "(+")
    game.press("q")
    game.choose("High scores")
    game.expect("[Solo]")
    game.choose("Minefield")
    game.until(lambda screen: re.search(r"1 +ana", screen))
    game.press("q")
    game.choose("History")
    game.expect("1. ana  2. bia")
    game.press("Enter")
    game.expect("Replay")


def test_changing_the_password_and_deleting_the_account(home, server, window):
    naval(home, port=server.port, lines=["register ana", PASSWORD])
    game = window(port=server.port)
    game.choose("Your account")
    game.choose("change the password")
    game.enter(f"\r{PASSWORD}\ra new password\ra new password")
    game.expect("Done.")
    game.press("End", "Enter")
    game.expect("[sign out]")
    game.choose("delete the account")
    game.enter(f"\r{PASSWORD}")
    game.until(lambda screen: "wrong" in screen.lower())
    game.enter("a new password")
    game.expect("guest-", "Sign in or register")


def test_a_private_lobby_outlives_a_dropped_connection(server, window):
    ana = server.account("ana")
    code = ana.ok("create minefield 3")["code"]
    with closing(Relay(server.port, hang_up_when_told)) as relay:
        game = window("join", 1, code, port=relay.port)
        game.expect("(free seat)")
        ana.ok("say drop")
        ana.wait("back")
        game.expect("127.0.0.1\n", "ana", "(free seat)", code)
        game.press("c")
        game.expect("Last shots")


def test_a_replay_from_the_command_line(home, window):
    naval(home, "minefield", lines=cells(7))
    game = window("replay", 1)
    game.expect("Shot 0 of")
    game.press("End")
    game.expect("wins")
    game.press("q")
    game.expect("restored\nexit=0")


def test_watching_a_private_match(server, window):
    ana, bia = server.account("ana"), server.account("bia")
    code = ana.ok("create duel")["code"]
    game = window("watch", 1, code, port=server.port)
    game.expect("ana", "(free seat)")
    bia.ok(f"join 1 {code}")
    ana.ok("ready")
    bia.ok("ready")
    assert "■" not in game.expect("'s turn")
    ana.ok("resign")
    game.expect("bia wins", "Fair play", "Not counted: fewer than two players fired.")


@pytest.mark.parametrize("terminal", ["screen", "xterm-256color"])
def test_the_mouse_works_and_unknown_keys_do_nothing(window, terminal):
    game = window("solo", TERM=terminal)
    game.expect("Total: 0 shots")
    game.click(4, 4)
    game.type("\x1b[99;5~")
    game.click(31, 13)
    game.expect("Aim: A1 J10")
    game.choose("Enter fire")
    game.expect("Total: 2 shots")


def test_it_survives_resizing(window):
    game = window("solo")
    game.expect("Total: 0 shots")
    game.resize(40, 10)
    game.expect("Naval needs 80×24")
    game.resize(120, 40)
    game.expect(" " * 13 + "NAVAL", "q menu")
    game.click(12 + 4, 4)
    game.expect("Aim: A1")


@pytest.mark.parametrize("variables, coloured", [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_is_optional(window, variables, coloured):
    game = window("solo", **variables)
    game.expect("[·]")
    assert bool(re.search(r"\x1b\[[34][0-8]", game.screen("-e"))) == coloured


def test_outside_utf8_it_draws_in_ascii(window):
    game = window("minefield", "--lang", "pt", LANG="C")
    screen = game.expect("E A SUA VEZ", "Ultimos tiros", "agua", " + ")
    assert screen.isascii() and "?" not in screen.replace("? ajuda", "")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGABRT])
def test_the_terminal_is_restored_after_a_signal(window, how):
    game = window("solo")
    game.expect("Total: 0 shots")
    game.press("C-c") if how == signal.SIGINT else game.signal(how)
    game.expect(f"restored\nexit={128 + how}")
    assert game.tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{mouse_any_flag}") == "0 1 0\n"


def test_the_terminal_is_restored_after_a_refusal(window):
    assert "naval: " in window("join", 99).expect("restored\nexit=1")


def test_closing_the_window_lets_go_of_the_folder(window):
    game = window("solo")
    game.expect("Total: 0 shots")
    process = Path("/proc") / game.pid_file.read_text().strip()
    game.tmux("new-window", "cat")
    game.tmux("kill-window", "-t", ":0")
    eventually(lambda: not (process / "fd" / "0").is_symlink())
    assert "this computer" in window("solo").expect("match 1")


def test_line_mode_on_a_terminal_hides_the_password(window):
    game = window(TERM="dumb")
    game.expect(">")
    game.enter("register ana")
    game.expect("Password:")
    game.enter(PASSWORD)
    game.expect("Password again:")
    game.enter(PASSWORD)
    game.expect("You are ana.")
    game.enter("login ana")
    game.until(lambda screen: screen.count("Password:") == 2)
    game.press("C-c")
    assert PASSWORD not in game.expect("restored\nexit=130")


def test_line_mode_warns_of_a_password_typed_in_the_clear(window):
    game = window(TERM="dumb")
    game.expect(">")
    game.enter(f"register ana {PASSWORD}")
    game.expect("That password is now on the screen.", "You are ana.")
