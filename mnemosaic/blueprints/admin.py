"""The pages of the members who were made admins on the command line."""

from typing import Any

from flask import Blueprint, Response, abort, flash

from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import decency, health, timers
from mnemosaic.services.activity.views import activity
from mnemosaic.services.moderation import actions, lists, reports
from mnemosaic.web.access import admin_required
from mnemosaic.web.forms import field, number
from mnemosaic.web.htmx import REFUSED, page, see_other
from mnemosaic.web.sessions import current_player

bp = Blueprint("admin", __name__, url_prefix="/admin")
bp.add_app_template_global(reports.count_open, "open_reports")


@bp.get("")
@admin_required
def show_reports() -> Response:
    """How the site is doing, with the reports that wait."""
    return page(
        "admin/reports.html",
        health=health.check(),
        backup=health.last_backup(),
        cases=reports.open_cases(),
        activity=activity(),
    )


@bp.post("/reports/<id:report_id>/hide")
@admin_required
def hide(report_id: int) -> Response:
    actions.hide(current_player(), report_id)
    flash("It no longer shows.")
    return see_other(".show_reports")


@bp.post("/reports/<id:report_id>/dismiss")
@admin_required
def dismiss(report_id: int) -> Response:
    actions.dismiss(current_player(), report_id)
    flash("The report is dismissed.")
    return see_other(".show_reports")


@bp.get("/players")
@admin_required
def players() -> Response:
    return page("admin/players.html", players=lists.players(field("name")))


@bp.get("/players/<id:player_id>")
@admin_required
def player(player_id: int) -> Response:
    return _player_page(player_id)


@bp.post("/players/<id:player_id>/rename")
@admin_required
def rename(player_id: int) -> Response:
    try:
        nickname = decency.parse_nickname(field("name"))
        actions.rename(current_player(), lists.find_player(player_id), nickname)
    except Refused as refusal:
        return _player_page(player_id, REFUSED, error=refusal)
    flash("Renamed.")
    return see_other(".player", player_id=player_id)


@bp.post("/players/<id:player_id>/block")
@admin_required
def block(player_id: int) -> Response:
    is_blocked = field("blocked") == "yes"
    try:
        actions.set_blocked(current_player(), lists.find_player(player_id), is_blocked)
    except Refused as refusal:
        return _player_page(player_id, REFUSED, error=refusal)
    flash("Blocked." if is_blocked else "Unblocked.")
    return see_other(".player", player_id=player_id)


@bp.get("/flags")
@admin_required
def flags() -> Response:
    links = lists.flagged_links(number("before"))
    return page("admin/flags.html", links=links, page_size=lists.PAGE_SIZE)


@bp.get("/timers")
@admin_required
def failing_timers() -> Response:
    return page("admin/timers.html", timers=timers.failing(), lateness=timers.lateness())


@bp.post("/timers")
@admin_required
def retry() -> Response:
    if field("kind") not in list(TimerKind):
        abort(400, "No timer is of that kind.")
    actions.retry(current_player(), TimerKind(field("kind")), number("subject") or 0)
    flash("It is being tried again. Reload to see whether it worked.")
    return see_other(".failing_timers")


@bp.get("/log")
@admin_required
def log() -> Response:
    return page("admin/log.html", lines=lists.actions(number("before")), page_size=lists.PAGE_SIZE)


def _player_page(player_id: int, status: int = 200, **context: Any) -> Response:
    found = lists.find_player(player_id)
    context |= {"reports": reports.about(found), "links": lists.flagged_links(None, of=found)}
    return page("admin/player.html", status, player=found, **context)
