"""The whole site in this process, on a clock that moves only by hand."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from flask import session
from sqlalchemy import select, update

from mnemosaic.jobs.dispatcher import Dispatcher
from mnemosaic.jobs.timers import OUTBOUND, QUEUES
from mnemosaic.models.base import db
from mnemosaic.models.timers import Heartbeat
from mnemosaic.services import names, players, policy, uptime
from mnemosaic.services.lobbies import presence
from mnemosaic.services.transaction import light_transaction
from mnemosaic.web import sessions, templating

from .people import COOKIE, Person

START = datetime(2030, 3, 4, 9, 0, tzinfo=UTC)


class Site:
    def __init__(self, app):
        self.app = app
        self.now = START
        self._numbers = iter(range(1, 10**6))  # Unlike a `count`, it can be copied.

    def guest(self, name=None, **options):
        person = Person(self, **options)
        if name:
            person.client.set_cookie(COOKIE, self._cookie_of_a_new_guest(name))
        return person

    def _cookie_of_a_new_guest(self, name):
        """As `renames` leaves it, for a quarter of the cost of that form and its two pages."""
        with self.app.test_request_context():
            templating.csrf()
            nickname = names.parse_nickname(name)
            players.save_profile(sessions.player_or_new_guest(), nickname, shows_initials=False)
            return self.app.session_interface.get_signing_serializer(self.app).dumps(dict(session))

    def member(self, login=None):
        person = self.guest()
        login = person.login = login or f"member{next(self._numbers)}"
        assert person.signs_up(login).status == 200
        return person

    def advance(self, *, workers=True, **duration):
        """Time passes with the site up, and then the workers do what is due."""
        self.record_presence()
        self.now += timedelta(**duration)
        self.change(update(Heartbeat).values(beat_at=self.now))
        self.record_presence()
        if workers:
            self.work()

    def go_down(self, **duration):
        """Time passes with no web process. The workers stay up, and do what they think is due."""
        self.beat()
        self.now += timedelta(**duration)
        self.work()
        self.beat()

    def chooses(self, **choices):
        """As an admin would on /admin/site."""
        with self.app.app_context():
            light_transaction(policy.change)(**choices)
            policy.refresh()

    def beat(self):
        with self.app.app_context():
            uptime.beat()

    def record_presence(self):
        with self.app.app_context():
            presence.record()

    def work(self):
        with self.app.app_context():
            while Dispatcher(None, [*QUEUES, *OUTBOUND]).dispatch():
                pass

    def rows(self, model, *conditions):
        with self.app.app_context():
            query = select(model).where(*conditions).order_by(*model.__table__.primary_key)
            return db.session.scalars(query).all()

    def change(self, statement):
        with self.app.app_context():
            light_transaction(db.session.execute)(statement)


def all_at_once(actions):
    """Run each in a thread of its own, released at the same instant."""
    actions = list(actions)
    barrier = threading.Barrier(len(actions))

    def run(action):
        barrier.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))
