"""The ledger. `move` is the only thing that changes a balance."""

from collections.abc import Sequence

from sqlalchemy import exists, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.honours import Movement
from mnemosaic.models.players import Player
from mnemosaic.rules.messages import ngettext
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.transaction import lock

WELCOME = 100
PAGE_SIZE = 40


def move(player: Player, amount: int, event: str, reason: str) -> None:
    """Inside a use case. An event moves a player's credits once, however often it is told."""
    if not amount:
        return
    key = f"{event}:{lock(player).id}"
    if db.session.scalar(select(exists().where(Movement.key == key))):
        return
    if player.credits + amount < 0:
        raise too_dear(-amount, player)
    player.credits += amount
    line = Movement(key=key, player_id=player.id, amount=amount, balance=player.credits)
    line.reason, line.created_at = reason, clock.now()
    db.session.add(line)


def too_dear(amount: int, player: Player) -> Refused:
    return Refused(
        ngettext(
            "That takes {n} credit, and your balance is {balance}.",
            "That takes {n} credits, and your balance is {balance}.",
            amount,
            balance=player.credits,
        )
    )


def statement(player: Player, before: int | None) -> Sequence[Movement]:
    lines = select(Movement).where(Movement.player_id == player.id).order_by(Movement.id.desc())
    if before:
        lines = lines.where(Movement.id < before)
    return db.session.scalars(lines.limit(PAGE_SIZE)).all()
