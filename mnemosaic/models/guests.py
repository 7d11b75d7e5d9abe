"""Guests whose browser has since become someone else."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models.base import Base
from mnemosaic.models.players import Player


class FormerGuest(Base):
    """Nobody is signed in as them any more. Their heir may add their history to their own."""

    __tablename__ = "former_guests"

    guest_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )
    heir_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    is_merged: Mapped[bool | None]
    """None until the heir has answered."""
    month: Mapped[int | None]
    """The one in which their points were added to the heir's."""

    guest: Mapped[Player] = relationship(foreign_keys=guest_id)
