"""The leaderboards, and members' public profiles."""

from flask import Blueprint, Response, flash

from mnemosaic.models.notice_kinds import OF_A_MONTH
from mnemosaic.models.players import Player
from mnemosaic.rules.messages import _
from mnemosaic.services import accounts, inbox, names, privacy
from mnemosaic.services.errors import NotFound
from mnemosaic.services.honours import profiles
from mnemosaic.services.honours.leaderboard import leaderboard
from mnemosaic.web.access import member_required, public
from mnemosaic.web.forms import field, number
from mnemosaic.web.htmx import page, see_other
from mnemosaic.web.sessions import current_player, visitor

bp = Blueprint("players", __name__)


@bp.get("/leaderboards")
@public
def leaderboards() -> Response:
    board = leaderboard(number("month"), visitor())
    inbox.have_seen(visitor(), OF_A_MONTH, board.month)
    return page("players/leaderboards.html", board=board)


@bp.get("/players/<login>")
@public
def profile(login: str) -> Response:
    member, viewer = _find(login), visitor()
    if member.public_login is None:
        raise NotFound(_("An admin has blocked this member."))
    may_invite = viewer is not None and viewer.is_member and viewer.id != member.id
    is_blocked = viewer is not None and member.login in privacy.blocked_logins(viewer)
    record = profiles.profile(member)
    return page(
        "players/profile.html", profile=record, may_invite=may_invite, is_blocked=is_blocked
    )


@bp.post("/players/<login>/block")
@member_required
def block(login: str) -> Response:
    member, is_blocked = _find(login), field("blocked") == "yes"
    privacy.set_blocked(current_player(), member, is_blocked)
    if is_blocked:
        flash(_("{login} can no longer invite you.", login=member.login))
    else:
        flash(_("{login} can again invite you.", login=member.login))
    return see_other(".profile", login=member.login)


def _find(typed: str) -> Player:
    login = names.normal_login(typed)
    member = accounts.find_member(login) if login.isprintable() else None
    if member is None:
        raise NotFound(_("No member has this login."))
    return member
