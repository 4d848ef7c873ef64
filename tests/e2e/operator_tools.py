"""Running navalctl, and giving it something to find."""

import csv
import io
import json
import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from games import play_solo, start, win_duel
from harness import PATIENCE, SANITIZER_REPORT, Server, program


def plain_environment(**variables):
    return {**{key: value for key, value in os.environ.items() if not key.startswith("NAVAL_")}, **variables}


class Ctl:
    """navalctl on one data folder. Calling it expects success, and gives the standard output."""

    def __init__(self, data):
        self.data = Path(data)

    def command(self, *words):
        return [program("navalctl"), "--data", str(self.data), *map(str, words)]

    def run(self, *words, input=b"", **options):
        ended = subprocess.run(
            self.command(*words), input=input, capture_output=True, timeout=PATIENCE, **options
        )
        ended.stdout, ended.stderr = ended.stdout.decode(), ended.stderr.decode()
        assert ended.returncode >= 0 and not SANITIZER_REPORT.search(ended.stderr), ended
        return ended

    def __call__(self, *words, **options):
        ended = self.run(*words, **options)
        assert ended.returncode == 0, ended.stderr
        return ended.stdout

    def fails(self, *words, **options):
        """The standard error."""
        ended = self.run(*words, **options)
        assert ended.returncode != 0 and "navalctl: " in ended.stderr, ended
        return ended.stderr

    def rows(self, *words):
        return json.loads(self(*words, "--format", "json"))

    def column(self, name, *words):
        return [row[name] for row in self.rows(*words)]

    def csv(self, *words, **dialect):
        return list(csv.reader(io.StringIO(self(*words), newline=""), strict=True, **dialect))

    def alter(self, script):
        """Behind Naval's back, so stop the server first."""
        with closing(sqlite3.connect(self.data / "naval.db")) as database:
            database.executescript(script)


def play_history(server):
    """Match 1 is a duel that João wins, 2 his solo, 3 a guest's solo signed =1+1, and 4 a running duel."""
    joao, wide, guest = server.account("João"), server.account("山田太郎"), server.guest()
    start("duel", [joao, wide])
    win_duel(server, joao, wide)
    play_solo(server, joao, misses=3)
    play_solo(server, guest)
    guest.ok("sign =1+1")
    start("duel", [joao, wide])
    return joao, wide, guest


def folder_with_history(tmp_path_factory):
    """The data folder of a server that played that history, and stopped."""
    server = Server(tmp_path_factory.mktemp("history") / "data")
    try:
        play_history(server)
    finally:
        server.finish()
    return server.data
