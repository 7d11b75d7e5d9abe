"""Chains and their links."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from typing import Any

from sqlalchemy import ForeignKey, Index, UniqueConstraint, bindparam, false, text
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models import records, relations
from mnemosaic.models.base import Base, Record
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.queries import Query
from mnemosaic.models.relations import related
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic import deck, house
from mnemosaic.rules.mosaic.description import in_words
from mnemosaic.rules.mosaic.drift import Step, drift
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import LEVELS, Level
from mnemosaic.rules.mosaic.saboteur import Verdict
from mnemosaic.rules.mosaic.tasks import DESCRIBE, TASKS, Task
from mnemosaic.rules.mosaic.timing import Flag
from mnemosaic.rules.mosaic.variants import VARIANTS, Variant

_FLAGGED = text("flag IS NOT NULL")


class ChainState(StrEnum):
    WAITING = "waiting"
    REVEALED = "revealed"
    DISCARDED = "discarded"


class AtLevel:
    """The level and variant of anything that is played."""

    level_number: Mapped[int] = mapped_column("level")
    variant_name: Mapped[str] = mapped_column("variant")

    @property
    def level(self) -> Level:
        return LEVELS[self.level_number]

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.variant_name]

    @property
    def label(self) -> str:
        return self.variant.at_level(self.level_number)


class ChainRecord(AtLevel, Record):
    id: Mapped[int] = mapped_column(primary_key=True)
    mode: Mapped[str]
    state: Mapped[ChainState] = mapped_column(default=ChainState.WAITING)
    original: Mapped[Grid]
    length: Mapped[int]
    link_count: Mapped[int] = mapped_column(default=0)
    is_public: Mapped[bool] = mapped_column(default=False)
    is_reserved: Mapped[bool] = mapped_column(default=False)
    code: Mapped[str | None] = mapped_column(ForeignKey("codes.letters"), unique=True)
    opener_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"))
    room_id: Mapped[int | None] = mapped_column(ForeignKey("rooms.id"), index=True)
    loop_id: Mapped[int | None] = mapped_column(ForeignKey("loops.id"), unique=True)
    relay_id: Mapped[int | None] = mapped_column(ForeignKey("relays.id"), index=True)
    counts_for_month: Mapped[bool] = mapped_column(default=True)
    is_relaxed: Mapped[bool] = mapped_column(default=False, server_default=false())
    is_casual: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Played with an addition to the rules, so it stays out of the month and gives no award."""
    is_hidden: Mapped[bool] = mapped_column(default=False, server_default=false())
    """An admin has hidden its drawing, and so every copy of it."""
    created_at: Mapped[datetime]
    reveal_due_at: Mapped[datetime | None]
    revealed_at: Mapped[datetime | None]
    saboteur_place: Mapped[int | None]
    """The first link to be offered the role."""
    vote_closes_at: Mapped[datetime | None]
    verdict: Mapped[Verdict | None]

    @related
    def links(self) -> Sequence["LinkRecord"]:
        return self.adopt(_LINKS.all(chain=self.id))

    def append(self, **values: Any) -> "LinkRecord":
        """Store its next link."""
        link = records.add(LinkRecord, chain_id=self.id, position=self.link_count + 1, **values)
        records.write(self, link_count=link.position)
        relations.forget(self, "links")
        return relations.attach(link, chain=self)

    def adopt(self, links: Sequence["LinkRecord"]) -> Sequence["LinkRecord"]:
        """Its own, in order, which may have been read along with other chains'."""
        relations.attach(self, links=[relations.attach(link, chain=self) for link in links])
        return self.links

    @property
    def player_ids(self) -> list[int]:
        return [link.player_id for link in self.links if link.player_id]

    @property
    def hides_points(self) -> bool:
        """The saboteur's 0 would give them away."""
        return self.variant.has_saboteur and self.verdict is None

    @property
    def steps(self) -> dict["LinkRecord", Step]:
        """How each painted link moved."""
        painted = [link for link in self.links if link.description is None]
        steps = _drift(self.original, tuple((link.task_name, link.grid) for link in painted))
        return dict(zip(painted, steps, strict=True))

    @property
    def final_fidelity(self) -> int:
        return [*self.steps.values()][-1].kept


class Chain(Base, ChainRecord):
    __tablename__ = "chains"
    __table_args__ = (
        Index("ix_chains_to_continue", "state", "is_public", "reveal_due_at"),
        Index("ix_chains_gallery", "state", "is_public", "revealed_at", "id"),
        Index("ix_chains_gallery_variant", "state", "is_public", "variant", "revealed_at", "id"),
        Index("ix_chains_opened", "opener_id", "created_at"),
    )

    links: Mapped[list["Link"]] = relationship(order_by="Link.position", back_populates="chain")


class LinkRecord(Record):
    id: Mapped[int] = mapped_column(primary_key=True)
    chain_id: Mapped[int] = mapped_column(ForeignKey("chains.id"))
    position: Mapped[int]
    player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"))
    """None for the house."""
    task_name: Mapped[str] = mapped_column("task")
    grid: Mapped[Grid]
    """For a description, the grid that it describes."""
    description: Mapped[str | None]
    """A title and a guess are descriptions too. A drawing's grid is also its chain's original."""
    picture: Mapped[str | None]
    """The id of the deck's picture whose title stands for the description."""
    is_hidden: Mapped[bool] = mapped_column(default=False, server_default=false())
    """An admin has hidden its description, which then scores nothing."""
    has_stand_in: Mapped[bool] = mapped_column(default=False, server_default=false())
    """It was hidden before its rebuild, so the house's text of the same grid is shown instead."""
    fidelity: Mapped[int | None]
    points: Mapped[int | None]
    flag: Mapped[Flag | None]
    is_sabotage: Mapped[bool] = mapped_column(default=False)
    is_counted: Mapped[bool] = mapped_column(default=False)
    """In its player's month."""
    ballot: Mapped[int | None]
    """The position that this link's player voted for."""
    created_at: Mapped[datetime]

    @related
    def chain(self) -> ChainRecord:
        return records.get_one(ChainRecord, self.chain_id)

    @related
    def player(self) -> PlayerRecord | None:
        return records.get(PlayerRecord, self.player_id)

    @property
    def task(self) -> Task:
        return TASKS[self.task_name]

    @property
    def words(self) -> str | None:
        """A player's own text, or else a value, which each reader gets in their language."""
        if self.has_stand_in or (self.player_id is None and self.task_name == DESCRIBE.name):
            return in_words(self.grid)
        if self.is_hidden:
            return _("(hidden by an admin)")
        return deck.PICTURES[self.picture].title if self.picture else self.description

    @property
    def name(self) -> str:
        return self.player.nickname if self.player else house.NAME

    @property
    def is_in_good_faith(self) -> bool:
        """Neither the saboteur's nor flagged. A description shares the flag of its rebuild."""
        rebuild = self.chain.links[self.position : self.position + 1] if self.description else []
        return not (self.is_sabotage or any(link.flag for link in [self, *rebuild]))


class Link(Base, LinkRecord):
    __tablename__ = "links"
    __table_args__ = (
        UniqueConstraint("chain_id", "position"),
        Index(None, "player_id", "chain_id"),
        Index("ix_links_flagged", "id", sqlite_where=_FLAGGED, postgresql_where=_FLAGGED),
    )

    chain: Mapped[Chain] = relationship(back_populates="links")
    player: Mapped[Player | None] = relationship(lazy="joined")


_LINKS = Query(
    LinkRecord,
    lambda links: (
        links.outerjoin(Player).where(Link.chain_id == bindparam("chain")).order_by(Link.position)
    ),
    player=PlayerRecord,
)


@lru_cache(maxsize=256)  # Everyone in a room reads the same chains, at every step of its show.
def _drift(original: Grid, copies: tuple[tuple[str, Grid], ...]) -> list[Step]:
    return drift(original, ((TASKS[task], grid) for task, grid in copies))
