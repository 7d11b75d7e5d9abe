"""What is a match's own, and not its lobby's: creation, moves, and its record afterwards."""

import json
from collections.abc import Callable
from functools import partial

from flask import Blueprint, Response, request

from mnemosaic.blueprints import first_match, lobbies, lobby_pages
from mnemosaic.blueprints.match_pages import STAGING
from mnemosaic.blueprints.page_names import Screen, address
from mnemosaic.models.codes import CodeKind
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.lobbies import Lobby, LobbyState
from mnemosaic.models.players import Player
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import inbox
from mnemosaic.services.chance import new_nonce
from mnemosaic.services.errors import NotFound
from mnemosaic.services.lobbies import hosting
from mnemosaic.services.lobbies.views import lobby_view
from mnemosaic.services.matches import runner, views
from mnemosaic.services.matches.lobby_games import parse_game
from mnemosaic.web import limits
from mnemosaic.web.access import player_required, public
from mnemosaic.web.forms import field, nonce, number, optional_name
from mnemosaic.web.htmx import REFUSED, go_to, page, see_other
from mnemosaic.web.sessions import current_player, player_or_new_guest, visitor

bp = Blueprint("matches", __name__)

LONGEST_ACTION = 600
"""In characters, unknown fields included."""
LONGEST_SIDE = 24
"""In characters. It waits in the cookie, which must stay small."""
DRAFT_FIELDS = ("cells", "word", "round")


@bp.get("/matches/new")
@public
def form() -> Response:
    return page("matches/new.html")


@bp.post("/matches/new")
@public
def create() -> Response:
    return _create(hosting.create)


@bp.post("/matches/solo")
@public
def play_the_house() -> Response:
    return _create(partial(hosting.play_the_house, side=field("side")), offers_a_guide=True)


@bp.get("/matches/<id:lobby_id>")
@player_required
def mine(lobby_id: int) -> Response:
    """Where the inbox leads."""
    lobby = views.lobby_of(lobby_id, current_player())
    inbox.have_seen(current_player(), [NoticeKind.MATCH], lobby.id)
    if lobby.state is LobbyState.CLOSED:
        return see_other(".review", code=lobby.code)
    return go_to(address(lobby))


@bp.post("/m/<code>/act")
@player_required
def act(code: str) -> Response:
    # A field that is sent several times, such as a set of ticked cells, becomes one list of words.
    action = {
        name: " ".join(filter(None, values))
        for name, values in request.form.lists()
        if name not in ("csrf_token", "nonce")
    }
    # Without script, these are how a player keeps their place on the page, and their draft.
    place = {"sheet": sheet} if (sheet := action.pop("sheet", "")) else {}
    if action.get("refresh"):
        draft = {name: action[name] for name in DRAFT_FIELDS if action.get(name)}
        return see_other("lobbies.show", door="m", code=code, **place, **draft)

    def move(lobby: Lobby, player: Player) -> None:
        if sum(map(len, [*action, *action.values()])) > LONGEST_ACTION:
            raise Refused(_("That move is far too long."))
        runner.act(_of_a_match(lobby), player, action, nonce())

    return lobbies.act(code, move, **place)


@bp.get("/m/<code>/review")
@public
def review(code: str) -> Response:
    lobby = lobby_pages.find(code)
    if way := lobby_pages.elsewhere(lobby, number("launch"), CodeKind.MATCH):
        return way
    match = views.find_ended(lobby, number("launch"))
    view, table = lobby_view(lobby, visitor()), views.table(match, visitor())
    showing = Screen.result(view) if match.launch == view.launches else None
    secrets = views.review(match)
    return page("matches/result.html", lobby=view, table=table, review=secrets, showing=showing)


@bp.get("/m/<code>/replay")
@public
def replay(code: str) -> Response:
    lobby = lobby_pages.find(code)
    match, wanted = views.find_ended(lobby, number("launch")), number("step") or 0
    if rounds := STAGING[match.game_name].replayed_rounds:
        step = views.review_step(match, wanted, rounds, visitor())
    else:
        step = views.replay_step(match, wanted, visitor())
    url = request.script_root + request.full_path
    return page("matches/replay.html", code=lobby.code, step=step, url=url)


@bp.get("/m/<code>/transcript")
@public
def transcript(code: str) -> Response:
    match = views.find_ended(lobby_pages.find(code), number("launch"))
    disposition = {"Content-Disposition": f"attachment; filename={match.game_name}.json"}
    text = json.dumps(views.transcript(match), indent=1)
    return Response(text, mimetype="application/json", headers=disposition)


def _create(start: Callable[..., Lobby], *, offers_a_guide: bool = False) -> Response:
    limits.count_start()
    try:
        game = parse_game(field("game"))
        settings, name = game.read_settings(request.form), optional_name()
        if offers_a_guide and first_match.is_due_an_offer(game.name):
            own = {"side": field("side")[:LONGEST_SIDE], "nonce": nonce() or new_nonce()}
            return first_match.put_off(game.name, settings | own | ({"name": name} if name else {}))
        lobby = start(game, settings, player_or_new_guest(), name, nonce())
    except Refused as refusal:
        return page("matches/new.html", REFUSED, error=refusal)
    first_match.forget()
    return go_to(address(lobby))


def _of_a_match(lobby: Lobby) -> Lobby:
    if lobby.game not in GAMES and lobby.last_game not in GAMES:
        raise NotFound(_("This code is not that of a match."))
    return lobby
