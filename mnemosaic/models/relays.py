"""Relays and their seats. A relay's lock covers its two chains."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models.base import Base, LiveTime
from mnemosaic.models.chains import AtLevel, Chain
from mnemosaic.models.players import Player


class RelayState(StrEnum):
    FILLING = "filling"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Relay(AtLevel, Base):
    __tablename__ = "relays"

    id: Mapped[int] = mapped_column(primary_key=True)
    team_size: Mapped[int]
    state: Mapped[RelayState] = mapped_column(default=RelayState.FILLING, index=True)
    closes_at: Mapped[LiveTime]
    """When it is cancelled, if seats are still free."""
    winning_team: Mapped[int | None]
    nonce: Mapped[str]
    created_at: Mapped[datetime]

    runners: Mapped[list["Runner"]] = relationship(
        order_by="Runner.id", cascade="all, delete-orphan"
    )
    chains: Mapped[list[Chain]] = relationship(order_by=Chain.id)
    """By team."""

    def team(self, number: int) -> list["Runner"]:
        """In seat order, which is the order of joining."""
        return [runner for runner in self.runners if runner.team == number]

    def runner(self, player: Player | None) -> "Runner | None":
        return next((each for each in self.runners if player and each.player_id == player.id), None)


class Runner(Base):
    __tablename__ = "runners"
    __table_args__ = (UniqueConstraint("relay_id", "player_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    relay_id: Mapped[int] = mapped_column(ForeignKey("relays.id"))
    team: Mapped[int]
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), index=True)

    player: Mapped[Player] = relationship(lazy="joined")
