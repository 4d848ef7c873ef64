"""Web Push. Every server here may post only to the test's own services, on loopback."""

import os
import time
from contextlib import closing
from pathlib import Path

import pytest
from games import befriend, start, to_move
from harness import PASSWORD, eventually
from operator_tools import Ctl
from proxy import make_certificate
from push_service import HANG, PushService

SITE = "https://naval.invalid"
DAY = 86400


@pytest.fixture
def certificate(tmp_path):
    return make_certificate(tmp_path)


@pytest.fixture
def service(certificate):
    with closing(PushService(certificate[0])) as service:
        yield service


@pytest.fixture
def other_service():
    with closing(PushService()) as service:
        yield service


@pytest.fixture
def start_pushing(start_server, service, certificate):
    def start_pushing(*more_services, rigged=False, **variables):
        services = ",".join([service.origin, *more_services])
        variables = {**os.environ, "SSL_CERT_FILE": str(certificate[1]), **variables}
        return start_server("--public-url", SITE, "--push-service", services, rigged=rigged, env=variables)

    return start_pushing


def win_while_away(server, player):
    """Gives the player one nudge, and returns its match's number."""
    loser = server.guest()
    match = start("duel", [loser, player], "clock=3d")
    player.ok("close")
    loser.ok("resign")
    return int(match)


def subscriptions(server):
    return [endpoint for (endpoint,) in server.sql("SELECT endpoint FROM push_subscriptions ORDER BY rowid")]


def another_sign_in(server, name):
    client = server.connect()
    client.ok("set shared=on")
    client.ok(f"login {name} {PASSWORD}")
    return client


def wait_for_earlier_posts(server, service):
    player = server.guest()
    device = service.device().subscribe(player)
    win_while_away(server, player)
    device.next()


def test_an_absent_player_is_told_of_an_invitation_a_move_a_warning_and_a_result(start_pushing, service):
    server = start_pushing(rigged=True)
    ana, joao = server.account("Ana"), server.account("João")
    befriend(ana, joao)
    joao.ok("set lang=pt")
    phone = service.device().subscribe(joao)
    match = int(ana.ok("create duel clock=3d")["match"])
    ana.ok("invite João")
    invitation = phone.next()
    assert (invitation.match, invitation.lang) == (match, "pt")
    assert (invitation.title, invitation.body) == ("Convite para uma partida", "Duelo contra Ana")
    assert invitation.claims["sub"] == SITE and invitation.claims["exp"] < time.time() + DAY

    joao.ok(f"join {match}")
    joao.ok("ready")
    ana.ok("ready")
    for player in joao, ana:
        player.wait("started")
    if to_move([ana, joao])[0] is joao:
        joao.ok("A1")
    joao.ok("close")
    ana.ok("A1")
    move = phone.next()
    assert (move.title, move.headers["Urgency"]) == ("Sua vez", "normal")

    server.advance(3 * DAY - 600)
    warning = phone.next()
    assert (warning.title, warning.headers["Urgency"]) == ("Seu tempo está acabando", "high")
    assert 0 < int(warning.headers["TTL"]) < int(move.headers["TTL"])

    ana.ok("resign")
    result = phone.next()
    assert (result.title, result.match) == ("Fim de partida", match)
    assert len({each.headers["Topic"] for each in (invitation, move, warning, result)}) == 1
    assert len(result.headers["Topic"]) == 32


def test_an_invitation_to_a_live_match_is_urgent_and_brief(start_pushing, service):
    server = start_pushing(rigged=True)
    ana, rui = server.account("Ana"), server.account("Rui")
    befriend(ana, rui)
    phone = service.device().subscribe(rui)
    rui.drop()
    ana.ok("create duel")
    ana.ok("invite Rui")
    headers = phone.next().headers
    assert (headers["TTL"], headers["Urgency"]) == ("900", "high")


def test_each_device_is_told_in_its_language_and_none_while_one_is_at_the_match(start_pushing, service):
    server = start_pushing()
    server.account("Ana").drop()
    desk, pocket = another_sign_in(server, "Ana"), another_sign_in(server, "Ana")
    desktop, phone = service.device().subscribe(desk), service.device().subscribe(pocket)
    pocket.ok("set lang=es")
    phone.subscribe(pocket)

    rival = server.guest()
    start("duel", [rival, desk], "clock=3d")
    for player in to_move([rival, desk]):
        player.ok("A1")
    rival.ok("resign")
    match = win_while_away(server, desk)
    told = [desktop.next(), phone.next()]
    assert [(each.match, each.lang) for each in told] == [(match, "en"), (match, "es")]
    assert told[0].headers["Topic"] != told[1].headers["Topic"]


def test_the_key_and_the_subscriptions_outlive_a_kill(start_pushing, service):
    server = start_pushing()
    player = server.guest()
    assert player.ok("push")["state"] == "off"
    device = service.device().subscribe(player)
    server.restart()
    player = server.resume(player)
    assert player.ok("push") == {"state": "on", "key": device.server_key}
    assert win_while_away(server, player) == device.next().match


def test_without_public_url_it_is_off_and_libcurl_is_not_loaded(server, service):
    player, device = server.guest(), service.device()
    assert player.ok("push") == {"state": "unavailable"}
    assert player.refused(f"push on {device.endpoint} {device.p256dh} {device.auth}") == "no-push"
    assert "libcurl" not in Path(f"/proc/{server.process.pid}/maps").read_text()


def test_other_endpoints_and_bad_keys_are_refused_at_once(start_pushing, service):
    server = start_pushing()
    player, device = server.guest(), service.device()
    for endpoint in [
        "https://push.invalid/a",
        f"{service.origin}@push.invalid/a",
        f"{service.origin}.push.invalid/a",
        f"https://push.invalid/{service.origin}",
        device.endpoint.replace("https:", "http:"),
        f"{service.origin}/{'a' * 2048}",
    ]:
        assert player.refused(f"push on {endpoint} {device.p256dh} {device.auth}") == "bad-endpoint", endpoint
    for words in [f"on {device.endpoint} {device.auth} {device.auth}", f"on {device.endpoint}", "of"]:
        assert player.refused(f"push {words}") == "bad-request", words
    assert server.connect().refused("push") == "sign-in"
    assert (subscriptions(server), service.connections) == ([], 0)


def test_a_service_that_is_struck_off_gets_nothing_more(start_pushing, service, other_service):
    server = start_pushing(other_service.origin)
    player = server.guest()
    other_service.device().subscribe(player)
    server.flags[-1] = service.origin
    server.restart()
    win_while_away(server, server.resume(player))
    wait_for_earlier_posts(server, service)
    assert other_service.connections == 0


ENDINGS = {
    "push off": lambda server, ana: ana.ok("push off"),
    "logout": lambda server, ana: ana.ok("logout"),
    "a new password elsewhere": lambda server, ana: another_sign_in(server, "Ana").ok("password another one"),
    "a reset password": lambda server, ana: Ctl(server.data)("reset-password", "Ana"),
    "a ban": lambda server, ana: Ctl(server.data)("ban", "Ana"),
    "deletion": lambda server, ana: ana.ok(f"unregister {PASSWORD}"),
    "a lapsed token": lambda server, ana: (ana.drop(), server.advance(31 * DAY)),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_subscription_ends_with(start_pushing, service, ending):
    server = start_pushing(rigged=True)
    ana = server.account("Ana")
    service.device().subscribe(ana)
    ENDINGS[ending](server, ana)
    eventually(lambda: subscriptions(server) == [])


def test_a_player_keeps_the_last_ten_and_a_browser_belongs_to_its_last_player(start_pushing, service):
    server = start_pushing()
    server.account("Ana").drop()
    devices = []
    for _ in range(11):
        ana = another_sign_in(server, "Ana")
        devices.append(service.device().subscribe(ana))
        ana.drop()
    assert subscriptions(server) == [device.endpoint for device in devices[1:]]
    devices[-1].subscribe(server.guest())
    assert server.resume(ana).ok("push")["state"] == "off"


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(start_pushing, service, status):
    server = start_pushing()
    player = server.guest()
    service.device((status, {})).subscribe(player)
    win_while_away(server, player)
    eventually(lambda: player.ok("push")["state"] == "off")


@pytest.mark.parametrize(
    "answer, pause", [((429, {"Retry-After": 120}), 120), ((429, {}), 30), ((503, {}), 30)]
)
def test_a_busy_device_is_left_alone_and_then_told_all(start_pushing, service, answer, pause):
    server = start_pushing(rigged=True)
    player = server.guest()
    device = service.device(answer).subscribe(player)
    first = win_while_away(server, player)
    assert device.next().match == first
    eventually(lambda: f"status {answer[0]}" in server.log())
    wait_for_earlier_posts(server, service)
    server.advance(pause - 1)
    second = win_while_away(server, player)
    wait_for_earlier_posts(server, service)
    assert device.posts.empty()
    server.advance(1)
    assert [device.next().match, device.next().match] == [first, second]
    assert device.path not in server.log()


@pytest.mark.parametrize("meanwhile", ["open {}", "logout"])
def test_a_message_that_waited_is_not_sent_once_it_is_unwanted(start_pushing, service, meanwhile):
    server = start_pushing(rigged=True)
    player = server.guest()
    device = service.device((429, {})).subscribe(player)
    match = win_while_away(server, player)
    device.next()
    eventually(lambda: "status 429" in server.log())
    player.ok(meanwhile.format(match))
    wait_for_earlier_posts(server, service)
    server.advance(30)
    wait_for_earlier_posts(server, service)
    assert device.posts.empty()


def test_no_redirect_is_followed_and_no_proxy_used(start_pushing, service, other_service):
    proxies = {name: other_service.origin for name in ("https_proxy", "all_proxy")}
    server = start_pushing(other_service.origin, no_proxy="", NO_PROXY="", **proxies)
    player = server.guest()
    service.device((307, {"Location": other_service.device().endpoint})).subscribe(player)
    win_while_away(server, player)
    eventually(lambda: "status 307" in server.log())
    assert other_service.connections == 0


def test_a_service_with_an_unknown_certificate_is_sent_nothing(start_pushing, service, tmp_path):
    (tmp_path / "other").mkdir()
    server = start_pushing(SSL_CERT_FILE=str(make_certificate(tmp_path / "other")[1]))
    player = server.guest()
    device = service.device().subscribe(player)
    win_while_away(server, player)
    eventually(lambda: "certificate" in server.log())
    assert device.posts.empty()


def test_a_service_that_hangs_holds_up_no_other_nor_a_shutdown(start_pushing, service, other_service):
    server = start_pushing(other_service.origin)
    for _ in range(20):
        player = server.guest()
        other_service.device(HANG).subscribe(player)
        win_while_away(server, player)
    eventually(lambda: other_service.connections == 16)
    wait_for_earlier_posts(server, service)
    assert server.stop() == 0
    assert "did not take" not in server.log(), "it waited until a post timed out"
