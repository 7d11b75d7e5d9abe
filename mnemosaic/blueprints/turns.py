"""The pages of a turn, for every mode: Ready, the mosaic, the editor, the side-by-side."""

from typing import Any

from flask import Blueprint, Response, request

from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.mosaic.grid import EMPTY, Grid
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import players
from mnemosaic.services.turns import play, views
from mnemosaic.web.access import player_required
from mnemosaic.web.forms import field, number
from mnemosaic.web.htmx import REFUSED, is_htmx, page, see_other, unchanged
from mnemosaic.web.sessions import current_player
from mnemosaic.web.templating import milliseconds

bp = Blueprint("turns", __name__, url_prefix="/turns/<id:turn_id>")


@bp.get("")
@player_required
def show(turn_id: int) -> Response:
    turn = play.find(turn_id, current_player())
    if request.method == "GET":
        play.revisit(turn)
    if turn.state is TurnState.ASSIGNED:
        return _screen("ready", views.ready(turn))
    if turn.state is TurnState.SHOWN:
        return _screen("editor", views.editor(turn))
    return page("turns/result.html", view=views.result(turn))


@bp.post("/ready")
@player_required
def ready(turn_id: int) -> Response:
    turn = play.find(turn_id, current_player())
    if field("initials_offered"):
        players.choose_initials(current_player(), bool(field("initials")))
    if display_left := play.ready(turn, field("nonce")):
        return _screen("look", views.look(turn, display_left))
    return _to_turn(turn)


@bp.post("/hidden")
@player_required
def hidden(turn_id: int) -> Response:
    turn = play.find(turn_id, current_player())
    play.report_hidden(turn)
    return _acknowledge(turn)


@bp.post("/draft")
@player_required
def draft(turn_id: int) -> Response:
    turn = play.find(turn_id, current_player())
    play.save_draft(turn, Grid.parse(field("grid")))
    return _acknowledge(turn)


@bp.post("/paint")
@player_required
def paint(turn_id: int) -> Response:
    """A tap on a cell, without script. It builds on the posted grid, so a repeat is harmless."""
    turn = play.find(turn_id, current_player())
    brush = EMPTY if field("tint") == EMPTY else field("tint") + field("symbol")
    try:
        spot = number("cell")
        play.save_draft(turn, Grid.parse(field("grid")).tapped(-1 if spot is None else spot, brush))
    except Refused as refusal:
        return _editor_again(turn, REFUSED, error=refusal)
    return _editor_again(turn)


@bp.post("/send")
@player_required
def send(turn_id: int) -> Response:
    turn = play.find(turn_id, current_player())
    try:
        play.send(turn, Grid.parse(field("grid")))
    except Refused as refusal:
        return _editor_again(turn, REFUSED, error=refusal)
    return _to_turn(turn)


def _editor_again(turn: Turn, status: int = 200, **context: Any) -> Response:
    if turn.state is not TurnState.SHOWN:
        return _to_turn(turn)
    return _screen("editor", views.editor(turn), status, **context)


def _acknowledge(turn: Turn) -> Response:
    """Tell the script the time left, by which it corrects its countdown."""
    if is_htmx() and turn.state is TurnState.SHOWN:
        return unchanged(trigger={"timeLeft": milliseconds(views.input_time_left(turn))})
    return _to_turn(turn)


def _screen(name: str, view: object, status: int = 200, **context: Any) -> Response:
    template = f"turns/_{name}.html" if is_htmx() else "turns/screen.html"
    return page(template, status, screen=name, view=view, **context)


def _to_turn(turn: Turn) -> Response:
    return see_other(".show", turn_id=turn.id)
