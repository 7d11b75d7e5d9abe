"""Reporting a text. Addresses are signed, so only someone who was shown a text can name it."""

from functools import lru_cache
from typing import Any

from flask import Blueprint, Response, abort, current_app, url_for
from itsdangerous import BadData, URLSafeSerializer

from mnemosaic.rules.messages import _
from mnemosaic.services.moderation import reports, texts
from mnemosaic.web import limits
from mnemosaic.web.access import public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import REFUSED, page
from mnemosaic.web.sessions import player_or_new_guest, visitor

bp = Blueprint("reports", __name__)


@bp.app_template_global()
def report_url(place: str, key: object) -> str:
    return url_for("reports.form", of=_signed(current_app.config["SECRET_KEY"], place, str(key)))


@lru_cache(maxsize=1024)
def _signed(secret: str, place: str, key: str) -> str:
    return _signer("place").dumps([place, key])


@bp.get("/report")
@public
def form() -> Response:
    return _form()


@bp.post("/report")
@public
def send() -> Response:
    if not field("text"):
        return _form(REFUSED, error=_("Choose what to report."))
    kind, subject, words = _read("text", field("text"))
    limits.count_report()
    receipt = reports.report(kind, subject, words, player_or_new_guest())
    return page("reports/sent.html", receipt=receipt, place=_read("place", field("of"))[0])


def _form(status: int = 200, **context: Any) -> Response:
    place, key = _read("place", field("of"))
    shown = [
        (text, _signer("text").dumps([text.kind, text.subject, text.words]))
        for text in texts.at(place, key, visitor())
    ]
    return page("reports/form.html", status, texts=shown, **context)


def _read(salt: str, signed: str) -> Any:
    try:
        return _signer(salt).loads(signed)
    except BadData:
        abort(404)


def _signer(salt: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=f"report-{salt}")
