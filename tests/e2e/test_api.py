"""The JSON API, and the pages that other sites may frame."""

import html
import json
import re
from pathlib import Path

import jsonschema
import pytest
from api import Api, fetch
from competing import accounts, begin, ended, lose, organise
from games import fire_once_each, play_solo, ships_of, start, to_move, win_duel
from harness import at_once

OPENAPI_SCHEMA = Path("/usr/share/openapi-specification/schemas/v3.0/schema.json")


def cells_of(page):
    """The text of each row's cells."""
    return [
        [html.unescape(re.sub("<.*?>", "", cell)) for cell in re.findall("<t[dh][^>]*>(.*?)</t[dh]>", row)]
        for row in re.findall("<tr>(.*?)</tr>", page.text)
    ]


def test_the_description_is_valid_openapi(server):
    description = json.loads(fetch(server, "/api/v1/openapi.json").text)
    jsonschema.validate(description, json.loads(OPENAPI_SCHEMA.read_text()))
    api = Api(server)
    for reference in re.findall(r'"\$ref": "(.*?)"', json.dumps(description)):
        assert api.resolved({"$ref": reference})
    api.check("/highscores", 200, {"rows": []})
    for wrong in ({"rows": [], "more": 1}, {"rows": [{"kind": "highscore"}]}):
        with pytest.raises(jsonschema.ValidationError):
            api.check("/highscores", 200, wrong)


def test_every_route_and_kind_of_row_is_as_described(rigged):
    server, api = rigged, Api(rigged)
    ana, bia, cid = accounts(server, 3)
    solo = play_solo(server, ana)
    duel = start("duel", [ana, bia])
    server.advance(int(ana.started["clock"]) + 1)
    ana.wait("passed")
    win_duel(server, ana, bia)
    minefield = start("minefield", [ana, bia])
    fire_once_each(server, [ana, bia])
    bia.ok("resign")
    melee = start("melee", [ana, bia], private="")
    ana.ok(ships_of(server, melee)[bia.seat][0])
    bia.ok("A1")
    bia.ok("resign")
    for match in (solo, duel, minefield, f"{melee}?code={ana.code}"):
        assert api.rows(f"matches/{match}")[-1]["kind"] == "over"

    number = organise(cid, "format=swiss mode=duel start=1h", ana, bia, start=False)
    cid.ok(f"tournament bot {number} easy")
    assert api.rows("tournaments")[0]["ms"] > 0
    cid.ok(f"tournament start {number}")
    assert len(api.rows(f"tournaments/{number}?round=1", "entrant")) == 3
    cid.ok("find duel")
    assert api.rows("matches?mode=duel&limit=5")[0]["players"] == ["cid"]
    assert api.rows("highscores")[0]["match"] == int(solo)
    assert [row["name"] for row in api.rows("top/duel?by=wins&offset=1")] == ["bia"]
    assert api.get("players/ana")["best"] == 25
    assert [row["match"] for row in api.rows("players/ana/history")] == [int(minefield), int(duel), int(solo)]
    api.get("openapi.json")

    robot = server.account("robot")
    robot.ok("program on")
    play_solo(server, robot)
    assert api.rows("highscores?among=programs")[0]["program"] is True
    assert {row["bot"] for row in api.rows("top/duel?among=programs")} == {"easy", "normal", "hard"}
    for request in ("create duel", "bot easy", "ready"):
        robot.ok(request)
    robot.wait("turn", seat=0)
    robot.ok("A1")
    robot.wait("turn", seat=0)
    robot.ok("resign")
    assert api.rows("players/robot", "versus")[0]["played"] == 1
    assert api.rows("players/robot/history")[0]["programs"] == [0]

    schemas = api.description["components"]["schemas"].values()
    kinds = {each["properties"]["kind"]["enum"][0] for each in schemas if "kind" in each["properties"]}
    assert (api.routes_seen, api.kinds_seen) == (set(api.description["paths"]), kinds)


def test_custom_rules_are_as_described(server):
    api, rules = Api(server), "size=8x12 fleet=4,T shots=ships"
    ana, bia = accounts(server, 2)
    number = organise(ana, f"format=swiss mode=custom {rules}", ana, bia)
    match = begin(ana, bia)["match"]
    assert api.get(f"tournaments/{number}")["size"] == api.rows("tournaments")[0]["size"] == "8x12"
    for row in (api.rows("matches")[0], api.rows(f"matches/{match}")[0]):
        assert (row["rows"], row["fleet"], row["shots"]) == (8, ["T", "4"], "ships")
    assert fetch(server, f"/embed/tournament/{number}").status == 200
    assert fetch(server, "/embed/rankings/custom").status == 400


def test_values_keep_their_types(server):
    api = Api(server)
    players = [server.account(name) for name in ("yes", "João")]
    duel = start("duel", players)
    win_duel(server, *players)
    signer = server.guest()
    play_solo(server, signer)
    signer.ok("sign 007")
    assert api.rows("highscores")[0]["name"] == "007"
    assert [row["name"] for row in api.rows("top/Duel")] == ["yes", "João"]
    assert api.get("players/JO%C3%83O")["name"] == "João"
    started, *_, over = api.rows(f"matches/{duel}")
    assert started["fleet"] == ["5", "4", "3", "3", "2"] and started["rated"] is True
    assert over["bombs"] == []
    assert api.rows(f"players/{signer.name}/history")[0]["places"] == [1]
    told = server.connect().ok("profile yes").rows[0]
    assert api.rows("players/yes")[0]["mu"] == float(told["mu"])


def test_it_shows_only_what_a_visitor_sees(server):
    api = Api(server)
    ana, bia, cid, dan = accounts(server, 4)
    public, private = start("duel", [ana, bia]), start("duel", [cid, dan], private="")
    fire_once_each(server, [ana, bia])
    assert {row["kind"] for row in api.rows(f"matches/{public}")} == {"started", "turn", "shot"}
    assert [row["match"] for row in api.rows("matches")] == [int(public)]
    assert [row["match"] for row in server.connect().ok("matches").rows] == [public]
    assert api.refusal(f"matches/{private}", 403) == "not-invited"
    assert not api.rows(f"matches/{private}?code={cid.code}", "fleet")
    to_move([cid, dan])[0].ok("resign")
    assert api.refusal(f"matches/{private}?code=wrong", 403) == "not-invited"
    assert api.rows("players/cid/history") == []

    made = cid.ok("tournament create format=swiss mode=duel private=yes Turma")
    number, code = made["tournament"], made["code"]
    dan.ok(f"tournament join {number} code={code} student 4711")
    assert api.rows("tournaments") == []
    assert api.refusal(f"tournaments/{number}", 403) == "not-invited"
    assert fetch(server, f"/embed/tournament/{number}").status == 403
    for path in ("/api/v1/tournaments", "/embed/tournament"):
        shown = fetch(server, f"{path}/{number}?code={code}").text
        assert "dan" in shown and "student" not in shown


def test_refusals_have_a_fitting_status(server):
    api = Api(server)
    room = server.account("ana").ok("find duel")["match"]
    for address, status, code in [
        ("players/nobody", 404, "no-such-player"),
        ("players/%FF", 400, "bad-request"),
        ("players/limit=5/history", 400, "bad-request"),
        ("matches/99", 404, "no-such-match"),
        (f"matches/{room}", 409, "not-started"),
        ("tournaments/99", 404, "no-such-tournament"),
        ("tournaments/create", 400, "bad-request"),
        ("top/chess", 400, "bad-request"),
        ("top/duel?limit=101", 400, "bad-request"),
        ("top/duel?limit=1&limit=2", 400, "bad-request"),
        ("top/duel?limit=1%20by=wins", 400, "bad-request"),
        ("top/duel?colour=%", 400, "bad-request"),
        ("top/duel?lang=xx", 400, "bad-request"),
    ]:
        assert api.refusal(address, status) == code, address
    assert "ninguém" in api.get("players/ningu%C3%A9m?lang=pt-BR", 404)["text"]
    assert api.get("matches/99?lang=pt", 404) != api.get("matches/99", 404)
    assert json.loads(fetch(server, "/api/v1/nope").text)["text"] == "There is nothing at this address."
    assert fetch(server, "/api/v1/top/duel/?by=&_=17&LIMIT=5").status == 200
    for method, path, status in [("GET", "/api/v2/highscores", 404), ("POST", "/api/v1/highscores", 405)]:
        response = fetch(server, path, method)
        assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (status, "*")
        assert set(json.loads(response.text)) == {"error", "text"}


@pytest.mark.parametrize("path", ["/api/v1/highscores", "/embed/highscores"])
def test_an_etag_holds_until_the_reply_changes(server, path):
    first = fetch(server, path)
    etag = first.headers["ETag"]
    again, head = fetch(server, path, If_None_Match=etag), fetch(server, path, "HEAD")
    assert (again.status, again.text, again.headers["ETag"]) == (304, "", etag)
    assert again.headers["Content-Security-Policy"] == first.headers["Content-Security-Policy"]
    assert (head.text, head.headers["Content-Length"]) == ("", first.headers["Content-Length"])
    play_solo(server, server.guest())
    assert fetch(server, path, If_None_Match=etag).status == 200


def test_only_the_api_is_open_to_other_origins(server):
    asked = fetch(server, "/api/v1/top/duel", "OPTIONS", Access_Control_Request_Headers="if-none-match")
    assert (asked.status, asked.headers["Access-Control-Allow-Origin"]) == (204, "*")
    assert "If-None-Match" in asked.headers["Access-Control-Allow-Headers"]
    assert "ETag" in fetch(server, "/api/v1/top/duel").headers["Access-Control-Expose-Headers"]
    assert fetch(server, "/", "OPTIONS").status == 405
    for path in ("/", "/healthz", "/metrics"):
        assert "Access-Control-Allow-Origin" not in fetch(server, path).headers


def test_many_at_once_are_all_answered(server):
    asking = [lambda: fetch(server, "/api/v1/top/duel").status] * 40
    assert at_once(*asking) == [200] * 40


def test_under_a_base_path(start_server):
    server = start_server("--base-path", "/naval")
    assert json.loads(fetch(server, "/naval/api/v1/highscores").text) == {"rows": []}
    description = json.loads(fetch(server, "/naval/api/v1/openapi.json").text)
    assert description["servers"] == [{"url": "/naval/api/v1"}]
    addresses = re.findall('(?:href|src)="(.*?)"', fetch(server, "/naval/embed/highscores").text)
    assert len(addresses) == 3
    assert all(each.startswith("/naval/") and fetch(server, each).status == 200 for each in addresses)


def test_embeds_show_the_tables_and_keep_text_as_text(server):
    ana, bia = accounts(server, 2)
    number = ana.ok("tournament create format=knockout mode=duel <b>Taça</b> & co")["tournament"]
    for entrant in (ana, bia):
        entrant.ok(f"tournament join {number}")
        entrant.ok(f"compete {number}")
    ana.ok(f"tournament start {number}")
    lose(ana, bia)
    ended(ana, number)
    page = fetch(server, f"/embed/tournament/{number}?limit=1")
    assert "<b>" not in page.text and "<b>Taça</b> & co" in html.unescape(page.text)
    assert cells_of(page) == [["#", "name", "score", "wins", "played"], ["1", "bia", "1", "1", "1"]]

    start("duel", [ana, bia])
    win_duel(server, ana, bia)
    page = fetch(server, "/embed/rankings/duel?by=wins&theme=dark&refresh=30", Accept_Language="pt-BR")
    assert [row[:2] for row in cells_of(page)] == [["#", "nome"], ["1", "ana"], ["2", "bia"]]
    assert 'data-theme="dark"' in page.text and 'content="30"' in page.text

    guest = server.guest()
    play_solo(server, guest)
    guest.ok('sign <i a="x">')
    for path in ("/embed/highscores", "/embed/rankings/solo"):
        assert cells_of(fetch(server, path))[1][1] == '<i a="x">'
    assert "<i>" not in fetch(server, "/embed/rankings/%3Ci%3E").text


def test_a_frame_leads_to_the_club_by_its_name(start_server):
    server = start_server("--site-name", "Mar & <Guerra>")
    assert "Mar &#38; &#60;Guerra&#62;</a>" in fetch(server, "/embed/highscores").text


def test_only_embeds_can_be_framed(server):
    def can_be_framed(path):
        headers = fetch(server, path, Accept="text/html").headers
        return "frame-ancestors" not in headers["Content-Security-Policy"]

    assert all(map(can_be_framed, ["/embed/highscores", "/embed/rankings/duel", "/embed/tournament/9"]))
    others = ["/", "/rankings/duel", "/embedded", "/index.en.html", "/api/v1/highscores", "/nothing"]
    assert not any(map(can_be_framed, others))
    assert "<script" not in fetch(server, "/embed/../account").text
