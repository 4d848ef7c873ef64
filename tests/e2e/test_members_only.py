"""Who may play, who may sign up, and under which names."""

import signal
import subprocess

from games import play_solo, start
from harness import PASSWORD, eventually, program
from operator_tools import Ctl

CONTACT = "secretaria@example.org"


def test_a_guest_signs_in_and_watches_but_gets_no_seat_and_no_word_at_any_door(start_server):
    server = start_server("--guests", "no")
    ana, guest = server.account("ana"), server.guest()
    room = ana.ok("create melee 3")
    there = f"{room['match']} {room['code']}"
    guest.ok(f"watch {there}")
    for request in ["solo", "find duel", "find duel clock=1d", "create duel", "create duel clock=3d",
                    f"join {there}", "say hello", "nick Zé", "classic"]:
        refusal = guest.ask(request)
        assert (refusal.kind, refusal["why"]) == ("members-only", "guests"), request
    assert server.classic().rest() == ["erro: só para membros"]
    assert ana.take("said") == [] and "guest" not in guest.hello["hint"]
    guest.ok(f"register bia {PASSWORD}")
    guest.ok(f"join {there}")
    guest.ok("say hello")


def test_signing_up_needs_the_code_which_cannot_be_guessed_quickly(start_server):
    server = start_server("--sign-up", "code", "--sign-up-code", "Fragata-Ç7", rigged=True)
    ana, guesser = server.guest(), server.connect(source="127.0.0.5")
    assert ana.ask(f"register ana {PASSWORD}")["why"] == "code"
    for guess in range(10):
        assert "code" not in guesser.ok(f"set code=guess{guess}")
        assert guesser.ask(f"register eva {PASSWORD}")["why"] == "wrong-code"
    guesser.ok("set code=Fragata-Ç7")
    assert guesser.refused(f"register eva {PASSWORD}") == "slow-down"
    ana.ok("set code=FRAGATA-ç7")
    ana.ok(f"register ana {PASSWORD}")
    server.advance(60)
    guesser.ok(f"register eva {PASSWORD}")
    assert "ragata" not in server.log() + server.connect().ok("site").text


def test_a_code_must_be_set_before_it_is_asked_for():
    ended = subprocess.run([program("navald"), "--check-config", "--sign-up", "code"], capture_output=True)
    assert ended.returncode != 0 and b"needs a sign-up-code" in ended.stderr


def test_when_signing_up_is_closed_the_operator_still_makes_accounts(start_server, tmp_path):
    server = start_server("--sign-up", "closed", "--sign-up-code", "x")
    visitor = server.connect()
    visitor.ok("set code=x")
    assert visitor.ask(f"register ana {PASSWORD}")["why"] == "closed"
    (tmp_path / "club.csv").write_text(f"name,password\nana,{PASSWORD}\nadmin,{PASSWORD}\n")
    Ctl(server.data)("import", "players", tmp_path / "club.csv")
    visitor.ok(f"login ana {PASSWORD}")
    server.connect().ok(f"login admin {PASSWORD}")


def test_reserved_names_and_their_likenesses_are_nobodys(server):
    guest = server.guest()
    for name in ["admin", "ADMIN", "adrnin", "Admín", "M0derator", "the_admin"]:
        assert guest.refused(f"register {name} {PASSWORD}") == "bad-name", name
    play_solo(server, guest)
    for words in ["Admin", "аdmin", "ａｄｍｉｎ", "[Moderador] Zé"]:
        assert guest.refused(f"nick {words}") == guest.refused(f"sign {words}") == "bad-name", words
    guest.ok(f"register badminton {PASSWORD}")


def test_a_reload_reserves_names_and_shuts_out_guests_but_takes_nothing_away(start_server, tmp_path):
    config = tmp_path / "navald.conf"
    config.write_text("reserved-names =\n")
    server = start_server("--config", config)
    server.account("admin"), server.account("ClubeNaval")
    guests = [server.guest(), server.guest()]
    start("duel", guests)
    config.write_text("reserved-names = admin, clube*, *merda*\nguests = no\n")
    server.process.send_signal(signal.SIGHUP)
    eventually(lambda: "reloaded" in server.log())
    for name in ["CLUBE", "cIube2", "QueMerda1"]:
        assert server.connect().refused(f"register {name} {PASSWORD}") == "bad-name"
    server.account("meuclube")
    server.connect().ok(f"login ClubeNaval {PASSWORD}")
    guests[0].ok("resign")
    assert guests[0].refused("rematch") == "members-only"


def test_a_visitor_learns_the_clubs_name_policy_and_contact(start_server):
    plain = start_server().connect()
    site = plain.ok("site")
    assert (site["guests"], site["sign_up"]) == ("yes", "open")
    assert not {"name", "contact"} & set(site) and "site" not in plain.hello

    club = start_server("--site-name", "Clube São João", "--contact", CONTACT, "--sign-up", "closed")
    visitor = club.connect()
    site = visitor.ok("site")
    assert site["name"] == visitor.hello["site"] == "Clube São João"
    assert (site["contact"], site["sign_up"]) == (CONTACT, "closed")
    for request in (f"login ana {PASSWORD}", f"register ana {PASSWORD}"):
        refusal = visitor.ask(request)
        assert refusal["contact"] == CONTACT and refusal["text"].endswith(CONTACT)
