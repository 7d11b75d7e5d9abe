"""A revealed chain's GIF and link preview: asked for by a page, drawn once by a worker."""

from dataclasses import dataclass

from sqlalchemy import exists, func, select

from mnemosaic import clock
from mnemosaic.models.base import db, upsert
from mnemosaic.models.chains import Chain
from mnemosaic.models.pictures import Pictures
from mnemosaic.models.timers import Timer, TimerKind
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.services import timers
from mnemosaic.services.chains import views
from mnemosaic.services.transaction import light_transaction

MOST_WAITING = 20
"""Anyone can ask for every chain's, and bots wait in the same queue. A page asks again."""


@dataclass(frozen=True)
class Frame:
    """No name and no description: a picture cannot be changed once it is shared."""

    position: int
    grid: Grid
    """Facing the way that the original does."""
    kept: int


def ask_for(chain_id: int) -> None:
    drawn = exists().where(Pictures.chain_id == chain_id)
    asked = exists().where(Timer.kind == TimerKind.PICTURES, Timer.subject == chain_id)
    waiting = select(func.count()).where(Timer.kind == TimerKind.PICTURES, Timer.failures == 0)
    if not db.session.scalar(select(drawn | asked | (waiting.scalar_subquery() >= MOST_WAITING))):
        light_transaction(timers.schedule_once)(TimerKind.PICTURES, chain_id, clock.now())


def find(chain_id: int) -> Pictures | None:
    return db.session.get(Pictures, chain_id)


def frames(chain_id: int) -> list[Frame]:
    reveal = views.reveal(db.session.get_one(Chain, chain_id), None)
    steps = [(n, link.step) for n, link in enumerate(reveal.links, 1) if link.step]
    copies = [Frame(n, s.grid.flipped() if s.is_flipped else s.grid, s.kept) for n, s in steps]
    return [Frame(0, reveal.original, 1000), *copies]


def keep(chain_id: int, gif: bytes, png: bytes) -> None:
    row = upsert(Pictures).values(chain_id=chain_id, gif=gif, png=png)
    db.session.execute(row.on_conflict_do_nothing())
