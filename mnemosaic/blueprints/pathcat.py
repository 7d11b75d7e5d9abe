"""Path Cat's guided first move, and what its templates ask of its rules."""

from fractions import Fraction

from flask import Blueprint, Response

from mnemosaic.rules.pathcat import guided
from mnemosaic.rules.pathcat.preview import Preview, preview
from mnemosaic.rules.pathcat.views import View
from mnemosaic.rules.refusal import Refused
from mnemosaic.web.access import public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import REFUSED, page

bp = Blueprint("pathcat", __name__)
bp.add_app_template_global(preview, "path_preview")


@bp.app_template_global()
def pathcat_example() -> tuple[View, Preview]:
    """The rules page pictures the same board."""
    return guided.VIEW, preview(guided.VIEW, guided.SCORING_STEPS)


@bp.app_template_global()
def approximate(value: str) -> tuple[str, int]:
    """A long value's first digits, and its power of ten. No value passes 10^100."""
    digits, _, power = f"{float(Fraction(value)):.2e}".partition("e")
    return digits, int(power)


@bp.get("/rules/pathcat/try")
@public
def guided_move() -> Response:
    try:
        walk = preview(guided.VIEW, field("cells"))
    except Refused as refusal:
        return page(
            "matches/pathcat/guided.html", REFUSED, view=guided.VIEW, walk=None, error=refusal
        )
    return page("matches/pathcat/guided.html", view=guided.VIEW, walk=walk)
