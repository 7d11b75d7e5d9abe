"""The revealed public chains."""

from flask import Blueprint, Response

from mnemosaic.services.chains import lists
from mnemosaic.web.access import public
from mnemosaic.web.forms import number, optional_level, optional_variant
from mnemosaic.web.htmx import page
from mnemosaic.web.sessions import visitor

bp = Blueprint("gallery", __name__)


@bp.get("/gallery")
@public
def index() -> Response:
    level, variant = optional_level(), optional_variant("chain")
    return page(
        "gallery/index.html",
        chains=lists.gallery(level, variant, number("after"), visitor()),
        level=level and level.number,
        variant=variant and variant.name,
    )
