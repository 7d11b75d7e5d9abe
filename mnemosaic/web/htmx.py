"""Answers that suit both an htmx request and a plain form."""

import re
from typing import Any

import htmx_flask
from flask import Response, make_response, redirect, render_template, request, url_for

from mnemosaic import languages
from mnemosaic.web import current
from mnemosaic.web.site import Html

REFUSED = 422
"""The status of a form that comes back with a message. htmx is set to swap it in."""

_LOCAL_PATH = re.compile(r"(/[A-Za-z0-9_-]+)+")


def is_htmx() -> bool:
    return str(current.request().environ.get("HTTP_HX_REQUEST")).lower() == "true"


def page(template: str, status: int = 200, **context: Any) -> Response:
    """A whole screen. htmx gets it without the document around it, in place of the last one."""
    response = Html(render_template(template, **context), status)
    if is_htmx():
        response.headers.add("HX-Reswap", "outerHTML")
        response.headers.add("HX-Retarget", "#page")
    return _with_its_language(response)


def fragment(template: str, **context: Any) -> Response:
    return _with_its_language(Html(render_template(template, **context)))


def _with_its_language(response: Response) -> Response:
    """A tab that was opened in another one then loads its whole document again."""
    if is_htmx():
        response.headers.add("Content-Language", languages.current().code)
    return response


def see_other(endpoint: str, **values: Any) -> Response:
    return go_to(url_for(endpoint, **values))


def see_next(path: str, otherwise: str) -> Response:
    """Follow a `next` field, if it is a plain path of this site."""
    is_local = _LOCAL_PATH.fullmatch(path)
    return go_to(request.script_root + path) if is_local else see_other(otherwise)


def unchanged(**htmx_headers: Any) -> Response:
    response: Response = htmx_flask.make_response(Html(None, 204), **htmx_headers)
    return response


def reload_unless(showing: str) -> Response:
    """The answer to the `watch` macro, whose poll names what its page shows.

    The page may be the answer to a POST, which a browser's own reload would send again.
    """
    is_current = request.args.get("showing") == showing
    return unchanged() if is_current else go_to(request.script_root + request.path)


def go_to(url: str) -> Response:
    # htmx would follow a plain redirect itself, and put the whole page inside a panel.
    return unchanged(redirect=url) if is_htmx() else make_response(redirect(url, 303))
