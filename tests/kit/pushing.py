"""A push service on loopback, with its browsers. It shares no code with the site's libraries."""

import hmac
import json
import os
import re
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from mnemosaic import clock

CURVE = ec.SECP256R1()


def encoded(value):
    return urlsafe_b64encode(value).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(text + "==")


def _hkdf(salt, secret, info, length):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")[:length]


class Browser:
    def __init__(self, endpoint, site_key):
        self.endpoint, self.site_key = endpoint, site_key
        self._key, self._auth = ec.generate_private_key(CURVE), os.urandom(16)
        self._point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        self.messages, self.tries = [], []
        self.answer = 201, {}

    @property
    def fields(self):
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        return {"endpoint": self.endpoint, **keys}

    @property
    def titles(self):
        return [message["title"] for message in self.messages]

    def decrypt(self, body):
        """RFC 8291, in one record of RFC 8188."""
        salt, record_size, point, record = body[:16], body[16:20], body[21:86], body[86:]
        assert (body[20], len(body) <= 4096) == (65, True)
        assert len(record) < int.from_bytes(record_size)
        sender = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point)
        shared = self._key.exchange(ec.ECDH(), sender)
        secret = _hkdf(self._auth, shared, b"WebPush: info\0" + self._point + point, 32)
        key = _hkdf(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _hkdf(salt, secret, b"Content-Encoding: nonce\0", 12)
        plain = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert plain.endswith(b"\2")
        return json.loads(plain[:-1])

    def check_vapid(self, header, origin, now):
        """RFC 8292."""
        token, key = re.fullmatch(r"vapid t=([\w.-]+), ?k=([\w-]+)", header).groups()
        assert key == self.site_key
        signed, _, signature = token.rpartition(".")
        halves = map(int.from_bytes, (decoded(signature)[:32], decoded(signature)[32:]))
        ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(key)).verify(
            utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256())
        )
        head, claims = (json.loads(decoded(part)) for part in signed.split("."))
        assert (head["alg"], claims["aud"]) == ("ES256", origin)
        assert 0 < claims["exp"] - now <= 24 * 3600
        assert claims["sub"].startswith(("https://", "mailto:"))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        browser = self.server.browsers[self.path]
        browser.tries.append(self.headers)
        now = clock.now().timestamp() + self.server.seconds_ahead
        browser.check_vapid(self.headers["Authorization"], self.server.origin, now)
        assert self.headers["Content-Encoding"] == "aes128gcm"
        assert self.headers["TTL"].isdecimal()
        if callable(browser.answer):
            return browser.answer(self.wfile)
        status, headers = browser.answer
        if status == 201:
            browser.messages.append(browser.decrypt(body))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        return self.end_headers()

    def log_message(self, *args):
        pass


class PushService(ThreadingHTTPServer):
    seconds_ahead = 0

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.browsers = f"http://127.0.0.1:{self.server_port}", {}

    def browser(self, site_key):
        path = f"/push/{encoded(os.urandom(9))}"
        return self.browsers.setdefault(path, Browser(self.origin + path, site_key))

    def subscribes(self, person, label="Tell me of turns and reveals", at="/me"):
        """As the script of the page at `at` would, or of the page that they are on."""
        page = person.visits(at) if at else person.page
        browser = self.browser(page.soup.select_one("[data-push]")["data-push"])
        assert "This device will tell you" in person.presses(label, **browser.fields).text
        return browser


@contextmanager
def running_a_push_service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield service
        finally:
            service.shutdown()


@contextmanager
def pushing(site):
    with running_a_push_service() as service:
        settings = replace(site.app.config["SETTINGS"], push_origins=(service.origin,))
        with patch.dict(site.app.config, SETTINGS=settings):
            yield service
