"""The admins' review of this month's leaders."""

from typing import Any

from flask import Blueprint, Response, flash

from mnemosaic.rules.refusal import Refused
from mnemosaic.services.moderation import exclusions, farming, lists
from mnemosaic.web.access import admin_required
from mnemosaic.web.forms import field, number
from mnemosaic.web.htmx import REFUSED, page, see_other
from mnemosaic.web.sessions import current_player

bp = Blueprint("admin_month", __name__, url_prefix="/admin/month")


@bp.get("")
@admin_required
def show() -> Response:
    return _page()


@bp.post("/<id:player_id>")
@admin_required
def leave_out(player_id: int) -> Response:
    player, is_left_out = lists.find_player(player_id), field("left_out") == "yes"
    try:
        exclusions.set_left_out(current_player(), player, number("month") or 0, is_left_out)
    except Refused as refusal:
        return _page(REFUSED, error=refusal)
    flash("They are left out of this month." if is_left_out else "They are back in this month.")
    return see_other(".show")


def _page(status: int = 200, **context: Any) -> Response:
    review = farming.review()
    return page("admin/month.html", status, review=review, most_read=farming.MOST_READ, **context)
