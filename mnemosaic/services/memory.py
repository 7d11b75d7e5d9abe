"""A player's memory, from their latest copies."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainState
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.mosaic import memory as rules
from mnemosaic.rules.mosaic.fidelity import divide_half_up
from mnemosaic.rules.mosaic.grid import EMPTY, Grid
from mnemosaic.rules.mosaic.tasks import COPY, PAINT, TASKS
from mnemosaic.rules.mosaic.variants import VARIANTS

MOST_COPIES = 100


@dataclass(frozen=True)
class Trend:
    label: str
    fidelities: list[int]
    """Oldest first."""

    @property
    def average(self) -> int:
        return divide_half_up(sum(self.fidelities), len(self.fidelities))


@dataclass(frozen=True)
class Memory:
    copies: int
    trends: list[Trend]
    forgetting: dict[int, list[int | None]]
    """By size of grid and by spot: the percentage left empty, or None if it was never filled."""
    slips: list[tuple[rules.Slip, int]]


@dataclass(frozen=True)
class Advice:
    level: int
    judged_level: int
    average: int


def memory(player: Player) -> Memory:
    turns = _copies(player)
    trends: defaultdict[tuple[int, str, bool], list[int]] = defaultdict(list)
    filled: Counter[tuple[int, int]] = Counter()
    forgotten: Counter[tuple[int, int]] = Counter()
    slips: Counter[rules.Slip] = Counter()
    for turn in turns:
        target, copy = turn.task.target(turn.prompt), Grid.parse(turn.answer_text)
        trends[turn.level_number, turn.variant_name, turn.is_relaxed].append(turn.fidelity or 0)
        spots = [(target.size, spot) for spot in target.filled]
        filled.update(spots)
        forgotten.update(each for each in spots if copy.cells[each[1]] == EMPTY)
        slips += rules.slips(target, copy)

    def share(size: int, spot: int) -> int | None:
        times = filled[size, spot]
        return divide_half_up(100 * forgotten[size, spot], times) if times else None

    return Memory(
        copies=len(turns),
        trends=[
            Trend(VARIANTS[name].at_level(level, is_relaxed), each)
            for (level, name, is_relaxed), each in sorted(trends.items())
        ],
        forgetting={
            size: [share(size, spot) for spot in range(size**2)]
            for size in sorted({size for size, _ in filled})
        },
        slips=slips.most_common(),
    )


def advice(player: Player | None) -> Advice | None:
    """From plain copies only: Flash and Mirror are harder at any level."""
    plain = [turn for turn in _copies(player) if turn.task is COPY] if player else []
    fitting = rules.fitting_level([(turn.level_number, turn.fidelity or 0) for turn in plain])
    return Advice(*fitting) if fitting else None


def _copies(player: Player) -> list[Turn]:
    """Not guesses or sabotage, nor a chain's while they could help with a recall or a vote."""
    has_a_vote = Chain.variant_name.in_([v.name for v in VARIANTS.values() if v.has_saboteur])
    is_over = (Chain.state == ChainState.REVEALED) & (~has_a_vote | Chain.verdict.is_not(None))
    is_told = Turn.chain_id.is_(None) | is_over
    seen = Turn.task_name.in_(
        [t.name for t in TASKS.values() if t.medium is PAINT and t.display_time]
    )
    sent = (
        select(Turn)
        .outerjoin(Chain)
        .where(Turn.player_id == player.id, Turn.state == TurnState.SENT)
    )
    from_memory = sent.where(is_told, seen, ~Turn.is_look_lost, ~Turn.is_saboteur)
    latest = from_memory.order_by(Turn.id.desc()).limit(MOST_COPIES)
    return list(db.session.scalars(latest))[::-1]
