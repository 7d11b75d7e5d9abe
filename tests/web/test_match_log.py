"""What a match's log takes, and what its replay costs."""

from dataclasses import replace

import pytest
from sqlalchemy import insert

from mnemosaic.models.matches import LoggedMove, Match
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.simulation import replay
from mnemosaic.services.matches import nonces, replays, runner
from tests.kit.matches import Table

A_MOVE = {
    "soul": {"do": "ready", "round": "1"},
    "pathcat": {"do": "pledge", "phase": "1", "number": "3"},
    "advent": {"do": "note", "objective": "A", "text": "🙂" * 80},
}


def logged(site):
    return [move.action for move in site.rows(LoggedMove)]


@pytest.mark.sqlite_by_default
@pytest.mark.parametrize("game", GAMES)
def test_only_the_known_fields_of_a_real_move_are_logged(site, game):
    table = Table(site, game)
    table.host.posts(f"{table.url}/side", side="heaven")
    table.launch()
    for nonce in "abc":
        sent = A_MOVE[game] | {"nonce": nonce, "junk": nonce, "cells": "A1"}
        assert table.host.posts(f"{table.url}/act", **sent).status == 200
    assert logged(site) == [A_MOVE[game]]


@pytest.mark.sqlite_by_default
def test_a_known_field_cannot_be_padded_into_the_log(site):
    table = Table(site).launch().to_the_board()
    padded = table.host.posts(f"{table.url}/act", do="call", cells="A1" + "\u3000" * 500)
    assert ("too long" in padded.refusal, len(logged(site))) == (True, 2)


def test_the_repeat_of_an_idle_move_does_not_undo_a_later_one(site):
    table = Table(site, "pathcat").launch()
    for nonce, number in [("a", 3), ("b", 3), ("c", 4), ("b", 3)]:
        table.host.posts(f"{table.url}/act", do="pledge", number=number, nonce=nonce)
    assert [action["number"] for action in logged(site)] == ["3", "4"]
    table.people[1].posts(f"{table.url}/act", do="pledge", number=5, nonce="b")
    assert [plan.pledge for plan in table.state.plans[:2]] == [4, 5]


@pytest.mark.sqlite_by_default
def test_a_seat_has_only_so_many_moves_and_idle_nonces(site, monkeypatch):
    monkeypatch.setattr(runner, "MOST_MOVES", 2)
    monkeypatch.setattr(nonces, "MOST_UNLOGGED", 2)
    table = Table(site, "pathcat").launch()
    for nonce, number in enumerate("33334"):
        table.host.posts(f"{table.url}/act", do="pledge", number=number, nonce=nonce)
    assert len(table.match.settings["nonces-0"].split()) == 2
    assert "at most 2 moves" in table.host.posts(f"{table.url}/act", do="confirm").refusal


def test_a_bloated_log_replays_its_real_moves_and_is_folded_once(site, monkeypatch):
    monkeypatch.setattr(replays, "STRIDE", 3)
    table = Table(site).launch().to_the_board()
    table.host.posts(f"{table.url}/act", do="pass")
    idle = {"match_id": table.match.id, "at_ms": 0, "seat": 0, "nonce": ""}
    bloat = [idle | {"action": {"do": "pass", "cells": str(n), "x": "y"}} for n in range(200)]
    site.change(insert(LoggedMove).values(bloat))
    table.people[1].posts(f"{table.url}/act", do="pass")
    table.run_out(seconds=3600)
    judged = []

    def act(state, seat, action, now):
        judged.append(action["do"])
        return table.game.act(state, seat, action, now)

    monkeypatch.setitem(GAMES, "soul", replace(table.game, act=act))
    page = table.host.visits(f"{table.url}/replay?step=3")
    assert ("step 3 of 4" in page.heading, page.texts(".feed")) == (True, ["Ann passes."])
    assert judged == ["ready", "ready", "pass", "pass", "pass"]
    assert table.host.follows("Next").texts(".feed") == ["Bo passes."]
    assert judged[5:] == ["pass"]

    with site.app.app_context():
        match = runner.db.session.get_one(Match, table.match.id)
        kept, seed = replays.of(match), int(match.seed, 16)
        for count in range(5):
            folded = replay(table.game, seed, 2, match.settings, kept.moves[:count], until=0)
            assert kept.state_after(count) == folded
