"""Passing a link on to a friend, who plays next in its chain or else starts a private one.

Anyone may continue a public chain, and whoever is sent a private one is meant to have its code.
"""

from dataclasses import dataclass
from enum import StrEnum

from mnemosaic.models.base import db
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.tasks import Task
from mnemosaic.services import decency
from mnemosaic.services.chains import links, views
from mnemosaic.services.errors import NotFound
from mnemosaic.services.modes.open_chain import finding, reservations
from mnemosaic.services.modes.open_chain.mode import MODE
from mnemosaic.services.modes.open_chain.reservations import Standing

# Translators: this link is a web address.
UNKNOWN = _("This link leads to no chain. Ask your friend to send it again.")


class Way(StrEnum):
    """What the address does for its reader."""

    NEXT = "next"
    WAIT = "wait"
    ANEW = "anew"
    OWN = "own"


_WAYS = {Standing.FREE: Way.NEXT, Standing.YOURS: Way.NEXT, Standing.BUSY: Way.WAIT}


@dataclass(frozen=True)
class Welcome:
    """No grid and no score, and no name but the sender's."""

    way: Way
    sender: str | None
    """None if they are blocked, or have closed their account."""
    chain: views.Progress
    task: Task
    """That of the link which the reader would play."""
    may_follow: bool
    """Whether the chain's own page opens for them."""


def find(turn_id: int) -> Turn:
    """The sender's link. The caller vouches that they gave its address away."""
    turn = db.session.get(Turn, turn_id)
    if turn is None or turn.mode != MODE.name or turn.state is not TurnState.SENT:
        raise NotFound(UNKNOWN)
    return turn


def welcome(sent: Turn, reader: Player | None) -> Welcome:
    way, chain, sender = _way(sent, reader), links.chain_of(sent), sent.player
    has_played = reader is not None and bool(reservations.turn_states(chain, reader))
    has_its_code = chain.code is not None and chain.revealed_at is not None
    return Welcome(
        way,
        None if sender.blocked_at or sender.closed_at else decency.shown(sender.nickname),
        views.progress(chain),
        chain.variant.task(1 if way is Way.ANEW else chain.link_count + 1),
        may_follow=has_played or has_its_code or finding.is_in_the_gallery(chain),
    )


def accept(sent: Turn, friend: Player) -> Turn | None:
    """None for the sender, and while someone else is playing. Their `welcome` says so."""
    way, chain = _way(sent, friend), links.chain_of(sent)
    if way is Way.ANEW:
        return reservations.create(friend, chain.level, chain.variant, is_public=False)
    return reservations.play_this(friend, chain) if way is Way.NEXT else None


def _way(sent: Turn, reader: Player | None) -> Way:
    if reader and reader.id == sent.player_id:
        return Way.OWN
    chain = links.chain_of(sent)
    reservations.release_overdue(chain)
    return _WAYS.get(reservations.standing(chain, reader), Way.ANEW)
