"""A real SMTP server on loopback."""

import re
from contextlib import contextmanager
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from bench.kit.server import free_port

SITE = "https://games.example/play"


class Mailbox:
    def __init__(self):
        self.letters, self.answer = [], "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.answer

    async def handle_DATA(self, server, session, envelope):
        self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    @property
    def links(self):
        """Those of the last letter, as paths of the site."""
        return re.findall(rf"{SITE}(\S+)", self.letters[-1].get_content()) if self.letters else []


@contextmanager
def receiving(**options):
    mailbox = Mailbox()
    server = Controller(
        mailbox, "127.0.0.1", free_port(), server_hostname="localhost", ready_timeout=30, **options
    )
    server.start()
    mailbox.env = {
        "MNEMOSAIC_SMTP_URL": f"smtp+plain://127.0.0.1:{server.port}",
        "MNEMOSAIC_MAIL_FROM": "Mnemosaic <games@games.example>",
        "MNEMOSAIC_BASE_URL": SITE,
    }
    try:
        yield mailbox
    finally:
        server.stop()
