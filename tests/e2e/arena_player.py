"""A program for the arena's tests, which fires row by row. Usage: arena_player.py PORT [HABIT=VALUE]...

Requests in a habit are parted by semicolons. In game `at` it does `deed`, which is Python, in place of
its tenth shot.
"""
import re
import socket
import sys
import time  # noqa: F401

habits = {"greet": "set draw=off;guest", "ask": "find duel;ready", "again": None, "paired": "ready",
          "games": 0, "at": 0, "deed": "", "log": None,
          **dict(word.split("=", 1) for word in sys.argv[2:])}
log = open(habits["log"], "a", buffering=1) if habits["log"] else None


def send(requests):
    server.sendall("".join(line + "\n" for line in requests.split(";") if line).encode())


def connect(requests):
    global server, lines
    server = socket.create_connection(("127.0.0.1", int(sys.argv[1])))
    lines = server.makefile(encoding="utf-8")
    send(requests)


def reconnect(requests):
    lines.close()
    server.close()
    connect(requests)


connect(f"{habits['greet']};{habits['ask']}")
played = 0
seat = None
while line := lines.readline():
    if log:
        log.write(line)
    kind, fields = " ".join(line.split()[:2]), dict(re.findall(r"(\w+)=(\S*)", line))
    if kind == "* started":
        seat, fired, alone = fields["seat"], 0, fields["mode"] == "solo"
        cells = [f"{chr(65 + row)}{col + 1}" for row in range(int(fields["rows"]))
                 for col in range(int(fields["cols"]))]
    my_turn = kind == "* turn" and fields["seat"] == seat
    retry = kind in ("err repeated", "err own-ship", "* round") or (kind == "ok login" and "match" in fields)
    if my_turn or retry or (seat and alone and kind in ("* started", "ok fire")):
        fired += 1
        if fired == 10 and fields.get("match") == habits["at"]:
            exec(habits["deed"])
            continue
        due = int(fields.get("shots", 1)) if my_turn else 1
        send("fire " + " ".join(cells[:due]))
        cells = cells[due:] or ["A1"]
    elif kind == "* paired":
        send(habits["paired"])
    elif kind == "* invite":
        send(f"join {fields['match']};ready")
    elif kind == "* over":
        played, seat = played + 1, None
        if played == int(habits["games"]):
            break
        send(habits["ask"] if habits["again"] is None else habits["again"])
