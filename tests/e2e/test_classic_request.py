"""A signed-in connection of the text door that goes over to the classic protocol."""

import re

from competing import accounts, begin, organise
from harness import PASSWORD, Line, eventually


def go_classic(client):
    """Returns the match, once the first map is read."""
    match = client.ok("classic")["match"]
    assert client.lines(2) == ["5", "5"]
    assert all(re.fullmatch(r"[.+]( [.+]){4}", row) for row in client.lines(5))
    return match


def logged(server, message):
    lines = [Line("log line " + line) for line in server.log().splitlines()]
    return [line for line in lines if line["msg"] == message]


def test_it_plays_a_whole_match_under_its_account_even_if_all_is_sent_ahead(server):
    ana = server.account("ana")
    ana.ok("solo")
    ana.send("classic", "pronto", "inicio", *(f"{row} {col}" for row in range(5) for col in range(5)))
    match = ana.reply()["match"]
    lines = ana.rest()
    assert (lines[:2], lines[7], lines[-2]) == (["5", "5"], "coordenadas?", "fim")
    played = server.sql("SELECT player, points FROM results WHERE match = ? AND seat = 0", match)
    assert played == [("ana", int(lines[-1].removeprefix("score ")))]


def test_it_meets_the_classic_doors_clients_and_resigns_by_hanging_up(server):
    ana, guest = server.account("ana"), server.classic()
    guest.lines(7)
    match = go_classic(ana)
    ana.send("pronto")
    guest.send("pronto", "inicio")
    assert ana.line() == guest.line() == "coordenadas?"
    ana.close()
    assert guest.rest()[-2] == "fim"
    assert server.sql("SELECT place FROM results WHERE match = ? AND player = 'ana'", match) == [(2,)]


def test_a_refusal_leaves_the_connection_as_it_was(server):
    assert server.connect().refused("classic") == "sign-in"
    ana = server.account("ana")
    assert ana.refused("classic now") == "bad-request"
    match = ana.ok("find duel")["match"]
    assert ana.refused("classic") == "busy"
    shared = server.connect()
    shared.ok("set shared=on")
    shared.ok(f"resume {ana.token}")
    assert shared.refused("classic") == "busy"
    assert shared.ok("games").rows[0]["match"] == ana.ok("board")["match"] == match


def test_it_hears_nothing_of_the_accounts_other_business(server):
    ana, bia = server.account("ana"), server.account("bia")
    ana.ok("friend add bia")
    bia.ok("friend add ana")
    go_classic(ana)
    for request in ["create duel", "invite ana", "leave", "friend remove ana"]:
        bia.ok(request)
    ana.send("pronto", "inicio")
    assert ana.line() == "coordenadas?"
    server.stop()
    assert ana.rest() == ["erro: o servidor vai desligar"]


def test_the_debug_log_names_the_player_the_match_and_each_refusal_but_no_secret(start_server):
    server = start_server("--log-level", "debug")
    for _ in range(3):
        guest = server.classic()
        guest.send("what?")
        assert guest.lines(8)[-1].startswith("erro: ")
        guest.close()
    heard = [line for line in logged(server, "classic") if line.get("received") == "what?"]
    assert len({line["connection"] for line in heard}) == len({line["player"] for line in heard}) == 3
    assert all(line["player"].startswith("guest-") and int(line["match"]) > 0 for line in heard)

    ana = server.account("ana")
    room = ana.ok("create duel")
    match, code = room["match"], room["code"]
    for request in [PASSWORD, f"login bia {PASSWORD}", f"resume {ana.token}", "place J1-J5 J2-J5"]:
        ana.refused(request)
    ana.ok("bot easy")
    ana.ok("ready")
    for request in ["fire 3,4", f"in {match} fire 3,4", f"join 999 {code}", "in 999 board"]:
        ana.refused(request)
    refusals = logged(server, "refused")
    assert [(line["player"], line["match"], line["request"], line["error"]) for line in refusals] == [
        ("ana", match, "", "unknown-command"),
        ("ana", match, "login", "signed-in"),
        ("ana", match, "resume", "signed-in"),
        ("ana", match, "place", "bad-fleet"),
        ("ana", match, "fire", "bad-cell"),
        ("ana", match, "fire", "bad-cell"),
        ("ana", match, "join", "no-such-match"),
        ("ana", "999", "board", "no-such-match"),
    ]

    ana.ok("resign")
    match = go_classic(ana)
    ana.send("what?")
    complaint = ana.line()
    lines = eventually(lambda: [line for line in logged(server, "classic") if line["player"] == "ana"])
    assert [(line["match"], line.get("sent")) for line in lines] == [(match, None), (match, complaint)]
    assert not [secret for secret in ["correct", ana.token, code, "J2-J5"] if secret in server.log()]


def test_in_a_tournament_what_is_sent_ahead_waits_for_the_seat_and_refused_lines_are_kept(server):
    ana, bia, boss = accounts(server, 3)
    number = organise(boss, "format=knockout mode=melee", ana, bia, start=False)
    assert ana.ok(f"classic tournament={number}")["tournament"] == number
    ana.send("hello?", "pronto", "7", "1", "fire 3,4", "0 0")
    boss.ok(f"tournament start {number}")
    match = begin(bia)["match"]
    assert [line[:4] for line in ana.lines(13)[7:]] == ["erro", "coor"] * 3
    bia.ok("resign")
    assert ana.rest()[-2] == "fim"
    assert [(row["code"], row["line"], row["text"]) for row in boss.ok(f"refusals {match}").rows] == [
        ("classic", "hello?", "esperava pronto ou inicio"),
        ("classic", "7 1", "coordenadas fora do mapa, que vai de 0 a 4"),
        ("classic", "fire 3,4", "esperava a linha e a coluna, dois números de 0 a 4"),
    ]


def test_it_is_told_when_no_match_of_the_tournament_will_come(server):
    ana, bia, cid, boss = accounts(server, 4)
    for options in ["mode=duel", "mode=melee clock=1d"]:
        other = organise(boss, f"format=swiss {options}", ana, compete=False, start=False)
        assert ana.refused(f"classic tournament={other}") == "bad-request"
    number = organise(boss, "format=swiss mode=melee", ana, bia, cid, compete=False, start=False)
    assert boss.refused(f"classic tournament={number}") == "not-entered"
    browser = server.connect()
    browser.ok("set shared=on")
    browser.ok(f"resume {cid.token}")
    for entrant in (ana, bia, cid):
        entrant.ok(f"classic tournament={number}")
    boss.ok(f"tournament remove {number} bia")
    browser.ok(f"tournament leave {number}")
    assert bia.rest() == cid.rest() == ["erro: fora do torneio"]
    boss.ok(f"tournament cancel {number}")
    assert ana.rest() == ["erro: torneio encerrado"]
    assert server.resume(ana).refused(f"classic tournament={number}") == "not-open"
