"""Organises tournaments and plays in them, for the tests."""

from games import cells
from harness import eventually


def accounts(server, count):
    return [server.account(name) for name in "ana bia cid dan eva fia gil".split()[:count]]


def organise(boss, options, *entrants, compete=True, start=True):
    made = boss.ok(f"tournament create {options} Noite de sexta")
    number = made["tournament"]
    for entrant in entrants:
        entrant.ok(f"tournament join {number} code={made.get('code', '')}")
        if compete:
            entrant.ok(f"compete {number}")
    if start:
        boss.ok(f"tournament start {number}")
    return number


def show(client, number):
    return client.ok(f"tournament show {number}")


def column(client, number, key):
    return {row["name"]: row[key] for row in show(client, number).of("entrant")}


def ended(client, number):
    return eventually(lambda: "reason" in (shown := show(client, number)) and shown)


def begin(*players):
    """Their next game, once it has started."""
    paired = [player.wait("paired") for player in players][0]
    for player in players:
        player.ok("ready")
    for player in players:
        player.wait("started", match=paired["match"])
    return paired


def lose(loser, *others):
    paired = begin(loser, *others)
    loser.ok("resign")
    return paired


def take_part(client, number, side):
    """Plays as a simple program does, from wherever it is, and returns the `tournament-over`."""
    untried = {}
    client.send(f"compete {number}", "ready", "board")
    while True:
        line = client.read()
        client.events.clear()
        if line.kind == "tournament-over":
            return line
        if line.kind == "paired":
            client.send("ready")
        own_turn = line.get("turn" if line.kind == "board" else "seat") == str(client.seat)
        if line.kind == "board" and "seat" in line:
            client.match, client.seat = line["match"], int(line["seat"])
            own_turn = line.get("turn") == line["seat"] or "round" in line
        if line.kind in ("round", "repeated", "own-ship") or (line.kind in ("turn", "board") and own_turn):
            left = untried.setdefault(client.match, cells(side))
            client.send(left.pop() if left else "A1")
