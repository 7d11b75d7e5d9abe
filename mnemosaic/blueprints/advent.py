"""Advent of Language's guided round, and the objectives that it offers Hell for a word."""

from flask import Blueprint, Response
from markupsafe import Markup, escape

from mnemosaic import languages
from mnemosaic.blueprints import lobby_pages
from mnemosaic.rules.advent import GAME, guided
from mnemosaic.rules.advent.offers import Offers, offers
from mnemosaic.rules.advent.state import Realm
from mnemosaic.rules.advent.views import ObjectiveView, View
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.errors import Forbidden, NotFound
from mnemosaic.services.matches import views
from mnemosaic.web.access import player_required, public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import REFUSED, fragment, page
from mnemosaic.web.sessions import current_player

bp = Blueprint("advent", __name__)

_ENGLISH = Markup(' lang="en" dir="ltr"')


@bp.app_template_global()
def in_english() -> str:
    """The attributes of an element that holds played words or tiles. An English page needs none."""
    return "" if languages.current().code == languages.ENGLISH else _ENGLISH


@bp.app_template_filter()
def spelled(letters: str, tag: str = "span") -> Markup:
    """Played words or tiles within a sentence, kept from being translated or mirrored."""
    return Markup(f'<{tag} translate="no"{in_english()}>{escape(letters)}</{tag}>')


@bp.app_template_global()
def advent_example() -> tuple[ObjectiveView, str, str]:
    """The guided round's objective, its text and its tiles. The rules page pictures them too."""
    return guided.OBJECTIVE, guided.TEXT, guided.TILES


@bp.app_template_global()
def advent_offers(view: View, typed: str) -> Offers | str:
    """Or the reason why there are none."""
    try:
        return offers(view, typed)
    except Refused as refusal:
        return str(refusal)


@bp.get("/m/<code>/offers")
@player_required
def offered(code: str) -> Response:
    lobby = lobby_pages.find(code)
    if lobby.last_game != GAME.name:
        raise NotFound(_("No match of {game} is being played here.", game=GAME.title))
    view = views.now(lobby, current_player()).view
    if view.realm is not Realm.HELL:
        raise Forbidden(_("Only Hell knows the objectives."))
    return fragment("matches/advent/_offers.html", view=view, typed=field("word"))


@bp.get("/rules/advent/try")
@public
def guided_round() -> Response:
    try:
        attempt = guided.try_word(field("word")) if field("word") else None
    except Refused as refusal:
        return page("matches/advent/guided.html", REFUSED, attempt=None, error=refusal)
    return page("matches/advent/guided.html", attempt=attempt)
