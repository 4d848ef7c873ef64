"""Tournaments in line mode, on the full screen and in prose."""

import re
from contextlib import closing

import pytest
from harness import PASSWORD, eventually
from terminals import Relay, hang_up_when_told, naval


@pytest.fixture
def boss(server):
    return server.account("boss")


def rival(server, name, made):
    client = server.account(name)
    client.ok(f"tournament join {made['tournament']} code={made.get('code', '')}")
    client.ok(f"compete {made['tournament']}")
    return client


def entrants(boss, key):
    return {row["name"]: row.get(key) for row in boss.ok("tournament show 1").of("entrant")}


def resign_next_game(*losers):
    matches = [loser.wait("paired")["match"] for loser in losers]
    for loser in losers:
        loser.ok("ready")
    for loser, match in zip(losers, matches):
        loser.wait("started", match=match)
        loser.ok("resign")


def test_a_guest_enters_by_a_link_and_is_told_each_wait(server, boss, piped):
    made = boss.ok("tournament create format=round-robin mode=duel private=yes wait=600 Sexta {0} %s")
    bia = rival(server, "bia", made)
    with closing(Relay(server.port, hang_up_when_told)) as relay:
        ana = piped(port=relay.port)
        ana.type("enter 1", "enter x", f"join https://naval.example/tournament/1#{made['code']} turma B")
        ana.expect("is private")
        ana.expect("Which tournament?")
        ana.expect("needs an account")
        ana.type("register ana", PASSWORD)
        ana.expect("It starts when boss starts it. You are in")
        assert entrants(boss, "label") == {"bia": None, "ana": "turma B"}

        bia.ok("compete off")
        boss.ok("tournament start 1")
        ana.expect("Round 1 of 1. Waiting for bia. Whoever is not here in 10 min forfeits.")
        boss.ok("tournament pause 1")
        ana.expect("paused it in round 1. Next, you play bia.")
        bia.ok("compete 1")
        boss.ok("tournament resume 1")
        ana.expect("Round 1, table 1: game 1 of 1.")
        ana.expect("Type ready")
        bia.wait("paired")
        bia.ok("say drop")
        ana.expect("Connected again.")
        ana.type("place A1-A9", "place A1-A9", "ready")
        bia.ok("ready")
        bia.wait("started")
        bia.ok("resign")
        assert re.search(
            r"You win!\n.*Tournament 1: Sexta \{0\} %s\n.*\n1 +ana +1 +1 +1 *\n2 +bia +0 +0 +1",
            ana.expect("The tournament is over. You are number 1 of 2, with a score of 1."), re.S)
        ana.type("refusals")
        assert "ana: place a1-a9 → The ship A1-A9 has length 9" in ana.expect("(×2)")
        ana.type("tournament games")
        assert re.search(r"1 +1 +1 +over", ana.expect("1. ana  2. bia"))


def test_line_mode_tells_of_a_bye_a_withdrawal_and_a_removal(server, boss, piped):
    made = boss.ok("tournament create format=swiss mode=duel rounds=3 wait=600 Sexta")
    others = [rival(server, name, made) for name in ("bia", "cid")]
    ana = piped("--lang", "pt", port=server.port)
    ana.type("registrar ana", PASSWORD, "torneios", "participar 1")
    assert re.search(r"1 +Sexta +aberto +suíço +Duelo", ana.expect("virão até você"))
    boss.ok("tournament start 1")
    ana.expect("Rodada 1 de 3. Você folga nesta rodada. Esperando 1 mesa.")
    others[0].wait("paired")
    ana.type("torneio", "assistir 1")
    ana.expect("partida 1  bia 0 · cid 0")
    ana.expect("Duelo, partida 1.")
    ana.type("abandonar")
    ana.expect("Você saiu do torneio.")
    assert entrants(boss, "state")["ana"] == "withdrawn"
    ana.type("participar")
    ana.expect("Você folga")
    boss.ok("tournament remove 1 ana")
    ana.expect("A organização tirou você do torneio.")


def test_the_full_screen_goes_to_each_game_and_back_and_competes_again(server, boss, window):
    made = boss.ok("tournament create format=knockout mode=duel games=3 clock=600 wait=600 Sexta")
    bia = rival(server, "bia", made)
    first = window(port=server.port)
    first.choose("Tournaments")
    first.expect("Sexta", "knockout")
    first.press("Enter")
    first.expect("Press j: take part.")
    first.press("j", "Down")
    first.enter(f"ana\t{PASSWORD}\t{PASSWORD}")
    first.expect("Label for the organiser")
    first.enter("7")
    first.expect("You are in, and your matches")
    first.press("C-c")
    eventually(lambda: entrants(boss, "state")["ana"] == "away")

    ana = window(port=server.port)
    ana.expect("You are in, and your matches")
    boss.ok("tournament start 1")
    ana.expect("match 1 · tournament 1", "Place your ships")
    ana.press("q")
    ana.expect("Your game against bia is on. Press g")
    ana.press("g", "Enter")
    resign_next_game(bia)
    ana.expect("You win!", "Your next game is about to open")
    ana.expect("match 2 · tournament 1", "Place your ships")
    ana.press("Enter")
    resign_next_game(bia)
    ana.expect("You win!", "match 2")
    ana.press("b")  # a shot that came too late does not hold the result on the screen
    ana.expect("The tournament is over. You are number 1 of 2, with a score of 1.")
    ana.press("Right", "Enter")
    ana.expect("1. ana  2. bia")
    ana.press("e")
    ana.expect("There is no refused line")


def test_looking_at_a_table_takes_no_game_from_another_connection(home, server, boss):
    boss.ok("tournament create format=heats mode=melee Sexta")
    naval(home, port=server.port, lines=["register ana", PASSWORD, "enter 1"])
    program = server.connect()
    program.ok("set shared=on")
    program.ok(f"login ana {PASSWORD}")
    program.ok("compete 1")
    assert "You are in, but not competing here." in naval(home, "tournament", 1, port=server.port).stdout
    assert entrants(boss, "state") == {"ana": "here"}
    assert naval(home, "tournament", 2, port=server.port).returncode == 1


@pytest.mark.parametrize("private", ["no", "yes"])
def test_a_label_is_text_whatever_it_looks_like(home, server, boss, private):
    code = boss.ok(f"tournament create format=swiss mode=duel private={private} Sexta").get("code", "")
    naval(home, port=server.port, lines=["register ana", PASSWORD])
    for typed, label in [("code=7 sócia",) * 2, ("42",) * 2, ("a -- b=c",) * 2, ("-- games=3", "games=3")]:
        naval(home, port=server.port, lines=[f"tournament 1 {code}", f"enter 1 {typed}"])
        assert entrants(boss, "label") == {"ana": label}


def test_whoever_was_removed_while_away_is_told_so(home, server, boss):
    boss.ok("tournament create format=swiss mode=duel Sexta")
    naval(home, port=server.port, lines=["register ana", PASSWORD, "enter 1"])
    boss.ok("tournament remove 1 ana")
    assert "The organiser removed you." in naval(home, "tournament", 1, port=server.port).stdout


def test_a_competitor_hears_of_a_pause_and_of_each_seat_once(server, boss):
    made = boss.ok("tournament create format=swiss mode=duel Sexta")
    players = [rival(server, name, made) for name in ("ana", "bia")]
    boss.ok("tournament start 1")
    for verb, state in (("pause", "paused"), ("resume", "playing")):
        boss.ok(f"tournament {verb} 1")
        players[0].wait("tournament-state", state=state)
    assert boss.ok("tournament 1")["title"] == "Sexta"
    for player in players:
        assert sorted(event["name"] for event in player.take("seated")) == ["ana", "bia"]
        assert player.ok("open 1")["tournament"] == "1"
