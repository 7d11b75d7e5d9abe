"""The site's policy: what its operator has chosen on /admin/site.

Each process keeps a copy, which a thread of its own refreshes, so no request reads it from SQL.
"""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

from sqlalchemy import Engine, bindparam

from mnemosaic.models import records
from mnemosaic.models.base import db
from mnemosaic.models.queries import Query
from mnemosaic.models.site import Site, SiteRecord
from mnemosaic.services.transaction import lock

REFRESH_SECONDS = 2.0
OWN_NAME = "Mnemosaic"
PAGES = ("about", "privacy", "terms")
"""The fields that hold the operator's words for the page of that name, a paragraph a line."""


class SignUps(StrEnum):
    OPEN = "open"
    INVITED = "invited"
    CLOSED = "closed"


@dataclass(frozen=True)
class Policy:
    site_name: str = OWN_NAME
    contact: str = ""
    announcement: str = ""
    sign_ups: str = SignUps.OPEN
    has_public_chains: bool = True
    has_gallery: bool = True
    blocked_words: str = ""
    """A line each."""
    made_up_names: bool = False
    language: str = "en"
    """For a browser that asks for none of the site's."""
    about: str = ""
    privacy: str = ""
    terms: str = ""
    announcement_number: int = 0
    """Moves with each new announcement, which then shows to those who closed the last."""
    invitation_number: int = 0
    """Moves when the sign-up link is replaced."""

    @property
    def is_named(self) -> bool:
        return self.site_name != OWN_NAME


_NEWER = Query(SiteRecord, lambda rows: rows.where(Site.revision != bindparam("known")))
_copies: dict[Engine, tuple[int, Policy]] = {}


def current() -> Policy:
    if (engine := db.lease.engine) not in _copies:
        refresh()
    return _copies[engine][1]


def last_known() -> Policy:
    """For what must be answered even if the database has been away since the process began."""
    return _copies.get(db.lease.engine, (0, Policy()))[1]


def refresh() -> None:
    engine = db.lease.engine
    copy = _copies.get(engine)
    row = _NEWER.first(known=copy[0] if copy else 0)
    if _copies.get(engine) is copy:  # Or another thread has been quicker, and may know more.
        _copies[engine] = (row.revision, _read(row)) if row else copy or (0, Policy())


def forget() -> None:
    """For a test that empties the database."""
    _copies.clear()


def change(**choices: Any) -> tuple[Policy, Policy]:
    """Inside a use case, after whose commit `refresh` applies it. Returns before and after."""
    row = db.session.get(Site, 1)
    if row is None:
        db.session.add(row := Site(id=1, revision=0, choices={}))
    before = _read(lock(row))
    after = replace(before, **choices)
    if after != before:
        records.write(row, choices=row.choices | choices, revision=row.revision + 1)
    return before, after


def _read(row: SiteRecord) -> Policy:
    known = {field.name for field in fields(Policy)}
    return Policy(**{name: value for name, value in row.choices.items() if name in known})
