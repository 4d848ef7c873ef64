"""Writes the migrations as a C++ initialiser list. Usage: embed_sql.py OUTPUT MIGRATION..."""

import sys
from pathlib import Path


def main(output: str, *migrations: str) -> None:
    literals = [f'R"sql({Path(name).read_text(encoding="utf-8")})sql",\n' for name in migrations]
    Path(output).write_text("".join(literals), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
