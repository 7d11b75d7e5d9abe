"""A lobby's address, and everything that its guests and its host do there."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, request

from mnemosaic.blueprints import lobby_pages
from mnemosaic.blueprints.page_names import Kind, Screen, address
from mnemosaic.models import records
from mnemosaic.models.lobbies import Lobby, LobbyRecord
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.errors import UnknownCode
from mnemosaic.services.lobbies import chat, door, hosting, presence, sides, snapshots
from mnemosaic.services.lobbies.views import lobby_view
from mnemosaic.services.transaction import start_reading
from mnemosaic.web import limits, polls
from mnemosaic.web.access import player_required, public
from mnemosaic.web.forms import field, nonce, number, optional_name
from mnemosaic.web.htmx import REFUSED, fragment, go_to, is_htmx, page, unchanged
from mnemosaic.web.sessions import (
    current_player,
    current_viewer,
    player_or_new_guest,
    viewer,
    viewer_or_new_guest,
)

bp = Blueprint("lobbies", __name__, url_prefix="/<any(r, m):door>/<code>")
bp.add_app_template_global(lobby_pages.game_parts)
bp.add_app_template_global(lobby_pages.result_url)
bp.add_app_template_global(Screen.result, "result_screen")


@bp.url_value_preprocessor
def drop_the_door(endpoint: str | None, values: dict[str, Any] | None) -> None:
    """Either leads to whatever the lobby plays now."""
    if values:
        values.pop("door", None)


@bp.errorhandler(UnknownCode)
def unknown(error: UnknownCode) -> Response:
    if is_htmx():  # The lobby was cleared away under an open page.
        return unchanged(refresh=True)
    return page("lobbies/unknown.html", 404, error=error)


@bp.get("")
@public
def show(code: str) -> Response:
    lobby = _visit(code)
    door.knock(lobby, viewer())
    return lobby_pages.lobby_page(lobby)


@bp.get("/screen")
@public
def big_screen(code: str) -> Response:
    return lobby_pages.big_screen(_visit(code, as_nobody=True))


@bp.get("/options")
@public
def options(code: str) -> Response:
    return lobby_pages.options_page(_visit(code))


@bp.get("/chat")
@public
def whole_chat(code: str) -> Response:
    lobby = _visit(code)
    said = chat.whole_chat(lobby, viewer())
    return page(
        "lobbies/whole_chat.html",
        lobby=lobby_view(lobby, viewer()),
        lines=said.lines if said else [],
    )


@bp.get("/poll")
@public
def poll(code: str) -> Response:
    """Reached only when the shortcut in `web.polls` could not answer that nothing has changed."""
    showing = Screen.read(field("showing"))
    is_big_screen = showing.kind is Kind.TV
    lobby, player = lobby_pages.read(code), None if is_big_screen else viewer()
    presence.visit(lobby, player, judges_deadlines=False)
    if showing.kind is Kind.DOOR:
        door.knock(lobby, player)
    view = lobby_view(lobby, player)
    if not is_htmx() or field("as") != polls.token(view.ticket):
        return go_to(address(lobby, "big_screen" if is_big_screen else "show"))
    return lobby_pages.changed_view(lobby, view, showing)


@bp.post("")
@public
def join(code: str) -> Response:
    lobby = lobby_pages.read(code)
    try:
        name = optional_name()
    except Refused as refusal:
        show_again = lobby_pages.options_page if lobby.seat_of(viewer()) else lobby_pages.lobby_page
        return show_again(lobby, REFUSED, error=refusal)
    is_barred = door.barrier(lobby, viewer())
    if is_barred or door.join(lobby, viewer_or_new_guest(), name):
        lobby = snapshots.of(lobby)
        door.knock(lobby, viewer())
        return lobby_pages.lobby_page(lobby, REFUSED)
    return _back(lobby)


@bp.get("/resume")
@public
def resume_form(code: str) -> Response:
    lobby = lobby_pages.find(code)
    seat = door.seat_to_resume(lobby, field("key"))
    if seat is not None and seat is lobby.seat_of(viewer()):
        return _back(lobby)
    return page("lobbies/resume.html", lobby=lobby_view(lobby, None), name=seat and seat.name)


@bp.post("/resume")
@public
def resume(code: str) -> Response:
    lobby = lobby_pages.find(code)
    if door.seat_to_resume(lobby, field("key")):
        door.resume(lobby, field("key"), player_or_new_guest())
    if lobby.seat_of(viewer()):
        return _back(lobby)
    return page("lobbies/resume.html", REFUSED, lobby=lobby_view(lobby, None), name=None)


@bp.post("/leave")
@player_required
def leave(code: str) -> Response:
    return act(code, door.leave)


@bp.post("/side")
@player_required
def wish_for_a_side(code: str) -> Response:
    return act(code, lambda lobby, by: sides.wish(lobby, by, field("side")))


@bp.post("/say")
@player_required
def say(code: str) -> Response:
    """With script only the chat is replaced, so that a move in the making is left alone."""
    lobby, refused = _visit(code), {}
    try:
        said = field("message"), field("channel"), nonce()
        chat.say(records.tracked(Lobby, lobby), current_player(), *said)
    except Refused as refusal:
        refused = {"chat_error": refusal}
    if not is_htmx():
        return lobby_pages.lobby_page(lobby, REFUSED, **refused) if refused else _back(lobby)
    start_reading()
    return fragment("lobbies/_said.html", lobby=lobby_view(lobby, viewer()), **refused)


@bp.post("/settings")
@player_required
def choose(code: str) -> Response:
    lobby = _visit(code)
    try:
        if not _is_stale(lobby):
            hosting.choose(lobby, current_viewer(), _changed_settings())
    except Refused as refusal:
        return lobby_pages.lobby_page(lobby, REFUSED, error=refusal)
    return unchanged() if is_htmx() and not field("redraw") else _back(lobby)


@bp.post("/house")
@player_required
def add_house(code: str) -> Response:
    def choose_and_add(lobby: LobbyRecord, by: PlayerRecord) -> None:
        hosting.choose(lobby, by, _changed_settings())
        hosting.add_house(lobby, by, number("house_seats"))

    return act_on_records(code, choose_and_add)


@bp.post("/kick")
@player_required
def kick(code: str) -> Response:
    return act(code, lambda lobby, by: hosting.kick(lobby, by, number("seat")))


@bp.post("/lock")
@player_required
def lock(code: str) -> Response:
    return act(code, lambda lobby, by: hosting.set_locked(lobby, by, field("locked") == "yes"))


@bp.post("/launch")
@player_required
def launch(code: str) -> Response:
    limits.count_start()
    return act_on_records(code, lambda lobby, by: hosting.launch(lobby, by, _changed_settings()))


@bp.post("/rematch")
@player_required
def rematch(code: str) -> Response:
    return act(code, hosting.rematch)


def _visit(code: str, *, as_nobody: bool = False) -> LobbyRecord:
    """A TV is nobody, even in the host's browser: it must not keep an absent host present."""
    lobby = lobby_pages.read(code)
    presence.visit(lobby, None if as_nobody else viewer())
    return snapshots.of(lobby)


def act(code: str, action: Callable[[Lobby, Player], None], **query: str) -> Response:
    return act_on_records(
        code, lambda lobby, by: action(records.tracked(Lobby, lobby), current_player()), **query
    )


def act_on_records(
    code: str, action: Callable[[LobbyRecord, PlayerRecord], None], **query: str
) -> Response:
    lobby = _visit(code)
    try:
        if not _is_stale(lobby):
            action(lobby, current_viewer())
    except Refused as refusal:
        return lobby_pages.lobby_page(lobby, REFUSED, error=refusal)
    return _back(lobby, **query)


def act_in_place(code: str, action: Callable[[LobbyRecord, PlayerRecord], None]) -> Response:
    """For a form that names its screen. With script it is answered as a poll is, in few bytes."""
    if not is_htmx():
        return act_on_records(code, action)
    lobby = _visit(code)
    if not _is_stale(lobby):
        action(lobby, current_viewer())
    start_reading()
    showing = request.args.get("showing", "")
    answer = lobby_pages.changed_view(lobby, lobby_view(lobby, viewer()), showing)
    answer.headers.setdefault("HX-Retarget", "#panel")
    answer.headers["HX-Reswap"] = "outerHTML"
    return answer


def _is_stale(lobby: LobbyRecord) -> bool:
    """Whether the form is from before a later launch or choice, and so is for another game."""
    drawn = request.args.get("since", lobby.launches, int), request.args.get("playing", lobby.game)
    return drawn != (lobby.launches, lobby.game)


def _changed_settings() -> dict[str, str]:
    """What is as the form was drawn is no choice, and must not undo one made since."""
    return {name: value for name, value in request.form.items() if value != _was(name)}


def _was(name: str) -> str | None:
    return request.form.get(f"was_{name}")


def _back(lobby: LobbyRecord, **query: str) -> Response:
    if not is_htmx():
        return go_to(address(lobby, "show", **query))
    start_reading()
    return lobby_pages.lobby_page(lobby)
