"""The answers to an invitation, which are the same for loops and duels."""

from collections.abc import Callable

from flask import Blueprint, Response

from mnemosaic.models.players import Player
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.modes.invitations import Game, Invitations
from mnemosaic.web.access import member_required
from mnemosaic.web.htmx import REFUSED, see_other
from mnemosaic.web.sessions import current_player


def add_answers(
    bp: Blueprint, invitations: Invitations[Game], show: Callable[..., Response]
) -> None:
    def answer(game_id: int, action: Callable[[Game, Player], None]) -> Response:
        try:
            action(invitations.find(game_id, current_player()), current_player())
        except Refused as refusal:
            return show(game_id, REFUSED, error=refusal)
        return see_other(".show", game_id=game_id)

    @bp.post("/<id:game_id>/accept")
    @member_required
    def accept(game_id: int) -> Response:
        return answer(game_id, invitations.accept)

    @bp.post("/<id:game_id>/call-off")
    @member_required
    def call_off(game_id: int) -> Response:
        return answer(game_id, invitations.call_off)
