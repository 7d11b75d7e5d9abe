"""What is done to every answer on its way out: safety headers, no caching, compression."""

import gzip

from flask import Flask, Response, g

from mnemosaic.web import current
from mnemosaic.web.assets import sources
from mnemosaic.web.packing import takes_gzip
from mnemosaic.web.polls import IS_STREAMED

SMALLEST_TO_COMPRESS = 300
PICTURES = ("image/gif", "image/png")
POLICY = (
    "default-src 'none'; script-src {}; style-src {}; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors {}"
)


def allow_framing() -> None:
    """The site's own pages may show this answer in a frame. No other answer may be framed."""
    g.frame_ancestors = "'self'"


def install(app: Flask) -> None:
    app.after_request(_finish)


def _finish(response: Response) -> Response:
    headers = response.headers
    is_dynamic = not headers.getlist("Cache-Control")
    if is_dynamic:
        headers.add("Cache-Control", "no-store")
    # Headers are most of what a poll or a draft costs. An empty answer has no use for the others,
    # and a stream has sent its own.
    if response.status_code == 204 or IS_STREAMED in current.request().environ:
        return response
    if response.mimetype not in PICTURES:  # The policy would unstyle a browser's viewer.
        ancestors = current.g().pop("frame_ancestors", "'none'")
        headers.add(
            "Content-Security-Policy", POLICY.format(sources("js"), sources("css"), ancestors)
        )
    headers.add("X-Content-Type-Options", "nosniff")
    headers.add("Referrer-Policy", "same-origin")
    if is_dynamic:
        headers["Vary"] = ", ".join(
            [*headers.getlist("Vary"), "HX-Request, Accept-Encoding, Cookie"]
        )
        _compress(response)
    return response


def _compress(response: Response) -> None:
    body = response.get_data()
    if len(body) >= SMALLEST_TO_COMPRESS and takes_gzip(current.request().environ):
        response.set_data(gzip.compress(body, compresslevel=6, mtime=0))
        response.content_encoding = "gzip"
