import csv
import io
import stat

import pytest
from harness import PASSWORD
from operator_tools import Ctl

CLEAN = f'name,password,label\nJoão,,2026-01\nana,"{PASSWORD}; a, b",\n'


@pytest.fixture
def roster(tmp_path):
    def write(text):
        path = tmp_path / "class.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


def accounts(server):
    return [name for name, in server.sql("SELECT name FROM players WHERE kind = 'account' ORDER BY id")]


@pytest.mark.parametrize("running", [True, False])
def test_the_accounts_sign_in_with_the_passwords_that_were_given_or_printed(server, roster, running):
    if not running:
        server.stop()
    joao, ana = Ctl(server.data).rows("import", "players", roster(CLEAN))
    assert (joao["name"], joao["label"], ana["name"], ana["password"]) == ("João", "2026-01", "ana", None)
    if not running:
        server.start()
    assert server.connect().ok(f"login JOÃO {joao['password']}")["guest"] == "no"
    server.connect().ok(f"login ana {PASSWORD}; a, b")
    assert server.connect().refused(f"register Joã0 {PASSWORD}") == "name-taken"
    assert joao["password"] not in server.log()
    Ctl(server.data)("check")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffName;LABEL\r\nJoão;1,5\r\nana;\r\n",
        'Turma 3, 2026;;\n;;\n\n" Label ";E-mail;NAME\n1,5;"a;b\nc"; Joa\u0303o\xa0\n;;\n;;ana',
        '"Name"\n\n"label","name"\r"1,5",João\r"label","name"\r,ana,,\r',
        "name\tlabel\nJoão\t1,5\nana\n",
    ],
)
def test_a_roster_is_read_as_a_spreadsheet_saves_it(server, roster, text):
    rows = Ctl(server.data).rows("import", "players", roster(text))
    assert [(row["name"], row["label"]) for row in rows] == [("João", "1,5"), ("ana", "")]
    assert accounts(server) == ["João", "ana"]


def test_every_bad_row_is_reported_and_nothing_is_imported(server, roster):
    server.account("Paulo")
    rows = ["Class", "", "name,password", "bia,", "Ana Lima,", "PAULO,", "PauIo,", "BIA,", "caio,short"]
    rows += [",long enough", "guest-7,", "duda,long enough,with a comma", "e\x1b[2J,"]
    lines = Ctl(server.data).fails("import", "players", roster("\r\n".join(rows))).splitlines()
    assert lines == [
        "row 5, 'Ana Lima': A name may hold only visible letters, digits, _ and -.",
        "row 6, 'PAULO': That name is taken.",
        "row 7, 'PauIo': Row 6 has that name, or one that looks too much like it.",
        "row 8, 'BIA': Row 4 has that name, or one that looks too much like it.",
        "row 9, 'caio': A password is one line of 8 to 256 bytes. Leave it blank to have one made.",
        "row 10, '': A name has 2 to 24 characters.",
        "row 11, 'guest-7': Names that start like guest-, bot- or deleted- are reserved.",
        "row 12, 'duda': It has more cells than the header.",
        "row 13, 'e\ufffd[2J': A name may hold only visible letters, digits, _ and -.",
        "A name is for signing in, such as ana_lima. Full names can go in a label column.",
        "If the accounts with these names are the same people's, add --existing.",
        "navalctl: nothing was imported: mend 9 rows first",
    ]
    assert accounts(server) == ["Paulo"]


def test_a_file_that_cannot_be_understood_names_the_cause(server, roster, tmp_path):
    ctl = Ctl(server.data)
    for text, cause in [
        ("name\nana\n\nJoão\n".encode("cp1252"), "row 4 is not UTF-8"),
        ("name\nana\n".encode("utf-16"), "row 1 is not UTF-8"),
        ("ana\nbia\n", "no column called name"),
        ("", "no column called name"),
        ("name\n\n", "nobody below the header"),
        ("name,Name\nana,bia\n", "row 1 has two columns called name"),
        ('name,note\nana,"open\nbia,\n', "row 2 has a quotation mark out of place"),
        ("name\n" + "".join(f"a{n}\n" for n in range(1001)), "at most 1000 players"),
        ("name\n" + "\n" * 2**20, "over 1 MiB"),
    ]:
        assert cause in ctl.fails("import", "players", roster(text))
    assert "cannot read" in ctl.fails("import", "players", tmp_path / "missing.csv")
    assert "cannot read" in ctl.fails("import", "players", tmp_path)
    assert accounts(server) == []


def test_the_passwords_go_to_a_private_file_or_no_account_is_made(server, roster, tmp_path):
    ctl, file, output = Ctl(server.data), roster("name,label\nana,=1+1\n"), tmp_path / "passwords.csv"
    assert "cannot write" in ctl.fails("import", "players", file, "-o", tmp_path / "no" / "passwords.csv")
    ctl("import", "players", file, "-o", output)
    [row] = csv.DictReader(io.StringIO(output.read_text()))
    assert (row["label"], stat.S_IMODE(output.stat().st_mode)) == ("'=1+1", 0o600)
    server.connect().ok(f"login ana {row['password']}")
