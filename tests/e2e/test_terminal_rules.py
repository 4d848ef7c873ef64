"""House rules in the terminal."""

import re
from contextlib import closing

import pytest
from games import befriend, cells, ships_of
from harness import PASSWORD
from terminals import Folder, Relay, naval

LARGEST = "size=16x16 fleet=T,V,1 touch=no shots=3"
FLEET = "A1+A2+A3+B2+C2 F1+E2+F3 P16"


def board_of(screen, rows, left=True):
    return [row[:39] if left else row[40:] for row in screen.splitlines()[4:4 + rows]]


@pytest.mark.parametrize("mode", ["salvo", "russian", "portuguese", "brazilian", f"custom {LARGEST}"])
def test_each_is_played_offline_replayed_and_verified(home, piped, mode):
    game = piped("--computer", "easy", *mode.split())
    game.expect("Type ready")
    game.type("ready")
    game.expect("Your turn.")
    due = {"salvo": 5, "russian": 1}.get(mode, 3)
    game.expect("Shot: " if due == 1 else f"{due} shots: ")
    aimed = ships_of(Folder(home), 1)[1][:due]
    game.type(" ".join(aimed).lower())
    for cell in aimed:
        game.expect(f"guest-1 {cell}: ")
    game.type("resign")
    game.expect("Fair play: every answer was true")
    assert game.status() == 0
    assert "Fair play" in naval(home, "verify", 1).stdout
    assert re.search(rf"guest-1 {aimed[-1]}: .* chance", naval(home, "replay", 1).stdout)


def test_line_mode_lists_previews_and_remembers_rules(home):
    told = naval(home, lines=["rules", "regras custom size=5x6 fleet=V", "rules custom size=5x5 fleet=8"])
    listed, preview, refusal = told.stdout.split("> ")[1:4]
    assert "15×15 · 15 ships · No touching · 3 shots a turn" in listed
    assert "5×6" in preview and preview.count("+") == 3
    assert "+" not in refusal and "8" in refusal.splitlines()[1]

    assert naval(home, "custom", "size=5x5", "fleet=5,5,5,5", "touch=no").returncode == 1
    stray = naval(home, lines=["custom 8x8", "rules custom 8x8"]).stdout
    assert stray.count("'8x8' does not belong here") == 2 and "Usage" not in stray
    for arguments, match in [(["size=6x7", "fleet=t"], 1), ([], 1), (["size=6x7"], 2)]:
        assert f"match {match}," in naval(home, "custom", *arguments, lines=["ready"]).stdout
    assert "size=6x7 fleet=5,4,3,3,2" in naval(home, lines=["rules"]).stdout


def test_rules_are_chosen_edited_and_remembered(home, window):
    game = window()
    assert "Russian" not in game.expect("Duel")
    game.choose("Duel")
    game.choose("Portuguese")
    game.expect("11 ships · No touching · 3 shots a turn", "2×■■■")
    game.press("e")
    assert game.expect("The fleet fits.").count("■") == 25 + 36
    game.press(*["Left"] * 5)
    game.until(lambda screen: "fits" not in screen and screen.splitlines()[18].strip())
    game.press("Enter")
    game.expect("cannot be played yet")
    game.press(*["Right"] * 7, "End", "Right", "Enter")
    game.expect("[Custom]", "12×10 · 12 ships")
    game.choose("Enter play")
    game.expect("Place your ships", "12×10", "No touching")
    game.press("C-c")
    game.expect("exit=130")
    window().expect("Duel · Custom")


def test_shapes_are_placed_by_keys_and_mouse(server, window):
    host = server.guest()
    code = host.ok("create custom size=7x7 fleet=T,V touch=no")["code"]
    game = window("join", 1, code, port=server.port)
    game.expect("Place your ships", "7×7", "2 ships", "No touching", "1 shot a turn")
    game.press(*["Up"] * 6, *["Left"] * 6, "Tab", *["Up"] * 6, *["Left"] * 6, "Enter")
    game.expect("Two ships touch", "!■!", " : ")
    game.click(4 + 4 * 4, 4 + 4)
    seen = set()
    for turn in range(4):
        game.press("r")
        game.enter(f"tturn {turn}")
        seen.add(tuple(row[10:] for row in board_of(game.expect(f": turn {turn}"), 7)[4:]))
    assert len(seen) == 4
    game.choose("Enter ready")
    host.ok("ready")
    game.expect("Last shots")
    placed = ships_of(server, 1)[1]
    assert "E5" in placed and len([cell for cell in placed if cell[0] in "ABC" and cell[1] in "123"]) == 5


def start_largest(server, window, port, **variables):
    """Returns the window, whose turn it is, and its opponent."""
    host = server.guest()
    code = host.ok(f"create custom {LARGEST} clock=600")["code"]
    host.ok(f"place {FLEET}")
    game = window("join", 1, code, port=port, **variables)
    game.expect("Place your ships", "16x16" if variables else "16×16")
    game.press("Enter")
    host.ok("ready")
    if host.wait("turn")["seat"] == "0":
        host.ok(" ".join([cell for cell in cells(16) if cell not in ships_of(server, 1)[1]][:3]))
    game.expect("YOUR TURN", "3 cells left to mark")
    return game, host


@pytest.mark.parametrize("variables", [{}, {"LANG": "C", "NO_COLOR": "1"}])
def test_a_salvo_on_the_largest_board(server, window, variables):
    game, host = start_largest(server, window, server.port, **variables)
    host.ok("say boa sorte")
    game.click(3 + 2 * 15, 4 + 15)
    game.press("Left", "Space", "Up", "Enter")
    game.expect("Aim: P16 P15 O15", "Ready to fire")
    game.click(3 + 2 * 14, 4 + 15)
    game.expect("Aim: P16 O15", "1 cell left to mark")
    assert server.sql("SELECT count(*) FROM actions WHERE seat = 1") == [(0,)]
    game.enter("a1")
    screen = game.expect("P16# O15~ A1x", "guest-1: boa sorte", "Your fleet")
    assert screen.isascii() == bool(variables) and re.search(r"\d:\d\d\n", screen)
    assert [row[1] for row in board_of(screen, 16)] == list("ABCDEFGHIJKLMNOP")
    assert "".join(board_of(screen, 16)).count(":") == 2
    game.press("r")
    assert " Give this match up?" in game.expect("y yes").splitlines()
    game.press("n")

    host.ok("resign")
    game.expect("You win!", "Fair play")
    game.press("v")
    game.expect("Salvo 0 of", "accuracy")
    game.press("q", "n")
    game.expect("Place your ships", "3 shots a turn")


def test_a_salvo_that_the_rules_do_not_give_is_foul_play(server, window):
    with closing(Relay(server.port, lambda line: re.sub(r"(= turn .*shots=)3", r"\g<1>2", line))) as relay:
        game, host = start_largest(server, window, relay.port)
        host.ok("resign")
        game.expect("FOUL PLAY")


def test_an_invitation_and_a_tournament_tell_their_own_rules(home, server, piped):
    ana, bia = server.account("ana"), server.account("bia")
    befriend(ana, bia)
    naval(home, port=server.port, lines=["login ana", PASSWORD])
    bia.ok("tournament create format=swiss mode=custom size=9x11 fleet=V,2 Sexta")
    bia.ok("create custom size=8x12 fleet=4,T,2 touch=no shots=2 clock=1d")
    game = piped(port=server.port)
    game.type("tournament 1")
    game.expect("9×11")
    bia.ok("invite ana")
    game.expect("8×12 · 3 ships · No touching · 2 shots a turn")
    game.type("join 1", "games")
    game.expect("8×12")
    assert "+" in game.expect("Type ready") and game.expect("Custom 8×12")
