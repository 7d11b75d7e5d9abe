"""Where an admin makes the site their own."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from flask import Blueprint, Response, abort, flash, request
from werkzeug.exceptions import RequestEntityTooLarge

from mnemosaic.rules import site_texts
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import policy
from mnemosaic.services.moderation import site
from mnemosaic.web import sign_ups
from mnemosaic.web.access import admin_required
from mnemosaic.web.errors import error_page
from mnemosaic.web.forms import field, number
from mnemosaic.web.htmx import REFUSED, page, see_other
from mnemosaic.web.sessions import current_player

bp = Blueprint("admin_site", __name__, url_prefix="/admin/site")

TOO_MUCH = (
    "Nothing was saved, since a form can carry 16 kB at most: about 1,000 blocked words, "
    "or 2,000 words for a page. Shorten the text, and save again."
)


@bp.get("")
@admin_required
def form() -> Response:
    return _main_form()


@bp.post("")
@admin_required
def save() -> Response:
    try:
        site.save(current_player(), _edited(site.MAIN_FORM))
    except Refused as refusal:
        return _main_form(REFUSED, error=refusal)
    flash("Saved.")
    return see_other(".form")


@bp.post("/invitation")
@admin_required
def replace_invitation() -> Response:
    site.replace_invitation(current_player(), number("number") or 0)
    flash("That link no longer works. The new one is below.")
    return see_other(".form")


@bp.get("/words")
@admin_required
def words_form() -> Response:
    return _words_form()


@bp.post("/words")
@admin_required
def save_words() -> Response:
    try:
        site.save(current_player(), _edited([_page_name()]))
    except Refused as refusal:
        return _words_form(REFUSED, error=refusal)
    flash("Saved.")
    return see_other(".words_form", tab=_page_name())


@bp.errorhandler(RequestEntityTooLarge)
def too_much(error: RequestEntityTooLarge) -> Response:
    return error_page(413, TOO_MUCH)


def _main_form(status: int = 200, **context: Any) -> Response:
    context |= _fields(site.MAIN_FORM)
    return page("admin/site.html", status, invitation=sign_ups.key(), **context)


def _words_form(status: int = 200, **context: Any) -> Response:
    name = _page_name()
    return page("admin/site_words.html", status, name=name, **_fields([name]), **context)


def _page_name() -> str:
    name = field("tab") or policy.PAGES[0]
    return name if name in policy.PAGES else abort(404)


def _fields(names: Sequence[str]) -> dict[str, dict[str, str]]:
    """What each field holds, and the mark of what it held when its form was first drawn."""
    policy.refresh()  # Another process may have taken the form a moment ago.
    stored = {name: site.as_typed(policy.current(), name) for name in names}
    return {
        "values": {name: request.form.get(name, stored[name]) for name in names},
        "marks": {name: request.form.get(f"was_{name}") or _mark(stored[name]) for name in names},
    }


def _edited(names: Sequence[str]) -> dict[str, str]:
    """Only these are taken, so that a stale tab undoes nothing that was saved meanwhile."""
    sent = {name: field(name) for name in names if name in request.form}
    return {name: text for name, text in sent.items() if _mark(text) != field(f"was_{name}")}


def _mark(text: str) -> str:
    """A digest, since the body has no room for a long text twice."""
    return sha256(site_texts.lines(text).encode()).hexdigest()[:12]
