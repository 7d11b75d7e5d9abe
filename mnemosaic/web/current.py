"""The objects behind Flask's proxies, for the helpers that every request calls many times.

Through a proxy, each attribute costs three calls and an exception.
"""

from collections.abc import Callable
from typing import Any

import flask
from flask.sessions import SessionMixin


def _behind(proxy: Any) -> Any:
    return proxy._get_current_object


app: Callable[[], flask.Flask] = _behind(flask.current_app)
app_context: Callable[[], Any] = _behind(flask.globals.app_ctx)
g: Callable[[], Any] = _behind(flask.g)
request: Callable[[], flask.Request] = _behind(flask.request)
session: Callable[[], SessionMixin] = _behind(flask.session)
