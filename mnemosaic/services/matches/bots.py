"""The house's moves in a match. A bot thinks outside the transaction, and so holds up nobody."""

import logging
from dataclasses import dataclass

from mnemosaic.models.base import db
from mnemosaic.models.matches import Match
from mnemosaic.rules.match import BotMove, catch_up
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.chance import rng
from mnemosaic.services.matches import runner
from mnemosaic.services.transaction import lock

log = logging.getLogger(__name__)
DEFAULT_STRENGTH = 2
PAUSE_AFTER_A_REFUSAL_MS = 1000


@dataclass(frozen=True)
class Thought:
    number: int
    revision: int
    move: BotMove


def think(match_id: int) -> Thought | None:
    """For the bot that has waited longest, from its own seat's view alone."""
    match = db.session.get_one(Match, match_id)
    game, now = runner.game_of(match), runner.match_time(match)
    awake = [c for c in match.contenders if c.bot_wakes_ms is not None and c.bot_wakes_ms <= now]
    bot = min((c for c in awake if c.is_bot), key=lambda c: c.bot_wakes_ms or 0, default=None)
    if bot is None or match.ended_at:
        return None
    view = game.view(catch_up(game, runner.stored_state(match), now), bot.number)
    strength = int(match.settings.get("strength", DEFAULT_STRENGTH))
    move = game.bot(bot.bot_memory or {}, view, now, strength, rng)
    return Thought(bot.number, bot.bot_revision, move)


def carry_out(match_id: int, plan: Thought | None) -> None:
    """The job of a match's bot timer. If the view has moved on meanwhile, the bot thinks again."""
    match = db.session.get_one(Match, match_id)
    lock(match.lobby)
    runner.apply_deadlines(match)
    bot = match.contenders[plan.number] if plan else None
    if plan and bot and bot.is_bot and bot.bot_revision == plan.revision and not match.ended_at:
        bot.bot_memory, bot.bot_wakes_ms = plan.move.memory, plan.move.wake_at
        bot.bot_revision += 1
        try:
            if plan.move.action:
                runner.make_move(match, bot, plan.move.action)
        except Refused:
            log.warning("A bot's move in match %d came too late", match.id)
            bot.bot_wakes_ms = match.state_at_ms + PAUSE_AFTER_A_REFUSAL_MS
    runner.set_bot_timer(match)
