"""Poll tokens, and the shortcut that answers an unchanged poll before Flask sees it."""

import hmac
import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from contextlib import closing, suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, current_app
from prometheus_client import Counter
from sqlalchemy import Engine

from mnemosaic.models.base import db
from mnemosaic.services.lobbies import sightings
from mnemosaic.services.lobbies.views import Ticket

_QUERY = re.compile(r"as=(([sl])([0-9]{1,9})\.([0-9]{1,10}))\.([\w-]+)&stamp=([0-9]{1,9})", re.A)
_TABLES = {"s": "seats", "l": "lobbies"}


def install(app: Flask) -> None:
    answered = Counter(
        "mnemosaic_unchanged_polls", "Answered by the shortcut", registry=app.extensions["counters"]
    )
    with app.app_context():
        shortcut = Shortcut(app.wsgi_app, db.engine, app.config["SECRET_KEY"], answered)
    app.wsgi_app = shortcut  # type: ignore[method-assign]
    app.extensions["shortcut"] = shortcut
    app.jinja_env.globals["poll_token"] = token


def token(ticket: Ticket) -> str:
    """It lets its holder learn that a view has changed, and nothing of the view itself."""
    claim = f"{'s' if ticket.is_seat else 'l'}{ticket.id}.{ticket.epoch}"
    return f"{claim}.{_sign(claim, current_app.config['SECRET_KEY'])}"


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
        self._site, self._engine, self._secret, self._answered = site, engine, secret, answered

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return (nothing_new if self.takes(environ) else self._site)(environ, start_response)

    def takes(self, environ: WSGIEnvironment) -> bool:
        """Whether this is an unchanged poll, which then counts as answered."""
        if environ["PATH_INFO"].endswith("/poll") and "HTTP_HX_REQUEST" in environ:
            # Whatever goes wrong here will go wrong again in Flask, which reports it properly.
            with suppress(Exception):
                if self._is_unchanged(environ.get("QUERY_STRING", "")):
                    self._answered.inc()
                    return True
        return False

    @property
    def never_waits(self) -> bool:
        """SQLite's readers wait for no lock and no network."""
        return self._engine.name == "sqlite"

    def _is_unchanged(self, query: str) -> bool:
        match = _QUERY.match(query)
        if match is None:
            return False
        claim, table, row_id, epoch, signature, stamp = match.groups()
        if not hmac.compare_digest(signature, _sign(claim, self._secret)):
            return False
        with closing(self._engine.raw_connection()) as connection:
            cursor = connection.cursor()
            cursor.execute(
                f"SELECT poll_epoch, stamp FROM {_TABLES[table]} WHERE id = {int(row_id)}"
            )
            rows = cursor.fetchall()
        if rows != [(int(epoch), int(stamp))]:
            return False
        if table == "s":
            sightings.seats.note(int(row_id))
        return True
