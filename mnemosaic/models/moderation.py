"""What players have reported, and what admins have done."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models.base import Base
from mnemosaic.models.players import Player


class TextKind(StrEnum):
    """A subject is the id of a link, a player or a chat line."""

    DESCRIPTION = "description"
    NICKNAME = "nickname"
    LOGIN = "login"
    CHAT = "chat"
    TITLE = "title"
    GUESS = "guess"
    DRAWING = "drawing"
    """Or a copy of one. Its report has no text."""


OF_A_LINK = (TextKind.DESCRIPTION, TextKind.TITLE, TextKind.GUESS, TextKind.DRAWING)


class Report(Base):
    __tablename__ = "reports"
    __table_args__ = (UniqueConstraint("kind", "subject", "reporter_id", "text"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    subject: Mapped[int]
    text: Mapped[str]
    """As it read when it was reported."""
    reporter_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    author_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    created_at: Mapped[datetime]
    settled_at: Mapped[datetime | None] = mapped_column(index=True)
    was_upheld: Mapped[bool | None]


class AdminAction(Base):
    __tablename__ = "admin_actions"

    id: Mapped[int] = mapped_column(primary_key=True)
    admin_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"))
    """None for the command line."""
    action: Mapped[str]
    player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    detail: Mapped[str]
    created_at: Mapped[datetime]

    admin: Mapped[Player | None] = relationship(foreign_keys=admin_id, lazy="joined")
    player: Mapped[Player | None] = relationship(foreign_keys=player_id, lazy="joined")
