"""Browsers that have asked to be told, and what waits to be sent to them."""

from datetime import date, datetime

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models.base import Base
from mnemosaic.models.notice_kinds import NoticeKind
from mnemosaic.models.players import Device


class Subscription(Base):
    """It hangs on a sign-in, and so ends with whatever ends that."""

    __tablename__ = "subscriptions"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    browser: Mapped[str] = mapped_column(
        ForeignKey("devices.browser", ondelete="CASCADE"), index=True
    )
    endpoint: Mapped[str] = mapped_column(unique=True)
    p256dh: Mapped[str]
    auth: Mapped[str]
    host: Mapped[str]
    """The site's, as this browser reached it. The push service is given it as a contact."""
    system: Mapped[str | None]
    """Such as Android, to tell it from the player's others."""
    created_at: Mapped[datetime]
    sent_on: Mapped[date | None]
    sent: Mapped[int] = mapped_column(default=0)
    """How many on that day."""
    rests_until: Mapped[datetime | None]
    """Its service was busy, or away."""

    device: Mapped[Device] = relationship()


class Push(Base):
    """Its text is written when it is sent, and only if the inbox still has it as new."""

    __tablename__ = "pushes"
    __table_args__ = (
        Index(None, "subscription_id", "kind", "subject"),
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    subscription_id: Mapped[int] = mapped_column(ForeignKey("subscriptions.id", ondelete="CASCADE"))
    kind: Mapped[NoticeKind]
    subject: Mapped[int]
    is_last_call: Mapped[bool]
    due_at: Mapped[datetime]
    tries: Mapped[int] = mapped_column(default=0)

    subscription: Mapped[Subscription] = relationship()
