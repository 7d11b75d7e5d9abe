"""What a phone needs to keep the site on its home screen."""

from flask import Blueprint, Response

from mnemosaic.web import assets
from mnemosaic.web.access import public
from mnemosaic.web.htmx import page

bp = Blueprint("installing", __name__)


@bp.get("/worker.js")
@public
def worker() -> Response:
    """At the root, since a service worker only reaches the pages below its own address."""
    return assets.serve("worker.js")


@bp.get("/offline")
@public
def offline() -> Response:
    return page("errors/offline.html")
