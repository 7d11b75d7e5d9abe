"""The gallery and "My chains". Pages follow a chain, not a count, so deep ones cost no more."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from sqlalchemy import ColumnElement, Select, literal, select, tuple_
from sqlalchemy.orm import selectinload

from mnemosaic.models.base import UtcDateTime, db
from mnemosaic.models.chains import Chain, ChainState, Link
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services.chains import views

Item = TypeVar("Item")
PAGE_SIZE = 8
WAITING_PAGE_SIZE = 20


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: list[Item]
    next_after: int | None
    """The chain that the next page follows, if there is a next page."""


def matching(level: Level | None, variant: Variant | None) -> list[ColumnElement[bool]]:
    return [
        *([Chain.level_number == level.number] if level else []),
        *([Chain.variant_name == variant.name] if variant else []),
    ]


def gallery(
    level: Level | None, variant: Variant | None, after: int | None, viewer: Player | None
) -> Page[views.Reveal]:
    public = select(Chain).where(
        Chain.state == ChainState.REVEALED, Chain.is_public, *matching(level, variant)
    )
    return _revealed_page(public, after, viewer)


def revealed_of(player: Player, after: int | None) -> Page[views.Reveal]:
    # Asked by its state, SQLite would walk every revealed chain rather than the player's few.
    theirs = select(Chain).where(_has_link_by(player), Chain.revealed_at.is_not(None))
    return _revealed_page(theirs, after, player)


def waiting_of(player: Player, after: int | None) -> Page[views.Progress]:
    query = select(Chain).where(_is_waiting_for(player)).order_by(Chain.id.desc())
    if after:
        query = query.where(Chain.id < after)
    return _page(query, WAITING_PAGE_SIZE, views.progress)


def _has_link_by(player: Player) -> ColumnElement[bool]:
    return Chain.id.in_(select(Link.chain_id).where(Link.player_id == player.id))


def _is_waiting_for(player: Player) -> ColumnElement[bool]:
    """Not those of a room, which are over within minutes."""
    is_waiting = Chain.revealed_at.is_(None) & (Chain.mode != "room")
    return is_waiting & _has_link_by(player)


def _revealed_page(
    query: Select[Chain], after: int | None, viewer: Player | None
) -> Page[views.Reveal]:
    last = db.session.get(Chain, after) if after else None
    if last and last.revealed_at:
        cursor = tuple_(literal(last.revealed_at, UtcDateTime), literal(last.id))
        query = query.where(tuple_(Chain.revealed_at, Chain.id) < cursor)
    query = query.order_by(Chain.revealed_at.desc(), Chain.id.desc()).options(
        selectinload(Chain.links)
    )
    return _page(query, PAGE_SIZE, lambda chain: views.reveal(chain, viewer))


def _page(query: Select[Chain], size: int, view: Callable[[Chain], Item]) -> Page[Item]:
    chains = db.session.scalars(query.limit(size + 1)).all()
    next_after = chains[size - 1].id if len(chains) > size else None
    return Page([view(chain) for chain in chains[:size]], next_after)
