"""A bot's next action: whatever it wants that does not already stand, and then a confirmation."""

from dataclasses import replace
from random import Random

from mnemosaic.rules import storage
from mnemosaic.rules.match import Action, BotMove, Json
from mnemosaic.rules.pathcat.actions import Do
from mnemosaic.rules.pathcat.bot.mood import Mood, draw_mood
from mnemosaic.rules.pathcat.bot.pacts import choose_pick, choose_pledge, hear_calls
from mnemosaic.rules.pathcat.bot.routes import choose_path, choose_start
from mnemosaic.rules.pathcat.state import SEATS
from mnemosaic.rules.pathcat.views import Mine, View


def move(memory: Json, view: View, now: int, strength: int, rng: Random) -> BotMove:
    """The house has one strength at this game, and one speed at both paces."""
    if view.is_over or view.seat is None or view.me is None:
        return BotMove({})
    is_new_phase = memory.get("phase") != view.phase
    mood = draw_mood(view.phase, now, rng) if is_new_phase else storage.load(Mood, memory)
    mood = hear_calls(mood, view)
    if now < mood.talks_at:
        return BotMove(storage.dump(mood), wake_at=mood.talks_at)
    is_settled = now >= mood.settles_at
    action = _first_business(view, view.me, rng)
    if action is None and Do.PICK in view.can:
        action = _bargain(mood, view, view.me, view.players[view.seat].pledge, is_settled)
        # A proposal that waits behind a pick must still be made at the next call.
        mood = replace(mood, has_talked=mood.has_talked or not action or action["do"] != Do.PICK)
    if action is None and is_settled and view.is_awaited:
        action = _action(view, Do.CONFIRM)
    return BotMove(storage.dump(mood), action, None if is_settled else mood.settles_at)


def _first_business(view: View, me: Mine, rng: Random) -> Action | None:
    """What is decided once a phase. A bot that takes over a seat keeps what it finds there."""
    if me.cat is None:
        return _action(view, Do.PLACE, cells=choose_start(view, rng))
    if me.steps and not me.path:
        return _action(view, Do.MOVE, cells=" ".join(choose_path(view, me.cat, me.steps, rng)))
    if view.is_vote and me.vote is None:
        others = [seat for seat in range(SEATS) if seat != view.seat]
        return _action(view, Do.VOTE, seat=str(rng.choice(others)))
    return None


def _bargain(
    mood: Mood, view: View, me: Mine, standing: int | None, is_settled: bool
) -> Action | None:
    """The pick goes before the pledge, so that a phase cannot close between word and deed."""
    pledge = choose_pledge(mood, view, standing)
    pick = choose_pick(mood, view, pledge)
    if is_settled and pick != me.pick:
        return _action(view, Do.PICK, number=str(pick))
    if pledge != standing:
        return _action(view, Do.PLEDGE, number=str(pledge or ""))
    return None


def _action(view: View, do: Do, **fields: str) -> Action:
    return {"do": do.value, "phase": str(view.phase), **fields}
