"""Stores a small site in mid-play, which every later version must open and finish.

Run `python -m tests.stored.make` after adding a migration or a game's version. Never edit or
delete a dump that has been released.
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from mnemosaic import clock
from mnemosaic.app import create_migrated_app
from mnemosaic.config import load_settings
from mnemosaic.rules.games import GAMES
from tests.kit.people import forgetting
from tests.kit.site import Site


def play(site):
    ada, bob = site.member("ada"), site.member("bob")
    ada.opens_chain(forgetting)
    for game in (ada.challenges(bob, stake=10).url, bob.invites(ada).url):
        (bob if "duel" in game else ada).accepts(game)
    for game in GAMES:
        ada.visits("/matches/new")
        url = ada.presses("Create match", game=game, pace="original").url
        bob.joins(url, "Bob")
        ada.posts(f"{url}/launch")
        if "Say" in ada.visits(url).buttons:
            ada.presses("Say", **{ada.page.soup.select_one("#chat")["name"]: "Good luck"})
    for _ in range(6):
        site.advance(seconds=12)
    room = ada.creates_room().url
    bob.joins(room, "Bob")
    ada.presses("Add the house")
    ada.presses("Launch")
    for person in (ada, bob):
        person.visits(room)
        person.plays(forgetting)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        site = Site(create_migrated_app(load_settings(Path(folder), {})))
        clock.unshifted = lambda: site.now
        play(site)
        with closing(sqlite3.connect(f"{folder}/mnemosaic.sqlite3")) as database:
            (revision,) = database.execute("SELECT version_num FROM alembic_version").fetchone()
            with Path(__file__).with_name(f"{revision}.sql").open("x") as dump:
                dump.writelines(f"{line}\n" for line in database.iterdump())
