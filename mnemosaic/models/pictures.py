"""The pictures of a revealed chain. They are in SQL so that every web server has them."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from mnemosaic.models.base import Base


class Pictures(Base):
    __tablename__ = "pictures"

    chain_id: Mapped[int] = mapped_column(
        ForeignKey("chains.id"), primary_key=True, autoincrement=False
    )
    gif: Mapped[bytes]
    png: Mapped[bytes]
