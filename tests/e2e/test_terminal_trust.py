"""What `naval` does about a server, or a network, that cannot be trusted."""

import re
import ssl
import subprocess
from contextlib import closing

import pytest
from games import cells, play_solo
from terminals import Relay, naval

WHOLE_SEA = [" ".join(cells(10)[first:first + 3]) for first in range(0, 100, 3)]


def test_verify_says_how_much_it_could_check(home, server):
    player = server.guest()
    match = play_solo(server, player, misses=3)
    commit = player.wait("started")["commit"]

    def verify(*arguments):
        done = naval(home, "verify", match, *arguments, port=server.port)
        return done.returncode, done.stdout

    assert verify("--commit", commit.upper()) == (0, "Fair play: every answer was true, and nothing moved.\n")
    status, told = verify()
    assert status == 0 and "only the answers" in told
    status, told = verify("--commit", "0" * 64)
    assert status == 3 and "does not match the hash" in told


def test_verify_refuses_a_match_under_way(home, server):
    naval(home, "solo", port=server.port)
    done = naval(home, "verify", 1, port=server.port)
    assert done.returncode == 1 and "has not ended" in done.stderr


def test_verify_names_a_false_answer(home, server):
    player = server.guest()
    match = play_solo(server, player, misses=1)
    cell = player.wait("shot")["cell"]
    with closing(Relay(server.port, lambda line: line.replace("result=water", "result=hit"))) as relay:
        done = naval(home, "verify", match, port=relay.port)
    assert done.returncode == 3
    assert f'the server said "{cell}: hit", but the layout gives "{cell}: water"' in done.stdout


def test_the_hash_from_the_start_is_kept_and_held_against_the_layout(home, server):
    def promise_another(line):
        return re.sub(r"commit=\w+", "commit=" + "0" * 64, line) if line.startswith("* started") else line

    with closing(Relay(server.port, promise_another)) as relay:
        naval(home, "solo", port=relay.port)
        played = naval(home, "solo", port=relay.port, lines=WHOLE_SEA)
        for done in played, naval(home, "verify", 1, port=relay.port):
            assert done.returncode == 3
            assert "FOUL PLAY: the revealed layout does not match the hash" in done.stdout


def test_control_codes_from_the_server_never_reach_the_terminal(home, server):
    def taint(line):
        return re.sub(r'(name=|text=")', "\\1\x1b[2J\x9b\x07\u202e", line)

    with closing(Relay(server.port, taint)) as relay:
        done = naval(home, port=relay.port, lines=["join 99", "create duel", "say hi"])
    assert done.stdout.count("\ufffd[2J") >= 4
    assert not re.search("[\x1b\x9b\x07\u202e]", done.stdout)


def test_an_order_whose_answer_was_lost_counts_once(home, server):
    answers = []

    def lose_first_answer(line):
        answers.extend([line] if line.startswith("ok fire") else [])
        return None if line.startswith("ok fire") and len(answers) == 1 else line

    with closing(Relay(server.port, lose_first_answer)) as relay:
        done = naval(home, "solo", port=relay.port, lines=["A1 A2", "A3"])
    assert "The connection was lost. Reconnecting...\nConnected again.\n" in done.stdout
    assert re.findall(r"Total: (\d+)", done.stdout) == ["2", "3"]


@pytest.mark.parametrize("reason", ["kicked", "banned"])
def test_it_does_not_come_back_after_being_sent_away(home, server, reason):
    def send_away(line):
        return f"* bye reason={reason}" if line.startswith("ok fire") else line

    with closing(Relay(server.port, send_away)) as relay:
        done = naval(home, "solo", port=relay.port, lines=["A1", "A2"])
    assert done.returncode == 1 and reason in done.stderr
    assert "Reconnecting" not in done.stdout


@pytest.mark.parametrize(
    "names, host, trusted, complaint",
    [
        ("DNS:localhost", "localhost", True, None),
        ("IP:127.0.0.1", "127.0.0.1", True, None),
        ("DNS:localhost", "localhost", False, "self-signed"),
        ("DNS:other.example", "localhost", True, "hostname mismatch"),
        ("DNS:localhost", "127.0.0.1", True, "IP address mismatch"),
    ],
)
def test_tls_checks_the_certificate_and_the_name(home, server, tmp_path, names, host, trusted, complaint):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test",
         "-addext", f"subjectAltName={names}", "-keyout", key, "-out", certificate],
        check=True, capture_output=True,
    )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with closing(Relay(server.port, tls=tls)) as relay:
        trust = {"SSL_CERT_FILE": str(certificate)} if trusted else {}
        done = naval(home, "solo", "--tls", "--server", f"{host}:{relay.port}", lines=WHOLE_SEA, **trust)
    if complaint:
        assert done.returncode == 1 and complaint in done.stderr
    else:
        assert done.returncode == 0 and "You sank the whole fleet" in done.stdout


def test_the_games_and_their_words_are_the_server_s(home, server):
    def rewrite(line):
        if line.startswith("= mode mode=minefield"):
            return line.replace("rows=7", "rows=17")
        line = re.sub(r"title=Duel brief=.*", 'title=Skirmish brief=Quick. rules="Aim. | Fire."', line)
        return line.replace("mode=duel", "mode=skirmish")

    port = Relay(server.port, rewrite).port
    shown = naval(home, lines=["help", "create duel"], port=port).stdout
    assert re.search(r"^skirmish \[LEVEL\] +Quick\.$", shown, re.MULTILINE) and "minefield" not in shown
    assert re.search(r"^Skirmish, match 1, code \w+\.\nAim\.\nFire\.$", shown, re.MULTILINE)


def test_a_server_that_lists_no_games_has_the_usual_ones(home, server):
    def as_released(line):
        line = re.sub(r" (fleet|touch|shots|again)=\S+", "", line)
        return "" if line.startswith("= mode") else line.replace("ok modes", "err unknown-command")

    lines = ["ready", "resign", "quit"]
    shown = naval(home, "duel", "--computer", "easy", lines=lines, port=Relay(server.port, as_released).port)
    assert "Duel, match 1" in shown.stdout and "Sink the other fleet first" in shown.stdout
    assert "Fair play" in shown.stdout
