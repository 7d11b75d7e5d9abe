"""The front door: the home page, the code box, the rules and the health check."""

from dataclasses import asdict

from flask import Blueprint, Response, abort, jsonify, make_response

from mnemosaic.models.codes import CodeKind
from mnemosaic.rules.games import GAMES
from mnemosaic.services import codes, health
from mnemosaic.services.errors import UnknownCode
from mnemosaic.services.lobbies.views import MOST_IN_PLAY, games_in_play
from mnemosaic.web import limits
from mnemosaic.web.access import public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import REFUSED, page, see_other

bp = Blueprint("home", __name__)
bp.add_app_template_global(games_in_play)
bp.add_app_template_global(lambda: MOST_IN_PLAY, "most_in_play")

PAGE_OF_A_CODE: dict[CodeKind, tuple[str, dict[str, str]]] = {
    CodeKind.CHAIN: ("chains.private", {}),
    CodeKind.ROOM: ("lobbies.show", {"door": "r"}),
    CodeKind.MATCH: ("lobbies.show", {"door": "m"}),
}


@bp.get("/")
@public
def index() -> Response:
    return page("home/index.html")


@bp.get("/go")
@public
def go() -> Response:
    try:
        with limits.guessing_codes():
            code = codes.look_up(field("code"))
    except UnknownCode as error:
        return page("home/index.html", REFUSED, code_error=error)
    endpoint, values = PAGE_OF_A_CODE[code.kind]
    return see_other(endpoint, code=code.letters, **values)


@bp.get("/rules/<game>")
@public
def rules(game: str) -> Response:
    if game not in ("mnemosaic", "night", *GAMES):
        abort(404)
    return page(f"rules/{game}.html")


@bp.get("/healthz")
@public
def healthz() -> Response:
    report = health.check()
    return make_response(jsonify(asdict(report)), 200 if report.ok else 503)
