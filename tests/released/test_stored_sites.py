"""What a release stored opens whole, and every game in it can be played to its end."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import func, select

from mnemosaic import clock
from mnemosaic.app import create_migrated_app
from mnemosaic.backups.restoring import restore
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.invitations import Duel, Loop
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.matches import Match
from mnemosaic.models.players import Player
from mnemosaic.models.relays import Relay
from mnemosaic.models.rooms import Room
from mnemosaic.models.timers import Heartbeat
from mnemosaic.models.turns import Turn
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.simulation import replay
from mnemosaic.services.matches import views
from tests.kit.site import Site
from tests.released.play import DRAFT, LOGINS

RELEASES = sorted(path.with_suffix("") for path in Path(__file__).parent.glob("*.backup"))


def load_dump(release, file):
    """Returns how many rows each table has."""
    with closing(sqlite3.connect(file)) as database:
        database.executescript(
            gzip.decompress(release.with_suffix(".sql.gz").read_bytes()).decode()
        )
        tables = [
            name for (name,) in database.execute("SELECT DISTINCT tbl_name FROM sqlite_master")
        ]
        return {
            name: database.execute(f"SELECT count(*) FROM {name}").fetchone()[0]
            for name in set(tables) - {"sqlite_sequence", "alembic_version"}
        }


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
@pytest.mark.parametrize(
    ("database", "source"), [("sqlite", "database"), ("sqlite", "backup"), ("postgresql", "backup")]
)
def test_a_site_in_mid_play_opens_whole_and_finishes(release, source, new_settings, monkeypatch):
    settings = new_settings()
    file = settings.data_dir / "mnemosaic.sqlite3" if source == "database" else ":memory:"
    stored = load_dump(release, file)
    if source == "backup":
        restore(settings, release.with_suffix(".backup"), force=True, tell=print)
    site = Site(create_migrated_app(settings))
    site.app.testing = True
    with site.app.app_context():
        tables = db.metadata.tables
        count = select(func.count())
        assert {
            name: db.session.scalar(count.select_from(tables[name])) for name in stored
        } == stored
    site.now = site.rows(Heartbeat)[0].beat_at
    monkeypatch.setattr(clock, "unshifted", lambda: site.now)
    in_play = [turn for turn in site.rows(Turn) if turn.is_open]
    assert {turn.mode for turn in in_play} == {"daily", "loop", "relay", "room", "training"}
    assert len(site.rows(Match, Match.ended_at.is_(None))) == 3

    people = {player.id: site.guest() for player in site.rows(Player)}
    for person, login in zip(people.values(), LOGINS, strict=True):
        person.logs_in(login)
    for turn in in_play:
        person = people[turn.player_id]
        if "Ready" in person.visits(f"/turns/{turn.id}").buttons:
            person.looks(seconds=0)
        if turn.answer_text != DRAFT:
            perfect = turn.task.target(turn.prompt)
            assert person.presses("Send", grid=perfect).figure("fidelity") == 1000
    site.advance(minutes=2)
    assert DRAFT in [str(link.grid) for link in site.rows(Link)]

    for _ in range(12):
        site.advance(days=2)
    games = [game for table in (Chain, Duel, Loop, Relay) for game in site.rows(table)]
    assert not {game.state for game in games} & {"waiting", "invited", "playing", "filling"}
    assert {room.stage for room in site.rows(Room)} == {"over"}
    assert sum(player.credits for player in site.rows(Player)) >= 100 * len(LOGINS)
    assert len(site.rows(Match, Match.ended_at.is_not(None))) == 3
    for match in site.rows(Match):
        game = GAMES[match.game_name]
        with site.app.app_context():
            log = views.log(match)
        folded = replay(game, int(match.seed, 16), game.sizes[0], match.settings, log)
        assert folded == game.load(match.state)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
@pytest.mark.parametrize("database", ["sqlite"])
def test_a_room_and_a_match_in_mid_game_finish_and_then_change_game(
    release, new_settings, monkeypatch
):
    settings = new_settings()
    load_dump(release, settings.data_dir / "mnemosaic.sqlite3")
    site = Site(create_migrated_app(settings))
    site.now = site.rows(Heartbeat)[0].beat_at
    monkeypatch.setattr(clock, "unshifted", lambda: site.now)
    host, lobbies = site.guest(), site.rows(Lobby, Lobby.state == "playing")
    host.logs_in(LOGINS[0])
    for game in ("room", "soul"):
        lobby = [each for each in lobbies if each.game == game][-1]
        while site.rows(Lobby, Lobby.id == lobby.id, Lobby.state == "playing"):
            site.advance(minutes=10)
        url, other = f"/r/{lobby.code}", "pathcat"
        result = host.posts(f"{url}/game", game=other).link("The last game")
        assert host.posts(f"{url}/launch").status == 200
        assert site.rows(Match)[-1].game_name == other
        assert bool(host.visits(result).grids("original")) == (lobby.game == "room")
        assert host.page.soup.select(".podiums")
