"""What the house does next.

It never assumes that an action went through: each one follows from the view, so a call that
comes late or twice does no harm.
"""

from dataclasses import replace
from random import Random

from mnemosaic.rules import storage
from mnemosaic.rules.match import BotMove, Json
from mnemosaic.rules.soul.actions import Do
from mnemosaic.rules.soul.bot.mind import Mind
from mnemosaic.rules.soul.bot.recall import (
    SIZE_ID,
    holes,
    recollect,
    seen_board,
    study,
    weigh_verdicts,
)
from mnemosaic.rules.soul.bot.strengths import STRENGTHS, Strength
from mnemosaic.rules.soul.sets import valid_sets
from mnemosaic.rules.soul.settings import SECOND
from mnemosaic.rules.soul.spirits import Spirit
from mnemosaic.rules.soul.state import Phase, Verdict
from mnemosaic.rules.soul.views import View

READING_MS = 3 * SECOND
"""For each criterion or change on show, unless its opponent is ready sooner."""
RETRY_MS = 2 * SECOND
"""After an action, in case it was lost and the view never changes."""
PATIENCE = 2
"""It passes once it has lost this many points in a round."""
MOST_BLANKS = 2
"""With more criteria than this forgotten outright, a call is not worth the risk."""


def move(memory: Json, view: View, now: int, strength: int, rng: Random) -> BotMove:
    if view.me is None or view.phase is Phase.OVER:
        return BotMove(memory)
    skill, mind = STRENGTHS[strength], storage.load(Mind, memory)
    if mind.round != view.round:
        read_at = now + READING_MS * (len(view.criteria) + len(view.changes))
        mind = study(mind, view, skill, rng)
        mind = replace(mind, round=view.round, weighed=0, plan=(), busy_until=read_at)
    mind = recollect(mind, view)
    if view.phase is Phase.STUDY:
        return _prepare(mind, view, view.me.spirits, now)
    if view.me.waits_until is not None:
        return _wait(mind)
    mind = weigh_verdicts(mind, view, skill, rng)
    if view.me.spirits and mind.doubts and not view.recollections:
        return _ask(mind, view, view.me.spirits, now)
    return _play(_search(mind, view, now, skill, rng), view, now)


def _prepare(mind: Mind, view: View, spirits: tuple[Spirit, ...], now: int) -> BotMove:
    """Spirits are saved for Memory until there are no more rounds left than spirits."""
    keeps_opponent_waiting = any(each.is_ready for each in view.players)
    if now < mind.busy_until and not keeps_opponent_waiting:
        return _wait(mind, mind.busy_until)
    if Do.TIME in view.can and not mind.doubts and len(spirits) > view.rounds - view.round:
        return _do(mind, view, now, Do.TIME, spirit=spirits[0].name)
    return _do(mind, view, now, Do.READY) if Do.READY in view.can else _wait(mind)


def _ask(mind: Mind, view: View, spirits: tuple[Spirit, ...], now: int) -> BotMove:
    """The attuned spirit is kept for when more than one criterion is in doubt."""
    needs_all = len(mind.doubts) > 1
    spirit = next((each for each in spirits if each.is_attuned == needs_all), spirits[0])
    return _do(mind, view, now, Do.MEMORY, spirit=spirit.name, criterion=str(mind.doubts[0]))


def _search(mind: Mind, view: View, now: int, skill: Strength, rng: Random) -> Mind:
    """Keep to the plan while it still looks valid, and otherwise start looking again."""
    if _has_given_up(mind, view):
        return replace(mind, plan=())
    board = seen_board(view)
    gone = holes(view).union(*(call.cells for call in view.pending))
    tried = {tuple(sorted(board.spots_of(call.cells))) for call in view.calls}
    sets = [each for each in valid_sets(mind.beliefs, board, gone) if each not in tried]
    if not sets:
        return replace(mind, plan=())
    if tuple(sorted(board.spots_of(mind.plan))) in sets:
        return mind
    found_at = now + skill.search_ms(mind.beliefs, len(board.spots) - len(gone), len(sets), rng)
    return replace(mind, plan=board.cells(rng.choice(sets)), busy_until=found_at)


def _has_given_up(mind: Mind, view: View) -> bool:
    blanks = [each for each in mind.doubts if mind.belief(each) is None]
    own = [call.verdict for call in view.calls if call.seat == view.seat]
    lost = own.count(Verdict.INVALID) - own.count(Verdict.VALID)
    return SIZE_ID in blanks or len(blanks) > MOST_BLANKS or lost >= PATIENCE


def _play(mind: Mind, view: View, now: int) -> BotMove:
    if not mind.plan:
        # A pending call may yet fail, and give its runes back.
        may_pass = Do.PASS in view.can and not view.pending
        return _do(mind, view, now, Do.PASS) if may_pass else _wait(mind)
    if now < mind.busy_until:
        return _wait(mind, mind.busy_until)
    if Do.CALL in view.can:
        return _do(mind, view, now, Do.CALL, cells=" ".join(mind.plan))
    return _wait(mind)


def _wait(mind: Mind, until: int | None = None) -> BotMove:
    return BotMove(storage.dump(mind), wake_at=until)


def _do(mind: Mind, view: View, now: int, do: Do, **fields: str) -> BotMove:
    action = {"do": do.value, "round": str(view.round), **fields}
    return BotMove(storage.dump(mind), action, wake_at=now + RETRY_MS)
