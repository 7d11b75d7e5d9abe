"""Reporting a description. The address is signed, so only who was shown the text can open it."""

from flask import Blueprint, Response, abort, current_app, url_for
from itsdangerous import BadSignature, Signer

from mnemosaic.services import reports
from mnemosaic.web.access import public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import page
from mnemosaic.web.sessions import player_or_new_guest

bp = Blueprint("reports", __name__)


@bp.app_template_global()
def report_url(link_id: int) -> str:
    return url_for("reports.form", of=_signer().sign(str(link_id)).decode())


@bp.get("/report")
@public
def form() -> Response:
    return page("reports/form.html", text=reports.description_of(_link_id()))


@bp.post("/report")
@public
def send() -> Response:
    reports.report_description(_link_id(), player_or_new_guest())
    return page("reports/sent.html")


def _link_id() -> int:
    try:
        return int(_signer().unsign(field("of")))
    except BadSignature:
        abort(404)


def _signer() -> Signer:
    return Signer(current_app.config["SECRET_KEY"], salt="report-description")
