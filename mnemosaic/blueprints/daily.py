"""Today's mosaic: its Ready button, and afterwards the day's standing."""

from flask import Blueprint, Response

from mnemosaic.blueprints import turns
from mnemosaic.models.turns import TurnState
from mnemosaic.services.modes.daily import mode as daily
from mnemosaic.services.modes.daily import views
from mnemosaic.web.access import public
from mnemosaic.web.forms import nonce
from mnemosaic.web.htmx import page, see_other
from mnemosaic.web.sessions import player_or_new_guest, visitor

bp = Blueprint("daily", __name__, url_prefix="/daily")
bp.add_app_template_global(views.try_of, "daily_try_of")


@bp.get("")
@public
def show() -> Response:
    own = views.try_of(visitor())
    if own is None:
        return page("daily/ready.html", today=views.today(visitor()))
    if standing := views.standing(own):
        return page("daily/standing.html", standing=standing)
    return see_other("turns.show", turn_id=own.turn_id)


@bp.post("")
@public
def ready() -> Response:
    turn = daily.start(player_or_new_guest(), nonce())
    # The form that began a turn, sent again once it has lapsed, may be the report of a lost look.
    is_repeat = turn.state is TurnState.LAPSED and turn.nonce == nonce()
    return turns.answer_ready(turn.id) if turn.is_open or is_repeat else see_other(".show")
