"""`mnemosaic demo`: a site whose past the house has played, through the real use cases."""

import secrets
from datetime import timedelta
from pathlib import Path

from mnemosaic import clock
from mnemosaic.app import create_migrated_app
from mnemosaic.config import DEMO_FILE, SetupError, load_settings
from mnemosaic.demo import games
from mnemosaic.demo.cast import Cast
from mnemosaic.rules.mosaic import month

_QUIET = {"MNEMOSAIC_LOG_LEVEL": "error"}


def fill(folder: Path) -> tuple[str, str, list[str]]:
    """Returns a login, its password, and the pages that only a code leads to."""
    folder = folder.expanduser()
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise SetupError(f"{folder} is not an empty folder. The demo needs one of its own.")
    settings = load_settings(folder, _QUIET)  # No other variable may lead it to a real site.
    (settings.data_dir / DEMO_FILE).write_text("Made by `mnemosaic demo`. Delete it at will.\n")
    now, password = clock.now(), secrets.token_urlsafe(9)
    last_month = month.start_of(month.month_of(now)) - timedelta(days=9)
    with create_migrated_app(settings).app_context(), clock.pretending(last_month) as set_time:
        cast = Cast(set_time, password)
        games.chains(cast)
        for days_ago in (3, 2, 1):
            cast.wait_until(now - timedelta(days=days_ago))
            games.daily(cast, cast.players)
        cast.wait_until(now - timedelta(hours=3))
        games.chains(cast)
        games.between_members(cast)
        rooms = games.room(cast), games.room(cast, variant="draw")
        pages = [*rooms, games.room(cast, 8, 8, size="party"), *games.matches(cast)]
        cast.wait_until(now - timedelta(minutes=10))
        games.daily(cast, cast.players[1:])
        games.still_open(cast)
        return str(cast.players[0].login), password, pages
