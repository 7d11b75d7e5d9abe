"""A player's own pages: their record, nickname, credits and data, and closing their account."""

from typing import Any

from flask import Blueprint, Response, flash, session

from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import decency, export, memory, players, privacy
from mnemosaic.services.guests import merging
from mnemosaic.services.honours import credits, profiles
from mnemosaic.web import limits, sessions
from mnemosaic.web.access import even_if_blocked, member_required, player_required, public
from mnemosaic.web.forms import field, number
from mnemosaic.web.htmx import REFUSED, page, see_other
from mnemosaic.web.sessions import current_player, player_or_new_guest, visitor

bp = Blueprint("me", __name__, url_prefix="/me")

CLOSING = "closing"


@bp.get("")
@public
def show() -> Response:
    return _show()


@bp.post("")
@public
def save() -> Response:
    try:
        nickname = decency.parse_nickname(field("name"))
        shows_initials = bool(field("initials"))
        players.save_profile(player_or_new_guest(), nickname, shows_initials=shows_initials)
    except Refused as refusal:
        return _show(REFUSED, error=refusal)
    flash(_("Saved."))
    return see_other(".show")


@bp.get("/credits")
@member_required
def statement() -> Response:
    lines = credits.statement(current_player(), number("before"))
    return page("me/statement.html", lines=lines, has_more=len(lines) == credits.PAGE_SIZE)


@bp.get("/data")
@player_required
def download() -> Response:
    limits.count_download()
    text = export.as_json(current_player())
    disposition = {"Content-Disposition": "attachment; filename=mnemosaic.json"}
    return Response(text, mimetype="application/json", headers=disposition)


@bp.get("/close")
@member_required
def close_form() -> Response:
    session[CLOSING] = current_player().id
    return page("me/close.html")


@bp.post("/close")
@even_if_blocked
@public
def close() -> Response:
    """Sent twice, it finds nobody signed in. Only the cookie still knows whose account it was."""
    member = visitor()
    if member and member.login:
        try:
            with limits.checking_password(member.login):
                privacy.close_account(member, field("password"))
        except Refused as refusal:
            return page("me/close.html", REFUSED, error=refusal)
    elif member or not privacy.is_closed(session.get(CLOSING, 0)):
        return see_other("accounts.login_form")
    session.pop(CLOSING, None)
    sessions.sign_out()
    flash(_("Your account is closed."))
    return see_other("home.index")


def _show(status: int = 200, **context: Any) -> Response:
    if player := visitor():
        context |= {
            "profile": profiles.profile(player, is_own=True),
            "memory": memory.memory(player),
            "blocked": privacy.blocked_logins(player),
            "has_history_to_add": merging.unanswered(player) is not None,
        }
    return page("me/show.html", status, **context)
