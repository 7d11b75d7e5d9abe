"""Flask, set up for a site whose requests are many and small."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, cast
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIEnvironment

import flask
from flask.ctx import RequestContext
from htmx_flask.requests import HtmxHeaders
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import HTTPException
from werkzeug.routing import MapAdapter, Rule
from werkzeug.utils import cached_property

WHOLE_FORM = "mnemosaic.whole_form"
"""In the environ of a POST: its body, once that has arrived and is known to be small enough."""
_PLAIN_FORM = "application/x-www-form-urlencoded"
_LONGEST_KEPT = 80
_NO_FILES: ImmutableMultiDict[str, Any] = ImmutableMultiDict()
_ORIGIN = ("wsgi.url_scheme", "HTTP_HOST", "SERVER_NAME", "SERVER_PORT", "SCRIPT_NAME")


class Request(flask.Request):
    @cached_property
    def htmx(self) -> HtmxHeaders:
        return HtmxHeaders(self.headers)

    @cached_property
    def blueprints(self) -> list[str]:
        """Flask asks before each kind of hook."""
        return super().blueprints

    def _load_form_data(self) -> None:
        """Werkzeug would read it through a stream that guards against its size."""
        body = self.environ.get(WHOLE_FORM)
        if body is None or not body.isascii() or self.environ.get("CONTENT_TYPE") != _PLAIN_FORM:
            super()._load_form_data()
            return
        fields = parse_qsl(body.decode(), keep_blank_values=True, errors="werkzeug.url_quote")
        vars(self).update(form=ImmutableMultiDict(fields), files=_NO_FILES)


class Html(flask.Response):
    """Text that is all at hand, and headers that need no mending on their way out."""

    def __init__(self, text: str | None, status: int = 200) -> None:
        super().__init__(text, status, content_type="text/html; charset=utf-8")

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return [] if environ["REQUEST_METHOD"] == "HEAD" else cast("list[bytes]", self.response)


class _Context(RequestContext):
    app: "Site"

    def match_request(self) -> None:
        request, path = self.request, self.request.environ.get("PATH_INFO", "")
        is_short = 0 < len(path) <= _LONGEST_KEPT
        if is_short and (route := self.app.route_of(request.method, request.path)):
            request.url_rule, request.view_args = route[0], dict(route[1])
        else:
            super().match_request()


class Site(flask.Flask):
    request_class = Request

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view or hook is a coroutine. Flask would ask that of twenty in each request."""
        return func

    def request_context(self, environ: WSGIEnvironment) -> RequestContext:
        return _Context(self, environ)

    @cached_property
    def route_of(self) -> Callable[[str, str], tuple[Rule, Mapping[str, Any]] | None]:
        """A room asks for the same few addresses again. None for a refusal or a redirect."""

        def match(method: str, path: str) -> tuple[Rule, Mapping[str, Any]] | None:
            with suppress(HTTPException):
                return routes.match(path, method, return_rule=True)
            return None

        routes = self.url_map.bind("")
        return lru_cache(maxsize=1024)(match)

    def create_url_adapter(self, request: flask.Request | None) -> MapAdapter | None:
        """The site's own address is checked once, rather than three times in each request."""
        if request is None:
            return super().create_url_adapter(None)
        root: MapAdapter = self._adapter_at(*map(request.environ.get, _ORIGIN))
        origin = root.server_name, root.script_name, root.subdomain, root.url_scheme
        path = request.path if request.environ.get("PATH_INFO") else ""
        query = request.query_string.decode(errors="replace")
        return MapAdapter(self.url_map, *origin, path, request.method, query)

    @cached_property
    def _adapter_at(self) -> Callable[..., Any]:
        def bind(*origin: str | None) -> MapAdapter | None:
            given = {key: it for key, it in zip(_ORIGIN, origin, strict=True) if it is not None}
            return usual(Request(given | {"REQUEST_METHOD": "GET"}))

        usual = super().create_url_adapter
        return lru_cache(maxsize=16)(bind)
