"""Guests, members, and the browsers that they are signed in on."""

from datetime import datetime

from sqlalchemy import JSON, CheckConstraint, ForeignKey, Index, false, text
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models.base import Base, Record
from mnemosaic.rules.messages import _
from mnemosaic.rules.namesakes import are_namesakes
from mnemosaic.rules.refusal import Refused

FORMER_PLAYER = "former player"
MOST_BARRED_NAMES = 20
IS_UNRANKED = text("blocked_at IS NOT NULL OR closed_at IS NOT NULL")


class PlayerRecord(Record):
    """A guest becomes a member in place, by gaining a login, and so keeps their history."""

    id: Mapped[int] = mapped_column(primary_key=True)
    nickname: Mapped[str]
    login: Mapped[str | None] = mapped_column(unique=True)
    password_hash: Mapped[str | None]
    shows_initials: Mapped[bool | None]
    """The aid for telling tints apart. None until it has been offered."""
    credits: Mapped[int] = mapped_column(default=0)
    """The sum of their ledger."""
    created_at: Mapped[datetime]
    blocked_at: Mapped[datetime | None]
    """By an admin."""
    closed_at: Mapped[datetime | None]
    is_admin: Mapped[bool] = mapped_column(default=False, server_default=false())
    email: Mapped[str | None]
    """Only ever a verified one."""
    wants_reminders: Mapped[bool] = mapped_column(default=False, server_default=false())
    former_login: Mapped[str | None] = mapped_column(unique=True, index=True)
    """One that an admin has replaced. It still logs them in, and no page shows it."""
    barred_names: Mapped[list[str]] = mapped_column(JSON, default=(), server_default="[]")
    """Those that an admin has replaced. They are kept here so that a check costs no query."""
    language: Mapped[str | None]
    """That of their mail and push. A page goes by its own request."""

    @property
    def is_member(self) -> bool:
        return self.login is not None

    @property
    def public_login(self) -> str | None:
        """It may be what they were blocked for."""
        return None if self.blocked_at else self.login

    def is_barred(self, name: str) -> bool:
        return any(are_namesakes(name, barred) for barred in self.barred_names)

    def check_name(self, name: str | None) -> None:
        if name and self.is_barred(name):
            raise Refused(_("An admin has replaced that name, or one like it. Choose another."))


class Player(Base, PlayerRecord):
    __tablename__ = "players"
    __table_args__ = (
        CheckConstraint("credits >= 0", name="no_debt"),
        Index(None, "created_at"),
        Index("ix_players_unranked", "id", sqlite_where=IS_UNRANKED, postgresql_where=IS_UNRANKED),
    )

    def bar(self, *names: str) -> None:
        self.barred_names = [*dict.fromkeys([*self.barred_names, *names])][-MOST_BARRED_NAMES:]


class Device(Base):
    """One browser's sign-in. Deleting the row signs it out, whatever its cookie says."""

    __tablename__ = "devices"

    key: Mapped[str] = mapped_column(primary_key=True)
    browser: Mapped[str] = mapped_column(unique=True)
    """A random name that the browser keeps from its first visit, across sign-ins."""
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)

    player: Mapped[Player] = relationship(lazy="joined", innerjoin=True)


class BrowserUse(Base):
    """Two accounts that were used from one browser are linked. An address is never kept."""

    __tablename__ = "browser_uses"

    browser: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True, index=True)
