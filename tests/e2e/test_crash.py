"""The quick forms of naval-bench crash and soak."""

import os
import re
import shutil
import subprocess

import pytest
from harness import program


def bench(tmp_path, *words, binary=program("naval-bench")):
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    return subprocess.run([binary, *map(str, words)], capture_output=True, text=True, env=environment)


def test_nothing_acknowledged_is_lost_to_a_kill(tmp_path):
    done = bench(tmp_path, "crash", "--kills", 30, "--per-folder", 15, "--seed", 1)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("30 kills")
    for what in ("shots", "slow", "deadlines", "private rooms", "chat lines", "ended tournaments", "ladder",
                 "reports", "mutes", "renames", "erasures"):
        assert int(re.search(rf"(\d+) {what}", done.stdout)[1]) > 0, done.stdout


LOSSES = {
    "shot": (
        "DELETE FROM recent_actions WHERE (match_id, number) IN"
        " (SELECT match_id, max(number) FROM actions GROUP BY 1)",
        "which is not in the replay|but the server has|the deadline of match",
    ),
    "room": ("PRAGMA foreign_keys = ON; DELETE FROM rooms", "has lost (a seat|an invitation)"),
    "readiness": ("UPDATE room_seats SET ready = 0 WHERE bot_level IS NULL", "has lost a player's readiness"),
    "fleet": (
        "UPDATE room_seats SET fleet = 'A1+A2+A3+A4+A5,B1+B2+B3+B4,C1+C2+C3,D1+D2+D3,E1+E2'"
        " WHERE room_id IN (SELECT id FROM rooms WHERE mode = 'duel')",
        "the fleet in match",
    ),
    "invitation": ("DELETE FROM invitations", "has lost an invitation"),
    "line": ("DELETE FROM chat WHERE id = (SELECT max(id) FROM chat)", "has lost the line"),
    "deadline": ("UPDATE slow_matches SET deadline = deadline + 60000", "the deadline of match .* has moved"),
    "countdown": ("UPDATE rooms SET starts_at = starts_at + 60000", "the deadline of match .* has moved"),
    "count": ("UPDATE pairing_sides SET played = played + 1", "whose table says"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_server_that_forgets_is_found_out(tmp_path, loss):
    damage, complaint = LOSSES[loss]
    binary = shutil.copy(program("naval-bench"), tmp_path)
    (tmp_path / "navalctl").symlink_to(shutil.which("true"))
    (tmp_path / "navald").write_text(f"""#!/usr/bin/python3 -IS
import os, sqlite3, sys
try:
    with sqlite3.connect(f"file:{{sys.argv[2]}}/naval.db?mode=rw", uri=True) as database:
        database.executescript({damage!r})
except sqlite3.OperationalError:
    pass
os.execv({program("navald")!r}, sys.argv)
""")
    (tmp_path / "navald").chmod(0o700)
    done = bench(tmp_path, "crash", "--kills", 500, binary=binary)
    assert done.returncode == 1
    assert re.search(complaint, done.stderr), done.stderr


def test_a_short_soak_keeps_its_promises_and_gives_back_its_threads(tmp_path):
    done = bench(tmp_path, "soak", "--seconds", 4, "--parties", 2, "--pause", 2)
    assert re.search(r"all found again.* [1-9]\d* ended tournaments", done.stdout), done.stderr
    # Caches and the WAL are still filling after so short a time.
    assert re.search(r"threads .* flat", done.stdout) and re.search(r"descriptors .* flat", done.stdout)
