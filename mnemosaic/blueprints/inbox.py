"""The inbox, and its count in the header."""

from flask import Blueprint, Response, request

from mnemosaic.services import inbox
from mnemosaic.web.access import public
from mnemosaic.web.htmx import page
from mnemosaic.web.sessions import viewer, visitor

bp = Blueprint("inbox", __name__)


@bp.app_template_global()
def inbox_count() -> int:
    player = viewer()
    return inbox.count(player) if player else 0


@bp.get("/inbox")
@public
def show() -> Response:
    player = visitor()
    items = inbox.items(player) if player else []
    if player and request.method == "GET":
        inbox.mark_read(player, items)
    return page("inbox/show.html", items=items)
