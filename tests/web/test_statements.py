"""Budgets in SQL statements, BEGIN aside. `pytest -s` prints the figures."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from sqlalchemy import event

from mnemosaic.models import spare_connections
from mnemosaic.models.base import db
from mnemosaic.models.database import LeasedSession
from tests.kit.locks import outsider
from tests.kit.party import Party
from tests.kit.people import HTMX

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


@contextmanager
def statements(site):
    """As SQLite itself sees them, so that none can go round SQLAlchemy."""
    seen, connections = [], set()

    def note(sql):
        if sql.startswith(("SELECT", "INSERT", "UPDATE", "DELETE", "WITH")):
            seen.append(sql)

    def trace(connection, *args):
        connections.add(connection)
        connection.set_trace_callback(note)

    with site.app.app_context():
        engine = db.engine
    site.beat()
    spare_connections.close_all(engine)
    event.listen(engine, "checkout", trace)
    yield seen
    event.remove(engine, "checkout", trace)
    for connection in connections:
        connection.set_trace_callback(None)


@contextmanager
def at_most(site, budget, what):
    with statements(site) as seen:
        yield
    print(f"{what}: {len(seen)} of {budget}")
    assert 0 < len(seen) <= budget, "\n".join([what, *seen])


def test_each_step_of_a_room_of_8_keeps_to_its_budget(site):
    party = Party(site, 8)
    ann, bo = party.people[:2]
    ann.visits(party.url)
    with at_most(site, 1, "An unchanged poll"):
        assert ann.polls().status == 204
    with at_most(site, 3, "The lobby"):
        ann.visits(party.url)
    party.launch().play_round([bo])
    ann.visits(party.url)
    with at_most(site, 6, "Ready"):
        mosaic = ann.presses("Ready", headers=HTMX).grid("mosaic")
    turn = ann.page.url.removesuffix("/ready")
    _, _, fields = ann.peeks(turn).form("Send")
    fields["grid"] = str(mosaic)
    with at_most(site, 2, "The editor"):
        ann.peeks(turn)
    with at_most(site, 3, "A draft"):
        assert ann.client.post(f"{turn}/draft", data=fields, headers=HTMX).status_code == 204
    site.advance(seconds=5)
    with at_most(site, 18, "Send"):
        assert ann.client.post(f"{turn}/send", data=fields, headers=HTMX).status_code == 200
    with at_most(site, 5, "A changed poll"):
        assert bo.polls().status == 200


def test_a_newcomer_joins_within_a_budget_and_without_the_orm(site, monkeypatch):
    party, newcomer = Party(site, 7), site.guest()
    site.beat()
    monkeypatch.setattr(LeasedSession, "__init__", lambda *args, **options: pytest.fail("ORM"))
    with at_most(site, 1, "The door"):
        newcomer.visits(party.url)
    with at_most(site, 18, "Join"):
        assert "8 of 8" in newcomer.presses("Join", name="Hal", headers=HTMX).text


def test_a_room_is_launched_ended_and_shown_without_the_orm(site, monkeypatch):
    party = Party(site, 8)
    party.host.visits(party.url)

    @contextmanager
    def on_records(budget, what):
        with at_most(site, budget, what), monkeypatch.context() as patched:
            patched.setattr(LeasedSession, "__init__", lambda *args, **options: pytest.fail("ORM"))
            yield

    def sends_on_records(budget, what):
        party.host.visits(party.url)
        look = party.host.presses("Ready", headers=HTMX)
        _, url, fields = look.form("Done looking")
        form = fields | {"grid": str(look.grid("mosaic"))}
        site.advance(seconds=5)
        party.host.client.post(url, data=form, headers=HTMX)
        site.advance(seconds=5)
        with on_records(budget, what):
            party.host.client.post(url.replace("hidden", "send"), data=form, headers=HTMX)

    with on_records(56, "Launch"):
        assert "Ready" in party.host.presses("Launch", headers=HTMX).buttons
    party.play_round(party.people[1:])
    sends_on_records(39, "A first link of the month, and the next round")
    for _ in range(6):
        party.play_round()
    party.play_round(party.people[1:])
    sends_on_records(168, "The last Send")  # Perfect play earns 128 awards.
    party.host.visits(party.url)
    with on_records(17, "Skip"):
        assert "Rematch" in party.host.presses("Skip", headers=HTMX).buttons


def test_the_reveal_and_a_step_of_the_show_keep_to_their_budgets(site):
    party = Party(site, 4).launch()
    party.play_out()
    bo = party.people[1]
    with at_most(site, 12, "The reveal"):
        bo.visits(party.url)
    with at_most(site, 16, "Next"):
        party.host.presses("Next", headers=HTMX)
    with at_most(site, 7, "A step of the show"):
        assert bo.polls().status == 200


def test_a_rooms_standings_look_for_excuses_by_chain_and_not_through_every_lapsed_turn(site):
    party = Party(site, 3).launch()
    party.play_out()
    with statements(site) as seen:
        party.host.visits(party.url)
    (asked,) = (sql for sql in seen if "turns.points IS NULL" in sql)
    with outsider(site) as connection:
        assert "(chain_id=?)" in str(connection.execute(f"EXPLAIN QUERY PLAN {asked}").fetchall())


def test_a_round_takes_one_connection_for_each_request_and_never_the_orm(site, monkeypatch):
    party = Party(site, 3).launch()
    party.play_round()
    ann = party.host
    ann.visits(party.url)
    monkeypatch.setattr(LeasedSession, "__init__", lambda *args, **options: pytest.fail("ORM"))
    with patch.object(spare_connections, "take", wraps=spare_connections.take) as take:
        looks = [
            person.presses("Ready", on=person.peeks(party.url, headers=HTMX), headers=HTMX)
            for person in party.people
        ]
        for person, look in zip(party.people, looks, strict=True):
            _, url, fields = look.form("Done looking")
            for step, status in [("hidden", 204), ("draft", 204), ("send", 200)]:
                form = fields | {"grid": str(look.grid("mosaic"))}
                answer = person.client.post(url.replace("hidden", step), data=form, headers=HTMX)
                assert answer.status_code == status
    assert "Round 3 of 3" in answer.text
    assert take.call_count == 15


def test_a_list_costs_no_more_statements_for_being_longer(site):
    ann = site.member("ann")
    pages = ["/", "/chains?tab=revealed", "/gallery", "/leaderboards", "/players/ann", "/me"]

    def counts_after(chains):
        for _ in range(chains):
            ann.opens_chain()
            site.advance(hours=48)
        counts = {}
        for url in pages:
            with statements(site) as seen:
                ann.peeks(url)
            counts[url] = len(seen)
        return counts

    assert counts_after(1) == counts_after(4)
