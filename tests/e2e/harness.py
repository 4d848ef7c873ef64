"""Starts the real programs, and talks to them over real sockets."""

import os
import re
import select
import signal
import socket
import sqlite3
import subprocess
import threading
import time
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NAVAL_BUILD", ROOT / "build")).resolve()
PATIENCE = 60  # seconds; only a failing test waits this long
PASSWORD = "correct horse battery"
FIELD = re.compile(r'([^\s=]+)=(?:"((?:[^"\\]|\\.)*)"|(\S*))')
SANITIZER_REPORT = re.compile(r"Sanitizer|runtime error:")


def program(name):
    return str(BUILD / "tools" / name)


def eventually(condition):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


def at_once(*actions):
    """Runs each action on its own thread, all released together, and returns their results."""
    results = [None] * len(actions)
    gate = threading.Barrier(len(actions))

    def run(index):
        gate.wait()
        try:
            results[index] = actions[index]()
        except BaseException as failure:
            results[index] = failure

    threads = [threading.Thread(target=run, args=(index,)) for index in range(len(actions))]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    for result in results:
        if isinstance(result, BaseException):
            raise result
    return results


class Line(dict):
    """A line of the text protocol: its fields, its `mark` (ok, err, = or *) and its `kind`."""

    def __init__(self, text):
        self.text = text
        self.mark, self.kind, rest = (text.split(" ", 2) + ["", ""])[:3]
        self.rows = []
        self.prose = []
        for key, quoted, bare in FIELD.findall(rest):
            self[key] = re.sub(r"\\(.)", r"\1", quoted) or bare

    def __bool__(self):
        return True

    def __repr__(self):
        return self.text

    def of(self, kind):
        return [row for row in self.rows if row.kind == kind]


class Socket:
    """Lines in and out, on any door."""

    def __init__(self, port, host="127.0.0.1", source=None):
        self.socket = socket.create_connection((host, port), PATIENCE, source and (source, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.file = self.socket.makefile("rb")

    def send(self, *lines):
        self.socket.sendall("".join(f"{line}\n" for line in lines).encode())

    def line(self):
        """None at the end."""
        raw = self.file.readline()
        assert raw == b"" or raw.endswith(b"\n"), raw
        return raw[:-1].decode() if raw else None

    def lines(self, count):
        return [self.line() for _ in range(count)]

    def rest(self):
        return list(iter(self.line, None))

    def close(self):
        self.file.close()
        self.socket.close()


class Client(Socket):
    """A client of the text door. Events wait in `events` until they are taken, and all stay in `heard`."""

    def __init__(self, port, draw=False, **where):
        super().__init__(port, **where)
        self.events, self.heard, self.prose = [], [], []
        self.name = self.token = self.match = self.seat = None
        self.hello = Line(self.line())
        if not draw and self.hello.kind == "hello":
            self.ok("set draw=off")

    def read(self):
        text = self.line()
        assert text is not None, f"the connection closed after {self.heard[-3:]}"
        line = Line(text)
        if line.mark == "|":
            self.prose.append(text[2:])
        if line.mark == "*":
            self.events.append(line)
            self.heard.append(line)
            if line.kind == "started" and "seat" in line:
                self.match, self.seat = line["match"], int(line["seat"])
        return line

    def reply(self):
        rows, first_prose = [], len(self.prose)
        while (line := self.read()).mark not in ("ok", "err"):
            assert not (rows and line.mark == "*"), f"an event among the rows of a reply: {line}"
            if line.mark == "=":
                rows.append(line)
        line.rows, line.prose = rows, self.prose[first_prose:]
        if line.mark == "ok" and "token" in line:
            self.name, self.token = line["name"], line["token"]
        return line

    def ask(self, request):
        self.send(request)
        return self.reply()

    def ok(self, request):
        reply = self.ask(request)
        assert reply.mark == "ok", f"{request}: {reply}"
        return reply

    def refused(self, request):
        """The code of the refusal."""
        reply = self.ask(request)
        assert reply.mark == "err" and reply["text"], f"{request}: {reply}"
        return reply.kind

    def wait(self, *kinds, **fields):
        """Takes the first event of one of these kinds with these fields, waiting for it if need be."""
        seen = 0
        while True:
            for index, event in enumerate(self.events[seen:], seen):
                if event.kind in kinds and all(event.get(key) == str(value) for key, value in fields.items()):
                    return self.events.pop(index)
            seen = len(self.events)
            self.read()

    def take(self, *kinds):
        """Takes all the events that have been sent so far, and returns those of these kinds (or all)."""
        self.ok("ping")
        events, self.events = self.events, []
        return [event for event in events if not kinds or event.kind in kinds]

    def drop(self):
        """Hangs up, and waits until the server has noticed."""
        self.socket.shutdown(socket.SHUT_WR)
        self.rest()
        self.close()


class Server:
    """A navald on free ports. A rigged one has a clock that stands still, and a disk that can fail."""

    def __init__(self, data, *flags, rigged=False, **popen):
        self.data, self.flags, self.rigged, self.popen = Path(data), list(flags), rigged, popen
        self.log_path = self.data.with_name(self.data.name + ".log")
        self.sockets = []
        self.start()

    def command(self):
        usual = {
            "--port": "0",
            "--classic-port": "0",
            "--http-port": "0",
            "--bot-pause": "0",
            "--max-rate": "0",
        }
        words = [word for pair in usual.items() if pair[0] not in self.flags for word in pair]
        binary = str(BUILD / "tests" / "rigged-navald") if self.rigged else program("navald")
        return [binary, "--data", str(self.data), *words, *map(str, self.flags)]

    def start(self):
        with open(self.log_path, "ab") as log:
            self.process = subprocess.Popen(
                self.command(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                **self.popen,
            )
        self.ready = self._output()
        assert self.ready.startswith("ready "), self.log()
        ports = {key: None if port == "off" else int(port) for key, _, port in FIELD.findall(self.ready)}
        self.port, self.classic_port, self.http_port = (
            ports["port"],
            ports["classic-port"],
            ports["http-port"],
        )

    def _output(self):
        assert select.select([self.process.stdout], [], [], PATIENCE)[0], self.log()
        return self.process.stdout.readline().rstrip("\n")

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdin.close()
            self.process.stdout.close()

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self, how=signal.SIGKILL, same_ports=False):
        self.stop(how)
        if same_ports and "--port" not in self.flags:
            self.flags += ["--port", self.port, "--http-port", self.http_port or "off"]
        self.start()

    def finish(self):
        for client in self.sockets:
            client.close()
        if not self.process.stdin.closed:
            assert self.stop() == 0, self.log()
        assert not SANITIZER_REPORT.search(self.log()), self.log()

    def log(self):
        return self.log_path.read_text(errors="replace")

    def sql(self, query, *values):
        with closing(sqlite3.connect(f"file:{self.data / 'naval.db'}?mode=ro", uri=True)) as database:
            return database.execute(query, values).fetchall()

    def rig(self, order):
        """See tests/support/rigged_navald.cpp."""
        print(order, file=self.process.stdin, flush=True)
        return self._output().removeprefix("done ")

    def advance(self, seconds):
        self.rig(f"advance {round(seconds * 1000)}")

    def _kept(self, client):
        self.sockets.append(client)
        return client

    def connect(self, **options):
        return self._kept(Client(self.port, **options))

    def raw(self, **where):
        return self._kept(Socket(self.port, **where))

    def classic(self, **where):
        return self._kept(Socket(self.classic_port, **where))

    def guest(self, **options):
        client = self.connect(**options)
        client.ok("guest")
        return client

    def account(self, name, **options):
        client = self.connect(**options)
        client.ok(f"register {name} {PASSWORD}")
        return client

    def program(self, name, **options):
        client = self.account(name, **options)
        client.ok("program on")
        return client

    def resume(self, client, **options):
        """A new connection for the same player. The reply to `resume` is its `resumed`."""
        again = self.connect(**options)
        again.match, again.seat = client.match, client.seat
        again.resumed = again.ok(f"resume {client.token}")
        return again
