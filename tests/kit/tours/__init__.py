"""Walks that pass every screen of the site. To add a screen, `yield` its page in one of them.

`yield page, "selector", ...` is the page after a click on each of those.
"""

from random import Random

from mnemosaic.services.chance import rng
from mnemosaic.web import limits

from . import around, first_minute, guests, matches, members, mosaics, own_site, pushes

TOURS = [
    around.first_pages,
    around.accounts_and_mail,
    around.moderation,
    own_site.making_it_ones_own,
    pushes.asking_to_be_told,
    mosaics.turns,
    mosaics.daily,
    mosaics.chains,
    mosaics.saboteur_chain,
    mosaics.room,
    mosaics.night,
    mosaics.party,
    mosaics.draw,
    mosaics.saboteur_room,
    members.loop,
    members.duel,
    members.relay,
    members.standings,
    guests.moving,
    guests.offers,
    matches.soul,
    matches.pathcat,
    matches.advent,
    first_minute.first_link,
    first_minute.first_match,
]


def every_screen(site, monkeypatch):
    """Where it is, its page and its clicks, with the same boards and names at each run."""
    for tour in TOURS:
        for draw in ("random", "getrandbits"):
            monkeypatch.setattr(rng, draw, getattr(Random(tour.__name__), draw))
        limits.forget_counts(site.app)
        for screen in tour(site):
            page, *clicks = screen if isinstance(screen, tuple) else [screen]
            yield f"{tour.__name__}, {page.url} {' '.join(clicks)}", page, clicks
