"""A member's address and reminders, and the pages that a mailed link opens.

Such a link only shows a button, since mail programs fetch links by themselves.
"""

from contextlib import nullcontext
from typing import Any

from flask import Blueprint, Response, abort, current_app, flash, request

from mnemosaic.blueprints.guests import carry_on
from mnemosaic.models.mail import Purpose, Token
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import accounts, names, players
from mnemosaic.services.mail import addresses, tokens
from mnemosaic.web import language, limits, sessions
from mnemosaic.web.access import even_if_blocked, member_required, public
from mnemosaic.web.forms import CSRF, field
from mnemosaic.web.htmx import REFUSED, page, see_other
from mnemosaic.web.sessions import browser, current_player, visitor

bp = Blueprint("mail", __name__)


@bp.app_template_global()
def has_mail() -> bool:
    return current_app.config["SETTINGS"].mail is not None


@bp.get("/me/mail")
@member_required
def form() -> Response:
    return _settings()


@bp.post("/me/mail")
@member_required
def propose() -> Response:
    member = current_player()
    _require_mail()
    try:
        addresses.parse(field("email"))
        limits.count_mail(member.login or "")
        players.set_language(member, language.of_the_request())  # Before the letter can leave.
        with limits.checking_password(member.login or ""):
            addresses.propose(member, field("email"), field("password"))
    except Refused as refusal:
        return _settings(REFUSED, error=refusal)
    flash(_("A link is on its way."))
    return see_other(".form")


@bp.post("/me/mail/remove")
@even_if_blocked
@member_required
def remove() -> Response:
    if field("only") == "unconfirmed":
        addresses.remove_unproved(current_player())
        flash(_("The unconfirmed address is erased."))
        return see_other(".form" if has_mail() else "me.show")
    addresses.remove(current_player())
    flash(_("Your address is erased."))
    return see_other("me.show")


@bp.post("/me/mail/reminders")
@member_required
def set_reminders() -> Response:
    try:
        addresses.set_reminders(current_player(), field("wanted") == "yes")
    except Refused as refusal:
        return _settings(REFUSED, error=refusal)
    if field("wanted") == "yes":
        players.set_language(current_player(), language.of_the_request())
    return see_other(".form")


@bp.get("/verify")
@public
def verify_form() -> Response:
    return page("mail/verify.html", token=_token(Purpose.VERIFY))


@bp.post("/verify")
@public
def verify() -> Response:
    owner_id = _token(Purpose.VERIFY).player_id
    addresses.verify(field("token"))
    flash(_("Your address is confirmed."))
    player = visitor()
    return see_other(".form" if player and player.id == owner_id else "home.index")


@bp.get("/forgot")
@public
def forgot() -> Response:
    return page("mail/forgot.html")


@bp.post("/forgot")
@public
def ask_for_a_reset() -> Response:
    _require_mail()
    try:
        login = names.parse_login(field("login"))
    except Refused as refusal:
        return page("mail/forgot.html", REFUSED, error=refusal)
    limits.count_reset(login)
    addresses.ask_for_a_reset(login, sessions.known_browser())
    flash(
        _(
            "If {login} has a verified address, a link is on its way there. "
            "Unused links of the last 24 hours work too.",
            login=login,
        )
    )
    return see_other("accounts.login_form")


@bp.get("/reset")
@public
def reset_form() -> Response:
    return page("mail/reset.html", token=_token(Purpose.RESET))


@bp.post("/reset")
@public
def reset() -> Response:
    limits.count_sign_up()
    player = visitor()
    try:
        # With a spent link, the password is checked against that of whoever is signed in.
        with limits.checking_password(player.login or "") if player else nullcontext():
            device = accounts.reset_password(field("token"), field("password"), browser())
    except Refused as refusal:
        return page("mail/reset.html", REFUSED, token=_token(Purpose.RESET), error=refusal)
    member = sessions.sign_in(device)
    flash(_("Your password is changed. You are logged in as {login}.", login=member.login))
    return carry_on(device.player)


@bp.get("/unsubscribe")
@public
def unsubscribe_form() -> Response:
    return page("mail/unsubscribe.html", token=_token(Purpose.REMIND))


@bp.post("/unsubscribe")
@CSRF.exempt  # type: ignore[untyped-decorator]
@even_if_blocked
@public
def unsubscribe() -> Response:
    """A mail program's own button posts here, with no cookie (RFC 8058). The token is the proof."""
    addresses.set_reminders(_token(Purpose.REMIND).player, False)
    return page("mail/unsubscribed.html")


def _token(purpose: Purpose) -> Token:
    token = tokens.find(request.values.get("token", ""), purpose)
    if token is None:
        abort(page("mail/spent.html", 404, purpose=purpose))
    return token


def _settings(status: int = 200, **context: Any) -> Response:
    unproved = addresses.unproved(current_player())
    if not (unproved or current_player().email):  # An address outlasts the site's mail settings.
        _require_mail()
    return page("mail/settings.html", status, unproved=unproved, **context)


def _require_mail() -> None:
    if not has_mail():
        abort(404, _("This site sends no mail."))
