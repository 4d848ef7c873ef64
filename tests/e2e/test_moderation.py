"""Reports, and what moderators and the operator do about them."""

import signal

import pytest
from games import play_solo, start, win_duel
from harness import PASSWORD, eventually
from operator_tools import Ctl

CONTACT = "secretaria@example.org"
DAY = 86400


@pytest.fixture
def club(start_server):
    server = start_server("--contact", CONTACT, "--chat-days", "1", rigged=True)
    server.ctl = Ctl(server.data)
    server.mod, server.ana, server.troll = (server.account(name) for name in ("Marta", "Ana", "Troll"))
    server.ctl("promote", "marta")
    assert server.mod.wait("notice")["measure"] == "promote"
    return server


def quarrel(club):
    """Ana reports what Troll said in a duel that has ended. Returns the report's number."""
    start("duel", [club.ana, club.troll])
    club.ana.ok("say boa sorte")
    club.troll.ok("say és um <b>nabo</b>")
    win_duel(club, club.ana, club.troll)
    return club.ana.ok("report TROLL insultos, x=1")["report"]


def evidence(moderator, report):
    return [(row["name"], row["text"]) for row in moderator.ok(f"moderate report {report}").of("said")]


def log_of(club):
    return [(row["by"], row["act"], row["name"]) for row in reversed(club.ctl.rows("log"))]


def test_a_report_keeps_only_what_the_reporter_heard_and_outlives_the_chat(club):
    ana, troll, eva = club.ana, club.troll, club.account("Eva")
    start("duel", [eva, troll])
    troll.ok("say not reported")
    troll.ok("resign")
    moderator = club.mod
    assert ana.ok("report troll he insults")["lines"] == "0"
    room = troll.ok("create duel")
    troll.ok("say before she came")
    ana.ok(f"join {room['match']} {room['code']}")
    troll.ok("say nabo"), ana.ok("say stop"), ana.ok("ready"), troll.ok("ready")
    ana.ok("block troll")
    troll.ok("say she never heard this")
    report = ana.ok("report troll he insults")["report"]
    assert moderator.wait("reported")["report"] == report == "1"
    troll.ok("resign")
    club.advance(2 * DAY)
    eventually(lambda: not club.sql("SELECT 1 FROM chat"))
    assert evidence(moderator, report) == [("Troll", "nabo"), ("Ana", "stop")]
    assert club.ctl.column("text", "reports", report) == ["nabo", "stop"]
    club.advance(179 * DAY)
    eventually(lambda: not club.sql("SELECT 1 FROM reports UNION ALL SELECT 1 FROM report_lines"))


@pytest.mark.parametrize("fate", ["left", "lost"])
def test_the_chat_of_a_room_that_never_starts_can_be_reported_until_its_time_is_up(club, fate):
    ana, troll, eva, late = club.ana, club.troll, club.guest(), club.guest()
    room = troll.ok("find minefield 3")["match"]
    ana.ok("find minefield 3"), eva.ok(f"watch {room}"), troll.ok("say nabo"), late.ok(f"watch {room}")
    if fate == "left":
        ana.ok("leave"), troll.ok("leave")
    else:
        club.restart()
        ana, eva, late = map(club.resume, (ana, eva, late))
    eventually(lambda: club.sql("SELECT count(ended_at) FROM watchers") == [(1,)])
    assert [player.ok("report troll rude")["lines"] for player in (ana, eva, late)] == ["1", "1", "0"]
    assert club.ctl.column("text", "reports", 1) == ["nabo"]
    club.ctl("check")
    club.advance(2 * DAY)
    eventually(lambda: not club.sql("SELECT match_id FROM chat UNION SELECT match_id FROM watchers"))


def test_a_flood_by_others_does_not_push_the_evidence_out(club):
    start("duel", [club.ana, club.troll])
    club.troll.ok("say nabo")
    for line in range(210):
        club.ana.ok(f"say {line}")
    for _ in range(2):
        kept = evidence(club.mod, club.ana.ok("report troll insults")["report"])
        assert (len(kept), kept[0], kept[-1]) == (200, ("Troll", "nabo"), ("Ana", "209"))


def test_reports_are_checked_and_bounded(club):
    guest = club.guest()
    assert guest.refused("report nobody why") == "no-such-player"
    for words in ["troll", f"{guest.name} me", "troll " + "x" * 301, "troll a\u202eb"]:
        assert guest.refused(f"report {words}") == "bad-request"
    for number in range(20):
        guest.ok(f"report troll reason {number}")
    assert guest.refused("report ana one more") == "too-many"
    listed = club.mod.ok("moderate reports limit=2")
    assert listed["open"] == "20" and [row["reason"] for row in listed.rows] == ["reason 0", "reason 1"]
    club.mod.ok("moderate dismiss 1")
    assert club.mod.refused("moderate dismiss 1") == "not-open"
    assert [row["outcome"] for row in club.mod.ok("moderate reports state=closed").rows] == ["dismiss"]
    guest.ok("report ana one more")
    assert club.troll.take("notice") == []


def test_each_request_is_a_moderators_alone_and_only_while_they_are_one(club):
    report = quarrel(club)
    play_solo(club, club.ana)
    solo = club.ana.match
    club.ana.ok("tournament create format=swiss mode=duel Taça")
    requests = [
        "reports", f"report {report}", "log", f"dismiss {report}", "mute troll for=1h why", "unmute troll",
        "ban troll for=ever why", "unban troll", "rename troll Bento why", "reset-standing ana why",
        f"remove-score {solo} why", "cancel-tournament 1 why",
    ]
    demoted = club.account("Dora")
    club.ctl("promote", "dora")
    demoted.ok("moderate log")
    club.ctl("demote", "dora")
    before = log_of(club)
    for request in requests:
        assert club.connect().refused(f"moderate {request}") == "sign-in"
        for asker in (club.guest(), club.ana, demoted):
            assert asker.refused(f"moderate {request}") == "not-moderator", request
    assert log_of(club) == before

    for request in requests:
        club.mod.ok(f"moderate {request}")
    assert [act for by, act, _ in log_of(club) if by == "Marta"] == [each.split()[0] for each in requests[3:]]
    for order in ("promote ana", "erase ana", "reset-password ana", "abort 1"):
        assert club.mod.refused(f"moderate {order}") == "bad-request"
    told = [notice["measure"] for notice in club.ana.take("notice")]
    assert told == ["reset-standing", "remove-score", "cancel-tournament"]
    assert club.ana.ok("highscores").rows == [] and club.ana.ok("tournament show 1")["state"] == "cancelled"
    assert [row["name"] for row in club.ana.ok("top duel").rows] == ["Bento"]


def test_a_moderator_cannot_touch_another_or_read_of_one(club):
    report = quarrel(club)
    play_solo(club, club.troll)
    club.troll.ok("tournament create format=swiss mode=duel Taça")
    club.ctl("promote", "troll")
    club.ctl("ban", "--address", "192.0.2.0/24")
    before = log_of(club)
    for request in ["mute troll for=1h why", "ban troll for=1h why", "rename troll Bento why", "unmute marta",
                    "reset-standing troll why", f"remove-score {club.troll.match} why",
                    "cancel-tournament 1 why"]:
        assert club.mod.refused(f"moderate {request}") == "protected", request
    for moderator in (club.mod, club.troll):
        assert moderator.ok("moderate reports").rows == []
        for verb in ("report", "dismiss"):
            assert moderator.refused(f"moderate {verb} {report}") == "no-such-report"
    assert log_of(club) == before and len(club.ana.ok("highscores").rows) == 1
    assert club.ctl.column("name", "reports") == ["Troll"]
    club.ctl("dismiss", report)
    assert {row["act"] for row in club.mod.ok("moderate log").rows} == {"promote"}


def test_a_moderator_in_play_is_not_shown_what_those_who_are_out_say(club):
    players = [club.mod, club.ana, club.troll, club.guest()]
    start("melee", players)
    club.ana.ok("resign"), club.troll.ok("resign")
    club.troll.ok("say a ship is on A1")
    report = club.ana.ok("report troll gives ships away")["report"]
    shown = club.mod.ok(f"moderate report {report}")
    assert (shown.rows, shown["withheld"]) == ([], "1")
    assert club.ctl.column("text", "sql", "SELECT text FROM report_lines") == [None]
    club.mod.ok("resign")
    assert evidence(club.mod, report) == [("Troll", "a ship is on A1")]
    assert club.ctl.column("text", "sql", "SELECT text FROM report_lines") == ["a ship is on A1"]


def test_a_mute_is_explained_outlives_a_restart_and_ends_by_itself(club):
    report = quarrel(club)
    for bad in ["mute troll why", "mute troll for=0 why", "mute troll for=soon why", "mute troll for=1h"]:
        assert club.mod.refused(f"moderate {bad}") == "bad-request"
    assert club.mod.refused(f"moderate mute ana for=1h report={report} why") == "no-such-report"
    club.troll.ok("set lang=pt")
    until = club.mod.ok(f"moderate mute troll for=1h report={report} -- insultos, for=sure")["until"]
    notice = club.troll.wait("notice")
    facts = {"reason": "insultos, for=sure", "until": until, "contact": CONTACT}
    assert facts.items() <= notice.items() and "Motivo" in notice["text"] and CONTACT in notice["text"]
    assert club.mod.ok("moderate reports")["open"] == "0"
    assert [row["name"] for row in club.mod.ok("moderate log in_force=yes").rows] == ["Troll"]

    club.restart()
    troll = club.resume(club.troll)
    assert troll.take("notice") == [] and "moderator" not in troll.resumed
    assert club.resume(club.mod).resumed["moderator"] == "yes"
    troll.ok("create duel clock=3d")
    for request in ("say olá", "tournament create format=swiss mode=duel nabos"):
        refusal = troll.ask(request)
        assert refusal.kind == "muted" and facts.items() <= refusal.items()
    club.advance(3500)
    assert troll.refused("say olá") == "muted"
    club.advance(200)
    troll.ok("say olá")


def test_a_timed_ban_is_explained_and_ends_by_itself(club):
    quarrel(club)
    until = club.mod.ok("moderate ban troll for=10s insultos")["until"]
    assert club.troll.wait("notice")["until"] == until and club.troll.wait("bye")["reason"] == "banned"
    for request in (f"login troll {PASSWORD}", f"resume {club.troll.token}"):
        refusal = club.connect().ask(request)
        assert refusal.kind == "banned"
        assert (refusal["reason"], refusal["until"], refusal["contact"]) == ("insultos", until, CONTACT)
    assert club.ctl.column("until", "bans") == [until]
    club.advance(10)
    assert len(club.resume(club.troll).ok("top duel").rows) == 2

    club.mod.ok("moderate ban troll for=3d again")
    assert len(club.ana.ok("top duel").rows) == 1
    club.advance(3 * DAY)
    eventually(lambda: len(club.ana.ok("top duel").rows) == 2)


def test_a_ban_ends_in_the_rankings_between_two_sweeps(club):
    quarrel(club)
    club.mod.ok("moderate ban troll for=90s insultos"), club.mod.ok("moderate mute ana for=10s so")
    club.advance(65)
    eventually(lambda: club.sql("SELECT act FROM acts WHERE in_force") == [("ban",)])
    club.advance(26)
    eventually(lambda: len(club.ana.ok("top duel").rows) == 2)


def test_friends_are_told_of_a_new_name_whether_or_not_its_player_is_there(club):
    club.ana.ok("friend add troll"), club.troll.ok("friend add ana"), club.troll.ok("friend add marta")
    club.mod.ok("moderate rename troll Bento rude")
    assert {"name": "Bento", "was": "Troll", "presence": "online"} == dict(club.ana.wait("presence"))
    club.troll.ok("quit")
    assert "was" not in club.ana.wait("presence")
    club.ctl("rename", "Bento", "Beto")
    assert {"name": "Beto", "was": "Bento", "presence": "offline"} == dict(club.ana.wait("presence"))
    club.mod.ok("ping")
    assert club.mod.take("presence") == []


def test_a_new_name_shows_at_the_table_and_in_history_and_the_old_one_leads_to_it(club):
    quarrel(club)
    start("duel", [club.ana, club.troll])
    for name, error in {"ana": "name-taken", "admin": "bad-name", "1": "bad-name"}.items():
        assert club.mod.refused(f"moderate rename troll {name} rude") == error
    club.mod.ok("moderate rename troll Bento rude")
    assert club.ana.wait("renamed")["name"] == club.troll.wait("notice")["name"] == "Bento"
    for request in ("board", "history", "top duel", "replay 1"):
        shown = " ".join(row.text for row in club.ana.ok(request).rows)
        assert "Bento" in shown and "Troll" not in shown, request
    visitor = club.connect()
    assert "name" not in visitor.ask("login troll not the password")
    refusal = visitor.ask(f"login troll {PASSWORD}")
    assert (refusal.kind, refusal["name"]) == ("bad-login", "Bento")
    assert visitor.refused(f"register Troll {PASSWORD}") == "name-taken"
    visitor.ok(f"login bento {PASSWORD}")
    assert club.ctl("rename", "bento", "BENTO") == "Renamed Bento to BENTO.\n"
    assert club.ctl("rename", "bento", "Troll") == "Renamed BENTO to Troll.\n"


def test_a_guest_is_renamed_and_muted_too(club):
    guest = club.guest()
    play_solo(club, guest)
    guest.ok("sign rude"), guest.ok("nick rude")
    club.mod.ok(f"moderate rename {guest.name} Marujo rude")
    club.mod.ok(f"moderate mute {guest.name} for=ever rude")
    assert [row["name"] for row in guest.ok("highscores").rows] == ["Marujo"]
    assert club.resume(guest).resumed["nick"] == "Marujo"
    guest = club.resume(guest)
    assert guest.refused("nick rude") == "muted"
    guest.ok(f"register Bento {PASSWORD}")
    assert guest.refused("say rude") == "muted"


@pytest.mark.parametrize("stopped", [False, True])
def test_the_operators_orders_are_logged_and_told_at_the_next_sign_in(server, stopped):
    ctl, ana, troll = Ctl(server.data), server.account("Ana"), server.account("Troll")
    start("duel", [ana, troll])
    win_duel(server, troll, ana)
    report = ana.ok("report troll cheats")["report"]
    troll.drop()
    if stopped:
        server.stop()
    assert "--for must be" in ctl.fails("mute", "troll", "--for", "soon")
    assert "not muted" in ctl.fails("unmute", "troll") and "taken" in ctl.fails("rename", "troll", "ANA")
    assert "not a moderator" in ctl.fails("demote", "ana")
    ctl("promote", "ana")
    said = ctl("mute", "troll", "--for", "2d", "--reason", "=rude", "--report", report)
    assert said.startswith("Muted Troll until 20")
    ctl("reset-standing", "troll")
    ctl("rename", "troll", "Bento")
    ctl("ban", "bento", "--for", "1h"), ctl("unban", "bento")
    assert ctl.rows("reports") == [] and ctl.column("outcome", "reports", "--all") == ["mute"]
    assert ctl.column("name", "moderators") == ["Ana"] and set(ctl.column("by", "log")) == {"(operator)"}
    acts = ["mute", "reset-standing", "rename", "ban", "unban"]
    assert ctl.column("act", "log", "--player", "bento") == acts[::-1]
    server.start() if stopped else server.restart(signal.SIGTERM)

    ana, bento = server.resume(ana), server.resume(troll)
    assert [notice["measure"] for notice in bento.take("notice")] == acts[:3]
    assert bento.ask("say hello")["reason"] == "=rude"
    start("duel", [ana, bento])
    win_duel(server, ana, bento)
    assert {row["name"]: row["played"] for row in ana.ok("top duel").rows} == {"Ana": "2", "Bento": "1"}
    ctl("check")
