"""Every code in use, so that no two games of any kind share one."""

from enum import StrEnum

from sqlalchemy.orm import Mapped, mapped_column

from mnemosaic.models.base import Base


class CodeKind(StrEnum):
    CHAIN = "chain"
    ROOM = "room"
    MATCH = "match"


class Code(Base):
    __tablename__ = "codes"

    letters: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[CodeKind]
