"""Writing a letter and handing it to the SMTP server."""

import logging
import smtplib
from collections.abc import Callable
from datetime import timedelta
from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime, make_msgid, parseaddr

from flask import current_app, render_template, url_for

from mnemosaic import clock, languages, smtp
from mnemosaic.config import MailSettings, Settings
from mnemosaic.jobs.readers import language_of
from mnemosaic.models.base import db
from mnemosaic.models.mail import Letter, Purpose
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.messages import Message, _
from mnemosaic.services import inbox, policy, timers
from mnemosaic.services.mail import outbox, tokens

log = logging.getLogger(__name__)
LONGEST_SENDING = timedelta(minutes=2)
_PAGES = {
    Purpose.VERIFY: "mail.verify_form",
    Purpose.RESET: "mail.reset_form",
    Purpose.REMIND: "mail.unsubscribe_form",
}
_SUBJECTS: dict[Purpose, Callable[[str], Message]] = {
    Purpose.VERIFY: lambda site: _("Confirm your address for {site}", site=site),
    Purpose.RESET: lambda site: _("Choose a new password for {site}", site=site),
    Purpose.REMIND: lambda site: _("Your turn is waiting on {site}", site=site),
}


class MailRefused(Exception):
    """With the SMTP server's code."""


def send(letter_id: int) -> None:
    """Outside any transaction. A crash just after it can send a letter twice, but loses none."""
    settings: Settings = current_app.config["SETTINGS"]
    letter = outbox.to_send(letter_id)
    if letter is None or settings.mail is None:
        return
    items = inbox.awaiting(letter.player)
    if letter.purpose is Purpose.REMIND and (not items or letter.player.blocked_at):
        return
    timers.hold(TimerKind.MAIL, letter_id, LONGEST_SENDING)
    secret = tokens.issue(letter.player, letter.purpose, letter.address)
    language = language_of(letter.player)
    with current_app.test_request_context(base_url=settings.base_url), languages.reading(language):
        message = _write(letter, secret, items, settings.mail)
    db.session.rollback()
    may_have_left = False
    try:
        with smtp.session(settings.mail) as server:
            may_have_left = True
            server.send_message(message)
    except (smtplib.SMTPRecipientsRefused, smtplib.SMTPResponseException) as refusal:
        may_have_left = False
        # A server's own words may quote the address, which must stay out of the log.
        code, status = smtp.reply_of(refusal)[:2]
        reply = f"{code} {status}".strip()
        if not smtp.is_final(refusal):
            raise MailRefused(reply) from None
        log.warning("Letter %d was refused for good (%s)", letter_id, reply)
    finally:
        if not may_have_left:  # Links count as letters that the member has.
            tokens.withdraw(secret)


def forget(letter_id: int, plan: None) -> None:
    outbox.discard(letter_id)


def _write(
    letter: Letter, secret: str, items: list[inbox.Item], mail: MailSettings
) -> EmailMessage:
    link = url_for(_PAGES[letter.purpose], token=secret, _external=True)
    text = render_template(
        f"mail/{letter.purpose}.txt", login=letter.player.login, link=link, items=items, _=_plain
    )
    message = EmailMessage(SMTP.clone(max_line_length=76))
    # Seven bits pass every server, whatever it offers.
    message.set_content(text, cte="7bit" if text.isascii() else "quoted-printable")
    message.policy = SMTP.clone(max_line_length=900)  # Folding would break the link in a header.
    # In a header, =? would begin an encoded word, which can hold anything.
    site = policy.current().site_name.replace("=?", "= ?")
    message["From"], message["To"] = _sender(mail, site), letter.address
    # Folded here, since an encoded word may have only 75 characters.
    subject = Header(languages.say(_SUBJECTS[letter.purpose](site)), header_name="Subject")
    message.set_raw("Subject", subject.encode())
    message["Date"] = format_datetime(clock.now())
    message["Content-Language"] = languages.current().code
    message["Message-ID"] = make_msgid(domain=parseaddr(mail.sender)[1].rpartition("@")[2])
    message["Auto-Submitted"] = "auto-generated"
    if letter.purpose is Purpose.REMIND:
        message["List-Unsubscribe"] = f"<{link}>"
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return message


def _sender(mail: MailSettings, site: str) -> Address | str:
    """Under the site's own name, unless the setting gives the sender another."""
    name, address = parseaddr(mail.sender)
    if site == policy.OWN_NAME or name not in ("", policy.OWN_NAME):
        return mail.sender
    mailbox, _, domain = address.rpartition("@")
    return Address(site, mailbox, domain)


def _plain(id: str, /, **parameters: object) -> str:
    """A letter's `_`. That of the pages gives HTML."""
    return languages.say(Message(id, parameters))
