"""Signing up, logging in and out, and changing a password."""

from flask import Blueprint, Response, flash

from mnemosaic.blueprints.guests import carry_on
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import accounts, players
from mnemosaic.web import language, limits, sessions, sign_ups
from mnemosaic.web.access import even_if_blocked, member_required, public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import REFUSED, page, see_next, see_other
from mnemosaic.web.sessions import browser, current_player, visitor

bp = Blueprint("accounts", __name__)


@bp.get("/signup")
@public
def signup_form() -> Response:
    if field("key"):
        sign_ups.take_invitation(field("key"))
    return page("accounts/signup.html")


@bp.post("/signup")
@public
def sign_up() -> Response:
    limits.count_sign_up()
    if not sign_ups.may_sign_up():
        return page("accounts/signup.html", REFUSED)
    try:
        device = accounts.sign_up(field("login"), field("password"), browser(), visitor())
        players.set_language(device.player, language.of_the_request())
    except Refused as refusal:
        return page("accounts/signup.html", REFUSED, error=refusal)
    flash(_("Welcome! You are logged in as {login}.", login=sessions.sign_in(device).login))
    return see_next(field("next"), otherwise="home.index")


@bp.get("/login")
@public
def login_form() -> Response:
    if field("next") and (player := visitor()) and player.is_member:
        return see_next(field("next"), otherwise="home.index")
    return page("accounts/login.html")


@bp.post("/login")
@public
def log_in() -> Response:
    try:
        with limits.checking_password(field("login")):
            device = accounts.log_in(field("login"), field("password"), browser())
        # A borrowed browser's language must not undo the member's own choice.
        if language.is_picked() or not device.player.language:
            players.set_language(device.player, language.of_the_request())
    except Refused as refusal:
        return page("accounts/login.html", REFUSED, error=refusal)
    flash(_("You are logged in as {login}.", login=sessions.sign_in(device).login))
    return carry_on(device.player, field("next"))


@bp.post("/logout")
@even_if_blocked
@public
def log_out() -> Response:
    # A guest has no way back in, and so no way out. Nobody is left if the form is sent twice.
    if (player := visitor()) is None or player.is_member:
        sessions.sign_out()
        flash(_("You are logged out."))
    return see_other("home.index")


@bp.get("/me/password")
@member_required
def password_form() -> Response:
    return page("accounts/password.html")


@bp.post("/me/password")
@even_if_blocked
@member_required
def change_password() -> Response:
    member = current_player()
    try:
        with limits.checking_password(member.login or ""):
            accounts.change_password(member, field("current"), field("password"), browser())
    except Refused as refusal:
        return page("accounts/password.html", REFUSED, error=refusal)
    flash(_("Your password is changed, and your other devices are signed out."))
    return see_other("me.show")
