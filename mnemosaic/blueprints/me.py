"""A player's own page: nickname, the aid for tints, and the way to an account."""

from flask import Blueprint, Response, flash

from mnemosaic.rules.refusal import Refused
from mnemosaic.services import names, players
from mnemosaic.web.access import public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import REFUSED, page, see_other
from mnemosaic.web.sessions import player_or_new_guest

bp = Blueprint("me", __name__)


@bp.get("/me")
@public
def show() -> Response:
    return page("me/show.html")


@bp.post("/me")
@public
def save() -> Response:
    try:
        nickname = names.parse_nickname(field("name"))
    except Refused as refusal:
        return page("me/show.html", REFUSED, error=refusal)
    players.save_profile(player_or_new_guest(), nickname, shows_initials=bool(field("initials")))
    flash("Saved.")
    return see_other(".show")
