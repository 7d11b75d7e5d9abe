"""What the operator has chosen for this site. It has one row, once something was chosen."""

from typing import Any

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from mnemosaic.models.base import Base, Record


class SiteRecord(Record):
    id: Mapped[int] = mapped_column(primary_key=True)
    revision: Mapped[int]
    """Moves with each change, so that a process can tell whether its copy is current."""
    choices: Mapped[dict[str, Any]] = mapped_column(JSON)
    """By the fields of `services.policy.Policy`. One that is missing has its default."""


class Site(Base, SiteRecord):
    __tablename__ = "site"
