"""The catalogues say all that the source does, and the check notices when one does not."""

import json
import subprocess
from pathlib import Path

import pytest

TOOL = Path(__file__).resolve().parents[2] / "tools/catalogue.py"

CATALOGUE = r"""msgid ""
msgstr ""
"Language: pl\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgctxt "verb"
msgid "Watch"
msgstr "Oglądaj"

msgid "{name} has a ship"
msgid_plural "{name} has {count} ships"
msgstr[0] "{name} ma statek"
msgstr[1] "{name} ma {count} statki"
msgstr[2] "{name} ma {count} statków"

msgid "{name} sank {ship}."
msgstr "{ship} zatopiony przez {name}."
"""
WATCH = 'msgctxt "verb"\nmsgid "Watch"\nmsgstr "Oglądaj"\n'


def run(*arguments):
    return subprocess.run([TOOL, *arguments], capture_output=True, text=True)


@pytest.fixture
def polish(tmp_path):
    for name, text in {
        "src/server.cpp": 'tr(language, "{name} sank {ship}.", name, ship);\n'
        'tr_plural(language, "{name} has a ship", "{name} has {count} ships", count, name);\n',
        "src/web/page.js": 'const label = `${tc("verb", "Watch")}!`;\n',
        "src/catalogue/pl.po": CATALOGUE,
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    assert run("check", "--root", tmp_path).returncode == 0
    return tmp_path / "src/catalogue/pl.po"


def test_every_catalogue_is_whole():
    checked = run("check")
    assert checked.returncode == 0, checked.stderr


@pytest.mark.parametrize(
    "right, wrong, complaint",
    [
        (WATCH, "", "missing"),
        ("Oglądaj", "", "missing"),
        (WATCH, "#, fuzzy\n" + WATCH, "fuzzy"),
        (WATCH, WATCH + '\nmsgid "Gone"\nmsgstr "Nie ma"\n', "obsolete"),
        (WATCH, WATCH + '\n#~ msgid "Gone"\n#~ msgstr "Nie ma"\n', "obsolete"),
        ("has {count} ships", "had {count} ships", "obsolete"),
        ('msgstr[2] "{name} ma {count} statków"\n', "", "nplurals"),
        ("przez {name}", "przez {imie}", "mismatched placeholder"),
        ("przez {name}", "przez {name} {", "mismatched placeholder"),
        ("{name} ma statek", "ma statek", "mismatched placeholder"),
        ("ma {count}", "ma", "mismatched placeholder"),
        ("przez {name}.", "{name} zatop", "unfinished sentence"),
    ],
)
def test_the_check_fails_on_a_faulty_catalogue(tmp_path, polish, right, wrong, complaint):
    polish.write_text(CATALOGUE.replace(right, wrong), "utf-8")
    checked = run("check", "--root", tmp_path)
    assert checked.returncode == 1 and complaint in checked.stderr


def test_an_update_adds_and_drops_phrases_and_keeps_the_rest(tmp_path, polish):
    (tmp_path / "src/web/page.js").write_text('t("Play");\n')
    assert run("update", "--root", tmp_path).returncode == 0
    assert run("check", "--root", tmp_path).stderr.splitlines()[:-1] == ["pl.po: missing: 'Play'"]


def test_the_page_gets_only_its_own_phrases(tmp_path, polish):
    phrases = str(json.loads(run("json", "--root", tmp_path).stdout)["pl"]["phrases"])
    assert "Oglądaj" in phrases and "zatopiony" not in phrases
