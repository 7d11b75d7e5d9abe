"""Writing a push and handing it to its browser's push service."""

import json
import logging
from datetime import timedelta
from http import HTTPStatus
from http.client import HTTPException

from flask import current_app

from mnemosaic import clock, languages, webpush
from mnemosaic.jobs.readers import language_of
from mnemosaic.models.base import db
from mnemosaic.models.push import Push
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.messages import Labels, _
from mnemosaic.services import inbox, subscriptions, timers
from mnemosaic.services.subscriptions import Outcome

log = logging.getLogger(__name__)
LONGEST_SENDING = timedelta(minutes=2)
KEPT_WITHOUT_A_DEADLINE = timedelta(days=2)
"""By the push service, for a phone that is off."""


def send(push_id: int) -> Outcome:
    """Outside any transaction. The log gets no endpoint, which would let its reader push."""
    push = db.session.get(Push, push_id)
    item = subscriptions.news_of(push) if push else None
    if push is None or item is None:
        return Outcome()
    if subscriptions.is_resting(push.subscription):
        return Outcome(retry_after=timedelta(0))
    subscription, message = push.subscription, _write(push, item)
    to = webpush.Recipient(subscription.endpoint, subscription.p256dh, subscription.auth)
    host, keep = subscription.host, KEPT_WITHOUT_A_DEADLINE
    if item.due_at:
        keep = item.due_at - clock.now()
    timers.hold(TimerKind.PUSH, push_id, LONGEST_SENDING)
    try:
        reply = webpush.send(to, message, keep, host, current_app.config["SETTINGS"])
    except (OSError, HTTPException) as error:
        log.warning("Push %d did not arrive (%s)", push_id, type(error).__name__)
        return Outcome(retry_after=timedelta(0))
    except ValueError:
        return Outcome(is_gone=True)
    if 200 <= reply.status < 300:
        return Outcome(was_sent=True)
    if reply.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Outcome(is_gone=True)
    log.warning("Push %d was refused (%d)", push_id, reply.status)
    is_passing = reply.status == HTTPStatus.TOO_MANY_REQUESTS or reply.status >= 500
    return Outcome(retry_after=reply.retry_after if is_passing else None)


def _write(push: Push, item: inbox.Item) -> bytes:
    """For `static/worker.js`, which knows the site's address and the reader's time zone."""
    language, title = language_of(push.subscription.device.player), item.headline
    if push.is_last_call:
        # Translators: the headline is a sentence, such as "It is your turn".
        title = _("Time is running out. {headline}", headline=title)
    body = Labels(item.about, item.other and _("with {name}", name=item.other))
    with languages.reading(language):
        words = {"title": languages.say(title), "body": languages.say(body)}
    message = {
        **words,
        "lang": language.code,
        "dir": "rtl" if language.is_rtl else "ltr",
        "due": item.due_at and item.due_at.isoformat(timespec="seconds"),
        "path": current_app.url_map.bind("").build(*item.page),
    }
    return json.dumps(message, ensure_ascii=False).encode()
