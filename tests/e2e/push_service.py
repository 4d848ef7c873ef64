"""A push service on loopback, and the browsers behind it. http_ece decrypts, and PyJWT checks VAPID."""

import base64
import json
import os
import queue
import re
import ssl
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from harness import PATIENCE, ROOT

HANG = "hang"


def base64url(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class Device:
    """One subscription. Its `answers` are given in order, and then 201."""

    def __init__(self, origin):
        self.origin, self.path = origin, f"/send/{os.urandom(8).hex()}?token=a%2F"
        self.endpoint = origin + self.path
        self.key = ec.generate_private_key(ec.SECP256R1())
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.p256dh = base64url(point)
        self.auth = base64url(os.urandom(16))
        self.answers, self.posts = [], queue.Queue()

    def subscribe(self, client):
        self.server_key = client.ok(f"push on {self.endpoint} {self.p256dh} {self.auth}")["key"]
        return self

    def next(self):
        """Waits for a post, and returns its message with its `headers` and `claims`."""
        headers, body = self.posts.get(timeout=PATIENCE)
        assert headers["Content-Encoding"] == "aes128gcm"
        token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", headers["Authorization"]).groups()
        assert key == self.server_key
        point = base64.urlsafe_b64decode(key + "=")
        signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        claims = jwt.decode(token, signer, ["ES256"], audience=self.origin, options={"require": ["exp"]})
        secret = f"{self.key.private_numbers().private_value:064x}"
        decrypt = ["node", ROOT / "tests/web/support/decrypt_push.js", secret, self.auth]
        message = json.loads(subprocess.check_output(decrypt, input=body))
        return SimpleNamespace(**message, headers=headers, claims=claims)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        device = self.server.devices[self.path]
        answer = device.answers.pop(0) if device.answers else (201, {})
        device.posts.put((self.headers, self.rfile.read(int(self.headers.get("Content-Length", 0)))))
        if answer == HANG:
            self.server.closed.wait()
            return
        status, headers = answer
        self.send_response(status)
        for header in {"Content-Length": 0, **headers}.items():
            self.send_header(*header)
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    """With a certificate and its key in one file, it speaks HTTPS."""

    request_queue_size = 64

    def __init__(self, certificate=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.devices, self.connections, self.closed = {}, 0, threading.Event()
        self.origin = f"{'https' if certificate else 'http'}://localhost:{self.server_port}"
        if certificate:
            tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            tls.load_cert_chain(certificate)
            self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def verify_request(self, *_):
        self.connections += 1
        return True

    def handle_error(self, *_):
        """Tests kill the server, and have it distrust the certificate."""

    def device(self, *answers):
        device = Device(self.origin)
        device.answers += answers
        self.devices[device.path] = device
        return device

    def close(self):
        self.closed.set()
        self.shutdown()
        self.server_close()
