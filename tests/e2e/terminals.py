"""Runs `naval` on pipes or in tmux, and stands between it and a server."""

import os
import select
import shlex
import socket
import sqlite3
import subprocess
import threading
import time
from contextlib import closing, suppress

from harness import PATIENCE, program

WHEEL_UP = 64


def environment(**extra):
    kept = {key: value for key, value in os.environ.items() if key == "PATH" or key.endswith("SAN_OPTIONS")}
    return {**kept, "LANG": "C.UTF-8", **extra}


def command(data, arguments, port=None):
    where = ["--server", f"127.0.0.1:{port}"] if port else []
    return [program("naval"), "--data", str(data), *where, *map(str, arguments)]


def naval(data, *arguments, lines=(), port=None, **variables):
    """Runs it to its end on these lines of input."""
    typed = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        command(data, arguments, port), input=typed, env=environment(**variables),
        capture_output=True, encoding="utf-8", timeout=PATIENCE,
    )


class Folder:
    """The data folder of a server inside `naval`, for the functions in games.py."""

    def __init__(self, data):
        self.data = data

    def sql(self, query, *values):
        with closing(sqlite3.connect(f"file:{self.data / 'naval.db'}?mode=ro", uri=True)) as database:
            return database.execute(query, values).fetchall()


class Piped:
    """Line mode, a line at a time. All that it has printed is in `transcript`."""

    def __init__(self, data, *arguments, port=None, **variables):
        self.process = subprocess.Popen(
            command(data, arguments, port), env=environment(**variables), bufsize=0,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        )
        self.output, self.seen = b"", 0

    @property
    def transcript(self):
        return self.output.decode()

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())

    def _read(self):
        assert select.select([self.process.stdout], [], [], PATIENCE)[0], self.transcript
        more = self.process.stdout.read(65536)
        self.output += more
        return more

    def expect(self, text):
        """Returns what was printed since the last thing expected, up to and with this."""
        while (at := self.output.find(text.encode(), self.seen)) < 0:
            assert self._read(), f"no {text!r} in:\n{self.transcript}"
        start, self.seen = self.seen, at + len(text.encode())
        return self.output[start:self.seen].decode()

    def status(self):
        while self._read():
            pass
        return self.process.wait(PATIENCE)

    def close(self):
        self.process.kill()
        self.process.stdin.close()
        self.process.stdout.close()
        self.process.wait()


class Window:
    """A tmux of its own, with `naval` in it. Afterwards a shell reports the status and the modes."""

    def __init__(self, tmux_socket, data, *arguments, port=None, **variables):
        self.socket = str(tmux_socket)
        self.pid_file = tmux_socket.with_suffix(".pid")
        started = ["sh", "-c", 'echo $$ >"$0"; exec "$@"', str(self.pid_file), "env"]
        started += [f"{key}={value}" for key, value in variables.items()] + command(data, arguments, port)
        script = (
            f"trap : INT; ulimit -c 0; before=$(stty -g); {shlex.join(started)}; status=$?; "
            '[ "$before" = "$(stty -g)" ] && echo restored; echo "exit=$status"; exec cat'
        )
        self.tmux("-f", "/dev/null", "-u", "new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", script)

    def tmux(self, *arguments):
        return subprocess.run(
            ["tmux", "-S", self.socket, *arguments], env=environment(),
            capture_output=True, encoding="utf-8", check=True, timeout=PATIENCE,
        ).stdout

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)

    def enter(self, text):
        self.type(text + "\r")

    def click(self, x, y, times=1, button=0):
        """Sends a press and a release, in the encoding that the program asked its terminal for."""
        if self.tmux("display", "-p", "#{mouse_sgr_flag}") == "1\n":
            events = [f"\x1b[<{button};{x + 1};{y + 1}{end}" for end in "Mm"]
        else:
            events = [f"\x1b[M{chr(32 + code)}{chr(33 + x)}{chr(33 + y)}" for code in (button, 3)]
        # With a key that means nothing between them, or else ncurses would take them for one.
        self.type("\x1b[99~".join(["".join(events[:1] if button == WHEEL_UP else events)] * times))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(screen := self.screen()):
            assert time.monotonic() < deadline, screen
            time.sleep(0.03)
        return screen

    def expect(self, *texts):
        """Returns the screen, once it shows all of them."""
        return self.until(lambda screen: all(text in screen for text in texts))

    def choose(self, label):
        """Clicks on it."""
        rows = self.expect(label).splitlines()
        y = next(y for y, row in enumerate(rows) if label in row)
        self.click(rows[y].index(label), y)

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", str(columns), "-y", str(rows))

    def signal(self, number):
        os.kill(int(self.pid_file.read_text()), number)

    def close(self):
        self.tmux("kill-server")


def hang_up_when_told(line):
    """For a relay: it hangs up instead of passing on that somebody said "drop"."""
    return None if line.startswith("* said") and "text=drop" in line else line


class Relay:
    """Passes lines to a server and back. It can rewrite them, and can speak TLS to the client."""

    def __init__(self, server_port, rewrite=lambda line: line, tls=None, request=lambda line: line):
        self.server_port, self.rewrite, self.tls, self.request = server_port, rewrite, tls, request
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self.listener.accept()[0],), daemon=True).start()

    def _serve(self, client):
        with suppress(OSError), client, socket.create_connection(("127.0.0.1", self.server_port)) as server:
            with self.tls.wrap_socket(client, server_side=True) if self.tls else client as client:
                self._pass(client, server)

    def _pass(self, client, server):
        unread = b""
        while True:
            source = select.select([client, server], [], [])[0][0]
            if not (data := source.recv(65536)):
                return
            if source is client:
                server.sendall(self.request(data.decode()).encode())
                continue
            *lines, unread = (unread + data).split(b"\n")
            lines = [self.rewrite(line.decode()) for line in lines]
            client.sendall("".join(f"{line}\n" for line in lines if line is not None).encode())
            if None in lines:  # the cue to hang up
                return

    def close(self):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()
