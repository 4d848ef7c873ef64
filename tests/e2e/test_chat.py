"""Chat is stored, and nobody reads later what they could not have heard then."""

from games import start
from harness import PASSWORD, at_once, eventually


def recalled(player, match=""):
    return [row["text"] for row in player.ok(f"chat {match}").of("said")]


def test_chat_comes_back_after_a_restart_also_to_whoever_was_away(server):
    ana, bia = server.guest(), server.guest()
    room = ana.ok("create duel")
    bia.ok(f"join {room['match']} {room['code']}")
    ana.ok('say olá, "bia"')
    for player in (ana, bia):
        player.ok("ready")
    bia.drop()
    ana.ok("say are you there?")
    server.restart()
    lines = server.resume(bia).ok("chat").of("said")
    assert [(line["name"], line["text"]) for line in lines] == [
        (ana.name, 'olá, "bia"'), (ana.name, "are you there?")
    ]
    assert all(line["at"].endswith("Z") for line in lines)


def test_everyone_recalls_exactly_what_they_heard(server):
    everyone = [server.account(name) for name in ("ana", "bia", "cid", "eva", "late")]
    ana, bia, cid, eva, late = everyone
    room = ana.ok("create melee 3")
    match, code = room["match"], room["code"]
    ana.ok("say alone")
    for player in (eva, cid):
        player.ok(f"watch {match} {code}")
    eva.ok("say from a watcher")
    for player in (bia, cid):
        player.ok(f"join {match} {code}")
    eva.ok("say cid no longer hears this")
    for player in (ana, bia, cid):
        player.ok("ready")
    cid.ok("resign")
    cid.ok("say I saw a ship on A1")
    for player in (bia, eva):
        player.ok("block ana")
    ana.ok("say blocked")
    for player in (bia, eva):
        player.ok("unblock ana")
    late.ok(f"watch {match} {code}")
    bia.ok("say to all")
    ana.ok("resign")
    cid.ok("say over")
    eva.ok("say for watchers")

    for player in everyone:
        assert recalled(player) == [event["text"] for event in player.take("said")], player.name
    assert recalled(bia) == ["to all", "over"]
    assert server.guest().refused(f"chat {match}") == "not-invited"
    assert recalled(server.guest(), f"{match} {code}") == []
    ana.ok("block bia")
    assert recalled(ana) == ["alone", "blocked", "over"]


def test_recalled_lines_join_the_told_ones_without_gap_or_overlap(server):
    ana, bia = server.guest(), server.guest()
    start("duel", [ana, bia])

    def listen():
        for _ in range(100):
            lines = recalled(bia)
            assert lines == [event["text"] for event in bia.heard if event.kind == "said"]

    at_once(lambda: [ana.ok(f"say {line}") for line in range(100)], listen)


def test_chat_is_kept_for_chat_days_after_the_end(start_server):
    server = start_server("--chat-days", 2, rigged=True)
    ana, bia = server.guest(), server.guest()
    match = start("duel", [ana, bia], private="clock=14d")
    ana.ok("say early")
    server.advance(5 * 86400)
    ana.ok("resign")
    ana.ok("say late")
    server.advance(2 * 86400 - 60)
    assert recalled(bia, match) == ["early", "late"]
    server.advance(120)
    eventually(lambda: not server.sql("SELECT * FROM chat"))


def test_deleting_an_account_deletes_its_lines(server):
    ana, bia = server.account("ana"), server.account("bia")
    start("duel", [ana, bia])
    ana.ok("say mine")
    bia.ok("say yours")
    ana.ok(f"unregister {PASSWORD}")
    assert recalled(bia) == ["yours"] and server.sql("SELECT text FROM chat") == [("yours",)]


def test_a_guests_nickname_stands_beside_the_name(server):
    ana, bia = server.guest(), server.account("bia")
    assert ana.refused("nick BIA") == "name-taken"
    for nick in ["bot-1", "x" * 33, "a\u202eb"]:
        assert ana.refused(f"nick {nick}") == "bad-name"
    assert bia.refused("nick Bi") == "bad-request"
    room = ana.ok("create duel")
    assert ana.ok("nick  Ana, a Grande ")["nick"] == ana.wait("renamed")["nick"] == "Ana, a Grande"
    server.restart()
    bia = server.resume(bia)
    bia.ok(f"join {room['match']} {room['code']}")
    ana = server.resume(ana)
    ana.ok("say oi")
    shown = [ana.resumed, bia.wait("seated"), bia.wait("said")]
    shown += [bia.ok(request).rows[0] for request in ("chat", "board")]
    assert {(line["name"], line["nick"]) for line in shown} == {(ana.name, "Ana, a Grande")}
    ana.ok(f"register ana {PASSWORD}")
    assert "nick" not in bia.wait("renamed") and "nick" not in server.resume(ana).resumed
