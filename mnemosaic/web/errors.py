"""Error pages: what happened, and what to do about it."""

import logging

from flask import Flask, Response, make_response
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.orm.exc import ObjectDeletedError
from werkzeug.exceptions import HTTPException

from mnemosaic import languages
from mnemosaic.models import waits
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import policy
from mnemosaic.services.errors import Forbidden, NotFound
from mnemosaic.services.transaction import CLEARED_AWAY
from mnemosaic.web.htmx import is_htmx, page

log = logging.getLogger(__name__)

RETRY_SECONDS = 2
PAGES = {
    400: (
        _("That did not work"),
        _("The site could not read this request. Go back and try again."),
    ),
    403: (_("That is not yours"), _("It belongs to another player.")),
    404: (_("Nothing here"), _("No page has this address. Check the link that you followed.")),
    405: (_("That needs a button"), _("This address only works from a form on the site.")),
    413: (_("That is too much"), _("A form can carry 16 kB at most. Go back and shorten it.")),
    429: (_("Slow down a little"), _("Wait a minute, then try again.")),
    500: (
        _("Our mistake"),
        _("Something broke on our side. What you sent before is safe. Try again."),
    ),
    503: (
        _("One moment"),
        _("The site cannot answer just now. Reload this page in a few seconds."),
    ),
}
BLOCKED = _(
    "An admin has blocked you from playing here. You can still read, and download your data."
)
STALE_FORM = _(
    "This form has no valid safety token. Make sure that cookies are allowed for this site, "
    "then go back, reload the page and try again."
)


class Blocked(Exception):
    pass


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(CSRFError, lambda error: error_page(400, STALE_FORM))
    app.register_error_handler(
        Blocked, lambda error: error_page(403, BLOCKED, _("You are blocked"))
    )
    app.register_error_handler(Forbidden, lambda error: error_page(403, str(error)))
    app.register_error_handler(NotFound, lambda error: error_page(404, str(error)))
    app.register_error_handler(Refused, lambda error: error_page(400, str(error)))
    app.register_error_handler(ObjectDeletedError, lambda error: error_page(404, CLEARED_AWAY))
    app.register_error_handler(SQLAlchemyError, _database_error)


def error_page(status: int, message: str | None = None, heading: str | None = None) -> Response:
    usual_heading, advice = PAGES.get(status) or PAGES[400 if status < 500 else 500]
    heading, message = heading or usual_heading, message or advice
    if is_htmx():  # The script shows this as a notice, and leaves the page as it is.
        text = languages.say(message)
        return make_response(text, status, {"Content-Type": "text/plain; charset=utf-8"})
    # The page asks nothing of the database, which may be the very thing that broke.
    context = {"heading": heading, "message": message, "code": status, "policy": policy.last_known}
    return page("errors/error.html", status, **context)


def _database_error(error: SQLAlchemyError) -> Response:
    if not waits.is_passing(error):
        raise error
    log.warning("The database is busy or away: %s", waits.reason(error))
    response = error_page(503)
    response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def _http_error(error: HTTPException) -> Response:
    is_own_message = error.description != type(error).description and error.code != 500
    response = error_page(error.code or 500, error.description if is_own_message else None)
    response.headers.extend((k, v) for k, v in error.get_headers() if k != "Content-Type")
    return response
