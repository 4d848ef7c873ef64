"""Debian's real HAProxy in front of a navald, with the shipped configuration on free loopback ports."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from harness import PATIENCE, ROOT, Client

PROXY_FLAGS = ("--trusted-proxy", "127.0.0.2")


def make_certificate(folder):
    """For localhost. Returns the file with its key, for HAProxy, and the one without, for clients."""
    key, public, both = folder / "key.pem", folder / "certificate.pem", folder / "naval.pem"
    subprocess.run(
        [
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "ec",
            "-pkeyopt",
            "ec_paramgen_curve:P-256",
            "-nodes",
            "-subj",
            "/CN=localhost",
            "-addext",
            "subjectAltName=DNS:localhost,IP:127.0.0.1",
            "-keyout",
            key,
            "-out",
            public,
        ],
        check=True,
        capture_output=True,
    )
    both.write_text(public.read_text() + key.read_text())
    return both, public


@contextmanager
def haproxy(server, folder):
    """For a server with PROXY_FLAGS. Gives the ports `https`, `http` and `text`, and a client's `tls`."""
    pem, certificate = make_certificate(folder)
    with ExitStack() as stack:
        https, http, text = (stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3))
        config = (ROOT / "tools/packaging/haproxy.cfg").read_text()
        for shipped, here in {
            ":::443 v4v6": f"fd@{https.fileno()}",
            ":::80 v4v6": f"fd@{http.fileno()}",
            ":::20443 v4v6": f"fd@{text.fileno()}",
            "127.0.0.1:20080": f"127.0.0.1:{server.http_port}",
            "127.0.0.1:20002": f"127.0.0.1:{server.port}",
            "/etc/haproxy/naval.pem": str(pem),
            "    user haproxy\n    group haproxy\n    maxconn 10000\n": "    maxconn 100\n",
        }.items():
            assert shipped in config
            config = config.replace(shipped, here)
        (folder / "haproxy.cfg").write_text(config)
        binary = shutil.which("haproxy", path=os.environ["PATH"] + ":/usr/sbin")
        checked = subprocess.run(
            [binary, "-c", "-dW", "-f", folder / "haproxy.cfg"],
            capture_output=True,
            text=True,
            pass_fds=[each.fileno() for each in (https, http, text)],
        )
        assert checked.returncode == 0, checked.stderr
        process = subprocess.Popen(
            [binary, "-db", "-f", folder / "haproxy.cfg"],
            pass_fds=[each.fileno() for each in (https, http, text)],
        )
        try:
            yield SimpleNamespace(
                https=https.getsockname()[1],
                http=http.getsockname()[1],
                text=text.getsockname()[1],
                certificate=certificate,
                tls=ssl.create_default_context(cafile=certificate),
            )
        finally:
            process.terminate()
            process.wait(PATIENCE)


def client_on(connected):
    """A client of the text protocol on a socket that is already open. Its first line is its `hello`."""
    client = Client.__new__(Client)
    client.socket, client.file = connected, connected.makefile("rb")
    client.events, client.heard, client.prose = [], [], []
    client.hello = client.read()
    return client


def secure_socket(proxy, port, source="127.0.0.1"):
    plain = socket.create_connection(("127.0.0.1", port), PATIENCE, (source, 0))
    return proxy.tls.wrap_socket(plain, server_hostname="localhost")
