"""What is a room's own, and not its lobby's: creation, holds, the vote and the show."""

from functools import partial

from flask import Blueprint, Response, request

from mnemosaic.blueprints import lobbies, lobby_pages, room_pages
from mnemosaic.blueprints.page_names import Screen, address
from mnemosaic.models.codes import CodeKind
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.chains import pictures
from mnemosaic.services.lobbies import hosting
from mnemosaic.services.lobbies.views import lobby_view
from mnemosaic.services.modes.room import game as room
from mnemosaic.services.modes.room import reveal as room_reveal
from mnemosaic.services.modes.room import rounds, saboteur, show
from mnemosaic.web import limits
from mnemosaic.web.access import player_required, public
from mnemosaic.web.forms import field, nonce, number, optional_name
from mnemosaic.web.htmx import REFUSED, go_to, page
from mnemosaic.web.sessions import player_or_new_guest, viewer

bp = Blueprint("rooms", __name__)
bp.add_app_template_global(room_pages.panel_after_a_turn)


@bp.get("/rooms/new")
@public
def form() -> Response:
    return page("rooms/new.html")


@bp.post("/rooms/new")
@public
def create() -> Response:
    limits.count_start()
    try:
        settings = room.GAME.read_settings(request.form)
        name = optional_name()
        lobby = hosting.create(room.GAME, settings, player_or_new_guest(), name, nonce())
    except Refused as refusal:
        return page("rooms/new.html", REFUSED, error=refusal)
    return go_to(address(lobby))


@bp.post("/rooms/solo")
@public
def play_the_house() -> Response:
    limits.count_start()
    settings = room.GAME.read_settings(request.form)
    try:
        lobby = hosting.play_the_house(room.GAME, settings, player_or_new_guest(), None, nonce())
    except Refused as refusal:
        return page("rooms/new.html", REFUSED, error=refusal)
    return go_to(address(lobby))


@bp.get("/r/<code>/reveal")
@public
def last_reveal(code: str) -> Response:
    lobby = lobby_pages.read(code)
    reveal = room_reveal.last_reveal(lobby, viewer(), number("launch"), number("page") or 1)
    if reveal is None:
        return lobby_pages.elsewhere(lobby, number("launch"), CodeKind.ROOM) or go_to(
            address(lobby)
        )
    view = lobby_view(lobby, viewer())
    if reveal.ballot and view.is_in:
        return go_to(address(lobby))
    is_latest = reveal.launch == view.launches and not show.running(lobby)
    showing = Screen.result(view) if is_latest else None
    response = page("rooms/reveal.html", lobby=view, reveal=reveal, showing=showing)
    if viewer():  # This address unfurls with its first chain.
        pictures.ask_for(reveal.chains[0][1].chain.id)
    return response


@bp.post("/r/<code>/decline")
@player_required
def decline(code: str) -> Response:
    return lobbies.act(code, saboteur.decline)


@bp.post("/r/<code>/vote")
@player_required
def cast(code: str) -> Response:
    return lobbies.act(code, lambda lobby, by: saboteur.cast(lobby, by, number("suspect")))


@bp.post("/r/<code>/hold")
@player_required
def hold(code: str) -> Response:
    return lobbies.act(code, lambda lobby, by: rounds.hold(lobby, by, field("held") == "yes"))


@bp.post("/r/<code>/next")
@player_required
def go_on(code: str) -> Response:
    move = partial(show.go_on, seen=number("step"), skips_chain=bool(field("skips_chain")))
    return lobbies.act_in_place(code, move)


@bp.post("/r/<code>/skip")
@player_required
def skip(code: str) -> Response:
    return lobbies.act_on_records(code, show.skip)
