"""What a bot pledges, and what it then picks. A pact is enough pledges on a 4, a 5 or a 6."""

from collections import Counter
from dataclasses import replace

from mnemosaic.rules.pathcat.bot.mood import Mood
from mnemosaic.rules.pathcat.bot.routes import is_stranded
from mnemosaic.rules.pathcat.gaining import RANGES, SHORT
from mnemosaic.rules.pathcat.views import View


def hear_calls(mood: Mood, view: View) -> Mood:
    pledges = Counter(each.pledge for each in view.players if each.pledge)
    standing = [number for number, _ in reversed(pledges.most_common()) if number not in SHORT]
    old = [number for number in mood.calls if number in standing]
    return replace(mood, calls=(*old, *(number for number in standing if number not in old)))


def choose_pledge(mood: Mood, view: View, standing: int | None) -> int | None:
    """It follows the newest call, and gives up its place in a pact that is too crowded.

    Bots call only into silence, so a second call is a person's, and deserves an answer.
    """
    if not mood.calls:
        proposes = not mood.has_talked and (mood.is_bold or is_stranded(view))
        return mood.long_number if proposes else None
    called = mood.calls[-1]
    has_room = _pledged_by_others(view)[called] < RANGES[called][-1]
    return called if has_room and (mood.is_sociable or standing is not None) else None


def choose_pick(mood: Mood, view: View, pledge: int | None) -> int:
    """A pact that is short of pledges would gain nothing, so until it fills the bot goes alone."""
    others = _pledged_by_others(view)
    if pledge is not None and mood.is_honest and others[pledge] + 1 in RANGES[pledge]:
        return pledge
    if mood.is_sociable:
        return min(mood.short_numbers, key=lambda number: others[number])
    return min(mood.short_numbers, key=lambda number: others[number] + 1 not in SHORT)


def _pledged_by_others(view: View) -> Counter[int | None]:
    return Counter(each.pledge for seat, each in enumerate(view.players) if seat != view.seat)
