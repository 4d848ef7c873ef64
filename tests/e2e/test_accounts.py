from games import befriend, fire_once_each, play_solo, start, win_duel
from harness import PASSWORD, eventually

DAY = 24 * 3600


def test_a_name_is_one_in_any_case_or_encoding_and_is_shown_as_registered(server):
    assert server.account("Joa\u0303o").name == "João"
    other = server.connect()
    for name in ["João", "JOÃO", "joa\u0303o", "Ｊoão"]:
        assert other.refused(f"register {name} {PASSWORD}") == "name-taken"
    for name in ["Jo\u200bão", "J\u043eão", "j", "7up", "Guest-1", "a,b"]:
        assert other.refused(f"register {name} {PASSWORD}") == "bad-name"
    assert other.ok(f"login JOA\u0303O {PASSWORD}")["name"] == "João"


def test_no_new_name_signature_or_nickname_passes_for_an_account(server):
    for name in ["Paulo", "Ivan", "João", "Joao", "Leila", "Lelia"]:
        server.account(name)
    guest = server.guest()
    play_solo(server, guest)
    for request in [f"register {{}} {PASSWORD}", "sign {}", "nick {}"]:
        for name in ["PauIo", "pau1o", "lvan"]:
            refusal = guest.ask(request.format(name))
            assert refusal.kind == "name-taken" and "looks too much like" in refusal["text"]
        for name in ["b0t-hard-1", "\u2800\u2800"]:
            assert guest.refused(request.format(name)) == "bad-name"
    assert guest.refused("sign \u0456van") == guest.refused("sign Paulo\u2800") == "name-taken"
    guest.ok("sign Paulo II")


def test_of_two_look_alikes_that_register_at_once_one_gets_in(server):
    clients = {name: server.connect() for name in ["Paulo", "PauIo"]}
    for name, client in clients.items():
        client.send(f"register {name} {PASSWORD}")
    assert sorted(client.reply().kind for client in clients.values()) == ["name-taken", "register"]


def test_a_deleted_name_keeps_its_look_alikes_away_only_while_it_is_held(rigged):
    for name in ["Paulo", "Olga"]:
        rigged.account(name).ok(f"unregister {PASSWORD}")
    assert rigged.connect().refused(f"register PauIo {PASSWORD}") == "name-taken"
    rigged.advance(30 * DAY)
    rigged.account("PauIo")
    rigged.account("Olga")
    rigged.advance(DAY)
    eventually(lambda: rigged.sql("SELECT 1 FROM name_looks WHERE name_key = 'paulo'") == [])
    assert rigged.connect().refused(f"register OIga {PASSWORD}") == "name-taken"


def test_a_password_is_the_rest_of_the_line_in_nfc(server):
    client = server.connect()
    assert (
        client.refused("register ana 1234567")
        == client.refused("register ana " + "x" * 257)
        == "bad-password"
    )
    client.ok("register ana pão  com queijo")
    client.ok("logout")
    unknown, wrong = client.ask("login bia pão  com queijo"), client.ask("login ana pão com queijo")
    assert unknown.kind == "bad-login" and unknown.text == wrong.text
    client.ok("login ana pa\u0303o  com queijo")


def test_only_hashes_are_stored_or_logged(start_server):
    server = start_server()
    ana = server.account("ana")
    assert server.sql("SELECT password_hash FROM players")[0][0].startswith("$argon2id$v=19$m=19456,t=2,")
    everything = b"".join(path.read_bytes() for path in [*server.data.glob("naval.db*"), server.log_path])
    assert PASSWORD.encode() not in everything and ana.token.encode() not in everything


def test_logout_revokes_one_token_and_password_the_others(server):
    first = server.account("ana")
    second = server.connect()
    second.ok(f"login ana {PASSWORD}")
    assert first.rest() == ["* bye reason=replaced"]
    second.ok("logout")
    assert second.refused("solo") == "sign-in"
    assert second.refused(f"resume {second.token}") == "bad-token"

    resumed = server.resume(first)
    assert resumed.refused("password a new password") == "sign-in"
    assert resumed.ok(f"login ANA {PASSWORD}")["token"] == first.token
    second.ok(f"login ana {PASSWORD}")
    second.ok("password a new password")
    client = server.connect()
    assert client.refused(f"resume {first.token}") == "bad-token"
    assert client.refused(f"login ana {PASSWORD}") == "bad-login"
    server.resume(second).ok("login ana a new password")


def test_signing_in_twice(server):
    ana, bia, guest = server.account("ana"), server.account("bia"), server.guest()
    for request in ["guest", f"resume {ana.token}", f"login bia {PASSWORD}", f"register cid {PASSWORD}"]:
        assert ana.refused(request) == "signed-in"
    guest.ok("find duel")
    assert guest.refused(f"login bia {PASSWORD}") == "signed-in"
    guest.ok("leave")
    guest.ok("solo")
    assert guest.refused("login bia wrong password") == "bad-login"
    guest.ok("A1")
    assert "match" not in guest.ok(f"login bia {PASSWORD}")
    assert guest.refused("A2") == "no-match" and bia.rest() == ["* bye reason=replaced"]


def test_a_guest_who_registers_in_mid_match_keeps_the_seat_and_the_win_counts(server):
    guest, bia = server.guest(), server.account("bia")
    match = start("duel", [guest, bia])
    assert guest.ok(f"register Ana {PASSWORD}")["guest"] == "no"
    assert bia.wait("renamed") == {"match": match, "seat": "0", "name": "Ana"}
    win_duel(server, guest, bia)
    [standing] = guest.ok("profile").rows
    assert standing == {"mode": "duel", "wins": "1", "played": "1", "points": "17"}


def test_the_old_connection_closing_does_not_sign_out_the_new(server):
    old, bia = server.account("ana"), server.account("bia")
    befriend(old, bia)
    start("duel", [old, bia])
    bia.take()
    new = server.resume(old)
    old.send("resign", "logout")
    old.drop()
    assert new.ok("board")["state"] == "playing"
    assert bia.take() == [] and bia.ok("friends").rows[0]["presence"] == "playing"
    server.resume(new)


def test_a_token_lapses_after_thirty_days_unused_and_takes_an_idle_guest_with_it(rigged):
    idle, played, ana, here, returning = (
        rigged.guest(),
        rigged.guest(),
        rigged.account("ana"),
        rigged.guest(),
        rigged.guest(),
    )
    play_solo(rigged, played)
    for client in (idle, played, ana, returning):
        client.drop()
    rigged.advance(29 * DAY)
    rigged.resume(returning).drop()
    rigged.advance(DAY + 60)
    names = [played.name, "ana", here.name, returning.name]
    eventually(lambda: [name for (name,) in rigged.sql("SELECT name FROM players ORDER BY id")] == names)
    assert {rigged.connect().refused(f"resume {gone.token}") for gone in (idle, played, ana)} == {"bad-token"}
    rigged.resume(here)
    rigged.resume(returning)


def test_a_deleted_account_leaves_nothing_broken(rigged):
    ana, bia, cid = [rigged.account(name) for name in ["ana", "bia", "cid"]]
    befriend(ana, bia)
    ana.ok("friend add cid")
    first = start("duel", [ana, bia])
    fire_once_each(rigged, [ana, bia])
    bia.ok("resign")
    play_solo(rigged, ana)
    ana.ok("solo")
    start("minefield", [ana, bia, cid])
    fire_once_each(rigged, [ana, bia, cid])
    bia.take()

    assert ana.refused("unregister wrong password") == "bad-login"
    ana.ok(f"unregister {PASSWORD}")
    assert bia.wait("out")["reason"] == "resigned"
    assert bia.wait("friend") == {"name": "ana", "state": "none"}
    assert bia.wait("renamed")["name"] == "deleted-1"
    assert ana.refused("friends") == "sign-in" and ana.refused(f"resume {ana.token}") == "bad-token"
    cid.ok("resign")

    assert bia.ok("friends").rows == cid.ok("friends").rows == []
    assert [(row["rank"], row["name"]) for row in bia.ok("top duel").rows] == [("1", "bia")]
    assert bia.ok("profile").rows[1]["rank"] == "1"
    assert [row["name"] for row in bia.ok("top minefield").rows] == ["bia", "cid"]
    assert bia.ok(f"replay {first}").rows[0]["players"] == "deleted-1,bia"
    assert (rigged.data / "high_scores.txt").read_text() == "deleted-1\t25\n"
    assert bia.refused("profile ana") == bia.refused("friend add deleted-1") == "no-such-player"
    assert (
        rigged.sql("SELECT 1 FROM matches WHERE state = 'playing'")
        == rigged.sql("PRAGMA foreign_key_check")
        == []
    )

    assert ana.refused(f"register ANA {PASSWORD}") == "name-taken"
    rigged.advance(30 * DAY)
    assert rigged.account("ana").ok("history").rows == []
