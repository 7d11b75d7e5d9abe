"""Moving a guest to another phone, and adding a former guest's history to one's own."""

from typing import Any

from flask import Blueprint, Response, flash

from mnemosaic.models.players import Player
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import decency
from mnemosaic.services.guests import history, merging, moving
from mnemosaic.web import sessions
from mnemosaic.web.access import player_required, public
from mnemosaic.web.forms import field, nonce, number
from mnemosaic.web.htmx import REFUSED, page, see_next, see_other
from mnemosaic.web.sessions import browser, current_player, known_browser, visitor

bp = Blueprint("guests", __name__)


def carry_on(player: Player, path: str = "") -> Response:
    """After signing in: to `path`, by way of the question about this browser's guest."""
    if merging.unanswered(player):
        return see_other("guests.ask_about_history", next=path or None)
    return see_next(path, otherwise="home.index")


@bp.post("/me/move")
@player_required
def offer_move() -> Response:
    return page("me/move.html", link=moving.offer(current_player(), browser(), nonce()))


@bp.get("/move")
@public
def move_form() -> Response:
    if moving.arrival(field("token"), known_browser()):
        return see_other("me.show")
    return _move_form()


@bp.post("/move")
@public
def move() -> Response:
    try:
        device = moving.move(field("token"), browser())
    except Refused as refusal:
        return _move_form(REFUSED, error=refusal)
    if device is None:
        return _move_form()
    name = decency.shown(sessions.sign_in(device).nickname)
    flash(_("You are {name} on this phone now.", name=name))
    return carry_on(device.player)


@bp.get("/me/history")
@player_required
def ask_about_history() -> Response:
    if guest := merging.unanswered(current_player()):
        return page("me/history.html", history=history.summary(guest, current_player()))
    return see_next(field("next"), otherwise="me.show")


@bp.post("/me/history")
@player_required
def answer_about_history() -> Response:
    is_merged = merging.answer(current_player(), number("guest") or 0, field("wanted") == "yes")
    flash(_("Your guest games are added.") if is_merged else _("Your guest games are left behind."))
    return carry_on(current_player(), field("next"))


def _move_form(status: int = 200, **context: Any) -> Response:
    guest = moving.guest_of(field("token"))
    if guest is None:
        return page("me/move_spent.html", 404)
    is_own = guest is visitor()
    return page(
        "me/move_here.html", status, name=decency.shown(guest.nickname), is_own=is_own, **context
    )
