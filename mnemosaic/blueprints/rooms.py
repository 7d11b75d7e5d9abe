"""Creating a room, and reading its last reveal. The rest happens at its lobby's address."""

from flask import Blueprint, Response, request

from mnemosaic.blueprints import lobby_pages
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import names
from mnemosaic.services.lobbies import hosting
from mnemosaic.services.lobbies.views import lobby_view
from mnemosaic.services.modes import room, room_views
from mnemosaic.web.access import public
from mnemosaic.web.forms import field, nonce
from mnemosaic.web.htmx import REFUSED, page, see_other
from mnemosaic.web.sessions import player_or_new_guest, visitor

bp = Blueprint("rooms", __name__)


@bp.get("/rooms/new")
@public
def form() -> Response:
    return page("rooms/new.html")


@bp.post("/rooms/new")
@public
def create() -> Response:
    try:
        settings = room.GAME.read_settings(request.form)
        name = names.parse_nickname(field("name")) if "name" in request.form else None
    except Refused as refusal:
        return page("rooms/new.html", REFUSED, error=refusal)
    lobby = hosting.create(room.GAME, settings, player_or_new_guest(), name, nonce())
    return see_other("lobbies.show", code=lobby.code)


@bp.post("/rooms/solo")
@public
def play_the_house() -> Response:
    settings = room.GAME.read_settings(request.form)
    lobby = hosting.play_the_house(room.GAME, settings, player_or_new_guest(), nonce())
    return see_other("lobbies.show", code=lobby.code)


@bp.get("/r/<code>/reveal")
@public
def last_reveal(code: str) -> Response:
    lobby = lobby_pages.find(code)
    reveal = room_views.reveal(lobby, visitor())
    if reveal is None:
        return see_other("lobbies.show", code=lobby.code)
    view = lobby_view(lobby, visitor())
    showing = f"finished-{view.launches}" if view.is_in and view.state != "playing" else None
    return page("rooms/reveal.html", lobby=view, reveal=reveal, showing=showing)
