"""Starting a training turn."""

from flask import Blueprint, Response

from mnemosaic.rules.mosaic import relaxed
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.variants import STANDARD
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import memory
from mnemosaic.services.modes import training
from mnemosaic.web import limits
from mnemosaic.web.access import public
from mnemosaic.web.forms import field, optional_level, optional_variant
from mnemosaic.web.htmx import REFUSED, page, see_other
from mnemosaic.web.sessions import player_or_new_guest, visitor

bp = Blueprint("training", __name__)


@bp.get("/train")
@public
def form() -> Response:
    return page("training/form.html", advice=memory.advice(visitor()))


@bp.post("/train")
@public
def start() -> Response:
    limits.count_start()
    try:
        level, variant = optional_level() or LEVELS[1], optional_variant("training") or STANDARD
        is_relaxed = relaxed.is_chosen(field("time"))
    except Refused as refusal:
        return page("training/form.html", REFUSED, advice=None, error=refusal)
    turn = training.start(player_or_new_guest(), level, variant, is_relaxed=is_relaxed)
    return see_other("turns.show", turn_id=turn.id)
