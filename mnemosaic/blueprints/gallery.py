"""The revealed public chains."""

from flask import Blueprint, Response, abort

from mnemosaic.rules.messages import _
from mnemosaic.services import policy
from mnemosaic.services.chains import lists
from mnemosaic.web.access import public
from mnemosaic.web.forms import number, optional_level, optional_variant
from mnemosaic.web.htmx import page
from mnemosaic.web.sessions import visitor

bp = Blueprint("gallery", __name__)


@bp.get("/gallery")
@public
def index() -> Response:
    if not policy.current().has_gallery:
        abort(404, _("This site has no gallery. The chains that you played are under My chains."))
    level, variant = optional_level(), optional_variant("chain")
    return page(
        "gallery/index.html",
        chains=lists.gallery(level, variant, number("after"), visitor()),
        level=level and level.number,
        variant=variant and variant.name,
    )
