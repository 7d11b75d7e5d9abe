"""Training: a turn on a fresh mosaic, which leads to nothing."""

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic import combinations
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.modes.training import READY_TIME
from mnemosaic.rules.mosaic.originals import draw_original
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services import memory, uptime
from mnemosaic.services.chance import rng
from mnemosaic.services.transaction import lock, transaction
from mnemosaic.services.turns import dealing
from mnemosaic.services.turns.mode import Mode, Setting

MODE: Mode[Turn] = Mode(
    name="training",
    takes_blank=True,
    lock=lambda turn: None,
    turn_ended=lambda turn: None,
    setting=lambda turn: Setting(_("training"), is_link=False),
    sequel=lambda turn: memory.advice(turn.player),
)


@transaction
def start(player: Player, level: Level, variant: Variant, *, is_relaxed: bool = False) -> Turn:
    combinations.check_length(MODE.name, variant, 1)
    lock(player)
    unseen = select(Turn).where(
        Turn.player == player,
        Turn.mode == MODE.name,
        Turn.state == TurnState.ASSIGNED,
        Turn.closes_at > uptime.live_now(),
        Turn.level_number == level.number,
        Turn.variant_name == variant.name,
        Turn.is_relaxed == is_relaxed,
    )
    return db.session.scalar(unseen) or dealing.assign(
        player,
        MODE,
        level=level,
        variant=variant,
        prompt=draw_original(level, variant.first, rng),
        ready_time=READY_TIME,
        is_relaxed=is_relaxed,
    )
