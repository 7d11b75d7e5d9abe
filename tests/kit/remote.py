"""A site in real processes, played by the same people as one in this process."""

import http.client
import time
from contextlib import closing
from datetime import timedelta
from itertools import cycle
from urllib.parse import urlsplit

from werkzeug import Request, Response
from werkzeug.test import Client

from mnemosaic.app import create_app

from .people import Person
from .site import START, Site


class RemoteSite(Site):
    """Each person's requests go to `ports` in turn. Their `clock` is a `Server`, to be stopped."""

    def __init__(self, settings, clock, url, ports, tls=None):
        super().__init__(create_app(settings))
        self.url, self.ports, self._clock, self._tls = url, ports, clock, tls
        self.exchanges = []

    def guest(self, name=None):
        person = RemotePerson(self)
        return person.renames(name) if name else person

    def start_the_calendar(self):
        """At the usual start, so that the day on which a test runs cannot matter."""
        self._clock.skip(START.timestamp() - time.time())

    def advance(self, **duration):
        self.now += timedelta(**duration)
        self._clock.skip(timedelta(**duration).total_seconds())

    def forward(self, request, port):
        if self._tls:
            connection = http.client.HTTPSConnection("127.0.0.1", port, context=self._tls)
        else:
            connection = http.client.HTTPConnection("127.0.0.1", port)
        connection.timeout = 30
        with closing(connection):
            target = request.full_path.rstrip("?")
            connection.request(request.method, target, request.get_data(), dict(request.headers))
            answer = connection.getresponse()
            response = Response(answer.read(), answer.status, answer.getheaders())
        self.exchanges.append((port, request, response))
        return response


class RemotePerson(Person):
    def __init__(self, site):
        super().__init__(site)
        self.client = _Browser(site)

    def creates_room(self, **choices):
        self.visits(f"{urlsplit(self.site.url).path}/rooms/new")
        return self.presses("Create room", **choices)


class _Browser(Client):
    def __init__(self, site):
        ports = cycle(site.ports)
        super().__init__(lambda env, start: site.forward(Request(env), next(ports))(env, start))
        self._origin = urlsplit(site.url)._replace(path="").geturl()

    def open(self, target, **options):
        if isinstance(target, str) and target.startswith("/"):
            options["base_url"] = self._origin
        return super().open(target, **options)
