"""Guests, members, and the browsers that they are signed in on."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models.base import Base


class Player(Base):
    """A guest becomes a member in place, by gaining a login, and so keeps their history."""

    __tablename__ = "players"

    id: Mapped[int] = mapped_column(primary_key=True)
    nickname: Mapped[str]
    login: Mapped[str | None] = mapped_column(unique=True)
    password_hash: Mapped[str | None]
    shows_initials: Mapped[bool | None]
    """The aid for telling tints apart. None until it has been offered."""
    created_at: Mapped[datetime]

    @property
    def is_member(self) -> bool:
        return self.login is not None


class Device(Base):
    """One browser's sign-in. Deleting the row signs it out, whatever its cookie says."""

    __tablename__ = "devices"

    key: Mapped[str] = mapped_column(primary_key=True)
    browser: Mapped[str] = mapped_column(unique=True)
    """A random name that the browser keeps from its first visit, across sign-ins."""
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)

    player: Mapped[Player] = relationship(lazy="joined", innerjoin=True)
