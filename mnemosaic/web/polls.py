"""Poll tokens, and the shortcut that answers an unchanged poll before Flask sees it."""

import hmac
import re
from base64 import urlsafe_b64encode
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from prometheus_client import Counter
from sqlalchemy import Engine

from mnemosaic.models import driver, spare_connections
from mnemosaic.models.base import db
from mnemosaic.services.lobbies import sightings
from mnemosaic.services.lobbies.views import Ticket
from mnemosaic.web import current

_QUERY = re.compile(r"as=(([sl])([0-9]{1,9})\.([0-9]{1,10}))\.([\w-]+)&stamp=([0-9]{1,9})", re.A)
_TABLES = {"s": "seats", "l": "lobbies"}
NEXT_POLL = "mnemosaic.next_poll"
"""In the environ of a server that can stream polls: the query of the poll in the answer."""
IS_STREAMED = "mnemosaic.is_streamed"
"""In the environ of a poll that a stream makes on its phone's behalf."""
HAS_CHANGED = "mnemosaic.has_changed"
"""In the environ of a poll whose stamp has already been read."""


class Claim(NamedTuple):
    """What a poll says that its row holds."""

    table: str
    id: int
    epoch: int
    stamp: int


def install(app: Flask) -> None:
    answered = Counter(
        "mnemosaic_unchanged_polls", "Answered by the shortcut", registry=app.extensions["counters"]
    )
    with app.app_context():
        shortcut = Shortcut(app.wsgi_app, db.engine, app.config["SECRET_KEY"], answered)
    app.wsgi_app = shortcut  # type: ignore[method-assign]
    app.extensions["shortcut"] = shortcut
    app.jinja_env.globals.update(poll_token=token, offer_stream=offer_stream)


def token(ticket: Ticket) -> str:
    """It lets its holder learn that a view has changed, and nothing of the view itself."""
    claim = f"{'s' if ticket.is_seat else 'l'}{ticket.id}.{ticket.epoch}"
    return f"{claim}.{_sign(claim, current.app().config['SECRET_KEY'])}"


def offer_stream(query: str) -> bool:
    """Whether the server can stream this poll. A stream that brings it goes on from it."""
    if can_stream := NEXT_POLL in current.request().environ:
        current.request().environ[NEXT_POLL] = query
    return can_stream


@lru_cache(maxsize=4096)
def _sign(claim: str, secret: str) -> str:
    digest = hmac.digest(secret.encode(), f"poll {claim}".encode(), "sha256")
    return urlsafe_b64encode(digest[:12]).decode()


def nothing_new(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    start_response("204 No Content", [("Cache-Control", "no-store")])
    return []


class Shortcut:
    def __init__(
        self, site: WSGIApplication, engine: Engine, secret: str, answered: Counter
    ) -> None:
        self._site, self.engine, self._secret, self._answered = site, engine, secret, answered

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return (nothing_new if self.takes(environ) else self._site)(environ, start_response)

    def takes(self, environ: WSGIEnvironment) -> bool:
        """Whether this is an unchanged poll, which then counts as answered."""
        is_poll = environ["PATH_INFO"].endswith("/poll") and "HTTP_HX_REQUEST" in environ
        if is_poll and not environ.get(HAS_CHANGED):
            # Whatever goes wrong here will go wrong again in Flask, which reports it properly.
            with suppress(Exception):
                claim = self.claim_in(environ.get("QUERY_STRING", ""))
                if claim and self.unchanged([claim]):
                    self._answered.inc()
                    return True
        return False

    @property
    def never_waits(self) -> bool:
        """SQLite's readers wait for no lock and no network."""
        return self.engine.name == "sqlite"

    def claim_in(self, query: str) -> Claim | None:
        """None unless the site signed it."""
        match = _QUERY.match(query)
        if match is None:
            return None
        signed, table, row_id, epoch, signature, stamp = match.groups()
        if not hmac.compare_digest(signature, _sign(signed, self._secret)):
            return None
        return Claim(_TABLES[table], int(row_id), int(epoch), int(stamp))

    def unchanged(self, claims: Collection[Claim]) -> set[Claim]:
        """Those that still hold, by one statement for each table. Their seats count as seen."""
        rows: list[tuple[str, int, int, int]] = []
        # One parameter holds all the ids, so that the driver prepares the statement once.
        among = "IN (SELECT value FROM json_each(?))" if self.never_waits else "= ANY(%s)"
        connection = spare_connections.take(self.engine)
        try:
            for table in {claim.table for claim in claims}:
                ids = [claim.id for claim in claims if claim.table == table]
                sql = f"SELECT '{table}', id, poll_epoch, stamp FROM {table} WHERE id {among}"
                listed = str(ids) if self.never_waits else ids
                rows += driver.run(connection, sql, [listed], has_rows=True)
        finally:
            spare_connections.give_back(connection)
        current = set(rows)
        held = {claim for claim in claims if claim in current}
        sightings.seats.note_all([claim.id for claim in held if claim.table == "seats"])
        return held
