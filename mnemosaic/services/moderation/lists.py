"""What admins can look up. They may be playing too, so none of it shows a mosaic or a score."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainState, Link
from mnemosaic.models.moderation import AdminAction
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.timing import Flag
from mnemosaic.services import names
from mnemosaic.services.errors import NotFound

PAGE_SIZE = 30


@dataclass(frozen=True)
class FlaggedLink:
    id: int
    player: Player | None
    flag: Flag | None
    label: str
    created_at: datetime


def flagged_links(before: int | None, of: Player | None = None) -> list[FlaggedLink]:
    """From their reveal on, since who is in a waiting chain is a secret."""
    query = (
        select(Link, Chain)
        .join(Chain)
        .where(Link.flag.is_not(None), Chain.state == ChainState.REVEALED)
    )
    query = query.where(Link.id < before) if before else query
    query = query.where(Link.player_id == of.id) if of else query
    return [
        FlaggedLink(link.id, link.player, link.flag, chain.label, link.created_at)
        for link, chain in db.session.execute(query.order_by(Link.id.desc()).limit(PAGE_SIZE))
    ]


def actions(before: int | None) -> list[AdminAction]:
    query = select(AdminAction).order_by(AdminAction.id.desc()).limit(PAGE_SIZE)
    return list(db.session.scalars(query.where(AdminAction.id < before) if before else query))


def players(typed: str) -> list[Player]:
    """Those with this login or a nickname that holds these letters, or else the blocked."""
    wanted = typed.strip().replace("\0", "")
    login = names.normal_login(wanted)
    has_login = (Player.login == login) | (Player.former_login == login)
    matches = has_login | Player.nickname.icontains(wanted, autoescape=True)
    query = select(Player).where(matches if wanted else Player.blocked_at.is_not(None))
    return list(
        db.session.scalars(
            query.order_by(Player.login.is_(None), Player.id.desc()).limit(PAGE_SIZE)
        )
    )


def find_player(player_id: int) -> Player:
    player = db.session.get(Player, player_id)
    if player is None:
        raise NotFound("No player has this number.")
    return player
