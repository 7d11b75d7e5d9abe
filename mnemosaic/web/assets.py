"""Styles, scripts and pictures: joined, minified and compressed once, then cached for good."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from pathlib import Path

import brotli
from flask import Flask, Response, abort, g, request, url_for
from markupsafe import Markup
from rcssmin import cssmin
from rjsmin import jsmin

from mnemosaic.rules.games import GAMES
from mnemosaic.services import policy
from mnemosaic.web.access import public

STATIC = Path(__file__).parent.parent / "static"
YEAR_SECONDS = 365 * 24 * 3600
_INLINED = ("early.js", "early-join.js", "named.css", "offline.css", "offline.js", "replay.js")
_GAMES_ON_TV = [f"{game}-{part}" for game in GAMES for part in ("board", "tv")]
_BUNDLES = {
    "push": ("push",),
    "room": ("podium", "room", "was", "slide"),
    **{game: ("podium", "match", f"{game}-board", game) for game in GAMES},
    # One for every game, so that a TV keeps its sound and never shows a screen without its styles.
    "tv": ("podium", "was", "slide", "tv", "match", "match-tv", *_GAMES_ON_TV),
}
"""The parts of each, in `static/games`. A page uses one at most, beside the site's own."""
_PAGES = ("home", "practice")
"""Each has a style sheet of its own, in `static/pages`, which it inlines."""
_NEEDLESS = re.compile(r";(?=\})|(?<=\})\n(?=function )|(?<=[=(,:])\((\w+)\)(?==>)")
"""What rjsmin leaves: a last semicolon, a break before a function, brackets around a parameter."""
_KINDS: dict[str, tuple[str, Callable[[str], str]]] = {
    "css": ("text/css", cssmin),
    # Each script gets a scope of its own.
    "js": ("text/javascript", lambda js: _NEEDLESS.sub(r"\1", f"(()=>{{{jsmin(js)}}})();")),
}


@dataclass(frozen=True)
class Asset:
    body: bytes
    mimetype: str

    @cached_property
    def digest(self) -> bytes:
        return sha256(self.body).digest()

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.body, mtime=0)

    @cached_property
    def in_brotli(self) -> bytes:
        """A tenth smaller, but browsers only take it over HTTPS."""
        return bytes(brotli.compress(self.body))

    @property
    def version(self) -> str:
        return self.digest.hex()[:8]


def install(app: Flask) -> None:
    app.add_url_rule("/static/<name>", "static", serve)
    app.jinja_env.globals.update(asset_url=asset_url, inline=inline)


def asset_url(name: str, *, external: bool = False) -> str:
    return url_for("static", name=name, v=_current()[name].version, _external=external)


def inline(name: str) -> Markup:
    asset = _assets()[name]
    g.setdefault(f"inlined {asset.mimetype}", []).append(asset)
    return Markup(asset.body.decode())


def sources(kind: str) -> str:
    """For the CSP of the page just rendered: this site, and the "css" or "js" that it inlined."""
    inlined = g.pop(f"inlined {_KINDS[kind][0]}", [])
    return " ".join(["'self'", *(f"'sha256-{b64encode(a.digest).decode()}'" for a in inlined)])


@public
def serve(name: str) -> Response:
    asset = _current().get(name) or abort(404)
    response = Response(asset.body, mimetype=asset.mimetype)
    if request.accept_encodings["br"]:
        response.set_data(asset.in_brotli)
        response.content_encoding = "br"
    elif request.accept_encodings["gzip"]:
        response.set_data(asset.compressed)
        response.content_encoding = "gzip"
    is_current = request.args.get("v") == asset.version
    cache_control = f"max-age={YEAR_SECONDS}, immutable" if is_current else "no-cache"
    response.headers["Cache-Control"] = f"public, {cache_control}"
    response.vary.add("Accept-Encoding")
    return response


def _current() -> dict[str, Asset]:
    return _assets_of(policy.last_known().site_name)


@lru_cache(maxsize=4)
def _assets_of(site_name: str) -> dict[str, Asset]:
    """The manifest holds the site's name, and so does the notice that the service worker keeps."""
    manifest, worker = _assets()["site.webmanifest"], _assets()["worker.js"]
    named = json.loads(manifest.body) | {"name": site_name, "short_name": site_name}
    manifest = Asset(json.dumps(named).encode(), manifest.mimetype)
    worker = Asset(worker.body + f" {manifest.version}".encode(), worker.mimetype)
    return _assets() | {"site.webmanifest": manifest, "worker.js": worker}


@cache
def _assets() -> dict[str, Asset]:
    bundles = {"site": {kind: sorted((STATIC / kind).glob(f"*.{kind}")) for kind in _KINDS}}
    for name, parts in _BUNDLES.items():
        files = {kind: [STATIC / f"games/{part}.{kind}" for part in parts] for kind in _KINDS}
        bundles[name] = {kind: list(filter(Path.exists, files[kind])) for kind in _KINDS}
    joined = {
        f"{name}.{kind}": _join(paths, kind)
        for name, bundle in bundles.items()
        for kind, paths in bundle.items()
    }
    # A request of its own would cost htmx 1.2 kB of headers.
    htmx = (STATIC / "vendor/htmx.js").read_bytes()
    inlined = {name: _join([STATIC / name], name.partition(".")[2]) for name in _INLINED}
    for name in _PAGES:
        sheets = [STATIC / "games/was.css", STATIC / f"pages/{name}.css"]
        inlined[f"{name}.css"] = _join(sheets, "css")
    # A phone fetches the offline notice again only when the service worker's text changes.
    release = f"// {joined['site.css'].version} {joined['site.js'].version}".encode()
    return joined | {
        "site.js": Asset(htmx + joined["site.js"].body, "text/javascript"),
        **inlined,
        "icon.svg": Asset((STATIC / "icon.svg").read_bytes(), "image/svg+xml"),
        "site.webmanifest": Asset(
            (STATIC / "site.webmanifest").read_bytes(), "application/manifest+json"
        ),
        "worker.js": Asset(_join([STATIC / "worker.js"], "js").body + release, "text/javascript"),
        **{path.name: Asset(path.read_bytes(), "image/png") for path in STATIC.glob("*.png")},
    }


def _join(paths: list[Path], kind: str) -> Asset:
    mimetype, minify = _KINDS[kind]
    return Asset("".join(minify(path.read_text("utf-8")) for path in paths).encode(), mimetype)
