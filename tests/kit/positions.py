"""A position that many tests start from is played once, and then loaded like a saved game."""

from copy import deepcopy
from functools import wraps

from mnemosaic.models.base import db
from mnemosaic.models.players import Player
from mnemosaic.rules.games import GAMES
from mnemosaic.services import uptime
from mnemosaic.services.matches import replays
from mnemosaic.services.transaction import light_transaction

from .site import Site


def played_once(play):
    """For a function of an empty site alone, which patches nothing. Each database plays it.

    Every caller gets the rows, the time, and a copy of what it returned, with the people's cookies
    and pages. They all get the same draws.
    """
    positions = {}

    @wraps(play)
    def load(site):
        assert not site.rows(Player), "A position can only be loaded into an empty site."
        if site.app in positions:
            rows, saved_site, result = positions[site.app]
            with site.app.app_context():
                _insert(rows)
            uptime.forget_heartbeats()
            replays._folded.cache_clear()  # Its match has been played to another end before.
            vars(site).update(_copy(vars(saved_site), saved_site, site))
            return _copy(result, saved_site, site)
        result, saved_site = play(site), Site(site.app)
        site.record_presence()
        vars(saved_site).update(_copy(vars(site), site, saved_site))
        positions[site.app] = _rows(site), saved_site, _copy(result, site, saved_site)
        return result

    return load


def _copy(value, of_site, for_site):
    shared = {id(each): each for each in (of_site.app, *GAMES.values())}
    return deepcopy(value, shared | {id(of_site): for_site})


def _rows(site):
    with site.app.app_context():
        return {
            table: db.session.execute(table.select().order_by(*table.primary_key)).mappings().all()
            for table in db.metadata.sorted_tables
        }


@light_transaction
def _insert(rows):
    for table in filter(rows.get, rows):
        db.session.execute(table.insert(), rows[table])
