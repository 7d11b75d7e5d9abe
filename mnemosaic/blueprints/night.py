"""What makes an evening of a lobby: one game after another, who sits out, reactions and the TV."""

from flask import Blueprint, Response

from mnemosaic.blueprints import lobbies, lobby_pages
from mnemosaic.blueprints.page_names import address
from mnemosaic.rules.messages import Listed, _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.errors import UnknownCode
from mnemosaic.services.lobbies import classroom, hosting, line_up, reactions
from mnemosaic.services.lobbies.game import LobbyGame
from mnemosaic.services.lobbies.games import GAMES
from mnemosaic.services.lobbies.views import lobby_view
from mnemosaic.web import limits
from mnemosaic.web.access import player_required, public
from mnemosaic.web.forms import field, nonce, number
from mnemosaic.web.htmx import REFUSED, go_to, is_htmx, page, unchanged
from mnemosaic.web.sessions import current_player, player_or_new_guest, visitor

bp = Blueprint("night", __name__)
bp.add_app_template_global(lambda: GAMES, "lobby_games")
bp.add_app_template_global(lambda: reactions.REACTIONS, "reactions")
bp.url_value_preprocessor(lobbies.drop_the_door)
bp.register_error_handler(UnknownCode, lobbies.unknown)

LOBBY = "/<any(r, m):door>/<code>"


@bp.post("/lobbies")
@public
def create() -> Response:
    """With the game's default settings, which its lobby can change."""
    limits.count_start()
    try:
        game = _chosen_game()
        lobby = hosting.create(game, game.read_settings({}), player_or_new_guest(), None, nonce())
    except Refused as refusal:
        return page("home/index.html", REFUSED, error=refusal)
    return go_to(address(lobby))


@bp.post(f"{LOBBY}/game")
@player_required
def choose_game(code: str) -> Response:
    return lobbies.act(code, lambda lobby, by: hosting.choose_game(lobby, by, _chosen_game()))


@bp.post(f"{LOBBY}/swap")
@player_required
def swap_in(code: str) -> Response:
    return lobbies.act(code, lambda lobby, by: line_up.swap_in(lobby, by, number("seat")))


@bp.post(f"{LOBBY}/only-host")
@player_required
def only_host(code: str) -> Response:
    return lobbies.act(code, lambda lobby, by: line_up.only_host(lobby, by, field("only") == "yes"))


@bp.post(f"{LOBBY}/reset")
@player_required
def reset_score(code: str) -> Response:
    return lobbies.act(code, hosting.reset_score)


@bp.post(f"{LOBBY}/names")
@player_required
def made_up_names(code: str) -> Response:
    is_on = field("made_up") == "yes"
    return lobbies.act(code, lambda lobby, by: classroom.set_made_up_names(lobby, by, is_on))


@bp.post(f"{LOBBY}/chat-off")
@player_required
def chat_off(code: str) -> Response:
    is_off = field("off") == "yes"
    return lobbies.act(code, lambda lobby, by: classroom.set_chat_off(lobby, by, is_off))


@bp.post(f"{LOBBY}/react")
@player_required
def react(code: str) -> Response:
    limits.count_reaction()
    lobby = lobby_pages.find(code)
    reactions.send(lobby, current_player(), field("reaction"), nonce())
    return unchanged() if is_htmx() else go_to(address(lobby))


@bp.get(f"{LOBBY}/tv")
@public
def tv_help(code: str) -> Response:
    return page("tv/help.html", lobby=lobby_view(lobby_pages.find(code), visitor()))


@bp.get("/tv")
@public
def tv() -> Response:
    """Short enough to type with a remote control."""
    lobby_pages.speak_to_the_tv()
    if not field("code"):
        return page("tv/code.html")
    try:
        return go_to(address(lobby_pages.find(field("code")), "big_screen"))
    except UnknownCode as error:
        return page("tv/code.html", REFUSED, error=error)


def _chosen_game() -> LobbyGame:
    game = GAMES.get(field("game").strip().lower())
    if game is None:
        raise Refused(
            _("Choose a game: {games}.", games=Listed((each.title for each in GAMES.values()), ""))
        )
    return game
