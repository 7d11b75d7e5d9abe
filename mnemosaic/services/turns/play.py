"""What a player does in a turn. Each step is judged by the clock, and safe to repeat."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy.exc import DBAPIError

from mnemosaic.models import waits
from mnemosaic.models.records import write
from mnemosaic.models.turns import (
    LOCKED_WHILE_OPEN,
    WITH_ITS_CHAIN,
    TurnRecord,
    TurnState,
)
from mnemosaic.rules.mosaic.tasks import Answer
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import uptime
from mnemosaic.services.errors import NotFound
from mnemosaic.services.transaction import light_transaction, transaction
from mnemosaic.services.turns import claims, lifecycle, wording
from mnemosaic.services.turns.claims import Claim as Claim
from mnemosaic.services.turns.claims import find as find
from mnemosaic.services.turns.claims import find_to_show as find_to_show
from mnemosaic.services.turns.mode import MODES, for_its_mode

DRAFT_NUMBER = "edit"
"""The field in which the script numbers its drafts."""


class Start(NamedTuple):
    turn: TurnRecord
    display_left: timedelta
    """How long the mosaic may be shown in this answer."""
    was_lost: bool
    """Whether this very form was answered before, and the phone never said that it had arrived."""


def revisit(claim: Claim) -> TurnRecord:
    """The turn's page is being loaded. It holds no mosaic, so the mosaic is hidden."""
    turn = claims.read(claim)
    is_overdue = turn.is_open and uptime.live_now() >= turn.closes_at
    if is_overdue or (turn.state is TurnState.SHOWN and turn.hidden_at is None):
        return report_hidden(claim)
    return turn


@transaction
def ready(claim: Claim, nonce: str) -> Start:
    """Only a repeat of the first request (a double tap, a lost answer) gets the look's rest."""
    # An ended turn needs its game's lock too, since that may hear of a late excuse.
    turn, now = claims.lock_for_a_tap(claim, LOCKED_WHILE_OPEN)
    was_lost = _is_answered(turn, nonce) and turn.hidden_at is None
    is_due_a_look = turn.state is TurnState.ASSIGNED or _is_answered(turn, nonce)
    if turn.state is TurnState.ASSIGNED:
        lifecycle.show(turn, nonce, now)
    is_looking = turn.state is TurnState.SHOWN and is_due_a_look
    left = turn.timing.display_left(now) if is_looking else timedelta(0)
    if not left:
        if was_lost:
            lifecycle.lose_look(turn, MODES[turn.mode], now)
        lifecycle.hide(turn, now)
    return Start(turn, left, was_lost)


@transaction
def report_lost(claim: Claim, nonce: str) -> TurnRecord:
    """From a page that was loaded again while it waited for Ready's answer."""
    turn, now = claims.lock_and_catch_up(claim)
    if _is_answered(turn, nonce):
        lifecycle.lose_look(turn, MODES[turn.mode], now)
    return turn


@transaction
def skip(claim: Claim) -> TurnRecord:
    """Only a turn whose look was lost can be skipped."""
    turn, now = claims.lock_and_catch_up(claim)
    if turn.state is TurnState.SHOWN and turn.is_look_lost:
        lifecycle.end(turn, MODES[turn.mode], TurnState.LAPSED, now)
    return turn


@light_transaction
def report_hidden(claim: Claim, *, was_seen: bool = False) -> TurnRecord:
    turn, now = claims.lock_for_a_tap(claim)
    lifecycle.hide(turn, now)
    if was_seen and turn.shown_at:
        # A repeat of Ready may have overtaken this report.
        write(turn, was_seen=True, is_look_lost=turn.is_look_lost and not turn.is_open)
    return turn


@light_transaction
def save_draft(claim: Claim, form: Mapping[str, str]) -> TurnRecord:
    """A form with no answer in it changes no draft, and neither does one that was overtaken."""
    turn, now = claims.lock_for_a_tap(claim)
    is_newer = turn.task.medium.is_in(form) and _draft_number(turn, form) > turn.draft_number
    if is_newer and turn.state is TurnState.SHOWN:
        _keep_as_draft(turn, form)
    lifecycle.hide(turn, now)
    return turn


def send(claim: Claim, form: Mapping[str, str]) -> tuple[TurnRecord, str | None]:
    """If its game's lock is stuck, the answer is kept as a draft, which counts at the deadline."""
    try:
        return _send(claim, form)
    except DBAPIError as error:
        if waits.is_locked_out(error):
            with suppress(Refused, NotFound):
                save_draft(claim, form)
        raise


@transaction
def _send(claim: Claim, form: Mapping[str, str]) -> tuple[TurnRecord, str | None]:
    """An objection is returned rather than raised, so that what was refused stays as the draft."""
    turn, now = claims.lock_and_catch_up(claim)
    if turn.state is not TurnState.SHOWN:  # Not begun, already sent, or just cut off.
        return turn, None
    lifecycle.hide(turn, now)  # In case the phone's report of that never came.
    mode, answer = MODES[turn.mode], turn.task.medium.read_form(form, turn.level)
    if answer.is_blank and turn.is_look_lost:
        lifecycle.end(turn, mode, TurnState.LAPSED, now, answer)  # And so excused.
        return turn, None
    if objection := _objection(turn, answer):
        _keep_as_draft(turn, form)
        return turn, objection
    lifecycle.end(turn, mode, TurnState.SENT, now, answer)
    return turn, None


def _objection(turn: TurnRecord, answer: Answer) -> str | None:
    if answer.is_blank and not MODES[turn.mode].takes_blank:
        return turn.task.medium.blank_refusal
    return wording.objection(answer)


def close_if_due(turn_id: int) -> None:
    """The job of a turn's timer."""
    if record := WITH_ITS_CHAIN.first(id=turn_id):
        turn = for_its_mode(record)
        lifecycle.catch_up(turn, MODES[turn.mode])
        if turn.is_open:
            lifecycle.set_timer(turn)


def _is_answered(turn: TurnRecord, nonce: str) -> bool:
    return nonce != "" and nonce == turn.nonce


def _draft_number(turn: TurnRecord, form: Mapping[str, str]) -> int:
    """Without script there is none, and each draft is the newest."""
    typed = form.get(DRAFT_NUMBER, "")
    return int(typed) if typed.isdecimal() and len(typed) < 9 else turn.draft_number + 1


def _keep_as_draft(turn: TurnRecord, form: Mapping[str, str]) -> None:
    answer, number = turn.task.medium.read_form(form, turn.level), _draft_number(turn, form)
    write(turn, answer_text=str(answer), draft_number=max(turn.draft_number, number))
