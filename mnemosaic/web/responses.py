"""What is done to every answer on its way out: safety headers, no caching, compression."""

import gzip

from flask import Flask, Response, request

from mnemosaic.web.assets import inline_css_hash

SMALLEST_TO_COMPRESS = 300


def install(app: Flask) -> None:
    policy = (
        f"default-src 'none'; script-src 'self'; style-src 'self' '{inline_css_hash()}'; "
        "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"
    )

    @app.after_request
    def finish(response: Response) -> Response:
        # Headers are most of what a poll or a draft costs, and an empty answer has no use for them.
        if response.status_code != 204:
            response.headers["Content-Security-Policy"] = policy
            response.headers["X-Content-Type-Options"] = "nosniff"
            response.headers["Referrer-Policy"] = "same-origin"
        if "Cache-Control" not in response.headers:
            response.headers["Cache-Control"] = "no-store"
            response.vary.update(["HX-Request", "Accept-Encoding"])
            _compress(response)
        return response


def _compress(response: Response) -> None:
    body = response.get_data()
    if len(body) >= SMALLEST_TO_COMPRESS and request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(body, compresslevel=6, mtime=0))
        response.content_encoding = "gzip"
