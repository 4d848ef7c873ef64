"""Rankings of a period, in the protocol, the API, the frames and navalctl."""

import csv
import re
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta, timezone

import pytest
from api import Api, fetch
from competing import accounts
from games import fire_once_each, start
from harness import PASSWORD
from operator_tools import Ctl


def beat(server, winner, loser, at=None, private=None):
    """A duel that counts, which is then moved to end at that time."""
    match = start("duel", [winner, loser], private)
    fire_once_each(server, [winner, loser])
    loser.ok("resign")
    change = int(winner.wait("rating", match=match)["change"]) if private is None else None
    if at:
        with closing(sqlite3.connect(server.data / "naval.db")) as database, database:
            ended = round(datetime.fromisoformat(at + "+00:00").timestamp() * 1000)
            database.execute("UPDATE matches SET ended_at = ? WHERE id = ?", (ended, match))
    return change


def table(client, options, *keys):
    rows = client.ok(f"top duel {options}").rows
    return [" ".join(row.get(key, "-") for key in ("rank", "name", *(keys or ["wins"]))) for row in rows]


def exported(server, *flags):
    return list(csv.DictReader(Ctl(server.data)("export", "standings", *flags).splitlines()))


def test_a_period_counts_only_what_was_won_in_it(server):
    ana, bia, cid, dan = accounts(server, 4)
    beat(server, ana, bia, "2020-02-29T23:59:59.999")
    gained = beat(server, bia, ana, "2020-03-01T00:00:00")
    beat(server, dan, cid, "2020-03-15T12:00:00", private="")
    gained += beat(server, bia, ana, "2020-03-31T23:59:59.999")
    beat(server, ana, bia, "2020-04-01T00:00:00")

    march = ["1 bia 2", "2 dan 1", "3 ana 0", "3 cid 0"]
    assert table(ana, "period=2020-03") == table(ana, "since=2020-03-01 until=2020/3/31") == march
    assert table(ana, "period=2020-03 offset=3 limit=1") == march[3:]
    assert table(ana, "period=2020-03 by=rating", "change", "played", "rating")[0] == f"1 bia {gained} 2 -"
    assert len(table(ana, "period=2020-03 by=rating")) == 2
    for dates in ("until=2020-02-29", "since=2020-03-31T21:00-03:00", "since=2020-04-01+00:00"):
        assert table(ana, dates) == ["1 ana 1", "2 bia 0"]
    assert table(ana, "period=all") == table(ana, "")
    assert ana.ok("top minefield period=2020-03").rows == table(ana, "period=2020-03 among=programs") == []

    shown = Api(server).get("top/duel?since=2020-03-01T00:00+00:00&until=2020-03-31")
    assert (shown["since"], shown["until"]) == ("2020-03-01T00:00:00Z", "2020-03-31T23:59:59Z")
    assert [f"{row['rank']} {row['name']} {row['wins']}" for row in shown["rows"]] == march
    frame = fetch(server, "/embed/rankings/duel?period=2020-03").text
    assert "2020-03-01 – 2020-03-31" in frame and f">{gained:+}<" in frame
    assert server.connect(draw=True).ok("top duel since=2020-03-01").prose[0] == "Since 2020-03-01 (UTC)"

    rows = exported(server, "--period", "2020-03")
    assert rows == exported(server, "--mode", "duel", "--since", "2020-03-01", "--until", "2020-03-31")
    assert [f"{row['rank']} {row['name']} {row['wins']}" for row in rows] == march
    assert [row["change"] for row in rows[:2]] == [str(gained), ""]
    assert exported(server, "--period", "2020-03", "--player", "DAN") == rows[1:2]


def test_weeks_start_on_monday_and_months_on_the_first(rigged):
    ana, bia = accounts(rigged, 2)
    beat(rigged, ana, bia)
    [(ended,)] = rigged.sql("SELECT ended_at FROM matches")
    today = datetime.fromtimestamp(ended // 1000, timezone.utc).replace(hour=0, minute=0, second=0)

    def bounds(period):
        reply = ana.ok(f"top duel period={period}")
        since, until = (datetime.fromisoformat(reply[key]) for key in ("since", "until"))
        return since, until + timedelta(seconds=1), len(reply.rows)

    monday, week, first = today - timedelta(days=today.weekday()), timedelta(weeks=1), today.replace(day=1)
    assert bounds("Week") == bounds("this-week") == (monday, monday + week, 2)
    assert bounds("last-week") == (monday - week, monday, 0)
    assert bounds("month") == (first, (first + timedelta(days=31)).replace(day=1), 2)
    assert bounds("last-month") == ((first - timedelta(days=1)).replace(day=1), first, 0)


def test_a_period_that_holds_everything_agrees_with_the_standings(server):
    ana, bia, cid, dan = players = accounts(server, 4)
    for winner, loser in [(ana, bia), (bia, cid), (cid, dan), (ana, dan)]:
        beat(server, winner, loser)
    start("duel", [ana, bia])
    ana.ok("resign")  # nobody fired
    start("melee", players[:3])
    fire_once_each(server, players[:3])
    for player in players[:2]:
        player.ok("resign")
    Ctl(server.data)("ban", "bia")
    dan.ok(f"unregister {PASSWORD}")
    for request in ("top duel by=wins", "top duel by=points", "top melee by=wins"):
        always, season = (ana.ok(request + period).rows for period in ("", " since=2000-01-01"))
        for row in always + season:
            row.pop("rating", row.pop("change", None))
        assert always == season and {row["name"] for row in season} == {"ana", "cid"}


@pytest.mark.parametrize(
    "options, cause",
    [
        ("period=fortnight", "fortnight"),
        ("period=2020-13", "2020-13"),
        ("since=01/02/2020", "01/02/2020"),
        ("until=2021-02-29", "2021-02-29"),
        ("since=2020-03-02 until=2020-03-01", "before it begins|is after"),
        ("period=week since=2020-03-01", "either"),
    ],
)
def test_a_bad_period_is_refused_with_its_cause(server, options, cause):
    refusal = server.connect().ask(f"top duel {options}")
    assert refusal.kind == "bad-request" and re.search(cause, refusal["text"])
    flags = [f"--{option}" for option in options.split()]
    assert re.search(cause, Ctl(server.data).fails("export", "standings", *flags))


def test_the_terminal_ranks_by_period(server, window, piped):
    ana, bia = accounts(server, 2)
    gained = beat(server, ana, bia, "2020-03-15T12:00:00")
    row = rf"1 +ana +\+{gained} +1 +1"
    game = window(port=server.port)
    game.choose("High scores")
    game.expect("[Solo]")
    game.choose("Duel")
    game.expect("ana", "p period")
    game.press("p", "p")
    game.expect("This month", "No match counts in this period.")
    game.press("d")
    game.enter("2020-03-01 2020-03-31")
    game.until(lambda screen: "2020-03-01 – 2020-03-31" in screen and re.search(row, screen))

    lines = piped(port=server.port)
    lines.type("top period=2020-03")
    assert re.search(row, lines.expect("bia"))
