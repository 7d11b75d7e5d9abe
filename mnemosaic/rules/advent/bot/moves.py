"""A bot's round: plan the words once, enter them, draw, and confirm, keeping nobody waiting."""

from random import Random

from mnemosaic.rules.advent.bot.draws import choose_draw
from mnemosaic.rules.advent.bot.heaven import Heaven
from mnemosaic.rules.advent.bot.hell import Hell
from mnemosaic.rules.advent.bot.strengths import STRENGTHS, Strength
from mnemosaic.rules.advent.dictionary import common, vocabulary
from mnemosaic.rules.advent.lexicon import any_of
from mnemosaic.rules.advent.state import Realm
from mnemosaic.rules.advent.tiles import pay
from mnemosaic.rules.advent.views import View
from mnemosaic.rules.match import BotMove, Json


def move(memory: Json, view: View, now: int, strength: int, rng: Random) -> BotMove:
    """Every move changes the bot's own view, which wakes it for the next."""
    if not view.is_awaited:
        return BotMove({})
    # The queue is void if the round has closed, or if a person has used the seat meanwhile.
    is_current = memory.get("for") == [view.round, len(view.pending)]
    queue = memory["words"] if is_current else _plan(view, STRENGTHS[strength], rng)
    if queue:
        word, letters = queue[0]
        action = {"do": "word", "word": word, "objective": letters}
    elif view.can_draw and view.draw is None:
        action = {"do": "draw", **choose_draw(view, rng)}
    else:
        action = {"do": "confirm"}
    memory = {"for": [view.round, len(view.pending) + bool(queue)], "words": queue[1:]}
    return BotMove(memory, {**action, "round": str(view.round)})


def _plan(view: View, strength: Strength, rng: Random) -> list[list[str]]:
    wanted = [each for each in view.objectives if not each.is_done and not each.pending]
    room = strength.most_words - len(view.pending)
    if not view.can_spell or not wanted or room <= 0:
        return []
    is_heaven = view.realm is Realm.HEAVEN
    mind = (Heaven if is_heaven else Hell)(wanted, strength, rng)
    spare, initials, claimed = view.spare, view.used_initials, ""
    queue = []
    for _ in range(room):
        playable = common().spelled_from(spare) & vocabulary(strength.vocabulary)
        playable &= ~any_of(common().at(0, initial) for initial in initials)
        if not (choice := mind.choose(playable, claimed)):
            break
        queue.append([choice.word, choice.objectives])
        spare, claimed = pay(spare, choice.word), claimed + choice.objectives
        initials += choice.word[0] if is_heaven else ""
    return queue
