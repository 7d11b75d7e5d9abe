"""What a player has to be told."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models.base import Base
from mnemosaic.models.players import Player


class NoticeKind(StrEnum):
    RECALL = "recall"
    VOTE = "vote"
    REVEALED = "revealed"
    VERDICT = "verdict"
    LOOP_INVITATION = "loop_invitation"
    LOOP = "loop"
    LOOP_YOU_MISSED = "loop_you_missed"
    LOOP_THEY_MISSED = "loop_they_missed"
    DUEL_INVITATION = "duel_invitation"
    DUEL_TURN = "duel_turn"
    DUEL = "duel"
    RELAY = "relay"
    RELAY_BOT = "relay_bot"
    MATCH_TURN = "match_turn"
    MATCH = "match"
    PRIZE = "prize"


class Notice(Base):
    __tablename__ = "notices"
    __table_args__ = (
        UniqueConstraint("kind", "subject", "player_id"),
        Index(None, "player_id", "is_read"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"))
    kind: Mapped[NoticeKind]
    subject: Mapped[int]
    """The id of the chain or other row that the kind implies."""
    about: Mapped[str]
    """A few words that tell this subject from others."""
    is_read: Mapped[bool] = mapped_column(default=False)
    other_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"), index=True)
    """The other member in a loop or a duel. Not their name, which they may erase."""
    created_at: Mapped[datetime]

    other: Mapped[Player | None] = relationship(foreign_keys=other_id, lazy="joined")
