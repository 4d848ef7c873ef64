"""What `meson install` puts in place, used from there."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from games import play_solo
from harness import BUILD, ROOT, Server
from operator_tools import plain_environment


def output(*command, **options):
    ended = subprocess.run(command, capture_output=True, text=True, **options)
    assert (ended.returncode, ended.stderr) == (0, ""), ended
    return ended.stdout


def install(folder):
    """Returns the prefix, inside the folder, and the config file."""
    output("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", folder)
    options = json.loads((BUILD / "meson-info/intro-buildoptions.json").read_text())
    [prefix] = [option["value"] for option in options if option["name"] == "prefix"]
    [config] = folder.glob("**/etc/naval/navald.conf")
    return Path(f"{folder}{prefix}"), config


@pytest.fixture(scope="module")
def staged(tmp_path_factory):
    return tmp_path_factory.mktemp("staged")


@pytest.fixture(scope="module")
def prefix(staged):
    return install(staged)[0]


def test_the_installed_programs_find_their_service_and_an_upgrade_keeps_its_settings(tmp_path):
    prefix, config = install(tmp_path / "root")
    config.write_text(f"data = {tmp_path / 'data'}\nport = 0\nclassic-port = 0\nhttp-port = 0\n")
    install(tmp_path / "root")
    assert config.read_text().startswith("data")

    class Installed(Server):
        def command(self):
            return [prefix / "bin/navald", "--config", config]

    environment = plain_environment(HOME=str(tmp_path), XDG_DATA_HOME="")
    server = Installed(tmp_path / "data", cwd="/", env=environment)
    try:
        play_solo(server, server.account("Ana"))
        # With the prefix /usr the config is in /etc, which is not beside a staged copy.
        flags = [] if prefix in config.parents else ["--config", config]
        assert "Ana" in output(prefix / "bin/navalctl", *flags, "highscores", cwd="/", env=environment)
    finally:
        server.finish()


def test_the_units_pass_systemds_checks(staged, prefix, tmp_path):
    for installed in (prefix / "lib/systemd/system").iterdir():
        (tmp_path / installed.name).write_text(installed.read_text().replace('="/', f'="{staged}/'))
    unit = tmp_path / "navald.service"
    text = unit.read_text()
    assert output("systemd-analyze", "verify", "--man=no", unit, tmp_path / "naval-backup.timer") == ""
    assert "navald.service" in output("systemd-analyze", "security", "--offline=yes", "--threshold=20", unit)
    assert Path(f"{staged}{re.search('--config .(.*).', text)[1]}").is_file()


def test_the_backup_unit_saves_a_copy_named_after_the_day(staged, prefix, server, tmp_path):
    [command] = re.findall("ExecStart=(.*)", (prefix / "lib/systemd/system/naval-backup.service").read_text())
    command = command.replace("/var/backups/naval", str(tmp_path)).replace('exec "', f'exec "{staged}')
    environment = {"NAVAL_DATA": server.data, "PATH": "/usr/bin:/bin"}
    output(*shlex.split(command.replace("$$", "$").replace("%%", "%")), env=environment)
    [copy] = tmp_path.glob("*.db")
    assert re.fullmatch("Mon|Tue|Wed|Thu|Fri|Sat|Sun", copy.stem) and copy.read_bytes().startswith(b"SQLite")


def test_the_man_pages_are_clean_and_name_every_flag_and_command(prefix):
    pages = {path.stem: path for path in prefix.glob("share/man/man*/*")}
    assert set(pages) == {"naval", "navalctl", "navald"}
    for name, pattern in ("navald", r"^  (--[a-z-]+)"), ("navalctl", r"^  ([a-z][a-z-]*) "):
        words = set(re.findall(pattern, output(prefix / "bin" / name, "--help"), re.MULTILINE)) - {
            "--version"
        }
        assert words and words <= set(
            re.findall(r"[a-z-]+", pages[name].read_text().replace("\\-", "-").replace("\\fP", " "))
        )
    assert output("groff", "-man", "-ww", "-z", *pages.values()) == ""


@pytest.mark.parametrize(
    "line, offered",
    [
        ("navalctl re", "reports rename reset-standing reset-password remove-score restore"),
        ("navalctl --data x export s", "scores standings"),
        ("navalctl export scores --ex", "--excel"),
        ("navalctl matches --mode m", "minefield melee"),
        ("naval ga", "games"),
        ("naval --computer h", "hard"),
        ("naval custom s", "size= shots="),
        ("naval arena easy n", "normal"),
        ("naval arena --ve", "--versus"),
        ("naval arena --format j", "json"),
        ("navald --max-r", "--max-rate --max-rated-repeats"),
    ],
)
def test_bash_completes_commands_flags_and_values(prefix, line, offered):
    script = f"""
        source share/bash-completion/completions/{line.split()[0]}
        COMP_WORDS=({line}); COMP_CWORD={len(line.split()) - 1}
        _naval "${{COMP_WORDS[0]}}" "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; echo "${{COMPREPLY[@]}}" """
    environment = plain_environment(PATH=f"{prefix}/bin:{os.environ['PATH']}")
    assert output("bash", "-c", script, cwd=prefix, env=environment) == offered + "\n"


def test_an_sqlite_that_is_too_old_is_refused_before_anything_is_built(tmp_path):
    (tmp_path / "sqlite3.pc").write_text("Name: SQLite\nDescription: an old one\nVersion: 3.37.2\n")
    environment = plain_environment(PKG_CONFIG_PATH=str(tmp_path))
    command = ["meson", "setup", tmp_path / "build", ROOT]
    ended = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert ended.returncode != 0 and "3.37.2" in ended.stdout and ">=3.38.0" in ended.stdout
