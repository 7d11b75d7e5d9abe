"""Each request's id, log line and count, and the metrics page.

They name the route and never the address, which may hold a code or a token.
"""

import logging
import os
import secrets
import time
from functools import cache
from typing import Any

from flask import Flask, Response, abort, current_app
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Counter,
    Histogram,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

from mnemosaic import logs
from mnemosaic.web import current
from mnemosaic.web.access import public

log = logging.getLogger(__name__)
SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_METHODS = ("GET", "HEAD", "POST")


def install(app: Flask) -> None:
    shown = app.extensions["metrics"] = CollectorRegistry()
    # Forked processes count in files, which are then added up in place of this one's own counts.
    is_forked = "PROMETHEUS_MULTIPROC_DIR" in os.environ
    registry = app.extensions["counters"] = None if is_forked else shown
    if is_forked:
        MultiProcessCollector(shown)  # type: ignore[no-untyped-call]
    labels = ("method", "route", "status")
    requests = Counter("mnemosaic_requests", "Unchanged polls aside", labels, registry=registry)
    seconds = Histogram(
        "mnemosaic_request_seconds", "Time to answer", buckets=SECONDS, registry=registry
    )
    counter = cache(requests.labels)
    app.add_url_rule("/metrics", "metrics", _metrics)
    app.log_exception = _log_exception  # type: ignore[method-assign]

    @app.before_request
    def begin() -> None:
        g = current.g()
        g.request_id, g.began = os.urandom(6).hex(), time.perf_counter()
        logs.label.set(g.request_id)

    @app.after_request
    def end(response: Response) -> Response:
        g, request = current.g(), current.request()
        took, route, status = time.perf_counter() - g.began, _route(), response.status_code
        method = request.method if request.method in _METHODS else "other"
        counter(method, route, status).inc()
        seconds.observe(took)
        log.info("%s %s %d %.0f ms", method, route, status, took * 1000)
        if status != 204:
            response.headers["X-Request-ID"] = g.request_id
        return response

    @app.teardown_request
    def forget(error: BaseException | None) -> None:
        if current.g().pop("began", None):  # A worker that writes a letter keeps its own label.
            logs.label.set("-")


@public
def _metrics() -> Response:
    token = current_app.config["SETTINGS"].metrics_token
    given = current.request().headers.get("Authorization", "")
    if not token or not secrets.compare_digest(given.encode(), f"Bearer {token}".encode()):
        abort(404)
    return Response(
        generate_latest(current_app.extensions["metrics"]), content_type=CONTENT_TYPE_PLAIN_0_0_4
    )


def _log_exception(exc_info: Any) -> None:
    log.error("%s failed", _route(), exc_info=exc_info)


def _route() -> str:
    return current.request().endpoint or "unknown"
