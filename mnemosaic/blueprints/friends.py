"""`Send it to a friend`: the address of a sent link, and what its reader finds there."""

import hmac
import re
from typing import Any

from flask import Blueprint, Response, current_app, flash, url_for

from mnemosaic.blueprints.chains import FINISH_FIRST
from mnemosaic.blueprints.page_names import is_watching
from mnemosaic.models.turns import Turn
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.errors import NotFound
from mnemosaic.services.modes.open_chain import friends
from mnemosaic.web.access import public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import REFUSED, page, reload_unless, see_other
from mnemosaic.web.links import IN_A_PATH
from mnemosaic.web.sessions import player_or_new_guest, visitor

bp = Blueprint("friends", __name__, url_prefix="/f/<baton>")

TOO_LATE = _("Your friend's chain has no place for you now, so you start a private one.")


@bp.app_template_global()
def friend_url(turn_id: int) -> str:
    return url_for("friends.show", baton=_baton(turn_id), _external=True)


@bp.get("")
@public
def show(baton: str) -> Response:
    return _welcome(baton)


@bp.post("")
@public
def accept(baton: str) -> Response:
    sent = _find(baton)
    try:
        turn = friends.accept(sent, player_or_new_guest())
    except Refused as refusal:
        return _welcome(baton, REFUSED, error=refusal)
    if turn is None:
        return see_other(".show", baton=baton)
    if turn.chain_id != sent.chain_id:
        if turn.position > 1 or (turn.chain and turn.chain.is_public):
            flash(FINISH_FIRST)
        elif field("way") == friends.Way.NEXT:
            flash(TOO_LATE)
    return see_other("turns.show", turn_id=turn.id)


def _welcome(baton: str, status: int = 200, **context: Any) -> Response:
    sent = _find(baton)
    welcome = friends.welcome(sent, visitor())
    if is_watching():
        return reload_unless(welcome.way)
    context |= {"welcome": welcome, "baton": baton, "turn_id": sent.id}
    return page("chains/friend.html", status, **context)


def _find(baton: str) -> Turn:
    if re.fullmatch(IN_A_PATH["baton"], baton):
        turn_id = int(baton.partition("-")[0])
        if hmac.compare_digest(baton, _baton(turn_id)):
            return friends.find(turn_id)
    raise NotFound(friends.UNKNOWN)


def _baton(turn_id: int) -> str:
    """The turn and 80 bits of its signature, in one case, so that a damaged link can be mended."""
    key, text = current_app.config["SECRET_KEY"], f"friend {turn_id}"
    return f"{turn_id}-{hmac.new(key.encode(), text.encode(), 'sha256').hexdigest()[:20]}"
