#!/usr/bin/env python3
"""Plays a tournament of duels. Usage: NAVAL_PASSWORD=... competitor.py HOST PORT NAME TOURNAMENT"""
import os
import random
import re
import socket
import sys
import time


def choose(sea: list[str]) -> str:
    """All of the strategy. `sea` is the opponent's rows, such as '..~x#.....', where '.' is untried."""
    row, col = random.choice([(row, col) for row in range(10) for col in range(10) if sea[row][col] == "."])
    return f"{'ABCDEFGHIJ'[row]}{col + 1}"


def compete(server: socket.socket, name: str, tournament: str) -> None:
    server.sendall(f"set draw=off\nlogin {name} {os.environ['NAVAL_PASSWORD']}\n".encode())
    me = ""
    rows: list[dict[str, str]] = []
    for line in server.makefile(encoding="utf-8"):
        kind, fields = " ".join(line.split()[:2]), dict(re.findall(r'(\w+)=("(?:[^"\\]|\\.)*"|\S*)', line))
        me = fields["seat"] if kind in ("* started", "ok board") else me
        if kind == "ok login":  # a login names the match that was interrupted, if any
            server.sendall(f"compete {tournament}\n".encode() + (b"board\n" if "match" in fields else b""))
        elif kind == "* paired" or (kind == "ok board" and fields["state"] in ("open", "starting")):
            server.sendall(b"ready\n")
        elif kind == "* turn" and fields["seat"] == me:
            server.sendall(b"board\n")
        elif kind == "= row":
            rows = [*rows[-19:], fields]  # those of the latest two boards
        elif kind == "ok board" and fields.get("turn") == me:
            server.sendall(f"fire {choose([row['cells'] for row in rows if row['board'] != me])}\n".encode())
        elif kind in ("* tournament-over", "* removed") or fields.get("reason") == "replaced":
            print(line.strip())
            sys.exit()
        elif kind in ("err bad-login", "err banned", "err not-entered", "err no-such-tournament"):
            sys.exit(line.strip())
        elif kind == "* forfeited":  # to compete again would have every opponent wait for a broken program
            sys.exit(line.strip())
        elif kind.startswith("err "):
            print(line.strip(), file=sys.stderr)
            if kind not in ("err bad-cell", "err repeated"):  # a bad shot costs the turn
                return  # to sign in again, and see how things stand


if len(sys.argv) != 5 or "NAVAL_PASSWORD" not in os.environ:
    sys.exit(__doc__)
while True:
    try:
        with socket.create_connection((sys.argv[1], int(sys.argv[2]))) as connection:
            compete(connection, sys.argv[3], sys.argv[4])
    except OSError as error:
        print(error, file=sys.stderr)
    time.sleep(1)
