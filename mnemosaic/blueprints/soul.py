"""The guided first round of The Soul Remembers. Its whole state is in its address."""

from flask import Blueprint, Response, request

from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul import guided
from mnemosaic.rules.soul.criteria import Criteria
from mnemosaic.rules.soul.views import Rows
from mnemosaic.web.access import public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import REFUSED, page

bp = Blueprint("soul", __name__)


@bp.app_template_global()
def soul_example() -> tuple[Criteria, Rows]:
    """The rules page pictures the same round."""
    return guided.CRITERIA, guided.rows()


@bp.get("/rules/soul/try")
@public
def guided_round() -> Response:
    if "used" not in request.args:
        return page("matches/soul/guided_study.html", criteria=guided.CRITERIA)
    used, typed = field("used").split(), " ".join(request.args.getlist("cells"))
    try:
        lesson = guided.judge(typed, used) if "cells" in request.args else None
    except Refused as refusal:
        context = {"rows": guided.rows(used), "used": used, "lesson": None, "error": refusal}
        return page("matches/soul/guided_board.html", REFUSED, **context)
    gone = lesson.used if lesson else used
    return page("matches/soul/guided_board.html", rows=guided.rows(gone), used=gone, lesson=lesson)
