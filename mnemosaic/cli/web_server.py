"""The web server under `serve`: granian, forked from one loaded site to share its memory."""

import asyncio
import gc
import multiprocessing
import sys
from functools import cache

from flask import Flask
from granian import Granian
from granian.constants import Interfaces, Loops, RuntimeModes
from granian.log import LogLevels
from sqlalchemy.orm import configure_mappers

from mnemosaic import pulses, roles, webpush
from mnemosaic.app import create_migrated_app
from mnemosaic.config import CONNECTIONS
from mnemosaic.jobs.heartbeat import Heart
from mnemosaic.web.gateway import Gateway

# Compiling these takes long enough to be felt by the first players after a restart.
_PLAY_TEMPLATES = ("base", "chains/", "document", "lobbies/", "parts/", "rooms/", "turns/")
# At the default of 700, a request is collected several times while it still needs its objects.
# Far more would lengthen each pause, and hold megabytes of garbage.
_OBJECTS_BETWEEN_COLLECTIONS = 3000


@cache
def _loaded() -> Flask:
    """It holds no connection and no thread, so it is safe to fork."""
    app = create_migrated_app(playing=[roles.WEB])
    configure_mappers()
    webpush.public_key(app.config["SETTINGS"])  # So that its libraries are loaded only once.
    for name in app.jinja_env.list_templates(filter_func=lambda n: n.startswith(_PLAY_TEMPLATES)):
        app.jinja_env.get_template(name)
    gc.freeze()  # A collection would write to every shared page, and so copy it.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return app


def _started() -> Gateway:
    answers = Heart(_loaded()).answers
    gateway = Gateway(_loaded(), answers.awaiting)
    answers.follow(asyncio.get_event_loop(), gateway.longest_wait)
    return gateway


def main(ip: str, port: str) -> None:
    multiprocessing.set_start_method("fork")
    server = Granian(
        "mnemosaic",
        address=ip,
        port=int(port),
        interface=Interfaces.ASGINL,
        loop=Loops.uvloop,
        runtime_mode=RuntimeModes.st,
        workers=_loaded().config["SETTINGS"].web_processes,
        backpressure=CONNECTIONS,
        websockets=False,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        respawn_interval=0,
        workers_kill_timeout=2,
    )
    pulses.Pulse(_loaded().config["SETTINGS"].data_dir, roles.WEB_PARENT).start()
    server.serve(target_loader=_started, wrap_loader=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
