"""Flags, variables and the config file."""

import re
import subprocess

import pytest
from harness import PATIENCE, ROOT, program
from operator_tools import plain_environment


@pytest.fixture
def navald(tmp_path):
    def run(*flags, config=None, **variables):
        if config is not None:
            (tmp_path / "navald.conf").write_bytes(config if isinstance(config, bytes) else config.encode())
            flags += ("--config", tmp_path / "navald.conf")
        return subprocess.run(
            [program("navald"), "--print-config", *flags],
            env=plain_environment(**variables),
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    return run


def settings(ended):
    assert ended.returncode == 0, ended.stderr
    return dict(re.findall(r"(\S+) = ?(.*)", ended.stdout))


def test_flags_beat_variables_which_beat_the_file(navald):
    config = "port = 1\nclassic-port = 1\nhttp-port = 1\nclassic-single = yes\nbind = ::1\nbind = 127.0.0.1"
    assert settings(navald(config=config))["bind"] == "::1, 127.0.0.1"
    found = settings(
        navald(
            "--port",
            "3",
            "--classic-single=no",
            "--bind",
            "127.0.0.3",
            config=config,
            NAVAL_PORT="2",
            NAVAL_CLASSIC_PORT="2",
            NAVAL_HTTP_PORT="",
            NAVAL_BIND="::",
        )
    )
    assert [found[key] for key in ("port", "classic-port", "http-port")] == ["3", "2", "1"]
    assert (found["classic-single"], found["bind"]) == ("no", "127.0.0.3")


def other_values():
    """For every setting, one that is not its default."""
    usual = settings(subprocess.run([program("navald"), "--print-config"], capture_output=True, text=True))
    return {key: "7" for key in usual} | {
        "data": "/srv/naval",
        "bind": "::",
        "allow-origin": "https://example.org",
        "public-url": "https://example.org/",
        "log-level": "warn",
        "trusted-proxy": "127.0.0.2, ::1",
        "forwarded-from": "127.0.0.1",
        "base-path": "/games/naval",
        "metrics-from": "10.0.0.0/8",
        "guests": "no",
        "sign-up": "code",
        "classic-single": "yes",
        "classic-practice": "yes",
    }


def test_every_flag_can_be_a_variable_or_a_line_and_is_in_the_example(navald):
    usual = settings(navald())
    assert {*usual, "help", "version", "config", "check-config", "print-config"} == set(
        re.findall(r"--([a-z-]+)", navald("--help").stdout)
    )
    other = other_values()
    assert settings(navald(*(f"--{key}={value}" for key, value in other.items()))) == other
    assert (
        settings(navald(**{"NAVAL_" + key.upper().replace("-", "_"): value for key, value in other.items()}))
        == other
    )
    assert settings(navald(config="".join(f"{key} = {value}\n" for key, value in other.items()))) == other

    example = (ROOT / "tools/packaging/navald.conf").read_text()
    uncommented = re.sub(r"(?m)^#(?=\w)", "", example)
    assert set(re.findall(r"(?m)^([a-z-]+) =", uncommented)) == set(usual)
    assert (
        settings(navald(config=example))
        == settings(navald(config=uncommented))
        == usual | {"data": "/var/lib/naval"}
    )


@pytest.mark.parametrize(
    "encoding, line_end",
    [
        ("utf-8", "\n"),
        ("utf-8", "\r"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("utf-32", "\n"),
    ],
)
def test_a_file_works_however_it_was_saved_or_typed(navald, tmp_path, encoding, line_end):
    lines = [
        'data = "sessão #1"  # beside this file',
        "",
        "; note",
        "  Max_Rate\u00a0=\t010 ",
        "--port=OFF # shut",
    ]
    found = settings(navald(config=line_end.join(lines).encode(encoding)))
    assert (found["data"], found["max-rate"], found["port"]) == (str(tmp_path / "sessão #1"), "10", "off")


@pytest.mark.parametrize(
    "config, named",
    [
        ("\r\nprot = 1", "navald.conf:2: there is no setting 'prot'"),
        ("port = 70000", "navald.conf:1: port must be a number from 0 to 65535, or off, not '70000'"),
        ("port =", "port must be"),
        ("bind =", "bind must be"),
        ("data =", "data must be"),
        ("bind = example.org", "bind must be"),
        ("public-url = example.org", "public-url must be"),
        ("base-path = https://example.org/naval", "base-path must be a path"),
        ("base-path = /a/../b", "base-path must be"),
        ('base-path = /a"b', "base-path must be"),
        ("push-service = *", "push-service must be"),
        ("log-level = loud", "log-level must be"),
        ("classic-single = maybe", "classic-single must be yes or no"),
        ("trusted-proxy = 10.0.0.0/33", "10.0.0.0/33"),
        ("port = 1\nport = 2", "navald.conf:2: port was already set"),
        ("[server]", "expected key = value"),
        ('data = "/srv', "data must have quotes"),
        (b"data = sess\xe3o", "UTF-8"),
    ],
)
def test_a_bad_line_is_refused_by_name(navald, config, named):
    ended = navald(config=config)
    assert ended.returncode == 1 and named in ended.stderr and ended.stderr.count("\n") == 1


def test_a_bad_variable_and_a_missing_file_are_named(navald, tmp_path):
    assert "NAVAL_MAX_RATE must be" in navald(NAVAL_MAX_RATE="fast").stderr
    assert "none.conf: No such file" in navald(NAVAL_CONFIG=str(tmp_path / "none.conf")).stderr


def test_the_server_obeys_its_file(start_server, tmp_path):
    (tmp_path / "navald.conf").write_text("max-connections = 1\nlog-level = error\n")
    server = start_server("--config", tmp_path / "navald.conf")
    server.guest()
    assert server.connect().hello["reason"] == "full" and server.log() == ""
