"""What the site says of itself: who runs it, what it keeps, its terms and its announcement."""

import re
from datetime import timedelta

import htmx_flask
from flask import Blueprint, Response, request, session

from mnemosaic.models.mail import Purpose
from mnemosaic.rules.lobby import ABANDONED_AFTER
from mnemosaic.services import players, policy
from mnemosaic.services.lobbies import chat
from mnemosaic.services.mail import tokens
from mnemosaic.web import sessions
from mnemosaic.web.access import even_if_blocked, public
from mnemosaic.web.forms import field, number
from mnemosaic.web.htmx import go_to, is_htmx, page

bp = Blueprint("about", __name__)

_CLOSED = "closed_announcement"
_BELOW_THE_ROOT = re.compile(r"[\w.-]+(/[\w.-]+)*(\?[\w.%+=&/-]*)?", re.ASCII)
_MAIL_ADDRESS = re.compile(r"[\w.+'-]+@[\w-]+(\.[\w-]+)+")
_WEB_ADDRESS = re.compile(r"https?://[^\s<>\"]+", re.IGNORECASE)
_HOUR = timedelta(hours=1)


@bp.get("/about")
@public
def about() -> Response:
    return page("about/about.html")


@bp.get("/privacy")
@public
def privacy() -> Response:
    """Its figures are those that the code goes by."""
    return page(
        "about/privacy.html",
        cookie_days=sessions.LIFETIME.days,
        idle_guest_hours=players.IDLE_GUEST_LIFETIME // _HOUR,
        chat_lines=chat.LINES_KEPT,
        empty_lobby_hours=ABANDONED_AFTER // _HOUR,
        unconfirmed_hours=tokens.LIFETIMES[Purpose.VERIFY] // _HOUR,
    )


@bp.get("/terms")
@public
def terms() -> Response:
    return page("about/terms.html")


@bp.post("/announcement/close")
@even_if_blocked
@public
def close_announcement() -> Response:
    """The cookie remembers it, so that closing makes nobody a guest."""
    session[_CLOSED] = number("number")
    if is_htmx():  # The rest of the page stays, with whatever is typed in it.
        gone: Response = htmx_flask.make_response("", retarget="#announcement", reswap="outerHTML")
        return gone
    back = field("back") if _BELOW_THE_ROOT.fullmatch(field("back")) else ""
    return go_to(f"{request.script_root}/{back}")


@bp.app_template_global()
def has_closed(chosen: policy.Policy) -> bool:
    return session.get(_CLOSED) == chosen.announcement_number


@bp.app_template_global()
def address_of(contact: str) -> str | None:
    """Where a contact leads, if it is nothing but a mail address or a web address."""
    if _MAIL_ADDRESS.fullmatch(contact):
        return f"mailto:{contact}"
    return contact if _WEB_ADDRESS.fullmatch(contact) else None
