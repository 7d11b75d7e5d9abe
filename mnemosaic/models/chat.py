"""What the people in a lobby say to each other."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column

from mnemosaic.models.base import Base


class ChatLine(Base):
    __tablename__ = "chat_lines"
    __table_args__ = (
        Index(None, "lobby_id", "channel", "id"),
        # A report names its line by id, and must not come to name another.
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    lobby_id: Mapped[int] = mapped_column(ForeignKey("lobbies.id", ondelete="CASCADE"))
    channel: Mapped[str]
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]
    text: Mapped[str]
    nonce: Mapped[str]
    created_at: Mapped[datetime]
