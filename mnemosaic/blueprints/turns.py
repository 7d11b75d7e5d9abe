"""The pages of a turn, for every mode: Ready, the mosaic, the editor, the side-by-side."""

from typing import Any

from flask import Blueprint, Response, flash, request, url_for

from mnemosaic.languages import say
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.turns import TurnRecord, TurnState
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic import deck
from mnemosaic.rules.mosaic.description import MOST_CHARACTERS
from mnemosaic.rules.mosaic.grid import EMPTY, Grid
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import inbox, players
from mnemosaic.services.modes.open_chain import vote
from mnemosaic.services.turns import claims, play, views
from mnemosaic.web import cells, initials
from mnemosaic.web.access import player_required
from mnemosaic.web.forms import field, nonce, number
from mnemosaic.web.htmx import REFUSED, is_htmx, page, see_other, unchanged
from mnemosaic.web.sessions import current_viewer
from mnemosaic.web.templating import milliseconds

bp = Blueprint("turns", __name__, url_prefix="/turns/<id:turn_id>")
bp.add_app_template_global(cells.mark_names)
bp.add_app_template_global(initials.initials_style)


@bp.get("")
@player_required
def show(turn_id: int) -> Response:
    look_at = play.revisit if request.method == "GET" else claims.read
    turn = look_at(_claim(turn_id))
    if turn.state is TurnState.ASSIGNED and turn.chain and not turn.chain.room_id:
        inbox.have_seen(current_viewer(), [NoticeKind.TURN], turn.id)
    return _current_screen(turn)


@bp.post("/ready")
@player_required
def ready(turn_id: int) -> Response:
    return answer_ready(turn_id)


def answer_ready(turn_id: int) -> Response:
    """Also for a mode whose Ready button makes the turn."""
    claim = _claim(turn_id)
    if field("initials_offered"):
        players.choose_initials(current_viewer(), bool(field("initials")))
    turn, display_left, _was_lost = play.ready(claim, nonce())
    return _screen("look", views.look(turn, display_left)) if display_left else _to_turn(turn)


@bp.post("/lost")
@player_required
def lost(turn_id: int) -> Response:
    return _to_turn(play.report_lost(_claim(turn_id), nonce()))


@bp.post("/skip")
@player_required
def skip(turn_id: int) -> Response:
    return _to_turn(play.skip(_claim(turn_id)))


@bp.post("/hidden")
@player_required
def hidden(turn_id: int) -> Response:
    return _acknowledge(play.report_hidden(_claim(turn_id), was_seen=True))


@bp.post("/draft")
@player_required
def draft(turn_id: int) -> Response:
    turn = play.save_draft(_claim(turn_id), request.form)
    if turn.has_new_clue and "by_the_house" not in request.args:
        return _to_turn(turn)
    medium = turn.task.medium
    if medium.is_in(request.form) and medium.read_form(request.form, turn.level) == turn.answer:
        return _acknowledge(turn)
    # For a tab that had nothing new, or that is behind another.
    return _acknowledge(turn, savedDraft=turn.answer_text, draftNumber=turn.draft_number)


@bp.post("/decline")
@player_required
def decline(turn_id: int) -> Response:
    claim = _claim(turn_id)
    vote.decline(claims.find(claim))
    return _to_turn(claims.read(claim))


@bp.post("/paint")
@player_required
def paint(turn_id: int) -> Response:
    """A tap on a cell, without script. It builds on the posted grid, so a repeat is harmless."""
    claim = _claim(turn_id)
    turn, brush = (
        claims.read(claim),
        EMPTY if field("tint") == EMPTY else field("tint") + field("symbol"),
    )
    try:
        spot = number("cell")
        if field("clear"):
            painted = Grid.blank(turn.level.size)
        else:
            painted = Grid.parse(field("grid")).tapped(-1 if spot is None else spot, brush)
        play.save_draft(claim, {"grid": str(painted), "title": field("title")})
    except Refused as refusal:
        return _editor_again(turn, REFUSED, error=refusal)
    return _with_its_brush(turn_id)


@bp.post("/idea")
@player_required
def idea(turn_id: int) -> Response:
    """A title from the deck, as one more edit of the posted draft."""
    draft = {"grid": field("grid"), "title": deck.idea(field("title"), turn_id, say)}
    if (edit := number(play.DRAFT_NUMBER)) is not None:
        draft[play.DRAFT_NUMBER] = str(edit + 1)
    turn = play.save_draft(_claim(turn_id), draft)
    return _to_turn(turn) if is_htmx() else _with_its_brush(turn_id)


@bp.post("/send")
@player_required
def send(turn_id: int) -> Response:
    claim = _claim(turn_id)
    try:
        turn, objection = play.send(claim, request.form)
    except Refused as refusal:  # The form could not be read, so there is no draft to keep.
        turn, objection = claims.read(claim), str(refusal)
    if turn.was_cut_off:
        _quote_late_words()
    return _editor_again(turn, REFUSED, error=objection) if objection else _to_turn(turn)


def _quote_late_words() -> None:
    typed = field("description") or field("guess")
    if words := " ".join(typed.split())[:MOST_CHARACTERS]:
        flash(_("Your Send arrived after the deadline. It said “{words}”.", words=words))


def _with_its_brush(turn_id: int) -> Response:
    return see_other(".show", turn_id=turn_id, tint=field("tint"), symbol=field("symbol") or None)


def _claim(turn_id: int) -> claims.Claim:
    return claims.Claim(turn_id, current_viewer().id)


def _editor_again(turn: TurnRecord, status: int = 200, **context: Any) -> Response:
    if turn.state is not TurnState.SHOWN:
        return _to_turn(turn)
    return _screen("editor", views.editor(turn), status, **context)


def _acknowledge(turn: TurnRecord, **events: object) -> Response:
    """Tell the script the time left, by which it corrects its countdown."""
    if is_htmx() and turn.state is TurnState.SHOWN:
        time_left = milliseconds(views.input_time_left(turn))
        events |= {"hurried": True} if turn.hurried_to else {}
        return unchanged(trigger={"timeLeft": time_left, **events})
    return _to_turn(turn)


def _screen(name: str, view: object, status: int = 200, **context: Any) -> Response:
    return page("turns/screen.html", status, screen=name, view=view, **context)


def _to_turn(turn: TurnRecord) -> Response:
    # htmx stays in the same document, which saves a round trip and lets a new round vibrate.
    return _current_screen(turn) if is_htmx() else see_other("turns.show", turn_id=turn.id)


def _current_screen(turn: TurnRecord) -> Response:
    if turn.state is TurnState.ASSIGNED:
        return _screen("ready", views.ready(turn))
    if turn.state is TurnState.SHOWN:
        return _screen("editor", views.editor(turn))
    url = url_for("turns.show", turn_id=turn.id)
    return page("turns/result.html", view=views.result(turn), url=url)
