"""What a player does in a turn. Each step is judged by the clock, and safe to repeat."""

from datetime import timedelta

from mnemosaic.models.base import LiveTime, db
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import uptime
from mnemosaic.services.errors import NotFound
from mnemosaic.services.modes import MODES
from mnemosaic.services.transaction import light_transaction, transaction
from mnemosaic.services.turns import lifecycle


def find(turn_id: int, player: Player) -> Turn:
    turn = db.session.get(Turn, turn_id)
    if turn is None or turn.player_id != player.id:
        raise NotFound("This turn is not one of yours.")
    return turn


def revisit(turn: Turn) -> None:
    """The turn's page is being loaded. It holds no mosaic, so the mosaic is hidden."""
    is_overdue = turn.is_open and uptime.live_now() >= turn.closes_at
    if is_overdue or (turn.state is TurnState.SHOWN and turn.hidden_at is None):
        report_hidden(turn)


@transaction
def ready(turn: Turn, nonce: str) -> timedelta:
    """Start the turn, and return how long the mosaic may be shown in this answer.

    Only a repeat of the first request (a double tap, a lost answer) gets what is left of it.
    """
    now = _catch_up(turn)
    is_due_a_look = turn.state is TurnState.ASSIGNED or (nonce != "" and nonce == turn.nonce)
    if turn.state is TurnState.ASSIGNED:
        turn.state, turn.shown_at, turn.nonce = TurnState.SHOWN, now, nonce
        _follow_timing(turn)
    if turn.state is not TurnState.SHOWN:
        return timedelta(0)
    left = turn.timing.display_left(now) if is_due_a_look else timedelta(0)
    if not left:
        _record_hiding(turn, now)
    return left


@light_transaction
def report_hidden(turn: Turn) -> None:
    _record_hiding(turn, _catch_up(turn))


@light_transaction
def save_draft(turn: Turn, typed: str) -> None:
    _keep(turn, typed, _catch_up(turn))


def send(turn: Turn, typed: str) -> None:
    # Raised after the commit, so that what was refused stays as the draft.
    if objection := _send(turn, typed):
        raise Refused(objection)


@transaction
def _send(turn: Turn, typed: str) -> str | None:
    now = _catch_up(turn)
    _keep(turn, typed, now)
    if turn.state is not TurnState.SHOWN:
        return None
    mode, answer = MODES[turn.mode], turn.answer
    if answer.is_blank and not mode.takes_blank:
        return turn.task.medium.blank_refusal
    if answer.objection is None:
        lifecycle.end(turn, mode, TurnState.SENT, now)
    return answer.objection


def close_if_due(turn_id: int) -> None:
    """The job of a turn's timer."""
    turn = db.session.get(Turn, turn_id)
    if turn is not None:
        _catch_up(turn)
        if turn.is_open:
            lifecycle.set_timer(turn)


def _catch_up(turn: Turn) -> LiveTime:
    return lifecycle.catch_up(turn, MODES[turn.mode])


def _keep(turn: Turn, typed: str, now: LiveTime) -> None:
    if turn.state is TurnState.SHOWN:
        turn.answer_text = str(turn.task.medium.read(typed, turn.level))
        _record_hiding(turn, now)


def _record_hiding(turn: Turn, now: LiveTime) -> None:
    if turn.state is TurnState.SHOWN and turn.hidden_at is None:
        turn.hidden_at = now
        _follow_timing(turn)


def _follow_timing(turn: Turn) -> None:
    turn.closes_at = turn.timing.closes_at
    lifecycle.set_timer(turn)
