"""A version's database and its exchanges on each door, kept in tests/upgrade/version-N.

In an exchange, `NAME> ` starts a line that was sent and `NAME< ` a line that was received.
To record the version that is built: NAVAL_BUILD=build /usr/bin/python3 tests/e2e/recordings.py
"""

import re
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

import websocket
from games import befriend, play_solo, ships_of, start, to_move, water_of, win_duel
from harness import PASSWORD, PATIENCE, ROOT, Server, Socket

VERSIONS = ROOT / "tests" / "upgrade"


def restore(dump, data):
    """Makes a data folder in which nobody has been away for long."""
    data.mkdir()
    with closing(sqlite3.connect(data / "naval.db")) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
        now = int(time.time() * 1000)
        database.executescript(
            f"UPDATE tokens SET used_at = {now}; UPDATE players SET seen_at = {now};"
            f"UPDATE held_names SET until = {now} + 86400000"
        )
    return data


class WebSocket:
    def __init__(self, port):
        self.socket = websocket.WebSocket()
        self.socket.connect(f"ws://127.0.0.1:{port}/ws", timeout=PATIENCE, socket=Socket(port).socket)
        self.unread = []
        self.send, self.close = self.socket.send, self.socket.shutdown

    def line(self):
        self.unread = self.unread or self.socket.recv().splitlines()
        return self.unread.pop(0)


class Exchange:
    """Several clients of one door, each connected when it is first named."""

    def __init__(self, server, door):
        self.server, self.door, self.clients, self.lines = server, door, {}, []

    def client(self, who):
        if who not in self.clients:
            doors = {"text": self.server.raw, "classic": self.server.classic}
            self.clients[who] = doors.get(self.door, lambda: WebSocket(self.server.http_port))()
            self.server.sockets.append(self.clients[who])
        return self.clients[who]

    def send(self, who, line):
        self.lines.append(f"{who}> {line}")
        self.client(who).send(line)

    def hear(self, who, count=1):
        for _ in range(count):
            line = self.client(who).line()
            self.lines.append(f"{who}< {line}")
        return line

    def ask(self, who, *requests):
        for request in requests:
            self.send(who, request)
            while not re.match("ok |err ", self.hear(who)):
                pass


def populate(server):
    """Returns the players, who are left with a match of each kind under way."""
    ana, joao, cid, dora, gone = [server.account(name) for name in ["ana", "João", "cid", "dora", "gone"]]
    signer, soloist, bomber, rival = [server.guest() for _ in range(4)]
    befriend(ana, joao)
    cid.ok("friend add ana")
    dora.ok(f"block {rival.name}")
    play_solo(server, signer, misses=2)
    signer.ok("sign Zé Ninguém")
    start("minefield", [gone, cid])
    gone.ok(f"unregister {PASSWORD}")
    start("duel", [ana, joao])
    win_duel(server, ana, joao)

    start("duel", [ana, joao])
    last_of_duel = win_duel(server, joao, ana, but_last=True)
    minefield = start("minefield", [cid, dora], private="clock=3600")
    for cell in water_of(server, minefield, 7)[:3]:
        to_move([cid, dora])[0].ok(cell)
    start("melee", [bomber, rival], private="clock=3600")
    for player in (bomber, rival, bomber):
        player.ok("B2")
    *solo_shots, last_of_solo = ships_of(server, soloist.ok("solo")["match"])[0]
    for cell in solo_shots:
        soloist.ok(cell)

    robot, troll = server.account("robô"), server.account("troll")
    robot.ok("program on")
    start("portuguese", [robot, troll], private="clock=3600")
    first, second = to_move([robot, troll])
    first.ok("fire A1 A2 A3")
    troll.ok("say batoteiro")
    robot.ok("report troll insultou-me")

    mover, waiter = to_move([cid, dora])
    return {
        "web": [(ana, ["friends"]), (joao, [last_of_duel, "profile", "history"]), (ana, ["top duel"])],
        "text": [
            (waiter, ["A1"]),
            (mover, [ships_of(server, minefield)[waiter.seat][-1], "resign", "blocks", "friends", "history"]),
            (bomber, ["C3"]),
            (rival, ["C3", "resign"]),
            (second, ["fire J1 J2", "fire J1 J2 J3", "resign", "top portuguese among=programs"]),
            (soloist, [last_of_solo, "sign ana", "sign Maria", "highscores", "replay 1", "dance"]),
            (soloist, [f"register gone {PASSWORD}", f"login JOÃO {PASSWORD}", "replay 2", "quit"]),
        ],
    }


def talk(exchange, steps):
    for player, requests in steps:
        if player.name not in exchange.clients:
            first = ["set draw=off", f"resume {player.token}", "board", f"replay {player.match}"]
            exchange.ask(player.name, *first)
        exchange.ask(player.name, *requests)


def talk_classic(exchange):
    """Two rounds, which nobody can lose."""
    for who in ("first", "second"):
        exchange.hear(who, 7)
    exchange.send("second", "pronto")
    exchange.send("first", "inicio")
    for who in ("first", "second"):
        exchange.hear(who)
    exchange.send("first", "9 9")
    exchange.hear("first", 2)
    for bombs in ([("first", "0"), ("first", "1"), ("second", "2 3")], [("first", "4,4"), ("second", "0 0")]):
        for who, line in bombs:
            exchange.send(who, line)
        for who in ("first", "second"):
            exchange.hear(who, 6)
    exchange.send("second", "x" * 4097)
    exchange.hear("second")
    exchange.hear("first", 7)


def record(scratch):
    server = Server(scratch / "first")
    try:
        steps = populate(server)
    finally:
        server.finish()
    with closing(sqlite3.connect(server.data / "naval.db")) as database:
        pragmas = {
            name: database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version")
        }
        dump = [*database.iterdump(), *(f"PRAGMA {name} = {value};" for name, value in pragmas.items())]
    folder = VERSIONS / f"version-{pragmas['user_version']}"
    folder.mkdir(exist_ok=True)
    (folder / "database.sql").write_text("\n".join(dump) + "\n", encoding="utf-8")

    for door in ("text", "web", "classic"):
        server = Server(restore(folder / "database.sql", scratch / door))
        try:
            exchange = Exchange(server, door)
            talk_classic(exchange) if door == "classic" else talk(exchange, steps[door])
        finally:
            server.finish()
        (folder / f"{door}.txt").write_text("\n".join(exchange.lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as made:
        record(Path(made))
