"""Clients that negotiate, or send each key."""

import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from harness import eventually

DO_TIMING_MARK, WONT_TIMING_MARK = b"\xff\xfd\x06", b"\xff\xfc\x06"


def answer_to(server, sent):
    """All that follows the greeting."""
    client = server.raw()
    client.line()
    client.socket.sendall(sent)
    client.socket.shutdown(socket.SHUT_WR)
    return client.file.read()


def test_a_client_that_negotiates_is_refused_each_option_and_gets_cr_lf(server):
    # Option 10 is the byte of LF.
    assert answer_to(server, b"ping\n\xff\xfb\n" + DO_TIMING_MARK + b"ping\r\nquit\r\0") == (
        b"ok ping\n\xff\xfe\n" + WONT_TIMING_MARK + b"ok ping\r\nok quit\r\n"
    )
    assert answer_to(server, b"\xff\xfc\x01" + b"x" * 4097) == b"* bye reason=too-long\r\n"


def test_a_client_that_does_not_negotiate_gets_lf_and_its_corrections(server):
    assert answer_to(server, b"pinh\bg\r\n\xff\xf1pinh\x7fg\r\n") == b"ok ping\nok ping\n"


def test_a_synch_is_ignored_though_its_first_byte_is_urgent(server):
    client = server.connect()
    client.socket.send(b"\xff", socket.MSG_OOB)
    client.socket.send(b"\xf2")
    client.ok("ping")


def test_the_classic_door_negotiates_too(server):
    client = server.classic()
    client.lines(7)
    client.socket.sendall(DO_TIMING_MARK + b"inicia\bo\r\n")
    assert client.file.readline() == WONT_TIMING_MARK + b"coordenadas?\r\n"


@pytest.fixture
def tmux():
    with tempfile.TemporaryDirectory() as folder:

        def run(*words):
            return subprocess.check_output(["tmux", "-S", Path(folder) / "socket", *words], encoding="utf-8")

        yield run
        run("kill-server")


def test_gnu_telnet_goes_on_after_ctrl_c(server, tmux):
    def wait_for(text):
        eventually(lambda: text in tmux("capture-pane", "-p"))

    tmux("-f", "/dev/null", "new-session", "-d", "inetutils-telnet", "127.0.0.1", str(server.port))
    wait_for("* hello")
    tmux("send-keys", "C-c")
    wait_for("^C")
    tmux("send-keys", "ping", "Enter")
    wait_for("\nok ping")
