"""Walks that pass every screen of the site. To add a screen, `yield` its page in one of them.

`yield page, "selector", ...` is the page after a click on each of those.
"""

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
