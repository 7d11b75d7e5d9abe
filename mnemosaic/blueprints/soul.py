"""The Soul Remembers: its guided round, its replay, and its news for a page without script."""

from flask import Blueprint, Response, request

from mnemosaic.blueprints import lobby_pages
from mnemosaic.blueprints.page_names import address
from mnemosaic.models.lobbies import LobbyState
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul import GAME, guided
from mnemosaic.rules.soul.criteria import Criteria
from mnemosaic.rules.soul.review import calls_made
from mnemosaic.rules.soul.spirits import SPIRITS
from mnemosaic.rules.soul.views import Rows
from mnemosaic.services.lobbies import presence
from mnemosaic.services.matches import views
from mnemosaic.web.access import public
from mnemosaic.web.forms import field, number
from mnemosaic.web.htmx import REFUSED, page
from mnemosaic.web.responses import allow_framing
from mnemosaic.web.sessions import visitor

bp = Blueprint("soul", __name__)
bp.add_app_template_global(calls_made)


@bp.app_template_global()
def spirit_title(name: str) -> str:
    return SPIRITS[name].title


@bp.app_template_global()
def soul_example() -> tuple[Criteria, Rows]:
    """The rules page pictures the same round."""
    return guided.CRITERIA, guided.rows()


@bp.get("/m/<code>/news")
@public
def news(code: str) -> Response:
    """For the frame on the board of that `launch` and `round`."""
    lobby = lobby_pages.find(code)
    presence.visit(lobby, visitor())
    is_on = lobby.state is LobbyState.PLAYING and lobby.launches == number("launch")
    moment = views.now(lobby, visitor()) if is_on and lobby.game == GAME.name else None
    own = moment if moment and moment.view.me else None
    allow_framing()
    return page("matches/soul/news.html", moment=own, round=number("round"), url=address(lobby))


@bp.get("/rules/soul/try")
@public
def guided_round() -> Response:
    """Its whole state is in its address."""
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
