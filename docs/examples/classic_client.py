#!/usr/bin/env python3
"""Plays one melee through Naval's classic door. To make it stronger, change `choose`."""
import argparse
import random
import socket
import sys

Cell = tuple[int, int]  # row and column, from 0


def choose(sea: list[list[str]], bombed: set[Cell]) -> Cell:
    """Next to a hit, or else anywhere new. The map does not show our bombs on our own ships."""
    cells = {(row, col) for row, marks in enumerate(sea) for col in range(len(marks))}
    beside = {(row + down, col + right) for row, col in cells if sea[row][col].isdigit()
              for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0)]}
    fresh = cells - bombed
    return random.choice(list(beside & fresh or fresh or cells))


def play(server: socket.socket, start: bool) -> None:
    lines = server.makefile(encoding="utf-8")

    def receive() -> str:
        line = lines.readline().strip()
        if not line or line.startswith("erro:"):
            sys.exit(line or "The server closed the connection.")
        print(line, flush=True)
        return line

    rows = int(receive())
    receive()  # the number of columns
    sea = [receive().split() for _ in range(rows)]
    server.sendall(b"pronto\ninicio\n" if start else b"pronto\n")

    bombed: set[Cell] = set()
    while receive() == "coordenadas?":  # or else it is "fim"
        row, col = choose(sea, bombed)
        bombed.add((row, col))
        server.sendall(f"{row}\n{col}\n".encode())
        sea = [receive().split() for _ in range(rows)]
    receive()  # the score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=20001)
    parser.add_argument("--wait", action="store_true", help="leave it to another player to start the match")
    options = parser.parse_args()
    try:
        with socket.create_connection((options.host, options.port)) as server:
            play(server, start=not options.wait)
    except OSError as error:
        sys.exit(f"Cannot talk to {options.host}:{options.port}: {error}")


if __name__ == "__main__":
    main()
