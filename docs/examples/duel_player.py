#!/usr/bin/env python3
"""Plays one duel through Naval's text door. To make it stronger, change `choose`."""
import argparse
import random
import re
import socket
import sys

Cell = tuple[int, int]  # row and column, from 0
FIELD = re.compile(r'(\w+)=(?:"((?:[^"\\]|\\.)*)"|(\S*))')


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


def play(server: socket.socket, against: str | None) -> str:
    def send(*requests: str) -> None:
        server.sendall("".join(request + "\n" for request in requests).encode())

    # Requests are handled in order, so there is no need to wait for each `ok`.
    sit_down = ["create duel pause=0", f"bot {against}"] if against else ["find duel"]
    send("set draw=off", "guest", *sit_down, "ready")

    untried = {(row, col) for row in range(10) for col in range(10)}
    wounds: set[Cell] = set()
    me = ""
    for line in server.makefile(encoding="utf-8"):
        kind, fields = parse(line)
        if kind == "ok find":
            print(f"Seated in match {fields['match']}, which starts once two are ready.", flush=True)
        elif kind == "* started":
            me = fields["seat"]
        elif kind == "* turn" and fields["seat"] == me:
            row, col = choose(untried, wounds)
            send(f"fire {chr(ord('A') + row)}{col + 1}")
        elif kind == "* shot" and fields["seat"] == me:
            print(fields["cell"], fields["result"])
            untried.remove(cell_of(fields["cell"]))
            if fields["result"] == "hit":
                wounds.add(cell_of(fields["cell"]))
            elif fields["result"] == "sunk":
                wounds -= {cell_of(name) for name in fields["ship"].split("+")}
        elif kind == "* over":
            if fields["result"] == "aborted":
                return f"Match {fields['match']} was aborted."
            outcome = "Won" if fields["places"].split(",")[int(me)] == "1" else "Lost"
            return f"{outcome} match {fields['match']} after {100 - len(untried)} shots."
        elif kind.startswith("err ") or kind == "* bye":
            sys.exit(f"The server said: {line.strip()}")
    sys.exit("The server closed the connection.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=20002)
    parser.add_argument("--against", type=str.lower, choices=["easy", "normal", "hard"],
                        help="a computer player; without this, whoever else looks for a duel")
    options = parser.parse_args()
    try:
        with socket.create_connection((options.host, options.port)) as server:
            print(play(server, options.against))
    except OSError as error:
        sys.exit(f"Cannot talk to {options.host}:{options.port}: {error}")


if __name__ == "__main__":
    main()
