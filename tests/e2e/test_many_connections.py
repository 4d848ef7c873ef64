"""One player on several connections, and one connection at several live matches."""

from urllib.request import urlopen

from games import start, to_move
from harness import PASSWORD, at_once, eventually


def metric(server, name):
    with urlopen(f"http://127.0.0.1:{server.http_port}/metrics") as page:
        lines = page.read().decode().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(name))


def shared(server, player):
    device = server.connect()
    assert device.ok("set shared=on")["shared"] == "on"
    device.resumed = device.ok(f"resume {player.token}")
    return device


def duels(server, count):
    """Two programs, and for each match between them, the one that is to fire."""
    programs = [server.guest(), server.guest()]
    for program in programs:
        program.ok(f"set seats={count}")
    return programs, {start("duel", programs, private=""): to_move(programs)[0] for _ in range(count)}


def test_a_shared_connection_neither_replaces_nor_is_replaced(server):
    ana, bia = server.account("ana"), server.account("bia")
    match = start("duel", [ana, bia])
    page = shared(server, ana)
    assert page.resumed["match"] == match
    first, second = to_move([ana, bia])
    first.ok("A1")
    assert not page.take() and page.refused("board") == "no-match"
    assert page.refused("find duel") == "busy"

    page.ok(f"open {match}")
    second.ok("A1")
    assert [event.kind for event in page.take()] == ["shot", "turn"]
    server.resume(ana)
    assert ana.wait("bye")["reason"] == "replaced"
    page.ok("resign")
    assert page.wait("over") and not bia.take("away", "back")


def test_a_player_is_away_only_when_none_of_their_connections_is_at_the_match(server):
    ana, bia = server.guest(), server.guest()
    match = start("duel", [ana, bia])
    phone, desktop = shared(server, ana), shared(server, ana)
    phone.ok(f"open {match}")
    ana.drop()
    assert not bia.take("away")
    phone.ok("close")
    desktop.ok(f"in {match} board")
    assert [event.kind for event in bia.take("away", "back")] == ["away"]
    desktop.ok(f"open {match}")
    assert [event.kind for event in bia.take("away", "back")] == ["back"]


def test_a_page_may_watch_and_play_alone_beside_its_players_program(server):
    ana = server.guest()
    live = start("duel", [ana, server.guest()])
    other = start("duel", [server.guest(), server.guest()])
    page = shared(server, ana)
    page.ok("solo")
    page.ok(f"watch {other}")
    assert ana.ok("board")["match"] == live


def test_a_ninth_shared_connection_is_refused_and_changes_nothing(server):
    ana = server.account("ana")
    devices = [shared(server, ana) for _ in range(8)]
    ninth = server.connect()
    ninth.ok("set shared=on")
    assert ninth.refused(f"resume {ana.token}") == "too-many"
    ninth.ok("guest")
    assert ninth.refused(f"login ana {PASSWORD}") == "too-many"
    assert ninth.ok("profile")["name"] == ninth.name
    assert ninth.refused("set shared=off") == "signed-in"
    devices[0].drop()
    ninth.ok(f"login ana {PASSWORD}")


def test_a_connection_ends_with_its_token(server):
    ana = server.account("ana")
    tab = shared(server, ana)

    def log_in():
        device = server.connect()
        device.ok("set shared=on")
        device.ok(f"login ana {PASSWORD}")
        return device

    phone, desktop = log_in(), log_in()
    ana.ok("logout")
    assert tab.wait("bye")["reason"] == "signed-out"
    desktop.ok("games")
    phone.ok(f"password {PASSWORD}")
    assert desktop.wait("bye")["reason"] == "signed-out"
    desktop = log_in()
    phone.ok(f"unregister {PASSWORD}")
    assert desktop.wait("bye")["reason"] == "deleted"


def test_a_program_plays_up_to_50_live_matches(server):
    (ana, bia), first_of = duels(server, 50)
    reply = ana.ask("find duel")
    assert reply.kind == "too-many" and "50 live matches" in reply["text"]
    for match, first in first_of.items():
        first.ok(f"in {match} A1")
    for program in (ana, bia):
        assert [event["match"] for event in program.take("shot")] == list(first_of)
    bia.ok("set seats=3")
    assert bia.refused("find duel") == "busy" and bia.refused("set seats=51") == "bad-request"


def test_a_program_is_never_paired_with_itself(server):
    ana = server.guest()
    ana.ok("set seats=2")
    assert ana.ok("find duel")["match"] != ana.ok("find duel")["match"]


def test_a_program_comes_back_to_all_its_matches(server):
    (ana, bia), first_of = duels(server, 3)
    server.restart()
    bia = server.resume(bia)
    bia.ok("set seats=3")
    again = server.connect()
    again.ok("set seats=3")
    again.ok(f"resume {ana.token}")
    assert {event["match"] for event in bia.take("back") if event["seat"] == "0"} == set(first_of)


def test_pipelined_shots_in_different_matches_share_a_commit_and_are_answered_in_order(rigged):
    (ana, bia), first_of = duels(rigged, 20)
    for match, first in first_of.items():
        if first is bia:
            bia.ok(f"in {match} A1")
    rigged.rig("stall")
    shots = [f"in {match} {'Z99' if index == 18 else 'B2'}" for index, match in enumerate(first_of)]
    bia.send("say this holds the writer")
    rigged.rig("await-stall")
    ana.send(*shots, f"in {min(first_of)} B3", "ping")
    # The nineteenth is refused at once, so by then all before it are with the store.
    eventually(lambda: metric(rigged, 'naval_refusals_total{code="bad-cell"}') == 1)
    before = metric(rigged, "naval_commit_seconds_count")
    rigged.rig("unstall")
    kinds = [ana.reply().kind for _ in range(22)]
    assert kinds == ["fire"] * 18 + ["bad-cell", "fire", "not-your-turn", "ping"]
    assert metric(rigged, "naval_commit_seconds_count") - before <= 4


def test_a_program_hears_every_match_to_its_end_whatever_else_it_asks(server):
    (ana, bia), matches = duels(server, 50)
    at_once(
        lambda: [bia.ok(f"in {match} resign") for match in matches],
        lambda: [ana.ok("set seats=50") for _ in range(200)],
    )
    assert {event["match"] for event in ana.take("over")} == set(matches)

    cid = server.guest()
    match = start("minefield", [ana, bia, cid])
    ana.ok("resign")
    ana.ok("find duel")
    cid.ok("resign")
    assert [event["match"] for event in ana.take("over")] == [match]


def test_a_connection_stops_being_a_watcher_when_its_player_sits_down(server):
    ana, bia, watcher = server.guest(), server.guest(), server.guest()
    match = ana.ok("find minefield")["match"]
    page = shared(server, bia)
    for onlooker in (page, watcher):
        onlooker.ok(f"watch {match}")
    bia.ok(f"join {match}")
    watcher.ok("say for watchers")
    assert [(event.kind, event["seat"]) for event in page.take("started", "said")] == [("started", "1")]
