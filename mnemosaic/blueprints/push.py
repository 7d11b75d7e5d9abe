"""Asking to be told by push, and no longer."""

from typing import Any
from urllib.parse import urlsplit

from flask import Blueprint, Response, current_app, request

from mnemosaic import webpush
from mnemosaic.models.push import Subscription
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import players, subscriptions
from mnemosaic.web import language
from mnemosaic.web.access import even_if_blocked, player_required, public
from mnemosaic.web.forms import field, number
from mnemosaic.web.htmx import REFUSED, is_htmx, page, see_other
from mnemosaic.web.sessions import (
    browser,
    current_player,
    known_browser,
    player_or_new_guest,
    viewer,
)

bp = Blueprint("push", __name__, url_prefix="/me/push")

SYSTEMS = ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")
"""In this order, since Android also says Linux, and an iPhone Mac."""


@bp.app_template_global()
def push_key() -> str | None:
    """None once this browser has subscribed."""
    if subscriptions.is_on(known_browser()):
        return None
    return webpush.public_key(current_app.config["SETTINGS"])


@bp.app_template_global()
def pushed_devices() -> list[tuple[Subscription, bool]]:
    """Each with whether it is this one."""
    theirs = subscriptions.of(player) if (player := viewer()) else []
    return [(each, each.browser == known_browser()) for each in theirs]


@bp.get("")
@player_required
def form() -> Response:
    return page("push/answer.html")


@bp.post("")
@public
def start() -> Response:
    """A browser that cannot subscribe sends no endpoint, and its script says why."""
    if not field("endpoint"):
        return _answer(REFUSED, obstacle=field("obstacle") or "script")
    try:
        given = field("endpoint"), field("p256dh"), field("auth")
        to = webpush.parse_recipient(*given, current_app.config["SETTINGS"])
    except Refused as refusal:
        return _answer(REFUSED, error=refusal)
    system = next((name for name in SYSTEMS if name in request.user_agent.string), None)
    host = urlsplit(request.host_url).hostname or "localhost"
    subscriptions.start(player_or_new_guest(), browser(), to, host, system)
    players.set_language(current_player(), language.of_the_request())
    return _answer()


@bp.post("/off")
@even_if_blocked
@player_required
def end() -> Response:
    subscriptions.end(current_player(), number("device"))
    return see_other("me.show")


def _answer(status: int = 200, **context: Any) -> Response:
    if not is_htmx():
        return page("push/answer.html", status, **context)
    answer = page("push/_answer.html", status, **context)
    answer.headers["HX-Retarget"] = "#push"
    return answer
