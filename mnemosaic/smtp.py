"""Reaching the mail server, for the worker that sends and the doctor that checks."""

import re
import smtplib
import ssl
from base64 import b64encode
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from mnemosaic.config import MailSettings

TIMEOUT_SECONDS = 15
_STATUS = re.compile(rb"\s*#?([45]\.\d{1,3}\.\d{1,3})\b")
_NEVER = re.compile(r"5\.(1\.([1-46]|10)|2\.[13]|3\.4|4\.4|6\.\d+)")
"""RFC 3463: no such mailbox, domain or route, or a letter that cannot be taken."""
_VAGUE = re.compile(r"(5\.[0125]\.0)?")
_POLICY = re.compile(r"5\.7\.[01]")
_ABOUT_THE_SITE = re.compile(
    rb"auth|relay|sender|log ?in\b|tls|quota|limit|too many|block|blacklist", re.IGNORECASE
)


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
            _log_in(server, mail.user, mail.password)
    except OSError:
        server.close()
        raise
    return server


@contextmanager
def session(mail: MailSettings) -> Iterator[smtplib.SMTP]:
    """A letter that was accepted is sent, however the server then takes its leave."""
    with closing(connect(mail)) as server:
        try:
            yield server
        finally:
            with suppress(OSError):
                server.quit()


def reply_of(
    refusal: smtplib.SMTPRecipientsRefused | smtplib.SMTPResponseException,
) -> tuple[int, str, bytes]:
    """The code, the status of RFC 3463 if there is one, and words that may quote an address."""
    words: bytes | str
    if isinstance(refusal, smtplib.SMTPRecipientsRefused):
        ((code, words),) = refusal.recipients.values()
    else:
        code, words = refusal.smtp_code, refusal.smtp_error
    words = words.encode() if isinstance(words, str) else words
    status = _STATUS.match(words)
    return code, status[1].decode() if status else "", words


def is_final(refusal: smtplib.SMTPRecipientsRefused | smtplib.SMTPResponseException) -> bool:
    """Whether this letter can never go. What time or the operator can mend is not final."""
    code, status, words = reply_of(refusal)
    is_of_text = isinstance(refusal, smtplib.SMTPDataError)
    if code // 100 != 5 or not (is_of_text or isinstance(refusal, smtplib.SMTPRecipientsRefused)):
        return False
    if _NEVER.fullmatch(status):
        return True
    if not (_VAGUE.fullmatch(status) or (is_of_text and _POLICY.fullmatch(status))):
        return False
    # RFC 5321 gives 550 to a missing mailbox and to policy alike, so only the words can tell.
    if _ABOUT_THE_SITE.search(b" ".join(word for word in words.split() if b"@" not in word)):
        return False
    return code in ((550, 551, 552, 553, 554, 556) if is_of_text else (501, 550, 551, 553, 556))


def _log_in(server: smtplib.SMTP, user: str, password: str) -> None:
    try:
        if (user + password).isascii():
            server.login(user, password)
        else:
            _log_in_with_utf8(server, user, password)
    except smtplib.SMTPAuthenticationError as refusal:
        # The server's own words may quote what it was sent.
        raise smtplib.SMTPAuthenticationError(
            refusal.smtp_code, "The user and password were not accepted."
        ) from None


def _log_in_with_utf8(server: smtplib.SMTP, user: str, password: str) -> None:
    """As RFC 4616 has it. smtplib takes only ASCII."""
    server.ehlo_or_helo_if_needed()
    offered = server.esmtp_features.get("auth", "").upper().split()
    if "PLAIN" in offered:
        mechanism, answers = "PLAIN", [f"\0{user}\0{password}"]
    elif "LOGIN" in offered:
        mechanism, answers = "LOGIN", [user, password]
    else:
        raise smtplib.SMTPNotSupportedError(
            "A user or password that is not ASCII needs AUTH PLAIN or LOGIN, and it offers neither."
        )
    code, words = server.docmd("AUTH", mechanism)
    for answer in answers:
        if code == 334:
            code, words = server.docmd(b64encode(answer.encode()).decode())
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, words)
