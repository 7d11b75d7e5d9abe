"""The last few lines that were given back stay out of the pool, ready for the next request."""

from collections import defaultdict
from contextlib import suppress

from sqlalchemy import Engine

from mnemosaic.models.lines import Line

MOST = 3
"""Two requests and a thread of the process's own."""
_spares: defaultdict[Engine, list[Line]] = defaultdict(list)


def take(engine: Engine) -> Line:
    with suppress(IndexError):  # Popping is atomic, so threads need no lock.
        while not (line := _spares[engine].pop()).is_alive:
            _hang_up(line)
        return line
    return Line.over(engine.connect())


def give_back(line: Line) -> None:
    """What it has not committed is undone."""
    spares = _spares[line.connection.engine]
    if line.rollback() and len(spares) < MOST:
        spares.append(line)
    else:
        line.connection.close()


def close_all(engine: Engine) -> None:
    for line in _spares.pop(engine, []):
        _hang_up(line)


def _hang_up(line: Line) -> None:
    line.connection.invalidate()
    line.connection.close()
