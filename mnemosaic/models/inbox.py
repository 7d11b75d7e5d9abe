"""What a player has to be told."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models import topics
from mnemosaic.models.base import Base
from mnemosaic.models.notice_kinds import NoticeKind as NoticeKind
from mnemosaic.models.players import Player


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
    topic: Mapped[str] = mapped_column("about")
    is_read: Mapped[bool] = mapped_column(default=False)
    other_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"), index=True)
    """The other member in a loop or a duel. Not their name, which they may erase."""
    due_at: Mapped[datetime | None]
    """The deadline of what it asks for. An outage may since have put that off."""
    created_at: Mapped[datetime]

    other: Mapped[Player | None] = relationship(foreign_keys=other_id, lazy="joined")

    @property
    def about(self) -> str:
        """A few words that tell this subject from others."""
        return topics.words(self.kind, self.topic)

    @about.setter
    def about(self, about: str) -> None:
        self.topic = about
