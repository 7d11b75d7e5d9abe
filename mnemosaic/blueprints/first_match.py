"""The guided round that is offered before someone's first match of a game against the house.

The match is not made until they ask again, so no clock runs. Its form waits in the cookie.
"""

from collections.abc import Mapping

from flask import Blueprint, Response, session

from mnemosaic.services.matches import views
from mnemosaic.web.access import public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import page, see_other
from mnemosaic.web.sessions import viewer

bp = Blueprint("first_match", __name__)

_KEY = "first_match"


def is_due_an_offer(game: str) -> bool:
    """The form says whether it was made, and not the cookie, or a double tap would skip it."""
    player = viewer()
    return field("offered") != game and not (player and views.has_played(player, game))


def put_off(game: str, fields: Mapping[str, str]) -> Response:
    session[_KEY] = {**fields, "game": game, "offered": game}
    return see_other("first_match.offer")


def forget() -> None:
    session.pop(_KEY, None)


@bp.app_template_global()
def waiting_match() -> dict[str, str]:
    """The fields that start it, or none."""
    return dict(session.get(_KEY, {}))


@bp.get("/matches/first")
@public
def offer() -> Response:
    return page("matches/first.html") if waiting_match() else see_other("matches.form")
