"""What a restore does to the play, the bans and the deletions that came after its backup."""

import pytest
from games import play_solo, ships_of, start, win_duel
from harness import PASSWORD
from operator_tools import Ctl
from test_lost_files import spoil_table

PLACED = "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2"


def restore(server, backup, *flags):
    server.stop()
    said = Ctl(server.data)("restore", backup, *flags)
    server.start()
    return said


@pytest.mark.parametrize("moving", [False, True])
def test_matches_under_way_go_on_and_count_only_after_a_move(server, tmp_path, moving):
    ctl, backup = Ctl(server.data), tmp_path / "backup.db"
    ana, bia, cid = players = [server.account(name) for name in ("Ana", "Bia", "Cid")]
    earlier = int(play_solo(server, cid, misses=9))
    solo = int(cid.ok("solo")["match"])
    start("duel", [ana, bia])
    ctl("backup", backup)
    if not moving:
        cid.ok("resign")

    said = restore(server, backup, *["--moving"] * moving)
    assert ("2 matches under way go on, but count for nothing" in said) != moving
    ana, bia, cid = map(server.resume, players)
    for cell in ships_of(server, solo)[0]:
        cid.ok(cell)
    win_duel(server, ana, bia)
    assert [player.wait("over").get("counted") == "no" for player in (cid, ana)] == [not moving] * 2
    assert ctl.column("match", "highscores") == [solo] * moving + [earlier]
    assert ctl.column("wins", "top", "duel") == [1, 0] * moving
    later = int(play_solo(server, cid))
    assert later in ctl.column("match", "highscores")
    ctl("check")


@pytest.mark.parametrize("moving", [False, True])
def test_stored_rooms_are_dealt_afresh_unless_after_a_move(server, tmp_path, moving):
    ctl, backup, ana, bia = Ctl(server.data), tmp_path / "backup.db", server.guest(), server.guest()
    for request in "create duel clock=3d", f"place {PLACED}", "ready":
        ana.ok(request)
    for request in "create duel", "bot hard":
        bia.ok(request)
    ctl("backup", backup)
    fleets = "SELECT fleet FROM room_seats ORDER BY room_id, arrival"
    before = server.sql(fleets)

    assert ("2 rooms are dealt afresh" in restore(server, backup, *["--moving"] * moving)) != moving
    assert [old == new for old, new in zip(before, server.sql(fleets))] == [moving] * 3
    ana, bia = server.resume(ana), server.resume(bia)
    assert ana.ask(f"in 1 place {PLACED}").mark == ("err" if moving else "ok")
    bia.ok("ready")
    bia.wait("started")
    assert server.sql("SELECT counts FROM matches") == [(1,)]
    ctl("check")


def test_restore_says_which_measures_and_deletions_it_undoes(server, tmp_path):
    ctl, backup = Ctl(server.data), tmp_path / "backup.db"
    ana, _, leaver, _ = [server.account(name) for name in ("Ana", "João", "Leaver", "Old")]
    solo, guest = play_solo(server, ana), server.guest()
    for request in "solo", "resign":
        guest.ok(request)
    for order in "ban Old", "mute Old", "rename Old Older", "promote Ana", "ban --address 192.0.2.1":
        ctl(*order.split())
    ctl("backup", backup)

    server.account("Newcomer")
    leaver.ok(f"unregister {PASSWORD}")
    for order in "ban João", "ban Newcomer", "ban --address 203.0.113.0/24", "reset-password Ana":
        ctl(*order.split())
    for order in "mute Ana", "rename Older Bento", "demote Ana":
        ctl(*order.split())
    ctl("remove-score", solo)
    ctl("prune", "--before", "2999-01-01", "--yes")
    said = restore(server, backup).splitlines()
    assert {line.removeprefix("This undoes ") for line in said[1:-1]} == {
        "the ban on João.",
        "the ban on Newcomer.",
        "the ban on the address 203.0.113.0/24.",
        "the deletion of the account Leaver.",
        "the new password of Ana.",
        "the muting of Ana.",
        "the renaming of Older to Bento.",
        "the demotion of Ana.",
        f"the removal of the score in match {solo}.",
        "the deletion of 1 ended match.",
    }
    assert "undo" not in restore(server, backup)


@pytest.mark.parametrize("fate", ["partly damaged", "ruined", "gone"])
def test_restore_says_when_it_cannot_tell_all_that_it_undoes(server, tmp_path, fate):
    ctl, backup, database = Ctl(server.data), tmp_path / "backup.db", server.data / "naval.db"
    ctl("backup", backup)
    ctl("ban", server.guest().name)
    server.stop()
    if fate == "partly damaged":
        spoil_table(database, "address_bans")
    elif fate == "ruined":
        database.write_bytes(b"ruined" * 1000)
    else:
        database.unlink()
    said = ctl("restore", backup)
    assert "Any bans and deletions since the backup are undone" in said
    assert ("the ban on guest-1" in said) == (fate == "partly damaged")
