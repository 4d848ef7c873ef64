import re
import socket

from games import ships_of
from harness import at_once, eventually

MAP_ROW = re.compile(r"[-+.x0-9]( [-+.x0-9]){4}")
PAIRS = [(row, col) for row in range(5) for col in range(5)]


def read_map(client):
    rows = client.lines(5)
    assert all(MAP_ROW.fullmatch(row) for row in rows), rows
    return [row.split() for row in rows]


def seated(server):
    client = server.classic()
    assert client.lines(2) == ["5", "5"]
    client.map = read_map(client)
    assert sorted(sum(client.map, [])) == ["+"] * 6 + ["."] * 19
    return client


def started(server, count=2):
    clients = [seated(server) for _ in range(count)]
    for client in clients[1:]:
        client.send("pronto")
    clients[0].send("inicio")
    for client in clients:
        assert client.line() == "coordenadas?"
    return clients


def play_as_a_student(client):
    """Reads a fixed number of lines, as a course's client does. Returns the score and the last map."""
    assert client.line() == "coordenadas?"
    for row, col in PAIRS:
        client.send(row, col)
        last_map = read_map(client)
        if (word := client.line()) == "fim":
            [score] = client.rest()
            return int(score.removeprefix("score ")), last_map
        assert word == "coordenadas?"
    raise AssertionError("every cell was bombed, and the match went on")


def test_a_students_client_plays_a_whole_match_against_the_text_door(server):
    student, ana = seated(server), server.guest()
    ana.ok("find melee")
    ana.ok("ready")
    student.send("pronto", "inicio")

    def play_by_text():
        for row, col in reversed(PAIRS):
            if (event := ana.wait("round", "over")).kind == "over":
                return event
            ana.ok(f"{chr(65 + row)}{col + 1}")
        return ana.wait("over")

    (score, last_map), over = at_once(lambda: play_as_a_student(student), play_by_text)
    assert str(score) == over["points"].split(",")[0]
    own, others = over["fleets"].replace(",", "+").split("/")
    for row, col in PAIRS:
        cell, mark = f"{chr(65 + row)}{col + 1}", last_map[row][col]
        assert mark in ("+-" if cell in own else ".1" if cell in others else ".x")


def test_a_round_byte_for_byte(server):
    first, second = started(server)
    ships = ships_of(server, 1)
    cell = ships[1][0]
    row, col = ord(cell[0]) - 65, int(cell[1]) - 1
    miss = next(pair for pair in PAIRS if f"{chr(65 + pair[0])}{pair[1] + 1}" not in ships[0] + ships[1])
    for byte in f"{row},{col}\r\n".encode():
        first.socket.sendall(bytes([byte]))
    second.send(f" {miss[0]}  {miss[1]} ")
    first.map[row][col] = "+" if cell in ships[0] else "1"
    second.map[row][col], second.map[miss[0]][miss[1]] = "-", "x"
    for client in (first, second):
        expected = "".join(" ".join(marks) + "\n" for marks in client.map) + "coordenadas?\n"
        assert client.file.read(len(expected)) == expected.encode()


def test_a_whole_game_sent_ahead_and_closed_is_played_out(server):
    client = server.classic()
    client.socket.sendall(
        "0\n0\nPRONTO\nInício\npronto\n".encode() + b"".join(b"%d %d\n" % pair for pair in PAIRS)
    )
    client.socket.shutdown(socket.SHUT_WR)
    lines = client.rest()
    assert lines[-2] == "fim" and not any(line.startswith("erro") for line in lines)
    assert server.sql("SELECT count(*) FROM actions WHERE kind <> 'fire'") == [(0,)]
    assert server.sql("SELECT cells FROM actions WHERE seat = 0 LIMIT 3") == [("A1",), ("A1",), ("A2",)]


def test_nonsense_gets_one_line_and_the_client_stays_in_step(server):
    client = seated(server)
    client.send("olá")
    assert client.line().startswith("erro: ")
    client.send("inicio")
    assert client.line() == "coordenadas?"
    for attempt in [
        ["a"],
        ["1", "b"],
        ["5", "0"],
        ["-1", "0"],
        ["0 99999999999999999999"],
        ["1 2 3"],
        ["1", "2 3"],
    ]:
        client.send(*attempt)
        error, prompt = client.lines(2)
        assert error.startswith("erro: ") and prompt == "coordenadas?"
    client.send("4", "inicio", "3")
    read_map(client)
    assert server.sql("SELECT cells FROM actions WHERE seat = 0") == [("E4",)]


def test_a_round_that_runs_out_brings_its_map_and_a_late_pair_counts_for_the_next(start_server):
    server = start_server("--classic-clock", 5, rigged=True)
    slow, quick = started(server)
    slow.send("2")
    server.advance(5)
    for client in (slow, quick):
        assert read_map(client) == client.map and client.line() == "coordenadas?"
    slow.send("3")
    quick.send("0 0")
    read_map(slow)
    assert server.sql("SELECT cells FROM actions WHERE seat = 0") == [("C4",)]


def test_a_client_that_is_not_ready_loses_its_seat(rigged):
    eager, idle = seated(rigged), seated(rigged)
    eager.send("inicio")
    looker = rigged.guest()
    eventually(lambda: looker.ok("matches").rows[0]["state"] == "starting")
    rigged.advance(60)
    [error] = idle.rest()
    assert error.startswith("erro: ") and eager.line() == "coordenadas?"


def test_closing_resigns_and_the_other_gets_its_map_and_the_end(server):
    leaver, stayer = started(server)
    leaver.close()
    assert read_map(stayer) == stayer.map
    assert stayer.rest() == ["fim", "score 0"]
    assert server.sql("SELECT place FROM seats") == [(2,), (1,)]


def test_a_line_that_is_too_long(server):
    client = seated(server)
    client.send("9" * 5000)
    assert client.rest() == ["erro: linha longa demais"]


def test_late_clients_go_to_the_next_match(server):
    started(server)
    started(server)
    assert server.sql("SELECT count(*) FROM seats GROUP BY match_id") == [(2,), (2,)]


def test_with_classic_single_they_are_turned_away_until_the_end(start_server):
    server = start_server("--classic-single")
    first, second = started(server)
    assert server.classic().rest() == ["erro: jogo em andamento"]
    server.guest().ok("find melee")
    first.close()
    second.rest()
    eventually(lambda: server.classic().line() == "5")


def test_with_classic_practice_each_client_has_a_match_of_its_own(start_server):
    server = start_server("--classic-practice")
    first, second = seated(server), seated(server)
    for client in (first, second):
        client.send("inicio")
        play_as_a_student(client)
    assert server.sql("SELECT group_concat(bot_level) FROM seats GROUP BY match_id") == [("normal",)] * 2


def test_after_a_restart_classic_seats_resign_together_or_the_match_is_aborted(server):
    started(server)
    ana = server.guest()
    match = ana.ok("find melee")["match"]
    ana.ok("ready")
    started(server)
    server.restart()
    assert server.sql("SELECT state FROM matches") == [("aborted",), ("finished",)]
    ana = server.resume(ana)
    assert ana.resumed["last"] == match
    assert ana.ok(f"replay {match}").of("over")[0]["places"] == "1,2,2"


def test_a_match_with_people_left_in_it_goes_on_after_the_restart(server):
    matches = []
    for _ in range(5):
        people = [server.guest(), server.guest()]
        for person in people:
            match = person.ok("find melee")["match"]
            person.ok("ready")
        started(server, 1)
        matches.append((match, people[0]))
    server.restart()
    for match, person in matches:
        person = server.resume(person)
        assert person.resumed["match"] == match
        assert [row["state"] for row in person.ok("board").of("seat")] == ["in", "in", "out"]


def test_a_client_that_was_ready_and_closes_is_told_nothing_false(server):
    client = seated(server)
    client.send("pronto")
    client.socket.shutdown(socket.SHUT_WR)
    assert client.rest() == []
