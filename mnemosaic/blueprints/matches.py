"""What is a match's own, and not its lobby's: creation, moves, and its record afterwards."""

import json
from collections.abc import Callable

from flask import Blueprint, Response, request

from mnemosaic.blueprints import lobbies, lobby_pages
from mnemosaic.blueprints.page_names import address
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.players import Player
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.errors import NotFound
from mnemosaic.services.lobbies import hosting
from mnemosaic.services.lobbies.views import lobby_view
from mnemosaic.services.matches import runner, views
from mnemosaic.services.matches.lobby_games import parse_game
from mnemosaic.web.access import player_required, public
from mnemosaic.web.forms import field, nonce, number, optional_name
from mnemosaic.web.htmx import REFUSED, go_to, page, see_other
from mnemosaic.web.sessions import player_or_new_guest, visitor

bp = Blueprint("matches", __name__)

LONGEST_ACTION = 600
"""In characters. Every action is kept in the log."""


@bp.get("/matches/new")
@public
def form() -> Response:
    return page("matches/new.html", games=GAMES)


@bp.post("/matches/new")
@public
def create() -> Response:
    return _create(hosting.create)


@bp.post("/matches/solo")
@public
def play_the_house() -> Response:
    return _create(hosting.play_the_house)


@bp.post("/m/<code>/act")
@player_required
def act(code: str) -> Response:
    # A field that is sent several times, such as a set of ticked cells, becomes one list of words.
    action = {
        name: " ".join(filter(None, values))
        for name, values in request.form.lists()
        if name not in ("csrf_token", "nonce")
    }
    if action.get("refresh"):  # Without script, this is how a player looks again and keeps a draft.
        return see_other("lobbies.show", door="m", code=code, cells=action.get("cells") or None)

    def move(lobby: Lobby, player: Player) -> None:
        if sum(map(len, [*action, *action.values()])) > LONGEST_ACTION:
            raise Refused("That move is far too long.")
        runner.act(_of_a_match(lobby), player, action, nonce())

    return lobbies.act(code, move)


@bp.get("/m/<code>/review")
@public
def review(code: str) -> Response:
    lobby = lobby_pages.find(code)
    match = views.find_ended(lobby, number("launch"))
    view, table = lobby_view(lobby, visitor()), views.table(match, visitor())
    secrets = views.review(match)
    return page("matches/result.html", lobby=view, table=table, review=secrets, showing=None)


@bp.get("/m/<code>/replay")
@public
def replay(code: str) -> Response:
    lobby = lobby_pages.find(code)
    step = views.replay_step(
        views.find_ended(lobby, number("launch")), number("step") or 0, visitor()
    )
    return page(
        "matches/replay.html",
        code=lobby.code,
        step=step,
        url=request.script_root + request.full_path,
    )


@bp.get("/m/<code>/transcript")
@public
def transcript(code: str) -> Response:
    match = views.find_ended(lobby_pages.find(code), number("launch"))
    disposition = {"Content-Disposition": f"attachment; filename={match.game_name}.json"}
    text = json.dumps(views.transcript(match), indent=1)
    return Response(text, mimetype="application/json", headers=disposition)


def _create(start: Callable[..., Lobby]) -> Response:
    try:
        game = parse_game(field("game"))
        settings, name = game.read_settings(request.form), optional_name()
    except Refused as refusal:
        return page("matches/new.html", REFUSED, games=GAMES, error=refusal)
    return go_to(address(start(game, settings, player_or_new_guest(), name, nonce())))


def _of_a_match(lobby: Lobby) -> Lobby:
    if lobby.game not in GAMES:
        raise NotFound("This code is not that of a match.")
    return lobby
