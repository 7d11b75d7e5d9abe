"""What every page has in common: sessions, access, limits, headers, assets and errors."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from mnemosaic.config import Settings
from mnemosaic.web import (
    access,
    assets,
    errors,
    forms,
    jinja,
    language,
    limits,
    links,
    monitoring,
    polls,
    responses,
    sessions,
    sharing,
    templating,
)
from mnemosaic.web.turnstile import LARGEST_BODY, Turnstile


def install(app: Flask, settings: Settings) -> None:
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY
    app.jinja_environment = jinja.Environment
    # Templates are few, and a bounded cache takes a lock and a search at every import.
    app.jinja_options = app.jinja_options | {"cache_size": -1}
    # The order is that of the checks on a request.
    monitoring.install(app)
    language.install(app)
    sharing.install(app)
    links.install(app)
    sessions.install(app)
    forms.install(app)
    limits.install(app)
    access.install(app)
    assets.install(app)
    templating.install(app)
    errors.install(app)
    responses.install(app)
    if hops := settings.trusted_proxies:
        proxied = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1, x_host=1, x_prefix=1)
        app.wsgi_app = proxied  # type: ignore[method-assign]
    app.wsgi_app = Turnstile(app.wsgi_app, LARGEST_BODY)  # type: ignore[method-assign]
    polls.install(app)
