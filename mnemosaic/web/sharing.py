"""The site's address in links that leave this browser, and the watch for an undeclared proxy."""

import ipaddress
import logging
import mmap
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, current_app, has_request_context, request

from mnemosaic import network
from mnemosaic.web import current

log = logging.getLogger(__name__)
_FORWARDED = ("HTTP_FORWARDED", *(f"HTTP_X_FORWARDED_{each}" for each in ("FOR", "PROTO", "HOST")))


def install(app: Flask) -> None:
    app.url_for = app.jinja_env.globals["url_for"] = _for_others(app.url_for)  # type: ignore[method-assign]
    app.jinja_env.globals["links_stay_here"] = links_stay_here
    has_warned = mmap.mmap(-1, 1)  # Forked processes share it.

    @app.before_request
    def warn_of_a_proxy() -> None:
        if not has_warned[0] and _is_behind_an_undeclared_proxy():
            has_warned[0] = 1
            log.warning("%s %s", network.UNDECLARED_PROXY, network.DECLARE_THE_PROXY)
            with suppress(OSError):
                (app.config["SETTINGS"].data_dir / network.PROXY_FILE).touch()


def links_stay_here() -> bool:
    """Whether no other device can open this page's links, for want of a better address."""
    return _is_this_machine(_better_root() or request.url_root)


def _for_others(url_for: Callable[..., str]) -> Callable[..., str]:
    @lru_cache(maxsize=8192, typed=True)
    def known(script_root: str, endpoint: str, /, **values: Any) -> str:
        return url_for(endpoint, **values)

    def build(endpoint: str, /, **values: Any) -> str:
        if not has_request_context():
            return url_for(endpoint, **values)
        if _is_plain(endpoint, values):
            return known(current.request().script_root, endpoint, **values)
        if values.get("_external") and (root := _better_root()):
            path = url_for(endpoint, **values | {"_external": False})
            return root + path.removeprefix(current.request().script_root)
        return url_for(endpoint, **values)

    return build


def _is_plain(endpoint: str, values: dict[str, Any]) -> bool:
    """Whether its address is short, and depends on no more of the request than the site's root."""
    if endpoint.startswith(".") or values.get("_external"):
        return False
    return all(
        each is None or isinstance(each, int) or (isinstance(each, str) and len(each) < 80)
        for each in values.values()
    )


def _better_root() -> str | None:
    """None if the address that was asked for will do, or if no other is known."""
    base_url: str | None = current_app.config["SETTINGS"].base_url
    if _is_behind_an_undeclared_proxy():
        return base_url
    if not _is_this_machine(request.url_root):
        return None
    if base_url and not _is_this_machine(base_url):
        return base_url
    listening_on, port = request.server or ("", None)
    with suppress(ValueError):  # A name, or a unix socket.
        if port and (ip := network.on_the_network(listening_on)):
            return network.url_of(ip, port).rstrip("/") + request.script_root
    return None


def _is_this_machine(url: str) -> bool:
    host = ""
    try:
        host = urlsplit(url).hostname or ""
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _is_behind_an_undeclared_proxy() -> bool:
    """One on the operator's own network: a visitor from outside may come through any proxy."""
    if current.request().environ.keys().isdisjoint(_FORWARDED) and not _is_known_by_another_name():
        return False
    if current.app().config["SETTINGS"].trusted_proxies:
        return False
    try:
        return not ipaddress.ip_address(current.request().remote_addr or "").is_global
    except ValueError:  # A unix socket.
        return True


def _is_known_by_another_name() -> bool:
    """A bare `proxy_pass` adds no header, but the browser says which of our pages it came from."""
    asked = current.request()
    is_from_here = asked.environ.get("HTTP_SEC_FETCH_SITE") == "same-origin"
    return is_from_here and not (asked.referrer or asked.host_url).startswith(asked.host_url)
