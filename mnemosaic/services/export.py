"""A player's account and play, as far as the rules let them see it now."""

from typing import Any

from sqlalchemy import select

from mnemosaic.models.base import Base, db
from mnemosaic.models.chains import ChainState
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.daily import DailyTry
from mnemosaic.models.honours import Awarded, MonthPlace, MonthScore, Movement
from mnemosaic.models.inbox import Notice
from mnemosaic.models.invitations import Duel, Invitation, Loop
from mnemosaic.models.matches import Contender
from mnemosaic.models.moderation import Report
from mnemosaic.models.players import Player
from mnemosaic.models.relays import Runner
from mnemosaic.models.rooms import Place
from mnemosaic.models.turns import Turn
from mnemosaic.services.privacy import blocked_logins

Record = dict[str, Any]


def export(player: Player) -> Record:
    turns = select(Turn).where(Turn.player_id == player.id).order_by(Turn.id)
    return {
        "account": _pick(
            player, "id login nickname email wants_reminders shows_initials credits created_at"
        ),
        "blocked": blocked_logins(player),
        "turns": [_turn(turn) for turn in db.session.scalars(turns).all()],
        "rooms": _rows(Place, "room_id name has_declined ballot", player_id=player.id),
        "matches": _rows(Contender, "match_id name score rank titles", player_id=player.id),
        "loops": _invitations(Loop, player, "length"),
        "duels": _invitations(Duel, player, "stake winner_id"),
        "daily": _rows(DailyTry, "day fidelity streak", player_id=player.id),
        "relays": _rows(Runner, "relay_id team", player_id=player.id),
        "months": _rows(MonthScore, "month links points", player_id=player.id),
        "places": _rows(MonthPlace, "month rank paid_place credits", player_id=player.id),
        "awards": _rows(Awarded, "award chain_id created_at", player_id=player.id),
        "credits": _rows(Movement, "amount balance reason created_at", player_id=player.id),
        "inbox": _rows(Notice, "kind about created_at", player_id=player.id),
        "chat": _rows(ChatLine, "name text created_at", player_id=player.id),
        "reports": _rows(Report, "kind text created_at", reporter_id=player.id),
    }


def _turn(turn: Turn) -> Record:
    """A copy in a waiting chain is withheld: it would be the answer to a recall."""
    record = _pick(
        turn, "mode level_number variant_name task_name state chain_id position ended_at"
    )
    chain = turn.chain
    is_secret = chain is not None and (chain.state is ChainState.WAITING or chain.hides_points)
    if turn.shown_at and not (turn.is_open or is_secret):
        record |= {"answer": turn.answer_text, **_pick(turn, "fidelity flag is_saboteur")}
        record["points"] = turn.points
        for link in chain.links if chain else ():
            if (link.position, link.player_id) == (turn.position, turn.player_id):
                record |= _pick(link, "fidelity points flag ballot")
    return record


def _invitations(table: type[Invitation], player: Player, extra: str) -> list[Record]:
    fields = f"id state level_number variant_name created_at {extra}"
    sent = _rows(table, fields, sender_id=player.id)
    return sent + _rows(table, fields, recipient_id=player.id)


def _rows(table: type[Base], fields: str, **whose: int) -> list[Record]:
    return [_pick(row, fields) for row in db.session.scalars(select(table).filter_by(**whose))]


def _pick(row: Base, fields: str) -> Record:
    return {
        name.removesuffix("_name").removesuffix("_number"): getattr(row, name)
        for name in fields.split()
    }
