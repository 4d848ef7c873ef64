"""Lines, help, and what a person with nc sees."""

import re
import socket

import pytest
from games import play_solo, start, to_move, water_of
from harness import ROOT, Line

SIGNED_IN_ONLY = (
    "solo find create join invite decline bot place ready start leave watch rematch fire A1 board "
    "resign say sign friend friends block unblock blocks logout password unregister report mydata moderate"
).split()


def test_the_greeting_says_what_to_type(server):
    hello = server.connect().hello
    assert (hello.kind, hello["protocol"], hello["hint"]) == (
        "hello",
        "1",
        "Type help, or guest and then solo.",
    )
    assert re.fullmatch(r"naval/\d+\.\d+\.\d+", hello["server"])


def test_input_split_byte_by_byte_with_telnet_noise(server):
    client = server.connect()
    for (
        byte
    ) in b"\xef\xbb\xbf\xff\xfd\x03 PiNg \r\n\r\n\xff\xfa\x1f\x00P\xff\xf0Guest\r\x00SOLO\na1, J10\r\n":
        client.socket.sendall(bytes([byte]))
    assert client.file.read(3) == b"\xff\xfc\x03"
    assert [client.reply().kind.strip() for _ in range(4)] == ["ping", "guest", "solo", "fire"]


def test_input_sent_ahead_is_answered_in_order_after_the_client_has_closed(server):
    client = server.raw()
    client.socket.sendall(b"set draw=off\nguest\nsolo\nA1\nA2\nnope\nA3\nboard\nA4")
    client.socket.shutdown(socket.SHUT_WR)
    replies = [Line(text) for text in client.rest() if text.startswith(("ok", "err"))]
    assert [
        reply.kind for reply in replies
    ] == "set guest solo fire fire unknown-command fire board fire".split()
    assert [reply["total"] for reply in replies if reply.kind == "fire"] == ["1", "2", "3", "4"]


def test_the_reply_to_quit_arrives_though_input_was_left_unread(server):
    client = server.raw()
    client.socket.sendall(b"quit\n" + b"ping\n" * 20000)
    assert client.rest()[1:] == ["ok quit"]


def test_most_requests_need_a_sign_in(server):
    client = server.connect()
    assert {client.refused(command) for command in SIGNED_IN_ONLY} == {"sign-in"}
    for request in ["help", "ping", "highscores", "top duel", "matches"]:
        client.ok(request)


@pytest.mark.parametrize(
    "typed, meant",
    [
        ("gest", "guest"),
        ("fier a1", "fire"),
        ("AJUDA", "help"),
        ("duel", "find duel"),
        ("início", "start"),
        ("highscore", "highscores"),
        ("zzzzzz", "help"),
    ],
)
def test_a_mistyped_command_gets_a_suggestion(server, typed, meant):
    reply = server.connect().ask(typed)
    assert (reply.kind, reply["suggestion"]) == ("unknown-command", meant)
    assert meant in reply["text"]


def test_a_bad_request_names_the_cause_and_the_usage(server):
    ana = server.guest()
    for request, cause in {
        "find": "MODE",
        "find chess": "chess",
        "find minefield 5": "2 to 4",
        "find duel 3": "must be 2",
        "find melee 4": "'4'",
        "find solo": "solo",
        "create duel clock=0": "1s to 14d",
        "create duel pause=5001": "0 to 5000",
        "create duel speed=1": "speed=1",
        "join x": "'x'",
        "join 99999999999999999999": "MATCH",
        "set lang=fr": "must be en or",
        "set": "lang",
        "ping pong": "pong",
        "top duel limit=101": "1 to 100",
        "bot smart": "smart",
        "friend hug ana": "hug",
    }.items():
        reply = ana.ask(request)
        assert reply.kind == "bad-request" and cause in reply["text"], reply
        assert f"Usage: {request.split()[0]}" in reply["text"]


def test_an_unknown_option_is_named_wherever_it_stands(server):
    ana = server.account("ana")
    room = ana.ok("create duel")["match"]
    for request in (
        "find duel,find minefield 3,find melee,create duel 2,join 1,watch 1,replay 1,analyse 1,chat 1,open 1,"
        "decline 1,unseat 1,bot easy,invite bia,friend add bia,block bia,unblock bia,profile,history,matches,"
        f"top duel,fire A1,place A1-A5,place random,in {room} unseat 1,set draw=off,push off,ping,solo,board"
    ).split(","):
        command, *words = request.split()
        for at in range(2 if command == "in" else 0, len(words) + 1):
            reply = ana.ask(" ".join([command, *words[:at], "rated=yes", *words[at:]]))
            assert reply.kind == "bad-request" and "'rated=yes' is not an option" in reply["text"], request
    assert "'clock=' is given twice" in ana.ask("create duel clock=5 CLOCK=6")["text"]
    ana.ok("say x=1")
    assert server.connect().refused("register a=b long=enough") == "bad-name"


def test_a_refused_set_changes_nothing(server):
    client = server.connect()
    assert client.refused("set lang=pt draw=maybe") == "bad-request"
    assert client.ok("set DRAW=Off")["lang"] == "en"


def test_what_was_typed_comes_back_as_text(server):
    client = server.guest()
    client.socket.sendall(b'\x1b[2J"\\\rok\nsay \xc3\x28\n')
    assert '\ufffd[2J"\\\ufffdok' in client.reply()["text"]
    assert "UTF-8" in client.reply()["text"]


def test_every_command_has_help_in_both_languages_and_is_in_the_manual(server):
    english, portuguese = server.connect(), server.connect()
    portuguese.ok("set lang=pt")
    overview = english.ok("help").prose
    topics = overview[overview.index("") + 1:]
    commands = [word for line in topics[:topics.index("")] for word in line[10:].split()]
    assert set(SIGNED_IN_ONLY) - {"A1"} < set(commands)
    manual = (ROOT / "docs/protocol.md").read_text()
    for subject in commands + ["", "duel", "melee", "minefield"]:
        one, other = english.ok(f"help {subject}").prose, portuguese.ok(f"help {subject}").prose
        assert one != other
        assert max(map(len, one + other)) <= 78
        assert f"`{subject}" in manual


def test_the_board_is_drawn_with_labels_legend_score_and_turn(server):
    players = [server.guest(draw=True), server.guest(draw=True)]
    match = start("minefield", players)
    mover, waiter = to_move(players)
    cell = water_of(server, match, 7)[0]
    waiter.take()
    waiter.prose.clear()
    mover.ok(cell)
    waiter.take()
    assert waiter.prose[:3] == [f"{mover.name} fires at {cell}: water.", "", "   1  2  3  4  5  6  7"]
    assert [line[0] for line in waiter.prose[3:10]] == list("ABCDEFG")
    assert waiter.prose[3 + ord(cell[0]) - 65].split()[int(cell[1:])] == "~"
    assert "~ water" in waiter.prose[10] and f"{waiter.name} (you): 0 points" in waiter.prose[11]
    assert waiter.prose[12].startswith(">>> Your turn (30 s)")


def test_in_portuguese_no_english_is_left(server):
    ana = server.connect(draw=True)
    ana.ok("set lang=pt")
    ana.ok("guest")
    play_solo(server, ana, misses=1)
    texts = [
        ana.ask(request).get("text", "")
        for request in [
            "sign Ana",
            "create melee",
            "A1",
            "place random",
            "start",
            "Z9",
            "resign",
            "find duel",
            "bot easy",
            "place A1-A2",
            "ready",
            "resign",
            "history",
            "profile",
            "top duel",
            "matches",
            "friends",
            "xyzzy",
        ]
    ]
    said = " ".join(ana.prose + texts)
    assert "Afundou toda a frota com 26 tiros." in said
    assert re.findall(r"\b(?:the|your?|is|of|and|type|points?|shots?)\b", said, re.IGNORECASE) == []


def test_with_drawing_off_only_help_is_prose(server):
    ana = server.guest()
    play_solo(server, ana)
    for request in ["board", "highscores", "history", "sign Ana"]:
        ana.ok(request)
    assert ana.prose == []
