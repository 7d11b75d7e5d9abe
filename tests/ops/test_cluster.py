"""Two web servers and two workers, which share only PostgreSQL, Redis and a secret key."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import partial

from bench.kit.server import MNEMOSAIC, free_port
from mnemosaic.config import load_settings
from mnemosaic.jobs.dispatcher import Dispatcher
from mnemosaic.jobs.worker import connect
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.rooms import Room
from tests.kit.commands import fails, mnemosaic, succeeds
from tests.kit.months import earn
from tests.kit.party import Party, standings
from tests.kit.programs import eventually
from tests.kit.proxies import DEPLOY, is_listening
from tests.kit.remote import RemoteSite
from tests.kit.server import Server
from tests.kit.site import all_at_once


@contextmanager
def running(command, env, folder):
    """With a data folder of its own, as on another machine."""
    env = env | {"MNEMOSAIC_DATA_DIR": str(folder)}
    with subprocess.Popen(command, env=env, cwd=DEPLOY.parent) as process:
        try:
            yield
        finally:
            process.terminate()


def web_server(port):
    options = ["--interface=wsgi", "--log-level=error", "--workers-kill-timeout=2"]
    return [
        sys.executable,
        "-m",
        "granian",
        *options,
        "--blocking-threads=4",
        f"--port={port}",
        "wsgi:app",
    ]


def test_a_room_is_played_and_what_fell_due_with_no_worker_and_no_queue_happens_once(
    postgresql, redis_url, tmp_path, monkeypatch
):
    shared = {
        "MNEMOSAIC_DATABASE_URL": postgresql.new_database(),
        "MNEMOSAIC_REDIS_URL": redis_url,
        "MNEMOSAIC_SECRET_KEY": "the same on every machine",
    }
    clock, ports = Server(tmp_path, **shared), [free_port(), free_port()]
    settings, redis = load_settings(tmp_path / "operator", shared), connect(redis_url, 5)
    site = RemoteSite(settings, clock, "http://example.org", ports)
    monkeypatch.setattr("mnemosaic.clock.unshifted", lambda: site.now)
    with ExitStack() as stack, ExitStack() as standstill:
        standstill.enter_context(clock.stopped_clock())
        site.start_the_calendar()
        for port in ports:
            stack.enter_context(running(web_server(port), clock.env, tmp_path / str(port)))
        eventually(lambda: all(is_listening(port) for port in ports), 60)

        # No worker runs across a reveal and the month's end, and Redis loses the jobs for both.
        ada = earn(site.member("ada"), links=8, points=8000)
        site.advance(days=28)
        with site.app.app_context():
            assert Dispatcher(redis).dispatch() >= 2
        redis.flushall()
        site.advance(seconds=5)
        assert "No worker is running for: deadlines, slow" in fails(settings, "doctor", **shared)
        for name in ("one", "two"):
            stack.enter_context(running([MNEMOSAIC, "worker"], clock.env, tmp_path / name))
        eventually(lambda: len(redis.smembers("rq:workers")) == 2, 60)
        eventually(lambda: site.rows(Chain)[0].state == "revealed" and ada.credits > 100)

        party = Party(site, 3).launch()
        party.start_round()
        site.advance(seconds=5)
        all_at_once(partial(each.presses, "Send", grid=each.seen) for each in party.people)
        party.play_round(party.people[:2])
        assert "waiting for Cy" in party.host.visits(party.url).text
        site.advance(seconds=19)  # Cy is late, and with no request only a worker can move on.
        eventually(lambda: site.rows(Room)[0].round_number == 3)
        assert party.host.polls().buttons == ["Ready"]
        result = party.play_out(rounds=1)

        points = {name: points for _, name, points in standings(result)}
        assert points == {"Ann": 1000, "Bo": 1000, "Cy": 667}
        assert (ada.credits, len(site.rows(Link))) == (250, 3 + 9)
        assert {port for port, _, _ in site.exchanges} == set(ports)
        assert max(response.status_code for _, _, response in site.exchanges) < 400
        standstill.close()  # The doctor listens for a heartbeat.
        assert "Each queue has a worker" in mnemosaic(settings, "doctor", **shared).output
        succeeds(settings, "backup", tmp_path / "backup", **shared)
        assert "is running" in fails(settings, "restore", tmp_path / "backup", "--force", **shared)
