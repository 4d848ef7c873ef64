"""A person can read all that is kept about them, and be erased from it."""

import json
import sqlite3
from contextlib import closing

import pytest
from games import play_solo, start, win_duel
from harness import PASSWORD, eventually
from operator_tools import Ctl

# The tables that are in nobody's data, and why.
IMPERSONAL = {
    "address_bans": "tied to no player",
    "counters": "the server's",
    "filed_actions": "given as actions",
    "ladder_matches": "names nobody",
    "name_looks": "made from the name",
    "pairings": "names nobody",
    "push_key": "the server's",
    "recent_actions": "given as actions",
    "rooms": "names nobody",
    "slow_matches": "names nobody",
    "standing_counts": "sums",
    "tournament_games": "names nobody",
}
TABLES = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"


def downloaded(player):
    reply = player.ok("mydata")
    data = {section: [] for section in reply["sections"].split(",")}
    while True:
        for row in reply.rows:
            data[row.kind].append(dict(row))
        if "next" not in reply:
            return data
        reply = player.ok(f"mydata from={reply['next']}")


def traces(server, *words):
    """Which of the data folder's files hold which of these words, in any letter case."""
    return [
        (file.name, word)
        for file in server.data.iterdir() if file.is_file()
        for word in words if word.lower().encode() in file.read_bytes().lower()
    ]


def live_a_life(server, ctl):
    """Zebedeu leaves words wherever a member can, each with `xyzzy`, and the others speak of him."""
    zebedeu, ana, marta = server.guest(), server.account("Ana"), server.account("Marta")
    zebedeu.ok("nick xyzzy nick")
    play_solo(server, zebedeu)
    zebedeu.ok("sign xyzzy signed")
    zebedeu.ok(f"register Quasimodo {PASSWORD}")
    ctl("promote", "marta")
    zebedeu.ok("friend add ana"), ana.ok("friend add quasimodo")
    start("duel", [zebedeu, ana])
    for line in range(320):
        zebedeu.ok(f"say xyzzy {line} " + "é" * 100)
    ana.ok("say Cala-te, QUASIMODO!")
    win_duel(server, zebedeu, ana)
    ana.ok("report quasimodo plugh, Quasimodo floods"), zebedeu.ok("report ana xyzzy reason")
    marta.ok("report ana she was rude to quasimodo")
    marta.ok("moderate dismiss 1 plugh")
    marta.ok("moderate rename quasimodo Zebedeu Quasimodo is no name")
    zebedeu.ok("tournament create format=swiss mode=duel xyzzy title")
    ana.ok("tournament create format=swiss mode=duel Taça Zebedeu")
    zebedeu.ok("tournament join 2 xyzzy label"), ana.ok("tournament join 2 sister of Zebedeu")
    ctl("promote", "zebedeu")
    zebedeu.ok("moderate mute ana for=1d xyzzy verdict")
    marta.ok("block zebedeu")
    zebedeu.ok("create duel clock=3d"), zebedeu.ok("invite ana")
    start("duel", [zebedeu, ana])
    zebedeu.ok("say xyzzy in play")
    return zebedeu, ana


def test_a_member_downloads_what_the_operator_exports_and_no_secret(server):
    ctl = Ctl(server.data)
    zebedeu, ana = live_a_life(server, ctl)
    zebedeu.ok("block marta")
    data, text = downloaded(zebedeu), ctl("export", "player", "ZEBEDEU")
    assert data == {
        section: [{key: str(value) for key, value in row.items()} for row in rows]
        for section, rows in json.loads(text).items()
    }
    assert len(data["chat"]) == 321 and data["players"][0]["name"] == "Zebedeu"
    assert [row["reason"] for row in data["reports"]] == ["xyzzy reason"]
    assert data["blocks"] == [{"name": "Marta"}] and downloaded(ana)["blocks"] == []
    assert ["fleets" in row for row in data["matches"]] == [True, True, False]
    secrets = server.sql("""
        SELECT password_hash FROM players UNION SELECT hash FROM tokens
        UNION SELECT fleet FROM room_seats UNION SELECT fleets FROM matches WHERE state = 'playing'""")
    for secret in [*(secret for (secret,) in secrets), zebedeu.token, "plugh", "dismiss"]:
        assert secret not in text
    assert downloaded(server.guest())["players"][0]["kind"] == "guest"


def test_no_table_is_left_out_of_a_persons_data(server):
    sections = set(server.guest().ok("mydata")["sections"].split(","))
    tables = {name for (name,) in server.sql(TABLES)}
    assert tables - sections == set(IMPERSONAL), "see src/store/personal_data.cpp and erasure.cpp"
    for table in IMPERSONAL:
        assert not server.sql("SELECT 1 FROM pragma_foreign_key_list(?) WHERE \"table\" = 'players'", table)


@pytest.mark.parametrize("how", ["in play", "banned", "stopped", "unregistered"])
def test_an_erased_players_names_and_words_are_in_no_file(server, how):
    ctl = Ctl(server.data)
    zebedeu, ana = live_a_life(server, ctl)
    words = ["xyzzy", "Zebedeu", "Quasimodo", "quasirnodo"]  # the last is how the name looks
    assert {word for _, word in traces(server, *words)} == set(words)
    assert "nothing was deleted" in ctl.fails("erase", "zebedeu")
    if how == "banned":
        ctl("ban", "zebedeu", "--reason", "xyzzy")
    if how == "unregistered":
        zebedeu.ok(f"unregister {PASSWORD}")
    if how == "stopped":
        server.kill()
    assert "deleted-1" in ctl("erase", "zebedeu", input=b"y\n")
    assert traces(server, *words) == []

    if how == "stopped":
        server.start()
        ana = server.resume(ana)
    else:
        assert ana.wait("over", match=ana.match)
    if how == "in play":
        assert zebedeu.wait("bye")["reason"] == "deleted"
    assert server.connect().refused(f"resume {zebedeu.token}") == "bad-token"
    assert [row["text"] for row in ana.ok("chat 2").rows] == ["Cala-te, deleted-1!"]
    assert "Zebedeu" not in str(ana.ok("board").rows) and ana.ok("friends").rows == []
    assert server.sql("SELECT id FROM rooms") == []
    assert ctl.rows("bans") == [] and ctl.column("name", "moderators") == ["Marta"]
    assert ctl.column("act", "log")[0] == "erase"
    server.account("Zebedeu")
    ctl("check")
    assert "another program" not in server.log()


def test_a_guest_is_erased_from_the_high_scores_and_other_words_are_left_alone(server):
    ctl, guest, ana = Ctl(server.data), server.guest(), server.account("Ana")
    play_solo(server, guest)
    guest.ok("sign Zé (x)*")
    guest.ok("nick Rui")
    ana.ok("solo"), ana.ok("say ZÉ (X)* e o rui, que ruído")
    ctl("erase", guest.name, "--yes")
    assert traces(server, "(x)*", guest.name) == []
    assert ana.ok("chat").rows[0]["text"] == "deleted-1 e o deleted-1, que ruído"
    assert "no player called" in ctl.fails("erase", guest.name, "--yes")


def test_a_wipe_that_a_reader_holds_up_is_said_to_and_done_later(rigged):
    ctl = Ctl(rigged.data)
    rigged.account("Zebedeu")
    with closing(sqlite3.connect(f"file:{rigged.data / 'naval.db'}?mode=ro", uri=True)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM players").fetchall()
        assert "another program is reading" in ctl.fails("erase", "zebedeu", "--yes")
    rigged.guest()
    rigged.advance(60)
    eventually(lambda: not traces(rigged, "Zebedeu"))
