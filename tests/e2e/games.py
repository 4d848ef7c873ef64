"""Ways of setting up and playing matches. The layout is read from the database, as only a test can."""

import hashlib


def cells(rows, cols=None):
    return [f"{chr(65 + row)}{col + 1}" for row in range(rows) for col in range(cols or rows)]


def fleet_cells(fleet):
    return fleet.replace(",", "+").split("+")


def ships_of(server, match):
    """Each seat's cells."""
    [(fleets,)] = server.sql("SELECT fleets FROM matches WHERE id = ?", int(match))
    return [fleet_cells(fleet) for fleet in fleets.split("/")]


def water_of(server, match, side):
    [(bombs,)] = server.sql("SELECT bombs FROM matches WHERE id = ?", int(match))
    taken = set(sum(ships_of(server, match), bombs.split(",")))
    return [cell for cell in cells(side) if cell not in taken]


def commitment(over):
    return hashlib.sha256(f"{over['salt']}|{over['fleets']}|{over['bombs']}".encode()).hexdigest()


def start(mode, players, private=None):
    """Seats the players in this order, and returns the match's number once it has started.

    `private` is None for matchmaking, or else the options of `create`."""
    if private is None:
        for player in players:
            seat = player.ok(f"find {mode} {len(players) if mode == 'minefield' else ''}")
    else:
        seat = players[0].ok(f"create {mode} {len(players)} {private}")
        for player in players[1:]:
            player.ok(f"join {seat['match']} {seat['code']}")
    if mode != "minefield":
        for player in players[1:]:
            player.ok("ready")
        players[0].ok("start" if mode == "melee" else "ready")
    for player in players:
        player.started = player.wait("started", match=seat["match"])
        player.code = seat.get("code")
    return seat["match"]


def to_move(players):
    """The player whose turn it is, and then the others."""
    turn = int(players[0].ok("board")["turn"])
    return sorted(players, key=lambda player: (player.seat - turn) % 10)


def fire_once_each(server, players):
    """At water, or in a melee at the same cell. After that the match counts."""
    board = players[0].ok("board")
    if board["mode"] == "melee":
        for player in players:
            player.ok("A1")
        return
    water = water_of(server, board["match"], 10 if board["mode"] == "duel" else 7)
    for player, cell in zip(to_move(players), water):
        player.ok(cell)


def win_duel(server, winner, loser, but_last=False):
    """Returns the winning cell, which is left unfired if asked."""
    ships = ships_of(server, winner.match)
    misses = (cell for cell in cells(10) if cell not in ships[winner.seat])
    for cell in ships[loser.seat]:
        if to_move([winner, loser])[0] is loser:
            loser.ok(next(misses))
        if not (but_last and cell == ships[loser.seat][-1]):
            winner.ok(cell)
    return cell


def play_solo(server, player, misses=0):
    match = player.ok("solo")["match"]
    shots = water_of(server, match, 10)[:misses] + ships_of(server, match)[0]
    for first in range(0, len(shots), 3):
        player.ok(" ".join(shots[first:first + 3]))
    return match


def befriend(one, other):
    one.ok(f"friend add {other.name}")
    other.ok(f"friend add {one.name}")
    one.take()
    other.take()
