"""The cookie: which browser this is, and which player is signed in on it."""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from flask import Flask, Request, request, session
from flask.sessions import SecureCookieSessionInterface
from flask_login import LoginManager, UserMixin, current_user, login_user, logout_user

from mnemosaic.models.players import Device, Player
from mnemosaic.services import players

# A guest's history hangs on this cookie. Browsers keep none for longer.
LIFETIME = timedelta(days=400)


@dataclass(eq=False)
class SignedIn(UserMixin):  # type: ignore[misc]
    id: str
    player: Player


class Cookie(SecureCookieSessionInterface):
    """Secure under HTTPS, yet working over plain HTTP on a home network."""

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def install(app: Flask) -> None:
    app.config.update(
        SESSION_COOKIE_NAME="mnemosaic",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=LIFETIME,
        # Otherwise a slow answer to one tab could put back the cookie from before a login.
        SESSION_REFRESH_EACH_REQUEST=False,
    )
    app.session_interface = Cookie()
    manager = LoginManager(app, add_context_processor=False)
    manager.session_protection = None  # It goes by address, and phones change theirs all day.
    manager.user_loader(_load)
    manager.request_loader(_load_unannounced_guest)


def browser() -> str:
    if "browser" not in session:
        session["browser"] = secrets.token_urlsafe(12)
        session.permanent = True
    return str(session["browser"])


def known_browser() -> str | None:
    return session.get("browser")


def visitor() -> Player | None:
    """The signed-in guest or member, if there is one."""
    return current_user.player if current_user.is_authenticated else None


def current_player() -> Player:
    """For views behind `player_required` or `member_required`."""
    player = visitor()
    assert player is not None
    return player


def player_or_new_guest() -> Player:
    """For POSTs only: merely looking at a page makes nobody a guest."""
    return visitor() or sign_in(players.welcome_guest(browser()))


def sign_in(device: Device) -> Player:
    login_user(SignedIn(device.key, device.player))
    return device.player


def sign_out() -> None:
    players.sign_out(browser())
    logout_user()


def _load_unannounced_guest(request: Request) -> SignedIn | None:
    """The answer that made this browser a guest, and carried its cookie, may have been lost."""
    device = players.device_of(known) if (known := known_browser()) else None
    return SignedIn(device.key, device.player) if device and not device.player.is_member else None


def _load(key: str) -> SignedIn | None:
    device = players.find_device(key)
    return SignedIn(device.key, device.player) if device else None
