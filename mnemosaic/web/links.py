"""Links that were damaged on their way here are sent on to the address that was meant.

Chat apps and people add a slash, a full stop or the rest of their sentence. The mending reads only
the route table, so it tells nobody whether a code or a token is right, and what it leads to is
built by `url_for`, and so is on this site.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode

from flask import Flask, Response, current_app, request, url_for
from werkzeug.exceptions import HTTPException

from mnemosaic.rules.codes import LENGTH
from mnemosaic.rules.lookalikes import legible
from mnemosaic.services.modes.offers import TICKET
from mnemosaic.web.htmx import go_to, is_htmx

_WORD, _NUMBER, _LOGIN = "[a-z]+", "[0-9]+", "[a-z0-9_-]+"
IN_A_PATH = {
    "code": f"[A-Za-z]{{{LENGTH}}}",
    "game": _WORD,
    "login": _LOGIN,
    "name": r"[a-z0-9-]+\.[a-z]+",
    "ticket": TICKET,
    "baton": "[0-9]{1,9}-[0-9a-f]{20}",
}
"""The shape of each argument that its route does not check."""
IN_A_QUERY = {
    # A secret may itself end in _ or -, so only its length says where it stops.
    "key": "[A-Za-z0-9_-]{16}",
    "token": "[A-Za-z0-9_-]{32}",
    "of": r"[A-Za-z0-9_.-]+\.[A-Za-z0-9_-]{27}",
    "next": "(/[A-Za-z0-9_-]+)+",
    "opponent": _LOGIN,
    **dict.fromkeys(["game", "realm", "sheet", "tab", "time", "variant", "visibility"], _WORD),
    **dict.fromkeys(["after", "before", "launch", "level", "month", "stake", "step"], _NUMBER),
    "page": _NUMBER,
}
"""The shape of each field that the site puts in a link. Any other is left as it came."""

_LONGEST = 200
"""No address of ours is as long, so the rest need not be read."""
_IN_A_WORD = re.compile("[A-Za-z0-9À-ɏ]")
_CODE_BOX = "home.go"
_OPENED_BY_A_CODE = ("lobbies.show", "chains.private")


@dataclass(frozen=True)
class Page:
    path: str
    endpoint: str
    arguments: Mapping[str, Any]
    fields: list[tuple[str, str]]

    @property
    def url(self) -> str:
        path = url_for(self.endpoint, **self.arguments)
        return f"{path}?{urlencode(self.fields)}" if self.fields else path


def install(app: Flask) -> None:
    app.before_request(_send_on)


def _send_on() -> Response | None:
    if is_htmx() or request.method not in ("GET", "HEAD"):
        return None
    if request.endpoint == _CODE_BOX and (pasted := _pasted(request.args.get("code", ""))):
        return go_to(pasted.url)
    query = request.query_string.decode(errors="replace")
    meant = _read(request.path, query)
    if meant is None or (meant.path, meant.fields) == (request.path, _pairs(query)):
        return None
    return go_to(meant.url)


def _pasted(text: str) -> Page | None:
    """A link to this site that says more than a code does, such as a resume link."""
    site = re.escape(request.host + request.script_root)
    link = re.search(rf"(?<![\w.-]){site}(/[^?#]*)\??([^#]*)", legible(text), re.IGNORECASE)
    page = link and _read(unquote(link[1]), link[2])
    return page if page and page.endpoint not in (_CODE_BOX, *_OPENED_BY_A_CODE) else None


def _read(path: str, query: str) -> Page | None:
    # A link that was escaped once too often has its query in its path.
    path, _, more = legible(unquote(path[:_LONGEST])).partition("?")
    routes = current_app.url_map.bind("")
    for reading in _readings(re.sub("/+", "/", path)):
        with suppress(HTTPException):
            endpoint, arguments = routes.match(reading, "GET")
            shapes = ((IN_A_PATH.get(name, ".*"), str(each)) for name, each in arguments.items())
            if all(re.fullmatch(*each) for each in shapes):
                return Page(reading, endpoint, arguments, _fields(f"{more}&{query}"))
    return None


def _fields(query: str) -> list[tuple[str, str]]:
    """Each value as it came, unless some reading of it has its field's shape."""
    fields = []
    for written, value in _pairs(query):
        name = legible(written).lower().rpartition(";")[2]  # As in &amp;launch=2.
        if shape := IN_A_QUERY.get(name):
            readings = _readings(legible(unquote(value[:_LONGEST])))
            fields.append((name, next((r for r in readings if re.fullmatch(shape, r)), value)))
        else:
            fields.append((written, value))
    return fields


def _pairs(query: str) -> list[tuple[str, str]]:
    return parse_qsl(query, keep_blank_values=True)


def _readings(text: str) -> Iterator[str]:
    """The likeliest first: less and less of its end, and then without the breaks in it."""
    for whole in (text, "".join(text.split())):
        end = len(re.split(r"[^A-Za-z0-9_./-]", whole, maxsplit=1)[0])
        cuts = (cut for cut in range(end, 0, -1) if not _IN_A_WORD.match(whole[cut:]))
        for cut in cuts:
            # A word after a slash names another page, however little there is of that name.
            if re.search(r"/[._-]*[^\W_]", whole[cut - 1 : end + 1]):
                break
            yield from (whole[:cut], whole[:cut].lower())
