"""What search engines may read. A route is closed to them unless it is named here."""

from flask import Blueprint, Response, current_app, request

from mnemosaic.web.access import public
from mnemosaic.web.htmx import is_htmx

bp = Blueprint("crawlers", __name__)

OPEN = {
    *("home.index", "home.rules", "about.about", "about.privacy", "about.terms"),
    *("gallery.index", "players.leaderboards", "daily.show", "training.form"),
    *("static", "crawlers.robots"),
}
PREVIEWERS = (
    *("Twitterbot", "facebookexternalhit", "WhatsApp", "TelegramBot"),
    *("Slackbot-LinkExpanding", "Discordbot", "LinkedInBot"),
)
"""Model-written. They fetch only a link that someone has sent, to draw its preview."""


@bp.get("/robots.txt")
@public
def robots() -> Response:
    lines = ["User-agent: *"]
    lines += [f"Disallow: {request.script_root}{start}" for start in _closed_starts()]
    lines += ["", *(f"User-agent: {name}" for name in PREVIEWERS), "Allow: /", ""]
    return Response("\n".join(lines), mimetype="text/plain")


@bp.after_app_request
def keep_out_of_indexes(response: Response) -> Response:
    """A crawler reads /robots.txt only at a host's root, which the site may not own."""
    if response.status_code == 200 and request.endpoint not in OPEN and not is_htmx():
        response.headers["X-Robots-Tag"] = "noindex"
    return response


def _closed_starts() -> list[str]:
    """How the closed addresses begin, without those that a shorter beginning covers."""
    starts = set()
    for rule in current_app.url_map.iter_rules():
        if rule.endpoint not in OPEN and "GET" in (rule.methods or ()):
            # A lobby's address has no fixed beginning, but one of two doors.
            starts |= {"/r/", "/m/"} if "door" in rule.arguments else {rule.rule.partition("<")[0]}
    return sorted(each for each in starts if not each.startswith(tuple(starts - {each})))
