"""Leaves every mode and game in mid-play.

At a release, run `python -m tests.released.play NAME`, which keeps its database as NAME.sql.gz and
a backup of it as NAME.backup. Never edit or delete one.
"""

import gzip
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from mnemosaic import clock
from mnemosaic.app import create_migrated_app
from mnemosaic.backups.saving import save
from mnemosaic.config import load_settings
from mnemosaic.rules.games import GAMES
from tests.kit.people import forgetting
from tests.kit.site import Site

LOGINS = ["ada", "bob", "cyd", "dee", "eli", "fay"]
DRAFT = "b..../.y.../...../...../....."


def gather(people, **choices):
    url = people[0].creates_room(**choices).url
    for person in people[1:]:
        person.posts(url)
    people[0].posts(f"{url}/launch")
    return url


def play_a_round(people, url):
    for person in people:
        person.visits(url)
        person.looks(seconds=0)
    people[0].site.advance(seconds=3)
    for person in people:
        person.presses("Send", grid=forgetting(person.seen))


def slow_games(site, people):
    ada, bob, cyd, dee, eli, fay = people
    ada.opens_chain(forgetting, visibility="private")
    site.advance(hours=25)  # Its recall is on offer.
    vote = ada.opens_chain(forgetting, variant="saboteur")
    for person in people[1:]:
        person.plays_a_link(forgetting, variant="saboteur")
    site.work()
    ada.posts(f"{vote}/vote", suspect=2)
    bob.opens_chain(forgetting, variant="words")
    cyd.asks_for_a_link(variant="words")
    cyd.looks()
    cyd.writes("blue corners")
    bob.accepts(ada.invites(bob, variant="mirror").url)
    ada.plays_from_the_inbox()
    eli.challenges(fay, stake=25)
    dee.accepts(cyd.challenges(dee, stake=10).url)
    dee.presses("Play")
    dee.plays(forgetting)
    relay = eli.creates_relay(team_size=2).url
    for person, team in [(fay, 0), (cyd, 1), (dee, 1)]:
        person.posts(f"{relay}/join", team=team)
    eli.plays_from_the_inbox(forgetting)
    bob.creates_relay(team_size=3)
    ada.visits("/daily")
    ada.plays(forgetting)


def live_games(site, people):
    ada, bob, cyd, dee, eli, fay = people
    for game in GAMES:
        ada.visits("/matches/new")
        url = ada.presses("Create match", game=game, pace="original").url
        ada.posts(f"{url}/house") if game == "soul" else bob.posts(url)
        ada.posts(f"{url}/launch")
    for _ in range(12):
        site.advance(seconds=12)
    voting = gather(people[:5], variant="saboteur")
    site.advance(seconds=10)
    for _ in range(5):
        play_a_round(people[:5], voting)
    bob.posts(f"{voting}/vote", suspect=0)
    room = gather([ada, bob, cyd])
    play_a_round([ada, bob, cyd], room)
    for person, page in [(ada, room), (dee, "/daily"), (eli, eli.trains().url)]:
        person.visits(page)
        person.looks(seconds=0)
    ada.posts(f"{ada.page.url}/draft", grid=DRAFT)
    fay.creates_room()


if __name__ == "__main__":
    kept = Path(__file__).with_name(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        settings = load_settings(Path(folder), {})
        site = Site(create_migrated_app(settings))
        clock.unshifted = lambda: site.now
        people = [site.member(login) for login in LOGINS]
        slow_games(site, people)
        live_games(site, people)
        site.beat()
        save(settings, kept.with_suffix(".backup"))
        with (
            closing(sqlite3.connect(f"{folder}/mnemosaic.sqlite3")) as database,
            kept.with_suffix(".sql.gz").open("xb") as dump,
        ):
            dump.write(gzip.compress("\n".join(database.iterdump()).encode(), mtime=0))
