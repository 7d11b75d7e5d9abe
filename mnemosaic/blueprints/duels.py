"""The duels page, and each duel."""

from typing import Any

from flask import Blueprint, Response

from mnemosaic.blueprints.invitations import add_answers
from mnemosaic.blueprints.offers import add_offers
from mnemosaic.blueprints.page_names import is_watching
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.rules.mosaic.levels import LEVELS, Level
from mnemosaic.rules.mosaic.modes.duel import STAKES, parse_stake
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import inbox
from mnemosaic.services.modes.duel import mode as duels
from mnemosaic.services.modes.duel import views
from mnemosaic.services.modes.offers import view_of
from mnemosaic.web import limits
from mnemosaic.web.access import member_required
from mnemosaic.web.forms import field, nonce, optional_level
from mnemosaic.web.htmx import REFUSED, page, reload_unless, see_other
from mnemosaic.web.sessions import current_player

bp = Blueprint("duels", __name__, url_prefix="/duels")


@bp.get("")
@member_required
def index() -> Response:
    return _index()


@bp.post("")
@member_required
def challenge() -> Response:
    limits.count_start()
    try:
        by, login, is_rematch = current_player(), field("opponent"), bool(field("rematch"))
        duel = duels.challenge(by, login, *_terms(), nonce(), is_rematch=is_rematch)
    except Refused as refusal:
        return _index(REFUSED, error=refusal)
    return see_other(".show", game_id=duel.id)


@bp.post("/by")
@member_required
def offer() -> Response:
    limits.count_start()
    try:
        duels.offer(current_player(), *_terms(), nonce())
    except Refused as refusal:
        return _index(REFUSED, error=refusal)
    return see_other(".index")


@bp.get("/<id:game_id>")
@member_required
def show(game_id: int) -> Response:
    return _show(game_id)


@bp.post("/<id:game_id>/play")
@member_required
def play(game_id: int) -> Response:
    turn = duels.play(duels.INVITATIONS.find(game_id, current_player()), current_player())
    return see_other("turns.show", turn_id=turn.id) if turn else see_other(".show", game_id=game_id)


def _terms() -> tuple[Level, int]:
    return optional_level() or LEVELS[1], parse_stake(field("stake"))


def _index(status: int = 200, **context: Any) -> Response:
    member = current_player()
    listed = [views.view(duel, member) for duel in duels.INVITATIONS.of(member)]
    context["offers"] = [view_of(each) for each in duels.OFFERS.of(member)]
    return page("duels/index.html", status, duels=listed, stakes=STAKES, **context)


def _show(game_id: int, status: int = 200, **context: Any) -> Response:
    member = current_player()
    duel = duels.INVITATIONS.find(game_id, member)
    inbox.have_seen(member, [NoticeKind.DUEL, NoticeKind.DUEL_TURN], duel.id)
    if is_watching():
        return reload_unless(duel.state)
    context |= {"duel": views.view(duel, member), "copies": views.copies(duel, member)}
    return page("duels/show.html", status, **context)


add_answers(bp, duels.INVITATIONS, _show)
add_offers(bp, duels.OFFERS)
