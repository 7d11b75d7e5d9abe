"""Who may call a view. One that does not say is refused to everyone."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from flask import Flask, Response, abort

from mnemosaic import languages
from mnemosaic.rules.messages import READER, _
from mnemosaic.web import current
from mnemosaic.web.errors import Blocked
from mnemosaic.web.htmx import see_other
from mnemosaic.web.sessions import viewer

View = TypeVar("View", bound=Callable[..., object])


class Audience(Enum):
    ANYONE = auto()
    PLAYERS = auto()
    MEMBERS = auto()
    ADMINS = auto()


def install(app: Flask) -> None:
    app.before_request(_check)


def audience_of(view: object) -> Audience | None:
    return getattr(view, "audience", None)


def _open_to(audience: Audience) -> Callable[[View], View]:
    def mark(view: View) -> View:
        vars(view)["audience"] = audience
        return view

    return mark


public = _open_to(Audience.ANYONE)
player_required = _open_to(Audience.PLAYERS)
member_required = _open_to(Audience.MEMBERS)
admin_required = _open_to(Audience.ADMINS)


def even_if_blocked(view: View) -> View:
    """A blocked player can read, and can send only the forms that look after their account."""
    vars(view)["admits_the_blocked"] = True
    return view


def _check() -> Response | None:
    request = current.request()
    if request.endpoint is None:
        return None
    view = current.app().view_functions[request.endpoint]
    audience = audience_of(view)
    if audience is Audience.ANYONE and request.method != "POST":
        return None
    player = viewer()
    is_blocked = player is not None and player.blocked_at is not None
    if is_blocked and request.method == "POST" and not hasattr(view, "admits_the_blocked"):
        raise Blocked
    if audience is None:
        abort(403)
    if audience is Audience.PLAYERS and player is None:
        abort(403, _("This page belongs to a player who is not signed in on this browser."))
    if audience is Audience.ADMINS and player and player.is_member and not player.is_admin:
        abort(403, _("This page is for the site's admins."))
    if audience in (Audience.MEMBERS, Audience.ADMINS) and not (player and player.is_member):
        comes_back = request.method == "GET"
        return see_other("accounts.login_form", next=request.path if comes_back else None)
    if audience is Audience.ADMINS:  # Their pages are not translated, so nor is the frame.
        READER.set(languages.get(languages.ENGLISH))
    return None
