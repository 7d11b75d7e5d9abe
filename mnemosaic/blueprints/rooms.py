"""What is a room's own, and not its lobby's: creation, the saboteur, the last reveal."""

from flask import Blueprint, Response, request

from mnemosaic.blueprints import lobbies, lobby_pages
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import names
from mnemosaic.services.lobbies import hosting
from mnemosaic.services.lobbies.views import lobby_view
from mnemosaic.services.modes.room import game as room
from mnemosaic.services.modes.room import reveal as room_reveal
from mnemosaic.services.modes.room import saboteur
from mnemosaic.web.access import player_required, public
from mnemosaic.web.forms import field, nonce, number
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
    reveal = room_reveal.last_reveal(lobby, visitor())
    if reveal is None:
        return see_other("lobbies.show", code=lobby.code)
    view = lobby_view(lobby, visitor())
    if reveal.ballot and view.is_in:
        return see_other("lobbies.show", code=lobby.code)
    showing = f"finished-{view.launches}" if view.is_in and view.state != "playing" else None
    return page("rooms/reveal.html", lobby=view, reveal=reveal, showing=showing)


@bp.post("/r/<code>/decline")
@player_required
def decline(code: str) -> Response:
    return lobbies.act(code, saboteur.decline)


@bp.post("/r/<code>/vote")
@player_required
def cast(code: str) -> Response:
    return lobbies.act(code, lambda lobby, by: saboteur.cast(lobby, by, number("suspect")))
