"""Reaching the mail server, for the worker that sends and the doctor that checks."""

import smtplib
import ssl

from mnemosaic.config import MailSettings

TIMEOUT_SECONDS = 15


def connect(mail: MailSettings) -> smtplib.SMTP:
    context = ssl.create_default_context()
    if mail.security == "tls":
        server: smtplib.SMTP = smtplib.SMTP_SSL(
            mail.host, mail.port, timeout=TIMEOUT_SECONDS, context=context
        )
    else:
        server = smtplib.SMTP(mail.host, mail.port, timeout=TIMEOUT_SECONDS)
    try:
        if mail.security == "starttls":
            server.starttls(context=context)
        if mail.user:
            server.login(mail.user, mail.password)
    except OSError:
        server.close()
        raise
    return server
