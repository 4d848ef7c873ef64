#!/usr/bin/env python3
"""Plays duels through Naval's text door. To make it stronger, change `choose`."""
import argparse
import os
import random
import re
import socket
import sys
import time

Cell = tuple[int, int]  # row and column, from 0
FIELD = re.compile(r'(\w+)=(?:"((?:[^"\\]|\\.)*)"|(\S*))')
HARMLESS = ("err bad-cell", "err repeated", "err not-your-turn", "err not-open",
            "err busy", "err not-invited", "err no-such-match")
LONGEST_CLOCK = 120  # seconds a shot, in a challenge: nobody else can be played meanwhile


def choose(untried: set[Cell], wounds: set[Cell]) -> Cell:
    """Next to a hit on a ship that is still afloat, or else on one colour of a chessboard."""
    beside = {(row + down, col + right) for row, col in wounds
              for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0)]}
    white = {(row, col) for row, col in untried if (row + col) % 2 == 0}
    return random.choice(list(beside & untried or white or untried))


def parse(line: str) -> tuple[str, dict[str, str]]:
    """'* turn seat=0' gives ('* turn', {'seat': '0'})."""
    fields = {key: re.sub(r"\\(.)", r"\1", quoted) or bare for key, quoted, bare in FIELD.findall(line)}
    return " ".join(line.split()[:2]), fields


def cell_of(name: str) -> Cell:
    return ord(name[0]) - ord("A"), int(name[1:]) - 1


class Duel:
    """What we know of one match."""

    def __init__(self, seat: str = "") -> None:
        self.seat = seat
        self.turn = ""
        self.untried = {(row, col) for row in range(10) for col in range(10)}
        self.wounds: set[Cell] = set()

    def see(self, shot: dict[str, str]) -> None:
        self.untried.remove(cell_of(shot["cell"]))
        if shot["result"] == "hit":
            self.wounds.add(cell_of(shot["cell"]))
        elif shot["result"] == "sunk":
            self.wounds -= {cell_of(name) for name in shot["ship"].split("+")}

    def move(self) -> str:
        row, col = choose(self.untried, self.wounds)
        return f"fire {chr(ord('A') + row)}{col + 1}"

    def outcome(self, over: dict[str, str]) -> str:
        if over["result"] == "aborted":
            return f"Match {over['match']} was aborted."
        outcome = "Won" if over["places"].split(",")[int(self.seat)] == "1" else "Lost"
        return f"{outcome} match {over['match']} after {100 - len(self.untried)} shots."


def play(server: socket.socket, options: argparse.Namespace) -> None:
    """Exits once there is nothing more to play, and returns if the connection is lost."""
    def send(*requests: str) -> None:
        server.sendall("".join(request + "\n" for request in requests).encode())

    # Requests are handled in order, so there is no need to wait for each `ok`.
    account = f"{options.name} {os.environ.get('NAVAL_PASSWORD')}"
    send("set draw=off", f"login {account}" if options.name else "guest")
    sit_down = ["create duel pause=0", f"bot {options.against}"] if options.against else ["find duel"]

    duel = Duel()
    challenges: set[str] = set()  # the matches that we are invited to
    for line in server.makefile(encoding="utf-8"):
        kind, fields = parse(line)
        if kind in ("* shot", "= shot") and fields["seat"] == duel.seat:
            duel.see(fields)
            if options.games == 1:
                print(fields["cell"], fields["result"])
        elif kind in ("* turn", "= turn", "ok replay"):
            duel.turn = fields.get("seat", duel.turn)
            if duel.seat and duel.turn == duel.seat and kind != "= turn":
                send(duel.move())
        elif kind in ("* started", "= started"):
            duel = Duel(fields["seat"])
        elif kind in ("* over", "= over") and duel.seat:
            print(duel.outcome(fields), flush=options.stays)
            duel = Duel()
            options.played += 1
            if options.played == options.games:
                sys.exit()
            if not options.stays:
                send(*sit_down, "ready")
        elif kind in ("ok guest", "ok login", "ok register"):
            if options.as_program:
                send("program on")
            if options.challenges:
                send("set challenges=duel")
            if options.contest:
                send(f"compete {options.contest}")
            if "match" in fields:  # it was interrupted, and its events come again as rows
                send(f"replay {fields['match']}")
            elif not options.stays:
                send(*sit_down, "ready")
        elif kind == "* invite" and options.challenges:
            if fields["mode"] == "duel" and int(fields["clock"]) <= LONGEST_CLOCK:
                challenges.add(fields["match"])
            else:
                send(f"decline {fields['match']}")
        elif kind in ("* paired", "ok join", "err not-started"):
            send("ready")
        elif kind == "ok find" and options.games == 1:
            print(f"Seated in match {fields['match']}, which starts once two are ready.", flush=True)
        elif kind == "err bad-login" and options.as_program:
            send(f"register {account}")
        elif kind in ("* tournament-over", "* removed"):
            print(line.strip())
            sys.exit()
        elif options.stays and fields.get("reason") != "replaced" and kind in ("* bye", "err unavailable"):
            return
        elif kind == "err no-match":
            pass  # the match ended while our shot was on its way
        elif options.stays and kind in HARMLESS:
            print(line.strip(), file=sys.stderr)  # at worst it costs the turn
        elif kind.startswith("err ") or kind in ("* bye", "* forfeited"):
            sys.exit(f"The server said: {line.strip()}")

        if kind in ("ok join", "* uninvited", "* closed"):
            challenges.discard(fields["match"])
        elif kind in ("* invite", "* over", "= over", "* left") and not duel.seat:
            send(*(f"join {match}" for match in challenges))  # all but one are `err busy`, and wait


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=20002)
    parser.add_argument("--name", help="an account, with its password in NAVAL_PASSWORD; or else a guest")
    parser.add_argument("--games", type=int, help="how many to play, or 0 for no end")
    whom = parser.add_mutually_exclusive_group()
    whom.add_argument("--against", type=str.lower, choices=["easy", "normal", "hard"],
                      help="a computer player; without this, whoever else looks for a duel")
    whom.add_argument("--ladder", dest="contest", action="store_const", const="ladder",
                      help="rated matches among programs; it makes the account, and marks it as a program")
    whom.add_argument("--tournament", dest="contest", metavar="ID", help="one that the account has entered")
    parser.add_argument("--challenges", action="store_true",
                        help="play whoever challenges it, with --ladder or without; it marks the account too")
    parser.set_defaults(played=0)
    options = parser.parse_args()
    options.as_program = options.contest == "ladder" or options.challenges
    options.stays = bool(options.contest) or options.challenges  # and its matches come to it
    if options.challenges and (options.against or options.contest not in (None, "ladder")):
        parser.error("--challenges goes with neither --against nor --tournament")
    if (options.stays or options.name) and not (options.name and "NAVAL_PASSWORD" in os.environ):
        parser.error("give both --name and, in the environment, NAVAL_PASSWORD")
    if options.games is None:
        options.games = 0 if options.stays else 1
    return options


def main() -> None:
    options = read_options()
    while True:
        try:
            with socket.create_connection((options.host, options.port)) as server:
                play(server, options)
            trouble = "The server closed the connection."
        except OSError as error:
            trouble = f"Cannot talk to {options.host}:{options.port}: {error}"
        if not options.stays:
            sys.exit(trouble)
        print(trouble, file=sys.stderr)
        time.sleep(1)


if __name__ == "__main__":
    main()
