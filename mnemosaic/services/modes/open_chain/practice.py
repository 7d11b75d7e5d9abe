"""The practice chain that follows a link. It is worked out for each page, and never stored."""

from dataclasses import dataclass
from random import Random

from sqlalchemy import exists, select

from mnemosaic.models import records
from mnemosaic.models.base import db
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.drift import Step
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.originals import draw_original
from mnemosaic.rules.mosaic.practice import practice_drift
from mnemosaic.rules.mosaic.tasks import COPY
from mnemosaic.services.chains.views import Progress, progress
from mnemosaic.services.errors import NotFound
from mnemosaic.services.modes.open_chain.mode import MODE
from mnemosaic.services.turns import claims, views


@dataclass(frozen=True)
class Practice:
    """Of the real chain it holds the player's own copy at most."""

    chain: Progress
    start: Grid
    is_own_copy: bool
    steps: list[Step]


def after(claim: claims.Claim) -> Practice:
    """A copy is the answer to its recall, so it is used only while its side-by-side is open.

    After that, and for a description, the chain starts from a mosaic that is in no game.
    """
    turn = claims.read(claim)
    if turn.mode != MODE.name or turn.state is not TurnState.SENT:
        raise NotFound(_("A practice chain follows a link that you have sent."))
    # A reload shows the same chain. No real mosaic is drawn from this seed.
    rng, pair = Random(f"practice {turn.id}"), views.result(turn).side_by_side
    start = pair.copy if pair else draw_original(turn.level, COPY, rng)
    steps = practice_drift(start, turn.level, rng)
    return Practice(progress(records.still_there(turn.chain)), start, pair is not None, steps)


def is_first_link(claim: claims.Claim) -> bool:
    earlier = exists().where(
        Turn.player_id == claim.player_id,
        Turn.id < claim.turn_id,
        Turn.mode == MODE.name,
        Turn.state == TurnState.SENT,
    )
    return not db.session.scalar(select(earlier))
