"""Players reporting a description to the operator."""

import logging

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Link
from mnemosaic.models.inbox import Report
from mnemosaic.models.players import Player
from mnemosaic.services.errors import NotFound
from mnemosaic.services.transaction import transaction

log = logging.getLogger(__name__)
DESCRIPTION = "description"


def description_of(link_id: int) -> str:
    link = db.session.get(Link, link_id)
    if link is None or link.description is None:
        raise NotFound("That description is gone.")
    return link.description


@transaction
def report_description(link_id: int, by: Player) -> None:
    same = {"kind": DESCRIPTION, "subject": link_id, "reporter_id": by.id}
    if db.session.scalar(select(Report).filter_by(**same)) is None:
        db.session.add(Report(**same, text=description_of(link_id), created_at=clock.now()))
        log.warning("The description of link %d was reported", link_id)
