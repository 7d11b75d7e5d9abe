"""Games between two members that begin with an invitation: loops and duels."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, declared_attr, mapped_column, relationship

from mnemosaic.models.base import Base, LiveTime
from mnemosaic.models.chains import AtLevel, Chain
from mnemosaic.models.players import Player


class InvitationState(StrEnum):
    INVITED = "invited"
    PLAYING = "playing"
    FINISHED = "finished"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    UNPLAYED = "unplayed"
    """Accepted, but cancelled for want of play."""


class Invitation(AtLevel, Base):
    __abstract__ = True

    id: Mapped[int] = mapped_column(primary_key=True)
    sender_id: Mapped[int] = mapped_column(ForeignKey("players.id"), index=True)
    recipient_id: Mapped[int] = mapped_column(ForeignKey("players.id"), index=True)
    state: Mapped[InvitationState] = mapped_column(default=InvitationState.INVITED)
    closes_at: Mapped[LiveTime]
    nonce: Mapped[str]
    created_at: Mapped[datetime]

    @declared_attr
    def sender(cls) -> Mapped[Player]:
        return relationship(Player, foreign_keys=f"{cls.__name__}.sender_id")

    @declared_attr
    def recipient(cls) -> Mapped[Player]:
        return relationship(Player, foreign_keys=f"{cls.__name__}.recipient_id")

    @property
    def players(self) -> tuple[Player, Player]:
        return self.sender, self.recipient

    @property
    def terms(self) -> tuple[object, ...]:
        return self.level_number, self.variant_name

    def other_than(self, player: Player) -> Player:
        return self.recipient if player.id == self.sender_id else self.sender


class Loop(Invitation):
    __tablename__ = "loops"

    length: Mapped[int]

    chain: Mapped[Chain | None] = relationship()
    """From its acceptance on."""

    @property
    def terms(self) -> tuple[object, ...]:
        return *super().terms, self.length


class Duel(Invitation):
    __tablename__ = "duels"

    stake: Mapped[int]
    mosaics: Mapped[list[str]] = mapped_column(JSON)
    winner_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"))

    @property
    def terms(self) -> tuple[object, ...]:
        return *super().terms, self.stake


class Offer(AtLevel, Base):
    """The terms of a loop or a duel, for the first member who accepts its link."""

    __tablename__ = "offers"

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)
    game: Mapped[str]
    sender_id: Mapped[int] = mapped_column(ForeignKey("players.id"), index=True)
    stake: Mapped[int | None]
    length: Mapped[int | None]
    game_id: Mapped[int | None]
    """The loop or duel that it became."""
    closes_at: Mapped[LiveTime] = mapped_column(index=True)
    nonce: Mapped[str]

    sender: Mapped[Player] = relationship()

    @property
    def terms(self) -> tuple[object, ...]:
        return self.level_number, self.variant_name, self.stake, self.length


class Block(Base):
    """One member takes no invitations from another."""

    __tablename__ = "blocks"

    blocker_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True)
    blocked_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True)
