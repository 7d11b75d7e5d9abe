"""`See one drift now`: a practice chain, for a player whose real one has yet to be revealed."""

from flask import Blueprint, Response

from mnemosaic.services.modes.open_chain import practice
from mnemosaic.services.turns.play import Claim
from mnemosaic.web.access import player_required
from mnemosaic.web.htmx import page
from mnemosaic.web.sessions import current_viewer

bp = Blueprint("practice", __name__)


@bp.app_template_global()
def is_first_link(turn_id: int) -> bool:
    return practice.is_first_link(Claim(turn_id, current_viewer().id))


@bp.get("/turns/<id:turn_id>/drift")
@player_required
def show(turn_id: int) -> Response:
    view = practice.after(Claim(turn_id, current_viewer().id))
    return page("chains/practice.html", practice=view, turn_id=turn_id)
