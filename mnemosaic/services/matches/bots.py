"""The house's moves in a match. A bot thinks outside the transaction, and so holds up nobody."""

import logging
from dataclasses import dataclass

from mnemosaic.models.base import db
from mnemosaic.models.matches import Contender, Match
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


def think(match_id: int) -> list[Thought]:
    """For every bot that is awake, each from its own seat's view alone."""
    match = db.session.get_one(Match, match_id)
    game, now = runner.game_of(match), runner.match_time(match)
    state = catch_up(game, runner.stored_state(match), now)
    strength = int(match.settings.get("strength", DEFAULT_STRENGTH))
    thoughts = []
    for bot in match.contenders:
        is_awake = bot.bot_wakes_ms is not None and bot.bot_wakes_ms <= now
        if is_awake and bot.bot_memory is not None and not match.ended_at:
            move = game.bot(bot.bot_memory, game.view(state, bot.number), now, strength, rng)
            thoughts.append(Thought(bot.number, bot.bot_revision, move))
    return thoughts


def carry_out(match_id: int, plan: list[Thought]) -> None:
    """The job of a match's bot timer. A bot whose view has moved on meanwhile thinks again."""
    match = db.session.get_one(Match, match_id)
    lock(match.lobby)
    runner.apply_deadlines(match)
    # Those who only think go first, before a move can date their thought. Bots that acted
    # together on one stale view could answer each other for ever.
    for thought in sorted(plan, key=lambda thought: thought.move.action is not None):
        bot = match.contenders[thought.number]
        if bot.is_bot and bot.bot_revision == thought.revision and not match.ended_at:
            _follow(bot, thought.move)
    runner.set_bot_timer(match)


def _follow(bot: Contender, move: BotMove) -> None:
    bot.bot_memory, bot.bot_wakes_ms = move.memory, move.wake_at
    bot.bot_revision += 1
    try:
        if move.action:
            runner.make_move(bot.match, bot, move.action)
    except Refused:
        log.warning("A bot's move in match %d was refused", bot.match_id)
        bot.bot_wakes_ms = bot.match.state_at_ms + PAUSE_AFTER_A_REFUSAL_MS
