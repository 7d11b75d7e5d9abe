"""A browser whose seat has moved is led to the lobby's door, which tells it so."""

from flask import Blueprint, Response, request

from mnemosaic.blueprints.page_names import address
from mnemosaic.services.lobbies import door
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import go_to
from mnemosaic.web.sessions import visitor

bp = Blueprint("moved_seats", __name__)

OPEN_TO_STRANGERS = ("lobbies.join", "lobbies.whole_chat")
"""These would turn nobody away: an old Rename would take a new seat, and the chat look empty."""


@bp.before_app_request
def stop_early() -> Response | None:
    return _to_the_door() if request.endpoint in OPEN_TO_STRANGERS and not field("anew") else None


@bp.after_app_request
def explain_a_refusal(response: Response) -> Response:
    """Asking only afterwards costs nothing to a request that is let in, and covers every view."""
    is_refused = response.status_code in (403, 404)
    return (_to_the_door() if is_refused else None) or response


def _to_the_door() -> Response | None:
    named = [(request.view_args or {}).get(name) for name in ("code", "lobby_id", "turn_id")]
    player = visitor() if any(named) else None
    lobby = door.moved_from(player, *named) if player else None
    return go_to(address(lobby)) if lobby else None
