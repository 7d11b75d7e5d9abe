"""Who may call a view. One that does not say is refused to everyone."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from flask import Flask, Response, abort, current_app, request

from mnemosaic.web.htmx import see_other
from mnemosaic.web.sessions import visitor

View = TypeVar("View", bound=Callable[..., object])


class Audience(Enum):
    ANYONE = auto()
    PLAYERS = auto()
    MEMBERS = auto()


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


def _check() -> Response | None:
    if request.endpoint is None:
        return None
    audience = audience_of(current_app.view_functions[request.endpoint])
    if audience is Audience.ANYONE:
        return None
    player = visitor()
    if audience is None:
        abort(403)
    if audience is Audience.PLAYERS and player is None:
        abort(403, "This page belongs to a player who is not signed in on this browser.")
    if audience is Audience.MEMBERS and not (player and player.is_member):
        comes_back = request.method == "GET"
        return see_other("accounts.login_form", next=request.path if comes_back else None)
    return None
