"""What is done to every answer on its way out: safety headers, no caching, compression."""

import gzip

from flask import Flask, Response, g, request

from mnemosaic.web.assets import sources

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
    @app.after_request
    def finish(response: Response) -> Response:
        # Headers are most of what a poll or a draft costs, and an empty answer has no use for them.
        if response.status_code != 204:
            if response.mimetype not in PICTURES:  # The policy would unstyle a browser's viewer.
                ancestors = g.pop("frame_ancestors", "'none'")
                policy = POLICY.format(sources("js"), sources("css"), ancestors)
                response.headers["Content-Security-Policy"] = policy
            response.headers["X-Content-Type-Options"] = "nosniff"
            response.headers["Referrer-Policy"] = "same-origin"
        if "Cache-Control" not in response.headers:
            response.headers["Cache-Control"] = "no-store"
            if response.status_code != 204:
                response.vary.update(["HX-Request", "Accept-Encoding"])
                _compress(response)
        return response


def _compress(response: Response) -> None:
    body = response.get_data()
    if len(body) >= SMALLEST_TO_COMPRESS and request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(body, compresslevel=6, mtime=0))
        response.content_encoding = "gzip"
