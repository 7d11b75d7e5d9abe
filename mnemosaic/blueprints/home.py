"""The front door: the home page, the code box, the rules and the health check."""

from dataclasses import asdict

from flask import Blueprint, Response, abort, jsonify, make_response

from mnemosaic.models.codes import CodeKind
from mnemosaic.services import codes, health
from mnemosaic.services.errors import UnknownCode
from mnemosaic.web import limits
from mnemosaic.web.access import public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import REFUSED, page, see_other

bp = Blueprint("home", __name__)

GAMES = ("mnemosaic",)
PAGE_OF_A_CODE = {CodeKind.CHAIN: "chains.private", CodeKind.ROOM: "lobbies.show"}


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
    return see_other(PAGE_OF_A_CODE[code.kind], code=code.letters)


@bp.get("/rules/<game>")
@public
def rules(game: str) -> Response:
    if game not in GAMES:
        abort(404)
    return page(f"rules/{game}.html")


@bp.get("/healthz")
@public
def healthz() -> Response:
    report = health.check()
    return make_response(jsonify(asdict(report)), 200 if report.ok else 503)
