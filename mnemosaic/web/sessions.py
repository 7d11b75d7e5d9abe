"""The cookie: which browser this is, and which player is signed in on it."""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from flask import Flask, Response, abort, flash, has_request_context, request, session
from flask_login import (
    AnonymousUserMixin,
    LoginManager,
    UserMixin,
    current_user,
    login_user,
    logout_user,
)

from mnemosaic.models import records
from mnemosaic.models.players import Device, Player, PlayerRecord
from mnemosaic.rules.messages import _
from mnemosaic.services import players
from mnemosaic.web import current
from mnemosaic.web.cookies import Cookie, is_withheld

# A guest's history hangs on this cookie. Browsers keep none for longer.
LIFETIME = timedelta(days=400)
WITHHELD = _(
    "A cookie that another program set for this address keeps the site from reading its own, "
    "so you cannot play until that one is deleted. Keep the cookie named “mnemosaic”."
)


@dataclass(eq=False)
class SignedIn(UserMixin):  # type: ignore[misc]
    id: str
    player: PlayerRecord


class _Logins(LoginManager):  # type: ignore[misc]
    def _load_user(self) -> None:
        """By the session alone. Its protection goes by address, which phones change all day."""
        _recognise()

    def _update_remember_cookie(self, response: Response) -> Response:
        """The session is all that remembers."""
        return response


def install(app: Flask) -> None:
    app.config.update(
        SESSION_COOKIE_NAME="mnemosaic",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=LIFETIME,
    )
    app.session_interface = Cookie()
    _Logins(app, add_context_processor=False)
    app.before_request(_explain_a_withheld_cookie)


def browser() -> str:
    if "browser" not in (kept := current.session()):
        kept["browser"] = secrets.token_urlsafe(12)
        kept.permanent = True
    return str(kept["browser"])


def known_browser() -> str | None:
    return session.get("browser")


def viewer() -> PlayerRecord | None:
    """The signed-in guest or member, if there is one, for what only reads."""
    user = getattr(current.g(), "_login_user", None) or _recognise()
    return user.player if isinstance(user, SignedIn) else None


def visitor() -> Player | None:
    """The same in the ORM, for a use case. From then on that is the viewer too, changes and all."""
    if (player := viewer()) is None:
        return None
    current_user.player = row = records.tracked(Player, player)
    return row


def current_player() -> Player:
    """For views behind `player_required` or `member_required`."""
    player = visitor()
    assert player is not None
    return player


def current_viewer() -> PlayerRecord:
    player = viewer()
    assert player is not None
    return player


def viewer_or_new_guest() -> PlayerRecord:
    """For POSTs only: merely looking at a page makes nobody a guest."""
    if viewer() is None:
        login_user(records.still_there(_load(players.admit_guest(browser()))))
    return current_viewer()


def player_or_new_guest() -> Player:
    viewer_or_new_guest()
    return current_player()


def sign_in(device: Device) -> Player:
    login_user(SignedIn(device.key, device.player))
    return device.player


def sign_out() -> None:
    players.sign_out(browser())
    logout_user()


def _explain_a_withheld_cookie() -> None:
    if is_withheld():
        if request.method == "POST":
            abort(400, WITHHELD)
        flash(WITHHELD)


def _recognise() -> object:
    if not has_request_context():
        return None
    key = current.session().get("_user_id")
    user = (key and _load(key)) or _load_unannounced_guest() or AnonymousUserMixin()
    current.g()._login_user = user
    return user


def _load_unannounced_guest() -> SignedIn | None:
    """The answer that made this browser a guest, and carried its cookie, may have been lost."""
    key = players.guests_key(known) if (known := known_browser()) else None
    return _load(key) if key else None


def _load(key: str) -> SignedIn | None:
    player = players.signed_in_as(key)
    return SignedIn(key, player) if player else None
