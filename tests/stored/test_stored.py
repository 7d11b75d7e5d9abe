import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from mnemosaic import clock
from mnemosaic.app import create_migrated_app
from mnemosaic.config import load_settings
from mnemosaic.models.chains import Chain
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.matches import Match
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.simulation import replay
from mnemosaic.services.matches import views
from tests.kit.site import Site

DUMPS = sorted(Path(__file__).parent.glob("*.sql"))


def row_counts(database):
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return {
        name: database.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for (name,) in tables
    }


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_stored_site_opens_whole_and_its_games_can_be_finished(dump, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "mnemosaic.sqlite3")) as database:
        database.executescript(dump.read_text())
        stored = row_counts(database)
        site = Site(create_migrated_app(load_settings(tmp_path, {})))
        migrated = row_counts(database)
    # Chat was once a move.
    for counts in (stored, migrated):
        counts["moves"] += counts.pop("chat_lines", 0)
        counts.pop("sqlite_sequence")
    assert {table: migrated[table] for table in stored} == stored

    monkeypatch.setattr(clock, "unshifted", lambda: site.now)
    site.now += timedelta(seconds=85)
    site.app.testing = True
    ada, bob = site.guest(), site.guest()
    ada.logs_in("ada")
    bob.logs_in("bob")
    assert (ada.credits, bob.credits) == (90, 90)
    *matches, room = (f"/{lobby.door}/{lobby.code}" for lobby in site.rows(Lobby))
    assert ": Good luck" in bob.visits(matches[1]).text
    for person in (ada, bob) * 2:
        person.visits(room)
        person.plays()
    assert len(ada.visits(room).grids("copy")) == 9

    while not all(match.ended_at for match in site.rows(Match)):
        site.advance(hours=12)
    for url, match in zip(matches, site.rows(Match), strict=True):
        assert ada.visits(f"{url}/review").texts(".match-score")
        game = GAMES[match.game_name]
        with site.app.app_context():
            replayed = replay(
                game, int(match.seed, 16), game.sizes[0], match.settings, views.log(match)
            )
        assert replayed == game.load(match.state)
    assert "waiting" not in {chain.state for chain in site.rows(Chain)}
    assert ada.credits + bob.credits == 200


def test_a_month_under_way_keeps_its_ranking(tmp_path):
    with closing(sqlite3.connect(tmp_path / "mnemosaic.sqlite3")) as database:
        database.executescript(DUMPS[0].read_text())
        database.executescript("UPDATE month_scores SET links = 8, points = 4004")
        create_migrated_app(load_settings(tmp_path, {}))
        assert database.execute("SELECT average FROM month_scores").fetchall() == [(500.5,)]
