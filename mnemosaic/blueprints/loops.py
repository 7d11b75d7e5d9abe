"""Two-player loops: inviting, answering, and following one to its reveal."""

from typing import Any

from flask import Blueprint, Response

from mnemosaic.blueprints.invitations import add_answers
from mnemosaic.blueprints.offers import add_offers
from mnemosaic.blueprints.page_names import is_watching
from mnemosaic.models.chains import ChainState
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.rules.mosaic.combinations import length_by_name
from mnemosaic.rules.mosaic.levels import LEVELS, Level
from mnemosaic.rules.mosaic.variants import STANDARD, Variant
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import inbox
from mnemosaic.services.chains import views
from mnemosaic.services.honours import awards
from mnemosaic.services.modes import loop as loops
from mnemosaic.services.modes.offers import view_of
from mnemosaic.web import limits
from mnemosaic.web.access import member_required
from mnemosaic.web.forms import field, nonce, number, optional_level, optional_variant
from mnemosaic.web.htmx import REFUSED, page, reload_unless, see_other
from mnemosaic.web.sessions import current_player

bp = Blueprint("loops", __name__, url_prefix="/loops")


@bp.get("")
@member_required
def index() -> Response:
    return _index()


@bp.post("")
@member_required
def invite() -> Response:
    limits.count_start()
    try:
        loop = loops.invite(current_player(), field("opponent"), *_terms(), nonce())
    except Refused as refusal:
        return _index(REFUSED, error=refusal)
    return see_other(".show", game_id=loop.id)


@bp.post("/by")
@member_required
def offer() -> Response:
    limits.count_start()
    try:
        loops.offer(current_player(), *_terms(), nonce())
    except Refused as refusal:
        return _index(REFUSED, error=refusal)
    return see_other(".index")


@bp.get("/<id:game_id>")
@member_required
def show(game_id: int) -> Response:
    return _show(game_id)


def _terms() -> tuple[Level, Variant, int]:
    level, variant = optional_level() or LEVELS[1], optional_variant("loop") or STANDARD
    return level, variant, length_by_name("loop", variant, field("length")) or number("length") or 0


def _index(status: int = 200, **context: Any) -> Response:
    member = current_player()
    listed = [loops.view(loop, member) for loop in loops.INVITATIONS.of(member)]
    context["offers"] = [view_of(each) for each in loops.OFFERS.of(member)]
    return page("loops/index.html", status, loops=listed, **context)


def _show(game_id: int, status: int = 200, **context: Any) -> Response:
    member = current_player()
    loop = loops.INVITATIONS.find(game_id, member)
    view = loops.view(loop, member)
    if view.your_turn_id:
        inbox.have_seen(member, [NoticeKind.TURN], view.your_turn_id)
    if is_watching():
        return reload_unless(view.showing)
    inbox.have_seen(member, loops.ENDINGS, loop.id)
    if (chain := loop.chain) and chain.state is ChainState.REVEALED:
        context |= {"ballot": None, "unmasking": None, "awards": awards.winners([chain])}
        return page("chains/reveal.html", reveal=views.reveal(chain, member), loop=view, **context)
    return page("loops/show.html", status, loop=view, **context)


add_answers(bp, loops.INVITATIONS, _show)
add_offers(bp, loops.OFFERS)
