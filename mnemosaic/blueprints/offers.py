"""The page that an invitation's link opens, which is the same for loops and duels."""

from typing import Any

from flask import Blueprint, Response

from mnemosaic.rules.refusal import Refused
from mnemosaic.services.modes.invitations import Game
from mnemosaic.services.modes.offers import Offers, view_of
from mnemosaic.web.access import member_required, public
from mnemosaic.web.htmx import REFUSED, page, see_other
from mnemosaic.web.sessions import current_player, visitor


def add_offers(bp: Blueprint, offers: Offers[Game]) -> None:
    def show(ticket: str, status: int = 200, **context: Any) -> Response:
        offer, kind = offers.find(ticket), offers.invitations.noun
        if game := offers.game_for(offer, visitor()):
            return see_other(".show", game_id=game.id)
        if offer is None or offer.game_id:
            return page("offers/spent.html", 404, kind=kind)
        return page("offers/show.html", status, kind=kind, offer=view_of(offer), **context)

    @bp.get("/by/<ticket>")
    @public
    def show_offer(ticket: str) -> Response:
        return show(ticket)

    @bp.post("/by/<ticket>")
    @member_required
    def accept_offer(ticket: str) -> Response:
        try:
            game = offers.accept(ticket, current_player())
        except Refused as refusal:
            return show(ticket, REFUSED, error=refusal)
        return see_other(".show", game_id=game.id) if game else show(ticket)

    @bp.post("/by/<ticket>/withdraw")
    @member_required
    def withdraw_offer(ticket: str) -> Response:
        offers.withdraw(ticket, current_player())
        return see_other(".index")
