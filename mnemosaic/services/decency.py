"""The operator's blocked words and "Made-up names only", as they apply to what players type.

Stored names are never rewritten for either. Views pass them through `shown`, so a change of the
policy applies at once, and can be taken back.
"""

from collections.abc import Collection
from functools import lru_cache

from mnemosaic.models.players import FORMER_PLAYER, PlayerRecord
from mnemosaic.rules import made_up
from mnemosaic.rules.blocked import blocked_words
from mnemosaic.rules.lobby import is_house_name
from mnemosaic.rules.mosaic import house
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import names, policy

NAMES_ON_OFFER = 3


def objection(text: str) -> str | None:
    word = blocked_words(policy.current().blocked_words).find(text)
    return f"“{word}” is not allowed on this site." if word else None


def checked(text: str) -> str:
    if reason := objection(text):
        raise Refused(reason)
    return text


def cleaned(text: str) -> str:
    return blocked_words(policy.current().blocked_words).without(text)


def is_clean(name: str) -> bool:
    listed = policy.current().blocked_words
    return not listed or _is_clean(listed, name)


@lru_cache(maxsize=4096)  # Every poll of a lobby asks about each of its seats.
def _is_clean(listed: str, name: str) -> bool:
    return blocked_words(listed).find(name) is None


def parse_nickname(typed: str) -> str:
    """For a player's own name, rather than a seat's."""
    nickname = checked(names.parse_nickname(typed))
    if policy.current().made_up_names and not made_up.is_made_up(nickname):
        raise Refused("This site has made-up names only. Choose one of these.")
    return nickname


def shown(name: str) -> str:
    """A stored name, or its stand-in while the policy does not allow it."""
    is_allowed = not policy.current().made_up_names or is_house_name(name)
    if (is_allowed and is_clean(name)) or name in (FORMER_PLAYER, house.NAME):
        return name
    return stand_in(name)


def shown_login(player: PlayerRecord) -> str | None:
    """For a link to their profile. A login is a typed name too."""
    login = player.public_login
    return login if login and not policy.current().made_up_names and is_clean(login) else None


def stand_in(name: str, taken: Collection[str] = ()) -> str:
    return made_up.stand_in(name, lambda each: each not in taken and is_clean(each))


def suggest_nickname() -> str:
    return stand_in(names.suggest_nickname())


def on_offer(current: str, taken: Collection[str] = ()) -> list[str]:
    """Made-up names to choose from: the one that this player has or would get, and fresh ones."""
    offered = [stand_in(current, taken)]
    for _ in range(NAMES_ON_OFFER - 1):
        offered.append(stand_in(names.suggest_nickname(), [*taken, *offered]))
    return offered
