"""Debian's real proxies in front of a navald, with the shipped configurations on free loopback ports."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

from harness import PATIENCE, ROOT, Client, eventually

PROXY_FLAGS = ("--trusted-proxy", "127.0.0.2")
FORWARDER_FLAGS = ("--forwarded-from", "127.0.0.1")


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


def example(name, *changes):
    config = (ROOT / "tools/packaging" / name).read_text()
    for shipped, here in (change for each in changes for change in each.items()):
        assert shipped in config
        config = config.replace(shipped, here)
    return config


def system_program(name):
    return shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")


@contextmanager
def haproxy(server, folder):
    """For a server with PROXY_FLAGS. Gives the ports `https`, `http` and `text`, and a client's `tls`."""
    pem, certificate = make_certificate(folder)
    with ExitStack() as stack:
        https, http, text = (stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3))
        changes = {
            ":::443 v4v6": f"fd@{https.fileno()}",
            ":::80 v4v6": f"fd@{http.fileno()}",
            ":::20443 v4v6": f"fd@{text.fileno()}",
            "127.0.0.1:20080": f"127.0.0.1:{server.http_port}",
            "127.0.0.1:20002": f"127.0.0.1:{server.port}",
            "/etc/haproxy/naval.pem": str(pem),
            "    user haproxy\n    group haproxy\n    maxconn 10000\n": "    maxconn 100\n",
        }
        (folder / "haproxy.cfg").write_text(example("haproxy.cfg", changes))
        binary = system_program("haproxy")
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


@contextmanager
def reserved_port():
    """Bound but not listening, so that a server can have it and the system gives it to nobody else."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


@contextmanager
def serving(command, port, certificate, **options):
    def listens():
        assert process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, **options) as process:
        try:
            eventually(listens)
            yield SimpleNamespace(https=port, tls=ssl.create_default_context(cafile=certificate))
        finally:
            process.terminate()


@contextmanager
def nginx(server, folder, changes={}):
    """For a server with FORWARDER_FLAGS. Gives the port `https`, and a client's `tls`."""
    pem, certificate = make_certificate(folder)
    with reserved_port() as https, reserved_port() as http:
        here = {
            "listen 443 ssl;\n    listen [::]:443": f"listen 127.0.0.1:{https}",
            "listen 80;\n    listen [::]:80": f"listen 127.0.0.1:{http}",
            ":20080": f":{server.http_port}",
            "/etc/letsencrypt/live/naval.example.org/fullchain.pem": str(pem),
            "/etc/letsencrypt/live/naval.example.org/privkey.pem": str(pem),
        }
        uses = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        paths = "".join(f"{use}_temp_path temp;" for use in uses)
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            f"http {{ access_log off; {paths}\n{example('nginx.conf', changes, here)} }}"
        )
        command = [system_program("nginx"), "-p", folder, "-c", "nginx.conf"]
        with serving(command, https, certificate) as proxy:
            yield proxy


@contextmanager
def caddy(server, folder, changes={}):
    """Like `nginx`. It is given its certificate, so it asks no authority, and it has no admin endpoint."""
    _, certificate = make_certificate(folder)
    with reserved_port() as https:
        here = {
            "naval.example.org {": f"localhost:{https} {{\nbind 127.0.0.1\ntls certificate.pem key.pem",
            ":20080": f":{server.http_port}",
        }
        options = "{\nadmin off\nauto_https off\nocsp_stapling off\nservers {\nprotocols h1 h2\n}\n}\n"
        (folder / "Caddyfile").write_text(options + example("Caddyfile", changes, here))
        command = [system_program("caddy"), "run", "--config", "Caddyfile"]
        with serving(command, https, certificate, cwd=folder, env={"HOME": folder}) as proxy:
            yield proxy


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
