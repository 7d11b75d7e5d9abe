"""Mail that waits to be sent, and the links that were sent."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models.base import Base
from mnemosaic.models.players import Player


class Purpose(StrEnum):
    VERIFY = "verify"
    RESET = "reset"
    REMIND = "remind"
    """Its link unsubscribes."""
    MOVE = "move"
    """Never mailed. Its link moves a guest to another browser."""
    MOVED = "moved"
    """The same once it is spent, so that a form that is sent twice can be told so."""


class Letter(Base):
    """Its text is written when it is sent, so no link that works is ever stored."""

    __tablename__ = "letters"
    __table_args__ = (UniqueConstraint("player_id", "purpose"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"))
    purpose: Mapped[Purpose]
    address: Mapped[str]
    created_at: Mapped[datetime]

    player: Mapped[Player] = relationship()


class Token(Base):
    __tablename__ = "tokens"

    digest: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    purpose: Mapped[Purpose]
    address: Mapped[str | None]
    """Where it was sent. None if it was not mailed."""
    expires_at: Mapped[datetime] = mapped_column(index=True)

    player: Mapped[Player] = relationship()
