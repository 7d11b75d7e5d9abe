"""Public and private chains: playing a link, creating one, and the pages of each."""

from typing import Any

from flask import Blueprint, Response, flash

from mnemosaic.blueprints.page_names import is_watching
from mnemosaic.models.chains import Chain
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.notice_kinds import OF_A_CHAIN
from mnemosaic.models.turns import Turn
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.variants import STANDARD
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import inbox, policy
from mnemosaic.services.chains import lists, pictures, views
from mnemosaic.services.honours import awards
from mnemosaic.services.modes.open_chain import finding, reservations, vote
from mnemosaic.services.modes.open_chain.reservations import Standing
from mnemosaic.services.modes.room.reveal import one_chain
from mnemosaic.web import limits
from mnemosaic.web.access import player_required, public
from mnemosaic.web.forms import field, number, optional_level, optional_variant
from mnemosaic.web.htmx import REFUSED, page, reload_unless, see_other
from mnemosaic.web.sessions import current_player, player_or_new_guest, visitor

bp = Blueprint("chains", __name__)

FINISH_FIRST = _("You already have a link in play. Finish this one first.")


@bp.post("/play")
@public
def play() -> Response:
    try:
        level, variant = optional_level(), optional_variant("chain")
        turn = reservations.play_a_link(player_or_new_guest(), level, variant)
    except Refused as refusal:
        return page("home/index.html", REFUSED, error=refusal)
    return _to_turn(turn)


@bp.get("/chains/new")
@public
def form() -> Response:
    return _form()


@bp.post("/chains/new")
@public
def create() -> Response:
    try:
        level, variant = optional_level() or LEVELS[1], optional_variant("chain") or STANDARD
        is_public = _parse_visibility(field("visibility"))
        turn = reservations.create(player_or_new_guest(), level, variant, is_public=is_public)
    except Refused as refusal:
        return _form(REFUSED, error=refusal)
    is_as_asked = turn.chain and turn.chain.is_public == is_public and turn.position == 1
    return _to_turn(
        turn, is_another=not is_as_asked or (turn.level, turn.variant) != (level, variant)
    )


@bp.get("/chains")
@public
def mine() -> Response:
    player, after = visitor(), number("after")
    if field("tab") == "revealed":
        revealed = lists.revealed_of(player, after) if player else None
        return page("chains/mine_revealed.html", chains=revealed)
    waiting = lists.waiting_of(player, after) if player else None
    turn = reservations.current_turn(player) if player else None
    recalls = inbox.subjects(player, NoticeKind.RECALL) if player else []
    turn_id = turn and turn.id
    return page("chains/mine_waiting.html", chains=waiting, turn_id=turn_id, recalls=recalls)


@bp.get("/chains/<id:chain_id>")
@public
def show(chain_id: int) -> Response:
    return _chain_page(finding.find_by_id(chain_id, visitor()))


@bp.get("/c/<code>")
@public
def private(code: str) -> Response:
    return _chain_page(find_private(code))


@bp.post("/c/<code>")
@public
def play_private(code: str) -> Response:
    return _play_this(find_private(code))


@bp.post("/chains/<id:chain_id>")
@player_required
def recall(chain_id: int) -> Response:
    return _play_this(finding.find_by_id(chain_id, current_player()))


@bp.post("/chains/<id:chain_id>/vote")
@player_required
def cast(chain_id: int) -> Response:
    chain = finding.find_by_id(chain_id, current_player())
    try:
        vote.cast(chain, current_player(), number("suspect"))
    except Refused as refusal:
        if chain.verdict is None and chain.vote_closes_at:
            return _chain_page(chain, REFUSED, error=refusal)
        flash(str(refusal))
    return _to_chain(chain)


def _play_this(chain: Chain) -> Response:
    if turn := reservations.play_this(player_or_new_guest(), chain):
        return _to_turn(turn, is_another=turn.chain_id != chain.id)
    return _to_chain(chain)


def _to_chain(chain: Chain) -> Response:
    if chain.code:
        return see_other(".private", code=chain.code)
    return see_other(".show", chain_id=chain.id)


def find_private(code: str) -> Chain:
    if chain := finding.find_own_private(code, visitor()):
        return chain
    with limits.guessing_codes():
        return finding.find_private(code)


def _chain_page(chain: Chain, status: int = 200, **context: Any) -> Response:
    """The page polls its own address, naming what it shows, and is reloaded when that changes."""
    reservations.release_overdue(chain)
    standing = reservations.standing(chain, visitor())
    showing = f"{standing}-{chain.link_count}-{chain.verdict is None}"
    if standing in (Standing.RECALL, Standing.REVEALED):
        inbox.have_seen(visitor(), OF_A_CHAIN, chain.id)
    if is_watching():
        return reload_unless(showing)
    if standing is Standing.REVEALED:
        context |= {"ballot": vote.ballot(chain, visitor()), "unmasking": vote.unmasking(chain)}
        reveal, context["awards"] = (
            one_chain(chain, visitor())
            if chain.room_id
            else (views.reveal(chain, visitor()), awards.winners([chain]))
        )
        response = page("chains/reveal.html", status, reveal=reveal, showing=showing, **context)
        if visitor():  # Whoever shares a link has opened it first. A crawler shares nothing.
            pictures.ask_for(chain.id)
        return response
    progress = views.progress(chain)
    return page("chains/waiting.html", chain=progress, standing=standing, showing=showing)


def _form(status: int = 200, **context: Any) -> Response:
    left = reservations.openings_left(visitor())
    return page("chains/new.html", status, openings_left=left, **context)


def _parse_visibility(typed: str) -> bool:
    usual = "public" if policy.current().has_public_chains else "private"
    visibility = typed.strip().lower() or usual
    if visibility not in ("public", "private"):
        raise Refused(_("Choose whether the chain is public or private."))
    return visibility == "public"


def _to_turn(turn: Turn, *, is_another: bool = False) -> Response:
    if is_another:
        flash(FINISH_FIRST)
    return see_other("turns.show", turn_id=turn.id)
