"""What lets a client do without copies of the rules, and without words of its own for refusals."""

import pytest
from games import start

RULES = ["rows", "cols", "fleet", "touch", "shots", "again"]


def rules_in(line):
    return [line[key] for key in RULES]


def test_modes_needs_no_sign_in_and_words_the_rules_as_help_does(server):
    client = server.connect()
    for language, duel in [("en", "Duel"), ("pt", "Duelo")]:
        client.ok(f"set lang={language}")
        modes = {row["mode"]: row for row in client.ok("modes").rows}
        assert modes["duel"]["title"] == duel
        assert "size=8x12" in client.ok("help custom").prose[0]
        del modes["custom"]
        for name, row in modes.items():
            helped = " ".join(" ".join(client.ok(f"help {name}").prose).split())
            assert helped.endswith(row["rules"].replace(" | ", " "))


@pytest.mark.parametrize(
    "mode, seats, rules",
    [
        ("duel", 2, "10 10 5,4,3,3,2 yes 1 no"),
        ("minefield", 3, "7 7 1,1,1,1,1,1,1,1 yes 1 no"),
        ("melee", 2, "5 5 2,2,2 no 1 no"),
    ],
)
def test_a_seat_and_a_start_carry_the_rules_of_that_match(server, mode, seats, rules):
    players = [server.guest() for _ in range(seats)]
    created = players[0].ok(f"create {mode} {seats}")
    assert rules_in(created) == rules.split()
    players[0].ok("leave")
    match = start(mode, players)
    assert rules_in(players[0].ok(f"replay {match}").rows[0]) == rules.split()


def test_a_refusal_has_plain_words_only_for_a_client_that_draws_for_itself(server):
    assert server.guest().ask("friends")["plain"] == "That needs an account."
    assert "plain" not in server.guest(draw=True).ask("friends")
