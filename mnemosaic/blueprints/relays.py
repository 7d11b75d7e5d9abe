"""Team relays: the list of open ones, and each relay."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response

from mnemosaic.blueprints.page_names import is_watching
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.players import Player
from mnemosaic.models.relays import Relay
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.variants import STANDARD
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import inbox
from mnemosaic.services.modes.relay import seats, views
from mnemosaic.web import limits
from mnemosaic.web.access import member_required, public
from mnemosaic.web.forms import nonce, number, optional_level, optional_variant
from mnemosaic.web.htmx import REFUSED, page, reload_unless, see_other
from mnemosaic.web.sessions import current_player, visitor

bp = Blueprint("relays", __name__, url_prefix="/relays")


@bp.get("")
@member_required
def index() -> Response:
    return _index()


@bp.post("")
@member_required
def create() -> Response:
    limits.count_start()
    try:
        level, variant = optional_level() or LEVELS[1], optional_variant("relay") or STANDARD
        relay = seats.create(current_player(), level, variant, number("team_size"), nonce())
    except Refused as refusal:
        return _index(REFUSED, error=refusal)
    return see_other(".show", game_id=relay.id)


@bp.get("/<id:game_id>")
@public
def show(game_id: int) -> Response:
    return _show(seats.find(game_id))


@bp.post("/<id:game_id>/join")
@member_required
def join(game_id: int) -> Response:
    return _act(game_id, lambda relay, member: seats.join(relay, member, number("team")))


@bp.post("/<id:game_id>/leave")
@member_required
def leave(game_id: int) -> Response:
    return _act(game_id, seats.leave)


def _act(game_id: int, action: Callable[[Relay, Player], None]) -> Response:
    relay = seats.find(game_id)
    try:
        action(relay, current_player())
    except Refused as refusal:
        return _show(relay, REFUSED, error=refusal)
    return see_other(".show", game_id=game_id)


def _index(status: int = 200, **context: Any) -> Response:
    own, others = views.lists(current_player())
    return page("relays/index.html", status, own=own, others=others, **context)


def _show(relay: Relay, status: int = 200, **context: Any) -> Response:
    view = views.view(relay, visitor())
    counts = (team.progress.links if team.progress else len(team.names) for team in view.teams)
    showing = "-".join(map(str, [relay.state, *counts]))
    if view.your_turn_id:
        inbox.have_seen(visitor(), [NoticeKind.TURN], view.your_turn_id)
    if is_watching():
        return reload_unless(showing)
    inbox.have_seen(visitor(), [NoticeKind.RELAY, NoticeKind.RELAY_BOT], relay.id)
    return page("relays/show.html", status, view=view, showing=showing, **context)
