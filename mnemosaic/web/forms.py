"""Reading what a request says, and the CSRF check that guards every POST."""

import re

from flask import Flask, abort, request
from werkzeug.routing import IntegerConverter

from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.combinations import parse_variant
from mnemosaic.rules.mosaic.levels import Level, parse_level
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services import decency, names
from mnemosaic.web import current
from mnemosaic.web.csrf import Protection
from mnemosaic.web.sessions import viewer

# Nine digits fit an SQL integer, so no id can overflow a query.
_NUMBER = r"[0-9]{1,9}"
_TYPED_NUMBER = r"\d{1,9}"
"""In the digits of any script."""
CSRF = Protection()


class IdConverter(IntegerConverter):
    regex = _NUMBER


def install(app: Flask) -> None:
    # A token lasts as long as its session: a page may well stay open for hours.
    app.config.update(WTF_CSRF_TIME_LIMIT=None, WTF_CSRF_SSL_STRICT=False)
    CSRF.init_app(app)
    app.url_map.converters["id"] = IdConverter


def field(name: str) -> str:
    """From the form of a POST, or the query of a GET. A missing field is an empty one."""
    asked = current.request()
    return (asked.form if asked.method == "POST" else asked.args).get(name, "")


def number(name: str) -> int | None:
    typed = field(name).strip()
    if typed and not re.fullmatch(_TYPED_NUMBER, typed):
        abort(400, _("“{field}” must be a whole number.", field=name))
    return int(typed) if typed else None


def nonce() -> str:
    if not re.fullmatch(r"[\w-]{0,64}", field("nonce")):
        abort(400, _("This form is damaged. Go back, reload the page and try again."))
    return field("nonce")


def optional_name() -> str | None:
    if "name" not in request.form:
        return None
    name = decency.checked(names.parse_nickname(field("name")))
    if player := viewer():
        player.check_name(name)
    return name


def optional_level() -> Level | None:
    return parse_level(field("level")) if field("level") else None


def optional_variant(mode: str) -> Variant | None:
    return parse_variant(field("variant"), mode) if field("variant") else None
