"""The picker: a page on which a reader, or a TV, chooses a language and goes back."""

import re

from flask import Blueprint, Response, abort, current_app, request, session, url_for

from mnemosaic import languages
from mnemosaic.services import players
from mnemosaic.web import language
from mnemosaic.web.access import even_if_blocked, public
from mnemosaic.web.forms import field
from mnemosaic.web.htmx import go_to, is_htmx, page
from mnemosaic.web.sessions import viewer

bp = Blueprint("picker", __name__)

_PLAIN_ADDRESS = re.compile(r"(?P<path>/|(/[\w-][\w.-]*)+)(\?[!-~]*)?", re.ASCII)
_LONGEST_ADDRESS = 1000


@bp.get("/language")
@public
def form() -> Response:
    back = field("back") or _below_the_root(request.referrer)
    return page("about/language.html", back=back, chosen=language.of_the_request(_key()))


@bp.post("/language")
@even_if_blocked
@public
def choose() -> Response:
    """The cookie remembers it, so that choosing makes nobody a guest."""
    if (code := field("language")) not in languages.NAMES:
        abort(400)
    session[_key()] = code
    if not field("tv") and (player := viewer()):
        players.set_language(player, code)
    return go_to(request.script_root + (field("back") if _is_a_page(field("back")) else "/"))


@bp.app_template_global()
def picker_url(is_tv: bool, address: str | None) -> str:
    """After a swap only the browser knows its address, and it then sends that as the referrer."""
    if is_htmx():
        back = None
    elif request.method != "POST":
        back = field("back") if request.blueprint == bp.name else request.full_path.rstrip("?")
    else:
        near = _below_the_root(address), _below_the_root(request.referrer), request.path
        back = next(filter(_is_a_page, near), "/")
    return url_for("picker.form", tv=1 if is_tv else None, back=back)


def _key() -> str:
    return language.TV_CHOICE if field("tv") else language.CHOICE


def _below_the_root(url: str | None) -> str:
    """Empty for an address on another site."""
    root = f"(https?://{re.escape(request.host)})?{re.escape(request.script_root)}"
    own = re.fullmatch(f"{root}(?P<rest>/.*)", url or "")
    return own["rest"] if own else ""


def _is_a_page(address: str) -> bool:
    """Whether it is a plain address of this site that opens without a form."""
    plain = len(address) <= _LONGEST_ADDRESS and _PLAIN_ADDRESS.fullmatch(address)
    return bool(plain and current_app.url_map.bind("").test(plain["path"], "GET"))
